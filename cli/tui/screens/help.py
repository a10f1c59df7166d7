"""The keys, each of which can be clicked, and the rules in brief."""

from collections.abc import Callable, Mapping, Sequence
from typing import ClassVar

from ..drawing.canvas import Command
from ..drawing.lines import Inker, Line
from ..drawing.pane import Pane
from ..drawing.parts import Key, draw_heading
from .reading import PAGE, ReadingScreen

KEYS_WIDTH, WIDEST = 39, 130
MOUSE = "Mouse: click to choose; hover over a thing to read its card."


class HelpScreen(ReadingScreen):
    KEYS: ClassVar[Mapping[str, Command]] = {**ReadingScreen.KEYS, "?": ("back",)}

    def __init__(
        self,
        keys: Sequence[Key],
        rules: Sequence[tuple[str, str]],
        inked: Inker,
        perform: Callable[[Command], None],
    ) -> None:
        super().__init__()
        self._keys, self._perform_at_table = keys, perform
        self._rules: list[Line] = []
        for heading, text in rules:
            self._rules += [[(heading, "accent bold")], inked(text), []]

    def draw(self, pane: Pane) -> None:
        pane = draw_heading(pane, [("Help", "accent bold")])
        left, right = pane.centred(WIDEST, pane.height).cut_columns(KEYS_WIDTH)
        keys = left.frame([("Keys", "accent bold")], ground="panel").inset(1)
        for y, key in enumerate(self._keys):
            row = keys.row(y)
            row.put(0, 0, key.shown, "accent bold")
            row.write(0, [(key.meaning, "text")], x=max(6, len(key.shown) + 1))
            row.spot(key.command and ("relay", key.command))
        below = len(self._keys) + (keys.height > len(self._keys) + 3)
        keys.flow([[(MOUSE, "muted")]], below)
        rules = right.frame([("Rules", "accent bold")], ground="panel").inset(1)
        rules.page(PAGE, self._rules[:-1])

    def do_relay(self, command: Command) -> None:
        self.do_back()
        self._perform_at_table(command)
