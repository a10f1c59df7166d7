"""Errors for keys that are not where they belong, with a guess at what was meant."""

from collections.abc import Iterable

from aom.content.diagnostics.problems import ContentError, dotted, fault
from aom.content.diagnostics.spelling import (
    WHOLE_LIST,
    closest,
    did_you_mean,
    guesses,
    normalise_id,
    offering,
    quoted,
    some_of,
)
from aom.content.english import listed
from aom.content.merging.merged_tree import Branch, branches_at
from aom.content.reading.about import ABOUT, REQUIRES
from aom.content.reading.edits import EVERY
from aom.content.reading.nodes import Node, Scalar, Table
from aom.content.reading.scalars import EXTENDS, REPLACE, RESERVED, says_remove
from aom.content.reading.values import unknown_key
from aom.content.schema.fields import Verb
from aom.content.schema.forms import MapForm, RecordForm, VerbsForm, homes

_GUESSED_ABOUT = {
    "title": "name",
    "about": "description",
    **dict.fromkeys(("needs", "depends", "depends_on", "dependencies", "mods"), REQUIRES),
}
_Pattern = tuple[str | None, ...]


def stray_key(key: Scalar, value: Node, branch: Branch, model: RecordForm) -> ContentError:
    """The error for a key that a record lacks. If it is misplaced, this says where it belongs."""
    name, form = normalise_id(key.text), branch.form
    assert isinstance(form, RecordForm)
    if name == EXTENDS:
        return misplaced_extends(key)
    if advice := _advice(name, value, branch, form, model):
        return fault(key.place, f"unknown key {quoted(key.text)}{advice}")
    takes_extends = any(isinstance(f, MapForm) and f.value is form for _, f in homes(model))
    own = [EVERY, *ABOUT] if form is model else [EXTENDS] * takes_extends
    return unknown_key(key, [*form.fields, REPLACE, *own])


def _advice(name: str, value: Node, branch: Branch, form: RecordForm, model: RecordForm) -> str:
    near = closest(name, form.fields)
    if name in RESERVED:
        return "; to take a thing away, write `ITS_ID: remove`"
    if name == EVERY:
        return " here; it belongs at the top level (check the indentation)"
    if form is model and name in _GUESSED_ABOUT:
        return offering(_GUESSED_ABOUT[name])
    if form is model and name in ("mod", "meta", "metadata"):
        return f"; a mod's {listed(ABOUT)} are keys of the top level"
    if issubclass(form.cls, Verb):
        # That some entry has a key of this name is only chance.
        advice = form.cls.advice(name) or (
            "" if near else f"its keys are {some_of(form.fields, WHOLE_LIST)}"
        )
        return advice and f" for `{form.cls.verb()}`; {advice}"
    if meant := next((key for key, each in form.fields.items() if name in each.guessed_as), None):
        return offering(meant)
    if places := [path[:-1] for path, _ in homes(model) if path and path[-1] == name]:
        opening = f"{offering(near)} Otherwise" if near else " here;"
        return f"{opening} it belongs under {_shown(places)} (check the indentation)"
    if places := _holding(name, value, branch) or ([] if near else _fitting(name, value, form)):
        return f" here; it belongs further in, under {_shown(places)}"
    if isinstance(value, Scalar) and value.blank and not near:
        return ", with no value; if it is part of a text with a comma, put that text in quotes"
    return ""


def _holding(name: str, value: Node, branch: Branch) -> list[_Pattern]:
    """The mappings within `branch` that have an entry with this id, and of this shape."""
    is_record = isinstance(value, Table) or says_remove(None, value)
    return [
        tuple(map(str, path))
        for pattern, home in homes(branch.form)
        if isinstance(home, MapForm) and isinstance(home.value, RecordForm) == is_record
        for path, found in branches_at(branch, pattern)
        if name in found.entries
    ]


def _fitting(name: str, value: Node, form: RecordForm) -> list[_Pattern]:
    """The mappings within `form` that go by this name, or else could take `value` as an entry."""
    records = [(path, home) for path, home in homes(form) if isinstance(home, RecordForm)]
    named = [
        (*path, key)
        for path, home in records
        for key, field in home.fields.items()
        if name in field.guessed_as
    ]
    pairs = value.pairs if isinstance(value, Table) else ()
    keys = {normalise_id(key.text) for key, _ in pairs}.difference(RESERVED)
    return named or [
        path[:-1]
        for path, home in records
        if path[-1:] == (None,) and keys and keys.issubset(home.fields)
    ]


def _shown(places: Iterable[_Pattern]) -> str:
    paths = (dotted([part or "ID" for part in path]) or "the top level" for path in places)
    return some_of(paths, 3)


def misplaced_extends(key: Scalar) -> ContentError:
    return fault(key.place, "`extends` cannot be used here: only an entry with an id has a parent")


def verb_trouble(form: VerbsForm, keys: list[str]) -> str:
    """Why a mapping with these keys has no one verb."""
    verbs = [key for key in keys if key in form.records]
    if verbs:
        said = " and ".join(map(quoted, verbs))
        return f"this says {said} at once; make each an item of its own, starting with -"
    known = {name for record in form.records.values() for name in record.fields}
    unknown = [key for key in keys if key not in known]
    for key in unknown:
        for verb, record in form.records.items():
            if key in getattr(record.cls, "guessed_as", ()):
                return f"unknown key {quoted(key)}{offering(verb)}"
        if guesses(key, form.records):
            return f"unknown key {quoted(key)}{did_you_mean(key, form.records)}"
    choices = ", ".join(sorted(form.records))
    found = f", but has {some_of(map(quoted, keys))}" if keys else ""
    if len(unknown) == 1:
        found = f", since {quoted(unknown[0])} is an unknown key"
    return f"this does not say what it does{found}; it needs one of the keys {choices}"
