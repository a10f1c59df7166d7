"""Conditions, counts and the other keys that every effect has, where they could do nothing."""

from collections.abc import Iterator, Sequence
from typing import Any

from aom.content.english import listed
from aom.games.mythology.checks.sites import Site
from aom.games.mythology.model import modifiers, one_offs
from aom.games.mythology.model import references as ref
from aom.games.mythology.model.battle_effects import BattleModifier
from aom.games.mythology.model.clauses import NAMED_PLAYERS, has_bare_side, party_of, takes_those
from aom.games.mythology.model.counts import OF_THE_TABLE, Condition, Counting, parts_of
from aom.games.mythology.model.moments import (
    ABOUT,
    BATTLE_TRIGGERS,
    DUEL_TRIGGERS,
    LOSING_TRIGGERS,
    OUTCOME_TRIGGERS,
    TABLE_TRIGGERS,
    UNIT_TRIGGERS,
)
from aom.games.mythology.model.one_offs import OneOff
from aom.games.mythology.model.rules import Rules

Fault = tuple[str, str]
"""The key of an effect that is to blame, and why."""
DEEPEST = 5
_UNWARDED = {*ref.AREAS, "cards", "victory"}
_NO_COST = (
    "`count: cost` is that of the piece that sets the effect off, so it needs a `when` such as "
    "`build` or `kill`; for one that is sacrificed, `lose_unit`"
)
_COUNTS_AMONG = {
    **{kind: kind for kind in (*ref.PIECES, "tiles", "workers", "resources", "markers")},
    **dict.fromkeys(("army", "fallen", "fighter", "sent_home", "dead"), "units"),
    **dict.fromkeys(("bank", "cost"), "resources"),
    "placed": "victory_cards",
}


def faults(rules: Rules, site: Site) -> Iterator[Fault]:
    effect = site.effect
    if len(site.around) > DEEPEST:
        yield effect.verb(), f"effects can be at most {DEEPEST} deep within others"
    yield from _moment(rules, site)
    yield from (
        _one_off(rules, site, effect) if isinstance(effect, OneOff) else _modifier(rules, site)
    )
    for key, word in (("for", effect.for_), ("whose", getattr(effect, "whose", ""))):
        if why := _nobody(rules, site, word):
            yield key, why
    if effect.rank and {"leader", "last"}.isdisjoint((effect.for_, getattr(effect, "whose", ""))):
        yield "rank", "`rank` needs `for: leader` or `for: last`"
    if effect.per and not effect.adds_up:
        yield "per", f"`{effect.verb()}` has nothing to multiply; for a condition, use `if`"
    written: dict[str, Any] = {
        "per": [effect.per],
        "if": effect.if_,
        "rank": effect.rank,
        "max_cost": [effect.cost_limit],
        "from": getattr(effect, "from_", None),
    }
    for key, roots in written.items():
        for each in parts_of(*(roots or ())):
            if each.count == "die" and not _has_a_die(site):
                duel = "for a duel's own dice, see `face` and `count: faces`"
                yield key, f"`count: die` needs a `roll` around it; {duel}"
            if each.count == "faces" and site.moment not in OUTCOME_TRIGGERS:
                yield (
                    key,
                    "faces are known only after a roll, as at `kill`; to score them, use `face`",
                )
            if each.count == "cost" and _about(site) not in (*ref.PIECES, "cards"):
                yield key, _NO_COST
            for word in getattr(each, "is_", None) or ():
                if word in ref.PARTIES and (why := _nobody(rules, site, word)):
                    yield key, why
            if each.count == "cubes" and ABOUT.get(site.moment) != "resources":
                yield key, f"`count: cubes` needs {_moments('resources')}"
            if why := _nobody(rules, site, each.whose) or count_fault(rules, each):
                yield key, why


def _about(site: Site) -> str | None:
    return "units" if site.moment in OUTCOME_TRIGGERS else ABOUT.get(site.moment)


def _has_a_die(site: Site) -> bool:
    """The die is known in a `roll`'s own list, and not in its `then` or in what it leaves."""
    keys = [key for key in site.path[len(site.owner) + 2 :] if isinstance(key, str)]
    return "roll" in keys[len(keys) + 1 - len(site.chain) :]


def _moment(rules: Rules, site: Site) -> Iterator[Fault]:
    effect, when = site.effect, site.effect.when or "now"
    if effect.of and when not in ABOUT:
        advice = "use `against`" if when in DUEL_TRIGGERS else "it needs a `when` such as `build`"
        yield "of", f"`of` names what sets an effect off; {advice}"
    elif effect.of and (why := selector_fault(rules, effect.of, kinds_for(when))):
        yield "of", why
    if effect.by != "you":
        if when in ("now", *TABLE_TRIGGERS):
            yield "by", "`by` needs a `when` that is somebody's deed; to reach others, use `for`"
        elif when in BATTLE_TRIGGERS and site.bearer in ("ability", "tactic", "trait"):
            yield "by", "a unit sees only its own side's battles; put this in a building or upgrade"
        elif isinstance(effect, OneOff) and (
            effect.side != "either" or ref.ANY not in effect.against
        ):
            yield "by", "`side` and `against` are only for the player's own battles"
    if isinstance(effect, one_offs.DrawCards | one_offs.RecoverCard):
        key = "only" if isinstance(effect, one_offs.DrawCards) else effect.verb()
        yield from _each(key, selector_fault(rules, getattr(effect, key) or (), ("cards", "gods")))
    if effect.times_a_battle and site.moment not in BATTLE_TRIGGERS:
        yield "times_a_battle", "this needs a `when` in a battle, such as `kill` or `armies_shown`"
    if effect.until == "end_of_duel" and site.moment != "duel":
        yield "until", "no duel's roll is still to come at that moment; write `when: duel`"
    if effect.until == "end_of_battle" and site.moment not in BATTLE_TRIGGERS:
        yield "until", "no battle is under way at that moment; write `until: end_of_card`"


def _one_off(rules: Rules, site: Site, effect: OneOff) -> Iterator[Fault]:
    verb = effect.verb()
    if takes_those(effect) and ABOUT.get(site.moment) != "resources":
        yield verb, f"there are no such cubes without {_moments('resources')}; name a resource"
    if isinstance(effect, one_offs.Recruit):
        if effect.until == "end_of_duel":
            yield "until", "a unit stays at least `until: end_of_battle`"
        if effect.joins and site.moment not in ("armies_shown", *UNIT_TRIGGERS):
            yield "joins", "an army can be joined only at `armies_shown`, `kill` or `killed`"
    elif effect.until and effect.when == "now":
        yield "until", f"`{verb}` happens once; to repeat it until then, say `when` it happens"
    if effect.when == "now" and site.outer:
        for key, usual in (("side", "either"), ("against", (ref.ANY,))):
            if getattr(effect, key) != usual:
                yield key, f"`{key}` belongs beside the `when` that it is about"
    yield from _picking(rules, site, effect)
    if effect.only_when and site.by != "you" and all(each.for_ == "you" for each in site.chain):
        yield (
            verb,
            f"`{verb}` is for a side in the battle; add `for: them`",
        )
    match effect:
        case one_offs.Group(parts=()):
            yield verb, f"`{verb}` has no effects in it"
        case one_offs.Advance(advance=0):
            yield verb, "0 changes nothing"
        case one_offs.DrawCards(among=int(among)) if effect.only or among <= effect.draw_cards:
            yield "among", "this must be more than are drawn, and cannot go with `only`"
        case one_offs.TakeAction(take_action=id):
            card = rules.permanent_cards[id]
            if card.action in ("none", "reaction"):
                yield verb, f"{id} has no action to take"
            elif effect.limit and card.limit is None:
                yield "limit", f"{id} has no `limit`"
        case one_offs.StealMarker(steal_marker=id) if rules.markers[id].lies_on == "table":
            yield verb, f"{id} lies on the table, and is nobody's; write `unstash`"
        case one_offs.ExtraPlays() if site.moment in ("turn_end", "game_end"):
            yield "when", "the turn's cards have all been played by then; write `when: turn_start`"


def _picking(rules: Rules, site: Site, effect: OneOff) -> Iterator[Fault]:
    verb, kind = effect.verb(), effect.picks_among
    for key in ("max_cost", "which"):
        if getattr(effect, key) and kind not in ref.PIECES:
            yield key, f"`{verb}` picks no unit, building or upgrade, so nothing has a cost"
    if effect.max_cost and not (effect.max_cost.count or effect.max_cost.is_a_number):
        yield "max_cost", "write a number, or a count such as `{count: cost, plus: 2}`"
    for key, written in (("same", effect.same), ("except", effect.except_)):
        if written and kind is None:
            yield key, f"`{verb}` picks no piece or resource, so `{key}` means nothing"
    if kind and effect.same and kind != _about(site):
        yield "same", f"here `same` needs {_moments(kind)}"
    if kind and effect.except_:
        yield from _each("except", selector_fault(rules, effect.except_, [kind]))
        for word in set(effect.except_).intersection(rules.index.unit_marks):
            yield "except", f"to leave single units out, write `non_{word}` as the selector"
    one_by_one = kind and hasattr(effect, "amount") and type(effect) is not one_offs.Offer
    if effect.at_random and not (one_by_one or type(effect) in (one_offs.Discard, one_offs.Choose)):
        yield "at_random", f"`{verb}` has no pick that chance can make"
    elif effect.which and not one_by_one:
        yield "which", f"`{verb}` always leaves the pick to a player"
    if (
        isinstance(effect, one_offs.Taking)
        and effect.picked_by == "victim"
        and effect.whose not in ("enemy", *NAMED_PLAYERS)
    ):
        yield "picked_by", "say who the victim is, as with `whose: them` in a `pick_opponent`"


def _modifier(rules: Rules, site: Site) -> Iterator[Fault]:
    effect, verb = site.effect, site.effect.verb()
    if has_bare_side(effect) and site.is_left and site.moment not in BATTLE_TRIGGERS:
        yield "side", "nobody is attacking or defending at the moment that this begins"
    if effect.limits and not (effect.when or site.outer or site.bearer in ("god", "card")):
        yield (
            f"times_a_{next(iter(effect.limits))}",
            f"`{verb}` stands all the time, so give it a `when` to begin at; or, for the first "
            "building of a turn, write `if: {count: times, when: build, within: turn, at_most: 0}`",
        )
    if (
        effect.for_ != "you"
        and not site.is_left
        and site.bearer in ("ability", "tactic", "trait")
        and isinstance(effect, BattleModifier)
    ):
        yield (
            "for",
            "a unit's battle effect is its own side's; add `when: armies_shown` to hand it on",
        )
    if (
        effect.adds_up
        and getattr(effect, "to", None) is None
        and getattr(effect, "amount", getattr(effect, verb)) == 0
        and verb != "places"
    ):
        yield verb, "0 changes nothing"
    match effect:
        case modifiers.Price(what=what) if what and effect.units != (ref.ANY,):
            yield "what", "write `what` or `units`, not both"
        case (
            modifiers.Price(what=what)
            | modifiers.PriceChange(what=what)
            | modifiers.PayWith(what=what)
        ) if what:
            yield from _each("what", selector_fault(rules, what, ref.PRICED))
        case modifiers.Multiply() if effect.times == effect.divided_by:
            yield verb, "this changes nothing; write `times: 2`, `divided_by: 2` or the like"
        case modifiers.Multiply():
            yield from _each("what", selector_fault(rules, effect.what, effect.kinds))
        case modifiers.Protect() if party_of(effect) and not site.is_left:
            yield "from", "nobody is meant yet; give it a `when` to begin at, such as `attacked`"
        case modifiers.Figure():
            yield from _each("what", selector_fault(rules, effect.what, ("cards",)))
        case modifiers.Forbid():
            yield from _each(
                verb, selector_fault(rules, effect.forbid, (*ref.FORBIDDABLE, "resources"))
            )
        case modifiers.AgesEarly():
            yield from _each("what", selector_fault(rules, effect.what, ref.PIECES))
        case modifiers.Protect(uses=str()) if effect.amount or {*effect.protect} & _UNWARDED:
            yield "uses", "a token stands in only for a piece or a resource, and not with `amount`"
        case modifiers.Protect():
            words = [word for word in effect.protect if word not in (*ref.AREAS, "cards")]
            kinds = [kind for kind in ref.PROTECTABLE if kind != "cards"]
            yield from _each(verb, selector_fault(rules, words, kinds))


def _moments(kind: str) -> str:
    first, *others = (when for when in ABOUT if ABOUT[when] == kind)
    return listed([f"`when: {first}`", *(f"`{each}`" for each in others)], "or")


def _each(key: str, why: str) -> list[Fault]:
    return [(key, why)] if why else []


def _nobody(rules: Rules, site: Site, word: str) -> str:
    """Why a word for a player would mean nobody here."""
    standing = not (isinstance(site.effect, OneOff) or site.is_left)
    in_battle = site.moment in (*BATTLE_TRIGGERS, *LOSING_TRIGGERS)
    if word == "partner" and not any(each.team for each in rules.seats.values()):
        return "nobody has a `partner`; give two `seats` the same `team`"
    if word == "enemy" and not in_battle and not standing:
        return "there is an `enemy` only in a battle; write `each_opponent` or `best_opponent`"
    if word == "allies" and not in_battle:
        return "there are `allies` only in a battle, once they have lent a unit"
    picked = any(
        isinstance(each, one_offs.PickOpponent | one_offs.Offer) for each in site.chain[:-1]
    )
    if word == "them" and not (in_battle or picked) and site.by == "you":
        return "`them` needs `by: opponent`, or a `pick_opponent` around it"
    return ""


def count_fault(rules: Rules, counting: Counting) -> str:
    """What is wrong with one count or condition in itself, if anything."""
    count = counting.count
    if isinstance(counting, Condition):
        if counting == Condition(whose=counting.whose):
            return "this condition asks nothing; write `is`, `has` or `count`"
        if counting.has and (why := selector_fault(rules, counting.has, ref.OWNED)):
            return why
        if count is None and (counting.comparisons or counting.of or counting.different):
            return "say what is counted, as in `{count: buildings, of: house, at_least: 3}`"
    if count == "times":
        if counting.when in (None, "now"):
            return "`count: times` needs the `when` whose comings it counts"
        if counting.of and counting.when not in ABOUT:
            return f"`when: {counting.when}` is about no piece, so `of` cannot be used"
        return selector_fault(rules, counting.of or (), kinds_for(str(counting.when)))
    if counting.showing and count not in ("faces", None):
        return "`showing` is only for `count: faces`"
    if counting.when or (counting.within != "game" and count != "dead"):
        return "`when` is only for `count: times`, and `within` for that and `dead`"
    if counting.who and count != "players":
        return "`who` is only for `count: players`"
    if count in OF_THE_TABLE and count != "players" and counting.whose != "own":
        return f"`count: {count}` is the same for everyone, so it has no `whose`"
    if count and count not in _COUNTS_AMONG and (counting.of or counting.different):
        return f"`count: {count}` has no kinds for `of` or `different` to tell apart"
    return selector_fault(rules, counting.of or (), [_COUNTS_AMONG.get(str(count), "")])


def kinds_for(trigger: str) -> tuple[str, ...]:
    return ("cards", "gods") if ABOUT.get(trigger) == "cards" else (ABOUT.get(trigger, ""),)


def selector_fault(rules: Rules, words: Sequence[str], kinds: Sequence[str]) -> str:
    for word in words:
        if not any(rules.index.has_label(kind, word) for kind in kinds):
            return f"this picks among {listed(kinds)}, and '{word}' is none of those"
    return ""
