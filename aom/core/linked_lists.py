"""Lists that only grow (trails), linked from the newest entry back so that copies share them."""

from collections.abc import Iterable
from typing import Generic, TypeAlias, TypeVar

T = TypeVar("T")

Trail: TypeAlias = "tuple[T, Trail[T]] | None"


def trail_of(entries: Iterable[T]) -> "Trail[T]":
    trail: Trail[T] = None
    for entry in entries:
        trail = (entry, trail)
    return trail


def unwound(trail: "Trail[T]", since: "Trail[T]" = None) -> list[T]:
    """The entries, oldest first; only those after `since`, if the trail grew from that."""
    entries = []
    while trail is not None and trail is not since:
        entry, trail = trail
        entries.append(entry)
    entries.reverse()
    return entries


def grown_from(trail: "Trail[T]", since: "Trail[T]") -> list[T] | None:
    """The entries after `since`, oldest first; or None if the trail did not grow from that."""
    entries = []
    while trail is not since:
        if trail is None:
            return None
        entry, trail = trail
        entries.append(entry)
    return entries[::-1]


class Mirror(Generic[T]):
    """A trail as a list, kept up at the cost of what is new, not of all that came before."""

    def __init__(self) -> None:
        self.entries: list[T] = []
        self._trail: Trail[T] = None

    def follow(self, trail: "Trail[T]") -> int:
        """Become this trail, and tell how many of the old entries were kept."""
        fresh = grown_from(trail, self._trail)
        if fresh is not None:
            kept = len(self.entries)
            self.entries += fresh
        else:
            fresh = unwound(trail)
            pairs = enumerate(zip(self.entries, fresh, strict=False))
            shorter = min(len(self.entries), len(fresh))
            kept = next((at for at, (old, new) in pairs if old != new), shorter)
            self.entries = fresh
        self._trail = trail
        return kept
