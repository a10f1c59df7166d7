"""The odds between two cultures' units, and what they say about whole armies."""

from functools import lru_cache
from math import fsum
from typing import Any

from attrs import frozen

from aom.core.bags import Bag
from aom.core.seats import Seat
from aom.games.mythology.bots.rule_tables import Almanac
from aom.games.mythology.bots.standing_effects import Arms
from aom.games.mythology.model.battle_effects import Dice, DuelModifier, Grant, Ignore, Spare
from aom.games.mythology.model.index import Clause, Source
from aom.games.mythology.model.references import Area
from aom.games.mythology.model.rules import Rules
from aom.games.mythology.rules.battle.odds import attacker_wins
from aom.games.mythology.rules.battle.strength import Fighter, tactics
from aom.games.mythology.rules.board import Battle, Board, Player, Side

_SAMENESS = 0.035
"""How much worse a second copy in an army is: a mixed army is harder to counter."""
_MOST_TABLES = 400


class Odds:
    """One side's chance in each duel, by its own unit and then the opposing one."""

    reverse: "Odds"

    def __init__(self, chances: dict[str, dict[str, float]]) -> None:
        self.chances = chances


@lru_cache(maxsize=8192)
def odds_between(attacker: Arms, defender: Arms, area: Area) -> Odds:
    """The attacker's odds. Units that help an army without fighting are taken to be in it."""
    attacking, defending = attacker.holding("attacking", area), defender.holding("defending", area)
    first, second = _telling(attacking, defending), _telling(defending, attacking)
    if not (first or second or attacker.almanac.abilities_mind_area):
        area = "holding"
    return _tabulate(attacker.almanac, area, attacker.culture, first, defender.culture, second)


def _telling(own: list[Clause[Any]], enemy: list[Clause[Any]]) -> tuple[Source, ...]:
    """The sources of the effects that change the dice. Few settings differ in these."""
    breached = any(type(clause.effect) is Ignore for clause in enemy)
    sources = [
        clause.source
        for clause in own
        if isinstance(clause.effect, DuelModifier | Grant)
        and not (breached and type(clause.effect) is Dice and clause.effect.defence)
    ]
    return tuple(dict.fromkeys(sources))


@lru_cache(maxsize=_MOST_TABLES)
def _tabulate(
    almanac: Almanac,
    area: Area,
    culture: str,
    sources: tuple[Source, ...],
    enemy_culture: str,
    enemy_sources: tuple[Source, ...],
) -> Odds:
    rules = almanac.rules
    attacker = _stand_in(rules, "p1", culture, sources)
    defender = _stand_in(rules, "p2", enemy_culture, enemy_sources)
    god = next((source.id for source in sources if source.kind == "god"), None)
    players = {"p1": attacker, "p2": defender}
    board = Board(players, {}, 0, {}, (), {}, "actions", 1, 1, "p1", "p1", god, god is not None)

    def chance(own: str, other: str) -> float:
        first, second = Side("p1", (own, *attacker.units)), Side("p2", (other, *defender.units))
        battle = Battle(area, first, second)
        replies = _fighters(rules, board, battle, second, other, own)
        return max(
            min(attacker_wins(rules, board, battle, fighter, reply) for reply in replies)
            for fighter in _fighters(rules, board, battle, first, own, other)
        )

    units, others = (tuple(rules.index.cultures[each].ownable) for each in (culture, enemy_culture))
    return _shared(units, others, tuple(tuple(chance(a, b) for b in others) for a in units))


def _stand_in(rules: Rules, seat: Seat, culture: str, sources: tuple[Source, ...]) -> Player:
    """A player who has just these sources of effects."""
    helpers = [
        id
        for id, unit in rules.index.cultures[culture].ownable.items()
        if any(Source("ability", ability) in sources for ability in unit.abilities)
    ]
    buildings = [source.id for source in sources if source.kind == "building"]
    return Player(seat, culture, "", {}, tuple(helpers), tuple(buildings))


@lru_cache(maxsize=_MOST_TABLES)
def _shared(attackers: Bag, defenders: Bag, rows: tuple[tuple[float, ...], ...]) -> Odds:
    """Most settings leave the odds as they are, and then share all that is worked out from them."""
    odds = Odds(
        {
            own: dict(zip(defenders, row, strict=True))
            for own, row in zip(attackers, rows, strict=True)
        }
    )
    odds.reverse = Odds(
        {other: {own: 1 - odds.chances[own][other] for own in attackers} for other in defenders}
    )
    odds.reverse.reverse = odds
    return odds


def _fighters(
    rules: Rules, board: Board, battle: Battle, side: Side, unit: str, opponent: str
) -> list[Fighter]:
    """The unit as it is, and with each tactic that costs nothing and still kills."""
    free = [
        id
        for id in tactics(rules, board, battle, side, unit, opponent)
        if not any(rules.abilities[id].cost.values())
        and not any(type(effect) is Spare for effect in rules.abilities[id].effects)
    ]
    return [Fighter(unit, tactic) for tactic in (None, *free)]


def open_odds(almanac: Almanac, culture: str, other: str) -> Odds:
    """With no buildings or gods."""
    return _tabulate(almanac, "holding", culture, (), other, ())


@frozen
class Matchup:
    army: Bag
    enemy: Bag
    chance: float
    """Of winning one duel between them."""
    victory: float
    """The chance of winning a battle that is fought to the end."""


@lru_cache(maxsize=1024)
def matchup(odds: Odds, units: Bag, most: int, enemy_units: Bag, enemy_most: int) -> Matchup:
    """The army to field, and the one that the enemy is expected to."""
    enemy = _best_against(odds.reverse, enemy_units, enemy_most, units)
    army = _best_against(odds, units, most, enemy + enemy + enemy_units)
    chance = duel_chance(odds, army, enemy)
    return Matchup(army, enemy, chance, victory_chance(chance, len(army), len(enemy)))


def _best_against(odds: Odds, units: Bag, most: int, enemy: Bag) -> Bag:
    if len(units) <= most or not enemy:
        return units[:most]
    ranked, last, merit = [], None, 0.0
    for unit in units:
        if unit == last:
            merit -= _SAMENESS
        else:
            last, merit = unit, fsum(map(odds.chances[unit].__getitem__, enemy)) / len(enemy)
        ranked.append((merit, unit))
    ranked.sort(reverse=True)
    return tuple(sorted([unit for _, unit in ranked[:most]]))


def duel_chance(odds: Odds, army: Bag, enemy: Bag) -> float:
    if not army or not enemy:
        return float(bool(army))
    chances = odds.chances
    wins = fsum([fsum(map(chances[unit].__getitem__, enemy)) for unit in army])
    return wins / (len(army) * len(enemy))


def victory_chance(chance: float, size: int, enemy_size: int) -> float:
    wins, term = 0.0, chance**enemy_size
    for lost in range(size):
        wins += term
        term *= (1 - chance) * (enemy_size + lost) / (lost + 1)
    return wins


def fight_worth(
    chance: float, size: int, enemy_size: int, loss: float, kill: float, stake: float
) -> float:
    """What fighting at least one more duel is worth over losing the battle at once.

    `loss` and `kill` are for each unit, and `stake` is for winning. It counts on retreating later
    if that is better.
    """
    each_duel, against = chance * kill - (1 - chance) * loss, 1 - chance
    row, worth = [stake] * size, stake
    for _ in range(enemy_size):
        fewer = 0.0
        for at in range(size):
            worth = each_duel + chance * row[at] + against * fewer
            row[at] = fewer = worth if worth > 0 else 0.0
    return worth
