"""Reads a mod's `every`: edits that each change all the pieces which fit a selector."""

from collections.abc import Mapping
from enum import StrEnum, auto
from functools import cache
from typing import NamedTuple

from attrs import frozen

from aom.content.definition import KeyPath
from aom.content.diagnostics.problems import Place, Report, fault
from aom.content.diagnostics.spelling import quoted
from aom.content.english import listed
from aom.content.reading.nodes import Node, Scalar
from aom.content.reading.values import (
    Entries,
    as_entries,
    as_id,
    as_list,
    as_one_of,
    as_switch,
    unknown_key,
)
from aom.content.schema.forms import MapForm, RecordForm, homes

EVERY = "every"


class Change(StrEnum):
    SET = auto()
    MULTIPLY = auto()
    ADD = auto()
    SUBTRACT = auto()


CHANGES = {
    Change.SET: "Keys to write in each piece, merged as in any mod.",
    Change.MULTIPLY: "For each key, a factor, such as 2, 1.5 or 1/2.",
    Change.ADD: "For each key, a number to add, or the items to add to a list.",
    Change.SUBTRACT: "For each key, a number to take off, or the ids to take out of a list.",
}
"""In the order in which one edit makes them."""
ROUNDINGS = ("up", "down")
_KEYS = ("where", "except", *CHANGES, "round", "remove")

Pattern = tuple[str | None, ...]
Words = Mapping[str, Place]


class Kind(NamedTuple):
    """A kind of piece, such as `units`."""

    form: RecordForm
    homes: tuple[Pattern, ...]
    """The keys that lead to the mappings of such pieces; None stands for an owner's id."""

    @property
    def owners(self) -> list[str]:
        return [str(home[at - 1]) for home in self.homes for at, key in enumerate(home) if not key]


@frozen(kw_only=True)
class Edit:
    at: Place
    path: KeyPath
    mod: int
    kind: str
    words: Words
    """A piece must fit one of them."""
    owners: Mapping[str, Words]
    where: Mapping[str, Words]
    except_: Words
    changes: Entries
    rounds_up: bool
    removes: bool


@cache
def kinds_of(model: RecordForm) -> dict[str, Kind]:
    """Each mapping of ids to records, by its key.

    Those that hold the same thing also go by the word that they end in: `a_cards` and `b_cards`
    are `cards`.
    """
    kinds: dict[str, Kind] = {}
    shared: dict[tuple[str, RecordForm], list[Pattern]] = {}
    for home, form in homes(model):
        if isinstance(form, MapForm) and isinstance(form.value, RecordForm) and (key := home[-1]):
            known = kinds.setdefault(key, Kind(form.value, ()))
            if known.form is form.value:
                kinds[key] = Kind(known.form, (*known.homes, home))
            shared.setdefault((key.rpartition("_")[2], form.value), []).append(home)
    for (word, record), found in shared.items():
        if len(found) > 1:
            kinds.setdefault(word, Kind(record, tuple(found)))
    return kinds


def read_edits(node: Node, model: RecordForm, mod: int, report: Report) -> list[Edit]:
    """A faulty edit is told to `report` and left out."""
    edits = []
    with report.catching((EVERY,)):
        for index, item in enumerate(as_list(node)):
            with report.catching((EVERY, index)):
                edits.append(_edit(item, (EVERY, index), kinds_of(model), mod))
    return edits


def _edit(node: Node, path: KeyPath, kinds: Mapping[str, Kind], mod: int) -> Edit:
    entries = as_entries(node)
    named = [name for name in entries if name in kinds]
    kind = next((n for n in named if set(named) <= {n, *kinds[n].owners}), None)
    fields = kinds[kind].form.fields if kind else {}
    for name, (key, _) in entries.items():
        # A piece's key may also be the name of a kind, as a unit's `abilities` is.
        if name in kinds and kind is None:
            fields = next((f for n in named if name in (f := kinds[n].form.fields)), {})
        if name in fields and name not in _KEYS and (name not in kinds or kind is None):
            fix = "to change it, put it under `set`; to select by it, under `where`"
            raise fault(key.place, f"{quoted(name)} cannot stand here: {fix}")
        if name not in kinds and name not in _KEYS:
            raise unknown_key(key, [*kinds, *_KEYS])
    if kind is None:
        if named:
            raise fault(node.place, f"this selects {listed(named)}; give each an edit of its own")
        choices = listed(kinds, "or")
        raise fault(node.place, f"this selects nothing; write `KIND: any`, where KIND is {choices}")
    values = {name: value for name, (_, value) in entries.items()}
    changes = {str(name): entries[name] for name in CHANGES if name in entries}
    removes = "remove" in values and as_switch(values["remove"])
    if removes == bool(changes):
        needs = listed(map("`{}`".format, CHANGES), "or")
        raise fault(node.place, f"an edit needs either a change ({needs}) or `remove: true`")
    where = as_entries(values["where"]) if "where" in values else {}
    for name, (key, _) in where.items():
        if name not in fields:
            raise unknown_key(key, fields)
    return Edit(
        at=node.place,
        path=path,
        mod=mod,
        kind=kind,
        words=_words(values[kind]),
        owners={name: _words(values[name]) for name in named if name != kind},
        where={name: _words(value) for name, (_, value) in where.items()},
        except_=_words(values["except"]) if "except" in values else {},
        changes=changes,
        rounds_up="round" not in values or as_one_of(values["round"], "word", ROUNDINGS) == "up",
        removes=removes,
    )


def _words(node: Node) -> Words:
    for each in as_list(node):
        if not isinstance(each, Scalar):
            fix = "to select by the value of a key, write `any` here and add `where: {KEY: VALUE}`"
            raise fault(each.place, f"expected a word or a list of words; {fix}")
    return {as_id(each, qualified=True): each.place for each in as_list(node)}
