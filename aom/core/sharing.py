"""Shares the frozen values that would be made again and again."""

from collections import deque
from collections.abc import Callable
from functools import cache, wraps
from typing import ParamSpec, Protocol, TypeVar, cast

P = ParamSpec("P")
S = TypeVar("S")
T = TypeVar("T")
_MOST_KEPT = 1 << 13


class _Sharer(Protocol):
    def __call__(self, make: Callable[P, T], /, *args: P.args, **kwargs: P.kwargs) -> T: ...


class Memo(dict[S, T]):
    """`memo[key]` is `make(key)`, looked up if it was made lately. The result must be immutable.

    It starts afresh when it is full, which is far cheaper than keeping track of what is used.
    """

    __slots__ = ("_make",)

    def __init__(self, make: Callable[[S], T]) -> None:
        self._make = make

    def __missing__(self, key: S) -> T:
        if len(self) >= _MOST_KEPT:
            self.clear()
        self[key] = made = self._make(key)
        return made


@cache
def _share(make: Callable[..., T], /, *args: object, **kwargs: object) -> T:
    if _share.cache_info().currsize >= _MOST_KEPT:
        _share.cache_clear()
    return make(*args, **kwargs)


shared = cast(_Sharer, _share)
"""`shared(make, *args)` is to `make(*args)` what a `Memo` is to a function of one key.

That is a quarter of the cost of making even a small frozen step.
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
