"""Counts as people type them in a list: `hoplite x2` or `hoplite*2`."""

import re

from aom.content.diagnostics.spelling import quoted
from aom.core.errors import MalformedMove

_TIMES = re.compile(r"(?:\s+[x×]|\s*[*×])\s*([0-9]{1,3})$", re.IGNORECASE)


def has_count(item: str) -> bool:
    return _TIMES.search(item) is not None


def with_count(item: str) -> tuple[str, int]:
    """An item's text and its count, which is 1 if it gives none."""
    times = _TIMES.search(item)
    if times and not int(times[1]):
        raise MalformedMove(f"{quoted(item)} names nothing: a count begins at x1")
    return (item[: times.start()], int(times[1])) if times else (item, 1)
