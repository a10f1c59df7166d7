"""Stepping forwards and backwards through a saved game."""

from collections.abc import Mapping, Sequence
from typing import ClassVar

from aom.table.saves.replay import Replay

from ..drawing.canvas import Command
from ..drawing.lines import Line
from ..drawing.pane import Pane
from ..drawing.parts import Key
from ..scene import AnyScene
from ..screens.ending import EndScreen
from .pace import SPEEDS
from .staging import Stage
from .story import Story, draw_story
from .viewing import CLOSING_HELP, CLOSING_KEYS, LOOKING_HELP, ViewingScreen

_STEPS = (
    Key("←", "back", ("go", -1, False)),
    Key("→", "on", ("go", 1, False)),
    Key("↑", "card back", ("go", -1, True)),
    Key("↓", "card on", ("go", 1, True)),
    Key("Space", "play", ("play",)),
    Key("Tab", "player", ("tab",)),
)


class ReplayScreen(ViewingScreen):
    KEYS: ClassVar[Mapping[str, Command]] = {
        **ViewingScreen.KEYS,
        "left": ("go", -1, False),
        "right": ("go", 1, False),
        "enter": ("go", 1, False),
        "up": ("go", -1, True),
        "down": ("go", 1, True),
        "home": ("seek", 0.0),
        "end": ("seek", 1.0),
        "space": ("play",),
        "tab": ("tab",),
    }
    KEY_HELP = (*_STEPS, Key("Home End", "the start, the end"), *LOOKING_HELP, *CLOSING_HELP)

    def __init__(self, replay: Replay) -> None:
        super().__init__(Stage(replay.rules, replay.players))
        self._replay = replay
        self._focus = next((p for p in replay.players if p.is_person), replay.players[0]).seat
        self._playing = False

    def on_mount(self) -> None:
        self.set_interval(SPEEDS["normal"], self._tick)

    def scene(self) -> AnyScene:
        replay = self._replay
        # A game that may yet be resumed keeps its secrets.
        view = replay.view(self._focus if replay.saved.game.over else None)
        ended = self.stage.wording.interlude(view, replay.new_events(None))
        return self.stage.scene(view, replay.players, self._focus, bool(ended))

    def draw(self, pane: Pane) -> None:
        scene, replay = self.scene(), self._replay
        told, controls = self.stage.look.draw_table(pane, scene).cut_rows(-3)
        fresh = len(replay.new_events(scene.view.seat))
        draw_story(told, Story.of(scene.wording, scene.view, fresh), scene.inked)
        title: Line = [("Replay" if replay.exact else "Replay: the story only", "accent bold")]
        place = [(f"{replay.at + 1} of {len(replay)}", "muted")]
        track = controls.frame(title, "accent", "panel", note=place).inset(1)
        last = max(1, track.width - 1)
        knob = round(last * replay.at / max(1, len(replay) - 1))
        track.write(0, [("━" * knob + "●", "accent"), ("─" * (last - knob), "faint")])
        for x in range(track.width):
            track.part(x, 0, 1, 1).spot(("seek", x / last))

    def key_bar(self) -> Sequence[Key]:
        return (*_STEPS, *CLOSING_KEYS)

    def do_go(self, way: int, card: bool) -> None:
        replay, self._playing = self._replay, False
        moved = replay.forward(card=card) if way > 0 else replay.backward(card=card)
        if way > 0 and not moved and self.scene().view.over:
            self.app.push_screen(EndScreen(self.scene(), None))

    def do_seek(self, share: float) -> None:
        self._replay.go_to(round(share * (len(self._replay) - 1)))

    def do_play(self) -> None:
        self._playing = not self._playing

    def do_tab(self) -> None:
        self._focus = self.seat_after(self._focus)

    def do_quit(self) -> None:
        self.do_back()

    def _tick(self) -> None:
        if self._playing and self.is_active:
            self._playing = self._replay.forward()
            self.repaint()
