"""Reads scalars and keys by their form in the model."""

from aom.content.forms import (
    IdForm,
    MapForm,
    NumberForm,
    RecordForm,
    ScalarForm,
    SwitchForm,
    TextForm,
    VerbsForm,
    WordForm,
    homes,
)
from aom.content.nodes import REMOVE, Node, Scalar
from aom.content.problems import ContentError, fault
from aom.content.spelling import closest, did_you_mean, normalise_id, quoted, some_of
from aom.content.values import as_id, as_number, as_one_of, as_switch, as_text, unknown_key

EXTENDS, REPLACE = "extends", "replace"
RESERVED = (EXTENDS, REMOVE, REPLACE)
_ABOUT_A_MOD = ("name", "title", "description", "author", "version")


def read_scalar(form: ScalarForm, node: Node) -> str | int | bool:
    match form:
        case IdForm():
            name = as_id(node, qualified=bool(form.kinds))
            if name in RESERVED:
                message = f"{quoted(name)} cannot be an id: it has a meaning of its own in mods"
                if name == REMOVE:
                    message += "; write `KEY: remove`, or write a list again without the item"
                raise fault(node.place, message)
            return name
        case NumberForm(limits):
            if form.words and isinstance(node, Scalar) and node.text[:1].isalpha():
                word = normalise_id(node.text)
                if word not in form.words:
                    words = " or ".join(map(quoted, form.words))
                    message = f"expected a whole number or {words}, found {quoted(node.text)}"
                    raise fault(node.place, message)
                return word
            return as_number(node, limits.low, limits.high, limits.why)
        case TextForm():
            return as_text(node, form.most)
        case WordForm():
            return as_one_of(node, "word", form.words)
        case SwitchForm():
            return as_switch(node)


def says_remove(form: object, node: Node) -> bool:
    """In quotes the word still removes, except where text is expected."""
    return (
        isinstance(node, Scalar)
        and node.text.lower() == REMOVE
        and (node.bare or not isinstance(form, TextForm))
    )


def stray_key(key: Scalar, value: Node, form: RecordForm, model: RecordForm) -> ContentError:
    """The error for a key that `form` lacks. If it is misplaced, this says where it belongs."""
    name = normalise_id(key.text)
    if name == EXTENDS:
        return misplaced_extends(key)
    if name == REMOVE:
        return fault(
            key.place, "unknown key 'remove'; to take a thing away, write `ITS_ID: remove`"
        )
    if form is model and name in _ABOUT_A_MOD:
        message = f"unknown key {quoted(key.text)}; describe a mod in a comment, starting with #"
        return fault(key.place, message)
    places = [path[:-1] for path, _ in homes(model) if path and path[-1] == name]
    if places:
        shown = [".".join(part or "ID" for part in path) or "the top level" for path in places]
        near = closest(name, form.fields)
        advice = f"; did you mean {quoted(near)}? Otherwise" if near else " here;"
        message = f"unknown key {quoted(key.text)}{advice} it belongs under {some_of(shown, 3)}"
        return fault(key.place, f"{message} (check the indentation)")
    if isinstance(value, Scalar) and value.blank and not closest(name, form.fields):
        message = f"unknown key {quoted(key.text)}, with no value; if it is part of a text"
        return fault(key.place, f"{message} with a comma, put that text in quotes")
    takes_extends = any(isinstance(f, MapForm) and f.value is form for _, f in homes(model))
    return unknown_key(key, [*form.fields, REPLACE, *[EXTENDS] * takes_extends])


def misplaced_extends(key: Scalar) -> ContentError:
    return fault(key.place, "`extends` cannot be used here: only an entry with an id has a parent")


def verb_trouble(form: VerbsForm, keys: list[str]) -> str:
    """Why a mapping with these keys has no one verb."""
    verbs = [key for key in keys if key in form.records]
    if verbs:
        said = " and ".join(map(quoted, verbs))
        return f"this says {said} at once; make each an item of its own, starting with -"
    known = {name for record in form.records.values() for name in record.fields}
    for key in keys:
        if key not in known and closest(key, form.records):
            return f"unknown key {quoted(key)}{did_you_mean(key, form.records)}"
    choices = ", ".join(sorted(form.records))
    found = f", but has {some_of(map(quoted, keys))}" if keys else ""
    return f"this does not say what it does{found}; it needs one of the keys {choices}"
