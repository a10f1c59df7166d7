"""Effects that happen once, each time that their trigger fires."""

from functools import reduce
from operator import or_
from typing import TYPE_CHECKING, Annotated, ClassVar, Literal

from attrs import fields_dict

from aom.content.schema.fields import Between, key
from aom.games.mythology.model import references as ref
from aom.games.mythology.model.counts import Threshold
from aom.games.mythology.model.effects import (
    MOST,
    Amount,
    Change,
    EffectBase,
    Effects,
    Quantity,
    Role,
    new_key,
    quantity,
    verb_class,
)
from aom.games.mythology.model.moments import Trigger

NamedPlayers = Literal[
    "each_opponent", "each_neighbour", "partner", "left", "right", "them", "owner", "leader", "last"
]
Others = Literal["opponent", "neighbour", "enemy", NamedPlayers]
Owners = Literal[Others, "anyone", "own"]
_WHOSE = "Whose: any `opponent`'s, a `neighbour`'s, the `enemy`'s in this battle, or as in `for`"
_SELECTS: dict[object, str] = {
    ref.Resources: "resources",
    ref.Units: "units",
    ref.EnemyUnits: "units",
    ref.Buildings: "buildings",
    ref.Upgrades: "upgrades",
    ref.Tiles: "tiles",
}


@verb_class
class OneOff(EffectBase):
    when: Trigger = key("The moment at which it happens.", "now")
    side: Role = key("With a battle trigger: only when attacking, or defending.", "either")
    against: ref.EnemyUnits = key("At a duel's moment: only against these units.", (ref.ANY,))
    same: bool = new_key("Whether it acts on just the kind of piece that set it off.", False)
    max_cost: Threshold | None = new_key(
        "Only units, buildings or upgrades whose printed cost is at most this many cubes.", None
    )
    except_: ref.Things | None = new_key("Not these, of those that it picks among.", None)
    at_random: bool = new_key("Whether chance picks, instead of the player.", False)
    which: Literal["cheapest", "dearest"] | None = new_key(
        "The printed cost picks the unit, building or upgrade, and chance among equals.", None
    )

    only_when: ClassVar[tuple[str, ...]] = ()
    """The triggers under which it may be written, if not under all."""

    @property
    def selector_key(self) -> str:
        return self.verb()

    @property
    def picks_among(self) -> str | None:
        """The kind of thing that it selects, if it does."""
        return _SELECTS.get(fields_dict(type(self))[self.selector_key].type)

    @property
    def picks_by_rule(self) -> bool:
        return bool((self.at_random or self.which) and self.picks_among)

    @classmethod
    def advice(cls, key: str) -> str:
        if key == "units":
            return (
                "to tie it to some units, put it in an ability that only they have, or in a duel "
                "write `if: {count: fighter, of: archer}`"
            )
        return "for a battle in one area, write `if: city`" if key == "area" else ""


@verb_class
class Gain(OneOff):
    """Take resources from the bank. With `same` and `amount: all`, the cubes that set it off."""

    guessed_as = ("get", "receive")
    gain: ref.Resources = key("Which resource. With several, or `any`, the player picks each cube.")
    amount: Quantity = quantity("How many cubes.", 1)


@verb_class
class Taking(OneOff):
    amount: Quantity = quantity("How many.", 1)
    whose: Others = key(f"{_WHOSE}.", "opponent")
    picked_by: Literal["player", "victim"] = new_key(
        "Who picks what is taken. For `victim`, `whose` must say who that is.", "player"
    )


@verb_class
class Steal(Taking):
    """Take resources from one other player."""

    steal: ref.Resources = key("Which resources the player may pick from.")


@verb_class
class Recruit(OneOff):
    """Gain units of the player's own culture for free, whatever the age. They start at home. With
    `until` they leave again then, and are the first of their kind to be lost.
    """

    recruit: ref.Units = key("Which units the player may pick from.")
    amount: Amount = key("How many.", 1)
    of_current_age: bool = key("Only units whose `age` is the player's present one.", False)
    joins: Literal["army", "as_a_copy"] | None = new_key(
        "In a battle: they join the `army`; `as_a_copy` is only for kinds that are in it.", None
    )
    from_the_dead: Literal["game", "turn"] | None = new_key(
        "Only those among the player's `dead` of this game or turn, which they leave.", None
    )
    culture: ref.Cultures | None = new_key("From these cultures' units, not their own.", None)


@verb_class
class Sacrifice(OneOff):
    """Give up units that are at home. It is a price only for what is in its `then`. Otherwise a
    player with too few gives up those that they have, and the other effects happen all the same;
    as a god's first effect it needs one unit.
    """

    sacrifice: ref.Units = key("Which units the player may pick from.")
    amount: Quantity = quantity("How many.", 1)
    may_stop: bool = key("Whether the player may stop after the first.", False)
    becomes: ref.UnitId | None = key(
        "A unit gained for each one given up. None is given up for one that cannot be gained.", None
    )


@verb_class
class Build(OneOff):
    """Gain buildings for free, whatever the age, within their limits and the city's space."""

    build: ref.Buildings = key("Which buildings the player may pick from.")
    amount: Amount = key("How many.", 1)


@verb_class
class Destroy(Taking):
    whose: Owners = key(  # type: ignore[assignment]
        f"{_WHOSE}; `anyone`'s; or the player's `own`.", "opponent"
    )


@verb_class
class DestroyUnit(Destroy):
    """Destroy units that are at home."""

    destroy_unit: ref.EnemyUnits = key("Which units the player may pick from.")


@verb_class
class DestroyBuilding(Destroy):
    """Destroy buildings."""

    guessed_as = ("raze",)
    destroy_building: ref.Buildings = key("Which buildings the player may pick from.")


@verb_class
class DestroyTile(Destroy):
    """Return tiles to the pool."""

    destroy_tile: ref.Tiles = key("Which tiles the player may pick from.")


@verb_class
class StealTile(Taking):
    """Take other players' tiles. One that does not fit goes to the pool."""

    steal_tile: ref.Tiles = key("Which tiles the player may pick from.")


@verb_class
class ExchangeTile(OneOff):
    """Exchange a tile for another player's different tile of the same terrain."""

    exchange_tile: ref.Tiles = key("Which of the other player's tiles may be picked.")
    whose: Others = key(f"{_WHOSE}.", "opponent")


@verb_class
class Discover(OneOff):
    """Draw tiles that only this player picks from."""

    discover: Amount = key("How many tiles are drawn.")
    picks: Amount = key("How many of them the player may take.", 1)


@verb_class
class DrawCards(OneOff):
    """Draw random cards, whatever the hand's size. At `turn_start` they count towards the hand
    that is then filled; for cards on top of it, use `when: hands_filled`.
    """

    draw_cards: Amount = key("How many.")
    only: ref.Things | None = new_key("From among just these in the deck, such as `gods`.", None)
    among: Amount | None = new_key(
        "The player looks at so many from the top, and picks. The rest are shuffled back.", None
    )


@verb_class
class RecoverCard(OneOff):
    """Take cards from a discard pile into the hand. A card recovers itself only by its id, or by
    `same`. Another culture's is played as a stolen one is.
    """

    recover_card: ref.Things = key("Which cards the player may pick from, such as `gods`.")
    amount: Amount = key("How many.", 1)
    whose: Owners = key("Whose culture's pile, as for `destroy_unit`.", "own")

    @property
    def picks_among(self) -> str:
        return "cards"


@verb_class
class ExtraPlays(OneOff):
    """Play more cards this turn, after the usual rounds."""

    extra_plays: Amount = key("How many.")
    at_once: bool = new_key("Whether they come straight after the player's card instead.", False)


@verb_class
class SkipCard(OneOff):
    """The player misses their next plays, and keeps the cards. At `before_card` it is that play."""

    guessed_as = ("skip", "skip_turn", "pass")
    skip_card: Amount = key("How many.")


@verb_class
class Score(OneOff):
    """Take victory cubes from the bank."""

    guessed_as = ("victory", "points")
    score: Amount = key("How many.")
    extra: bool = new_key(
        "Whether they come from outside the bank, and so do not hasten the end. At `game_end` "
        "they always do.",
        False,
    )


@verb_class
class Claim(OneOff):
    """Take all the cubes on a victory card."""

    claim: ref.VictoryCardId = key("Which victory card.")
    amount: Amount | None = new_key("Only so many of them.", None)


@verb_class
class End(OneOff):
    """End the game at once. The winner is found as usual."""

    adds_up = False
    end: Literal["game"] = key("Always `game`.")


@verb_class
class Win(OneOff):
    """End the game at once, with the player as its winner."""

    adds_up = False
    win: Literal["game"] = key("Always `game`.")


@verb_class
class Eliminate(OneOff):
    """The player is `out`: they discard their hand, and have no more cards, effects, tiles to pick,
    cubes to collect or victory cards. Their pieces stay, out of all reach. The last player or team
    left wins.
    """

    adds_up = False
    guessed_as = ("elimination", "knock_out")
    eliminate: Literal["player"] = key("Always `player`. For another one, use `for`.")


@verb_class
class Lose(OneOff):
    """Return resources to the bank."""

    guessed_as = ("spend", "upkeep")
    lose: ref.Resources = key("Which resource. With several, or `any`, the player picks each cube.")
    amount: Quantity = quantity("How many cubes.", 1)


@verb_class
class Give(OneOff):
    """Give resources to one other player."""

    give: ref.Resources = key("Which resources the player may pick from.")
    amount: Quantity = quantity("How many cubes.", 1)
    whose: Others = key("Whose they become, as for `steal`.", "opponent", guessed_as=("to",))
    may_stop: bool = key("Whether the player may stop after the first.", False)


@verb_class
class Offer(OneOff):
    """Name cubes to give and cubes to get, and one other player accepts or refuses the swap. Its
    `then` follows only if they accept, and its `else` if they refuse; in both they are `them`.
    """

    guessed_as = ("barter", "swap", "trade")
    offer: ref.Resources = key("Which resources the player may give.")
    amount: Amount = key("How many cubes.", 1)
    in_return: ref.Resources = key("Which they may ask for. None of a kind given.", (ref.ANY,))
    asking: Annotated[int, Between(0, MOST)] | None = key(
        "How many cubes they ask for. By default, the `amount`.", None
    )
    may_stop: bool = key("Whether either number may be lower, down to 1.", False)
    whose: Others = key("To whom, as for `steal`.", "opponent", guessed_as=("to",))


@verb_class
class LoseVictory(OneOff):
    """Lose victory cubes. They leave the game."""

    lose_victory: Amount = key("How many.")


@verb_class
class StealVictory(OneOff):
    """Take victory cubes that other players have won."""

    steal_victory: Amount = key("How many.")
    whose: Others = key(f"{_WHOSE}.", "opponent")


@verb_class
class AddCubes(OneOff):
    """Move victory cubes from the bank to victory cards of the player's choice."""

    add_cubes: Amount = key("How many.")
    card: ref.VictoryCardId | None = key("The one card that they must go on.", None)


@verb_class
class MoveCubes(OneOff):
    """Move victory cubes from one victory card to another, both of the player's choice."""

    move_cubes: Amount = key("How many.")


@verb_class
class AddSpace(OneOff):
    """Gain spaces for tiles, for good. One player can gain or change at most 16."""

    add_space: ref.TerrainId = key("Of which terrain.")
    instead_of: ref.Terrains | None = key("Each replaces a free space, picked from these.", None)
    amount: Amount = key("How many.", 1)


@verb_class
class Discard(OneOff):
    """Discard cards from the hand. A permanent card can be chosen again next turn."""

    discard: Quantity = quantity("How many.")


@verb_class
class StealCard(OneOff):
    """Take random cards, unseen, from other players' hands. Permanent cards are safe. A stolen
    card is played as if it were the thief's own, and then goes to its own culture's discards.
    """

    steal_card: Amount = key("How many.")
    whose: Others = key(f"{_WHOSE}.", "opponent")


@verb_class
class LookAt(OneOff):
    """See the cards in another player's hand."""

    look_at: Literal["hand"] = key("Always `hand`.")
    pick: Literal["discard", "steal"] | None = key(
        "The player then picks a card there, but no permanent one, and this becomes of it.", None
    )
    whose: Others = key(f"{_WHOSE}.", "opponent")


@verb_class
class Advance(OneOff):
    """Reach the next age for free, whatever it needs."""

    advance: Change = key("How many ages; below 0, how many the player falls back.")


@verb_class
class GainUpgrade(OneOff):
    """Gain upgrades for free, whatever the age, within their limits."""

    guessed_as = ("research", "technology", "relic")
    upgrade: ref.Upgrades = key("Which upgrades the player may pick from.")
    amount: Amount = key("How many.", 1)


@verb_class
class DestroyUpgrade(Destroy):
    """Destroy upgrades. Nothing else can take them away, but `steal_upgrade`."""

    destroy_upgrade: ref.Upgrades = key("Which upgrades the player may pick from.")


@verb_class
class StealUpgrade(Taking):
    """Take other players' upgrades, of those that the player may own."""

    steal_upgrade: ref.Upgrades = key("Which upgrades the player may pick from.")


@verb_class
class StealBuilding(Taking):
    """Take other players' buildings, of those that the player may own and has room for."""

    steal_building: ref.Buildings = key("Which buildings the player may pick from.")


@verb_class
class StealUnit(Taking):
    """Take other players' units that are at home. They keep their dice and abilities."""

    steal_unit: ref.EnemyUnits = key("Which units the player may pick from.")


@verb_class
class GainTile(OneOff):
    """Take tiles of the player's choice from the pool, where they fit."""

    gain_tile: ref.Tiles = key("Which tiles the player may pick from.")
    amount: Amount = key("How many.", 1)


@verb_class
class Collect(OneOff):
    """Gain what tiles of the player's own yield, with their workers. It is no Gather."""

    collect: ref.Tiles = key("Which tiles the player may pick from.")
    amount: Quantity = quantity("How many tiles.", 1)


@verb_class
class TakeAction(OneOff):
    """Take the action of a permanent card, without playing it and at its usual prices. It waits
    for any battle or Explore that is under way.
    """

    take_action: ref.PermanentCardId = key("Which permanent card's.")
    limit: Amount | None = key("Build, Recruit, Attack: a limit in place of the card's.", None)


@verb_class
class Fight(OneOff):
    """Duel monsters that are nobody's, with one unit from home after another. A loser dies. Its
    `then` follows only if all are beaten, and its `else` otherwise. It is no battle: of duel
    effects, only those count that change dice, scores or ties, and have no `side` or `area`.
    """

    guessed_as = ("monster", "barbarians", "neutral", "guardian")
    fight: ref.AnyUnitId = key("The kind of unit that the monsters are.")
    amount: Amount = key("How many.", 1)
    units: ref.Units = key("Which units the player may send.", (ref.ANY,))
    may_stop: bool = key("Whether the player may give up after any duel.", False)


@verb_class
class GoFirst(OneOff):
    """Be the starting player of the next turn."""

    adds_up = False
    go_first: Literal["next_turn"] = key("Always `next_turn`.")


@verb_class
class PlaceWorkers(OneOff):
    """Arrange workers on tiles, as in a Gather."""

    adds_up = False
    place_workers: Literal["now"] = key("Always `now`.")


@verb_class
class AddMarker(OneOff):
    """Gain markers, or put them on the table if that is where they lie."""

    guessed_as = ("marker", "token", "counter")
    add_marker: ref.MarkerId = key("Which kind.")
    amount: Amount = key("How many.", 1)


@verb_class
class RemoveMarker(OneOff):
    """Give up markers, or take them off the table: first tokens, and then stashed cubes, which go
    back to the bank. With `then`, they are a price.
    """

    remove_marker: ref.MarkerId = key("Which kind.")
    amount: Quantity = quantity("How many.", 1)


@verb_class
class StealMarker(Taking):
    """Take other players' tokens, or move the cubes in their pile to one's own."""

    steal_marker: ref.MarkerId = key("Which kind.")


@verb_class
class Stash(OneOff):
    """Move cubes from the bank to a pile, where they cannot spoil or be stolen. For the player's
    own cubes, put this in the `then` of a `lose`.
    """

    stash: ref.MarkerId = key("The marker whose pile it is.")
    resource: ref.ResourceId | None = key("By default, just the cubes that set it off.", None)
    amount: Amount = key("With `resource`: how many cubes.", 1)


@verb_class
class Unstash(OneOff):
    """Take cubes from a pile, in the order of their resources' ids."""

    unstash: ref.MarkerId = key("The marker whose pile it is.")
    amount: Quantity = quantity("How many cubes.", MOST)


@verb_class
class Group(OneOff):
    @property
    def parts(self) -> Effects:
        parts: Effects = getattr(self, self.verb())
        return parts

    @property
    def inner(self) -> dict[str, Effects]:
        return {self.verb(): self.parts, "then": self.then, "else": self.else_}


@verb_class
class Do(Group):
    """Several effects under one `when`, `if`, `for` or `pay`."""

    do: Effects = key("They happen in order.")


@verb_class
class Choose(Group):
    """The player picks one of several effects. For an option of more than one, use `do`."""

    choose: Effects = key("The options. One that would do nothing is not offered.")
    once_each: Literal["turn", "game"] | None = key(
        "Within this span no option comes again, for anybody, until all have: a deck, or a draft.",
        None,
    )


@verb_class
class PickOpponent(Group):
    """The player picks one opponent, who is `them` in all the effects within."""

    pick_opponent: Effects = key("They happen in order.")


@verb_class
class Auction(Group):
    """All the players bid, from this one clockwise. Only the highest pays, to the bank, and gets
    the effects. In a house rule at a moment that comes for all, there is one auction in all.
    """

    guessed_as = ("bid", "bidding")
    auction: Effects = key("The prize. If nobody bids, nobody gets it.")
    bids: ref.Resources = key("Which resources can be bid.", (ref.ANY,))
    sealed: bool = key(
        "Whether each bids once, in secret, and the earliest wins a tie. Otherwise each in turn "
        "bids one more or drops out.",
        False,
    )


@verb_class
class Roll(Group):
    """Roll a die. In the effects within, `count: die` is its face."""

    guessed_as = ("chance",)
    roll: Effects = key("They happen in order, each with its own `if` or `per`.")


DECIDED_LATER = (Offer, Fight)
"""Their own outcome says whether `then` or `else` follows."""
_CLASSES = [each for each in vars().values() if isinstance(each, type) and issubclass(each, OneOff)]
_WRITABLE = tuple(each for each in _CLASSES if not each.__subclasses__())
"""All that a mod can write: every class above that is not the base of another."""

if TYPE_CHECKING:
    AnyOneOff = OneOff
else:
    AnyOneOff = reduce(or_, _WRITABLE)
