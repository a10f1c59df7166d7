"""How an event is given its sentence from wherever its other words are."""

from collections.abc import Callable, Sequence
from typing import Any, TypeVar

from aom.core.events import Event
from aom.games.mythology.text.speaker import Speaker

Sentence = TypeVar("Sentence", bound=Callable[[Speaker, Any], str])
SENTENCES: dict[type[Event], Callable[[Speaker, Sequence[Any]], str]] = {}
MERGING: set[type[Event]] = set()


def tells(event: type[Event], *, merges: bool = False) -> Callable[[Sentence], Sentence]:
    """Marks the function that gives this kind of event its sentence.

    With `merges`, it is given a whole run of them with the same seat, victim and source.
    """

    def mark(sentence: Sentence) -> Sentence:
        if merges:
            MERGING.add(event)
        SENTENCES[event] = sentence if merges else lambda say, run: sentence(say, run[0])
        return sentence

    return mark
