"""The order of the rules' entries, which JSON does not promise to keep.

Ages follow each other in it, and menus are listed in it, so it is stored and sent beside the rules.
"""

from collections.abc import Iterator, Mapping, Sequence
from typing import Any

from aom.content.definition import GameDefinition
from aom.content.loading import load_game_rules
from aom.content.reading.mod_names import builtin_paths
from aom.content.schema.forms import Form, ListForm, MapForm, RecordForm, VerbsForm, record_form
from aom.content.stored_rules import rules_to_tree
from aom.core.errors import AomError
from aom.core.mechanics import Rules

Order = Mapping[str, Sequence[str]]
"""By the dotted path of each mapping of ids, its ids."""


def order_of(rules: Rules) -> dict[str, tuple[str, ...]]:
    return dict(_mappings(record_form(type(rules)), rules, ""))


def in_order(tree: Any, order: Order, path: str = "") -> Any:
    """A stored tree with its mappings as `order` has them. Any other keys come last."""
    if isinstance(tree, list):
        return [in_order(each, order, f"{path}{at}.") for at, each in enumerate(tree)]
    if not isinstance(tree, dict):
        return tree
    keys = dict.fromkeys([*(key for key in order.get(path[:-1], ()) if key in tree), *tree])
    return {key: in_order(tree[key], order, f"{path}{key}.") for key in keys}


def in_order_of_ids(data: Any, orders: Sequence[Sequence[str]]) -> Any:
    """Any JSON, in which each mapping that has just the ids of one of these is in that order."""
    if isinstance(data, list):
        return [in_order_of_ids(each, orders) for each in data]
    if not isinstance(data, dict):
        return data
    keys = next((ids for ids in orders if len(ids) == len(data) and data.keys() == set(ids)), data)
    return {key: in_order_of_ids(data[key], orders) for key in keys}


def recovered_order(definition: GameDefinition, tree: Any, mods: Sequence[str]) -> Order:
    """For rules that were stored without their order. It is empty if their keys are as written.

    Otherwise it is that of the base game and the built-in mods, where that leaves no doubt.
    """
    written = list(tree) if isinstance(tree, dict) else []
    sections = [key for key in record_form(definition.model).fields if key in written]
    if sections == [key for key in written if key in sections]:
        return {}
    built_in = [mod for mod in mods if mod in builtin_paths(definition)]
    known = load_game_rules(definition, built_in)
    _refuse_doubt(tree, rules_to_tree(known), definition.ordered)
    return order_of(known)


def _refuse_doubt(tree: Any, known: Any, ordered: Sequence[str], path: str = "") -> None:
    """One entry that a mod has added goes last, unless its very place is a rule."""
    if isinstance(tree, dict):
        known = known if isinstance(known, dict) else {}
        is_entries = all(isinstance(each, dict) for each in tree.values())
        added = [key for key in tree if key not in known] if is_entries else []
        if len(added) > (path not in ordered):
            raise AomError(
                f"its keys have been put in another order, and the order of its {path} is lost; "
                "use the file as it was before a tool sorted it"
            )
        for key, each in tree.items():
            _refuse_doubt(each, known.get(key), ordered, f"{path}.{key}".lstrip("."))


def _mappings(form: Form, value: Any, path: str) -> Iterator[tuple[str, tuple[str, ...]]]:
    if value is None:
        return
    match form:
        case RecordForm() | VerbsForm():
            for key, field in record_form(type(value)).fields.items():
                yield from _mappings(field.form, getattr(value, field.attribute), f"{path}{key}.")
        case ListForm():
            for at, each in enumerate(value):
                yield from _mappings(form.item, each, f"{path}{at}.")
        case MapForm():
            if len(value) > 1:
                yield path[:-1], tuple(value)
            for key, each in value.items():
                yield from _mappings(form.value, each, f"{path}{key}.")
