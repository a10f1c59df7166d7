"""Standing effects in words."""

from typing import assert_never

from aom.content.english import amount, listed
from aom.games.mythology.model import modifiers
from aom.games.mythology.model.modifiers import AnyModifier, BattleModifier, DuelModifier
from aom.games.mythology.model.references import ANY, Action, Cost
from aom.games.mythology.text.naming import AREA_NAMES, SPOILS, bearers_of, price_phrase
from aom.games.mythology.text.rules_text.voice import Voice

_TIMES = {1: "once", 2: "twice"}
_SHUT_OUT: dict[Action | None, str] = {
    "explore": "nobody else takes a tile",
    "gather": "nobody else collects",
}


def modifier_text(voice: Voice, effect: AnyModifier) -> str:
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


def _rule(voice: Voice, effect: AnyModifier) -> str:
    rules = voice.rules
    each = " for each such unit" if voice.of_a_unit else ""
    match effect:
        case modifiers.Worker():
            lent = " for this Gather" if voice.action else ""
            return f"you have one more {rules.workers[effect.worker].name} worker{each}{lent}"
        case modifiers.Income():
            cubes = f"{effect.amount} more {rules.resources[effect.income].name}"
            return f"collect {cubes}{_in_own(voice, 'Gather')}{each}"
        case modifiers.Harvest():
            return f"your {voice.tiles(effect.tiles)} each yield {effect.harvest} more{each}"
        case modifiers.ShutOut():
            usual = "nobody else takes tiles in your Explore or collects in your Gather"
            return _SHUT_OUT.get(voice.action, usual)
        case modifiers.ExtraPicks():
            tiles = amount(effect.extra_picks, "more tile")
            return f"pick {tiles} before the others{_in_own(voice, 'Explore')}{each}"
        case modifiers.TradeFee():
            if effect.trade_fee:
                return f"your Trade fee is at most {effect.trade_fee}"
            return "you pay no Trade fee"
        case modifiers.BuyVictory():
            price = _for_each(voice, effect.buy_victory)
            return f"you may buy victory cubes {price}{_in_own(voice, 'Trade')}"
        case modifiers.Discount():
            names = [rules.buildings[id].name for id in effect.but_not or () if id != ANY]
            but = f" other than {listed(names)}" if names else ""
            cubes = amount(effect.discount, "resource")
            return f"{voice.buildings(effect.buildings)}{but} cost you {cubes} less{each}"
        case modifiers.Price():
            again = any(isinstance(earlier, modifiers.Price) for earlier in voice.after)
            price = f"{_for_each(voice, effect.price)}{' instead' * again}"
            return f"you recruit {voice.units(effect.units)} {price}"
        case modifiers.Storage():
            return f"you keep {effect.storage} more of each resource at spoilage{each}"
        case modifiers.HandSize():
            return f"your hand holds {amount(effect.hand_size, 'more card')}{each}"
        case modifiers.ArmySize():
            who = "both sides" if effect.both_sides else "you"
            if effect.army_size == "unlimited":
                return f"{who} may commit any number of units"
            return f"{who} may commit {amount(effect.army_size, 'more unit')}{each}"
        case modifiers.Ignore():
            return f"the enemy gets no dice from {_defences(voice)}"
        case modifiers.Spoils():
            return _spoils(voice, effect)
        case modifiers.Grant():
            return f"your {voice.units(effect.units)} have {rules.abilities[effect.grant].name}"
        case modifiers.Save():
            return _save(voice, effect)
        case modifiers.Dice():
            dice = amount(effect.dice, "more die", "more dice")
            defence = " (a defence)" if effect.defence else ""
            return f"{_fighter(voice, effect, 'roll')} {dice}{_against(voice, effect)}{defence}"
        case modifiers.Weaken():
            dice = amount(effect.weaken, "die", "dice")
            opponents = "opponents" if ANY in effect.against else voice.units(effect.against)
            return f"{_fighter(voice, effect, 'make')} {opponents} roll {dice} fewer"
        case modifiers.CopyDice():
            adds = _fighter(voice, effect, "add")
            return f"{adds} the opponent's printed dice{_against(voice, effect)}"
        case modifiers.Ties():
            return f"{_fighter(voice, effect, effect.ties)} ties{_against(voice, effect)}"
        case modifiers.Spare():
            beaten = voice.units(effect.against)
            return f"{_fighter(voice, effect, 'send')} beaten {beaten} home alive"
        case modifiers.Substitute():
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
    names = bearers_of(voice.rules, lambda each: isinstance(each, modifiers.Dice) and each.defence)
    return f"defences ({', '.join(names)})" if names else "defences"


def _for_each(voice: Voice, cost: Cost) -> str:
    return f"for {price_phrase(voice.rules, cost)} each" if any(cost.values()) else "for free"


def _in_own(voice: Voice, action: str) -> str:
    return "" if voice.action else f" in your own {action}"


def _spoils(voice: Voice, effect: modifiers.Spoils) -> str:
    plunder = voice.rules.rules.plunder
    if effect.area is None:
        cubes = f" or {amount(effect.spoils, 'resource')}" if effect.spoils > plunder else ""
        buildings, tiles = amount(effect.spoils, "building"), amount(effect.spoils, "tile")
        return f"a winning attack destroys {buildings} or takes {tiles}{cubes}"
    verb, noun = SPOILS[effect.area]
    due = max(effect.spoils, voice.rules.rules.spoils(effect.area))
    return f"a winning attack {verb}s {amount(due, noun)}"


def _save(voice: Voice, effect: modifiers.Save) -> str:
    times = effect.most_times
    often = f"{_TIMES.get(times, f'{times} times')} a battle, " if times else ""
    unit = voice.units(effect.save, 1)
    fate = "stays in the battle" if effect.stays else "goes home"
    if any(effect.cost.values()):
        fate += f" if you pay {price_phrase(voice.rules, effect.cost)}"
    return f"{often}{unit} of yours that would be killed {fate}"
