"""The modifiers and one-offs that bear on a battle."""

from typing import Annotated, Literal

from aom.content.schema.fields import Between, key, tacit_switch
from aom.core.chance import MOST_SIDES
from aom.games.mythology.model import references as ref
from aom.games.mythology.model.effects import Amount, Change, Quantity, Role, quantity, verb_class
from aom.games.mythology.model.modifiers import Modifier
from aom.games.mythology.model.moments import CLOSING_TRIGGERS, UNIT_TRIGGERS, WINNING_TRIGGERS
from aom.games.mythology.model.one_offs import Claim, End, OneOff

MOST_REROLLS = 9
_WHILE_UNDECIDED = ("armies_shown", *UNIT_TRIGGERS, "lose_unit")
_Rerolls = Annotated[int, Between(1, MOST_REROLLS, "for more, write `all`")] | Literal["all"]
_NOT_AGAINST = "Not against these units."


@verb_class
class ArmySize(Modifier):
    """The player may commit more units to a battle, or fewer. An attacker may always bring one."""

    during = ("attack",)
    army_size: Annotated[int, Between(-99, 99)] | Literal["unlimited"] = key(
        "How many more; below 0, how many fewer."
    )
    both_sides: bool = key("Whether it holds for the enemy too.", False)
    side: Role = key("Only when attacking, or defending.", "either", sparse=True)
    area: ref.Area | None = key("Only in a battle for this area.", None, sparse=True)
    army: Literal["own", "enemy"] = key("Whose army it changes.", "own", sparse=True)


@verb_class
class Places(Modifier):
    """Some units take another number of the places in an army. Of several, the highest counts."""

    during = ("attack",)
    places: Annotated[int, Between(0, 99)] = key("How many each takes. With 0 it comes free.")
    units: ref.Units = key("Which units.", (ref.ANY,))


@verb_class
class KeepHome(Modifier):
    """Some units cannot join a battle."""

    during = ("attack",)
    keep_home: ref.EnemyUnits = key("Which units.")
    side: Role = key("Only when the player is attacking, or defending.", "either")
    area: ref.Area | None = key("Only in a battle for this area.", None)
    army: Literal["own", "enemy"] = key("Whose units.", "own")
    beyond: Annotated[int, Between(0, 99)] = key("So many of them may be in the army.", 0)


@verb_class
class Targets(Modifier):
    """The player may attack any opponent, and not only a neighbour."""

    during = ("attack",)
    targets: Literal["anyone"] = key("Always `anyone`.")


@verb_class
class BattleModifier(Modifier):
    during = ("attack",)
    side: Role = key("Only when attacking, or defending.", "either")
    area: ref.Area | None = key("Only in a battle for this area.", None)


@verb_class
class Scout(BattleModifier):
    """The enemy picks first, and face up, unless both sides have this. In an ability, any unit
    that the player owns counts for `army`, and any in the army for `fighter`.
    """

    scout: Literal["army", "fighter"] = key("Their `army`, or their `fighter` for each duel.")


@verb_class
class Ignore(BattleModifier):
    """The enemy gets nothing from dice that are marked `defence`."""

    ignore: Literal["defences"] = key("Always `defences`.")


@verb_class
class Spoils(BattleModifier):
    """A winning attacker takes more spoils. These do not add up: the highest counts."""

    spoils: Amount = key("How many buildings, tiles or cubes in all.")


@verb_class
class ExtraSpoils(BattleModifier):
    """A winning attacker takes more spoils. These add up, on top of any `spoils`."""

    extra_spoils: Amount = key("How many more buildings, tiles or cubes.")


@verb_class
class Shelter(BattleModifier):
    """A defender who loses gives up fewer spoils."""

    shelter: Amount = key("How many fewer buildings, tiles or cubes.")


@verb_class
class PickSpoils(BattleModifier):
    """Changes how the spoils are picked, whichever side has it. `nobody` beats `defender`."""

    adds_up = False
    pick_spoils: Literal["defender", "nobody"] = key(
        "The `defender` says what is lost; with `nobody`, there are no spoils."
    )


@verb_class
class Retreat(BattleModifier):
    """Changes who may retreat, and when. A ban beats `early`, and no ban stops a `rout`."""

    retreat: Literal["early", "never", "enemy_never"] = key(
        "The side may retreat before the first duel too; or not at all; or the enemy may not."
    )


@verb_class
class Grant(BattleModifier):
    """The side's units have an ability during the battle. Having it twice adds nothing."""

    grant: ref.AbilityId = key("Which ability.")
    units: ref.Units = key("Which units.", (ref.ANY,))


@verb_class
class Save(BattleModifier):
    """A killed friendly unit is saved. If there is a price, its owner is asked."""

    save: ref.Units = key("Which units.")
    cost: ref.Cost = key("The price of each rescue.", dict)
    stays: bool = key("Whether it stays in the battle, instead of going home.", False)
    times: Amount | None = key("How often in one battle. With `stays` the default is once.", None)
    on_roll: ref.Face | None = key(
        "Only if a die, rolled after paying, shows this or more.", None, sparse=True
    )
    against: ref.EnemyUnits = key("Only when beaten by these units.", (ref.ANY,), sparse=True)
    not_against: ref.EnemyUnits | None = key(_NOT_AGAINST, None, sparse=True)
    reach: Literal["self", "army"] = key(
        "In an ability: `self` saves only the unit that has it, and each has its own `times`.",
        "army",
        sparse=True,
    )
    outright: bool = key(
        "Whether it saves from `slay` too. It then has no price.", False, sparse=True
    )

    @property
    def most_times(self) -> int | None:
        """A unit that stayed every time could keep the battle going for ever."""
        return self.times or (1 if self.stays else None)


@verb_class
class DuelModifier(BattleModifier):
    units: ref.Units = key("Only when the side's fighter is one of these.", (ref.ANY,))
    against: ref.EnemyUnits = key("Only against these units.", (ref.ANY,))
    not_against: ref.EnemyUnits | None = key(_NOT_AGAINST, None, sparse=True)
    reach: Literal["self", "army"] = key(
        "In an ability: `army` helps whoever fights, while this unit is in the army.", "self"
    )


@verb_class
class Dice(DuelModifier):
    """The fighter rolls more dice."""

    dice: Annotated[
        int, Between(1, 99, if_negative="to take the opponent's away, use `weaken`")
    ] = key("How many more.")
    defence: bool = key("Whether `ignore: defences` cancels them.", False)


@verb_class
class Weaken(DuelModifier):
    """The opponent rolls fewer dice, but always at least one."""

    weaken: Amount = key("How many fewer.")
    target: Literal["opponent", "fighter"] = key(
        "With `fighter` it is a weakness of the side's own.", "opponent", sparse=True
    )


@verb_class
class MultiplyDice(DuelModifier):
    """A fighter's dice are multiplied, after all bonuses. It rounds down, to at least one."""

    adds_up = False
    multiply_dice: Annotated[int, Between(1, 10)] = key("By how much.")
    divided_by: Annotated[int, Between(1, 10)] = key("With 2, they are halved.", 1)
    target: Literal["fighter", "opponent"] = key("Whose dice.", "fighter")


@verb_class
class CopyDice(DuelModifier):
    """The fighter adds printed dice, without bonuses."""

    copy_dice: Literal["opponent", "own"] = key("The opponent's, or its own once more.")


@verb_class
class Ties(DuelModifier):
    """The fighter wins or loses on equal scores, unless the opponent does the same."""

    ties: Literal["win", "lose", "both_die"] = key(
        "A fighter that has `win` and `lose` loses. `both_die` is for ties that neither decides."
    )


@verb_class
class Spare(DuelModifier):
    """An opponent that the fighter beats goes home instead of being killed."""

    spare: Literal["opponent"] = key("Always `opponent`.")


@verb_class
class Substitute(DuelModifier):
    """Once both picks are shown, another unit of the army may fight the duel instead."""

    substitute: ref.Units = key("Which units may step in.")


@verb_class
class Challenge(DuelModifier):
    """Once both picks are shown, and after any substitute, the player may make another unit of
    the enemy's army fight the duel instead.
    """

    challenge: ref.EnemyUnits = key("Which units may be called out.")


@verb_class
class Negate(DuelModifier):
    """The opponent fights without something that it would have had."""

    negate: Literal["bonuses", "abilities", "buildings", "gods"] = key(
        "Its printed bonuses, or all that it gets in this duel from one kind of source."
    )


@verb_class
class Lives(DuelModifier):
    """Each such unit fights on after losing a duel, until it has lost this many in one battle.
    Losing a life is not a kill. The unit that fights is always the one with most lives left.
    """

    lives: Annotated[int, Between(2, 99)] = key("How many in all. Of several, the most counts.")


@verb_class
class Capture(DuelModifier):
    """An opponent that the fighter would kill joins the player's units instead, with its dice and
    abilities. If the player's culture has a unit of the same id, it becomes that.
    """

    guessed_as = ("convert",)
    capture: Literal["opponent"] = key("Always `opponent`.")
    stays: bool = key("Whether it joins the player's army at once, instead of going home.", False)
    held_as: ref.MarkerId | None = key("It is a prisoner: this marker, and no unit.", None)


@verb_class
class RollModifier(DuelModifier):
    """One that bends the roll itself, and not just the number of dice."""


@verb_class
class HitOn(RollModifier):
    """The fighter's dice hit on another face. Of several, the lowest counts."""

    adds_up = False
    hit_on: ref.Face = key("The lowest face that is a hit.")


@verb_class
class Hits(RollModifier):
    """The fighter adds to its score without rolling for it."""

    hits: Amount = key("How many hits, or points where a duel does not count hits.")


@verb_class
class Block(RollModifier):
    """The fighter cancels some of the opponent's score, which never falls below 0."""

    block: Amount = key("How many hits, or points where a duel does not count hits.")


@verb_class
class Reroll(RollModifier):
    """The fighter rolls some dice again, once, the lowest first. Of several, those with the highest
    `up_to` count, and add up.
    """

    reroll: _Rerolls = key("How many dice at most.")
    up_to: Annotated[int, Between(1, MOST_SIDES - 1)] | None = key(
        "Only dice that show this or less. By default any miss, or where hits do not count, the "
        "lower half of the faces.",
        None,
    )


@verb_class
class ForceReroll(RollModifier):
    """The opponent rolls some hits again, once, the highest first. Where hits do not count, these
    are dice in the upper half of the faces.
    """

    force_reroll: _Rerolls = key("How many dice at most.")


@verb_class
class BestOf(RollModifier):
    """The fighter makes its whole roll several times, and keeps the best score."""

    guessed_as = ("advantage",)
    best_of: Annotated[int, Between(2, 9)] = key("How many rolls. Of several, the most counts.")


@verb_class
class Critical(RollModifier):
    """Each 6 that the fighter rolls, or a larger die's highest face, counts for more."""

    critical: Amount = key("How many more hits or points.")


@verb_class
class Face(RollModifier):
    """Each die that ends on one face counts for more, or less. No score falls below 0."""

    face: Annotated[int, Between(1, MOST_SIDES)] = key("Which face.")
    amount: Change = key("How many hits or points it adds; below 0, takes away.")
    target: Literal["fighter", "opponent"] = key("Whose dice.", "fighter")


@verb_class
class Explode(RollModifier):
    """For each 6, or highest face, the fighter rolls another die, and so on, five times at most."""

    explode: Literal["sixes"] = key("Always `sixes`.")


@verb_class
class FirstStrike(RollModifier):
    """The fighter rolls alone first, and with a hit wins the duel at once. Otherwise the duel is
    fought as usual. If both fighters have this, neither does. No other effect bends this roll.
    """

    first_strike: Amount | Literal["all"] = key("How many dice, or `all` that it has.")
    on_roll: ref.Face | None = key("The lowest hit, if not the fighter's usual one.", None)
    needs: Amount = key("How many hits it takes.", 1)


@verb_class
class Immune(RollModifier):
    """Some opponents cannot hurt the fighter, and lose to it without a roll. Two fighters that
    cannot hurt each other both go home. For a flyer, write `{immune: any, not_against: archer}`.
    """

    immune: ref.EnemyUnits = key("Which opponents.")


Target = Literal["enemy", "own", "opponent", "fighter"]
_TARGET = (
    "Units of the `enemy` army or the player's `own`; or, at a duel's moment, its "
    "`opponent` or the player's own `fighter`."
)


@verb_class
class Banish(OneOff):
    """In a battle: send units home."""

    only_when = _WHILE_UNDECIDED
    banish: ref.EnemyUnits = key("Which units the player may pick from.")
    amount: Quantity = quantity("How many.", 1)
    target: Target = key(_TARGET, "enemy", sparse=True)


@verb_class
class Slay(OneOff):
    """In a battle, or as it ends: kill units of an army outright. It is no duel, so it sets off
    only `dies` and `lose_unit`, `lives` do not help, and a `save` needs `outright`.
    """

    only_when = (*_WHILE_UNDECIDED, *CLOSING_TRIGGERS)
    slay: ref.EnemyUnits = key("Which units the player may pick from.")
    amount: Quantity = quantity("How many.", 1)
    target: Target = key(_TARGET, "enemy")
    picked_by: Literal["player", "enemy"] = key("Who picks them.", "player")


@verb_class
class Stun(OneOff):
    """In a battle: units cannot be sent to the next duel, unless their army has no others."""

    only_when = _WHILE_UNDECIDED
    stun: ref.EnemyUnits = key("Which units the player may pick from.")
    amount: Quantity = quantity("How many.", 1)
    target: Target = key(_TARGET, "enemy")


@verb_class
class Heal(OneOff):
    """Units of the player's that were killed in this battle come back, at home."""

    only_when = (*UNIT_TRIGGERS, "lose_unit", *CLOSING_TRIGGERS, "after_battle")
    heal: ref.Units = key("Which units the player may pick from.")
    amount: Quantity = quantity("How many.", 1)


@verb_class
class Overturn(OneOff):
    """A second chance, once the dice have been seen. A new roll can be overturned in its turn."""

    adds_up = False
    guessed_as = ("roll_again", "second_chance")
    only_when = ("outrolled",)
    overturn: Literal["reroll_own", "reroll_theirs", "reroll_both", "win"] = key(
        "Whose whole roll is made again; or the fighter wins instead. Odds are estimates where "
        "only one side rolls again."
    )


@verb_class
class RegainLives(OneOff):
    """On a kill: the fighter gets back `lives` that it has lost."""

    only_when = WINNING_TRIGGERS
    regain_lives: Amount = key("How many at most.")


@verb_class
class Reinforce(OneOff):
    """In a battle that is not yet decided: a unit at home may join the army."""

    only_when = _WHILE_UNDECIDED
    reinforce: ref.Units = key("Which units the player may pick from.")
    last_stand: bool | None = tacit_switch(
        "Whether one may join even an army that has no unit left. By default it is too late."
    )


@verb_class
class Rout(OneOff):
    """In a battle: a side retreats. With `when: attacked` there is no battle, nor a winner."""

    only_when = ("attacked", *_WHILE_UNDECIDED)
    rout: Literal["enemy", "own"] = key("The `enemy`, or the player's `own` army.")


@verb_class
class Grow(OneOff):
    """On a kill: that side's units of this kind roll more dice, until one loses a duel."""

    only_when = WINNING_TRIGGERS
    grow: Amount = key("How many more dice. They add up, and last for this battle at most.")


@verb_class
class UnitChange(OneOff):
    units: ref.EnemyUnits = key("Which units the player may pick from.", (ref.ANY,))
    amount: Quantity = quantity("How many.", 1)
    target: Target = key(f"{_TARGET} With no army in the field, any unit that is owned.", "own")

    @property
    def selector_key(self) -> str:
        return "units"


@verb_class
class Mark(UnitChange):
    """One single unit gains an ability, good or bad, and is then `hoplite.veteran` in moves. A unit
    has each mark once, and two at most; being summoned or lent counts as one.
    """

    mark: ref.AbilityId = key("Which ability.")
    keeps: bool = key("Whether it is for good, or only until its owner next ends a battle.", False)


@verb_class
class Unmark(UnitChange):
    """One single unit loses a `mark`."""

    guessed_as = ("remove_mark", "cure")
    unmark: ref.AbilityId = key("Which ability.")


@verb_class
class Transform(UnitChange):
    """One single unit becomes another kind for good, whatever that kind's `figures`."""

    guessed_as = ("promote", "become")
    transform: ref.AnyUnitId = key("What it becomes.")


@verb_class
class Summon(OneOff):
    """A new unit joins the army, even an empty one, and vanishes after the battle."""

    only_when = _WHILE_UNDECIDED
    summon: ref.EnemyUnits = key("Which units: the culture's own, and any named by id.")
    amount: Amount = key("How many.", 1)
    copy_of: Literal["own", "enemy"] | None = key("Only a kind that is in this army.", None)


@verb_class
class Borrow(OneOff):
    """Each player who is not in the battle may lend the army a unit, which goes back afterwards if
    it survives. For the rest of the battle those who do are the player's `allies`, as in `for`.
    """

    only_when = _WHILE_UNDECIDED
    borrow: ref.EnemyUnits = key(
        "Which units may be lent. One that stays only for a time cannot be."
    )


def counts_once(effect: object) -> bool:
    """Whether, in an ability, it is the whole army's, and a second copy would have done more."""
    match effect:
        case DuelModifier():
            adding = Dice | Weaken | CopyDice | Hits | Block | Reroll | ForceReroll | Critical
            return effect.reach == "army" and isinstance(effect, adding | FirstStrike)
        case Save():
            return effect.reach == "army" and effect.most_times is not None
        case OneOff():
            once = ("attack", "attacked", "armies_shown", *CLOSING_TRIGGERS, "after_battle")
            return effect.when in once and type(effect) not in (Rout, Claim, End)
    return isinstance(effect, ExtraSpoils | Shelter)


AnyBattleModifier = (
    ArmySize
    | Places
    | KeepHome
    | Targets
    | Scout
    | Ignore
    | Spoils
    | ExtraSpoils
    | Shelter
    | PickSpoils
    | Retreat
    | Grant
    | Save
    | Dice
    | Weaken
    | MultiplyDice
    | CopyDice
    | Ties
    | Spare
    | Substitute
    | Challenge
    | Negate
    | Lives
    | Capture
    | HitOn
    | Hits
    | Block
    | Reroll
    | ForceReroll
    | BestOf
    | Critical
    | Face
    | Explode
    | FirstStrike
    | Immune
)
AnyBattleOneOff = (
    Banish
    | Slay
    | Stun
    | Heal
    | Overturn
    | RegainLives
    | Reinforce
    | Rout
    | Grow
    | Mark
    | Unmark
    | Transform
    | Summon
    | Borrow
)
