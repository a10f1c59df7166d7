"""Standing effects in words."""

from typing import assert_never

from aom.content.english import amount, listed
from aom.games.mythology.model import modifiers
from aom.games.mythology.model.modifiers import AnyModifier
from aom.games.mythology.model.references import ANY, Action, Cost
from aom.games.mythology.text.naming import price_phrase
from aom.games.mythology.text.rules_text.voice import Voice

_SHUT_OUT: dict[Action | None, str] = {
    "explore": "nobody else takes a tile",
    "gather": "nobody else collects",
}


def modifier_text(voice: Voice, effect: AnyModifier) -> str:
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
        case _:
            assert_never(effect)


def _for_each(voice: Voice, cost: Cost) -> str:
    return f"for {price_phrase(voice.rules, cost)} each" if any(cost.values()) else "for free"


def _in_own(voice: Voice, action: str) -> str:
    return "" if voice.action else f" in your own {action}"
