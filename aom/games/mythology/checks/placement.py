"""Effects that could never apply where they are written, or would never stop."""

from collections.abc import Iterator, Sequence
from typing import cast

from attrs import evolve

from aom.content.definition import Finding
from aom.content.english import listed
from aom.games.mythology.checks import general_keys
from aom.games.mythology.checks.general_keys import Fault
from aom.games.mythology.checks.sites import Site
from aom.games.mythology.model import battle_effects, modifiers, one_offs
from aom.games.mythology.model.battle_effects import BattleModifier, DuelModifier, Grant
from aom.games.mythology.model.index import selects_id
from aom.games.mythology.model.moments import (
    BATTLE_TRIGGERS,
    DUEL_TRIGGERS,
    LOSING_TRIGGERS,
    Trigger,
)
from aom.games.mythology.model.one_offs import OneOff
from aom.games.mythology.model.pieces import Effect
from aom.games.mythology.model.references import ANY, Action
from aom.games.mythology.model.rules import Rules
from aom.games.mythology.rules.refusals import one

_GOD_MOMENTS: dict[str, tuple[Action, ...] | None] = {
    **dict.fromkeys(("now", "after_card", "lose_unit", "lose_building", "lose_tile", "take_tile")),
    "explore": ("explore",),
    "gather": ("gather",),
    "collect": ("gather",),
    "pay_fee": ("trade",),
    "spend": None,
    "trade": ("trade",),
    "build": ("build",),
    "recruit": ("recruit",),
    "research": ("build", "recruit"),
    "advance": ("new_age",),
}


def findings(rules: Rules, sites: Sequence[Site]) -> Iterator[Finding]:
    for site in sites:
        # One fault often brings others with it, such as all that follow from a missing `when`.
        faults = (
            *_in_itself(rules, site),
            *general_keys.faults(rules, site),
            *_in_bearer(rules, site),
        )
        for key, message in faults[:1]:
            causes = ((*site.owner, "action"), (*site.owner, "tactic"))
            yield Finding((*site.path, key), message, suspects=causes)
    yield from _tactics(rules)
    yield from _after_the_end(sites)
    yield from _endless_building(sites)


def god_actions(effect: Effect) -> tuple[Action, ...] | None:
    """The actions of the cards in whose god an effect can apply; None if in any."""
    if not isinstance(effect, OneOff):
        return effect.during
    if is_for_battle(effect):
        return ("attack",)
    return _GOD_MOMENTS.get(effect.when, ())


def is_for_battle(effect: Effect) -> bool:
    if isinstance(effect, OneOff):
        return effect.when in BATTLE_TRIGGERS
    return effect.when in BATTLE_TRIGGERS if effect.when else isinstance(effect, BattleModifier)


def _in_itself(rules: Rules, site: Site) -> Iterator[Fault]:
    effect = site.effect
    if isinstance(effect, OneOff):
        yield from _in_one_off(evolve(effect, when=cast(Trigger, site.moment)))
    match effect:
        case battle_effects.Spoils(side="defending") | battle_effects.ExtraSpoils(side="defending"):
            yield "side", "only an attacker takes spoils"
        case battle_effects.Shelter(side="attacking"):
            yield "side", "only a defender gives up spoils"
        case battle_effects.ArmySize(both_sides=True, army="enemy"):
            yield "army", "`both_sides` already takes in the enemy; write one or the other"
        case modifiers.Discount(but_not=left_out) if left_out:
            if all(selects_id(left_out, id) for id in effect.buildings):
                yield "but_not", "this leaves no building with the discount"
        case Grant(grant=id):
            given = rules.abilities[id].effects
            if any(isinstance(each, Grant) for each in given):
                yield "grant", f"{id} cannot be granted, since it grants an ability itself"
            elif outside := [each.verb() for each in given if not is_for_battle(each)]:
                yield "grant", f"a grant lasts for a battle, where {id}'s `{outside[0]}` is no use"


def _in_one_off(effect: OneOff) -> Iterator[Fault]:
    if effect.only_when and effect.when not in effect.only_when:
        yield "when", f"`{effect.verb()}` needs {_either('when', effect.only_when)}"
    if effect.against != (ANY,) and effect.when not in DUEL_TRIGGERS:
        yield "against", f"`against` needs {_either('when', DUEL_TRIGGERS)}"
    if effect.when not in BATTLE_TRIGGERS:
        battle = f"a battle: {_either('when', BATTLE_TRIGGERS)}"
        if effect.side != "either":
            yield "side", f"`side` needs {battle}; or else write `if: {effect.side}`"
        if getattr(effect, "whose", None) == "enemy" and effect.when not in LOSING_TRIGGERS:
            yield "whose", f"write `opponent` or `neighbour`, since an `enemy` needs {battle}"


def _in_bearer(rules: Rules, site: Site) -> Iterator[Fault]:
    effect = site.effect
    if site.outer:
        return
    if site.is_left:
        # What is left is no concern of its bearer's, which only has to see it begin.
        start = "now" if isinstance(effect, OneOff) else site.moment
        effect = one_offs.Do(do=(), when=cast(Trigger, start))
    key = "when" if isinstance(effect, OneOff) else effect.verb()
    what = f"`when: {effect.when}`" if isinstance(effect, OneOff) else f"`{key}`"
    if site.bearer in ("god", "card"):
        actions = god_actions(effect)
        lasts = "a god's power lasts" if site.bearer == "god" else "a card's effects last"
        lasts += " only for its card's action" if site.bearer == "god" else " only for its action"
        if actions == ():
            advice = "put it in a building or an ability, or give it an `until`"
            yield key, f"{lasts}, so {what} would never apply; {advice}"
        elif actions and site.action not in actions:
            yield key, f"{lasts}, so {what} needs {_either('action', actions)}, not {site.action}"
        elif getattr(effect, "side", None) == "defending":
            yield "side", "whoever plays an Attack card is attacking, so this would never apply"
    elif site.bearer == "tactic":
        if not _is_for_a_duel(effect):
            duel = f"the dice, a `save`, or {_either('when', DUEL_TRIGGERS)}"
            yield key, f"a tactic lasts for one duel, where {what} is no use; it is for {duel}"
        elif isinstance(effect, DuelModifier) and effect.reach == "army":
            yield "reach", "a tactic helps only the unit that uses it"
    elif (
        site.bearer in ("ability", "marker") and isinstance(effect, OneOff) and effect.when == "now"
    ):
        example = "such as `when: turn_start` or `when: kill`"
        yield key, f"{one(site.bearer)} has no `now`, so say `when` this happens, {example}"
    elif (
        site.bearer == "victory_card" and effect.when == "now" and site.id not in rules.index.goals
    ):
        yield key, "only a card that is `won_by: first` has a `now`, so say `when` this happens"


def _is_for_a_duel(effect: Effect) -> bool:
    if isinstance(effect, OneOff):
        return effect.when in DUEL_TRIGGERS
    # Substitutes step in before any tactic is chosen.
    return isinstance(
        effect, DuelModifier | battle_effects.Save | battle_effects.Ignore
    ) and not isinstance(effect, battle_effects.Substitute | battle_effects.Challenge)


def _either(key: str, values: Sequence[str]) -> str:
    return listed([f"`{key}: {values[0]}`", *(f"`{value}`" for value in values[1:])], "or")


def _tactics(rules: Rules) -> Iterator[Finding]:
    for id, ability in rules.abilities.items():
        written = {"cost": any(ability.cost.values()), "not_against": bool(ability.not_against)}
        for key in written:
            if written[key] and not ability.tactic:
                message = f"`{key}` is only for a tactic; add `tactic: yes`, or take this out"
                yield Finding(("abilities", id, key), message, inherited="warning")
        if ability.tactic and ANY in (ability.not_against or ()):
            yield Finding(("abilities", id, "not_against"), "then it could never be used")


def _after_the_end(sites: Sequence[Site]) -> Iterator[Finding]:
    ended = set()
    for site in sites:
        if isinstance(effect := site.effect, OneOff) and not site.around:
            if (site.owner, effect.when) in ended:
                yield Finding(site.path, "the game has ended by now; put this before `end: game`")
            elif isinstance(effect, one_offs.End) and _is_certain(effect):
                ended.add((site.owner, effect.when))


def _is_certain(effect: OneOff) -> bool:
    usual = one_offs.End(end="game", when=effect.when)
    return evolve(effect, against=(ANY,)) == usual and ANY in effect.against


def _endless_building(sites: Sequence[Site]) -> Iterator[Finding]:
    """A chain of free buildings stops when the city is full, unless it also makes room."""
    when_built = [
        site
        for site in sites
        if site.bearer == "building"
        and not site.around
        and getattr(site.effect, "when", None) == "now"
    ]
    builders = {site.id for site in when_built if isinstance(site.effect, one_offs.Build)}
    wreckers = [
        site.id
        for site in when_built
        if isinstance(site.effect, one_offs.DestroyBuilding)
        and site.effect.whose in ("own", "anyone")
    ]
    for site in when_built if wreckers else ():
        effect = site.effect
        if isinstance(effect, one_offs.Build) and not {ANY, *builders}.isdisjoint(effect.build):
            yield Finding(
                (*site.path, "build"),
                f"this can build a building that builds, while {wreckers[0]} can make room by "
                "destroying its owner's, so the chain might never end; name only buildings that "
                "do not build",
            )
