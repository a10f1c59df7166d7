"""Effects that stand for as long as their source does.

A building's hold while it is owned, once for each copy; a god's during that card's action. An
ability's hold once for each unit owned, except in a battle: there they hold once, while a unit
with the ability is in the army, or for a duel modifier while that unit is the one fighting.
"""

from typing import ClassVar, Literal

from attrs import frozen

from aom.content.schema.fields import Count, Verb, key
from aom.games.mythology.model import references as ref
from aom.games.mythology.model.one_offs import Amount


@frozen
class Modifier(Verb):
    during: ClassVar[tuple[ref.Action, ...]]
    """The actions of the cards in whose god it can apply."""

    @classmethod
    def advice(cls, key: str) -> str:
        return "it holds for as long as its source does" if key == "when" else ""


@frozen
class Worker(Modifier):
    """The player has one more worker."""

    during = ("gather",)
    worker: ref.WorkerId = key("Which kind.")


@frozen
class Income(Modifier):
    """The player collects more on their own Gather, whatever is named."""

    during = ("gather",)
    income: ref.ResourceId = key("Which resource.")
    amount: Amount = key("How many cubes.", 1)


@frozen
class Harvest(Modifier):
    """The player's tiles yield more whenever they are collected from."""

    during = ("gather",)
    harvest: Amount = key("How much more each yields.")
    tiles: ref.Tiles = key("Which tiles.", (ref.ANY,))


@frozen
class ShutOut(Modifier):
    """In the player's Explore or Gather, nobody else picks or collects."""

    during = ("explore", "gather")
    shut_out: Literal["opponents"] = key("Always `opponents`.")


@frozen
class ExtraPicks(Modifier):
    """In their own Explore, the player has more picks before the others have one."""

    during = ("explore",)
    extra_picks: Amount = key("How many more.")


@frozen
class TradeFee(Modifier):
    """The player's Trade fee is no more than this."""

    during = ("trade",)
    trade_fee: Count = key("The highest fee.")


@frozen
class BuyVictory(Modifier):
    """In their own Trade, the player may buy victory cubes from the bank."""

    during = ("trade",)
    buy_victory: ref.Cost = key("The price of each.")


@frozen
class Discount(Modifier):
    """The player strikes cubes off the price of buildings. Discounts add up."""

    during = ("build",)
    discount: Amount = key("How many cubes.")
    buildings: ref.Buildings = key("Which buildings.", (ref.ANY,))
    but_not: ref.Buildings | None = key("Which of those are left out.", None)


@frozen
class Price(Modifier):
    """The player recruits units for another price. Of several that fit a unit, the last one written
    counts, so put the exceptions last. A god's price beats a building's.
    """

    during = ("recruit",)
    price: ref.Cost = key("The whole price of each.")
    units: ref.Units = key("Which units.", (ref.ANY,))


@frozen
class Storage(Modifier):
    """The player keeps more at spoilage."""

    during = ()
    storage: Amount = key("How many more cubes of each resource.")


@frozen
class HandSize(Modifier):
    """The player's hand is filled to a larger size."""

    during = ()
    hand_size: Amount = key("How many more cards.")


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
)
