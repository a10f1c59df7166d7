"""Warnings about merges that are allowed, but may not be what the modder meant."""

from aom.content.definition import KeyPath
from aom.content.forms import NAME, MapForm, NumberForm
from aom.content.merged import BASE, Branch, Heir, Leaf, Merged
from aom.content.problems import Place, Report
from aom.content.spelling import quoted, some_of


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


def warn_of_kept_name(report: Report, heir: Branch, parent: Branch, path: KeyPath) -> None:
    name = heir.entries.get(NAME)
    if isinstance(name, Leaf) and name is parent.entries.get(NAME):
        message = f"players will see this as {quoted(str(name.value))}, like the entry it extends"
        report.warn(heir.at, f"{message}; give it a `{NAME}`", path)
