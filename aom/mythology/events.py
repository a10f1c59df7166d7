"""What players are told. `seat` is who acted, and `victim` whose piece it was."""

from typing import Any, ClassVar, Literal

from aom.core import events
from aom.core.seats import Seat
from aom.core.tagged import tagged
from aom.mythology.board import Cubes
from aom.mythology.index import Source
from aom.mythology.model.references import Area


class Event(events.Event):
    __slots__ = ()
    kinds: ClassVar[dict[str, Any]] = dict(events.Event.kinds)


# The turn


@tagged
class TurnBegan(Event):
    turn: int
    start: Seat


@tagged
class CubePlaced(Event):
    seat: Seat
    card: str


@tagged
class CardsChosen(Event):
    seat: Seat
    count: int
    cards: tuple[str, ...] | None
    """None for the other seats."""

    def seen_by(self, seat: Seat | None) -> Event:
        return self if seat == self.seat else CardsChosen(self.seat, self.count, None)


@tagged
class CardsDrawn(Event):
    seat: Seat
    count: int
    cards: tuple[str, ...] | None
    """None for the other seats."""

    def seen_by(self, seat: Seat | None) -> Event:
        return self if seat == self.seat else CardsDrawn(self.seat, self.count, None)


@tagged
class DeckReshuffled(Event):
    culture: str


@tagged
class RoundBegan(Event):
    round: int
    extra: bool


@tagged
class CardPlayed(Event):
    seat: Seat
    card: str


@tagged
class CardBurned(Event):
    seat: Seat
    card: str


@tagged
class GodInvoked(Event):
    seat: Seat
    card: str
    paid: Cubes


@tagged
class GodDeclined(Event):
    seat: Seat
    card: str


@tagged
class GodUnavailable(Event):
    """The power was not offered: too dear, or with nothing to act on."""

    seat: Seat
    card: str
    reason: Literal["cost", "no_effect"]


@tagged
class ActionFailed(Event):
    """The card's action ended before any choice."""

    seat: Seat
    reason: Literal["fee", "last_age", "age_cost", "no_units"]


@tagged
class Spoiled(Event):
    seat: Seat
    resources: Cubes


@tagged
class CardDiscarded(Event):
    seat: Seat
    card: str


@tagged
class VictoryGained(Event):
    seat: Seat
    amount: int
    source: Source
    paid: Cubes


@tagged
class VictoryCardTied(Event):
    """At the end nobody led alone, so its cubes stay."""

    card: str


@tagged
class GameEnded(Event):
    """`ending` is `last_cube`, or the id of whatever ended the game."""

    winners: tuple[Seat, ...]
    scores: dict[Seat, int]
    ending: str


# Tiles and workers


@tagged
class TilesDrawn(Event):
    tiles: tuple[str, ...]
    draft: bool


@tagged
class TileTaken(Event):
    seat: Seat
    tile: str


@tagged
class TilePassed(Event):
    seat: Seat


@tagged
class GatherBegan(Event):
    """`wanted` is a resource, a terrain or `all`."""

    seat: Seat
    wanted: str


@tagged
class WorkersLifted(Event):
    seat: Seat


@tagged
class WorkerPlaced(Event):
    seat: Seat
    worker: str
    tile: str


@tagged
class WorkerIdled(Event):
    """It lost its tile, or the piece that gave it."""

    seat: Seat
    worker: str
    tile: str


@tagged
class Collected(Event):
    """`short` is what the bank could not pay."""

    seat: Seat
    resources: Cubes
    short: Cubes


# Spending


@tagged
class FeePaid(Event):
    seat: Seat
    resource: str


@tagged
class Swapped(Event):
    seat: Seat
    gave: str
    got: str


@tagged
class Built(Event):
    """With a `source`, it was a gift."""

    seat: Seat
    building: str
    paid: Cubes
    source: Source | None


@tagged
class Recruited(Event):
    """With a `source`, it was a gift."""

    seat: Seat
    unit: str
    paid: Cubes
    source: Source | None


@tagged
class Advanced(Event):
    seat: Seat
    age: str
    paid: Cubes


# Powers and spoils


@tagged
class Gained(Event):
    seat: Seat
    resources: Cubes
    source: Source


@tagged
class ResourceStolen(Event):
    seat: Seat
    victim: Seat
    resource: str


@tagged
class Sacrificed(Event):
    seat: Seat
    unit: str


@tagged
class UnitDestroyed(Event):
    seat: Seat
    victim: Seat
    unit: str


@tagged
class BuildingDestroyed(Event):
    seat: Seat
    victim: Seat
    building: str


@tagged
class TileDestroyed(Event):
    seat: Seat
    victim: Seat
    tile: str


@tagged
class TileStolen(Event):
    seat: Seat
    victim: Seat
    tile: str
    fits: bool


@tagged
class TilesExchanged(Event):
    seat: Seat
    victim: Seat
    gave: str
    got: str


@tagged
class ExtraPlaysGained(Event):
    seat: Seat
    amount: int


# Battles


@tagged
class Attacked(Event):
    seat: Seat
    defender: Seat
    area: Area


@tagged
class ArmiesShown(Event):
    attacker: Seat
    attacking: tuple[str, ...]
    defender: Seat
    defending: tuple[str, ...]


@tagged
class DuelBegan(Event):
    number: int
    attacker: Seat
    attacking: str
    defender: Seat
    defending: str


@tagged
class Substituted(Event):
    seat: Seat
    unit: str
    instead_of: str


@tagged
class TacticUsed(Event):
    seat: Seat
    unit: str
    ability: str
    paid: Cubes


@tagged
class DiceCounted(Event):
    seat: Seat
    unit: str
    dice: int
    parts: tuple[tuple[Source, int], ...]


@tagged
class DiceRolled(Event):
    seat: Seat
    unit: str
    faces: tuple[int, ...]
    hits: int


@tagged
class DuelTied(Event):
    """Both sides roll again."""


@tagged
class DuelWon(Event):
    seat: Seat
    unit: str
    loser: Seat
    beaten: str
    on_tie: bool


@tagged
class UnitKilled(Event):
    """`seat` is the unit's owner, here and in the next two."""

    seat: Seat
    unit: str


@tagged
class UnitSaved(Event):
    seat: Seat
    unit: str
    stays: bool
    source: Source
    paid: Cubes


@tagged
class UnitSentHome(Event):
    seat: Seat
    unit: str
    source: Source


@tagged
class Grew(Event):
    """`dice` is how many more it now rolls in all."""

    seat: Seat
    unit: str
    dice: int


@tagged
class Reinforced(Event):
    seat: Seat
    unit: str


@tagged
class Retreated(Event):
    """With a `source`, the side was routed."""

    seat: Seat
    source: Source | None


@tagged
class BattleWon(Event):
    seat: Seat
    loser: Seat
    attacking: bool
