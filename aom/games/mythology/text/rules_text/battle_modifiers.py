"""The standing effects of a battle in words."""

import re
from typing import assert_never

from aom.content.english import amount
from aom.games.mythology.model import battle_effects
from aom.games.mythology.model.battle_effects import AnyBattleModifier, BattleModifier, DuelModifier
from aom.games.mythology.model.references import ANY, Area
from aom.games.mythology.text.dice import from_face, score_amount
from aom.games.mythology.text.naming import AREA_NAMES, SPOILS, bearers_of, price_phrase
from aom.games.mythology.text.rules_text.counts import factor_text
from aom.games.mythology.text.rules_text.voice import Voice

_TIMES = {1: "once", 2: "twice"}
_WHO = {"own": "you", "enemy": "the enemy"}
_RETREATS = {
    "early": "you may retreat even before the first duel",
    "never": "you may not retreat",
    "enemy_never": "the enemy may not retreat",
}


def battle_modifier_text(voice: Voice, effect: AnyBattleModifier) -> str:
    setting, rule = _setting(voice, effect), _rule(voice, effect)
    if rule.startswith("the enemy"):  # Or it would seem to be they who attack or defend.
        setting = setting.replace("when ", "when you are ", 1)
    return ", ".join(filter(None, (setting, rule)))


def _setting(voice: Voice, effect: AnyBattleModifier) -> str:
    if isinstance(effect, battle_effects.Places | battle_effects.Targets):
        return ""
    area = AREA_NAMES[effect.area] if effect.area else None
    where = {
        "attacking": f"when attacking a {area}" if area else "when attacking",
        "defending": f"when defending your {area}" if area else "when defending",
        "either": f"in a battle for a {area}" if area else "",
    }[effect.side]
    if (
        isinstance(effect, BattleModifier)
        and getattr(effect, "scout", None) != "army"
        and voice.bearer == "ability"
        and not _is_its_own(voice, effect)
    ):
        return f"{where} with it in your army" if where else "while it is in your army"
    return where


def _rule(voice: Voice, effect: AnyBattleModifier) -> str:
    rules, top = voice.rules, voice.rules.rules.sides
    each = " for each such unit" if voice.of_a_unit else ""
    match effect:
        case battle_effects.ArmySize():
            who = "both sides" if effect.both_sides else _WHO[effect.army]
            if effect.army_size == "unlimited":
                return f"{who} may commit any number of units"
            if effect.army_size < 0:
                return f"{who} may commit {amount(-effect.army_size, 'unit')} fewer{each}"
            return f"{who} may commit {amount(effect.army_size, 'more unit')}{each}"
        case battle_effects.Places():
            places = amount(effect.places, "place") if effect.places else "no place"
            return f"your {voice.units(effect.units)} each take {places} in an army"
        case battle_effects.KeepHome():
            units = voice.units(effect.keep_home, effect.beyond or None)
            units = f"more than {re.sub('^an? ', 'one ', units)}" if effect.beyond else units
            return f"{_WHO[effect.army]} cannot bring {units} into battle"
        case battle_effects.Targets():
            return "you may attack any opponent, neighbour or not"
        case battle_effects.ExtraSpoils():
            return f"a winning attack of yours {_takes(effect.area, effect.extra_spoils, 'more')}"
        case battle_effects.Shelter():
            return f"an attack that beats you {_takes(effect.area, effect.shelter, 'fewer')}"
        case battle_effects.PickSpoils(pick_spoils="nobody"):
            return "no spoils are taken"
        case battle_effects.PickSpoils():
            return "a beaten defender picks the spoils to give up"
        case battle_effects.BestOf():
            times = _TIMES.get(effect.best_of, f"{effect.best_of} times")
            rolls = f"{_fighter(voice, effect, 'roll')} {times}"
            return f"{rolls}{_against(voice, effect)}, and the best roll counts"
        case battle_effects.Retreat():
            return _RETREATS[effect.retreat]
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
        case battle_effects.Weaken(target="fighter"):
            rolls = f"{_fighter(voice, effect, 'roll')} {amount(effect.weaken, 'die', 'dice')}"
            return f"{rolls} fewer{_against(voice, effect)}, but at least 1"
        case battle_effects.Weaken():
            dice = amount(effect.weaken, "die", "dice")
            makes = f"{_fighter(voice, effect, 'make')} {_foes(voice, effect)}"
            if not _is_its_own(voice, effect):
                foes = _foes(voice, effect, "enemies")
                makes = f"{foes} that fight {_fighter(voice, effect, None)}"
            return f"{makes} roll {dice} fewer, but at least 1"
        case battle_effects.CopyDice():
            whose = "the opponent's printed dice"
            whose = whose if effect.copy_dice == "opponent" else "the printed dice a second time"
            return f"{_fighter(voice, effect, 'add')} {whose}{_against(voice, effect)}"
        case battle_effects.Ties(ties="both_die"):
            return f"{_fighter(voice, effect, 'make')} ties{_against(voice, effect)} kill both"
        case battle_effects.Ties():
            return f"{_fighter(voice, effect, effect.ties)} ties{_against(voice, effect)}"
        case battle_effects.Spare():
            beaten = _foes(voice, effect, "units")
            return f"{_fighter(voice, effect, 'send')} beaten {beaten} home alive"
        case battle_effects.Substitute():
            leaves = f"{_fighter(voice, effect, None)} may leave a duel{_against(voice, effect)}"
            return f"{leaves} to {voice.units(effect.substitute, 1)} of your army"
        case battle_effects.Challenge():
            calls = f"may call out {voice.units(effect.challenge, 1)} to fight"
            picked = f"{_foes(voice, effect, 'the one')} that the enemy sends"
            return f"{_fighter(voice, effect, None)} {calls} in place of {picked}"
        case battle_effects.Scout(scout="fighter"):
            return "the enemy sends a unit to each duel first, and face up"
        case battle_effects.MultiplyDice():
            factor = factor_text(effect.multiply_dice, effect.divided_by)
            whose = f"the dice of {_foes(voice, effect)}"
            if effect.target == "fighter":
                whose = f"the dice rolled{_against(voice, effect)}"
            return f"when {_fighter(voice, effect, 'fight')}, {whose} are {factor}"
        case battle_effects.Scout():
            return "the enemy commits an army first, and face up"
        case battle_effects.Negate():
            lost = f"the help of their {effect.negate}"
            return f"{_fighter(voice, effect, 'make')} {_foes(voice, effect)} fight without {lost}"
        case battle_effects.Lives():
            losses = (
                "first lost duel" if effect.lives == 2 else f"first {effect.lives - 1} lost duels"
            )
            whose = "its" if _is_its_own(voice, effect) else "their"
            survives = _fighter(voice, effect, "survive")
            return f"{survives} {whose} {losses} of a battle{_against(voice, effect)}"
        case battle_effects.Capture():
            captures = (
                f"{_fighter(voice, effect, 'capture')} beaten {_foes(voice, effect, 'units')}"
            )
            if effect.held_as:
                marker = rules.markers[effect.held_as].name
                return f"{captures}, which become {marker} markers instead of being killed"
            fight_on = " and fight on for you" * effect.stays
            return f"{captures}, which become yours{fight_on} instead of being killed"
        case battle_effects.HitOn():
            hits = f"{_fighter(voice, effect, 'hit')} on {from_face(voice.rules, effect.hit_on)}"
            return f"{hits}{_against(voice, effect)}"
        case battle_effects.Hits():
            more = score_amount(rules, effect.hits, "extra ")
            return (
                f"{_fighter(voice, effect, 'score')} {more} in every roll{_against(voice, effect)}"
            )
        case battle_effects.Block():
            cancels = f"{_fighter(voice, effect, 'cancel')} {score_amount(rules, effect.block)}"
            return f"{cancels} in every roll by {_foes(voice, effect)}"
        case battle_effects.Reroll():
            dice = _some_dice(effect.reroll, _poor(voice, effect.up_to))
            return f"{_fighter(voice, effect, 'reroll')} {dice}{_against(voice, effect)}, once"
        case battle_effects.ForceReroll():
            good = "a hit" if rules.rules.duel_score == "hits" else f"{top // 2 + 1} or more"
            dice = _some_dice(effect.force_reroll, good)
            return f"{_fighter(voice, effect, 'make')} {_foes(voice, effect)} reroll {dice}, once"
        case battle_effects.Critical():
            more = score_amount(rules, effect.critical, "extra ")
            scores = f"{_fighter(voice, effect, 'score')} {more} for each {top}"
            return f"{scores}{_against(voice, effect)}"
        case battle_effects.Face():
            roller = _fighter(voice, effect, None) if effect.target == "fighter" else "the opponent"
            verb = "adds" if effect.amount > 0 else "cancels"
            worth = f"{verb} {score_amount(rules, abs(effect.amount))}"
            where = _against(voice, effect)
            if effect.target == "opponent" and (
                ANY not in effect.units or not _is_its_own(voice, effect)
            ):
                roller = f"an opponent of {_fighter(voice, effect, None)}"
            return f"each {effect.face} rolled by {roller} {worth}{where}"
        case battle_effects.Explode():
            rolls = f"{_fighter(voice, effect, 'roll')} another die for each {top}"
            return f"{rolls}{_against(voice, effect)}"
        case battle_effects.FirstStrike():
            return _first_strike(voice, effect)
        case battle_effects.Immune():
            safe = f"{_fighter(voice, effect, None)} cannot be hurt"
            if ANY in effect.immune and ANY in effect.against and effect.not_against:
                return f"{safe} except by {voice.units(effect.not_against)}"
            by = "any unit" if ANY in effect.immune else voice.units(effect.immune)
            return f"{safe} by {by}{_against(voice, effect)}"
        case _:
            assert_never(effect)


def _is_its_own(voice: Voice, effect: BattleModifier) -> bool:
    """Whether the effect is about the unit with the ability, and not about its whole army."""
    if not isinstance(effect, DuelModifier | battle_effects.Save):
        return False
    return voice.bearer == "tactic" or (voice.bearer == "ability" and effect.reach == "self")


def _fighter(voice: Voice, effect: DuelModifier, verb: str | None) -> str:
    if not _is_its_own(voice, effect):
        return f"your {voice.units(effect.units)} {verb or ''}".strip()
    condition = "" if ANY in effect.units else f"if it is {voice.units(effect.units, 1)}, "
    return f"{condition}it {verb}s" if verb else f"{condition}it"


def _against(voice: Voice, effect: DuelModifier | battle_effects.Save) -> str:
    if ANY in effect.against:
        return f", except against {voice.units(effect.not_against)}" if effect.not_against else ""
    return f" against {_foes(voice, effect)}"


def _foes(
    voice: Voice, effect: DuelModifier | battle_effects.Save, usual: str = "opponents"
) -> str:
    foes = usual if ANY in effect.against else voice.units(effect.against)
    return f"{foes} other than {voice.units(effect.not_against)}" if effect.not_against else foes


def _some_dice(count: int | str, showing: str) -> str:
    if isinstance(count, str):
        return f"every die that shows {showing}"
    return (
        f"1 die that shows {showing}" if count == 1 else f"up to {count} dice that show {showing}"
    )


def _poor(voice: Voice, up_to: int | None) -> str:
    if up_to is None and voice.rules.rules.duel_score == "hits":
        return "a miss"
    return "1" if up_to == 1 else f"{up_to or voice.rules.rules.sides // 2} or less"


def _first_strike(voice: Voice, effect: battle_effects.FirstStrike) -> str:
    dice = (
        "all dice" if effect.first_strike == "all" else amount(effect.first_strike, "die", "dice")
    )
    hits = "any hit" if effect.needs == 1 else f"{effect.needs} hits"
    face = f" ({from_face(voice.rules, effect.on_roll)})" if effect.on_roll else ""
    strikes = f"{_fighter(voice, effect, 'strike')} first with {dice}{_against(voice, effect)}"
    return f"{strikes}: with {hits}{face} the duel is won at once"


def _takes(area: Area | None, count: int, way: str) -> str:
    if area is None:
        return f"takes {count} {way} in spoils"
    verb, noun = SPOILS[area]
    return f"{verb}s {amount(count, f'{way} {noun}')}"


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
    if effect.on_roll:
        joint = "and" if any(effect.cost.values()) else "if you"
        fate += f" {joint} roll {from_face(voice.rules, effect.on_roll)}"
    fate += ", even with no duel" * effect.outright
    if voice.bearer == "ability" and effect.reach == "self":
        which = "it" if ANY in effect.save else f"it is {unit} and"
        return f"{often}if {which} would be killed{_against(voice, effect)}, it {fate}"
    return f"{often}{unit} of yours that would be killed {fate}{_against(voice, effect)}"
