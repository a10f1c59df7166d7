"""A screen whose heart is a list with a cursor."""

import sys
from collections.abc import Mapping
from typing import ClassVar

from textual.geometry import clamp

from ..drawing.canvas import Command
from .painted import PaintedScreen

PAGE, ALL_THE_WAY = 8, sys.maxsize
LIST_KEYS: Mapping[str, Command] = {
    "up": ("step", -1),
    "down": ("step", 1),
    "k": ("step", -1),
    "j": ("step", 1),
    "pageup": ("step", -PAGE),
    "pagedown": ("step", PAGE),
    "home": ("step", -ALL_THE_WAY),
    "end": ("step", ALL_THE_WAY),
    "left": ("turn", -1),
    "right": ("turn", 1),
    "-": ("turn", -1),
    "+": ("turn", 1),
    "=": ("turn", 1),
    "enter": ("choose",),
    "space": ("choose",),
}


def stepped(cursor: int, rows: int, count: int) -> int:
    """A single step goes round the ends; a longer one stops at them."""
    return (cursor + rows) % count if abs(rows) == 1 else clamp(cursor + rows, 0, count - 1)


class ListScreen(PaintedScreen):
    KEYS: ClassVar[Mapping[str, Command]] = {**PaintedScreen.KEYS, **LIST_KEYS}

    def __init__(self) -> None:
        super().__init__()
        self.cursor = 0

    def row_count(self) -> int:
        raise NotImplementedError

    def choose(self) -> None:
        """Enter, on the row under the cursor."""

    def turn(self, way: int) -> None:
        """Left or right, on the row under the cursor."""

    def do_step(self, rows: int) -> None:
        if self.row_count():
            self.do_point(stepped(self.cursor, rows, self.row_count()))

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
