"""Every signal that asks the program to end is taken as Ctrl-C is, so that a game is saved."""

import os
import signal
from collections.abc import Iterator
from contextlib import contextmanager
from time import monotonic

from .streams import drop_stuck_output

_NAMES = ("SIGINT", "SIGTERM", "SIGHUP", "SIGQUIT", "SIGBREAK")
_SIGNALS = [getattr(signal, name) for name in _NAMES if hasattr(signal, name)]
GRACE_SECONDS = 2.0
"""A closing terminal sends several signals. Only one that comes later than this insists."""


class Stopped(KeyboardInterrupt):
    def __init__(self, number: int) -> None:
        self.status = 128 + number


_asked_at: float | None = None
_holds = 0
_held: Stopped | None = None


def stop_on_signals() -> None:
    """A signal that is being ignored, as SIGHUP is under nohup, stays ignored."""
    heeded = [each for each in _SIGNALS if signal.getsignal(each) != signal.SIG_IGN]
    usual = {each: signal.signal(each, _stop) for each in heeded}
    if hasattr(os, "register_at_fork"):
        # A worker has nothing to save, and is ended by a signal in the ordinary course of things.
        os.register_at_fork(after_in_child=lambda: [signal.signal(*each) for each in usual.items()])


def exit_on_signals() -> None:
    """For when the work is done. Python's own winding up would meet one with a traceback."""
    for each in _SIGNALS:
        if signal.getsignal(each) is _stop:
            signal.signal(each, lambda number, _: os._exit(Stopped(number).status))


@contextmanager
def stop_put_off() -> Iterator[None]:
    """A signal that comes during this takes effect at its end."""
    global _holds, _held
    _holds += 1
    try:
        yield
    finally:
        _holds -= 1
        if _held and not _holds:
            stop, _held = _held, None
            raise stop


def stop_is_waiting() -> bool:
    return _held is not None


def _stop(number: int, _frame: object) -> None:
    global _asked_at, _held
    if _asked_at is not None and monotonic() - _asked_at < GRACE_SECONDS:
        return
    is_first, _asked_at = _asked_at is None, monotonic()
    drop_stuck_output()
    if hasattr(signal, "SIGTTOU"):
        # Or a job in the background would be suspended for tidying its terminal, and never end.
        signal.signal(signal.SIGTTOU, signal.SIG_IGN)
    if not (is_first and _holds):
        raise Stopped(number)
    _held = Stopped(number)
