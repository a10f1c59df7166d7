"""A JSON Schema for mod files, so that editors can complete and check them as one types.

A file is only a fragment of the data, so the schema cannot know which keys are missing or which
ids exist. It describes the standard spelling; the reader forgives more.
"""

from typing import Any, Literal

from aom.content.definition import GameDefinition
from aom.content.reading.about import ABOUT, RECOMMENDED_FOR, REQUIRES
from aom.content.reading.edits import CHANGES, EVERY, ROUNDINGS, Change, kinds_of
from aom.content.reading.nodes import REMOVE
from aom.content.reading.scalars import EXTENDS, REPLACE
from aom.content.schema.forms import (
    Field,
    Form,
    IdForm,
    ListForm,
    MapForm,
    NumberForm,
    RecordForm,
    SwitchForm,
    TextForm,
    VerbsForm,
    WordForm,
    record_form,
)

Schema = dict[str, Any]
# An entry has an id and so can extend another. An item of a list merges with nothing.
_Role = Literal["part", "entry", "item"]

# Editors follow YAML 1.2, in which these words are strings.
_SWITCH: Schema = {"enum": [True, False, "yes", "no", "on", "off"]}
_REMOVE: Schema = {"const": REMOVE, "description": "Take this away."}
_REPLACE: Schema = {**_SWITCH, "description": "If true, keep nothing that was here before."}
_EXTENDS: Schema = {
    "type": "string",
    "description": "Start from another entry of this kind: its id, or OWNER.ID if that is unclear.",
}
_WORDS: Schema = {"type": ["string", "number", "boolean", "array"]}


def mod_schema(definition: GameDefinition) -> Schema:
    writer, model = _Writer(), record_form(definition.model)
    root = writer.record(model, "part")
    for key, about in ABOUT.items():
        types = [
            "string",
            "number",
            *(["array"] if key in ("author", REQUIRES, RECOMMENDED_FOR) else []),
        ]
        root["properties"][key] = {"description": about, "type": types}
    root["properties"][EVERY] = writer.edits(model)
    return {
        "$schema": "http://json-schema.org/draft-07/schema#",
        "title": f"A mod for {definition.title}",
        **root,
        "type": ["object", "null"],  # A file may hold only comments.
        "definitions": writer.definitions,
    }


class _Writer:
    def __init__(self) -> None:
        self.definitions: dict[str, Schema] = {}
        self._names: dict[tuple[Form, _Role], str] = {}

    def record(self, form: RecordForm, role: _Role) -> Schema:
        keys = {key: self._field(field, role) for key, field in form.fields.items()}
        schema: Schema = {"type": "object", "properties": keys, "additionalProperties": False}
        if form.about:
            schema["description"] = form.about
        if role == "item":
            schema["required"] = [key for key, field in form.fields.items() if field.required]
        else:
            keys[REPLACE] = _REPLACE
        if role == "entry":
            keys[EXTENDS] = _EXTENDS
        return schema

    def edits(self, model: RecordForm) -> Schema:
        choices = []
        for name, kind in kinds_of(model).items():
            own = {"type": "object", "propertyNames": {"enum": list(kind.form.fields)}}
            keys: Schema = {
                name: {**_WORDS, "description": "`any`, or the ids and words that select them."},
                **{each: {**_WORDS, "description": "Only those of these."} for each in kind.owners},
                "where": {**own, "description": "Only those with one of these values in each key."},
                "except": {**_WORDS, "description": "Not those that fit one of these words."},
                **{how: {**own, "description": about} for how, about in CHANGES.items()},
                "round": {"enum": list(ROUNDINGS), "default": ROUNDINGS[0]},
                REMOVE: {**_SWITCH, "description": "If true, take these pieces away."},
            }
            keys[Change.SET] = {
                "description": CHANGES[Change.SET],
                "allOf": [self._reference(kind.form, "entry")],
            }
            choices.append({"properties": keys, "required": [name], "additionalProperties": False})
        self.definitions["Edit"] = {"type": "object", "anyOf": choices}
        edit = {"$ref": "#/definitions/Edit"}
        return {
            "description": "Edits that each change every piece which fits a selector.",
            "anyOf": [{"type": "array", "items": edit}, edit],
        }

    def _field(self, field: Field, role: _Role) -> Schema:
        choices = [self._value(field.form, "part")]
        if not field.required and role != "item":
            choices.append(_REMOVE)
        schema: Schema = {"description": field.about, "anyOf": choices}
        if type(field.default) in (str, int, bool):
            schema["default"] = field.default
        return schema

    def _value(self, form: Form, role: _Role) -> Schema:
        match form:
            case TextForm():
                # YAML takes some names, such as 300, for numbers.
                return {"type": ["string", "number"], "minLength": 1, "maxLength": form.most}
            case SwitchForm():
                return _SWITCH
            case NumberForm(limits):
                number = {"type": "integer", "minimum": limits.low, "maximum": limits.high}
                return {"anyOf": [number, {"enum": list(form.words)}]} if form.words else number
            case WordForm():
                return {"enum": list(form.words)}
            case IdForm():
                return {"type": "string", "minLength": 1}
            case ListForm(size=size):
                item = self._value(form.item, "item")
                whole = {
                    "type": "array",
                    "items": item,
                    "minItems": size.low,
                    "maxItems": size.high,
                }
                return {"anyOf": [whole, item]}
            case MapForm():
                return self._mapping(form)
            case RecordForm() if form.shorthand:
                short = [self._value(form.fields[key].form, role) for key in form.shorthand]
                return {"anyOf": [self._reference(form, role), *short]}
            case RecordForm() | VerbsForm():
                return self._reference(form, role)

    def _mapping(self, form: MapForm) -> Schema:
        schema: Schema = {
            "type": "object",
            "properties": {REPLACE: _REPLACE},
            "additionalProperties": {"anyOf": [self._value(form.value, "entry"), _REMOVE]},
        }
        if isinstance(form.key, WordForm):
            schema["propertyNames"] = {"enum": [*form.key.words, REPLACE]}
        return schema

    def _reference(self, form: RecordForm | VerbsForm, role: _Role) -> Schema:
        if (form, role) not in self._names:
            name = form.cls.__name__ if isinstance(form, RecordForm) else "Verb"
            while name in self._names.values():
                name += "_"
            self._names[form, role] = name
            if isinstance(form, RecordForm):
                self.definitions[name] = self.record(form, role)
            else:
                verbs = [self._reference(each, role) for each in form.records.values()]
                self.definitions[name] = {"anyOf": verbs}
        return {"$ref": f"#/definitions/{self._names[form, role]}"}
