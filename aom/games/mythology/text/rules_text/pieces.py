"""Rules text for each kind of piece: whole sentences on one line, without the piece's name."""

from collections.abc import Sequence
from itertools import groupby
from typing import assert_never

from attrs import evolve

from aom.content.english import amount, listed
from aom.games.mythology.model.battle_effects import AnyBattleModifier, counts_once
from aom.games.mythology.model.one_offs import Claim, OneOff
from aom.games.mythology.model.pieces import Card, Effect, Unit
from aom.games.mythology.model.references import ANY
from aom.games.mythology.model.rules import Rules
from aom.games.mythology.text.naming import (
    action_name,
    bearers_of,
    card_of,
    gathered_name,
    label_name,
    price_phrase,
)
from aom.games.mythology.text.rules_text.battle_modifiers import battle_modifier_text
from aom.games.mythology.text.rules_text.modifiers import modifier_text
from aom.games.mythology.text.rules_text.one_offs import one_off_text
from aom.games.mythology.text.rules_text.voice import Voice


def effect_text(voice: Voice, effect: Effect) -> str:
    if isinstance(effect, OneOff):
        return _sentence(one_off_text(voice, effect))
    if isinstance(effect, AnyBattleModifier):
        return _sentence(battle_modifier_text(voice, effect))
    return _sentence(modifier_text(voice, effect))


def card_text(rules: Rules, culture: str | None, id: str) -> str:
    """The action, and then any god's price and power."""
    card = card_of(rules, culture, id)
    if not card.power:
        return action_text(rules, card)
    price = f"For {price_phrase(rules, card.cost)}" if any(card.cost.values()) else "For free"
    return f"{action_text(rules, card)} {price}: {power_text(rules, culture, id)}"


def power_text(rules: Rules, culture: str | None, id: str) -> str:
    """What invoking a god does, without its price."""
    card = card_of(rules, culture, id)
    return _effects_text(Voice(rules, "god", culture, card.action), card.power)


def action_text(rules: Rules, card: Card) -> str:
    """It names the action only if the card's own name does not."""
    deed = _deed(rules, card)
    return f"{action_name(card.action)}: {deed}." if card.name or card.power else _sentence(deed)


def _deed(rules: Rules, card: Card) -> str:
    match card.action:
        case "explore":
            extra = f", plus {card.extra_tiles} extra" if card.extra_tiles else ""
            return f"draw a tile per player{extra}"
        case "gather":
            return f"collect {_gathered(rules, card.collects or 'all')}"
        case "trade":
            fee = card.fee if rules.rules.trade_fees else 0
            return f"swap resources, {f'for a fee of {fee}' if fee else 'with no fee'}"
        case "build":
            return f"buy {_up_to(card, 'building')}"
        case "recruit":
            return f"buy {_up_to(card, 'unit')}"
        case "new_age":
            return f"advance{_age_prices(rules, card)}"
        case "attack":
            return f"fight with {_up_to(card, 'unit')}"
        case _:
            assert_never(card.action)


def unit_text(rules: Rules, culture: str, id: str) -> str:
    """`Mortal warrior. 3 dice, +4 vs cavalry. Berserk.` The price is left to the caller."""
    unit = rules.unit(culture, id)
    parts = (
        traits_text(unit),
        dice_text(unit),
        ", ".join(rules.abilities[each].name for each in unit.abilities),
        _from_age(rules, unit.age),
        "" if unit.figures is None else f"at most {unit.figures}",
    )
    return " ".join(map(_sentence, filter(None, parts)))


def traits_text(unit: Unit) -> str:
    """`myth archer, cavalry`: the comma tells two tags from one of two words."""
    return f"{label_name(unit.class_)} {', '.join(map(label_name, unit.tags))}".strip()


def bonus_texts(unit: Unit) -> list[str]:
    return [f"+{dice} vs {label_name(label)}" for label, dice in unit.bonus.items() if dice]


def dice_text(unit: Unit) -> str:
    """`3 dice, +4 vs cavalry`."""
    hitting = f" hitting on {unit.hit_on}" if unit.hit_on else ""
    return ", ".join((amount(unit.dice, "die", "dice") + hitting, *bonus_texts(unit)))


def ability_text(rules: Rules, id: str, culture: str | None = None) -> str:
    ability = rules.abilities[id]
    voice = Voice(rules, "tactic" if ability.tactic else "ability", culture)
    effects = _effects_text(voice, ability.effects)
    if not ability.tactic:
        stacks = " Each such unit counts." if ability.stacks else ""
        if not ability.stacks and any(map(counts_once, ability.effects)):
            stacks = " Several such units in an army count as one."
        dead = " It counts even once it is killed." if ability.after_death else ""
        return f"{effects}{stacks}{dead}"
    price = f" for {price_phrase(rules, ability.cost)}" if any(ability.cost.values()) else ""
    but = f", except against {voice.units(ability.not_against)}" if ability.not_against else ""
    return f"May be used in a duel{price}{but}: {effects}"


def building_text(rules: Rules, id: str) -> str:
    """What it does, and any limit but the usual 1. The price is left to the caller."""
    building = rules.buildings[id]
    limit = {0: "nobody can own one", 1: ""}.get(building.limit, f"up to {building.limit} each")
    notes = map(_sentence, filter(None, (_from_age(rules, building.age), limit)))
    return " ".join((_effects_text(Voice(rules, "building"), building.effects), *notes))


def worker_text(rules: Rules, id: str) -> str:
    worker = rules.workers[id]
    where = "any tile" if ANY in worker.tiles else Voice(rules, "building").tiles(worker.tiles, 1)
    return f"Stands on {where}, which then yields {worker.adds} more."


def victory_card_text(rules: Rules, id: str) -> str:
    won_by = rules.victory_cards[id].won_by
    match won_by:
        case "most_units" | "most_buildings" | "most_tiles":
            return f"Won at the end for the {label_name(won_by)}; on a tie, by nobody."
        case "battle":
            return "Won by the winner of each battle."
        case "claim":
            claimants = bearers_of(rules, lambda each: isinstance(each, Claim) and each.claim == id)
            buildings = [each.name for each in rules.buildings.values()]
            ways = [f"{'builds the' if each in buildings else 'uses'} {each}" for each in claimants]
            return f"Won by whoever {listed(ways, 'or')}." if ways else "Nobody can win it."
        case _:
            assert_never(won_by)


def _effects_text(voice: Voice, effects: Sequence[Effect]) -> str:
    runs = groupby(
        effect_text(evolve(voice, after=effects[:at]), effect) for at, effect in enumerate(effects)
    )
    counts = ((text, len(list(run))) for text, run in runs)
    sentences = (text if count == 1 else f"{text[:-1]} (x{count})." for text, count in counts)
    return " ".join(sentences) or "It has no effect."


def _sentence(text: str) -> str:
    return f"{text[:1].upper()}{text[1:]}."


def _gathered(rules: Rules, collects: str) -> str:
    if collects in rules.terrains:
        return f"from {gathered_name(rules, collects)} tiles"
    words = {"all": "from every tile", "choice": "one resource or terrain that you name"}
    return words.get(collects) or gathered_name(rules, collects)


def _up_to(card: Card, noun: str) -> str:
    limit = card.limit or 1
    return f"{'up to ' * (limit > 1)}{amount(limit, noun)}"


def _age_prices(rules: Rules, card: Card) -> str:
    if rules.rules.new_age_cost != "printed":
        return f" for {rules.rules.new_age_cost} of each resource"
    costs = card.cost_of_each or {}
    ages = list(rules.index.next_age.values())
    later = ", ".join(f"{costs[age]} to {rules.ages[age].name}" for age in ages[1:])
    return f" for {costs[ages[0]]} of each resource{f' ({later})' * bool(later)}" if ages else ""


def _from_age(rules: Rules, age: str | None) -> str:
    return f"from the {rules.ages[age].name} age" if age else ""
