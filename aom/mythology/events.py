"""What players are told. `seat` is who acted, and `victim` whose piece it was."""

from typing import Any, ClassVar, Literal

from attrs import frozen

from aom.core import events
from aom.core.seats import Seat
from aom.mythology.board import Cubes
from aom.mythology.index import Source
from aom.mythology.model.references import Area


class Event(events.Event):
    __slots__ = ()
    kinds: ClassVar[dict[str, Any]] = dict(events.Event.kinds)


# The turn


@frozen
class TurnBegan(Event):
    turn: int
    start: Seat


@frozen
class CubePlaced(Event):
    seat: Seat
    card: str


@frozen
class CardsChosen(Event):
    seat: Seat
    count: int
    cards: tuple[str, ...] | None
    """None for the other seats."""

    def seen_by(self, seat: Seat | None) -> Event:
        return self if seat == self.seat else CardsChosen(self.seat, self.count, None)


@frozen
class CardsDrawn(Event):
    seat: Seat
    count: int
    cards: tuple[str, ...] | None
    """None for the other seats."""

    def seen_by(self, seat: Seat | None) -> Event:
        return self if seat == self.seat else CardsDrawn(self.seat, self.count, None)


@frozen
class DeckReshuffled(Event):
    culture: str


@frozen
class RoundBegan(Event):
    round: int
    extra: bool


@frozen
class CardPlayed(Event):
    seat: Seat
    card: str


@frozen
class CardBurned(Event):
    seat: Seat
    card: str


@frozen
class GodInvoked(Event):
    seat: Seat
    card: str
    paid: Cubes


@frozen
class GodDeclined(Event):
    seat: Seat
    card: str


@frozen
class GodUnavailable(Event):
    """The power was not offered: too dear, or with nothing to act on."""

    seat: Seat
    card: str
    reason: Literal["cost", "no_effect"]


@frozen
class ActionFailed(Event):
    """The card's action ended before any choice."""

    seat: Seat
    reason: Literal["fee", "last_age", "age_cost", "no_units"]


@frozen
class Spoiled(Event):
    seat: Seat
    resources: Cubes


@frozen
class CardDiscarded(Event):
    seat: Seat
    card: str


@frozen
class VictoryGained(Event):
    seat: Seat
    amount: int
    source: Source
    paid: Cubes


@frozen
class VictoryCardTied(Event):
    """At the end nobody led alone, so its cubes stay."""

    card: str


@frozen
class GameEnded(Event):
    """`ending` is `last_cube`, or the id of whatever ended the game."""

    winners: tuple[Seat, ...]
    scores: dict[Seat, int]
    ending: str


# Tiles and workers


@frozen
class TilesDrawn(Event):
    tiles: tuple[str, ...]
    draft: bool


@frozen
class TileTaken(Event):
    seat: Seat
    tile: str


@frozen
class TilePassed(Event):
    seat: Seat


@frozen
class GatherBegan(Event):
    """`wanted` is a resource, a terrain or `all`."""

    seat: Seat
    wanted: str


@frozen
class WorkersLifted(Event):
    seat: Seat


@frozen
class WorkerPlaced(Event):
    seat: Seat
    worker: str
    tile: str


@frozen
class WorkerIdled(Event):
    """It lost its tile, or the piece that gave it."""

    seat: Seat
    worker: str
    tile: str


@frozen
class Collected(Event):
    """`short` is what the bank could not pay."""

    seat: Seat
    resources: Cubes
    short: Cubes


# Spending


@frozen
class FeePaid(Event):
    seat: Seat
    resource: str


@frozen
class Swapped(Event):
    seat: Seat
    gave: str
    got: str


@frozen
class Built(Event):
    """With a `source`, it was a gift."""

    seat: Seat
    building: str
    paid: Cubes
    source: Source | None


@frozen
class Recruited(Event):
    """With a `source`, it was a gift."""

    seat: Seat
    unit: str
    paid: Cubes
    source: Source | None


@frozen
class Advanced(Event):
    seat: Seat
    age: str
    paid: Cubes


# Powers and spoils


@frozen
class Gained(Event):
    seat: Seat
    resources: Cubes
    source: Source


@frozen
class ResourceStolen(Event):
    seat: Seat
    victim: Seat
    resource: str


@frozen
class Sacrificed(Event):
    seat: Seat
    unit: str


@frozen
class UnitDestroyed(Event):
    seat: Seat
    victim: Seat
    unit: str


@frozen
class BuildingDestroyed(Event):
    seat: Seat
    victim: Seat
    building: str


@frozen
class TileDestroyed(Event):
    seat: Seat
    victim: Seat
    tile: str


@frozen
class TileStolen(Event):
    seat: Seat
    victim: Seat
    tile: str
    fits: bool


@frozen
class TilesExchanged(Event):
    seat: Seat
    victim: Seat
    gave: str
    got: str


@frozen
class ExtraPlaysGained(Event):
    seat: Seat
    amount: int


# Battles


@frozen
class Attacked(Event):
    seat: Seat
    defender: Seat
    area: Area


@frozen
class ArmiesShown(Event):
    attacker: Seat
    attacking: tuple[str, ...]
    defender: Seat
    defending: tuple[str, ...]


@frozen
class DuelBegan(Event):
    number: int
    attacker: Seat
    attacking: str
    defender: Seat
    defending: str


@frozen
class Substituted(Event):
    seat: Seat
    unit: str
    instead_of: str


@frozen
class TacticUsed(Event):
    seat: Seat
    unit: str
    ability: str
    paid: Cubes


@frozen
class DiceCounted(Event):
    seat: Seat
    unit: str
    dice: int
    parts: tuple[tuple[Source, int], ...]


@frozen
class DiceRolled(Event):
    seat: Seat
    unit: str
    faces: tuple[int, ...]
    hits: int


@frozen
class DuelTied(Event):
    """Both sides roll again."""


@frozen
class DuelWon(Event):
    seat: Seat
    unit: str
    loser: Seat
    beaten: str
    on_tie: bool


@frozen
class UnitKilled(Event):
    """`seat` is the unit's owner, here and in the next two."""

    seat: Seat
    unit: str


@frozen
class UnitSaved(Event):
    seat: Seat
    unit: str
    stays: bool
    source: Source
    paid: Cubes


@frozen
class UnitSentHome(Event):
    seat: Seat
    unit: str
    source: Source


@frozen
class Grew(Event):
    """`dice` is how many more it now rolls in all."""

    seat: Seat
    unit: str
    dice: int


@frozen
class Reinforced(Event):
    seat: Seat
    unit: str


@frozen
class Retreated(Event):
    """With a `source`, the side was routed."""

    seat: Seat
    source: Source | None


@frozen
class BattleWon(Event):
    seat: Seat
    loser: Seat
    attacking: bool
