"""Lists and numbers in words, for rules text, messages and front ends alike."""

from collections.abc import Iterable


def listed(items: Iterable[str], last: str = "and", none: str = "nothing") -> str:
    """`a, b and c`."""
    *first, final = list(items) or [none]
    return f"{', '.join(first)} {last} {final}" if first else final


def amount(count: int, noun: str, plural: str | None = None) -> str:
    """`1 card`, `2 cards`."""
    return f"{count} {noun if count == 1 else plural or noun + 's'}"
