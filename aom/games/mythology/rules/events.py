"""What players are told. `seat` is who acted, and `victim` whose piece it was.

An event that only one effect causes is beside that effect's step.
"""

from typing import Any, ClassVar, Literal

from aom.core import events
from aom.core.seats import Seat
from aom.core.tagged import tagged
from aom.games.mythology.model.index import Source
from aom.games.mythology.model.references import Area
from aom.games.mythology.rules.board import Cubes

Tally = dict[tuple[str, str], int]
"""By a measure and a seat, by `victory` and a seat, or by `cubes` and a victory card."""


class Event(events.Event):
    kinds: ClassVar[dict[str, Any]] = dict(events.Event.kinds)

    def tally(self) -> Tally:
        """What it changed of the things that decide who is winning."""
        return {}


# The turn


@tagged("turn_began")
class TurnBegan(Event):
    turn: int
    start: Seat


@tagged("cube_placed")
class CubePlaced(Event):
    seat: Seat
    card: str

    def tally(self) -> Tally:
        return {("cubes", self.card): 1}


@tagged("cards_chosen")
class CardsChosen(Event):
    seat: Seat
    count: int
    cards: tuple[str, ...] | None
    """None for the other seats."""

    def seen_by(self, seat: Seat | None) -> Event:
        return self if seat == self.seat else CardsChosen(self.seat, self.count, None)


@tagged("cards_drawn")
class CardsDrawn(Event):
    seat: Seat
    count: int
    cards: tuple[str, ...] | None
    """None for the other seats."""

    def seen_by(self, seat: Seat | None) -> Event:
        return self if seat == self.seat else CardsDrawn(self.seat, self.count, None)


@tagged("deck_reshuffled")
class DeckReshuffled(Event):
    culture: str


@tagged("round_began")
class RoundBegan(Event):
    round: int
    extra: bool


@tagged("card_played")
class CardPlayed(Event):
    seat: Seat
    card: str


@tagged("card_burned")
class CardBurned(Event):
    seat: Seat
    card: str


@tagged("god_invoked")
class GodInvoked(Event):
    seat: Seat
    card: str
    paid: Cubes


@tagged("god_declined")
class GodDeclined(Event):
    seat: Seat
    card: str


@tagged("god_unavailable")
class GodUnavailable(Event):
    """The power was not offered: too dear, or with nothing to act on."""

    seat: Seat
    card: str
    reason: Literal["cost", "no_effect", "forbidden"]


@tagged("action_failed")
class ActionFailed(Event):
    """The card's action ended before any choice."""

    seat: Seat
    reason: Literal["fee", "last_age", "age_cost", "no_units", "age_barred", "no_targets"]


@tagged("effects_cut_short")
class EffectsCutShort(Event):
    """They reached `most_effects`."""


@tagged("spoiled")
class Spoiled(Event):
    seat: Seat
    resources: Cubes


@tagged("card_discarded")
class CardDiscarded(Event):
    seat: Seat
    card: str


@tagged("victory_gained")
class VictoryGained(Event):
    seat: Seat
    amount: int
    source: Source
    paid: Cubes
    from_card: bool = True
    """False for what a victory card's own effect gives, which leaves its cubes where they are."""

    def tally(self) -> Tally:
        taken = self.amount if self.from_card and self.source.kind == "victory_card" else 0
        return {("victory", self.seat): self.amount, ("cubes", self.source.id): -taken}


@tagged("victory_card_tied")
class VictoryCardTied(Event):
    """At the end nobody led alone, so its cubes stay."""

    card: str


@tagged("game_ended")
class GameEnded(Event):
    """`ending` is `last_cube`, or the id of whatever ended the game."""

    winners: tuple[Seat, ...]
    scores: dict[Seat, int]
    ending: str


# Tiles and workers


@tagged("tiles_drawn")
class TilesDrawn(Event):
    tiles: tuple[str, ...]
    draft: bool


@tagged("tile_taken")
class TileTaken(Event):
    seat: Seat
    tile: str

    def tally(self) -> Tally:
        return {("most_tiles", self.seat): 1}


@tagged("tile_passed")
class TilePassed(Event):
    seat: Seat


@tagged("gather_began")
class GatherBegan(Event):
    """`wanted` is a resource, a terrain or `all`."""

    seat: Seat
    wanted: str


@tagged("workers_lifted")
class WorkersLifted(Event):
    seat: Seat


@tagged("worker_placed")
class WorkerPlaced(Event):
    seat: Seat
    worker: str
    tile: str


@tagged("worker_idled")
class WorkerIdled(Event):
    """It lost its tile, or the piece that gave it."""

    seat: Seat
    worker: str
    tile: str


@tagged("collected")
class Collected(Event):
    """`short` is what the bank could not pay."""

    seat: Seat
    resources: Cubes
    short: Cubes


# Spending


@tagged("fee_paid")
class FeePaid(Event):
    seat: Seat
    resource: str


@tagged("swapped")
class Swapped(Event):
    seat: Seat
    gave: str
    got: str


@tagged("built")
class Built(Event):
    """With a `source`, it was a gift."""

    seat: Seat
    building: str
    paid: Cubes
    source: Source | None

    def tally(self) -> Tally:
        return {("most_buildings", self.seat): 1}


@tagged("recruited")
class Recruited(Event):
    """With a `source`, it was a gift."""

    seat: Seat
    unit: str
    paid: Cubes
    source: Source | None

    def tally(self) -> Tally:
        return {("most_units", self.seat): 1}


@tagged("researched")
class Researched(Event):
    """With a `source`, it was a gift."""

    seat: Seat
    upgrade: str
    paid: Cubes
    source: Source | None


@tagged("advanced")
class Advanced(Event):
    seat: Seat
    age: str
    paid: Cubes


# Battles


@tagged("attacked")
class Attacked(Event):
    seat: Seat
    defender: Seat
    area: Area


@tagged("armies_shown")
class ArmiesShown(Event):
    attacker: Seat
    attacking: tuple[str, ...]
    defender: Seat
    defending: tuple[str, ...]


@tagged("duel_began")
class DuelBegan(Event):
    number: int
    attacker: Seat
    attacking: str
    defender: Seat
    defending: str


@tagged("substituted")
class Substituted(Event):
    seat: Seat
    unit: str
    instead_of: str


@tagged("tactic_used")
class TacticUsed(Event):
    seat: Seat
    unit: str
    ability: str
    paid: Cubes


@tagged("dice_counted")
class DiceCounted(Event):
    seat: Seat
    unit: str
    dice: int
    parts: tuple[tuple[Source, int], ...]


@tagged("dice_rolled")
class DiceRolled(Event):
    seat: Seat
    unit: str
    faces: tuple[int, ...]
    hits: int


@tagged("duel_tied")
class DuelTied(Event):
    """Both sides roll again."""


@tagged("duel_won")
class DuelWon(Event):
    seat: Seat
    unit: str
    loser: Seat
    beaten: str
    on_tie: bool


@tagged("unit_killed")
class UnitKilled(Event):
    """`seat` is the unit's owner, here and in the next two."""

    seat: Seat
    unit: str

    def tally(self) -> Tally:
        return {("most_units", self.seat): -1}


@tagged("unit_saved")
class UnitSaved(Event):
    seat: Seat
    unit: str
    stays: bool
    source: Source
    paid: Cubes


@tagged("unit_sent_home")
class UnitSentHome(Event):
    seat: Seat
    unit: str
    source: Source


@tagged("retreated")
class Retreated(Event):
    """With a `source`, the side was routed."""

    seat: Seat
    source: Source | None


@tagged("battle_won")
class BattleWon(Event):
    seat: Seat
    loser: Seat
    attacking: bool
