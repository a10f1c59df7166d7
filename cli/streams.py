"""What the standard streams are, and whether input waits, which each system tells differently."""

import os
import select
import sys
import time
from contextlib import suppress
from typing import IO, Any

if sys.platform == "win32":
    import ctypes
    import msvcrt
    from ctypes import wintypes

    _kernel = ctypes.WinDLL("kernel32")
    _GLANCE_SECONDS = 0.01

    def _handle(stream: IO[Any]) -> wintypes.HANDLE:
        return wintypes.HANDLE(msvcrt.get_osfhandle(stream.fileno()))

    def _console_mode(stream: IO[Any]) -> int | None:
        mode = wintypes.DWORD()
        return mode.value if _kernel.GetConsoleMode(_handle(stream), ctypes.byref(mode)) else None

    def _input_waits(patience: float) -> bool:
        """Windows's `select` takes only sockets, so this keeps looking."""
        end = time.monotonic() + patience
        while not _input_waits_now():
            if time.monotonic() >= end:
                return False
            time.sleep(_GLANCE_SECONDS)
        return True

    def _input_waits_now() -> bool:
        if is_terminal(sys.stdin):
            return msvcrt.kbhit()
        count = wintypes.DWORD()
        is_pipe = _kernel.PeekNamedPipe(
            _handle(sys.stdin), None, 0, None, ctypes.byref(count), None
        )
        # A file, or a pipe that has ended, can always be read at once.
        return not is_pipe or count.value > 0

else:

    def _input_waits(patience: float) -> bool:
        # A job in the background would be stopped for reading what is typed at the shell.
        if in_background():
            time.sleep(patience)
            return False
        return bool(select.select([sys.stdin], [], [], patience)[0])


def is_terminal(stream: IO[Any] | None) -> bool:
    if stream is None or not stream.isatty():
        return False
    if sys.platform == "win32":
        return _console_mode(stream) is not None  # NUL too claims to be a terminal.
    return True


def in_background() -> bool:
    """Whether stdin is a terminal that the shell has given to another job."""
    if sys.platform != "win32":
        with suppress(OSError, ValueError):
            return os.tcgetpgrp(sys.stdin.fileno()) != os.getpgrp()
    return False


def input_waits(patience: float) -> bool:
    """Whether reading stdin would end at once, with something or with nothing."""
    try:
        return _input_waits(patience)
    except (OSError, ValueError):
        return True
