"""Warnings about merges that are allowed, but may not be what the modder meant."""

from contextlib import suppress

from aom.content.definition import KeyPath
from aom.content.diagnostics.limits import MAX_NUMBER
from aom.content.diagnostics.problems import ContentError, Place, Report
from aom.content.diagnostics.spelling import quoted, some_of
from aom.content.merging.merged_tree import BASE, Branch, Heir, Leaf, Merged
from aom.content.reading.nodes import Node
from aom.content.reading.values import as_number, sign_of
from aom.content.schema.forms import NAME, MapForm, NumberForm, RecordForm


def warn_of_clash(report: Report, old: Merged | Heir | None, at: Place, path: KeyPath) -> None:
    """The value at `at` is about to sweep away `old`."""
    if isinstance(old, Heir):
        old = old.made
    if old is not None and old.mod != BASE and old.at != at:
        report.warn(at, f"this is also set at {old.at}; the later one, here, wins", path)


def warn_of_kept_numbers(report: Report, merged: Branch, written: set[str], path: KeyPath) -> None:
    """`cost: {gold: 1}` looks like a whole price, but only changes the gold."""
    if not (isinstance(merged.form, MapForm) and isinstance(merged.form.value, NumberForm)):
        return
    numbers = {key: each.value for key, each in merged.entries.items() if isinstance(each, Leaf)}
    kept = [key for key, number in numbers.items() if number and key not in written]
    if kept and written.intersection(numbers) and not merged.excused:
        result = some_of((f"{key}: {number}" for key, number in numbers.items()), 30)
        report.warn(
            merged.at,
            f"this keeps the inherited {some_of(kept)}, so the result is {{{result}}}; "
            "to have only what you wrote, add `replace: true`, or else write every entry",
            path,
        )


def warn_of_empty(report: Report, merged: Branch, path: KeyPath) -> None:
    """`cost: {}` looks like no price, but changes none. An empty section is only a placeholder."""
    if isinstance(merged.form, MapForm) and merged.entries and len(path) > 1 and not merged.excused:
        message = f"{{}} changes nothing, so this keeps the inherited {some_of(merged.entries)}"
        report.warn(merged.at, f"{message}; to have none, write `{{replace: true}}`", path)


def warn_of_sign(report: Report, old: Branch, name: str, node: Node, path: KeyPath) -> None:
    """`dice: +1` looks like one more, but is just one. `old` is the mapping as it was."""
    form, before = old.form, old.entries.get(name)
    field = form.fields.get(name) if isinstance(form, RecordForm) else None
    number = before.value if isinstance(before, Leaf) else field and field.default
    if type(number) is not int or not number or not sign_of(node):
        return
    # What is no number at all has an error of its own.
    with suppress(ContentError):
        change = as_number(node, -MAX_NUMBER)
        if change and number + change >= 0:
            message = f"this replaces the {number} that was there, and does not add to it; "
            message += f"for {number} {sign_of(node)} {abs(change)}, write {number + change}"
            keep = f", and for just {change}, leave out the +" if change > 0 else ""
            report.warn(node.place, message + keep, (*path, name))


def warn_of_kept_name(report: Report, heir: Branch, parent: Branch, path: KeyPath) -> None:
    name = heir.entries.get(NAME)
    if isinstance(name, Leaf) and name is parent.entries.get(NAME):
        message = f"players will see this as {quoted(str(name.value))}, like the entry it extends"
        report.warn(heir.at, f"{message}; give it a `{NAME}`", path)
