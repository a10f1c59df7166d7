"""Dice under the rule in force, in words and as data for any drawing of them."""

from attrs import frozen

from aom.content.english import amount
from aom.games.mythology.model.rules import Rules
from aom.games.mythology.rules.battle.dice import MOST_DICE
from aom.games.mythology.rules.battle.events import DiceScored, StruckFirst
from aom.games.mythology.rules.events import DiceRolled

TIES = {
    "reroll": "are rolled again",
    "attacker": "go to the attacker",
    "defender": "go to the defender",
    "both_die": "kill both",
    "both_go_home": "send both home",
}


@frozen
class Throw:
    faces: tuple[int | None, ...]
    """None is a die yet to be rolled."""
    lit: tuple[bool, ...]
    """For each die, whether it counts towards the score."""
    score: str = ""
    """`2 hits`, or `7 + 5 = 12`."""


def thrown(rules: Rules, roll: DiceRolled) -> Throw:
    faces, counts = roll.faces, rules.rules.duel_score if isinstance(roll, DiceScored) else "hits"
    hit_on = roll.hit_on if isinstance(roll, DiceScored | StruckFirst) else rules.rules.lowest_hit
    if counts == "hits":
        lit = [face >= hit_on for face in faces]
    else:
        lit = [counts == "sum" or at == faces.index(max(faces)) for at in range(len(faces))]
    score = amount(roll.hits, "hit") if counts == "hits" else str(roll.hits)
    if isinstance(roll, DiceScored) and roll.hits and (roll.plus or roll.blocked):
        plus, less = f" + {roll.plus}" * bool(roll.plus), f" - {roll.blocked}" * bool(roll.blocked)
        score = f"{roll.hits - roll.plus + roll.blocked}{plus}{less} = {score}"
    elif isinstance(roll, DiceScored) and roll.blocked:
        score += f", with {roll.blocked} cancelled"
    return Throw(faces, tuple(lit), score)


def unthrown(rules: Rules, dice: int) -> Throw:
    """What a fighter with this count of dice is about to roll."""
    settings = rules.rules
    dice = dice if settings.duel_dice == "printed" else settings.duel_dice
    dice = dice if settings.counts_hits else min(dice, MOST_DICE)
    return Throw((None,) * dice, (False,) * dice)


def might(rules: Rules, dice: int) -> str:
    """A fighter's count of dice: `7 dice`, or `a strength of 7` where it is added instead."""
    rolled = rules.rules.duel_dice == "printed"
    return amount(dice, "die", "dice") if rolled else f"a strength of {dice}"


def from_face(rules: Rules, face: int) -> str:
    return str(face) if face == rules.rules.sides else f"{face} or more"


def short_might(rules: Rules, dice: int) -> str:
    """`7 dice`, or `strength 7`."""
    return might(rules, dice) if rules.rules.duel_dice == "printed" else f"strength {dice}"


def score_amount(rules: Rules, count: int, kind: str = "") -> str:
    return amount(count, kind + ("hit" if rules.rules.duel_score == "hits" else "point"))


def duel_rule(rules: Rules) -> str:
    """How a duel is decided, to follow `each unit`."""
    settings = rules.rules
    counted = {"hits": "its hits", "highest": "the highest die", "sum": "their sum"}
    if settings.duel_dice == "printed":
        rolls = "rolls its dice and any bonus against the other"
        if settings.duel_score == "hits":
            return f"{rolls}. More hits wins"
        return f"{rolls}, and scores {counted[settings.duel_score]}. The higher score wins"
    strength = "its strength, which is its dice and any bonus against the other"
    if not settings.duel_dice:
        return f"scores {strength}. The higher score wins"
    dice = amount(settings.duel_dice, "die", "dice")
    kept = "" if settings.duel_score == "sum" else f", takes {counted[settings.duel_score]}"
    return f"rolls {dice}{kept} and adds {strength}. The higher total wins"


def tie_rule(rules: Rules) -> str:
    """`Equal hits in a duel are rolled again`."""
    settings = rules.rules
    ties = "both_go_home" if (settings.ties, settings.duel_dice) == ("reroll", 0) else settings.ties
    return f"Equal {'hits' if settings.counts_hits else 'scores'} in a duel {TIES[ties]}"
