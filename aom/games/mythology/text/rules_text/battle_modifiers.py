"""The standing effects of a battle in words."""

from typing import assert_never

from aom.content.english import amount
from aom.games.mythology.model import battle_effects
from aom.games.mythology.model.battle_effects import AnyBattleModifier, BattleModifier, DuelModifier
from aom.games.mythology.model.references import ANY
from aom.games.mythology.text.naming import AREA_NAMES, SPOILS, bearers_of, price_phrase
from aom.games.mythology.text.rules_text.voice import Voice

_TIMES = {1: "once", 2: "twice"}


def battle_modifier_text(voice: Voice, effect: AnyBattleModifier) -> str:
    if isinstance(effect, BattleModifier):
        return ", ".join(filter(None, (_setting(voice, effect), _rule(voice, effect))))
    return _rule(voice, effect)


def _setting(voice: Voice, effect: BattleModifier) -> str:
    area = AREA_NAMES[effect.area] if effect.area else None
    where = {
        "attacking": f"when attacking a {area}" if area else "when attacking",
        "defending": f"when defending your {area}" if area else "when defending",
        "either": f"in a battle for a {area}" if area else "",
    }[effect.side]
    if voice.bearer == "ability" and not _is_its_own(voice, effect):
        return f"{where} with it in your army" if where else "while it is in your army"
    return where


def _rule(voice: Voice, effect: AnyBattleModifier) -> str:
    rules = voice.rules
    each = " for each such unit" if voice.of_a_unit else ""
    match effect:
        case battle_effects.ArmySize():
            who = "both sides" if effect.both_sides else "you"
            if effect.army_size == "unlimited":
                return f"{who} may commit any number of units"
            return f"{who} may commit {amount(effect.army_size, 'more unit')}{each}"
        case battle_effects.Ignore():
            return f"the enemy gets no dice from {_defences(voice)}"
        case battle_effects.Spoils():
            return _spoils(voice, effect)
        case battle_effects.Grant():
            return f"your {voice.units(effect.units)} have {rules.abilities[effect.grant].name}"
        case battle_effects.Save():
            return _save(voice, effect)
        case battle_effects.Dice():
            dice = amount(effect.dice, "more die", "more dice")
            defence = " (a defence)" if effect.defence else ""
            return f"{_fighter(voice, effect, 'roll')} {dice}{_against(voice, effect)}{defence}"
        case battle_effects.Weaken():
            dice = amount(effect.weaken, "die", "dice")
            opponents = "opponents" if ANY in effect.against else voice.units(effect.against)
            return f"{_fighter(voice, effect, 'make')} {opponents} roll {dice} fewer"
        case battle_effects.CopyDice():
            adds = _fighter(voice, effect, "add")
            return f"{adds} the opponent's printed dice{_against(voice, effect)}"
        case battle_effects.Ties():
            return f"{_fighter(voice, effect, effect.ties)} ties{_against(voice, effect)}"
        case battle_effects.Spare():
            beaten = voice.units(effect.against)
            return f"{_fighter(voice, effect, 'send')} beaten {beaten} home alive"
        case battle_effects.Substitute():
            leaves = f"{_fighter(voice, effect, None)} may leave a duel{_against(voice, effect)}"
            return f"{leaves} to {voice.units(effect.substitute, 1)} of your army"
        case _:
            assert_never(effect)


def _is_its_own(voice: Voice, effect: BattleModifier) -> bool:
    """Whether the effect is about the unit with the ability, and not about its whole army."""
    if not isinstance(effect, DuelModifier):
        return False
    return voice.bearer == "tactic" or (voice.bearer == "ability" and effect.reach == "self")


def _fighter(voice: Voice, effect: DuelModifier, verb: str | None) -> str:
    if not _is_its_own(voice, effect):
        return f"your {voice.units(effect.units)} {verb or ''}".strip()
    condition = "" if ANY in effect.units else f"if it is {voice.units(effect.units, 1)}, "
    return f"{condition}it {verb}s" if verb else f"{condition}it"


def _against(voice: Voice, effect: DuelModifier) -> str:
    return "" if ANY in effect.against else f" against {voice.units(effect.against)}"


def _defences(voice: Voice) -> str:
    names = bearers_of(
        voice.rules, lambda each: isinstance(each, battle_effects.Dice) and each.defence
    )
    return f"defences ({', '.join(names)})" if names else "defences"


def _spoils(voice: Voice, effect: battle_effects.Spoils) -> str:
    plunder = voice.rules.rules.plunder
    if effect.area is None:
        cubes = f" or {amount(effect.spoils, 'resource')}" if effect.spoils > plunder else ""
        buildings, tiles = amount(effect.spoils, "building"), amount(effect.spoils, "tile")
        return f"a winning attack destroys {buildings} or takes {tiles}{cubes}"
    verb, noun = SPOILS[effect.area]
    due = max(effect.spoils, voice.rules.rules.spoils(effect.area))
    return f"a winning attack {verb}s {amount(due, noun)}"


def _save(voice: Voice, effect: battle_effects.Save) -> str:
    times = effect.most_times
    often = f"{_TIMES.get(times, f'{times} times')} a battle, " if times else ""
    unit = voice.units(effect.save, 1)
    fate = "stays in the battle" if effect.stays else "goes home"
    if any(effect.cost.values()):
        fate += f" if you pay {price_phrase(voice.rules, effect.cost)}"
    return f"{often}{unit} of yours that would be killed {fate}"
