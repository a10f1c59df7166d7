"""Effects that stand for as long as their source does.

A building's hold while it is owned, once for each copy; a god's during that card's action. An
ability's hold once for each unit owned, except in a battle: there they hold once, while a unit
with the ability is in the army, or for a duel modifier while that unit is the one fighting.
"""

from typing import Annotated, ClassVar, Literal

from attrs import frozen

from aom.content.schema.fields import Between, Count, Verb, key
from aom.games.mythology.model import references as ref
from aom.games.mythology.model.one_offs import Amount, Role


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


@frozen
class ArmySize(Modifier):
    """The player may commit more units to a battle."""

    during = ("attack",)
    army_size: Amount | Literal["unlimited"] = key("How many more.")
    both_sides: bool = key("Whether the enemy may too.", False)


@frozen
class BattleModifier(Modifier):
    during = ("attack",)
    side: Role = key("Only when attacking, or defending.", "either")
    area: ref.Area | None = key("Only in a battle for this area.", None)


@frozen
class Ignore(BattleModifier):
    """The enemy gets nothing from dice that are marked `defence`."""

    ignore: Literal["defences"] = key("Always `defences`.")


@frozen
class Spoils(BattleModifier):
    """A winning attacker takes more spoils. These do not add up: the highest counts."""

    spoils: Amount = key("How many buildings, tiles or cubes in all.")


@frozen
class Grant(BattleModifier):
    """The side's units have an ability during the battle. Having it twice adds nothing."""

    grant: ref.AbilityId = key("Which ability.")
    units: ref.Units = key("Which units.", (ref.ANY,))


@frozen
class Save(BattleModifier):
    """A killed friendly unit is saved. If there is a price, its owner is asked."""

    save: ref.Units = key("Which units.")
    cost: ref.Cost = key("The price of each rescue.", dict)
    stays: bool = key("Whether it stays in the battle, instead of going home.", False)
    times: Amount | None = key("How often in one battle. With `stays` the default is once.", None)

    @property
    def most_times(self) -> int | None:
        """A unit that stayed every time could keep the battle going for ever."""
        return self.times or (1 if self.stays else None)


@frozen
class DuelModifier(BattleModifier):
    units: ref.Units = key("Only when the side's fighter is one of these.", (ref.ANY,))
    against: ref.EnemyUnits = key("Only against these units.", (ref.ANY,))
    reach: Literal["self", "army"] = key(
        "In an ability: `army` helps whoever fights, while this unit is in the army.", "self"
    )


@frozen
class Dice(DuelModifier):
    """The fighter rolls more dice."""

    dice: Annotated[
        int, Between(1, 99, if_negative="to take the opponent's away, use `weaken`")
    ] = key("How many more.")
    defence: bool = key("Whether `ignore: defences` cancels them.", False)

    @classmethod
    def advice(cls, key: str) -> str:
        return "for more dice after a kill, write `{when: kill, grow: 1}`" if key == "when" else ""


@frozen
class Weaken(DuelModifier):
    """The opponent rolls fewer dice, but always at least one."""

    weaken: Amount = key("How many fewer.")


@frozen
class CopyDice(DuelModifier):
    """The fighter adds the opponent's printed dice, without bonuses."""

    copy_dice: Literal["opponent"] = key("Always `opponent`.")


@frozen
class Ties(DuelModifier):
    """The fighter wins or loses on equal hits, unless the opponent does the same."""

    ties: Literal["win", "lose"] = key("A fighter that has both loses.")


@frozen
class Spare(DuelModifier):
    """An opponent that the fighter beats goes home instead of being killed."""

    spare: Literal["opponent"] = key("Always `opponent`.")


@frozen
class Substitute(DuelModifier):
    """Once both picks are shown, another unit of the army may fight the duel instead."""

    substitute: ref.Units = key("Which units may step in.")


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
    | ArmySize
    | Ignore
    | Spoils
    | Grant
    | Save
    | Dice
    | Weaken
    | CopyDice
    | Ties
    | Spare
    | Substitute
)
