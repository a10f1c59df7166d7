"""What a file with a syntax error may hold, so that its absence is not blamed on the others."""

import re
from collections.abc import Sequence

_WORD = re.compile(r"[^\W_]+")


class Unread:
    """The words of the files that could not be read to the end."""

    def __init__(self) -> None:
        self._words: set[str] = set()
        self._anything = False
        self.ids: set[str] = set()
        """Those of entries under a key that is not known."""

    def note_unknown(self) -> None:
        """A whole mod is missing, which may hold anything."""
        self._anything = True

    def note(self, text: str) -> None:
        self._words.update(word[0] for word in _WORD.finditer(text.lower()))

    def may_change(self, path: Sequence[str | int]) -> bool:
        """Whether they name an entry that `path` goes through, and so may add keys to it."""
        return any(self._has(part) for part in path[1:] if isinstance(part, str))

    def may_give(self, id: str, path: Sequence[str | int]) -> bool:
        """Whether they may define or inherit an id that is wanted at `path`."""
        return (
            id in self.ids or self._has(id) or (self._has("extends") and self.may_change(path[:2]))
        )

    def _has(self, id: str) -> bool:
        return self._anything or (bool(self._words) and self._words.issuperset(_WORD.findall(id)))
