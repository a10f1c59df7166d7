"""The keys, each of which can be clicked, and the rules in brief."""

from collections.abc import Sequence
from functools import partial

from ..drawing.canvas import Command
from ..drawing.lines import Inker, Line
from ..drawing.pane import Pane
from ..drawing.parts import Key, draw_heading
from .canvas_screen import CanvasScreen
from .pages_and_lists import PAGE, PageScreen

KEYS_WIDTH, WIDEST = 39, 130
MOUSE = "Mouse: click to choose; hover over a thing to read its card."


class HelpScreen(PageScreen):
    def __init__(
        self,
        table: CanvasScreen,
        keys: Sequence[Key],
        rules: Sequence[tuple[str, str]],
        inked: Inker,
    ) -> None:
        super().__init__()
        self._table, self._keys = table, keys
        self._rules: list[Line] = []
        for heading, text in rules:
            self._rules += [[(heading, "accent bold")], inked(text), []]

    def key_commands(self) -> dict[str, Command]:
        return super().key_commands() | {"?": self.do_back}

    def draw(self, pane: Pane) -> None:
        pane = draw_heading(pane, [("Help", "accent bold")])
        left, right = pane.centred(WIDEST, pane.height).cut_columns(KEYS_WIDTH)
        keys = left.frame([("Keys", "accent bold")], ground="panel").inset(1)
        commands = self._table.key_commands()
        for y, key in enumerate(self._keys):
            row = keys.row(y)
            row.put(0, 0, key.shown, "accent bold")
            row.write(0, [(key.meaning, "text")], x=max(6, len(key.shown) + 1))
            if key.name in commands:
                row.spot(partial(self._relay, commands[key.name]))
        below = len(self._keys) + (keys.height > len(self._keys) + 3)
        keys.flow([[(MOUSE, "muted")]], below)
        rules = right.frame([("Rules", "accent bold")], ground="panel").inset(1)
        rules.page(PAGE, self._rules[:-1])

    def _relay(self, command: Command) -> None:
        self.do_back()
        self._table.perform(command)
