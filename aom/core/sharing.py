"""Shares the small frozen values that play makes again and again."""

import operator
from collections.abc import Callable
from functools import lru_cache
from typing import ParamSpec, Protocol, TypeVar, cast

P = ParamSpec("P")
T = TypeVar("T")


class _Sharer(Protocol):
    def __call__(self, make: Callable[P, T], /, *args: P.args, **kwargs: P.kwargs) -> T: ...


shared = cast(_Sharer, lru_cache(maxsize=1 << 13)(operator.call))
"""`shared(make, *args)` is `make(*args)`, looked up if it was made lately.

That is a quarter of the cost of making even a small frozen step. The result must be immutable.
"""
