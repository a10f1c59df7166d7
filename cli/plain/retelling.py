"""A saved game, told from start to finish."""

from aom.games import definition_of
from aom.presenter.ending import turning_points
from aom.presenter.news import whole_story
from aom.table.saves.replay import Replay

from .screen import Screen
from .showing import Layout


def retell(replay: Replay) -> None:
    """Only what a spectator saw, since the game may yet go on."""
    replay.go_to(len(replay) - 1)
    view = replay.view(None)
    layout = Layout.of(Screen(), view, replay.players)
    layout.seating(definition_of(replay.rules.game).title)
    layout.story(whole_story(layout.wording, view, replay.players))
    if view.over:
        layout.final_score(view)
        layout.turning_points(turning_points(layout.wording, replay))
    else:
        layout.screen.gap()
        layout.screen.say(f"The game was saved here. {layout.wording.status(view)}")
