"""What each space is good for, worked out from the data."""

from collections import Counter

from attrs import frozen

from aom.games.dragonheart.model import HOLD, Fate, Rules


@frozen
class Role:
    limit: int | None
    takes: tuple[str, ...]
    then: Fate
    figure: bool
    wins: tuple[str, ...]
    """The piles that firing it can score: those that it takes, and perhaps its own."""
    haul: float
    """What firing it would score if each pile were shared evenly among all the shots at it."""


def roles_of(rules: Rules) -> dict[str, Role]:
    supply = Counter({space: sum(values) for space, values in rules.deck.items()})
    shots: dict[str, float] = dict.fromkeys((*rules.spaces, HOLD), 0.0)
    wins = {}
    for name, space in rules.spaces.items():
        wins[name] = (*space.takes, name) if space.then == "scored" else space.takes
        if space.then == "hold":
            supply[HOLD] += supply[name]
        for pile in wins[name]:
            shots[pile] += len(rules.deck.get(name, ())) / (space.limit or 1) / len(wins[name])
    return {
        name: Role(
            space.limit,
            space.takes,
            space.then,
            space.figure,
            wins[name],
            max([supply[pile] / max(1, shots[pile]) for pile in wins[name]], default=0),
        )
        for name, space in rules.spaces.items()
    }
