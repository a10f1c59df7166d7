"""Effects that stand for as long as their source does.

A building's hold while it is owned, once for each copy; a god's during that card's action. An
ability's hold once for each unit owned, except in a battle: there they hold once, while a unit
with the ability is in the army, or for a duel modifier while that unit is the one fighting.
"""

from typing import Annotated, ClassVar, Literal

from aom.content.schema.fields import Between, Count, key
from aom.games.mythology.model import references as ref
from aom.games.mythology.model.counts import Conditions
from aom.games.mythology.model.effects import Amount, Change, EffectBase, Role, new_key, verb_class

OwnSetting = Literal["action_rounds", "city_spaces", "most_units"]


@verb_class
class Modifier(EffectBase):
    side: Role = new_key("Only when attacking, or defending.", "either")

    during: ClassVar[tuple[ref.Action, ...]]
    """The actions of the cards in whose god it can apply."""

    @classmethod
    def advice(cls, key: str) -> str:
        return "for a battle in one area, write `if: city`" if key == "area" else ""


@verb_class
class Worker(Modifier):
    """The player has more workers, or fewer."""

    during = ("gather",)
    worker: ref.WorkerId = key("Which kind.")
    amount: Change = new_key("How many more, or with a minus sign fewer.", 1)


@verb_class
class Income(Modifier):
    """The player collects more on their own Gather, whatever is named."""

    during = ("gather",)
    income: ref.ResourceId = key("Which resource.")
    amount: Change = key("How many cubes, or with a minus sign how many fewer.", 1)


@verb_class
class Harvest(Modifier):
    """The player's tiles yield more whenever they are collected from. Less is taken from a worker's
    cubes too, down to nothing.
    """

    during = ("gather",)
    harvest: Change = key("How much more each yields, or with a minus sign how much less.")
    tiles: ref.Tiles = key("Which tiles.", (ref.ANY,))
    worked: bool = new_key("Only those that a worker stands on.", False)


@verb_class
class ShutOut(Modifier):
    """In the player's Explore or Gather, nobody else picks or collects."""

    during = ("explore", "gather")
    adds_up = False
    shut_out: Literal["opponents"] = key("Always `opponents`.")
    only_in: Literal["explore", "gather"] | None = new_key("Just one of the two actions.", None)


@verb_class
class ExtraPicks(Modifier):
    """In their own Explore, the player has more picks before the others have one."""

    during = ("explore",)
    extra_picks: Amount = key("How many more.")


@verb_class
class TradeFee(Modifier):
    """The player's Trade fee is no more than this."""

    during = ("trade",)
    adds_up = False
    trade_fee: Count = key("The highest fee.")


@verb_class
class TradeRate(Modifier):
    """The player swaps with the bank at another rate. Of several that fit, the best counts."""

    during = ("trade",)
    adds_up = False
    guessed_as = ("ratio", "trade_ratio")
    trade_rate: Amount = key("How many cubes of one resource are given in each swap.")
    gets: Amount = key("How many of another come back.", 1)
    selling: ref.Resources = key("Only when giving these.", (ref.ANY,))
    buying: ref.Resources = key("Only when getting these.", (ref.ANY,))


@verb_class
class BuyVictory(Modifier):
    """In their own Trade, the player may buy victory cubes from the bank."""

    during = ("trade",)
    adds_up = False
    buy_victory: ref.Cost = key("The price of each.")


@verb_class
class Discount(Modifier):
    """The player strikes cubes off the price of buildings. Discounts add up."""

    during = ("build",)
    discount: Amount = key("How many cubes.")
    buildings: ref.Buildings = key("Which buildings.", (ref.ANY,))
    but_not: ref.Buildings | None = key("Which of those are left out.", None)


@verb_class
class Price(Modifier):
    """The player recruits units for another price. Of several that fit a unit, the last one written
    counts, even if it is dearer, so put the exceptions last. A god's price beats a building's.
    """

    during = ("recruit",)
    adds_up = False
    price: ref.Cost = key("The whole price of each.")
    units: ref.Units = key("Which units.", (ref.ANY,))
    what: ref.Things | None = new_key("In place of `units`: buildings, ages or the like.", None)
    alternative: bool | None = new_key(
        "Whether it is only an offer: the player pays the cheapest price that they can. By "
        "default it takes the place of the printed price.",
        None,
    )


@verb_class
class Storage(Modifier):
    """The player keeps more at spoilage."""

    during = ()
    storage: Change = key("How many more cubes of each resource, or with a minus sign fewer.")
    resources: ref.Resources = new_key("Of which resources.", (ref.ANY,))


@verb_class
class HandSize(Modifier):
    """The player's hand is filled to another size."""

    during = ()
    hand_size: Change = key("How many more cards, or with a minus sign fewer.")


@verb_class
class PriceChange(Modifier):
    during = ("build", "recruit", "new_age")
    what: ref.Things = key(
        "Which units, buildings, upgrades, ages or gods.", guessed_as=("units", "buildings")
    )
    resource: ref.Resources = key(
        "In each of these resources. `any` is that many cubes in all, of whichever resources in "
        "the price leave the player best stocked.",
        (ref.ANY,),
    )


@verb_class
class Cheaper(PriceChange):
    """Things cost the player less. These add up, and come after `price`."""

    guessed_as = ("reduce",)
    cheaper: Amount = key("How many cubes.")
    down_to: Count = key(
        "The floor: of each resource that is named, or with `any` of the whole price.",
        0,
        guessed_as=("minimum", "min", "at_least", "floor"),
    )


@verb_class
class Dearer(PriceChange):
    """Things cost the player more. These add up, and come after `price`."""

    dearer: Amount = key("How many cubes.")


@verb_class
class PayWith(Modifier):
    """Where the player lacks a resource for a price, another stands in for it."""

    during = ("build", "recruit", "new_age")
    adds_up = False
    pay_with: ref.Resources = key("Which can stand in. The one with most to spare goes first.")
    instead_of: ref.Resources = key("For which.", (ref.ANY,))
    rate: Amount = key("How many cubes stand in for one.", 1)
    what: ref.Things = key("For which units, buildings, upgrades, ages or gods.", (ref.ANY,))


@verb_class
class AgesEarly(Modifier):
    """The player may buy pieces before the `age` that they need. These add up."""

    during = ("build", "recruit")
    ages_early: Amount = key("By how many ages.")
    what: ref.Things = key("Which units, buildings or upgrades.", (ref.ANY,))


@verb_class
class Figure(Modifier):
    """The figure on the player's cards changes: the `limit` of Build, Recruit and Attack, the
    `extra_tiles` of Explore, or the `fee` of Trade.
    """

    during = ("explore", "trade", "build", "recruit", "attack")
    figure: Change = key("How much higher it is, or with a minus sign lower.")
    what: ref.Things = key("Which cards, by their action or id.")


@verb_class
class Forbid(Modifier):
    """The player cannot buy a piece or an age, pick a tile, play a card, invoke a god, or gain a
    resource in any way. A forbidden card can still be burned, and a forbidden piece be a gift.
    """

    during = ("build", "recruit", "new_age", "explore", "gather", "trade", "attack")
    adds_up = False
    guessed_as = ("ban", "cannot", "prevent")
    forbid: ref.Things = key("Pieces, ages, tiles, terrains, resources, actions, cards or `gods`.")


@verb_class
class NoCubesOn(Modifier):
    """The player cannot place the turn's victory cube there, unless that leaves no card for it."""

    adds_up = False
    during = ()
    no_cubes_on: ref.VictoryCards = key("Which victory cards.")


@verb_class
class Protect(Modifier):
    """Other players cannot destroy or steal the player's things, even as spoils, or attack an
    area. Units in a duel are not protected.
    """

    during = ()
    protect: ref.Things = key("Pieces, resources, `cards`, `victory`, or areas.")
    amount: Amount | None = key("Only the last so many of each kind are safe.", None)
    from_: Conditions | None = key("Only from the players of whom all this is true.", None)
    uses: ref.MarkerId | None = key(
        "Pieces and resources can still be struck, but one of these tokens is lost instead, while "
        "there is one: hit points, or a ward.",
        None,
    )


@verb_class
class Setting(Modifier):
    """The player has their own value of a setting."""

    during = ("build", "recruit")
    setting: OwnSetting = key("Which setting. `most_units` stops gifts too: see `forbid`.")
    to: Count | None = key("Its value. Of several, the last counts.", None)
    amount: Change = key("How much is added to it, or with a minus sign taken away.", 0)


@verb_class
class Multiply(Modifier):
    """A number of the player's is multiplied, after all that adds to it, and rounded down."""

    during = ("gather", "explore", "trade", "build", "recruit", "new_age", "attack")
    adds_up = False
    guessed_as = ("double", "halve", "disable", "suspend")
    multiply: Literal["yield", "cost", "figure", "storage", "effects"] = key(
        "A tile's `yield` with its worker, each resource in a `cost`, the `figure` on a card, "
        "the limit of `storage`, or how many of a building, upgrade or tile count for `effects` "
        "(but for their own `multiply` and `now`): with `times: 0` it does not work."
    )
    times: Annotated[int, Between(0, 10)] = key("By how much.", 1)
    divided_by: Annotated[int, Between(1, 10)] = key("With 2, it is halved.", 1)
    what: ref.Things = key("Only for these tiles, purchases, cards or resources.", (ref.ANY,))

    @property
    def kinds(self) -> tuple[str, ...]:
        """Those that `what` picks among."""
        others = {"yield": ("tiles",), "figure": ("cards",), "storage": ("resources",)}
        if self.multiply == "effects":
            return "buildings", "upgrades", "tiles"
        return others.get(self.multiply, ref.PRICED)


@verb_class
class Overtime(Modifier):
    """The game goes on past the turn in which the bank's victory cubes run out."""

    during = ()
    adds_up = False
    overtime: Annotated[int, Between(1, 10)] = key("For how many turns at most, while this holds.")


AnyModifier = (
    Worker
    | Income
    | Harvest
    | ShutOut
    | ExtraPicks
    | TradeFee
    | BuyVictory
    | Discount
    | Price
    | Storage
    | HandSize
    | Cheaper
    | Dearer
    | PayWith
    | AgesEarly
    | Figure
    | Forbid
    | NoCubesOn
    | Protect
    | Setting
    | TradeRate
    | Multiply
    | Overtime
)
