"""A battle boiled down to numbers: each duel removes its loser, and changes nothing else."""

from collections.abc import Sequence
from functools import cached_property, lru_cache
from itertools import product
from math import fsum, prod

from aom.core.side_work import stop_if_unwanted
from aom.games.mythology.odds.matrix_game import Matrix, Mix, solve_matrix

Counts = tuple[int, ...]
Duels = tuple[tuple[float, ...], ...]
"""For each kind of attacker, its chance against each kind of defender."""
Losses = tuple[float, float]
Cutoff = tuple[int, int]
"""The duels left before a stalemate, and how many of them the attacker must win to be given it."""

_FITTING_ROUNDS = 4
_ENDLESS = 10**6, 0
_SLIM = 1e-4
_WORTH_KEEPING = 100
"""Larger solutions take much memory, and are seldom asked for twice."""


class Solved:
    """Best play, worked out for every pair of armies that can be left."""

    exact = True

    def __init__(self, duels: Duels, attackers: Counts, defenders: Counts) -> None:
        self.duels = duels
        # An army is a number, with a digit for each kind, so that a loss is a subtraction.
        self._own, self._theirs = _losses_from(attackers), _losses_from(defenders)
        values = [[0.0] * len(self._theirs)]
        self._mixes: dict[tuple[int, int], tuple[Mix, Mix]] = {}
        self.payoffs: Matrix = ()
        for army, rows in enumerate(self._own[1:], 1):
            stop_if_unwanted()
            now = [1.0]
            fewer = [(duels[kind], values[rest]) for kind, rest in rows]
            for enemy, columns in enumerate(self._theirs[1:], 1):
                self.payoffs = [
                    [lost[enemy] + odds[kind] * (now[rest] - lost[enemy]) for kind, rest in columns]
                    for odds, lost in fewer
                ]
                value, row_mix, column_mix = solve_matrix(self.payoffs)
                now.append(value)
                self._mixes[army, enemy] = row_mix, column_mix
            values.append(now)
        self.chance, self.size = values[-1][-1], len(self._mixes)
        self._values, self._counts = values, (attackers, defenders)

    def chance_of(self, attackers: Counts, defenders: Counts) -> float:
        """With only these left."""
        army, enemy = map(_number_of, (attackers, defenders), self._counts)
        return self._values[army][enemy]

    @cached_property
    def losses(self) -> Losses:
        """How many units each side can expect to lose."""
        reach = {(len(self._own) - 1, len(self._theirs) - 1): 1.0}
        own = theirs = 0.0
        for (army, enemy), (row_mix, column_mix) in reversed(self._mixes.items()):
            if here := reach.get((army, enemy)):
                rows = zip(self._own[army], row_mix, strict=True)
                columns = zip(self._theirs[enemy], column_mix, strict=True)
                for ((kind, rest), x), ((other, left), y) in product(rows, columns):
                    won = here * x * y * self.duels[kind][other]
                    lost = here * x * y - won
                    reach[army, left] = reach.get((army, left), 0.0) + won
                    reach[rest, enemy] = reach.get((rest, enemy), 0.0) + lost
                    own, theirs = own + lost, theirs + won
        return own, theirs


class Estimated:
    """Gives each kind one strength, such that it wins a duel in proportion to that.

    With such duels the order of the picks makes no difference, so one order tells all.
    """

    exact = False

    def __init__(
        self, duels: Duels, attackers: Counts, defenders: Counts, cutoff: Cutoff = _ENDLESS
    ) -> None:
        self.duels, self._counts, self._cutoff = duels, (attackers, defenders), cutoff
        self.strengths = fit_strengths(duels, attackers, defenders)
        self.chance, self.losses = _in_order(*self.strengths, attackers, defenders, cutoff)

    @cached_property
    def payoffs(self) -> Matrix:
        attackers, defenders = self._counts
        won = [self._chance(attackers, _less(defenders, at), 1) for at in range(len(defenders))]
        lost = [self._chance(_less(attackers, at), defenders, 0) for at in range(len(attackers))]
        return [
            [worse + odds * (better - worse) for odds, better in zip(row, won, strict=True)]
            for row, worse in zip(self.duels, lost, strict=True)
        ]

    def _chance(self, attackers: Counts, defenders: Counts, won: int) -> float:
        """After one duel."""
        left, needed = self._cutoff
        return _in_order(*self.strengths, attackers, defenders, (left - 1, needed - won))[0]


Model = Solved | Estimated


def attrition(
    duels: Duels, attackers: Counts, defenders: Counts, most: int, cutoff: Cutoff | None = None
) -> Model:
    """Solved, if no more than `most` pairs of armies can arise. No count may be 0."""
    if cutoff:
        return _estimated(duels, attackers, defenders, cutoff)
    pairs = (prod([n + 1 for n in attackers]) - 1) * (prod([n + 1 for n in defenders]) - 1)
    if pairs > most:
        return _estimated(duels, attackers, defenders)
    return (_solved if pairs <= _WORTH_KEEPING else Solved)(duels, attackers, defenders)


_solved, _estimated = lru_cache(256)(Solved), lru_cache(1024)(Estimated)


def fit_strengths(
    duels: Duels, attackers: Counts, defenders: Counts
) -> tuple[list[float], list[float]]:
    """Each kind's strength against these enemies, of whom the stronger fight more duels."""
    ours = [[min(1 - _SLIM, max(_SLIM, each)) for each in row] for row in duels]
    theirs = [[1 - each for each in column] for column in zip(*ours, strict=True)]
    first, second = [1.0] * len(attackers), [1.0] * len(defenders)
    for _ in range(_FITTING_ROUNDS):
        first = _refit(ours, first, second, defenders)
        second = _refit(theirs, second, first, attackers)
    return first, second


def _refit(duels: Matrix, own: Mix, enemy: Mix, counts: Counts) -> list[float]:
    fitted = []
    for row, strength in zip(duels, own, strict=True):
        wins = defeats = 0.0
        for odds, other, count in zip(row, enemy, counts, strict=True):
            weight = count * other
            wins += weight * odds * other / (strength + other)
            defeats += weight * (1 - odds) / (strength + other)
        fitted.append(wins / defeats)
    return fitted


def _in_order(
    first: Mix, second: Mix, attackers: Counts, defenders: Counts, cutoff: Cutoff
) -> tuple[float, Losses]:
    own, enemy = _line_up(first, attackers), _line_up(second, defenders)
    reach = [1.0] + [0.0] * len(enemy)
    lost = killed = denied = 0.0
    left, needed = cutoff
    for fallen, strength in enumerate(own):
        going_on = 0.0
        for at, other in enumerate(enemy):
            here = reach[at] + going_on
            if fallen + at >= left:
                denied, here = denied + here * (at < needed), 0.0
            going_on = here * strength / (strength + other)
            reach[at] = here - going_on
            lost, killed = lost + reach[at], killed + going_on
        reach[-1] += going_on
    return 1 - fsum(reach[:-1]) - denied, (lost, killed)


def _line_up(strengths: Mix, counts: Counts) -> list[float]:
    pairs = zip(strengths, counts, strict=True)
    return sorted([each for each, count in pairs for _ in range(count)], reverse=True)


def _number_of(army: Counts, whole: Counts) -> int:
    number = 0
    for count, most in zip(army, whole, strict=True):
        number = number * (most + 1) + count
    return number


def _less(counts: Counts, kind: int) -> Counts:
    return (*counts[:kind], counts[kind] - 1, *counts[kind + 1 :])


@lru_cache(256)
def _losses_from(counts: Counts) -> Sequence[Sequence[tuple[int, int]]]:
    """For each army within these counts: each kind in it, and the army that lacks one of those."""
    places = [prod([n + 1 for n in counts[kind + 1 :]]) for kind in range(len(counts))]
    armies = enumerate(product(*(range(n + 1) for n in counts)))
    return [[(kind, at - places[kind]) for kind, n in enumerate(army) if n] for at, army in armies]
