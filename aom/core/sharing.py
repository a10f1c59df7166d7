"""Shares the frozen values that would be made again and again."""

import operator
from collections import deque
from collections.abc import Callable
from functools import cache, wraps
from itertools import count
from typing import Any, ParamSpec, Protocol, TypeVar, cast

P = ParamSpec("P")
S = TypeVar("S")
T = TypeVar("T")
_MOST_KEPT = 1 << 13


class _Sharer(Protocol):
    def __call__(self, make: Callable[P, T], /, *args: P.args, **kwargs: P.kwargs) -> T: ...


class _Memo(dict[S, T]):
    __slots__ = ("_make",)

    def __init__(self, make: Callable[[S], T]) -> None:
        self._make = make

    def __missing__(self, key: S) -> T:
        if len(self) >= _MOST_KEPT:
            self.clear()
        self[key] = made = self._make(key)
        return made


def memoized(make: Callable[[S], T]) -> Callable[[S], T]:
    """Looks up what a function of one argument has made lately. The result must be immutable.

    It starts afresh when it is full, which is far cheaper than keeping track of what is used.
    """
    return _Memo(make).__getitem__


def memoized_by_all(make: Callable[P, T]) -> Callable[P, T]:
    """The same for any number of arguments, and a little slower."""
    made = count(1)

    @cache
    def look_up(*args: Any, **kwargs: Any) -> T:
        if next(made) % _MOST_KEPT == 0:
            look_up.cache_clear()
        return make(*args, **kwargs)

    return cast(Callable[P, T], look_up)


shared = cast(_Sharer, memoized_by_all(operator.call))
"""`shared(make, *args)` is `make(*args)`, looked up if it was made lately.

That is a quarter of the cost of making even a small frozen step. The result must be immutable.
"""


def kept_for_the_latest(work_out: Callable[[S], T]) -> Callable[[S], T]:
    """A small cache by identity, for what is worked out from rules, which cannot be hashed."""
    latest: deque[tuple[S, T]] = deque(maxlen=8)

    @wraps(work_out)
    def look_up(source: S) -> T:
        # A copy, as another thread may add to it.
        for each, result in tuple(latest):
            if each is source:
                return result
        latest.append((source, result := work_out(source)))
        return result

    return look_up
