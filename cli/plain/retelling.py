"""A saved game, told from start to finish, or a card at a time from where it turned."""

from collections.abc import Sequence

from aom.games import definition_of
from aom.presenter.ending import TurningPoint, turning_points
from aom.presenter.news import whole_story
from aom.table.saves.replay import Replay

from .keyboard import Keyboard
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


def offer_replays(
    replay: Replay, turns: Sequence[TurningPoint], layout: Layout, keyboard: Keyboard
) -> None:
    starts = {str(number): each.at for number, each in enumerate(turns, 1)}
    while True:
        layout.screen.gap()
        layout.screen.say("Type a turning point's number to replay from there. Enter leaves.")
        if (start := starts.get(keyboard.ask())) is None:
            return
        replay.go_to(start)
        _step_through(replay, layout, keyboard)
        layout.turning_points(turns)


def _step_through(replay: Replay, layout: Layout, keyboard: Keyboard) -> None:
    wording, view = layout.wording, replay.view(None)
    layout.sections(wording.board(view))
    while replay.forward(card=True):
        before, view = view, replay.view(None)
        layout.story(wording.tell(view.events()[len(before.events()) :]))
        layout.screen.say("Enter goes on, 'board' shows the table, and 'q' stops.", dim=True)
        while (typed := keyboard.ask().lower()) == "board":
            layout.sections(wording.board(view))
        if typed:
            return
