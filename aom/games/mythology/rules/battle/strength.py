"""The dice rules of a duel. They need only the open board, so odds, menus and bots share them."""

from typing import Any

from attrs import define, frozen

from aom.core.sharing import shared
from aom.games.mythology.model.battle_effects import CopyDice, Dice, Grant, Ignore, Ties, Weaken
from aom.games.mythology.model.index import Clause, Source, selects
from aom.games.mythology.model.rules import Rules
from aom.games.mythology.rules.board import Battle, Board, Side
from aom.games.mythology.rules.effects.in_force import in_battle, in_duel, labels_of, may_have


@frozen
class Fighter:
    """A unit of a side's army, with the tactic that it uses."""

    unit: str
    tactic: str | None = None


@define
class Strength:
    dice: int
    parts: tuple[tuple[Source, int], ...]
    """Where the dice come from. A weakening is negative."""
    tie_rank: int
    clauses: list[Clause[Any]]
    """All that holds for this fighter in this duel."""


def strengths(
    rules: Rules, board: Board, battle: Battle, attacker: Fighter, defender: Fighter
) -> tuple[Strength, Strength]:
    """The attacker's and the defender's. The battle may be an imagined one."""
    attacking, defending = battle.attacker, battle.defender
    first = in_duel(rules, board, battle, attacking, attacker.unit, defender.unit, attacker.tactic)
    second = in_duel(rules, board, battle, defending, defender.unit, attacker.unit, defender.tactic)
    return (
        _strength(rules, board, attacking, attacker.unit, first, defending, defender.unit, second),
        _strength(rules, board, defending, defender.unit, second, attacking, attacker.unit, first),
    )


def tactics(
    rules: Rules, board: Board, battle: Battle, side: Side, unit: str, opponent: str
) -> list[str]:
    """The tactics that a unit may use against an opponent, if its owner can pay for them."""
    player = board.players[side.seat]
    abilities = list(rules.cultures[player.culture].units[unit].abilities)
    for clause in in_battle(rules, board, battle, side) if may_have(rules, player, Grant) else ():
        effect = clause.effect
        if type(effect) is Grant and selects(effect.units, labels_of(rules, board, side, unit)):
            abilities.append(effect.grant)
    if not abilities:
        return abilities
    theirs = labels_of(rules, board, battle.sides(side.seat)[1], opponent)
    return [
        id
        for id in dict.fromkeys(abilities)
        if rules.abilities[id].tactic and not selects(rules.abilities[id].not_against or (), theirs)
    ]


def _strength(
    rules: Rules,
    board: Board,
    side: Side,
    id: str,
    clauses: list[Clause[Any]],
    enemy: Side,
    opponent_id: str,
    enemy_clauses: list[Clause[Any]],
) -> Strength:
    unit = rules.cultures[board.players[side.seat].culture].units[id]
    opponent = rules.cultures[board.players[enemy.seat].culture].units[opponent_id]
    parts = [(shared(Source, "unit", id), unit.dice)]
    for label, dice in unit.bonus.items():
        if dice and (label == opponent.class_ or label in opponent.tags):
            parts.append((shared(Source, "bonus", label), dice))
    if id in side.growth:
        parts.append((shared(Source, "growth", id), side.growth.count(id)))
    tie_rank = 0
    for clause in clauses:
        match clause.effect:
            case Dice(dice=dice, defence=defence):
                if not (defence and any(type(c.effect) is Ignore for c in enemy_clauses)):
                    parts.append((clause.source, dice))
            case CopyDice():
                parts.append((clause.source, opponent.dice))
            case Ties(ties=ties):
                tie_rank = -1 if ties == "lose" or tie_rank < 0 else 1
    total = sum([dice for _, dice in parts])
    for clause in enemy_clauses:
        if type(clause.effect) is Weaken and (lost := min(clause.effect.weaken, total - 1)):
            parts.append((clause.source, -lost))
            total -= lost
    return Strength(total, tuple(parts), tie_rank, clauses)
