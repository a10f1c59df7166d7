"""Which effects let a battle be solved by arithmetic alone, without running the engine.

It only saves time. Whatever is not named here goes the slow way, which follows any effect.
"""

from typing import Any

from aom.games.mythology.model import battle_effects
from aom.games.mythology.model import one_offs as o
from aom.games.mythology.model.index import Clause

_FIXED = (
    battle_effects.Dice,
    battle_effects.Weaken,
    battle_effects.CopyDice,
    battle_effects.Ties,
    battle_effects.Spare,
    battle_effects.Ignore,
    battle_effects.Grant,
)
_ASIDE = (battle_effects.Spoils, o.Gain, o.Recruit, o.Score, o.Steal, o.DrawCards)
_NOT_IN_DUELS = ("armies_shown", "battle_won", "battle_lost")


def is_steady(clause: Clause[Any]) -> bool:
    """Whether it does the same to a pair of fighters whoever else is left, and nothing more."""
    effect = clause.effect
    if type(effect) in _ASIDE or getattr(effect, "when", None) in _NOT_IN_DUELS:
        return True
    lent_by_a_unit = clause.source.kind in ("ability", "trait") and not clause.needs_to_fight
    return type(effect) in _FIXED and not lent_by_a_unit
