"""The table's hold on a Unix terminal, given up whenever the program stops, pauses or loses it.

Textual's own driver draws on stderr, dies of a byte that is not UTF-8, spins when the terminal has
gone, and cannot be ended while it is suspended.
"""

import os
import shutil
import signal
import sys
import termios
import tty
from contextlib import suppress
from typing import Any

from textual.driver import Driver
from textual.events import Resize
from textual.geometry import Size

from ..streams import KEEP_TITLE, RESTORE_TITLE, in_background
from .key_decoding import KeyDecoder

assert sys.platform != "win32"

# The other screen; the mouse's buttons, its movement and its newer reports; marked pastes.
_MODES_ON = (1049, 1000, 1003, 1006, 2004)
# The cursor; wrapping at the margin.
_MODES_OFF = (25, 7)
_ENTER = "".join([*(f"\x1b[?{m}h" for m in _MODES_ON), *(f"\x1b[?{m}l" for m in _MODES_OFF)])
_LEAVE = "".join([*(f"\x1b[?{m}h" for m in _MODES_OFF), *(f"\x1b[?{m}l" for m in _MODES_ON[::-1])])
_ASK_ABOUT_WHOLE_FRAMES = "\x1b[?2026$p"
_ERASE = "\x1b[2J"
_TICK_SECONDS = 0.05
_CHUNK = 4096


class TerminalDriver(Driver):
    """While the program is in the background, the game goes on and nothing is drawn."""

    def __init__(self, *args: Any, **options: Any) -> None:
        super().__init__(*args, **options)
        self._input, self._output = sys.stdin.fileno(), sys.stdout.fileno()
        self._decoder = KeyDecoder()
        self._usual_modes: list[Any] | None = None
        """The terminal's own, for as long as we hold it."""
        self._handlers = {
            signal.SIGWINCH: self._measure,
            signal.SIGTSTP: lambda: self.suspend(os.getpid()),
            # After a SIGSTOP, which gives no warning, the shell has had the terminal.
            signal.SIGCONT: self._let_go,
        }

    def start_application_mode(self) -> None:
        for number, handler in self._handlers.items():
            self._loop.add_signal_handler(number, handler)
        self._measure()
        self._tick()

    def disable_input(self) -> None:
        self._loop.remove_reader(self._input)

    def stop_application_mode(self) -> None:
        self._next_tick.cancel()
        self._let_go()
        for number in self._handlers:
            self._loop.remove_signal_handler(number)

    def write(self, data: str) -> None:
        if self._usual_modes and not in_background():
            self._send(data)

    def suspend(self, pid: int = 0) -> None:
        """By default the whole job, as Ctrl-Z does: under `make play`, the shell waits for make."""
        self.stop_application_mode()
        os.kill(pid, signal.SIGTSTP)
        self.start_application_mode()

    def _tick(self) -> None:
        self._next_tick = self._loop.call_later(_TICK_SECONDS, self._tick)
        # No signal tells a running job that it has been brought to the foreground.
        if not (self._usual_modes or in_background()):
            self._take_hold()
        for message in self._decoder.overdue():
            self.process_message(message)

    def _take_hold(self) -> None:
        try:
            usual = termios.tcgetattr(self._input)
            raw = termios.tcgetattr(self._input)
            raw[tty.LFLAG] &= ~(termios.ECHO | termios.ICANON | termios.IEXTEN | termios.ISIG)
            raw[tty.IFLAG] &= ~(termios.IXON | termios.ICRNL | termios.INLCR | termios.IGNCR)
            raw[tty.CC][termios.VMIN], raw[tty.CC][termios.VTIME] = 1, 0
            termios.tcsetattr(self._input, termios.TCSANOW, raw)
        except termios.error:
            return self._hung_up()
        self._usual_modes = usual
        self._loop.add_reader(self._input, self._read)
        # Apple's Terminal prints the end of the question.
        is_apples = os.environ.get("TERM_PROGRAM") == "Apple_Terminal"
        self._send(KEEP_TITLE + _ENTER + ("" if is_apples else _ASK_ABOUT_WHOLE_FRAMES))
        self._measure()
        if self._app.screen_stack:
            self._app.refresh(layout=True)
        return None

    def _let_go(self) -> None:
        usual, self._usual_modes = self._usual_modes, None
        if usual:
            self.disable_input()
            # Erased first, for a terminal that has no other screen and would go on showing a hand.
            self._send(_ERASE + RESTORE_TITLE + _LEAVE)
            if not in_background():
                with suppress(termios.error):
                    termios.tcflush(self._input, termios.TCIFLUSH)
                    termios.tcsetattr(self._input, termios.TCSANOW, usual)

    def _measure(self) -> None:
        size = Size(*shutil.get_terminal_size())
        self.send_message(Resize(size, size))

    def _read(self) -> None:
        if in_background():
            return self._let_go()
        data = b""
        with suppress(OSError):
            data = os.read(self._input, _CHUNK)
        for message in self._decoder.feed(data):
            self.process_message(message)
        return None if data else self._hung_up()

    def _send(self, text: str) -> None:
        data = memoryview(text.encode(errors="replace"))
        with suppress(OSError):  # Reading finds out that the terminal has gone.
            while data:
                data = data[os.write(self._output, data) :]

    def _hung_up(self) -> None:
        self.disable_input()
        self._app.call_later(self._app.run_action, "hang_up")
