"""A screen that is one long page."""

from collections.abc import Sequence

from ..drawing.canvas import Command
from ..drawing.parts import BACK, Key
from .painted import PaintedScreen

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


class ReadingScreen(PaintedScreen):
    def key_commands(self) -> dict[str, Command]:
        return super().key_commands() | {
            **{key: self.scrolls(PAGE, rows) for key, rows in _SCROLLS.items()},
            "enter": self.do_back,
        }

    def key_bar(self) -> Sequence[Key]:
        return Key("↑↓ PgUp PgDn Home End", "scroll"), BACK
