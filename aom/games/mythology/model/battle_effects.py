"""The modifiers and one-offs that bear on a battle."""

from typing import Annotated, Literal

from attrs import frozen

from aom.content.schema.fields import Between, key
from aom.games.mythology.model import references as ref
from aom.games.mythology.model.modifiers import Modifier
from aom.games.mythology.model.one_offs import DUEL_TRIGGERS, Amount, OneOff, Role

_WHILE_UNDECIDED = ("armies_shown", *DUEL_TRIGGERS)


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


@frozen
class Banish(OneOff):
    """In a battle: send enemy units home."""

    only_when = _WHILE_UNDECIDED
    banish: ref.EnemyUnits = key("Which units the player may pick from.")
    amount: Amount = key("How many.", 1)


@frozen
class Reinforce(OneOff):
    """In a battle that is not yet decided: a unit at home may join the army."""

    only_when = _WHILE_UNDECIDED
    reinforce: ref.Units = key("Which units the player may pick from.")


@frozen
class Rout(OneOff):
    """In a battle: the enemy retreats."""

    only_when = _WHILE_UNDECIDED
    rout: Literal["enemy"] = key("Always `enemy`.")


@frozen
class Grow(OneOff):
    """On a kill: that side's units of this kind roll more dice, until one loses a duel."""

    only_when = ("kill",)
    grow: Amount = key("How many more dice. They add up, and last for this battle at most.")


AnyBattleModifier = (
    ArmySize | Ignore | Spoils | Grant | Save | Dice | Weaken | CopyDice | Ties | Spare | Substitute
)
AnyBattleOneOff = Banish | Reinforce | Rout | Grow
