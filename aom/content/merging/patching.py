"""Lays one mod over the data so far.

All the files of a mod are merged together, so their order matters only where they disagree.
`extends` copies its parent as that stands at the end of the mod: later mods change only what they
name, and a mod loaded over merged data gives what it would over the mods that made the data.
"""

from collections.abc import Sequence
from typing import NamedTuple

from aom.content.definition import KeyPath
from aom.content.diagnostics.limits import MAX_ENTRIES, MAX_VALUES
from aom.content.diagnostics.problems import ContentError, Place, Report, dotted, past_limit
from aom.content.diagnostics.spelling import closest, did_you_mean, normalise_id, quoted
from aom.content.merging.extends import Ancestry
from aom.content.merging.merge_warnings import (
    warn_of_clash,
    warn_of_empty,
    warn_of_kept_name,
    warn_of_kept_numbers,
    warn_of_sign,
)
from aom.content.merging.merged_tree import (
    BASE,
    Amended,
    Branch,
    Faulty,
    Heir,
    Items,
    Leaf,
    Merged,
    Removals,
)
from aom.content.merging.unknown_keys import misplaced_extends, stray_key, verb_trouble
from aom.content.reading.nodes import TOO_MANY, Node, Scalar, Table
from aom.content.reading.scalars import EXTENDS, REPLACE, read_scalar, says_remove
from aom.content.reading.values import as_entries, as_id, as_list, as_switch
from aom.content.schema.forms import Form, IdForm, ListForm, MapForm, RecordForm, VerbsForm


class _Write(NamedTuple):
    """One mention of a key in a mod."""

    key: Node
    value: Node


_Writes = dict[str, list[_Write]]


class Merger:
    """Merges one mod. It adds the ids that the mod takes away to `removals`.

    A `sweeping` one is an edit of many pieces, which cannot know what each of them holds.
    """

    def __init__(
        self,
        model: RecordForm,
        mod: int,
        removals: Removals,
        report: Report,
        *,
        sweeping: bool = False,
    ) -> None:
        self._sweeping = sweeping
        self._model = model
        self._mod = mod
        self._removals = removals
        self._report = report
        self._heirs: list[Heir] = []
        self._ancestry: Ancestry
        self._inheriting = False
        self._copied = 0

    def merge(self, old: Branch, fragments: Sequence[Node]) -> Branch:
        if not fragments:
            return old
        merged = self._value(self._model, old, [_Write(each, each) for each in fragments], ())
        root = merged if isinstance(merged, Branch) else old
        self._ancestry = Ancestry(self._model, root, self._removals, self._report.unread)
        self._inheriting = True
        for heir in self._heirs:  # Making one can add more.
            heir.value()
        return root

    def _value(self, form: Form, old: Merged | None, writes: list[_Write], path: KeyPath) -> Merged:
        if isinstance(form, RecordForm) and form.shorthand:
            writes = [_spelt_out(form, each) for each in writes]
        if isinstance(form, RecordForm | MapForm | VerbsForm):
            return self._mapping(form, old, writes, path)
        for key, node in writes:
            try:
                new: Merged
                if isinstance(form, ListForm):
                    new = self._list(form, old, _Write(key, node), path)
                else:
                    new = Leaf(key.place, self._mod, read_scalar(form, node), node.place)
            except ContentError as error:
                self._report.absorb(error, path)
                old = old or Faulty(key.place, self._mod)
            else:
                self._sweep_away(old, key.place, path)
                old = new
        assert old is not None
        return old

    def _list(self, form: ListForm, old: Merged | None, write: _Write, path: KeyPath) -> Items:
        nodes = as_list(write.value)
        items = list(write.value.kept) if isinstance(write.value, Amended) else []
        _check_entries(len(items) + len(nodes), write.key.place, path)
        items += [
            self._value(form.item, None, [_Write(item, item)], (*path, index))
            for index, item in enumerate(nodes, len(items))
        ]
        if isinstance(old, Items) and form.item == IdForm(()):
            kept = {each.value for each in items if isinstance(each, Leaf)}
            for each in old.items:
                if isinstance(each, Leaf) and each.value not in kept:
                    self._removals.note(str(each.value), path, write.key.place)
        return Items(write.key.place, self._mod, items)

    def _mapping(
        self,
        form: RecordForm | MapForm | VerbsForm,
        old: Merged | None,
        writes: list[_Write],
        path: KeyPath,
        has_parent: bool = False,
    ) -> Merged:
        at = writes[-1].key.place
        keys = self._group(writes, path)
        if not any(isinstance(each.value, Table) for each in writes):
            return old or Faulty(at, self._mod)
        _check_entries(len(keys), at, path)
        if has_parent:
            del keys[EXTENDS]
        if self._replaces(keys, path) and not has_parent:
            self._sweep_away(old, at, path)
            self._note_dropped(old, keys, at, path)
            old = None
        if isinstance(form, VerbsForm):
            record = self._record_of(form, old, list(keys), at, path)
            if record is None:
                return Faulty(at, self._mod)
            form = record
        start = old if isinstance(old, Branch) and old.form is form else None
        merged = Branch(at, self._mod, form, dict(start.entries) if start else {})
        merged.born = start.born if start and not has_parent else self._mod
        self._copied += len(merged.entries)
        if self._copied > MAX_VALUES:
            raise past_limit(at, TOO_MANY)
        merged.excused = (
            not all(_legible(each.value) for each in writes)
            or isinstance(old, Faulty)
            or (start is not None and start.excused)
        )
        merged.orphan = self._inheriting and isinstance(old, Faulty)
        for name, group in keys.items():
            try:
                self._entry(merged, name, group, path)
            except ContentError as error:
                self._report.absorb(error, path)
                self._excuse(merged, name, keys, path)
        if start and self._mod != BASE and not self._sweeping:
            warn_of_kept_numbers(self._report, merged, set(keys), path)
            for name, group in keys.items():
                warn_of_sign(self._report, start, name, group[-1].value, path)
            if not any(isinstance(each.value, Table) and each.value.pairs for each in writes):
                warn_of_empty(self._report, merged, path)
        return merged

    def _excuse(self, branch: Branch, stray: str, keys: _Writes, path: KeyPath) -> None:
        """A misspelt key is one mistake: what it was meant to give is not also told as missing."""
        form = branch.form
        known = [*form.fields, EXTENDS] if isinstance(form, RecordForm) else []
        meant = closest(stray, [key for key in known if key not in keys])
        if meant is None or meant == EXTENDS:
            branch.excused = True
        else:
            branch.entries.setdefault(meant, Faulty(branch.at, self._mod))
        if meant == EXTENDS:
            self._report.unread.note(f"{dotted(path)} {EXTENDS}")
            branch.orphan = True
        for write in keys[stray]:
            for key, _ in write.value.pairs if isinstance(write.value, Table) else ():
                self._report.unread.ids.add(normalise_id(key.text))

    def _group(self, writes: list[_Write], path: KeyPath) -> _Writes:
        keys: _Writes = {}
        for write in writes:
            try:
                entries = as_entries(write.value, self._report, path, "{replace: true}")
                for name, pair in entries.items():
                    keys.setdefault(name, []).append(_Write(*pair))
            except ContentError as error:
                self._report.absorb(error, path)
        return keys

    def _replaces(self, keys: _Writes, path: KeyPath) -> bool:
        replaces = False
        for write in keys.pop(REPLACE, ()):
            with self._report.catching((*path, REPLACE)):
                replaces |= as_switch(write.value)
        return replaces

    def _record_of(
        self, form: VerbsForm, old: Merged | None, keys: list[str], at: Place, path: KeyPath
    ) -> RecordForm | None:
        if verbs := form.fitting(keys):
            return form.records[verbs[0]]
        no_verb = form.records.keys().isdisjoint(keys)
        if no_verb and isinstance(old, Branch) and isinstance(old.form, RecordForm):
            return old.form
        self._report.add(at, verb_trouble(form, keys), path)
        return None

    def _entry(self, branch: Branch, name: str, writes: list[_Write], parent: KeyPath) -> None:
        form, path = self._form_of(branch, name, writes[0]), (*parent, name)
        for index in reversed(range(len(writes))):
            if says_remove(form, writes[index].value):
                self._remove(branch, name, writes, index, parent)
                writes = writes[index + 1 :]
                break
        if not writes:
            return
        old = branch.entries.get(name)
        if old is None and branch.orphan:
            old = Faulty(branch.at, self._mod)
        if isinstance(old, Heir) and old.made is not None:
            old = old.made
        if isinstance(form, RecordForm | VerbsForm) and isinstance(branch.form, MapForm):
            parents = [node for write in writes for node in _values_of(write.value, EXTENDS)]
            if parents:
                self._sweep_away(old, writes[-1].key.place, path)
            if parents or isinstance(old, Heir):
                heir = Heir(lambda: self._inherit(form, old, parents, writes, path))
                branch.entries[name] = heir
                self._heirs.append(heir)
                return
        assert not isinstance(old, Heir)
        branch.entries[name] = self._value(form, old, writes, path)

    def _form_of(self, branch: Branch, name: str, write: _Write) -> Form:
        form = branch.form
        if isinstance(form, RecordForm) and name in form.fields:
            return form.fields[name].form
        assert isinstance(write.key, Scalar)
        if isinstance(form, RecordForm):
            raise stray_key(write.key, write.value, branch, self._model)
        if name == EXTENDS:
            raise misplaced_extends(write.key)
        read_scalar(form.key, write.key)
        return form.value

    def _inherit(
        self,
        form: RecordForm | VerbsForm,
        old: Merged | Heir | None,
        parents: list[Node],
        writes: list[_Write],
        path: KeyPath,
    ) -> Merged:
        at = writes[-1].key.place
        parent: Merged = Faulty(at, self._mod)
        with self._report.catching(path):
            if len({as_id(each, qualified=True) for each in parents}) > 1:
                message = f"this also extends another entry, at {parents[0].place}; keep one"
                self._report.add(parents[-1].place, message, path)
            if parents:
                parent = self._ancestry.parent(form, path, parents[-1])
            elif old is not None:
                parent = self._ancestry.made(old, path, path, at)
        if not parents:
            return self._mapping(form, parent, writes, path)
        heir = self._mapping(form, parent, writes, path, has_parent=True)
        if isinstance(heir, Branch) and isinstance(parent, Branch) and self._mod != BASE:
            same_id = as_id(parents[-1], qualified=True).rpartition(".")[2] == path[-1]
            if not same_id:
                warn_of_kept_name(self._report, heir, parent, path)
        return heir

    def _remove(
        self, branch: Branch, name: str, writes: list[_Write], index: int, parent: KeyPath
    ) -> None:
        at, path, form = writes[index].key.place, (*parent, name), branch.form
        if len(writes) > 1:
            other = writes[index - 1].key.place
            self._report.warn(at, f"this is removed here but also written at {other}", path)
        if isinstance(form, RecordForm) and form.fields[name].required:
            message = "this cannot be removed, because it is needed; give it a value instead"
            self._report.add(at, f"{message} (as text, the word must be in quotes)", path)
        elif name in branch.entries:
            self._sweep_away(branch.entries.pop(name), at, path)
            if isinstance(form, MapForm) and form.key == IdForm(()):
                self._removals.note(name, path, at)
        elif self._sweeping:
            return
        elif (earlier := self._removals.find(name, path)) and earlier.path == path:
            self._report.warn(at, f"this is already removed at {earlier.at}", path)
        elif isinstance(form, RecordForm):
            self._report.warn(at, "this is not set, so removing it changes nothing", path)
        elif len(writes) == 1 and not (branch.excused or self._report.unread.may_give(name, path)):
            advice = did_you_mean(name, branch.entries)
            self._report.add(at, f"there is no {quoted(name)} to remove{advice}", parent)

    def _note_dropped(self, old: Merged | None, keys: _Writes, at: Place, path: KeyPath) -> None:
        if isinstance(old, Branch) and isinstance(old.form, MapForm) and old.form.key == IdForm(()):
            for name in old.entries:
                if name not in keys:
                    self._removals.note(name, (*path, name), at)

    def _sweep_away(self, old: Merged | Heir | None, at: Place, path: KeyPath) -> None:
        # Overriding what a parent says is the whole point of `extends`.
        if old is not None and not (self._inheriting or self._sweeping):
            warn_of_clash(self._report, old, at, path)


def _check_entries(count: int, at: Place, path: KeyPath) -> None:
    if count > MAX_ENTRIES:
        what = dotted(path) or "this mod"
        raise past_limit(at, f"{what} has {count:,} entries, but the limit is {MAX_ENTRIES:,}")


def _spelt_out(form: RecordForm, write: _Write) -> _Write:
    node = write.value
    if not isinstance(node, Scalar) or node.blank:
        return write
    name = form.shorthand[-1 if node.text[:1].isalpha() else 0]
    return _Write(write.key, Table(node.place, [(Scalar(node.place, name), node)]))


def _legible(node: Node) -> bool:
    return isinstance(node, Table) and not any(":" in key.text for key, _ in node.pairs)


def _values_of(node: Node, name: str) -> list[Node]:
    pairs = node.pairs if isinstance(node, Table) else ()
    return [value for key, value in pairs if normalise_id(key.text) == name][:1]
