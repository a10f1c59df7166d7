"""The odds between two cultures' units, and what they say about armies and secret picks."""

from functools import lru_cache
from math import exp
from operator import add, mul
from typing import Any

from attrs import frozen

from aom.core.bags import Bag
from aom.mythology.battle.odds import attacker_wins
from aom.mythology.battle.strength import Fighter, tactics
from aom.mythology.board import Battle, Board, Player, Side
from aom.mythology.bots.almanac import Almanac
from aom.mythology.bots.means import Means
from aom.mythology.model.modifiers import Spare
from aom.mythology.model.references import Area
from aom.mythology.model.rules import Rules

_SAMENESS = 0.035
"""How much worse a second copy in an army is: a mixed army is harder to counter."""
_OBVIOUS = 0.5
"""How often an opponent is expected to pick whatever looks best against the whole army."""
_SHARPNESS = 20.0
_ROUNDS = 12


class Odds:
    """One side's chance in each duel, by its own unit and then the opposing one."""

    reverse: "Odds"

    def __init__(self, chances: dict[str, dict[str, float]]) -> None:
        self.chances = chances


_TABLES: dict[tuple[Any, ...], Odds] = {}
_MOST_TABLES = 400


def odds_between(attacker: Means, defender: Means, area: Area) -> Odds:
    """The attacker's odds. Units that help an army without fighting are taken to be in it."""
    almanac, cultures = attacker.almanac, (attacker.roster.id, defender.roster.id)
    key = (almanac, cultures, area, attacker.attacking[area], defender.defending[area])
    odds = _TABLES.get(key)
    if odds is None:
        if len(_TABLES) >= _MOST_TABLES:
            _TABLES.clear()
        odds = _TABLES[key] = _tabulate(attacker, defender, area)
    return odds


def _tabulate(attacker: Means, defender: Means, area: Area) -> Odds:
    rules = attacker.almanac.rules
    players = {
        seat: Player(seat, means.roster.id, "", {}, means.helpers, means.buildings)
        for seat, means in (("p1", attacker), ("p2", defender))
    }
    board = Board(players, {}, 0, {}, (), {}, "actions", 1, 1, "p1", "p1", attacker.god)
    board.invoked = attacker.god is not None
    rows = []
    for own in attacker.roster.units:
        row = []
        for other in defender.roster.units:
            first, second = (
                Side("p1", (own, *attacker.helpers)),
                Side("p2", (other, *defender.helpers)),
            )
            battle = Battle(area, first, second)
            replies = _fighters(rules, board, battle, second, other, own)
            row.append(
                max(
                    min(attacker_wins(rules, board, battle, fighter, reply) for reply in replies)
                    for fighter in _fighters(rules, board, battle, first, own, other)
                )
            )
        rows.append(tuple(row))
    return _shared(tuple(attacker.roster.units), tuple(defender.roster.units), tuple(rows))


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


@lru_cache(maxsize=64)
def open_odds(almanac: Almanac, culture: str, other: str) -> Odds:
    """With no buildings or gods."""
    first, second = (Means(almanac, each, (), (), None) for each in (culture, other))
    return odds_between(first, second, "holding")


@frozen
class Matchup:
    army: Bag
    enemy: Bag
    chance: float
    """Of winning one duel between them."""


@lru_cache(maxsize=1024)
def matchup(odds: Odds, units: Bag, most: int, enemy_units: Bag, enemy_most: int) -> Matchup:
    """The army to field, and the one that the enemy is expected to."""
    enemy = _best_against(odds.reverse, enemy_units, enemy_most, units)
    army = _best_against(odds, units, most, enemy + enemy + enemy_units)
    return Matchup(army, enemy, duel_chance(odds, army, enemy))


def _best_against(odds: Odds, units: Bag, most: int, enemy: Bag) -> Bag:
    if len(units) <= most or not enemy:
        return units[:most]
    ranked, last, merit = [], None, 0.0
    for unit in units:
        if unit == last:
            merit -= _SAMENESS
        else:
            last, merit = unit, sum(map(odds.chances[unit].__getitem__, enemy)) / len(enemy)
        ranked.append((merit, unit))
    ranked.sort(reverse=True)
    return tuple(sorted([unit for _, unit in ranked[:most]]))


def duel_chance(odds: Odds, army: Bag, enemy: Bag) -> float:
    if not army or not enemy:
        return float(bool(army))
    chances = odds.chances
    wins = sum([sum(map(chances[unit].__getitem__, enemy)) for unit in army])
    return wins / (len(army) * len(enemy))


@lru_cache(maxsize=4096)
def _battle_chance(percent: int, size: int, enemy_size: int) -> float:
    chance, wins = percent / 100, 0.0
    term = chance**enemy_size
    for lost in range(size):
        wins += term
        term *= (1 - chance) * (enemy_size + lost) / (lost + 1)
    return wins


def battle_chance(chance: float, size: int, enemy_size: int) -> float:
    """Of winning a battle that is fought to the end, at this chance in each duel."""
    return _battle_chance(round(chance * 100), size, enemy_size)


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


@lru_cache(maxsize=4096)
def mixed_pick(odds: Odds, kinds: Bag, enemy_kinds: Bag) -> tuple[str, ...]:
    """Units to send, each as often as it should be, so that no reply does well against them all.

    It is fictitious play against an enemy who partly counters and partly does the obvious.
    """
    rows = [[odds.chances[unit][other] for other in enemy_kinds] for unit in kinds]
    columns = list(zip(*rows, strict=True))
    appeal = [exp(-_SHARPNESS * sum(column) / len(kinds)) for column in columns]
    scale = _OBVIOUS / (1 - _OBVIOUS) / sum(appeal)
    obvious = [scale * sum(map(mul, row, appeal)) for row in rows]
    replies = [list(map(add, column, obvious)) for column in columns]
    earned, conceded = [sum(row) / len(row) for row in rows], [0.0] * len(columns)
    earned = list(map(add, earned, obvious))
    picks = []
    for _ in range(_ROUNDS):
        best = earned.index(max(earned))
        picks.append(kinds[best])
        conceded = list(map(add, conceded, rows[best]))
        earned = list(map(add, earned, replies[conceded.index(min(conceded))]))
    return tuple(picks)
