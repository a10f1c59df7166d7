"""Lines on their way in, from a person or from a pipe."""

import codecs
import os
import signal
import sys
import time
from collections import deque
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from typing import Any

from aom.content.characters import marked_encoding

from ..streams import in_background, input_waits, is_terminal, obeys_escape_codes
from .screen import Screen

PROMPT = "> "
POLL_SECONDS = 0.1
ROUSE_SECONDS = 0.5
LONGEST_LINE = 2000
CHUNK = 4096


class Keyboard:
    """Reading raises EOFError at the end of the input."""

    def __init__(self, screen: Screen) -> None:
        self._screen = screen
        self.interactive = is_terminal(sys.stdin)
        self._lines: deque[str] = deque()
        self._partial = ""
        self._ended = False
        self._decoder: codecs.IncrementalDecoder | None = None

    def ask(self, prompt: str = PROMPT) -> str:
        if self.interactive:
            # Asking would suspend a job in the background, and with it a host's server.
            while in_background():
                time.sleep(POLL_SECONDS)
            with _line_editing(), suppress(OSError):
                return input(prompt)[:LONGEST_LINE].strip()
            raise EOFError
        self._screen.write(prompt)
        return self.take()

    def ask_unless(self, interrupted: Callable[[], bool]) -> str | None:
        """Like `ask`, but gives None if something else turns up first."""
        self._screen.write(PROMPT)
        while not interrupted():
            if self.ready(POLL_SECONDS):
                return self.take()
        self._screen.write("\n")
        return None

    def take(self) -> str:
        """The next line, with no prompt. One from a pipe is echoed, as a terminal would."""
        if self.interactive:
            # Not by `input`: the terminal has echoed this line already, and it would do so again.
            with suppress(OSError):
                if typed := sys.stdin.readline():
                    return typed[:LONGEST_LINE].strip()
            raise EOFError
        while not (self._lines or self._ended):
            self._read_more()
        if not self._lines:
            raise EOFError
        line = self._lines.popleft()
        self._screen.echo(line)
        return line

    def put_back(self, line: str) -> None:
        """Make this a script's next line."""
        self._lines.appendleft(line)

    def upcoming(self, patience: float) -> str | None:
        """The next line of a script that says anything, left unread, if it comes in time."""
        while not self.interactive:
            for line in self._lines:
                if without_comment(line):
                    return without_comment(line)
            if self._ended or not input_waits(patience):
                break
            self._read_more()
        return None

    def ready(self, patience: float = 0) -> bool:
        """Whether there is a line, or the end of the input, to take."""
        if self.interactive:
            return input_waits(patience)
        # Half a line is not ready: waiting for its end would hold up a host's bots.
        if not (self._lines or self._ended) and input_waits(patience):
            self._read_more()
        return bool(self._lines) or self._ended

    def forget(self) -> None:
        """Keep the up arrow from showing what the last player typed."""
        if readline := sys.modules.get("readline"):
            readline.clear_history()

    def _read_more(self) -> None:
        try:
            # Python's own text layer would keep lines where `select` cannot see them.
            data: bytes = sys.stdin.buffer.read1(CHUNK)  # type: ignore[union-attr]
        except OSError:
            data = b""  # nohup leaves a stdin that cannot be read.
        if self._decoder is None:
            marked = marked_encoding(data)
            errors = "replace" if marked else "surrogateescape"
            self._decoder = codecs.getincrementaldecoder(marked or "utf-8")(errors)
        self._ended = not data
        text = self._partial + self._decoder.decode(data, self._ended)
        *lines, rest = text.replace("\r\n", "\n").replace("\r", "\n").split("\n")
        self._partial = rest[:LONGEST_LINE]
        if self._ended and rest:
            lines.append(rest)
        self._lines.extend(_recoded(line)[:LONGEST_LINE].strip() for line in lines)


def _recoded(line: str) -> str:
    """A script is in UTF-8 even on Windows. A line that is not is in the system's code page."""
    data = line.encode(errors="surrogateescape")
    try:
        return data.decode()
    except UnicodeDecodeError:
        return data.decode(sys.stdin.encoding, "replace")


@contextmanager
def _line_editing() -> Iterator[None]:
    """Gives `input` readline, and does for it what Python's own signal handling keeps it from."""
    if sys.platform == "win32" or not obeys_escape_codes():
        yield
        return
    import termios

    with suppress(ImportError):
        import readline  # noqa: F401

    def swap_modes(modes: list[Any] | None) -> list[Any] | None:
        with suppress(termios.error):
            before = termios.tcgetattr(sys.stdin)
            termios.tcsetattr(sys.stdin, termios.TCSANOW, modes or before)
            return before
        return None

    def suspend(*_: object) -> None:
        editing = None if in_background() else swap_modes(usual_modes)
        signal.signal(signal.SIGTSTP, signal.SIG_DFL)
        os.kill(os.getpid(), signal.SIGTSTP)
        signal.signal(signal.SIGTSTP, suspend)
        while in_background():
            time.sleep(POLL_SECONDS)
        swap_modes(editing)

    usual_modes = swap_modes(None)
    # readline sleeps through a Ctrl-C that comes just as it prompts, until some other signal.
    handlers = {signal.SIGALRM: lambda *_: None, signal.SIGTSTP: suspend}
    usual = {number: signal.signal(number, handler) for number, handler in handlers.items()}
    signal.setitimer(signal.ITIMER_REAL, ROUSE_SECONDS, ROUSE_SECONDS)
    try:
        yield
    finally:
        signal.setitimer(signal.ITIMER_REAL, 0)
        for number, handler in usual.items():
            signal.signal(number, handler)


def without_comment(line: str) -> str:
    return f" {line}".partition(" #")[0].strip()
