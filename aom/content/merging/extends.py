"""Finds the entry that an `extends` names."""

from collections.abc import Iterator

from aom.content.definition import KeyPath
from aom.content.diagnostics.limits import MAX_EXTENDS, MAX_VALUES
from aom.content.diagnostics.problems import ContentError, Place, dotted, fault, past_limit
from aom.content.diagnostics.spelling import did_you_mean, quoted, some_of
from aom.content.diagnostics.unread_files import Unread
from aom.content.merging.merged_tree import Branch, Heir, Merged, Removals
from aom.content.reading.nodes import TOO_MANY, Node
from aom.content.reading.values import as_id
from aom.content.schema.forms import Form, MapForm, RecordForm, homes

# An entry's full name is its owners' ids and its own, such as `owner.thing`.
_Entry = tuple[str, KeyPath, Merged | Heir]
_TOO_LONG = f"this chain of `extends` is too long: the limit is {MAX_EXTENDS}"


class Ancestry:
    """The possible parents once all of one mod is read, wherever in the mod they were written."""

    def __init__(self, model: RecordForm, root: Branch, removals: Removals, unread: Unread) -> None:
        self._unread = unread
        self._model = model
        self._root = root
        self._removals = removals
        self._indexes: dict[Form, dict[str, list[_Entry]]] = {}
        self._waiting: list[KeyPath] = []
        self._generations: dict[KeyPath, int] = {}
        self._indexed = 0

    def parent(self, form: Form, path: KeyPath, reference: Node) -> Merged:
        """The parent of the entry at `path`: a sibling, or else the only other with that name."""
        name, place = as_id(reference, qualified=True), reference.place
        _, found, entry = self._choose(form, path, name, place)
        parent = self.made(entry, found, path, place)
        self._generations[path] = self._generations.get(found, 0) + 1
        if self._generations[path] > MAX_EXTENDS:
            raise past_limit(place, _TOO_LONG)
        return parent

    def made(self, entry: Merged | Heir, found: KeyPath, path: KeyPath, place: Place) -> Merged:
        """The entry at `found`, which the one at `path` is waiting for."""
        if not isinstance(entry, Heir):
            return entry
        chain = [*self._waiting, path]
        if entry.begun:
            start = chain.index(found) if found in chain else 0
            circle = " extends ".join(str(each[-1]) for each in [*chain[start:], found])
            raise fault(place, f"`extends` goes round in a circle: {circle}")
        if len(chain) > MAX_EXTENDS:
            raise past_limit(place, _TOO_LONG)
        self._waiting.append(path)
        try:
            return entry.value()
        finally:
            self._waiting.pop()

    def _choose(self, form: Form, path: KeyPath, name: str, place: Place) -> _Entry:
        index = self._index(form, place)
        named = index.get(name, [])
        itself = next((each[2] for each in named if each[1] == path), None)
        others = [each for each in named if each[2] is not itself] or named
        near = [each for each in others if each[1][:-1] == path[:-1]]
        fitting = near or [each for each in others if each[0] == name] or others
        # An entry that several owners have merely inherited is still only one thing.
        if fitting and all(each[2] is fitting[0][2] for each in fitting):
            return fitting[0]
        if fitting:
            choices = some_of(each[0] for each in fitting)
            raise fault(place, f"{quoted(name)} is ambiguous; write one of {choices}")
        if removal := self._removals.find(name, path):
            raise fault(place, f"cannot extend {quoted(name)}: it is removed at {removal.at}")
        if self._unread.may_give(name, path):
            raise ContentError([])
        known = [each for each in index if each.count(".") == name.count(".")] or list(index)
        advice = did_you_mean(name, [each for each in known if each != path[-1]])
        raise fault(place, f"cannot extend {quoted(name)}: there is no such entry{advice}")

    def _index(self, form: Form, place: Place) -> dict[str, list[_Entry]]:
        if form not in self._indexes:
            index: dict[str, list[_Entry]] = {}
            for pattern, home in homes(self._model):
                if isinstance(home, MapForm) and home.value is form:
                    for entry in _entries(self._root, (*pattern, None), (), ()):
                        self._indexed += 1
                        if self._indexed > MAX_VALUES:
                            raise past_limit(place, TOO_MANY)
                        for name in dict.fromkeys((str(entry[1][-1]), entry[0], dotted(entry[1]))):
                            index.setdefault(name, []).append(entry)
            self._indexes[form] = index
        return self._indexes[form]


def _entries(
    value: Merged | Heir | None, pattern: tuple[str | None, ...], path: KeyPath, ids: KeyPath
) -> Iterator[_Entry]:
    if value is None:
        return
    if not pattern:
        yield dotted(ids), path, value
        return
    branch = value.value() if isinstance(value, Heir) else value
    if isinstance(branch, Branch):
        step, rest = pattern[0], pattern[1:]
        for key in branch.entries if step is None else (step,):
            owners = ids if step else (*ids, key)
            yield from _entries(branch.entries.get(key), rest, (*path, key), owners)
