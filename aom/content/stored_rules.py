"""Rules as one JSON-ready tree in the shape that mods are written in, and back."""

import json
from functools import lru_cache
from typing import Any

from aom.content.definition import GameDefinition
from aom.content.diagnostics.problems import ContentError, Place, Report
from aom.content.merging.checking import checked_rules
from aom.content.merging.merged_tree import BASE, Branch, Removals
from aom.content.merging.patching import Merger
from aom.content.reading.nodes import node_from_python
from aom.content.schema.forms import (
    Field,
    Form,
    IdForm,
    ListForm,
    MapForm,
    NumberForm,
    RecordForm,
    TextForm,
    VerbsForm,
    record_form,
)
from aom.core.mechanics import Rules

_LABEL = "<rules>"


def rules_to_tree(rules: Rules) -> dict[str, Any]:
    """Every key is there, except a default that is `sparse` or cannot be written, such as None."""
    tree: dict[str, Any] = _plain(record_form(type(rules)), rules)
    return tree


def with_every_setting(rules: Rules) -> dict[str, Any]:
    """The tree as people are shown it, in which a `sparse` setting has its default too."""
    tree = rules_to_tree(rules)
    for name, field in record_form(type(rules)).fields.items():
        if isinstance(field.form, RecordForm) and name in tree:
            for key, each in field.form.fields.items():
                if each.sparse and isinstance(each.default, str | int):
                    tree[name].setdefault(key, each.default)
    return tree


def rules_from_tree(definition: GameDefinition, tree: object) -> Rules:
    """The inverse of `rules_to_tree`, for data that is not trusted. Raises ContentError."""
    model, report = record_form(definition.model), Report()
    with report.until_limit():
        fragment = node_from_python(tree, _LABEL, literal=True)
        nothing = Branch(Place(_LABEL), BASE, model, {})
        root = Merger(model, BASE, Removals(), report).merge(nothing, [fragment])
        if (rules := checked_rules(definition, root, Removals(), report)) is not None:
            return rules
    raise ContentError(report.problems)


@lru_cache(maxsize=8)
def rules_from_json(definition: GameDefinition, text: str) -> Rules:
    """The same text gives the same object, and with it all that bots have learnt of those rules."""
    return rules_from_tree(definition, json.loads(text))


def _plain(form: Form, value: Any) -> Any:
    match form:
        case RecordForm() | VerbsForm():
            fields = record_form(type(value)).fields.items()
            values = ((key, field, getattr(value, field.attribute)) for key, field in fields)
            return {key: _plain(f.form, each) for key, f, each in values if _writable(f, each)}
        case ListForm():
            return [_plain(form.item, each) for each in value]
        case MapForm():
            return {key: _plain(form.value, each) for key, each in value.items()}
    return value


def _writable(field: Field, value: Any) -> bool:
    # For a `tacit_switch`, `no` is the default too.
    unsaid = value == field.default or (value is False and field.default is None)
    if value is None or (field.sparse and unsaid):
        return False
    match field.form:
        case ListForm(size=size) | MapForm(size=size):
            return len(value) >= size.low
        case NumberForm(limits) if isinstance(value, int):
            return limits.low <= value <= limits.high
        case TextForm() | IdForm():
            return bool(value)
    return True
