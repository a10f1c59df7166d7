"""The guessing game of the secret picks in a duel.

The solver's mix cannot be beaten, and beats nobody. So a bot leans away from it towards whatever
answers the enemy's habits, but only so far that the best reply would gain very little.
"""

from collections.abc import Iterator, Sequence
from functools import lru_cache
from math import exp, fsum
from operator import mul
from typing import NamedTuple

from aom.core.bags import Bag, added, kinds, removed
from aom.core.events import Event
from aom.core.seats import Seat
from aom.games.mythology.bots.mind import Mind
from aom.games.mythology.bots.strengths import Strengths
from aom.games.mythology.odds.attrition import Estimated, Solved
from aom.games.mythology.odds.matrix_game import Matrix, Mix, solve_matrix
from aom.games.mythology.rules import events as e
from aom.games.mythology.rules.board import Board
from aom.games.mythology.rules.effects.armies import Reinforced

_DUEL = 0.15
"""What the next duel counts for beside the battle, since its loser is a unit lost."""
_CASUALTY, _MATCH = 0.33, 0.25
_REMEMBERED = 12
_SURPRISE = 0.2
"""How often a player of any habit picks at random."""
_SHARPNESS = 20.0
_TRUST = 0.9
_AT_FIRST = (0.2, 0.6, 0.05, 0.15)
"""How likely each habit is, before any pick has been seen."""
_LEAVING = (e.UnitKilled, e.UnitSentHome, e.UnitSaved)


class Army(NamedTuple):
    culture: str
    units: tuple[str, ...]
    """One of each kind."""


class Pick(NamedTuple):
    unit: str
    army: Army
    enemy: Army


def mix_for(
    mind: Mind, board: Board, seat: Seat, model: Solved | Estimated, events: Sequence[Event]
) -> Mix:
    """How often to send each kind of unit in the seat's army."""
    assert board.battle is not None
    own, enemy = board.battle.sides(seat)
    payoffs, value, safe = _game(model, own is board.battle.attacker)
    seen = [*_picks_of(board, enemy.seat, events)][-_REMEMBERED:]
    if not seen:
        return safe
    ours, theirs = (_army(board, side.seat, side.army) for side in (own, enemy))
    expected = _expected(mind.survey.strengths, seen, theirs, ours)
    bold = _reply(_with_casualties(mind, payoffs, ours, theirs), expected, _TRUST)
    risk = value - min([fsum(map(mul, bold, column)) for column in zip(*payoffs, strict=True)])
    part = min(1.0, mind.budget.risk / risk) if risk > 0 else 1.0
    return [usual + part * (other - usual) for usual, other in zip(safe, bold, strict=True)]


@lru_cache(256)
def _game(model: Solved | Estimated, attacking: bool) -> tuple[Matrix, float, Mix]:
    """One side's payoffs, their value, and the mix that makes sure of it."""
    payoffs = [
        [(1 - _DUEL) * won + _DUEL * duel for won, duel in zip(*rows, strict=True)]
        for rows in zip(model.payoffs, model.duels, strict=True)
    ]
    if not attacking:
        payoffs = [[1 - each for each in column] for column in zip(*payoffs, strict=True)]
    value, mix, _ = solve_matrix(payoffs)
    return payoffs, value, mix


def _with_casualties(mind: Mind, payoffs: Matrix, army: Army, enemy: Army) -> Matrix:
    """It matters which unit falls next, and a strong one is best kept for where it tells."""
    strengths = mind.survey.strengths
    own, theirs = ([strengths.of(a.culture, id) for id in a.units] for a in (army, enemy))
    rate = _CASUALTY / (max(own) + max(theirs))
    return [
        [
            won + _MATCH * (duel - fsum(duels) / len(duels)) - rate * (1 - duel) * loss
            for won, duel in zip(row, duels, strict=True)
        ]
        for row, duels, loss in zip(payoffs, _duels(strengths, army, enemy), own, strict=True)
    ]


@lru_cache(1024)
def _duels(strengths: Strengths, army: Army, enemy: Army) -> Matrix:
    return [
        [strengths.duel(army.culture, unit, enemy.culture, foe) for foe in enemy.units]
        for unit in army.units
    ]


def _reply(payoffs: Matrix, expected: Mix, trust: float) -> Mix:
    """The best mix if the enemy picks as expected with this chance, and else as well as can be."""
    known = [trust * fsum(map(mul, row, expected)) for row in payoffs]
    rows = zip(known, payoffs, strict=True)
    return solve_matrix([[sure + (1 - trust) * each for each in row] for sure, row in rows])[1]


def _expected(strengths: Strengths, seen: list[Pick], army: Army, enemy: Army) -> Mix:
    """Each habit counts by how well it explains the picks that have been seen."""
    mixes = _habits(strengths, army, enemy)
    fits = [*_AT_FIRST]
    for pick in seen:
        at = pick.army.units.index(pick.unit)
        for habit, mix in enumerate(_habits(strengths, pick.army, pick.enemy)):
            fits[habit] *= (1 - _SURPRISE) * mix[at] + _SURPRISE / len(mix)
    return [fsum(map(mul, fits, shares)) / fsum(fits) for shares in zip(*mixes, strict=True)]


@lru_cache(1024)
def _habits(strengths: Strengths, army: Army, enemy: Army) -> list[Mix]:
    """The mixes of a player who is obvious, expects that, reads this bot, or is careless."""
    duels = _duels(strengths, army, enemy)
    theirs = [[1 - each for each in column] for column in zip(*duels, strict=True)]
    careless = [1 / len(duels)] * len(duels)
    wary = _reply(duels, _obvious(theirs), 0.5)
    return [_obvious(duels), wary, _reply(duels, _reply(theirs, wary, _TRUST), _TRUST), careless]


def _obvious(duels: Matrix) -> Mix:
    appeal = [exp(_SHARPNESS * fsum(row) / len(row)) for row in duels]
    return [each / fsum(appeal) for each in appeal]


def _army(board: Board, seat: Seat, units: Bag) -> Army:
    return Army(board.players[seat].culture, tuple(kinds(units)))


def _picks_of(board: Board, seat: Seat, events: Sequence[Event]) -> Iterator[Pick]:
    """Those in which the seat had a choice."""
    armies: dict[Seat, Bag] = {}
    for event in events:
        if type(event) is e.ArmiesShown:
            shown = {event.attacker: event.attacking, event.defender: event.defending}
            armies = shown if seat in shown else {}
        elif not armies:
            continue
        elif type(event) is e.DuelBegan:
            sent = {event.attacker: event.attacking, event.defender: event.defending}
            unit, (other,) = sent.pop(seat), sent
            army, enemy = (_army(board, each, armies[each]) for each in (seat, other))
            if len(army.units) > 1 and unit in army.units and enemy.units:
                yield Pick(unit, army, enemy)
        elif type(event) is Reinforced:
            armies[event.seat] = added(armies[event.seat], event.unit)
        elif type(event) is e.BattleWon:
            armies = {}
        elif isinstance(event, _LEAVING) and not getattr(event, "stays", False):
            left = armies.get(event.seat, ())
            armies[event.seat] = removed(left, event.unit) if event.unit in left else left
