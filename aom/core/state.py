"""What the state of any game holds, and what its steps can do to it."""

from typing import Any, Self

from attrs import define, field, fields, frozen

from aom.core.bags import Bag
from aom.core.chance import FACES, Chance
from aom.core.events import Event
from aom.core.linked_lists import Trail, trail_of, unwound
from aom.core.record import Drawn, Entry, Revealed, Rolled
from aom.core.seats import Seat
from aom.core.steps import Step

_REVEALED = Revealed()
_TRAILS = ("log", "record")


@frozen
class Result:
    winners: tuple[Seat, ...]
    scores: dict[Seat, int]
    ending: str
    """An id for what ended the game."""


@define(eq=False, repr=False)
class State:
    chance: Chance
    steps: list[Step[Any]] = field(factory=list, kw_only=True)
    """What remains to be done, the next step last."""
    log: "Trail[Event]" = field(default=None, kw_only=True)
    record: "Trail[Entry]" = field(default=None, kw_only=True)
    result: Result | None = field(default=None, kw_only=True)
    logged: bool = field(default=True, kw_only=True)
    """False in a playout. The busiest steps then spare their events, and chance its record."""

    def copy(self) -> Self:
        raise NotImplementedError

    def __reduce__(self) -> tuple[Any, ...]:
        """A trail nests as deep as it is long, which is too deep for `pickle`."""
        values = {each.name: getattr(self, each.name) for each in fields(type(self))}
        return _unpickled, (type(self), values | {x: unwound(values[x]) for x in _TRAILS})

    def then(self, *steps: Step[Any]) -> None:
        """Do these next, in this order, before whatever was already waiting.

        The busiest steps add to `steps` themselves, which is a few times as fast.
        """
        self.steps += steps[::-1]

    def tell(self, event: Event) -> None:
        self.log = (event, self.log)

    def draw(self, bag: Bag, count: int) -> tuple[tuple[str, ...], Bag]:
        """Draw up to `count` pieces. Gives them in the order drawn, and the rest of the bag."""
        pool, pieces, chance = [*bag], [], self.chance
        while count > 0 and pool:
            pieces.append(chance.draw(pool))
            count -= 1
        drawn = tuple(pieces)
        if drawn and self.logged:
            self.record = (Drawn(drawn), self.record)
        return drawn, tuple(pool)

    def roll(self, dice: int, hit_on: int, sides: int = FACES) -> tuple[tuple[int, ...], int]:
        """The faces, and how many of them are hits."""
        faces = self.chance.roll(dice, hit_on, sides)
        hits = 0
        for face in faces:
            if face >= hit_on:
                hits += 1
        if self.logged:
            self.record = (Rolled(faces, hits), self.record)
        return faces, hits

    def reveal(self) -> None:
        """Call this before acting on another seat's secret: previews and undo stop there."""
        self.chance.reveal()
        self.record = (_REVEALED, self.record)

    def finish(self, result: Result) -> None:
        self.result = result
        self.steps.clear()


def _unpickled(kind: type[State], values: dict[str, Any]) -> State:
    state = object.__new__(kind)
    for name, value in values.items():
        setattr(state, name, trail_of(value) if name in _TRAILS else value)
    return state
