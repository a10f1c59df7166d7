"""Which effects let a battle be solved by arithmetic alone, without running the engine.

It only saves time. Whatever is not named here goes the slow way, which follows any effect.
"""

from typing import Any

from aom.games.mythology.model import battle_effects as b
from aom.games.mythology.model import one_offs as o
from aom.games.mythology.model.index import Clause

_FIXED = (
    b.Dice,
    b.MultiplyDice,
    b.Weaken,
    b.CopyDice,
    b.Ties,
    b.Spare,
    b.Ignore,
    b.Grant,
    b.Negate,
    b.Capture,
)
_ASIDE = (
    *(b.Spoils, b.ExtraSpoils, b.Shelter, b.Retreat, b.Heal),
    *(o.Gain, o.Recruit, o.Score, o.Steal, o.DrawCards),
)


def only_bends_dice(clause: Clause[Any]) -> bool:
    """Whether, for all it does, a duel removes its loser from the battle and nothing more."""
    return _is_aside(clause) or isinstance(clause.effect, (*_FIXED, b.RollModifier))


def is_steady(clause: Clause[Any]) -> bool:
    """Whether it also does the same to a pair of fighters whoever else is left."""
    lent_by_a_unit = clause.source.kind in ("ability", "trait") and not clause.needs_to_fight
    return _is_aside(clause) or (only_bends_dice(clause) and not lent_by_a_unit)


def _is_aside(clause: Clause[Any]) -> bool:
    effect = clause.effect
    if isinstance(effect, o.OneOff) and not clause.needs_to_fight:
        return True
    if type(effect) is b.Scout:
        return effect.scout == "army"
    harmless = type(effect) in _ASIDE or (type(effect) is b.Save and not effect.stays)
    return harmless and clause.plain
