"""Which effects a player has just now, from buildings, units and an invoked god."""

from typing import Any, TypeVar, overload

from aom.games.mythology.model.battle_effects import BattleModifier, DuelModifier, Grant, Save
from aom.games.mythology.model.index import BATTLE, Clause, Topic, selects
from aom.games.mythology.model.modifiers import Modifier
from aom.games.mythology.model.one_offs import OneOff
from aom.games.mythology.model.rules import Rules
from aom.games.mythology.rules.board import Battle, Board, Player, Side

M = TypeVar("M", bound=Modifier)


@overload
def standing(rules: Rules, board: Board, player: Player, topic: type[M]) -> list[Clause[M]]: ...
@overload
def standing(rules: Rules, board: Board, player: Player, topic: str) -> list[Clause[Any]]: ...
def standing(rules: Rules, board: Board, player: Player, topic: Topic) -> list[Clause[Any]]:
    """The clauses on a topic, once for each copy of their source. A god's come last."""
    index, buildings = rules.index, player.buildings
    culture = index.cultures[player.culture]
    found: list[Clause[Any]] = []
    if buildings and topic in index.of_buildings:
        for building, clause in index.of_buildings[topic]:
            if building in buildings:
                found += [clause] * buildings.count(building)
    if topic in culture.of_units:
        for unit, clause in culture.of_units[topic]:
            found += [clause] * player.units.count(unit)
    if board.invoked and board.active == player.seat and board.card is not None:
        found += [clause for clause in culture.powers[board.card] if clause.topic == topic]
    return found


def may_have(rules: Rules, player: Player, feature: Topic) -> bool:
    """Whether the player's culture can ever have this modifier or trigger: a cheap first test."""
    return feature in rules.index.cultures[player.culture].features


def in_battle(
    rules: Rules, board: Board, battle: Battle, side: Side, fighter: str | None = None
) -> list[Clause[Any]]:
    """A side's battle clauses; with a `fighter`, those that need it to be fighting as well."""
    player = board.players[side.seat]
    culture = rules.index.cultures[player.culture]
    found = standing(rules, board, player, BATTLE)
    for unit, clause in culture.in_battle:
        if clause.needs_to_fight:
            if unit == fighter and clause not in found:
                found.append(clause)
        elif unit in side.army or unit in side.fallen:
            _lend(rules, found, clause, side.army.count(unit), side.fallen.count(unit))
    if not found:
        return found
    found = [clause for clause in found if _holds(clause.effect, battle, side)]
    for grant in [clause.effect for clause in found if type(clause.effect) is Grant]:
        if rules.abilities[grant.grant].tactic:
            continue
        gifted, fallen = (
            [unit for unit in units if selects(grant.units, culture.unit_labels[unit])]
            for units in (side.army, side.fallen)
        )
        for clause in rules.index.ability_clauses[grant.grant]:
            if clause.topic != BATTLE or clause in found or not _holds(clause.effect, battle, side):
                continue
            if not clause.needs_to_fight:
                _lend(rules, found, clause, len(gifted), len(fallen))
            elif fighter in gifted:
                found.append(clause)
    return found


def _lend(
    rules: Rules, found: list[Clause[Any]], clause: Clause[Any], alive: int, dead: int
) -> None:
    """Add a clause that an ability gives a whole army, for so many units that have the ability."""
    ability = rules.abilities[clause.source.id]
    bearers = alive + dead if ability.after_death else alive
    if ability.stacks:
        found += [clause] * bearers
    elif bearers and clause not in found:
        found.append(clause)


def in_duel(
    rules: Rules,
    board: Board,
    battle: Battle,
    side: Side,
    fighter: str,
    opponent: str,
    tactic: str | None = None,
) -> list[Clause[Any]]:
    """The clauses that hold for one of a side's units against one of the enemy's."""
    found = in_battle(rules, board, battle, side, fighter)
    if tactic is not None:
        used = rules.index.ability_clauses[tactic]
        found += [c for c in used if c.topic == BATTLE and _holds(c.effect, battle, side)]
    if not found:
        return found
    own = labels_of(rules, board, side, fighter)
    theirs = labels_of(rules, board, battle.sides(side.seat)[1], opponent)
    return [clause for clause in found if _suits(clause.effect, own, theirs)]


def labels_of(rules: Rules, board: Board, side: Side, unit: str) -> frozenset[str]:
    return rules.index.cultures[board.players[side.seat].culture].unit_labels[unit]


def _holds(effect: BattleModifier | OneOff, battle: Battle, side: Side) -> bool:
    if effect.side != "either" and (effect.side == "attacking") != (side is battle.attacker):
        return False
    return isinstance(effect, OneOff) or effect.area in (None, battle.area)


def _suits(effect: object, own: frozenset[str], theirs: frozenset[str]) -> bool:
    if isinstance(effect, DuelModifier | Save):
        if effect.not_against and selects(effect.not_against, theirs):
            return False
        units = effect.save if isinstance(effect, Save) else effect.units
        return selects(units, own) and selects(effect.against, theirs)
    return not isinstance(effect, OneOff) or selects(effect.against, theirs)
