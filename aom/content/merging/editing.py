"""Makes the edits of `every`, once all mods are merged.

Each change is spelt out as the ordinary mod that names every piece, with its values still at the
lines of the edit. So it is merged, checked and blamed as any other mod is.
"""

import math
import re
from collections.abc import Callable, Iterator, Sequence
from fractions import Fraction

from attrs import NOTHING

from aom.content.definition import GameDefinition, KeyPath
from aom.content.diagnostics.limits import MAX_EDITS, MAX_NUMBER, MAX_VALUES
from aom.content.diagnostics.problems import Place, Report, fault, past_limit
from aom.content.diagnostics.spelling import normalise_id, quoted
from aom.content.merging.merged_tree import Amended, Branch, Items, Leaf, Merged, Removals, find
from aom.content.merging.patching import Merger
from aom.content.merging.selecting import Selector
from aom.content.reading.edits import Change, Edit, kinds_of
from aom.content.reading.nodes import REMOVE, TOO_MANY, Listing, Node, Scalar, Table
from aom.content.reading.scalars import REPLACE
from aom.content.reading.values import as_entries, as_id, as_list, as_number, as_text, unknown_key
from aom.content.schema.forms import (
    Form,
    IdForm,
    ListForm,
    MapForm,
    NumberForm,
    RecordForm,
    WordForm,
    record_form,
)

_FACTOR = re.compile(r"[0-9]{0,6}\.[0-9]{1,6}|[0-9]{1,6}(?:/[1-9][0-9]{0,5})?")


def with_edits(
    definition: GameDefinition,
    root: Branch,
    edits: Sequence[Edit],
    removals: Removals,
    report: Report,
) -> Branch:
    if len(edits) > MAX_EDITS:
        raise past_limit(edits[MAX_EDITS].at, f"too many edits: the limit is {MAX_EDITS}")
    model, unedited, written = record_form(definition.model), root, 0
    selector = Selector(definition.marks, report)
    for edit in edits:
        kind = kinds_of(model)[edit.kind]
        selected = selector.select(edit, kind, root)
        for how in edit.changes or (REMOVE,):
            with report.catching((*edit.path, how)):
                values = dict(_spelt_out(edit, how, kind.form, list(selected), root, unedited))
                for value in values.values():
                    if (written := written + _size(value)) > MAX_VALUES:
                        raise past_limit(edit.at, f"{TOO_MANY}, counting each piece that is edited")
                if selected and not values:
                    message = f"this changes none of the {edit.kind} that it selects"
                    report.warn(edit.changes[how][0].place, message, (*edit.path, how))
                merger = Merger(model, edit.mod, removals, report, sweeping=True)
                root = merger.merge(root, [_nested(values, edit.at)])
    return root


def _spelt_out(
    edit: Edit, how: str, form: RecordForm, paths: list[KeyPath], root: Branch, unedited: Branch
) -> Iterator[tuple[KeyPath, Node]]:
    """What to write for each piece that changes."""
    if how == REMOVE:
        yield from ((path, Scalar(edit.at, REMOVE)) for path in paths)
        return
    node, arithmetic = edit.changes[how][1], _Arithmetic(how, edit.rounds_up)
    as_entries(node)
    if how != Change.SET:
        arithmetic.change(form, None, None, node)  # Its slips are told even if nothing fits.
    for path in paths:
        if how == Change.SET:
            value = _giving_way(edit, node, find(unedited, path))
        else:
            value = arithmetic.change(form, find(root, path), None, node)
        if value:
            yield path, value


def _giving_way(edit: Edit, node: Node, piece: Merged | None) -> Node | None:
    """A `set` without the keys that its own mod writes, or a later one changes, in this piece."""
    if not isinstance(piece, Branch):
        return node
    later = max(edit.mod, piece.born)
    return _without(node, piece, lambda mod: mod == edit.mod or mod > later, whole=False)


def _without(
    node: Node, old: Merged | None, wins: Callable[[int], bool], *, whole: bool = True
) -> Node | None:
    if old is None:
        return node
    if not (isinstance(node, Table) and isinstance(old, Branch)):
        return None if wins(old.mod) else node
    if whole and wins(old.mod) and any(normalise_id(key.text) == REPLACE for key, _ in node.pairs):
        return None
    pairs = [(k, _without(v, old.get(normalise_id(k.text)), wins)) for k, v in node.pairs]
    kept = [(key, value) for key, value in pairs if value]
    return Table(node.place, kept) if kept else None


class _Arithmetic:
    def __init__(self, how: str, rounds_up: bool) -> None:
        self._how, self._round = how, math.ceil if rounds_up else math.floor

    def change(self, form: Form, old: Merged | None, default: object, node: Node) -> Node | None:
        """What to write over `old`, or over the `default` if there is none. None if the same."""
        if isinstance(form, NumberForm):
            return self._number(form, old.value if isinstance(old, Leaf) else default, node)
        if isinstance(form, RecordForm | MapForm):
            pairs = self._pairs(form, old if isinstance(old, Branch) else None, node)
            changed = [(key, value) for key, value in pairs if value]
            return Table(node.place, changed) if changed else None
        if isinstance(form, ListForm) and self._how != Change.MULTIPLY:
            if not isinstance(old, Items):
                usual = default if isinstance(default, tuple) else ()
                old = Items(node.place, 0, [Leaf(node.place, 0, x, node.place) for x in usual])
            return self._list(form, old.items, node)
        raise fault(node.place, f"this key is not a number, so use `set` and not `{self._how}`")

    def _pairs(
        self, form: RecordForm | MapForm, old: Branch | None, node: Node
    ) -> Iterator[tuple[Scalar, Node | None]]:
        held = dict(old.children()) if old else {}
        if isinstance(form, MapForm) and isinstance(form.value, NumberForm):
            if isinstance(node, Scalar):
                self._number(form.value, None, node)
                for name, each in held.items():
                    if isinstance(each, Leaf) and each.value:
                        yield Scalar(node.place, name), self._number(form.value, each.value, node)
                return
            for name, (key, value) in as_entries(node).items():
                yield key, self.change(form.value, held.get(name), 0, value)
            return
        for name, (key, value) in as_entries(node).items():
            if isinstance(form, MapForm):
                changed = self.change(form.value, held.get(name), None, value)
                yield key, changed if name in held else None
            elif field := form.fields.get(name):
                default = None if field.default is NOTHING else field.default
                yield key, self.change(field.form, held.get(name), default, value)
            else:
                raise unknown_key(key, form.fields)

    def _number(self, form: NumberForm, old: object, node: Node) -> Node | None:
        factor = _factor(node) if self._how == Change.MULTIPLY else 1
        term = 0 if self._how == Change.MULTIPLY else as_number(node, -MAX_NUMBER)
        if term < 0 and self._how == Change.SUBTRACT:
            raise fault(node.place, f"leave out the sign: write {-term}")
        if type(old) is not int:
            return None
        exact = old * factor + (term if self._how == Change.ADD else -term)
        new = max(form.limits.low, min(self._round(exact), form.limits.high))
        return Scalar(node.place, str(new)) if old not in (exact, new) else None

    def _list(self, form: ListForm, old: list[Merged], node: Node) -> Node | None:
        items = list(as_list(node))
        if not isinstance(form.item, IdForm | WordForm):
            if self._how != Change.ADD:
                raise fault(node.place, "only ids can be taken out of a list; `set` the whole list")
            return Amended(node.place, items, old)
        ids = {as_id(each, qualified=True): each for each in items}
        if self._how == Change.ADD:
            had = {each.value for each in old if isinstance(each, Leaf)}
            new = [each for id, each in ids.items() if id not in had]
            return Amended(node.place, new, old) if new else None
        kept = [each for each in old if not (isinstance(each, Leaf) and each.value in ids)]
        return Amended(node.place, [], kept) if len(kept) < len(old) else None


def _factor(node: Node) -> Fraction:
    text = as_text(node)
    if not _FACTOR.fullmatch(text):
        raise fault(node.place, f"expected a factor, such as 2, 1.5 or 1/2, found {quoted(text)}")
    return Fraction(text)


def _size(node: Node) -> int:
    if isinstance(node, Table):
        return 1 + sum(1 + _size(value) for _, value in node.pairs)
    kept = len(node.kept) if isinstance(node, Amended) else 0
    return 1 + kept + (sum(map(_size, node.items)) if isinstance(node, Listing) else 0)


def _nested(values: dict[KeyPath, Node], at: Place) -> Node:
    if () in values:
        return values[()]
    below: dict[str | int, dict[KeyPath, Node]] = {}
    for path, value in values.items():
        below.setdefault(path[0], {})[path[1:]] = value
    return Table(at, [(Scalar(at, str(key)), _nested(each, at)) for key, each in below.items()])
