"""What one data tree changes in another."""

from collections.abc import Iterator
from typing import Any, Literal

from attrs import frozen

from aom.content.definition import KeyPath
from aom.content.diagnostics.problems import dotted
from aom.text.catalogue import Catalogue, Entry


@frozen
class Change:
    path: KeyPath
    old: Any
    """None if it is added."""
    new: Any
    """None if it is removed."""

    @property
    def kind(self) -> Literal["added", "removed", "changed"]:
        return "added" if self.old is None else "removed" if self.new is None else "changed"


def changes_between(old: Any, new: Any, path: KeyPath = ()) -> Iterator[Change]:
    if isinstance(old, dict) and isinstance(new, dict):
        for key in {**old, **new}:
            yield from changes_between(old.get(key), new.get(key), (*path, key))
        # The order of ages, tiles and workers is part of the rules.
        before, after = [key for key in old if key in new], [key for key in new if key in old]
        if before != after and len(path) == 1:
            yield Change(path, before, after)
    elif old != new:
        yield Change(path, old, new)


def change_lines(changes: list[Change], before: Catalogue, after: Catalogue) -> Iterator[str]:
    """Figures are given as they are written, and whole pieces and effects in words."""
    was = {each.path: each for each in before.entries}
    now = {each.path: each for each in after.entries}
    sections = {path[:-1] for path in now if path}
    for change in _by_piece(changes, sections):
        path, piece = dotted(change.path), change.path[:-1]
        if change.kind == "removed":
            yield f"- {path}" + ("" if _has_records(change.old) else f": {_flow(change.old)}")
        elif change.kind == "added" and change.path in now:
            yield f"+ {path}: {now[change.path].title}"
            yield from (f"    {line}".rstrip() for line in now[change.path].lines)
        elif piece in was and piece in now and _is_for_words(change):
            yield f"~ {path}"
            yield f"    was: {_what_differs(was[piece], now[piece])}"
            yield f"    now: {_what_differs(now[piece], was[piece])}"
        elif change.kind == "added":
            yield f"+ {path}: {_flow(change.new)}"
        else:
            yield f"~ {path}: {_flow(change.old)} -> {_flow(change.new)}"


def _by_piece(changes: list[Change], sections: set[KeyPath]) -> Iterator[Change]:
    """A section that was empty, such as the house rules, comes as a single change."""
    for change in changes:
        if change.kind == "added" and change.path in sections:
            yield from changes_between({}, change.new, change.path)
        else:
            yield change


def _what_differs(entry: Entry, other: Entry) -> str:
    """A culture's summary, for one, leaves out its effects."""
    if entry.summary != other.summary or entry.lines == other.lines:
        return entry.summary
    return " ".join(line.strip() for line in entry.lines if line not in other.lines) or "nothing"


def _is_for_words(change: Change) -> bool:
    if change.kind == "added":
        return isinstance(change.new, list) and _has_records(change.new)
    return _has_records(change.old) or _has_records(change.new)


def _has_records(value: Any) -> bool:
    return isinstance(value, dict) or (isinstance(value, list) and any(map(_has_records, value)))


def _flow(value: Any) -> str:
    if isinstance(value, dict):
        return "{" + ", ".join(f"{key}: {_flow(each)}" for key, each in value.items()) + "}"
    if isinstance(value, list):
        return f"[{', '.join(map(_flow, value))}]"
    if isinstance(value, bool):
        return "yes" if value else "no"
    return str(value)
