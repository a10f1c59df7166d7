"""Rules text for each kind of piece: whole sentences on one line, without the piece's name."""

import re
from collections.abc import Sequence
from itertools import groupby
from typing import Any

from attrs import evolve

from aom.content.english import amount, listed
from aom.games.mythology.model.battle_effects import counts_once
from aom.games.mythology.model.clauses import Source, clauses_of
from aom.games.mythology.model.effects import MOST
from aom.games.mythology.model.one_offs import Claim
from aom.games.mythology.model.pieces import Bearer, Building, Card, Effect, Start, Unit, Upgrade
from aom.games.mythology.model.references import ANY, PIECES
from aom.games.mythology.model.rules import Rules
from aom.games.mythology.rules.effects.counting import measure_of
from aom.games.mythology.text.naming import (
    action_name,
    bearers_of,
    card_of,
    gathered_name,
    label_name,
    price_phrase,
)
from aom.games.mythology.text.rules_text.clauses import clause_text
from aom.games.mythology.text.rules_text.counts import conditions_text, measure_text
from aom.games.mythology.text.rules_text.moments import trigger_text
from aom.games.mythology.text.rules_text.voice import Voice


def effect_text(voice: Voice, effect: Effect, kind: str = "", moment: str | None = None) -> str:
    """`kind` is the bearer's, if it is not the voice's. `moment` is a reaction's."""
    (clause,) = clauses_of(Source(kind or voice.bearer, ""), [effect], moment=moment)
    return _sentence(clause_text(voice, clause, top=True))


def card_text(rules: Rules, culture: str | None, id: str) -> str:
    """The action, its own effects, and then any god's price and power."""
    card = card_of(rules, culture, id)
    price = f"For {price_phrase(rules, card.cost)}" if any(card.cost.values()) else "For free"
    paid = f" {price}: {power_text(rules, culture, id)}" if card.power or card.moment else ""
    only = _only(rules, card.cultures)
    return f"{free_text(rules, culture, id)}{paid}{only and f' {_sentence(only)}'}"


def _only(rules: Rules, cultures: Sequence[str] | None) -> str:
    names = [rules.cultures[id].name for id in cultures or ()]
    return "" if cultures is None else f"{listed(names, none='no culture')} only"


def free_text(rules: Rules, culture: str | None, id: str) -> str:
    """What a card says before its price."""
    card = card_of(rules, culture, id)
    voice = Voice(rules, "card", culture, card.action)
    if card.moment:
        return (
            f"Reaction: play it {trigger_text(voice, card.moment, card.reacts_by, card.reacts_of)}."
        )
    parts = (
        effects_text(voice, card.effects) if card.effects and card.power else "",
        own_text(voice, card) if (card.effects or card.text) and not card.power else "",
        "" if card.action == "none" and card.effects else action_text(rules, card),
    )
    return " ".join(filter(None, parts))


def power_text(rules: Rules, culture: str | None, id: str) -> str:
    """What invoking a god or playing a reaction does, without its price."""
    card = card_of(rules, culture, id)
    if card.text:
        return card.text
    if card.moment:
        voice = Voice(rules, "card", culture, moment=card.moment)
        return effects_text(voice, (*card.effects, *card.power), moment=card.moment)
    return effects_text(Voice(rules, "god", culture, card.action), card.power)


def action_text(rules: Rules, card: Card) -> str:
    """It names the action only if the card's own name does not."""
    if card.action in ("none", "reaction"):
        return "No action."
    deed = _deed(rules, card)
    return (
        f"{action_name(card.action)}: {deed}."
        if card.name or card.power or card.effects
        else _sentence(deed)
    )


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
    return f"fight with {_up_to(card, 'unit')}"


def unit_text(rules: Rules, culture: str, id: str) -> str:
    """`Mortal warrior. 3 dice, +4 vs cavalry. Berserk.` The price is left to the caller."""
    unit = rules.unit(culture, id)
    parts = (
        traits_text(unit),
        dice_text(unit),
        ", ".join(rules.abilities[each].name for each in unit.abilities),
        _from_age(rules, unit.age),
        "" if unit.figures is None else f"at most {unit.figures}",
        *_availability(rules, unit),
    )
    voice = Voice(rules, "ability", culture)
    own = [own_text(voice, unit, "trait")] if unit.effects or unit.text else []
    return " ".join((*map(_sentence, filter(None, parts)), *own))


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
    effects = own_text(voice, ability)
    if not ability.tactic:
        stacks = " Each such unit counts." if ability.stacks else ""
        if not ability.stacks and any(map(counts_once, ability.effects)):
            stacks = " Several such units in an army count as one."
        if ability.after_death:
            effects = f"{effects.replace(' still in ', ' in ')} It counts even once it is killed."
        return f"{effects}{stacks}"
    price = f" for {price_phrase(rules, ability.cost)}" if any(ability.cost.values()) else ""
    but = f", except against {voice.units(ability.not_against)}" if ability.not_against else ""
    return f"May be used in a duel{price}{but}: {effects}"


def building_text(rules: Rules, id: str) -> str:
    """What it does, and any limit but the usual 1. The price is left to the caller."""
    return _holding_text(Voice(rules, "building"), rules.buildings[id])


def upgrade_text(rules: Rules, id: str) -> str:
    upgrade = rules.upgrades[id]
    tags = [_sentence(", ".join(map(label_name, upgrade.tags)))] if upgrade.tags else []
    return " ".join((*tags, _holding_text(Voice(rules, "upgrade"), upgrade)))


def _holding_text(voice: Voice, piece: Building | Upgrade) -> str:
    rules = voice.rules
    limit = {0: "nobody can own one", 1: ""}.get(piece.limit, f"up to {piece.limit} each")
    only = _only(rules, piece.cultures)
    notes = (_from_age(rules, piece.age), limit, only, *_availability(rules, piece))
    return " ".join((own_text(voice, piece), *map(_sentence, filter(None, notes))))


def _availability(rules: Rules, piece: Unit | Building | Upgrade) -> tuple[str, ...]:
    return (
        needs_text(rules, piece.needs),
        "" if piece.for_sale and piece.cost is not None else "cannot be bought",
        "" if piece.supply is None else f"the game has only {piece.supply}",
    )


def needs_text(rules: Rules, needs: Sequence[str]) -> str:
    voice = Voice(rules, "building")
    return f"needs {listed(voice.things([word], PIECES, 1) for word in needs)}" if needs else ""


def age_text(rules: Rules, id: str) -> str:
    age = rules.ages[id]
    parts = [f"A hand holds {amount(age.hand, 'card')}."]
    parts += [_sentence(needs_text(rules, age.needs))] if age.needs else []
    parts += [effects_text(Voice(rules, "age"), age.effects)] if age.effects else []
    return " ".join(parts)


def start_text(rules: Rules, start: Start, bearer: Bearer, culture: str | None = None) -> str:
    """What sets a culture or a seat apart, but for units and cards. It may be empty."""
    cubes = start.starting_resources
    owned = [f"{cubes[id]} {each.name}" for id, each in rules.resources.items() if id in cubes]
    voice = Voice(rules, bearer, culture)
    owned += [voice.buildings([id], n) for id, n in start.starting_buildings.items() if n]
    owned += [voice.upgrades([id], n) for id, n in start.starting_upgrades.items() if n]
    ways = [f"in the {rules.ages[start.starting_age].name} age"] if start.starting_age else []
    ways += [f"with {listed(owned)}"] if owned else []
    parts = [f"Starts {' '.join(ways)}."] if ways else []
    if team := getattr(start, "team", None):
        parts.append(f"Plays and wins with the other seats of team {label_name(team)}.")
    parts += [own_text(voice, start)] if start.effects or start.text else []
    return " ".join(parts)


def worker_text(rules: Rules, id: str) -> str:
    worker = rules.workers[id]
    where = "any tile" if ANY in worker.tiles else Voice(rules, "building").tiles(worker.tiles, 1)
    return f"Stands on {where}, which then yields {worker.adds} more."


def victory_card_text(rules: Rules, id: str) -> str:
    effects = rules.victory_cards[id].effects
    own = f" {effects_text(Voice(rules, 'victory_card'), effects)}" if effects else ""
    return f"{_how_won(rules, id)}{own}"


def contest_text(rules: Rules, id: str) -> str:
    """`most units`, or for a goal `you are in the Heroic age`."""
    card, voice = rules.victory_cards[id], Voice(rules, "victory_card")
    if measure := measure_of(card):
        return f"{'fewest' if card.won_by == 'fewest' else 'most'} {measure_text(voice, measure)}"
    return conditions_text(voice, card.goal or ())


def _how_won(rules: Rules, id: str) -> str:
    card = rules.victory_cards[id]
    match card.won_by:
        case "first":
            return f"Unless somebody was first, you win it as soon as {contest_text(rules, id)}."
        case "battle":
            return "Won by the winner of each battle."
        case "claim":
            claimants = bearers_of(rules, lambda each: isinstance(each, Claim) and each.claim == id)
            buildings = [each.name for each in rules.buildings.values()]
            ways = [f"{'builds the' if each in buildings else 'uses'} {each}" for each in claimants]
            return f"Won by whoever {listed(ways, 'or')}." if ways else "Nobody can win it."
    tie = "by nobody" if card.tie == "nobody" else "split evenly"
    return f"Won at the end for the {contest_text(rules, id)}; on a tie, {tie}."


def effects_text(
    voice: Voice, effects: Sequence[Effect], kind: str = "", moment: str | None = None
) -> str:
    runs = groupby(
        effect_text(evolve(voice, after=effects[:at]), effect, kind, moment)
        for at, effect in enumerate(effects)
    )
    counts = ((text, len(list(run))) for text, run in runs)
    return " ".join(_repeated(text, count) for text, count in counts) or "It has no effect."


def _repeated(sentence: str, count: int) -> str:
    if count == 1:
        return sentence
    workers, found = re.subn(r"one more (.*?) worker", rf"{count} more \1 workers", sentence)
    return workers if found else f"{sentence[:-1]} (x{count})."


def own_text(voice: Voice, piece: Any, kind: str = "") -> str:
    """A piece's `text`, or else that of its effects."""
    text: str = piece.text or effects_text(voice, piece.effects, kind)
    return text


def marker_text(rules: Rules, id: str) -> str:
    marker = rules.markers[id]
    where = "Lies on the table." if marker.lies_on == "table" else "Lies on a player's board."
    limit = f" At most {marker.limit}." if marker.limit < MOST else ""
    if not (marker.effects or marker.text):
        return f"{where}{limit}"
    each = "" if marker.text else "For each: "
    return f"{where}{limit} {each}{own_text(Voice(rules, 'marker'), marker)}"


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
