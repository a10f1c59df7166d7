"""Long work on another thread, which stops when it is no longer wanted. Threads share one
interpreter, so work that ran on would slow every answer to the user."""

from collections.abc import Callable
from contextlib import suppress
from contextvars import ContextVar

_wanted: ContextVar[Callable[[], bool] | None] = ContextVar("wanted", default=None)


class _Unwanted(Exception):
    pass


def do_while(wanted: Callable[[], bool], work: Callable[[], object]) -> None:
    before = _wanted.set(wanted)
    try:
        with suppress(_Unwanted):
            work()
    finally:
        _wanted.reset(before)


def stop_if_unwanted() -> None:
    """For a long loop to call. Outside `do_while`, it does nothing."""
    if (wanted := _wanted.get()) and not wanted():
        raise _Unwanted
