"""Keeps up with a game's log or record at the cost of what is new, not of all that came before."""

from typing import Generic, TypeVar

from aom.core.linked_lists import Trail

T = TypeVar("T")


class Mirror(Generic[T]):
    """A trail as a list."""

    def __init__(self) -> None:
        self.entries: list[T] = []
        self._trail: Trail[T] = None

    def follow(self, trail: "Trail[T]") -> int:
        """Become this trail, and tell how many of the old entries were kept."""
        fresh = []
        rest = trail
        while rest is not None and rest is not self._trail:
            entry, rest = rest
            fresh.append(entry)
        fresh.reverse()
        if rest is self._trail:
            kept = len(self.entries)
            self.entries += fresh
        else:
            pairs = enumerate(zip(self.entries, fresh, strict=False))
            shorter = min(len(self.entries), len(fresh))
            kept = next((at for at, (old, new) in pairs if old != new), shorter)
            self.entries = fresh
        self._trail = trail
        return kept
