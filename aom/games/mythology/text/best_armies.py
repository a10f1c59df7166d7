"""The best army to bring against a secret one, and the enemy's best answer to any army."""

from collections.abc import Iterator

from aom.core.bags import Bag, added, kinds, removed, without
from aom.core.seats import Seat
from aom.games.mythology.odds.solver import Battlefield

MOST_TRIALS = 100
"""Pairs of armies that a search may estimate. Each takes a fraction of a millisecond."""


class Muster:
    """Both searches swap one unit at a time, from the armies of the strongest units."""

    def __init__(self, field: Battlefield, seat: Seat, most: int, enemy_most: int) -> None:
        """In the field's battle, each side has every unit that it could bring."""
        self._field, self._way = field, 1 if seat == field.battle.attacker.seat else -1
        self._own, self._theirs = (side.army for side in field.battle.sides(seat))
        self._start, reply = field.strongest(*(most, enemy_most)[:: self._way])[:: self._way]
        self._replies = [reply]
        self._tried: dict[tuple[Bag, Bag], float] = {}

    def best(self, trials: int) -> Bag:
        """The army that does best against the best answer to it."""
        army = self._start
        chance = self._chance(army, self.reply(army, trials // 4))
        rivals = list(_swaps(army, self._own))
        while rivals and len(self._tried) < trials:
            rival = rivals.pop()
            # One of the answers already found is often enough to rule it out.
            if all(self._chance(rival, reply) > chance for reply in reversed(self._replies)):
                worst = self._chance(rival, self.reply(rival, trials // 4))
                if worst > chance:
                    army, chance, rivals = rival, worst, list(_swaps(rival, self._own))
        return army

    def reply(self, army: Bag, trials: int) -> Bag:
        enough = len(self._tried) + trials
        reply = min(self._replies, key=lambda each: self._chance(army, each))
        rivals = list(_swaps(reply, self._theirs))
        while rivals and len(self._tried) < enough:
            if self._chance(army, rival := rivals.pop()) < self._chance(army, reply):
                reply, rivals = rival, list(_swaps(rival, self._theirs))
        self._replies += [reply] * (reply not in self._replies)
        return reply

    def _chance(self, own: Bag, theirs: Bag) -> float:
        if (own, theirs) not in self._tried:
            attackers, defenders = (own, theirs)[:: self._way]
            won = self._field.model(0, (attackers, defenders)).chance
            self._tried[own, theirs] = (won, 1 - won)[:: self._way][0]
        return self._tried[own, theirs]


def _swaps(army: Bag, units: Bag) -> Iterator[Bag]:
    spare = kinds(without(units, army))
    return (added(removed(army, out), new) for out in kinds(army) for new in spare if new != out)
