"""The standard streams, in whatever state the program finds them."""

import codecs
import io
import os
import select
import sys
import time
from contextlib import suppress
from typing import IO, Any

from aom.content.characters import printable

if sys.platform == "win32":
    from . import windows_console

LEAST_WIDTH, LEAST_HEIGHT = 80, 24
"""Of a terminal that the full-screen table fits in."""
KEEP_TITLE, RESTORE_TITLE = "\x1b[22;2t", "\x1b[23;2t"
_STUCK_SECONDS = 0.5
_WITHOUT_ESCAPE_CODES = ("", "dumb", "unknown", "vt52")


def prepare_streams() -> None:
    """After this, each stream exists, waits when it must, and takes any text."""
    for number, name in enumerate(("stdin", "stdout", "stderr")):
        if getattr(sys, name) is None:
            # This takes the lowest free number, which the next file to be opened would have had.
            null = os.open(os.devnull, os.O_RDWR)
            stream = os.fdopen(null, "w" if number else "r", encoding="utf-8", closefd=False)
            setattr(sys, name, stream)
            setattr(sys, f"__{name}__", stream)
        elif sys.platform != "win32":
            with suppress(OSError):
                os.set_blocking(number, True)
    if isinstance(getattr(sys.stderr.buffer, "raw", sys.stderr.buffer), io.FileIO):
        remarks = io.BufferedWriter(_Remarks(sys.stderr.fileno(), "w", closefd=False))
        sys.stderr = io.TextIOWrapper(remarks, sys.stderr.encoding, line_buffering=True)
    for each in (sys.stdin, sys.stdout, sys.stderr):
        if isinstance(each, io.TextIOWrapper):
            # A name that a narrow encoding cannot carry must not end a game.
            each.reconfigure(
                encoding=_terminal_encoding() if each.isatty() else None,
                errors="replace" if each is sys.stdin else "backslashreplace",
            )


class _Remarks(io.FileIO):
    """stderr. That nobody can hear a remark is no reason to stop a game."""

    def write(self, data: Any, /) -> int:
        try:
            return super().write(data)
        except OSError:
            return len(data)


def _terminal_encoding() -> str | None:
    """The one in the locale's name, which Python overlooks if that locale is not installed."""
    if sys.platform == "win32" or os.environ.get("PYTHONIOENCODING"):
        return None
    settings = [os.environ.get(name, "") for name in ("LC_ALL", "LC_CTYPE", "LANG")]
    if sys.flags.utf8_mode and settings[1] == "C.UTF-8":
        del settings[1]  # Python has put that there itself.
    with suppress(LookupError):
        locale = next(filter(None, settings), "")
        return codecs.lookup(locale.partition(".")[2].partition("@")[0]).name
    return None


def finish_streams() -> None:
    """Keep a closed pipe or a full disk from ending in Python's own complaint about it."""
    try:
        sys.stdout.flush()
    except OSError:
        _discard(sys.stdout.fileno())


def drop_stuck_output() -> None:
    """Stop waiting for whoever has stopped reading."""
    if sys.platform != "win32":
        for number in (1, 2):
            if not select.select([], [number], [], _STUCK_SECONDS)[1]:
                _discard(number)


def _discard(number: int) -> None:
    os.dup2(os.open(os.devnull, os.O_WRONLY), number)


def is_terminal(stream: IO[Any]) -> bool:
    if sys.platform == "win32":
        return stream.isatty() and windows_console.is_console(stream)
    return stream.isatty()


def obeys_escape_codes() -> bool:
    """Whether stdout is a terminal that does. A Windows console is told to."""
    if not is_terminal(sys.stdout):
        return False
    if sys.platform == "win32":
        return os.environ.get("TERM") != "dumb" and windows_console.switch_on_escape_codes()
    return os.environ.get("TERM", "").partition("-")[0] not in _WITHOUT_ESCAPE_CODES


def in_background() -> bool:
    """Whether stdin is a terminal that the shell has given to another job."""
    if sys.platform != "win32":
        with suppress(OSError, ValueError):
            return os.tcgetpgrp(sys.stdin.fileno()) != os.getpgrp()
    return False


def input_waits(patience: float) -> bool:
    """Whether reading stdin would end at once, with something or with nothing."""
    # A job in the background would be suspended for reading what is typed at the shell.
    if in_background():
        time.sleep(patience)
        return False
    try:
        if sys.platform == "win32":
            return windows_console.input_waits(patience)
        return bool(select.select([sys.stdin], [], [], patience)[0])
    except (OSError, ValueError):
        return True


def window_title(text: str) -> str:
    return f"\x1b]2;{printable(text)} - aom\x07"
