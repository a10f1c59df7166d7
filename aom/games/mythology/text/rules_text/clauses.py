"""A whole effect in words: when, for whom, on what condition, at what price, and what."""

import re
from collections.abc import Callable, Sequence
from typing import Any

from attrs import evolve

from aom.content.english import listed
from aom.games.mythology.model import one_offs
from aom.games.mythology.model.battle_effects import AnyBattleModifier, Rout
from aom.games.mythology.model.clauses import Clause, Leave, takes_those
from aom.games.mythology.model.one_offs import Group, OneOff
from aom.games.mythology.registry import Registry
from aom.games.mythology.text.naming import price_phrase
from aom.games.mythology.text.rules_text.battle_modifiers import battle_modifier_text
from aom.games.mythology.text.rules_text.counts import (
    PLAYERS,
    conditions_text,
    measure_text,
    per_text,
    threshold_text,
)
from aom.games.mythology.text.rules_text.modifiers import modifier_text
from aom.games.mythology.text.rules_text.moments import UNTIL, moment_text
from aom.games.mythology.text.rules_text.voice import Voice

DEEDS = Registry[Callable[[Voice, Any], str]]()
reads = DEEDS.mark
"""Marks the function that says what a kind of effect does, as in `gain 2 food`."""

_OWNER = PLAYERS["owner"]
_THIRD_PERSON = {"you": "they", "your": "their", "yours": "theirs"}
_SUBJECTS = {
    "each_opponent": "each opponent",
    "each_neighbour": "each neighbour",
    "everyone": "every player",
    "chosen_opponent": "an opponent of your choice",
    "enemy": "the enemy",
    "allies": "each player who lent you a unit",
    "them": "that player",
    "owner": _OWNER,
    "leader": "the sole leader on score",
    "last": "whoever is alone in last place",
}
_STATEMENTS = ("the ", "that ", "you ", "your ")
"""How the words of a deed begin if they are no order, and so cannot follow `may` or take an s."""
_TIMES = {1: "once", 2: "twice"}


def clause_text(voice: Voice, clause: Clause[Any], top: bool = False) -> str:
    """With no capital or full stop. `top` is for one that is not within another."""
    effect, moment = clause.effect, ""
    if effect.text:
        return str(effect.text).removesuffix(".")
    if isinstance(effect, OneOff):
        moment = moment_text(voice, effect, clause.source.kind * top)
        voice = voice if effect.when == "now" else evolve(voice, moment=effect.when)
    often = [f"{_TIMES.get(n, f'{n} times')} a {span}" for span, n in effect.limits.items()]
    limit = f" (at most {listed(often)})" if often else ""
    return ", ".join(filter(None, (moment, offer_text(voice, clause)))) + limit


def offer_text(voice: Voice, clause: Clause[Any]) -> str:
    """All but its moment and its limits."""
    effect, own = clause.effect, clause.effect.for_ == "you"
    price = f"pay {price_phrase(voice.rules, effect.pay)}" if effect.pay else ""
    text = outcome_text(voice, clause)
    is_a_verb = not isinstance(effect, Leave | Group | one_offs.End) and not text.startswith(
        _STATEMENTS
    )
    if price and own:
        text = f"you may {price} to {text}" if is_a_verb else f"you may {price} for this: {text}"
    elif effect.may and not price:
        text = f"you may {text}" if is_a_verb else f"if you wish, {text}"
    if effect.if_:
        text = f"if {conditions_text(voice, effect.if_)}, {text}"
    if "else" in clause.inner:
        case = "otherwise" if effect.if_ or effect.may or price else "if you cannot in full"
        text += f"; {case}, {_all(voice, clause.inner['else'])}"
    if own or flips_sides(effect):
        return text
    text = _for_others(voice, clause, text, is_a_verb)
    return f"you may {price} for this: {text}" if price else text


def flips_sides(effect: Any) -> bool:
    """A bare `rout` that is the enemy's reads best as the owner's own, the other way round."""
    bare = not (effect.is_a_deed or effect.if_ or effect.per)
    return isinstance(effect, Rout) and effect.for_ == "enemy" and bare


def _for_others(voice: Voice, clause: Clause[Any], text: str, is_a_verb: bool) -> str:
    """Turns what they would read into what the owner reads, or else quotes it."""
    effect, who = clause.effect, _SUBJECTS[clause.effect.for_]
    if effect.rank and effect.for_ in ("leader", "last"):
        who = _ranked(voice, effect, effect.for_)
    left = effect.leave.effect if isinstance(effect, Leave) else effect
    standing = not isinstance(left, OneOff)
    if clause.inner or not (standing or is_a_verb) or (effect.if_ and not standing) or effect.may:
        return f"{who} gets this, as if it were their own: [{text}]"
    text = re.sub(r"\b(cost|to|of|from|against) you\b", r"\1 them", text)
    text = re.sub(r"\byou(rs?)?\b", lambda found: _THIRD_PERSON[found[0]], text)
    if not voice.nested:
        text = text.replace(f"{_OWNER} has", "you have").replace(f"{_OWNER} is", "you are")
        text = text.replace(_OWNER, "you")
    if standing:
        return f"for {who}: {text}"
    verb, _, rest = text.partition(" ")
    return f"{who} {'is' if verb == 'be' else verb + 's'} {rest}"


def _ranked(voice: Voice, effect: Any, word: str) -> str:
    first, *later = (measure_text(voice, each) for each in effect.rank)
    way = "most" if word == "leader" else "fewest"
    ties = f" (on a tie, {', then '.join(f'the {way} {each}' for each in later)})" if later else ""
    return f"whoever alone has the {way} {first}{ties}"


def outcome_text(voice: Voice, clause: Clause[Any]) -> str:
    """What comes of it, once it happens."""
    effect, text = clause.effect, _deed(voice, clause)
    if effect.rank and effect.for_ == "you":
        text = text.replace(_SUBJECTS["leader"], _ranked(voice, effect, "leader"))
        text = text.replace(_SUBJECTS["last"], _ranked(voice, effect, "last"))
    if effect.per:
        per = per_text(voice, effect.per)
        text = f"{per}, {text}" if isinstance(effect, Leave | Group) else f"{text} {per}"
    if "then" in clause.inner:
        text += f"; if you do, {_all(voice, clause.inner['then'])}"
    return text


def _deed(voice: Voice, clause: Clause[Any]) -> str:
    effect = clause.effect
    parts = clause.inner.get(effect.verb(), ())
    match effect:
        case Leave(leave=left):
            return lasting_text(voice, left)
        case one_offs.Choose():
            options = " or ".join(f"({clause_text(_within(voice), each)})" for each in parts)
            return f"{'at random' if effect.at_random else 'choose one'}: {options}"
        case one_offs.Roll():
            return f"roll a die: {_all(voice, parts)}"
        case one_offs.PickOpponent():
            return f"pick an opponent: {_all(voice, parts)}"
        case one_offs.Gain() if takes_those(effect):
            return "gain those cubes from the bank"
        case one_offs.Do():
            return _all(voice, parts)
        case OneOff():
            text = DEEDS[type(effect)](voice, effect)
            if most := effect.max_cost:
                text += f" (of those that cost at most {threshold_text(voice, most, most)})"
            return f"{text}, of just the kind that set this off" if effect.same else text
    if isinstance(effect, AnyBattleModifier):
        return battle_modifier_text(voice, effect)
    return modifier_text(voice, effect)


def lasting_text(voice: Voice, left: Clause[Any]) -> str:
    assert left.until
    return f"{UNTIL[left.until]}, {clause_text(Voice(voice.rules, 'upgrade', voice.culture), left)}"


def _within(voice: Voice) -> Voice:
    return evolve(voice, nested=True)


def _all(voice: Voice, clauses: Sequence[Clause[Any]]) -> str:
    texts = [clause_text(_within(voice), each) for each in clauses]
    # Brackets show where one that has parts of its own ends.
    texts = [f"({text})" if ";" in text else text for text in texts]
    return ("; " if any("," in text for text in texts) else ", and ").join(
        texts
    ) or "nothing happens"
