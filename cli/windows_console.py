"""What `streams` has to ask of Windows itself."""

import atexit
import ctypes
import msvcrt
import sys
import time
from ctypes import wintypes
from functools import cache
from typing import IO, Any

assert sys.platform == "win32"

_kernel = ctypes.WinDLL("kernel32")
_PROCESSED_OUTPUT, _VIRTUAL_TERMINAL_PROCESSING = 1, 4
_GLANCE_SECONDS = 0.01


def is_console(stream: IO[Any]) -> bool:
    """`isatty` says so of NUL too."""
    return _mode(stream) is not None


@cache
def switch_on_escape_codes() -> bool:
    """Until the program ends. False on a console that is too old for them."""
    usual, handle = _mode(sys.stdout) or 0, _handle(sys.stdout)
    atexit.register(_kernel.SetConsoleMode, handle, usual)
    wanted = usual | _PROCESSED_OUTPUT | _VIRTUAL_TERMINAL_PROCESSING
    return bool(_kernel.SetConsoleMode(handle, wanted))


def input_waits(patience: float) -> bool:
    """Here `select` takes only sockets, so this keeps looking."""
    end = time.monotonic() + patience
    while not _input_waits_now():
        if time.monotonic() >= end:
            return False
        time.sleep(_GLANCE_SECONDS)
    return True


def _input_waits_now() -> bool:
    if is_console(sys.stdin):
        return msvcrt.kbhit()
    count = wintypes.DWORD()
    is_pipe = _kernel.PeekNamedPipe(_handle(sys.stdin), None, 0, None, ctypes.byref(count), None)
    # A file, or a pipe that has ended, can always be read at once.
    return not is_pipe or count.value > 0


def _handle(stream: IO[Any]) -> wintypes.HANDLE:
    return wintypes.HANDLE(msvcrt.get_osfhandle(stream.fileno()))


def _mode(stream: IO[Any]) -> int | None:
    mode = wintypes.DWORD()
    return mode.value if _kernel.GetConsoleMode(_handle(stream), ctypes.byref(mode)) else None
