"""The application: its theme, its stack of screens, and the tables that it opens itself."""

import os
import signal
import subprocess
import sys
from collections.abc import Callable
from contextlib import suppress
from typing import ClassVar

from attrs import evolve, frozen
from textual.app import App
from textual.binding import Binding, BindingType
from textual.driver import Driver
from textual.screen import Screen

from aom.presenter.settings import Settings
from aom.table.local import Table
from aom.table.sitting import Sitting

from ..pace import SPEEDS, Pace
from ..stopping import Stopped, stop_is_waiting
from ..streams import window_title
from .drawing.palette import DARK, LIGHT, PLAIN, Palette
from .keyboard_layouts import KeyboardLayout

if sys.platform != "win32":
    from .terminal import TerminalDriver

_LIGHT_BACKGROUNDS = ("7", "15")
_LOOKOUT_SECONDS = 0.1


@frozen
class Sequel:
    """A network game that the start screen has set up. It goes on as `aom host` or `aom join`."""

    sitting: Sitting
    listen: str | None = None
    """For a table that is yet to be served for the first time."""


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
        self.settings = Settings.load()
        themes = sorted(_themes(self.no_color), key=lambda each: each.name != self.settings.theme)
        self._palettes = [evolve(each, coarse=coarse) for each in themes]
        self.pace = Pace(self.settings.pace) if self.settings.pace in SPEEDS else Pace()
        self._window_title = ""
        self.keyboard_layout = KeyboardLayout()
        self.tables: list[Table] = []
        """Those opened from a screen. Whoever runs the app closes them."""
        self.sequel: Sequel | None = None
        """What a screen has ended the app for."""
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
        if self._palettes[1:]:
            self.settings.remember(theme=self.palette.name)

    def change_pace(self) -> None:
        self.pace.change()
        self.settings.remember(pace=self.pace.speed)

    def tell_window(self, title: str, *, ring: bool) -> None:
        if self._driver and title != self._window_title:
            self._window_title = title
            self._driver.write(window_title(title))
        if ring:
            self.bell()

    def copy(self, text: str) -> None:
        """By asking the terminal, which works over SSH too. Apple's does not answer to that."""
        self.copy_to_clipboard(text)
        if os.environ.get("TERM_PROGRAM") == "Apple_Terminal" and not self.is_headless:
            with suppress(OSError):
                subprocess.run("pbcopy", input=text.encode(), check=False)

    def go_on_to(self, sequel: Sequel) -> None:
        self.sequel = sequel
        self.exit()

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
