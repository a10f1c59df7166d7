"""A screen that is one long page."""

from collections.abc import Mapping, Sequence
from typing import ClassVar

from ..drawing.canvas import Command
from ..drawing.parts import Key
from .painted import PaintedScreen

PAGE = "page"
"""The name of the window that the keys scroll."""
FAR = 10**6
BACK = Key("Esc", "back", ("back",))


class ReadingScreen(PaintedScreen):
    KEYS: ClassVar[Mapping[str, Command]] = {
        **PaintedScreen.KEYS,
        "enter": ("back",),
        "up": ("scroll", PAGE, 0, -1),
        "down": ("scroll", PAGE, 0, 1),
        "pageup": ("scroll", PAGE, 0, -16),
        "pagedown": ("scroll", PAGE, 0, 16),
        "space": ("scroll", PAGE, 0, 16),
        "home": ("scroll", PAGE, 0, -FAR),
        "end": ("scroll", PAGE, 0, FAR),
    }

    def key_bar(self) -> Sequence[Key]:
        return Key("↑↓ PgUp PgDn Home End", "scroll"), BACK
