"""Turns merged data into a plain tree, finding what is missing and noting what it refers to.

Whatever is faulty gets a stand-in or is left out, so that the rest can still be checked.
"""

from typing import Any, NamedTuple

from attrs import define

from aom.content.definition import KeyPath
from aom.content.diagnostics.limits import MAX_VALUES
from aom.content.diagnostics.problems import Place, Report, past_limit
from aom.content.diagnostics.spelling import closest, quoted
from aom.content.merging.merged_tree import Branch, Faulty, Items, Leaf, Merged, locate
from aom.content.reading.nodes import TOO_MANY
from aom.content.schema.fields import Size
from aom.content.schema.forms import (
    Field,
    Form,
    IdForm,
    ListForm,
    MapForm,
    NumberForm,
    RecordForm,
    SwitchForm,
    VerbsForm,
    WordForm,
)

SCOPE = 2
"""Keys that lead to one part of the data, such as a culture. A part is settled only once."""


class Reference(NamedTuple):
    name: str
    kinds: tuple[str, ...]
    path: KeyPath
    place: Place | None
    """None for a stand-in."""
    is_key: bool = False


@define
class _Part:
    path: KeyPath
    plain: Any
    references: list[Reference]
    values: int


def settle(root: Branch, report: Report) -> tuple[dict[str, Any], list[Reference]]:
    """The tree shares its parts with those of other loads: do not change it."""
    settler = _Settler(root, report)
    tree = settler.plain(root.form, root, ())
    settler.check_total(())
    return tree, settler.references


class _Settler:
    def __init__(self, root: Branch, report: Report) -> None:
        self._root = root
        self._report = report
        self._values = 0
        self.references: list[Reference] = []

    def plain(self, form: Form, value: Merged, path: KeyPath) -> Any:
        self._values += 1
        if isinstance(value, Leaf):
            if isinstance(form, IdForm) and form.kinds:
                self.references.append(Reference(str(value.value), form.kinds, path, value.place))
            return value.value
        self.check_total(path)
        if isinstance(value, Branch):
            return self._part(value, path) if len(path) == SCOPE else self._branch(value, path)
        if isinstance(value, Items) and isinstance(form, ListForm):
            self._check_size(form.size, len(value.items), path)
            sound = [pair for pair in enumerate(value.items) if not isinstance(pair[1], Faulty)]
            if len(sound) < len(value.items):
                self._report.faulty_paths.append(path)
            return [self.plain(form.item, item, (*path, index)) for index, item in sound]
        return self._stand_in(form, path)

    def check_total(self, path: KeyPath) -> None:
        if self._values > MAX_VALUES:
            raise past_limit(locate(self._root, path)[0], f"{TOO_MANY}, with `extends` expanded")

    def _part(self, branch: Branch, path: KeyPath) -> Any:
        part: _Part | None = branch.settled
        if part is not None and part.path == path:
            self.references += part.references
            self._values += part.values
            return part.plain
        first, values = len(self.references), self._values
        faults = len(self._report.faulty_paths)
        plain = self._branch(branch, path)
        if len(self._report.faulty_paths) == faults:
            branch.settled = _Part(path, plain, self.references[first:], self._values - values)
        return plain

    def _branch(self, branch: Branch, path: KeyPath) -> dict[str, Any]:
        self._values += len(branch.entries)
        if isinstance(branch.form, MapForm):
            return self._mapping(branch, branch.form, path)
        return self._record(branch, branch.form, path)

    def _mapping(self, branch: Branch, form: MapForm, path: KeyPath) -> dict[str, Any]:
        self._check_size(form.size, len(branch.entries), path, branch.excused)
        plain = {}
        for key, each in branch.children():
            if isinstance(form.key, IdForm) and form.key.kinds:
                self.references.append(Reference(key, form.key.kinds, (*path, key), each.at, True))
            if not (isinstance(each, Faulty) and isinstance(form.value, VerbsForm)):
                plain[key] = self.plain(form.value, each, (*path, key))
        return plain

    def _record(self, branch: Branch, form: RecordForm, path: KeyPath) -> dict[str, Any]:
        plain = {}
        for key, each in branch.children():
            if form.fields[key].required or not isinstance(each, Faulty):
                plain[key] = self.plain(form.fields[key].form, each, (*path, key))
            else:
                self._report.faulty_paths.append((*path, key))
        # Defaults count too, since a save spells them out and must load within the same limit.
        unwritten = (
            each.default
            for key, each in form.fields.items()
            if key not in plain and not each.sparse
        )
        self._values += sum(map(_values_in, unwritten))
        missing = [key for key, field in form.fields.items() if field.required and key not in plain]
        plain.update({key: self._stand_in(form.fields[key].form, (*path, key)) for key in missing})
        if branch.excused:
            self._report.faulty_paths += [(*path, key) for key in form.fields if key not in plain]
        if any(_unsure_kind(branch, key, field) for key, field in form.fields.items()):
            self._report.doubted.add(path)
        if missing:
            self._tell_missing(branch, form, missing, path)
        return plain

    def _tell_missing(
        self, branch: Branch, form: RecordForm, missing: list[str], path: KeyPath
    ) -> None:
        # An item of a list is always written whole, in one file.
        is_item = any(isinstance(part, int) for part in path)
        if branch.excused or (self._report.unread.may_change(path) and not is_item):
            return
        keys = ", ".join(map(quoted, missing))
        if len(missing) == 1:
            message = f"the key {keys} is missing ({form.fields[missing[0]].about.rstrip('.')})"
        else:
            message = f"the keys {keys} are missing"
        if twin := closest(str(path[-1]), self._elders(branch, path)) if path else None:
            message += f"; this is a new entry: did you mean {quoted(twin)}?"
        self._report.add(branch.at, message, path)

    def _elders(self, branch: Branch, path: KeyPath) -> list[str]:
        """The entries beside this one that are from earlier mods."""
        owner: Merged | None = self._root
        for key in path[:-1]:
            owner = owner.get(str(key)) if isinstance(owner, Branch) else None
        if not (isinstance(owner, Branch) and isinstance(owner.form, MapForm)):
            return []
        return [key for key, each in owner.children() if each.mod < branch.mod]

    def _check_size(self, size: Size, count: int, path: KeyPath, excused: bool = False) -> None:
        if count > size.high:
            message = f"this has {count:,} entries, but the limit is {size.high:,}"
            self._report.add(locate(self._root, path)[0], message, path)
        elif count < size.low and not excused:
            message = f"this needs at least {size.low}, but has {count or 'none'}"
            self._report.add(locate(self._root, path)[0], message, path)

    def _stand_in(self, form: Form, path: KeyPath) -> Any:
        self._report.faulty_paths.append(path)
        match form:
            case NumberForm():
                return form.limits.low
            case WordForm():
                return form.words[0]
            case SwitchForm():
                return False
            case ListForm():
                return []
            case MapForm():
                return {}
            case VerbsForm():
                return self._stand_in(next(iter(form.records.values())), path)
            case RecordForm():
                needed = [(key, field) for key, field in form.fields.items() if field.required]
                return {key: self._stand_in(field.form, (*path, key)) for key, field in needed}
            case IdForm() if form.kinds:
                self.references.append(Reference("unknown", form.kinds, path, None))
        return "unknown"


def _unsure_kind(branch: Branch, key: str, field: Field) -> bool:
    """A word or a switch says what kind of thing this is, and so which other keys make sense."""
    if not isinstance(field.form, WordForm | SwitchForm):
        return False
    value = branch.get(key)
    return isinstance(value, Faulty) or (value is None and (field.required or branch.excused))


def _values_in(default: object) -> int:
    return 0 if default is None else 2 + (len(default) if isinstance(default, tuple) else 0)
