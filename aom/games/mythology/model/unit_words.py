"""The words that select units beyond an id, a class or a tag.

They are an ability or mark (`veteran`), a class with a tag (`mortal_archer`), and `non_` before
any word. A unit answers only to those that the rules use, so others cost nothing.
"""

from collections.abc import Iterator
from typing import Any

from attrs import fields, has

from aom.games.mythology.model.marked_units import marks_of
from aom.games.mythology.model.pieces import Unit
from aom.games.mythology.model.references import NON


def fits(word: str, id: str, unit: Unit) -> bool:
    own = (*unit.abilities, *marks_of(id), *(f"{unit.class_}_{tag}" for tag in unit.tags))
    if word.startswith(NON) and word not in own:
        return word.removeprefix(NON) not in (*own, *unit.labels(id))
    return word in own


def selector_words(value: Any) -> Iterator[str]:
    """All that is in the lists of words of some records, at any depth."""
    if isinstance(value, tuple):
        for each in value:
            yield from [each] if isinstance(each, str) else selector_words(each)
    elif has(type(value)):
        for field in fields(type(value)):
            if inner := getattr(value, field.name):
                yield from selector_words(inner)
