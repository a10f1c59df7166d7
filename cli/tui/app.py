"""The application: its theme, its stack of screens, and the tables that it opens itself."""

import os
import signal
import sys
from collections.abc import Callable
from typing import ClassVar

from attrs import evolve
from textual.app import App
from textual.binding import Binding, BindingType
from textual.driver import Driver
from textual.screen import Screen

from aom.table.local import Table

from ..pace import Pace
from ..stopping import Stopped, stop_is_waiting
from .drawing.palette import DARK, LIGHT, PLAIN, Palette
from .keyboard_layouts import KeyboardLayout

if sys.platform != "win32":
    from .terminal import TerminalDriver

_LIGHT_BACKGROUNDS = ("7", "15")
_LOOKOUT_SECONDS = 0.1


class TableApp(App[None], inherit_bindings=False):
    TITLE = "aom"
    ENABLE_COMMAND_PALETTE = False
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("ctrl+c", "interrupt", priority=True),
        Binding("ctrl+q", "quit", priority=True),
        Binding("ctrl+z", "suspend_process", priority=True),
    ]

    def __init__(self, first: Callable[[], Screen[None]], *, open_hands: bool = False) -> None:
        # The palettes name every colour, so Textual has none to convert.
        super().__init__(ansi_color=True)
        self._first, self.open_hands = first, open_hands
        coarse = self.console.color_system == "256"
        self._palettes = [evolve(each, coarse=coarse) for each in _themes(self.no_color)]
        self.pace = Pace()
        self.keyboard_layout = KeyboardLayout()
        self.tables: list[Table] = []
        """Those opened from a screen. Whoever runs the app closes them."""
        self.failure: BaseException | None = None

    @property
    def palette(self) -> Palette:
        return self._palettes[0]

    if sys.platform != "win32":

        def get_driver_class(self) -> type[Driver]:
            return TerminalDriver

        def action_suspend_process(self) -> None:
            if isinstance(self._driver, TerminalDriver):
                self._driver.suspend()

        def action_hang_up(self) -> None:
            self.fail(Stopped(signal.SIGHUP))

    def on_mount(self) -> None:
        self.set_interval(_LOOKOUT_SECONDS, lambda: self.exit() if stop_is_waiting() else None)
        self.push_screen(self._first())

    def action_interrupt(self) -> None:
        self.fail(KeyboardInterrupt())

    def fail(self, failure: BaseException) -> None:
        """End, and have this raised once the terminal is itself again."""
        self.failure = failure
        self.exit()

    def switch_palette(self) -> None:
        self._palettes.reverse()

    def leave_screen(self) -> None:
        # Under the first of ours lies Textual's own blank one.
        if len(self.screen_stack) > 2:
            self.pop_screen()
        else:
            self.exit()


def _themes(no_color: bool) -> list[Palette]:
    """The likelier first. Some terminals tell their background at the end of COLORFGBG."""
    if no_color:
        return [PLAIN]
    background = os.environ.get("COLORFGBG", "").rpartition(";")[2]
    return [LIGHT, DARK] if background in _LIGHT_BACKGROUNDS else [DARK, LIGHT]
