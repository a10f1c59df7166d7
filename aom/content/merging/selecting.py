"""Finds the pieces that an edit's selector fits."""

from collections.abc import Iterable, Iterator, Mapping

from aom.content.definition import KeyPath
from aom.content.diagnostics.problems import Report
from aom.content.diagnostics.spelling import Vocabulary, did_you_mean, normalise_id, quoted
from aom.content.merging.merged_tree import Branch, Items, Leaf, branches_at
from aom.content.reading.edits import Edit, Kind, Words
from aom.content.schema.forms import IdForm, ListForm, RecordForm, SwitchForm, WordForm

ANY, NONE = "any", "none"
_SWITCH_WORDS = {True: ("yes", "true", "on"), False: ("no", "false", "off")}


class Selector:
    """`marks` are the game's own words for pieces that have some key, by that key."""

    def __init__(self, marks: Mapping[str, str], report: Report) -> None:
        self._marks, self._report = marks, report
        self._labels: dict[tuple[KeyPath, Branch], set[str]] = {}

    def select(self, edit: Edit, kind: Kind, root: Branch) -> dict[KeyPath, Branch]:
        """Warns of each word that fits no piece at all, or else if together they fit none."""
        pieces = {
            path: piece for home in kind.homes for path, piece in branches_at(root, (*home, None))
        }
        labels = {path: self._labels_of(path, piece) for path, piece in pieces.items()}
        tests: list[tuple[Words, dict[KeyPath, set[str]]]] = [(edit.words, labels)]
        for owner, words in edit.owners.items():
            tests.append((words, {path: _owner(path, owner) for path in pieces}))
        for key, words in edit.where.items():
            tests.append((words, {path: _values(piece, key) for path, piece in pieces.items()}))
        selected = {
            path: piece
            for path, piece in pieces.items()
            if labels[path].isdisjoint(edit.except_)
            and not any(had[path].isdisjoint(words) for words, had in tests)
        }
        idle = [self._warn_of_idle(edit, *test) for test in (*tests, (edit.except_, labels))]
        if not selected and not any(idle):
            self._warn(edit, f"none of the {edit.kind} fits all of this, so it changes nothing")
        return selected

    def _warn_of_idle(self, edit: Edit, words: Words, had: dict[KeyPath, set[str]]) -> bool:
        # A list of numbers stands for a range, which need not be full.
        unmet = {word for word in words if not word.isdigit()}
        for labels in had.values():
            unmet -= unmet & labels
        idle = [word for word in words if word in unmet]
        known = None
        for word in idle:
            if not (self._report.full_of_warnings or self._report.unread.may_give(word, ())):
                known = known or Vocabulary(w for w in set().union(*had.values()) if "." not in w)
                advice = did_you_mean(word, known)
                message = f"none of the {edit.kind} fits {quoted(word)}{advice}"
                self._report.warn(words[word], message, edit.path)
        return bool(idle)

    def _warn(self, edit: Edit, message: str) -> None:
        if not self._report.failed:
            self._report.warn(edit.at, message, edit.path)

    def _labels_of(self, path: KeyPath, piece: Branch) -> set[str]:
        """Its id, its owners' ids, and every id or word among its own values."""
        if (path, piece) not in self._labels:
            assert isinstance(piece.form, RecordForm)
            ids = [str(id) for id in path[1::2]]
            labels = self._labels[path, piece] = {ANY, *ids, ".".join(ids)}
            for key, field in piece.form.fields.items():
                form = field.form.item if isinstance(field.form, ListForm) else field.form
                if isinstance(form, IdForm | WordForm):
                    labels |= _values(piece, key) - {NONE}
                if key in self._marks and ANY in _values(piece, key):
                    labels.add(self._marks[key])
        return self._labels[path, piece]


def _owner(path: KeyPath, kind: str) -> set[str]:
    return {ANY, str(path[path.index(kind) + 1])} if kind in path[::2] else set()


def _values(piece: Branch, key: str) -> set[str]:
    """What `where` can say of a key: its value, items or entries, and `any` or `none`."""
    assert isinstance(piece.form, RecordForm)
    field, value = piece.form.fields[key], piece.get(key)
    found: list[object]
    if isinstance(value, Branch):
        found = [name for name, each in value.children() if getattr(each, "value", 1)]
    elif isinstance(value, Items):
        found = list(_items(value.items))
    elif isinstance(value, Leaf):
        found = [value.value]
    elif isinstance(field.default, tuple):
        found = list(field.default)
    else:
        found = [field.default] if isinstance(field.default, str | int) else []
    if isinstance(field.form, SwitchForm):
        return set(_SWITCH_WORDS[any(found)])
    return {ANY if any(found) else NONE, *(normalise_id(str(each)) for each in found)}


def _items(items: Iterable[object]) -> Iterator[object]:
    """A record in a list, such as an effect, goes by its keys."""
    for each in items:
        if isinstance(each, Leaf):
            yield each.value
        elif isinstance(each, Branch):
            yield from each.entries
        elif isinstance(each, Items):
            yield from _items(each.items)
