"""Turns any game into a scenario that passes and needs no other file."""

from collections.abc import Mapping
from contextlib import suppress
from typing import Any

import yaml

from aom.content.definition import GameDefinition
from aom.content.diagnostics.problems import ContentError
from aom.content.loading import load_game_rules
from aom.content.reading.nodes import REMOVE
from aom.content.stored_rules import rules_to_tree
from aom.core.errors import AomError
from aom.core.game import Game
from aom.core.mechanics import Rules
from aom.core.record import Played, recorded_chance
from aom.core.tagged import plain
from aom.games import definition_of
from aom.scenarios.steps import NOBODY

_WIDTH = 100
_REMOVED = object()


def scenario_text(game: Game, name: str = "A recorded game") -> str:
    """Every move, roll and draw so far, then an `expect` of the whole position. It is ASCII."""
    start = game.origin.start
    if start is None:
        raise AomError("a game dealt anew from a view has no past to write down")
    definition, record = definition_of(game.rules.game), game.record()
    script = recorded_chance(start.generator, record)
    position = game.position() | {"to_move": game.to_move or NOBODY}
    for key in list(definition.unchecked(position)):
        position.pop(key, None)
    moves = [_Block({each.seat: str(each.move)}) for each in record if isinstance(each, Played)]
    by_faces = any(event.reads_faces for event in game.events(None))
    scenario = {
        "name": "".join(c if c.isprintable() else "?" for c in name),
        "game": game.rules.game,
        "seats": list(game.origin.factions),
        "mods": _mods(definition, game.rules) or None,
        "given": plain(start.position),
        "rolls": [
            plain(roll.faces) if by_faces else f"{roll.hits}/{roll.dice}" for roll in script.rolls
        ]
        or None,
        "draws": plain(script.draws) or None,
        "steps": [*moves, {"expect": plain(position)}],
    }
    written = {key: value for key, value in scenario.items() if value is not None}
    return yaml.dump(
        written, Dumper=_Dumper, sort_keys=False, default_flow_style=None, width=_WIDTH
    )


def _mods(definition: GameDefinition, rules: Rules) -> list[Any]:
    """One inline mod that makes these rules of the base game, or none if they are the same."""
    base, tree = rules_to_tree(load_game_rules(definition)), rules_to_tree(rules)
    if _ordered(base) == _ordered(tree):
        return []
    patch = _patch(base, tree)
    # In the base data one entry may extend another, and so change with it.
    with suppress(ContentError):
        mod = yaml.load(yaml.dump(patch, Dumper=_Dumper, sort_keys=False), yaml.SafeLoader)
        if _ordered(rules_to_tree(load_game_rules(definition, [mod]))) == _ordered(tree):
            return [patch]
    return [{key: _whole(value) for key, value in tree.items()}]


def _patch(old: Any, new: Any) -> Any:
    if not (isinstance(old, Mapping) and isinstance(new, Mapping)):
        return new
    merged_order = [key for key in old if key in new] + [key for key in new if key not in old]
    if merged_order != list(new):
        return _whole(new)
    changed = {
        key: _patch(old.get(key), value)
        for key, value in new.items()
        if _ordered(old.get(key)) != _ordered(value)
    }
    return changed | {key: _REMOVED for key in old if key not in new}


def _whole(value: Any) -> Any:
    return {"replace": True, **value} if isinstance(value, Mapping) else value


def _ordered(tree: Any) -> str:
    """To compare trees by: the order of ages or of tiles is a rule too."""
    return repr(tree)


class _Block(dict[str, str]):
    """A mapping that is written without braces."""


class _Dumper(yaml.SafeDumper):
    def ignore_aliases(self, data: object) -> bool:
        return True

    def increase_indent(self, flow: bool = False, indentless: bool = False) -> None:
        super().increase_indent(flow, indentless=False)

    def represent_data(self, data: Any) -> yaml.Node:
        if isinstance(data, _Block):
            return self.represent_mapping("tag:yaml.org,2002:map", data, flow_style=False)
        if data is _REMOVED or data == REMOVE:
            style = None if data is _REMOVED else "'"
            return self.represent_scalar("tag:yaml.org,2002:str", REMOVE, style=style)
        return super().represent_data(data)
