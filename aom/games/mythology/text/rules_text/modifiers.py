"""Standing effects in words."""

from collections.abc import Sequence
from typing import assert_never

from aom.content.english import amount, listed
from aom.games.mythology.model import modifiers
from aom.games.mythology.model.effects import MOST
from aom.games.mythology.model.modifiers import AnyModifier
from aom.games.mythology.model.references import (
    ANY,
    AREAS,
    FORBIDDABLE,
    PIECES,
    PRICED,
    PROTECTABLE,
    Cost,
)
from aom.games.mythology.text.naming import AREA_NAMES, price_phrase
from aom.games.mythology.text.rules_text.counts import factor_text, players_text
from aom.games.mythology.text.rules_text.voice import Voice

_SHUT_OUT: dict[str | None, str] = {
    "explore": "nobody else takes a tile",
    "gather": "nobody else collects",
}


def modifier_text(voice: Voice, effect: AnyModifier) -> str:
    rules = voice.rules
    each = " for each such unit" if voice.of_a_unit else ""
    match effect:
        case modifiers.Worker():
            lent = " for this Gather" if voice.action else ""
            more = _change(effect.amount).replace("1 ", "one ", abs(effect.amount) == 1)
            noun = f"{rules.workers[effect.worker].name} worker{'s' * (abs(effect.amount) != 1)}"
            return f"you have {more} {noun}{each}{lent}"
        case modifiers.Income():
            cubes = f"{_change(effect.amount, 'less')} {rules.resources[effect.income].name}"
            cubes = f"no {rules.resources[effect.income].name}" if effect.amount == -MOST else cubes
            return f"{'you ' * voice.theirs}collect {cubes}{_in_own(voice, 'Gather')}{each}"
        case modifiers.Harvest():
            more, worked = _change(effect.harvest, "less"), " with a worker" * effect.worked
            more = "nothing" if effect.harvest == -MOST else more
            return f"your {voice.tiles(effect.tiles)}{worked} each yield {more}{each}"
        case modifiers.ShutOut():
            usual = "nobody else takes tiles in your Explore or collects in your Gather"
            if effect.only_in and not voice.action:
                return f"{_SHUT_OUT[effect.only_in]}{_in_own(voice, effect.only_in.title())}"
            return _SHUT_OUT.get(voice.action, usual)
        case modifiers.ExtraPicks():
            tiles = amount(effect.extra_picks, "more tile")
            return f"pick {tiles} before the others{_in_own(voice, 'Explore')}{each}"
        case modifiers.TradeFee():
            if effect.trade_fee:
                return f"your Trade fee is at most {effect.trade_fee}"
            return "you pay no Trade fee"
        case modifiers.TradeRate():
            given = _cubes_of(voice, effect.trade_rate, effect.selling, "one resource")
            got = _cubes_of(voice, effect.gets, effect.buying, "another")
            return f"you swap {given} with the bank for {got}"
        case modifiers.Multiply():
            return _multiplied(voice, effect)
        case modifiers.Overtime():
            turns = amount(effect.overtime, "more turn")
            return f"the game goes on for up to {turns} once the bank has no victory cubes"
        case modifiers.BuyVictory():
            price = _for_each(voice, effect.buy_victory)
            return f"you may buy victory cubes {price}{_in_own(voice, 'Trade')}"
        case modifiers.Discount():
            names = [rules.buildings[id].name for id in effect.but_not or () if id != ANY]
            but = f" other than {listed(names)}" if names else ""
            cubes = amount(effect.discount, "resource")
            return f"{voice.buildings(effect.buildings)}{but} cost you {cubes} less{each}"
        case modifiers.Price():
            return _price(voice, effect)
        case modifiers.Storage():
            kept = (
                "of each resource"
                if ANY in effect.resources
                else voice.of_kind("resources", effect.resources)
            )
            return f"you keep {_change(effect.storage, 'less')} {kept} at spoilage{each}"
        case modifiers.HandSize():
            cards = "card" if abs(effect.hand_size) == 1 else "cards"
            return f"your hand holds {_change(effect.hand_size)} {cards}{each}"
        case modifiers.Cheaper():
            floor = f", but not below {effect.down_to}" * bool(effect.down_to)
            return f"{_price_change(voice, effect, effect.cheaper)} less{each}{floor}"
        case modifiers.AgesEarly():
            early = amount(effect.ages_early, "age")
            return f"you may buy {voice.things(effect.what, PIECES)} {early} early{each}"
        case modifiers.Dearer():
            return f"{_price_change(voice, effect, effect.dearer)} more{each}"
        case modifiers.PayWith():
            cubes = voice.resources(effect.pay_with, effect.rate)
            lacking = voice.of_kind("resources", effect.instead_of, 1).removeprefix("a ")
            things = voice.things(effect.what, PRICED)
            return f"for {things}, you pay {cubes} for each {lacking} that you lack"
        case modifiers.Figure():
            way = f"{abs(effect.figure)} {'higher' if effect.figure > 0 else 'lower'}"
            return f"the number on your {voice.of_kind('cards', effect.what)} is {way}{each}"
        case modifiers.Forbid():
            return f"you cannot {_forbidden(voice, effect.forbid)}"
        case modifiers.NoCubesOn():
            cards = voice.of_kind("victory_cards", effect.no_cubes_on)
            return f"you cannot place the turn's victory cube on {cards}"
        case modifiers.Protect():
            return _protection(voice, effect)
        case modifiers.Setting():
            return f"{_setting(effect)}{each}"
        case _:
            assert_never(effect)


def _cubes_of(voice: Voice, count: int, words: Sequence[str], usual: str) -> str:
    return f"{count} {f'of {usual}' if ANY in words else voice.of_kind('resources', words, 1)}"


def _for_each(voice: Voice, cost: Cost) -> str:
    return f"for {price_phrase(voice.rules, cost)} each" if any(cost.values()) else "for free"


def _in_own(voice: Voice, action: str) -> str:
    return "" if voice.action else f" in your own {action}"


def _change(number: int, fewer: str = "fewer") -> str:
    return f"{abs(number)} {'more' if number > 0 else fewer}"


def _price(voice: Voice, effect: modifiers.Price) -> str:
    price = _for_each(voice, effect.price)
    deed = (
        f"get {voice.things(effect.what, PRICED)}"
        if effect.what
        else f"recruit {voice.units(effect.units)}"
    )
    if effect.alternative:
        return f"you {deed} {price}, if that is the cheapest price that you can pay"
    again = any(isinstance(earlier, modifiers.Price) for earlier in voice.after)
    binding = voice.bearer != "god" and any(effect.price.values())
    return f"you {deed} {price}{' instead' * again}{', even if that is dearer' * binding}"


def _price_change(voice: Voice, effect: modifiers.PriceChange, cubes: int) -> str:
    names = [f"{cubes} {voice.rules.resources[id].name}" for id in effect.resource if id != ANY]
    change = amount(cubes, "resource") if ANY in effect.resource else listed(names)
    return f"{voice.things(effect.what, PRICED)} cost you {change}"


def _forbidden(voice: Voice, selector: Sequence[str]) -> str:
    verbs = {"ages": "advance to", "tiles": "pick", "cards": "play", "gods": "invoke"}
    index = voice.rules.index
    cubes = [word for word in selector if word != ANY and index.has_label("resources", word)]
    words = [word for word in selector if word not in cubes]
    kinds = [k for k in FORBIDDABLE if any(index.has_label(k, word) for word in words)]
    deeds = [f"{verbs.get(k, 'buy')} {voice.of_kind(k, words)}" for k in kinds]
    return listed(deeds + [f"gain {voice.of_kind('resources', cubes)}"] * bool(cubes), "or")


def _protection(voice: Voice, effect: modifiers.Protect) -> str:
    areas = [AREA_NAMES[area] for area in AREAS if area in effect.protect]
    parts = [f"attack your {listed(areas, 'or')}"] if areas else []
    if words := [word for word in effect.protect if word not in AREAS]:
        last = f"the last {effect.amount} of each kind of " if effect.amount else ""
        last = last.replace(" 1 ", " one ")
        things = voice.things(words, PROTECTABLE)
        duels = ", except in duels" * any(voice.rules.index.has_label("units", w) for w in words)
        parts.append(f"destroy or steal {last}your {things}{duels}")
    who = players_text(voice, effect.from_) if effect.from_ else "other players"
    if effect.uses:
        marker = voice.of_kind("markers", [effect.uses], 1)
        return f"when {who} would {parts[0]}, you give up {marker} instead, if you have one"
    return f"{who} cannot {', or '.join(parts)}"


def _multiplied(voice: Voice, effect: modifiers.Multiply) -> str:
    things = voice.things(effect.what, effect.kinds)
    if effect.multiply == "effects" and not effect.times:
        return f"your {things} have no effect"
    number = {
        "effects": f"the effect of your {things}",
        "yield": f"the yield of your {things}",
        "cost": f"what {things} cost you",
        "figure": f"the number on your {things}",
        "storage": f"your limit on {things} at spoilage",
    }[effect.multiply]
    return f"{number} is {factor_text(effect.times, effect.divided_by)}"


def _setting(effect: modifiers.Setting) -> str:
    if effect.setting == "most_units":
        way = f"{abs(effect.amount)} {'higher' if effect.amount > 0 else 'lower'}"
        value = way if effect.to is None else max(0, effect.to + effect.amount)
        return f"your limit on units, bought or given, is {value}"
    verb, noun, end = {
        "action_rounds": ("you play", "card", " each turn"),
        "city_spaces": ("your city has room for", "building", ""),
    }[effect.setting]
    if effect.to is not None:
        return f"{verb} {amount(max(0, effect.to + effect.amount), noun)}{end}"
    return f"{verb} {_change(effect.amount)} {noun}{'s' * (abs(effect.amount) != 1)}{end}"
