"""A view as a row of named numbers. The row is laid out from the types of the sight and the steps,
so a new field is in it as soon as it is declared.
"""

from array import array
from collections.abc import Callable, Iterable, Mapping, MutableSequence, Sequence
from itertools import product
from types import NoneType, UnionType
from typing import Any, Literal, Union, get_args, get_origin, get_type_hints

import attrs

from aom.core.game import View
from aom.core.mechanics import Mechanics
from aom.core.seats import Seat
from aom.core.steps import Choice
from aom.core.vocabulary import Vocabulary

Row = MutableSequence[float]
Writer = Callable[[Any, Row], None]
"""Puts one value into a row of zeros."""
Ids = Sequence[Sequence[str]]

OTHER = "?"
"""Counts the ids that have no position of their own."""


class Observer:
    def __init__(
        self,
        mechanics: Mechanics,
        vocabulary: Vocabulary,
        words: Iterable[str],
        seats: Sequence[Seat],
    ) -> None:
        self._fields, self._words = vocabulary.fields, sorted(words)
        self._positions: dict[str, int] = {}
        steps = dict(sorted(mechanics.step_kinds.items()))
        choices = {kind: step for kind, step in steps.items() if issubclass(step, Choice)}
        self._seat = self._places("seat", seats)
        self._kind = self._places("decision_kind", choices)
        # Fields of one name share their positions, whichever kind of decision has them.
        self._choice = {kind: self._record("choice", step, ()) for kind, step in choices.items()}
        self._pending = self._places("pending", steps)
        self._sight = self._record("sight", mechanics.sight_type, ())
        self.names = tuple(self._positions)
        self._zeros = array("f", [0] * len(self.names))

    def row(self, view: View[Any, Any]) -> "array[float]":
        row, pending = self._zeros[:], self._pending
        row[self._seat[view.seat]] = 1
        if (choice := view.choice) is not None:
            row[self._kind[choice.kind]] = 1
            self._choice[choice.kind](choice, row)
        for step in view.pending:
            row[pending[step.kind]] += 1
        self._sight(view.sight, row)
        return row

    def _place(self, name: str) -> int:
        return self._positions.setdefault(name, len(self._positions))

    def _places(self, name: str, ids: Iterable[Any]) -> dict[Any, int]:
        return {id: self._place(".".join((name, *_parts(id)))) for id in ids}

    def _record(self, name: str, kind: type, within: tuple[type, ...]) -> Writer:
        hints = get_type_hints(kind)
        numbers, others = [], []
        for field in (each.name for each in attrs.fields(kind)):
            path, hint = f"{name}.{field}", hints[field]
            if hint in (int, bool):
                numbers.append((field, self._place(path)))
            else:
                ids = self._fields.get(field, ())
                others.append((field, self._writer(path, hint, ids, (*within, kind))))

        def write(record: Any, row: Row) -> None:
            for field, at in numbers:
                row[at] = getattr(record, field)
            for field, writer in others:
                if value := getattr(record, field):
                    writer(value, row)

        return write

    def _writer(self, name: str, hint: Any, ids: Ids, within: tuple[type, ...]) -> Writer:
        """For a value that is neither None nor empty."""
        origin, args = get_origin(hint), get_args(hint)
        if origin in (Union, UnionType) and args[1:] == (NoneType,):
            return self._writer(name, args[0], ids, within)
        if attrs.has(hint) and hint not in within:
            return self._record(name, hint, within)
        if origin in (dict, Mapping):
            return self._mapping(name, args[1], ids, within)
        if origin is Literal:
            return _one_of(self._places(name, args), None)
        if hint is str:
            return _one_of(self._places(name, self._ids(ids, 0)), self._place(f"{name}.{OTHER}"))
        if origin is tuple and (args[0] is str or set(get_args(args[0])) == {str}):
            sorts = [self._ids(ids, at) for at in range(len(get_args(args[0])))]
            places = self._places(name, product(*sorts) if sorts else self._ids(ids, 0))
            return _counter(places, self._place(f"{name}.{OTHER}"))
        return _amount(self._place(name))

    def _mapping(self, name: str, hint: Any, ids: Ids, within: tuple[type, ...]) -> Writer:
        writers = {
            key: self._writer(f"{name}.{key}", hint, ids[1:], within) for key in self._ids(ids, 0)
        }
        numbers = self._places(name, writers) if hint is int else {}
        other = self._place(f"{name}.{OTHER}")

        def write(mapping: Any, row: Row) -> None:
            for key, value in mapping.items():
                if key in numbers:
                    row[numbers[key]] = value
                elif key not in writers:
                    row[other] += 1
                elif value:
                    writers[key](value, row)

        return write

    def _ids(self, ids: Ids, depth: int) -> Sequence[str]:
        return ids[depth] if depth < len(ids) else self._words


def _parts(id: object) -> Iterable[str]:
    return id if isinstance(id, tuple) else (str(id),)


def _one_of(places: Mapping[Any, int], other: Any) -> Writer:
    def write(id: Any, row: Row) -> None:
        row[places.get(id, other)] = 1

    return write


def _counter(places: Mapping[Any, int], other: int) -> Writer:
    def write(bag: Any, row: Row) -> None:
        for id in bag:
            row[places.get(id, other)] += 1

    return write


def _amount(at: int) -> Writer:
    """A number as it is, a collection by its size, and anything else as being there."""

    def write(value: Any, row: Row) -> None:
        row[at] = value if isinstance(value, int) else len(value) if type(value) is tuple else 1

    return write
