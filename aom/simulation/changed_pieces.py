"""The pieces that a mod adds or changes."""

import json
from collections import defaultdict
from contextlib import suppress
from functools import reduce
from operator import getitem
from typing import Any

from attrs import evolve, frozen

from aom.core.errors import AomError
from aom.core.summary import Component, DataPath, PieceId
from aom.games import definition_of
from aom.simulation.plan import Plan


@frozen
class ChangedPiece:
    piece: PieceId
    name: str
    factions: tuple[str, ...]
    """Those for which it is new, or changed, in just this way."""
    is_new: bool
    paths: tuple[DataPath, ...]
    needs: frozenset[PieceId]
    copy_of: str | None
    """The name of a piece from before the mod that plays exactly like it."""

    def to_dict(self) -> dict[str, Any]:
        kind, id = self.piece
        return {"id": id, "kind": kind, "name": self.name, "factions": list(self.factions)}


def changed_pieces(plan: Plan) -> list[ChangedPiece]:
    """Between a comparison's two sets of rules. A new name alone changes nothing."""
    components = definition_of(plan.game_name).components
    earlier = list(components(plan.rules(0)))
    before = {(each.faction, each.piece): each.traits for each in earlier}
    old_factions = {each.faction for each in earlier}
    old_pieces = {(each.piece, each.traits) for each in earlier}
    names = {each.traits: each.name for each in reversed(earlier)}

    alike: dict[object, list[Component]] = defaultdict(list)
    for each in components(plan.rules(1)):
        was = before.get((each.faction, each.piece))
        inherited = each.faction not in old_factions and (each.piece, each.traits) in old_pieces
        if each.traits != was and not inherited:
            alike[each.piece, each.traits].append(each)
    return [
        ChangedPiece(
            first.piece,
            first.name,
            tuple(each.faction for each in (first, *others)),
            all((each.faction, each.piece) not in before for each in (first, *others)),
            tuple(path for each in (first, *others) for path in each.paths),
            first.needs,
            names.get(first.traits),
        )
        for first, *others in alike.values()
    ]


def tree_without_change(plan: Plan, changed: ChangedPiece) -> str:
    """The mod's rules with this one piece as it was; or, if that cannot be, the rules before it."""
    old, new = map(json.loads, plan.trees)
    for *parents, key in changed.paths:
        with suppress(KeyError):
            reduce(getitem, parents, new)[key] = reduce(getitem, parents, old)[key]
    tree = json.dumps(new)
    try:
        evolve(plan, trees=(tree,)).rules(0)
    except AomError:
        return plan.trees[0]
    return tree
