"""A view as a row of named numbers. The row is laid out from the types of the sight and the steps,
so a new field is in it as soon as it is declared.
"""

from array import array
from collections.abc import Callable, Iterable, Mapping, MutableSequence, Sequence
from itertools import product
from operator import attrgetter
from types import NoneType, UnionType
from typing import Any, Literal, Union, get_args, get_origin, get_type_hints

import attrs

from aom.core.game import View
from aom.core.mechanics import Mechanics
from aom.core.seats import Seat
from aom.core.steps import Choice
from aom.core.vocabulary import Vocabulary

Row = MutableSequence[float]
Writer = Callable[[Any, Any, Row], None]
"""Changes a row from holding one value to holding another. None stands for nothing at all."""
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
        self._seat = self._one_of("seat", seats)
        self._kind = self._one_of("decision_kind", choices)
        # Fields of one name share their positions, whichever kind of decision has them.
        self._choice = {kind: self._record("choice", step, ()) for kind, step in choices.items()}
        self._pending = self._counter("pending", steps)
        self._sight = self._record("sight", mechanics.sight_type, ())
        self.names = tuple(self._positions)
        self._row = array("f", [0] * len(self.names))
        self._last: tuple[Any, ...] = (None,) * 5

    def row(self, view: View[Any, Any]) -> "array[float]":
        """Little differs from the last view, so only that is written."""
        row, choice = self._row, view.choice
        kind, pending = choice and choice.kind, [step.kind for step in view.pending]
        old_seat, old_kind, old_choice, old_pending, old_sight = self._last
        self._last = view.seat, kind, choice, pending, view.sight
        self._seat(old_seat, view.seat, row)
        if kind != old_kind:
            self._kind(old_kind, kind, row)
            if old_kind:
                self._choice[old_kind](old_choice, None, row)
            old_choice = None
        if kind:
            self._choice[kind](old_choice, choice, row)
        self._pending(old_pending, pending, row)
        self._sight(old_sight, view.sight, row)
        return row[:]

    def _place(self, name: str) -> int:
        return self._positions.setdefault(name, len(self._positions))

    def _places(self, name: str, ids: Iterable[Any]) -> dict[Any, int]:
        return {id: self._place(".".join((name, *_parts(id)))) for id in ids}

    def _ids(self, ids: Ids, depth: int) -> Sequence[str]:
        return ids[depth] if depth < len(ids) else self._words

    def _writer(self, name: str, hint: Any, ids: Ids, within: tuple[type, ...]) -> Writer:
        origin, args = get_origin(hint), get_args(hint)
        if origin in (Union, UnionType) and args[1:] == (NoneType,):
            return self._writer(name, args[0], ids, within)
        if attrs.has(hint) and hint not in within:
            return self._record(name, hint, within)
        if origin in (dict, Mapping):
            return self._mapping(name, args[1], ids, within)
        if origin is Literal:
            return self._one_of(name, args)
        if hint is str:
            return self._one_of(name, [*self._ids(ids, 0), OTHER])
        if origin is tuple and (args[0] is str or set(get_args(args[0])) == {str}):
            sorts = [self._ids(ids, at) for at in range(len(get_args(args[0])))]
            return self._counter(name, [*(product(*sorts) if sorts else self._ids(ids, 0)), OTHER])
        return self._amount(name)

    def _record(self, name: str, kind: type, within: tuple[type, ...]) -> Writer:
        hints, names = get_type_hints(kind), [each.name for each in attrs.fields(kind)]
        writers = [
            self._writer(f"{name}.{x}", hints[x], self._fields.get(x, ()), (*within, kind))
            for x in names
        ]
        # With the class as well, even a record of one field gives a tuple.
        values, nothing = attrgetter(*names, "__class__"), (None,) * len(names)

        def write(old: Any, new: Any, row: Row) -> None:
            olds, news = values(old) if old else nothing, values(new) if new else nothing
            for writer, before, after in zip(writers, olds, news, strict=False):
                if before is not after:
                    writer(before, after, row)

        return write

    def _mapping(self, name: str, hint: Any, ids: Ids, within: tuple[type, ...]) -> Writer:
        writers = {
            key: self._writer(f"{name}.{key}", hint, ids[1:], within) for key in self._ids(ids, 0)
        }
        other = self._place(f"{name}.{OTHER}")

        def write(old: Any, new: Any, row: Row) -> None:
            if old != new:
                old, new = old or {}, new or {}
                for key in old | new:
                    if key not in writers:
                        row[other] += (key in new) - (key in old)
                    elif (before := old.get(key)) != (after := new.get(key)):
                        writers[key](before, after, row)

        return write

    def _one_of(self, name: str, ids: Iterable[Any]) -> Writer:
        places = self._places(name, ids)

        def write(old: Any, new: Any, row: Row) -> None:
            if old is not None:
                row[places[old if old in places else OTHER]] = 0
            if new is not None:
                row[places[new if new in places else OTHER]] = 1

        return write

    def _counter(self, name: str, ids: Iterable[Any]) -> Writer:
        places = self._places(name, ids)

        def write(old: Any, new: Any, row: Row) -> None:
            for id in old or ():
                row[places[id if id in places else OTHER]] = 0
            for id in new or ():
                row[places[id if id in places else OTHER]] += 1

        return write

    def _amount(self, name: str) -> Writer:
        """A number as it is, a tuple by its length, and anything else as being there."""
        at = self._place(name)

        def write(old: Any, new: Any, row: Row) -> None:
            row[at] = new if type(new) is int else len(new) if type(new) is tuple else bool(new)

        return write


def _parts(id: object) -> Iterable[str]:
    return id if isinstance(id, tuple) else (str(id),)
