"""Shares the frozen values that would be made again and again."""

import operator
from collections import deque
from collections.abc import Callable
from functools import lru_cache, wraps
from typing import ParamSpec, Protocol, TypeVar, cast

P = ParamSpec("P")
S = TypeVar("S")
T = TypeVar("T")


class _Sharer(Protocol):
    def __call__(self, make: Callable[P, T], /, *args: P.args, **kwargs: P.kwargs) -> T: ...


shared = cast(_Sharer, lru_cache(maxsize=1 << 13)(operator.call))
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
