"""A fighter's roll under any rule: rolling it, and the chance of each score.

The two are side by side because they must agree.
"""

from collections import defaultdict
from collections.abc import Iterable
from functools import lru_cache
from math import comb

from attrs import frozen

from aom.games.mythology.model.battle_settings import Score
from aom.games.mythology.rules.state import State

MOST_DICE = 99
"""In a roll that is not the printed one. It bounds the work of finding exact odds."""
_EXPLOSIONS = 5
_NEGLIGIBLE = 1e-16

Chances = dict[int, float]


@frozen(cache_hash=True)
class Roll:
    dice: int
    hit_on: int
    sides: int
    score: Score = "hits"
    plus: int = 0
    blocked: int = 0
    extras: tuple[tuple[int, int], ...] = ()
    """Faces, each with what it adds to its usual worth."""
    explodes: bool = False
    rerolls: int = 0
    up_to: int = 0
    """The highest face that `rerolls` are for."""
    forced_rerolls: int = 0
    tries: int = 1
    """How often it is made. The best counts."""

    def is_good(self, face: int) -> bool:
        """Whether it is a die that the opponent would have rolled again."""
        good = self.hit_on if self.score == "hits" else self.sides // 2 + 1
        return face > self.up_to and face >= good

    def worth(self, face: int) -> int:
        usual = int(face >= self.hit_on) if self.score == "hits" else face
        return usual + sum([extra for shown, extra in self.extras if shown == face])

    def together(self, first: int, second: int) -> int:
        return max(first, second) if self.score == "highest" else first + second

    def final(self, rolled: int) -> int:
        return max(0, rolled + self.plus - self.blocked)


def throw(state: State, roll: Roll) -> tuple[tuple[int, ...], tuple[int, ...], int]:
    """The faces that count, those that were rolled again, and the score."""
    return max((_once(state, roll) for _ in range(roll.tries)), key=lambda each: each[2])


def _once(state: State, roll: Roll) -> tuple[tuple[int, ...], tuple[int, ...], int]:
    def rolled(dice: int) -> list[int]:
        return list(state.roll(dice, roll.hit_on, roll.sides)[0]) if dice else []

    faces = rolled(roll.dice)
    again = [face for face in sorted(faces) if face <= roll.up_to][: roll.rerolls]
    again += [face for face in sorted(faces)[::-1] if roll.is_good(face)][: roll.forced_rerolls]
    for face in again:
        faces.remove(face)
    faces += rolled(len(again))
    latest = faces
    for _ in range(_EXPLOSIONS * roll.explodes):
        latest = rolled(latest.count(roll.sides))
        faces = faces + latest
    score = 0
    for face in faces:
        score = roll.together(score, roll.worth(face))
    return tuple(faces), tuple(again), roll.final(score)


@lru_cache(4096)
def scores(roll: Roll) -> Chances:
    """The chance of each score that `throw` can give."""
    chances: Chances = defaultdict(float)
    faces = range(1, roll.sides + 1)
    rolled = _Pool(roll).of(faces, roll.dice, roll.rerolls, roll.forced_rerolls)
    for score, chance in rolled.items():
        chances[roll.final(score)] += chance
    below = 0.0
    for score in sorted(chances) if roll.tries > 1 else ():
        up_to = below + chances[score]
        chances[score], below = up_to**roll.tries - below**roll.tries, up_to
    return dict(chances)


class _Pool:
    """The chances of what some of a roll's dice come to."""

    def __init__(self, roll: Roll) -> None:
        self._roll = roll
        self._kept = {face: {roll.worth(face): 1.0} for face in range(1, roll.sides + 1)}
        top = self._kept[roll.sides]
        for _ in range(_EXPLOSIONS * roll.explodes):
            self._kept[roll.sides] = self._both(top, _average([*self._kept.values()]))
        self._fresh = _average([*self._kept.values()])
        self._known: dict[tuple[range, int, int, int], Chances] = {}
        self._powers: dict[tuple[tuple[int, float], ...], list[Chances]] = {}

    def of(self, faces: range, dice: int, rerolls: int, forced: int) -> Chances:
        """Of dice that fell on these faces, with so many rerolls of each kind left."""
        key = faces, dice, min(rerolls, dice), min(forced, dice)
        if key not in self._known:
            self._known[key] = self._worked_out(*key)
        return self._known[key]

    def _worked_out(self, faces: range, dice: int, rerolls: int, forced: int) -> Chances:
        roll = self._roll
        # While rerolls may run out, split off the dice that come first in line for them.
        if 0 < rerolls < dice and faces[0] <= roll.up_to:
            face, rest, low = faces[0], faces[1:], True
        elif 0 < forced < dice and roll.is_good(faces[-1]):
            face, rest, low = faces[-1], faces[:-1], False
        else:
            again = [(rerolls and n <= roll.up_to) or (forced and roll.is_good(n)) for n in faces]
            pairs = zip(faces, again, strict=True)
            return self._times(
                _average([self._fresh if x else self._kept[n] for n, x in pairs]), dice
            )
        by_rerolled: dict[int, list[tuple[float, Chances]]] = defaultdict(list)
        for count in range(dice + 1):
            chance = comb(dice, count) * len(rest) ** (dice - count) / len(faces) ** dice
            if chance > _NEGLIGIBLE:
                used = min(count, rerolls if low else forced)
                left = (rerolls - used, forced) if low else (rerolls, forced - used)
                others = self.of(rest, dice - count, *left) if rest else {0: 1.0}
                kept = self._times(self._kept[face], count - used)
                by_rerolled[used].append((chance, self._both(kept, others)))
        return _mixed(
            (1.0, self._both(self._times(self._fresh, used), _mixed(ways)))
            for used, ways in by_rerolled.items()
        )

    def _times(self, die: Chances, dice: int) -> Chances:
        powers = self._powers.setdefault(tuple(die.items()), [{0: 1.0}])
        while len(powers) <= dice:
            powers.append(self._both(powers[-1], die))
        return powers[dice]

    def _both(self, first: Chances, second: Chances) -> Chances:
        chances: Chances = defaultdict(float)
        together = self._roll.together
        for one, chance in first.items():
            for other, other_chance in second.items():
                chances[together(one, other)] += chance * other_chance
        return {score: chance for score, chance in chances.items() if chance > _NEGLIGIBLE}


def _average(dice: list[Chances]) -> Chances:
    return _mixed((1 / len(dice), die) for die in dice)


def _mixed(ways: Iterable[tuple[float, Chances]]) -> Chances:
    chances: Chances = defaultdict(float)
    for weight, way in ways:
        for score, chance in way.items():
            chances[score] += weight * chance
    return chances
