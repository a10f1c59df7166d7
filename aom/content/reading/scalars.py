"""Reads scalars by their form in the model."""

from aom.content.diagnostics.problems import fault
from aom.content.diagnostics.spelling import normalise_id, quoted
from aom.content.reading.nodes import REMOVE, Node, Scalar
from aom.content.reading.values import as_id, as_number, as_one_of, as_switch, as_text, sign_of
from aom.content.schema.forms import IdForm, NumberForm, ScalarForm, SwitchForm, TextForm, WordForm

EXTENDS, REPLACE = "extends", "replace"
RESERVED = (EXTENDS, REMOVE, REPLACE)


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
            why = limits.if_negative if sign_of(node) == "-" else ""
            return as_number(node, limits.low, limits.high, why or limits.why)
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
