"""Trails: lists that only grow, linked from the newest entry back so that copies share them."""

from collections.abc import Iterable
from typing import TypeAlias, TypeVar

T = TypeVar("T")

Trail: TypeAlias = "tuple[T, Trail[T]] | None"


def trail_of(entries: Iterable[T]) -> "Trail[T]":
    trail: Trail[T] = None
    for entry in entries:
        trail = (entry, trail)
    return trail


def unwound(trail: "Trail[T]") -> list[T]:
    """The entries, oldest first."""
    entries = []
    while trail is not None:
        entry, trail = trail
        entries.append(entry)
    entries.reverse()
    return entries
