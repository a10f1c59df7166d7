"""The one seam that all chance goes through: seeded in play, scripted in scenarios and replays."""

import os
from collections.abc import Sequence
from itertools import product
from typing import TypeVar

from attrs import define, frozen

from aom.core.errors import ScriptError

T = TypeVar("T")

FACES = 6
MOST_SIDES = 20
_MASK = (1 << 64) - 1
# Twelve dice use 31 of an output's 64 bits, which keeps their bias below one in a billion.
_FOUR_DICE = [faces[::-1] for faces in product(range(1, FACES + 1), repeat=4)]
_FOURS = len(_FOUR_DICE)


def fresh_seed() -> int:
    return int.from_bytes(os.urandom(8))


@define(eq=False)
class Chance:
    """SplitMix64. Its whole state is one integer, so a copy is nearly free."""

    generator: int

    @staticmethod
    def seeded(seed: int, *stream: int) -> "Chance":
        """A generator for a seed. Each further number selects an independent stream of it."""
        chance = Chance(seed & _MASK)
        for number in stream:
            chance.generator = (chance.bits() + number) & _MASK
        return chance

    def copy(self) -> "Chance":
        return Chance(self.generator)

    def bits(self) -> int:
        """The next 64 random bits."""
        self.generator = mixed = (self.generator + 0x9E3779B97F4A7C15) & _MASK
        mixed = ((mixed ^ (mixed >> 30)) * 0xBF58476D1CE4E5B9) & _MASK
        mixed = ((mixed ^ (mixed >> 27)) * 0x94D049BB133111EB) & _MASK
        return mixed ^ (mixed >> 31)

    def below(self, limit: int) -> int:
        return (self.bits() * limit) >> 64

    def pick(self, options: Sequence[T]) -> T:
        return options[self.below(len(options))]

    def draw(self, pool: list[str]) -> str:
        """Take one piece out of a sorted pool."""
        return pool.pop((self.bits() * len(pool)) >> 64)

    def roll(self, dice: int, hit_on: int, sides: int = FACES) -> tuple[int, ...]:
        """The faces of some dice. Only a script, which gives hits alone, needs `hit_on`."""
        if sides != FACES:
            return tuple([face + 1 for face in map(self.below, [sides] * dice)])
        faces: tuple[int, ...] = ()
        while len(faces) < dice:
            rest, first = divmod(self.bits(), _FOURS)
            rest, second = divmod(rest, _FOURS)
            faces += _FOUR_DICE[first] + _FOUR_DICE[second] + _FOUR_DICE[rest % _FOURS]
        return faces[:dice]

    def reveal(self) -> None:
        """A secret is about to be shown. To one who cannot see it, that is chance too."""


@frozen
class ScriptedRoll:
    hits: int
    dice: int
    faces: tuple[int, ...] | None = None

    def __str__(self) -> str:
        return str(list(self.faces)) if self.faces else f"{self.hits}/{self.dice}"


@define(eq=False)
class ScriptedChance(Chance):
    """Gives scripted outcomes, and after them seeded ones if it may `improvise`.

    The generator steps just as it would without a script, so replaying a game's recorded
    chance leaves it where the game itself left it.
    """

    draws: Sequence[str]
    rolls: Sequence[ScriptedRoll]
    improvise: bool = False
    draws_used: int = 0
    rolls_used: int = 0

    def copy(self) -> "ScriptedChance":
        return ScriptedChance(
            self.generator, self.draws, self.rolls, self.improvise, self.draws_used, self.rolls_used
        )

    def draw(self, pool: list[str]) -> str:
        if self.draws_used == len(self.draws):
            if self.improvise:
                return super().draw(pool)
            raise ScriptError(f"a draw is needed, but none is left in the script; {_holds(pool)}")
        piece = self.draws[self.draws_used]
        if piece not in pool:
            raise ScriptError(f"draw {self.draws_used + 1} is {piece}, but {_holds(pool)}")
        self.bits()
        self.draws_used += 1
        pool.remove(piece)
        return piece

    def roll(self, dice: int, hit_on: int, sides: int = FACES) -> tuple[int, ...]:
        faces = super().roll(dice, hit_on, sides)
        if self.rolls_used == len(self.rolls):
            if self.improvise:
                return faces
            raise ScriptError(f"a roll of {dice} dice is needed, but none is left in the script")
        roll = self.rolls[self.rolls_used]
        if roll.dice != dice:
            raise ScriptError(f"roll {self.rolls_used + 1} is {roll}, but {dice} dice are rolled")
        if max(roll.faces or (), default=0) > sides:
            raise ScriptError(f"roll {self.rolls_used + 1} is {roll}, but a die has {sides} sides")
        self.rolls_used += 1
        misses = (1 + face % (hit_on - 1) for face in faces[roll.hits :])
        return roll.faces or (*[sides] * roll.hits, *misses)


def _holds(pool: list[str]) -> str:
    return "the pool holds only " + ", ".join(dict.fromkeys(pool))
