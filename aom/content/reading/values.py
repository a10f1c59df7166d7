"""Reads a node as the type that is expected of it. Each reader raises a located ContentError."""

import re
import unicodedata
from collections.abc import Collection, Sequence
from typing import TypeGuard

from aom.content.characters import UNSAFE
from aom.content.diagnostics.limits import MAX_ID, MAX_NUMBER, MAX_TEXT
from aom.content.diagnostics.problems import ContentError, Report, fault
from aom.content.diagnostics.spelling import (
    WHOLE_LIST,
    closest,
    did_you_mean,
    known_as,
    normalise_id,
    quoted,
)
from aom.content.reading.nodes import Listing, Node, Scalar, Table

_WHOLE = re.compile(r"([+-]?)([0-9]+)(?:\.0{0,2})?")
_GROUPED = re.compile(r"[+-]?[0-9]{1,3}(?:[,._ '][0-9]{3})+")
_FRACTION = re.compile(r"[+-]?([0-9]*)[.,][0-9]+")
_RATIO = re.compile(r"[0-9]+(?: ?[:/] ?[0-9]+)+")
_SWITCHES = {"yes": True, "true": True, "on": True, "no": False, "false": False, "off": False}
_MISSING_SPACE = re.compile(r"(\w[\w ]*):(\S.*)")
_AND = re.compile(r" *(?:,|\band\b) *")
_NUMBER_FIRST = re.compile(r"\+?(?P<number>[0-9]+) +(?:x |vs\.? )?(?P<id>[^\W\d][\w ]*)")
_NUMBER_LAST = re.compile(r"(?P<id>[^\W\d]\w*) +[x+]?(?P<number>[0-9]+)")
_NOTHING = ("0", "free", "none", "nothing")
_MOST_DIGITS = 40
_TYPOGRAPHY = str.maketrans(
    "\u2010\u2011\u2013\u2014\u2212－＋０１２３４５６７８９", "------+0123456789"
)

Entries = dict[str, tuple[Scalar, Node]]


def as_text(node: Node, most: int = MAX_TEXT) -> str:
    """One line of text, as typed: `No` and `300` are text here."""
    if not isinstance(node, Scalar):
        raise fault(node.place, f"expected text, found {_found(node)}; put the text in quotes")
    text = unicodedata.normalize("NFC", _scalar(node, "text")).replace("\xa0", " ").strip()
    if not text:
        raise fault(node.place, "this text is empty")
    if node.bare and not node.place.line and text in _SWITCHES:
        raise fault(node.place, f"expected text, found the Python or JSON value {text}")
    if unsafe := UNSAFE.search(text):
        raise fault(
            node.place,
            f"text must be one line with no control character, but this has {quoted(unsafe[0])}",
        )
    if len(text) > most:
        raise fault(node.place, f"this text is too long: the limit is {most:,} characters")
    return text


def as_number(node: Node, low: int = 0, high: int = MAX_NUMBER, why: str = "") -> int:
    """A whole number in decimal, however it is dressed: `3`, `"3"`, `03`, `+3` or `3.0`."""
    text = _scalar(node, "a whole number").strip().translate(_TYPOGRAPHY)
    whole = _WHOLE.fullmatch(text)
    if whole is None:
        raise fault(node.place, f"expected a whole number, found {quoted(text)}{_number_fix(text)}")
    digits = whole[2].lstrip("0") or "0"
    if len(digits) > _MOST_DIGITS or not low <= int(whole[1] + digits) <= high:
        shown = text if len(text) <= _MOST_DIGITS else quoted(text)
        sign = "cannot be negative: it " if whole[1] == "-" and low >= 0 else ""
        reason = f" ({why})" if why else ""
        raise fault(node.place, f"this {sign}must be from {low} to {high}, not {shown}{reason}")
    return int(whole[1] + digits)


def sign_of(node: Node) -> str:
    """`+` or `-` before what may be a number, or else nothing."""
    first = node.text.lstrip()[:1] if isinstance(node, Scalar) else ""
    return sign if (sign := first.translate(_TYPOGRAPHY)) in ("+", "-") else ""


def _number_fix(text: str) -> str:
    if _GROUPED.fullmatch(text):
        return "; write digits only, with no separator or fraction"
    if fraction := _FRACTION.fullmatch(text):
        below = int(fraction[1][:_MOST_DIGITS] or 0)
        return f"; fractions are not allowed, so write {below} or {below + 1}"
    if _RATIO.fullmatch(text):
        first = re.split("[ :/]", text)[0]
        return f"; a ratio has no meaning here, so write one number, such as {first:.9}"
    if text.lower() in _SWITCHES:
        return "; this is not a yes-or-no switch, so write how many, such as 2"
    return "; write it in digits, such as 2"


def as_switch(node: Node) -> bool:
    text = _scalar(node, "yes or no")
    switch = _SWITCHES.get(text.strip().lower())
    if switch is None:
        raise fault(node.place, f"expected yes or no (or true or false), found {quoted(text)}")
    return switch


def as_id(node: Node, *, qualified: bool = False) -> str:
    """An id in its standard form. One that is `qualified` may have dots, as in `owner.thing`."""
    if isinstance(node, Table):
        fix = "write only the id here, and any number under a key of its own, such as `amount`"
        raise fault(node.place, f"expected an id, found a mapping; {fix}")
    text = _scalar(node, "an id")
    name = normalise_id(text)
    for part in name.split(".") if qualified else (name,):
        if len(part) > MAX_ID:
            raise fault(node.place, f"this id is too long: the limit is {MAX_ID} characters")
        # Some scripts cannot be written without combining marks, which `isalnum` refuses.
        letters = part.replace("_", "")
        if not letters.isalnum() and not (
            letters and all(unicodedata.category(c)[0] in "LMN" for c in letters)
        ):
            raise fault(node.place, f"{quoted(text)} is not an id{_id_fix(text)}")
    return name


def _id_fix(text: str) -> str:
    if "," in text or ";" in text:
        return "; where a list is meant, write it in brackets, as [a, b]"
    return _colon_fix(text) or "; use only letters, digits and underscores"


def as_one_of(node: Node, what: str, ids: Collection[str]) -> str:
    """One of these ids. `what` is the word for such a thing in a message."""
    text = _scalar(node, f"one {what}")
    if (name := known_as(text, ids)) is None:
        several = "," in text or ":" in text
        advice = _id_fix(text) if several else did_you_mean(normalise_id(text), ids, WHOLE_LIST)
        raise fault(node.place, f"unknown {what} {quoted(text)}{advice}")
    return name


def as_list(node: Node) -> Sequence[Node]:
    """A list's items. Anything else with a value is a list of one."""
    if isinstance(node, Listing):
        return node.items
    if _is_blank(node):
        raise _no_value(node, "a list, or [] for none")
    return [node]


def as_entries(
    node: Node, report: Report | None = None, path: Sequence[str | int] = (), empty: str = ""
) -> Entries:
    """A mapping's key nodes and values, by each key's standard form.

    A faulty key is told to `report` and left out; with no report, all of them are raised.
    `empty` is what to write in place of a word for nothing, such as `free`.
    """
    if not isinstance(node, Table):
        if _is_blank(node):
            raise _no_value(node, "its keys, indented below it, or {} for none")
        fix = _colon_fix(node.text) if isinstance(node, Scalar) else "; leave out the - or [ ]"
        fix = _pairs_fix(node.items if isinstance(node, Listing) else [node]) or fix
        if empty and isinstance(node, Scalar) and node.text.lower() in _NOTHING:
            fix = f"; for none, write `{empty}`"
        raise fault(node.place, f"expected `key: value` pairs, found {_found(node)}{fix}")
    found = report or Report()
    entries: Entries = {}
    for key, value in node.pairs:
        name = normalise_id(key.text)
        if name in entries:
            first = entries[name][0].place
            lines = f", on line {first.line} and on line {key.place.line}" if first.line else ""
            found.add(key.place, f"{quoted(key.text)} is given twice{lines}; keep one", path)
        elif ":" in name and (fix := _colon_fix(key.text)):
            found.add(key.place, f"{quoted(key.text)} is read as one word{fix}", path)
        elif name[:1].isdigit() and _is_blank(value) and (fix := _pairs_fix([key])):
            found.add(key.place, f"{quoted(key.text)} is not a `key: value` pair{fix}", path)
        else:
            entries[name] = (key, value)
    if report is None:
        found.raise_errors()
    return entries


def unknown_key(key: Scalar, known: Collection[str]) -> ContentError:
    name = normalise_id(key.text)
    advice = did_you_mean(name, known, WHOLE_LIST)
    if "." in name and closest(name.partition(".")[0], known):
        advice = "; instead of dots, put each key on its own line, indented below the one before"
    return fault(key.place, f"unknown key {quoted(key.text)}{advice}")


def _scalar(node: Node, expected: str) -> str:
    if not isinstance(node, Scalar):
        raise fault(node.place, f"expected {expected}, found {_found(node)}")
    if node.blank:
        raise _no_value(node, expected)
    return node.text


def _no_value(node: Scalar, expected: str) -> ContentError:
    word = f" ({node.text} means nothing unless it is in quotes)" if node.text else ""
    return fault(node.place, f"this has no value{word}; write {expected}")


def _colon_fix(text: str) -> str:
    glued = _MISSING_SPACE.fullmatch(text[:80])
    if glued is None or not text.isprintable():
        return ""
    return f"; a colon needs a space after it: write `{glued[1]}: {glued[2]}`"


def _pairs_fix(nodes: Sequence[Node]) -> str:
    """For amounts as they are spoken, such as `2 wood and 1 gold`."""
    text = ",".join(each.text if isinstance(each, Scalar) else "?" for each in nodes[:12])
    pairs = [
        _NUMBER_FIRST.fullmatch(part) or _NUMBER_LAST.fullmatch(part)
        for part in _AND.split(text[:200])
    ]
    written = [f"{normalise_id(each['id'])}: {each['number']}" for each in pairs if each]
    return f"; write `{{{', '.join(written)}}}`" if len(written) == len(pairs) else ""


def _is_blank(node: Node) -> TypeGuard[Scalar]:
    return isinstance(node, Scalar) and node.blank


def _found(node: Node) -> str:
    if isinstance(node, Scalar):
        return quoted(node.text)
    return "a list" if isinstance(node, Listing) else "a mapping"
