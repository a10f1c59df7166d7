"""A whole effect in words: when, for whom, on what condition, at what price, and what."""

import re
from collections.abc import Callable, Sequence
from typing import Any

from attrs import evolve

from aom.content.english import listed
from aom.games.mythology.model import one_offs
from aom.games.mythology.model.battle_effects import AnyBattleModifier, Rout
from aom.games.mythology.model.clauses import Clause, Leave, takes_those
from aom.games.mythology.model.counts import OF_THE_TABLE, Condition, parts_of
from aom.games.mythology.model.one_offs import Group, OneOff
from aom.games.mythology.registry import Registry
from aom.games.mythology.text.naming import price_phrase
from aom.games.mythology.text.rules_text.battle_modifiers import battle_modifier_text
from aom.games.mythology.text.rules_text.counts import (
    PLAYERS,
    conditions_text,
    in_third_person,
    measure_text,
    owner_as_you,
    per_text,
    threshold_text,
)
from aom.games.mythology.text.rules_text.modifiers import modifier_text
from aom.games.mythology.text.rules_text.moments import UNTIL, moment_text
from aom.games.mythology.text.rules_text.voice import Voice

DEEDS = Registry[Callable[[Voice, Any], str]]()
reads = DEEDS.mark
"""Marks the function that says what a kind of effect does, as in `gain 2 food`."""

_SUBJECTS = {
    **PLAYERS,
    "everyone": "every player",
    "chosen_opponent": "an opponent of your choice",
    "allies": "each player who lent you a unit",
}
_SINGULAR = {"are": "is", "have": "has", "may": "may", "can": "can", "cannot": "cannot"}
_THEY = re.compile(rf"((?:{'|'.join(UNTIL.values())}), )?they (\w+)(.*)", re.DOTALL)
_KEPT = "\0"
"""Stands for the first letter of a `you` that is the owner's, until the rest is turned."""
_STATEMENTS = ("the ", "that ", "you ", "your ")
"""How the words of a deed begin if they are no order, and so cannot follow `may` or take an s."""
_ONCE_EACH: dict[str | None, str] = {
    "turn": ", of those that nobody has had this turn",
    "game": ", with none coming again until all have",
}
_SEQUELS: dict[type, tuple[str, str]] = {
    one_offs.Offer: ("if they accept", "if they refuse"),
    one_offs.Fight: ("if you win", "if you do not win"),
}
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
    if moment and clause.inner:  # At the end it would seem to be about the last part alone.
        moment, limit = moment + limit, ""
    return ", ".join(filter(None, (moment, offer_text(voice, clause)))) + limit


def offer_text(voice: Voice, clause: Clause[Any]) -> str:
    """All but its moment and its limits."""
    effect = clause.effect
    own = effect.for_ == "you" or flips_sides(effect)
    price = f"pay {price_phrase(voice.rules, effect.pay)}" if effect.pay else ""
    inner = voice if own else evolve(voice, theirs=True)
    text = outcome_text(inner, clause)
    is_an_order = not isinstance(effect, Leave | Group) and _is_an_order(effect, text)
    if price and own:
        text = f"you may {price} {'to' if is_an_order else _buying(effect)} {text}"
    elif effect.may and not price:
        text = f"you may {text}" if is_an_order else f"if you wish, {text}"
    elif is_an_order and inner.theirs:
        text = f"you {text}".replace("you be ", "you are ")
    condition = f"if {conditions_text(voice, effect.if_)}, " if effect.if_ else ""
    alike = not (own or effect.else_) and all(map(_is_the_same_for_all, effect.if_ or ()))
    text = text if alike else condition + text
    if "else" in clause.inner:
        single = getattr(effect, "amount", 0) == 1 and not effect.per
        unable = "if you cannot" if single else "if you cannot in full"
        case = "otherwise" if effect.if_ or effect.may or price else unable
        case = _SEQUELS[type(effect)][1] if type(effect) in _SEQUELS and not effect.if_ else case
        text += f"; {case}, {_all(inner, clause.inner['else'])}"
    if own:
        return text
    text = condition * alike + _for_others(voice, effect, text)
    return f"you may {price} for this: {text}" if price else text


def _is_the_same_for_all(condition: Condition) -> bool:
    asks_more = condition.is_ or condition.has or condition.any or condition.not_
    counts = {each.count for each in parts_of(condition)}
    return not asks_more and counts <= {*OF_THE_TABLE} - {"players"}


def _buying(effect: Any) -> str:
    return "so that," if type(effect) is Leave else "for this:"


def _is_an_order(effect: Any, text: str) -> bool:
    return isinstance(effect, OneOff) and not text.startswith(_STATEMENTS)


def flips_sides(effect: Any) -> bool:
    """A bare `rout` that is the enemy's reads best as the owner's own, the other way round."""
    bare = not (effect.is_a_deed or effect.if_ or effect.per)
    return isinstance(effect, Rout) and effect.for_ == "enemy" and bare


def _for_others(voice: Voice, effect: Any, text: str) -> str:
    """Turns what they would read into what the owner reads."""
    who = _SUBJECTS[effect.for_]
    if effect.rank and effect.for_ in ("leader", "last"):
        who = _ranked(voice, effect, effect.for_)
    if effect.for_ == "owner" and voice.theirs:
        return re.sub(r"\by(ou(rs?)?)\b", rf"{_KEPT}\1", text)
    text = in_third_person(text)
    if not voice.theirs:
        text = text.replace(_KEPT, "y")
    if not (voice.theirs or voice.asked):
        text = owner_as_you(text)
    if not (parts := _THEY.fullmatch(text)):
        return f"for {who}: {text}"
    span, verb, rest = parts.groups("")
    if (who, verb) == ("every player", "cannot"):
        return f"{span}no player can{rest}"
    return f"{span}{who} {_SINGULAR.get(verb, verb + 's')}{rest}"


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
        deed, *aside = re.split(r"(?=, but |, as )", text, maxsplit=1)
        if isinstance(effect, Group):
            text = f"{per}, once each: {text}"
        else:
            text = f"{per}, {text}" if type(effect) is Leave else f"{deed} {per}{''.join(aside)}"
    if "then" in clause.inner:
        case = _SEQUELS[type(effect)][0] if type(effect) in _SEQUELS else "if you do"
        text += f"; {case}, {_all(voice, clause.inner['then'])}"
    return text


def _deed(voice: Voice, clause: Clause[Any]) -> str:
    effect = clause.effect
    parts, you = clause.inner.get(effect.verb(), ()), "you " * voice.theirs
    match effect:
        case Leave(leave=left):
            return lasting_text(voice, left)
        case one_offs.Choose():
            options = " or ".join(f"({clause_text(_within(voice), each)})" for each in parts)
            way = "one of these at random" if effect.at_random else f"{you}choose one"
            return f"{way}{_ONCE_EACH.get(effect.once_each, '')}: {options}"
        case one_offs.Auction():
            cubes = voice.of_kind("resources", effect.bids)
            prize = in_third_person(_all(evolve(voice, theirs=True), parts)).replace(_KEPT, "y")
            bid = f"all players bid {cubes}{' in secret' * effect.sealed}"
            return f"{bid}, and the highest bidder pays for this: {prize}"
        case one_offs.Roll():
            return f"{you}roll a die: {_all(voice, parts)}"
        case one_offs.PickOpponent():
            return f"{you}pick an opponent: {_all(voice, parts)}"
        case one_offs.Gain() if takes_those(effect):
            return "gain those cubes from the bank"
        case one_offs.Do():
            return _all(voice, parts)
        case OneOff():
            text = DEEDS[type(effect)](evolve(voice, picking=effect), effect)
            if most := effect.max_cost:
                text += f", of those that cost at most {threshold_text(voice, most, most)}"
            return text
    if isinstance(effect, AnyBattleModifier):
        return battle_modifier_text(voice, effect)
    return modifier_text(voice, effect)


def lasting_text(voice: Voice, left: Clause[Any]) -> str:
    assert left.until
    own = Voice(voice.rules, "upgrade", voice.culture, theirs=voice.theirs)
    return f"{UNTIL[left.until]}, {clause_text(own, left)}"


def _within(voice: Voice) -> Voice:
    return evolve(voice, nested=True)


def _all(voice: Voice, clauses: Sequence[Clause[Any]]) -> str:
    texts = [clause_text(_within(voice), each) for each in clauses]
    # Brackets show where one that has parts of its own ends.
    texts = [f"({text})" if ";" in text and len(texts) > 1 else text for text in texts]
    if any("," in text or ":" in text for text in texts):
        return "; ".join(texts)
    return listed(texts, none="nothing happens")
