"""Stepping forwards and backwards through a saved game."""

from collections.abc import Sequence
from functools import partial

from aom.presenter.news import resignation
from aom.table.saves.replay import Replay
from aom.text.wording import wording_for

from ...pace import SPEEDS
from ..drawing.canvas import Command
from ..drawing.lines import Line
from ..drawing.pane import Pane
from ..drawing.parts import Key
from ..scene import AnyScene
from ..screens.ending import EndScreen
from .game_screen import GameScreen
from .keys import CLOSING_HELP, CLOSING_KEYS, LOOKING_HELP
from .story import Story, draw_story

_STEPS = (
    Key("←", "back"),
    Key("→", "on"),
    Key("↑", "card back"),
    Key("↓", "card on"),
    Key("Space", "play"),
    Key("Tab", "player"),
)


class ReplayScreen(GameScreen):
    def __init__(self, replay: Replay) -> None:
        factions, names = [p.faction for p in replay.players], [p.name for p in replay.players]
        super().__init__(replay.rules, replay.players, wording_for(replay.rules, factions, names))
        self._replay = replay
        self._focus = next((p for p in replay.players if p.is_person), replay.players[0]).seat
        self._playing = False

    def on_mount(self) -> None:
        self.set_interval(SPEEDS["normal"], self._tick)

    def scene(self) -> AnyScene:
        replay = self._replay
        # A game that may yet be resumed keeps its secrets.
        view = replay.view(self._focus if replay.saved.game.over else None)
        ended = self.wording.interlude(view, replay.new_events(None))
        return self.scene_of(view, replay.players_at(replay.at), self._focus, bool(ended))

    def draw(self, pane: Pane) -> None:
        scene, replay = self.scene(), self._replay
        room = self.look.draw_table(pane, scene)
        told, controls = room.sidebar.cut_rows(-3)
        draw_story(told, self._story(scene), self.inked, self.do_story)
        title: Line = [("Replay" if replay.exact else "Replay: the story only", "accent bold")]
        place = [(f"{replay.at + 1} of {len(replay)}", "muted")]
        track = controls.frame(title, "accent", "panel", note=place).inset(1)
        last = max(1, track.width - 1)
        knob = round(last * replay.at / max(1, len(replay) - 1))
        track.write(0, [("━" * knob + "●", "accent"), ("─" * (last - knob), "faint")])
        for x in range(track.width):
            track.part(x, 0, 1, 1).spot(partial(self.do_seek, x / last))

    def key_commands(self) -> dict[str, Command]:
        return super().key_commands() | {
            "left": partial(self.do_go, -1),
            "right": partial(self.do_go, 1),
            "enter": partial(self.do_go, 1),
            "up": partial(self.do_go, -1, card=True),
            "down": partial(self.do_go, 1, card=True),
            "home": partial(self.do_seek, 0),
            "end": partial(self.do_seek, 1),
            "space": self.do_play,
            "tab": self.do_tab,
        }

    def key_help(self) -> Sequence[Key]:
        return (*_STEPS, Key("Home End", "the start, the end"), *LOOKING_HELP, *CLOSING_HELP)

    def key_bar(self) -> Sequence[Key]:
        return (*_STEPS, *CLOSING_KEYS)

    def do_go(self, way: int, card: bool = False) -> None:
        replay, self._playing = self._replay, False
        moved = replay.forward(card=card) if way > 0 else replay.backward(card=card)
        if way > 0 and not moved and self.scene().view.over:
            self.app.push_screen(
                EndScreen(self.scene(), None, partial(Replay, replay.path), ReplayScreen)
            )

    def do_seek(self, share: float) -> None:
        self._replay.go_to(round(share * (len(self._replay) - 1)))

    def do_play(self) -> None:
        self._playing = not self._playing

    def do_tab(self) -> None:
        self._focus = self.scene().seat_after(self._focus)

    def do_quit(self) -> None:
        self.do_back()

    def _story(self, scene: AnyScene) -> Story:
        replay, view, players = self._replay, scene.view, [*scene.players.values()]
        news, before = replay.new_events(view.seat), replay.players_at(max(0, replay.at - 1))
        gone = [resignation(view, players, each) for each in players if each not in before]
        return Story.of(
            self.wording, view, len(news), [*self.wording.digest(news, view.seat), *gone]
        )

    def _tick(self) -> None:
        if self._playing and self.is_active:
            self._playing = self._replay.forward()
            self.repaint()
