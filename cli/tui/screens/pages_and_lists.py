"""The two usual kinds of screen: one long page, and a list with a cursor."""

from collections.abc import Sequence
from functools import partial

from textual.geometry import clamp

from aom.core.errors import AomError

from ..drawing.canvas import Command
from ..drawing.parts import BACK, Key
from .canvas_screen import CanvasScreen

PAGE = "page"
"""The name of the window that the keys scroll."""
FAR = 10**6
_SCROLLS = {
    "up": -1,
    "down": 1,
    "pageup": -16,
    "pagedown": 16,
    "space": 16,
    "home": -FAR,
    "end": FAR,
}


class PageScreen(CanvasScreen):
    def key_commands(self) -> dict[str, Command]:
        return super().key_commands() | {
            **{key: self.scrolls(PAGE, rows) for key, rows in _SCROLLS.items()},
            "enter": self.do_back,
        }

    def key_bar(self) -> Sequence[Key]:
        return Key("↑↓ PgUp PgDn Home End", "scroll"), BACK


_STEPS = {
    "up": -1,
    "down": 1,
    "k": -1,
    "j": 1,
    "pageup": -8,
    "pagedown": 8,
    "home": -FAR,
    "end": FAR,
}
_TURNS = {"left": -1, "right": 1, "-": -1, "+": 1, "=": 1}


class ListScreen(CanvasScreen):
    def __init__(self) -> None:
        super().__init__()
        self.cursor = 0
        self.problem = ""
        """Why the last thing attempted was refused."""

    def key_commands(self) -> dict[str, Command]:
        return super().key_commands() | {
            **{key: partial(self.do_step, rows) for key, rows in _STEPS.items()},
            **{key: partial(self.do_turn, way) for key, way in _TURNS.items()},
            "enter": self.do_choose,
            "space": self.do_choose,
        }

    def row_count(self) -> int:
        raise NotImplementedError

    def choose(self) -> None:
        """Enter, on the row under the cursor."""

    def turn(self, way: int) -> None:
        """Left or right, on the row under the cursor."""

    def attempt(self, change: Command) -> None:
        self.problem = ""
        try:
            change()
        except AomError as refusal:
            self.problem = str(refusal)

    def do_step(self, rows: int) -> None:
        """A single step goes round the ends; a longer one stops at them."""
        if count := self.row_count():
            row = self.cursor + rows
            self.do_point(row % count if abs(rows) == 1 else clamp(row, 0, count - 1))

    def do_point(self, row: int) -> None:
        self.cursor = row

    def do_row(self, row: int) -> None:
        self.do_point(row)
        self.do_choose()

    def do_choose(self) -> None:
        if self.row_count() and self.is_active:
            self.choose()

    def do_turn(self, way: int, row: int | None = None) -> None:
        if row is not None:
            self.do_point(row)
        self.turn(way)
