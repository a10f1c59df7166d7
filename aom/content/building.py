"""Builds the model's frozen classes from a plain tree that has been checked."""

from collections.abc import Callable
from functools import cache
from typing import Any

from cattrs import BaseConverter
from cattrs.gen import make_dict_structure_fn, override

from aom.content.forms import Form, ListForm, MapForm, RecordForm, VerbsForm

_Hook = Callable[[Any, Any], Any]
_CONVERTER = BaseConverter(detailed_validation=False)


def build(form: RecordForm, tree: dict[str, Any]) -> Any:
    return _record_hook(form)(tree, form.cls)


@cache
def _record_hook(form: RecordForm) -> _Hook:
    """Made when first needed, since most games use few of the verbs and each hook is compiled."""
    overrides: dict[str, Any] = {
        field.attribute: override(rename=key, struct_hook=_hook(field.form))
        for key, field in form.fields.items()
    }
    return make_dict_structure_fn(form.cls, _CONVERTER, _cattrs_use_linecache=False, **overrides)


def _hook(form: Form) -> _Hook:
    match form:
        case RecordForm():
            return lambda tree, _: build(form, tree)
        case VerbsForm():
            return lambda tree, _: build(form.records[form.fitting(tree)[0]], tree)
        case ListForm():
            item = _hook(form.item)
            return lambda items, _: tuple([item(each, None) for each in items])
        case MapForm():
            value = _hook(form.value)
            return lambda tree, _: {key: value(each, None) for key, each in tree.items()}
    # Scalars already have their exact types. The hooks of cattrs would coerce them.
    return lambda scalar, _: scalar
