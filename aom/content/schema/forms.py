"""A model's annotations, worked out once into the forms that reading, checks and schema follow."""

from collections import ChainMap
from collections.abc import Callable, Collection, Mapping
from functools import cache, cached_property
from inspect import cleandoc
from types import NoneType, UnionType
from typing import Annotated, Any, Literal, TypeVar, Union, get_args, get_origin

import attrs
from attrs import frozen

from aom.content.diagnostics.limits import MAX_ENTRIES, MAX_NAME, MAX_NUMBER, MAX_TEXT
from aom.content.schema.fields import Between, Names, Recursive, Size, Verb

T = TypeVar("T")
NAME = "name"
"""The key that holds a display name, in any model."""
_ANY_SIZE = Size(0, MAX_ENTRIES)


@frozen
class TextForm:
    most: int = MAX_TEXT


@frozen
class SwitchForm:
    pass


@frozen
class NumberForm:
    limits: Between
    words: tuple[str, ...] = ()
    """What may be written instead of a number."""


@frozen
class WordForm:
    words: tuple[str, ...]


@frozen
class IdForm:
    kinds: tuple[str, ...]
    """What it refers to. With no kinds it makes up a new id."""


@frozen
class ListForm:
    item: "Form"
    size: Size


@frozen
class MapForm:
    key: "IdForm | WordForm"
    value: "Form"
    size: Size


@frozen
class Field:
    attribute: str
    form: "Form"
    about: str
    default: Any
    guessed_as: tuple[str, ...]
    sparse: bool

    @property
    def required(self) -> bool:
        return self.default is attrs.NOTHING


@frozen(eq=False, slots=False)
class RecordForm:
    cls: type

    @property
    def about(self) -> str:
        return cleandoc(self.cls.__doc__ or "")

    @cached_property
    def fields(self) -> dict[str, Field]:
        """Worked out when first needed, since most rules use few of a model's classes."""
        return _fields_of(self.cls)

    @property
    def shorthand(self) -> tuple[str, ...]:
        """The keys that a scalar in its place stands for: a number the first, a word the last."""
        return getattr(self.cls, "shorthand", ())


@frozen(eq=False)
class VerbsForm:
    records: Mapping[str, RecordForm]

    def fitting(self, keys: Collection[str]) -> list[str]:
        """The verbs that a mapping with these keys could mean, in the order written.

        One verb may be an ordinary field of another's class, and then it gives way.
        """
        verbs = [key for key in keys if key in self.records]
        return [verb for verb in verbs if all(v in self.records[verb].fields for v in verbs)]


ScalarForm = TextForm | SwitchForm | NumberForm | WordForm | IdForm
Form = ScalarForm | ListForm | MapForm | RecordForm | VerbsForm

_records: dict[type, RecordForm] = {}


def record_form(cls: type) -> RecordForm:
    """Always the same object for a class, so that forms can be compared by identity."""
    return _records.get(cls) or _records.setdefault(cls, RecordForm(cls))


def _fields_of(cls: type) -> dict[str, Field]:
    keys = [each for each in attrs.fields(cls) if "about" in each.metadata]
    if any(_has_forward_reference(each.type) for each in keys if not each.inherited):
        attrs.resolve_types(cls)
    if issubclass(cls, Verb):
        keys.sort(key=lambda each: each.inherited)
    bases = [record_form(base).fields for base in cls.__bases__ if attrs.has(base)]
    inherited, fields = ChainMap(*bases), {}
    for each in keys:
        key = each.name.removesuffix("_")
        if each.inherited:
            fields[key] = inherited[key]
            continue
        form = TextForm(MAX_NAME) if key == NAME else _form(each.type)
        factory: Callable[[], object] | None = getattr(each.default, "factory", None)
        default = factory() if factory else each.default
        fields[key] = Field(each.name, form, default=default, **each.metadata)
    return fields


def _has_forward_reference(annotation: Any) -> bool:
    if get_origin(annotation) is Literal:
        return False
    if isinstance(annotation, str) or hasattr(annotation, "__forward_arg__"):
        return True
    return any(map(_has_forward_reference, get_args(annotation)))


def _form(annotation: Any, notes: tuple[object, ...] = ()) -> Form:
    origin, arguments = get_origin(annotation), get_args(annotation)
    if origin is Annotated:
        return _form(arguments[0], (*arguments[1:], *notes))
    if origin is Union or origin is UnionType:
        return _union([each for each in arguments if each is not NoneType], notes)
    if origin is Literal:
        return WordForm(arguments)
    if origin is tuple:
        return ListForm(_form(arguments[0]), _note(notes, Size) or _ANY_SIZE)
    if origin is Mapping and isinstance(key := _form(arguments[0]), IdForm | WordForm):
        return MapForm(key, _form(arguments[1]), _note(notes, Size) or _ANY_SIZE)
    if annotation is bool:
        return SwitchForm()
    if annotation is int:
        return NumberForm(_note(notes, Between) or Between(0, MAX_NUMBER))
    if annotation is str:
        names = _note(notes, Names)
        return IdForm(names.kinds) if names else TextForm()
    if isinstance(annotation, type) and issubclass(annotation, Recursive):
        return _form(annotation.union)
    if attrs.has(annotation):
        return record_form(annotation)
    raise TypeError(f"{annotation!r} is not allowed: see aom.content.schema.fields")


def _union(members: list[Any], notes: tuple[object, ...]) -> Form:
    if len(members) == 1:
        return _form(members[0], notes)
    if all(isinstance(each, type) and issubclass(each, Verb) for each in members):
        return _verbs(tuple(members))
    forms = [_form(each, notes) for each in members]
    words = tuple(word for form in forms if isinstance(form, WordForm) for word in form.words)
    match [form for form in forms if not isinstance(form, WordForm)]:
        case []:
            return WordForm(words)
        case [NumberForm(limits)]:
            return NumberForm(limits, words)
    raise TypeError(f"a union of {members!r} is not allowed: see aom.content.schema.fields")


@cache
def _verbs(members: tuple[type[Verb], ...]) -> VerbsForm:
    return VerbsForm({each.verb().removesuffix("_"): record_form(each) for each in members})


def _note(notes: tuple[object, ...], kind: type[T]) -> T | None:
    return next((each for each in reversed(notes) if isinstance(each, kind)), None)


@cache
def homes(form: Form, seen: tuple[Form, ...] = ()) -> list[tuple[tuple[str | None, ...], Form]]:
    """Every form within this one, with the keys that lead to it; None stands for any id."""
    if isinstance(form, MapForm):
        inner: dict[str | None, Form] = {None: form.value}
    elif isinstance(form, RecordForm) and form not in seen:
        inner = {key: field.form for key, field in form.fields.items()}
    else:
        inner = {}
    below = [
        ((key, *path), found)
        for key, each in inner.items()
        for path, found in homes(each, (*seen, form))
    ]
    return [((), form), *below]
