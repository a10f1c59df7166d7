"""Battle rules that could not work, or that do less than their author is likely to expect."""

from collections.abc import Iterator, Sequence

from aom.content.definition import Finding, KeyPath
from aom.games.mythology.checks.sites import Site, units_of
from aom.games.mythology.model import battle_effects as b
from aom.games.mythology.model import one_offs
from aom.games.mythology.model.battle_effects import counts_once
from aom.games.mythology.model.marked_units import MOST_ABILITIES, ORIGINS
from aom.games.mythology.model.moments import BATTLE_TRIGGERS, DUEL_TRIGGERS
from aom.games.mythology.model.pieces import Ability, Effect
from aom.games.mythology.model.references import ANY
from aom.games.mythology.model.rules import Rules

_FACES = ("hit_on", "on_roll", "up_to", "face")


def findings(rules: Rules, sites: Sequence[Site]) -> Iterator[Finding]:
    yield from _settings(rules)
    lone: dict[str, bool] = {}
    """By ability, whether an army can never have two units with it."""
    for path, unit in units_of(rules):
        yield from _faces(rules, path, unit)
        if unit.hit_on and rules.rules.duel_score != "hits":
            yield _warning((*path, "hit_on"), _no_hits(rules))
        for id in set(unit.abilities):
            lone[f"{path[1]}.{id}"] = unit.figures == 1 and f"{path[1]}.{id}" not in lone
    shared = {key.partition(".")[2] for key, alone in lone.items() if not alone}
    shared.update(site.effect.grant for site in sites if isinstance(site.effect, b.Grant))
    lives = any(isinstance(site.effect, b.Lives) for site in sites)
    yield from _marks(sites)
    for site in sites:
        yield from _faces(rules, site.path, site.effect)
        for key, message in _impossible(site.effect):
            yield Finding((*site.path, key), message)
        surprise = _in_itself(rules, site.effect, lives)
        if site.bearer == "ability":
            ability = rules.abilities[site.id]
            surprise = surprise or _in_ability(ability, site.effect, site.id in shared)
        if surprise:
            yield _warning(site.path, surprise)


def _warning(path: KeyPath, message: str) -> Finding:
    return Finding(path, message, "warning", inherited="nothing")


def _no_hits(rules: Rules) -> str:
    return f"`duel_score` is {rules.rules.duel_score}, so hits do not decide a duel"


def _settings(rules: Rules) -> Iterator[Finding]:
    settings = rules.rules
    if settings.die:
        yield from _faces(rules, ("rules", "die"), settings.die)
    if settings.stalemate != "defender" and not settings.most_duels:
        yield _warning(("rules", "stalemate"), "without `most_duels` there is no stalemate")


def _marks(sites: Sequence[Site]) -> Iterator[Finding]:
    kept: dict[str, bool] = {}
    given = {site.effect.mark for site in sites if isinstance(site.effect, b.Mark)}
    for site in sites:
        if not isinstance(effect := site.effect, b.UnitChange):
            continue
        duelling = effect.target in ("fighter", "opponent")
        if duelling and site.moment not in DUEL_TRIGGERS:
            yield Finding((*site.path, "target"), "there is no duel at that moment")
        elif (site.moment, effect.target) in (
            ("killed", "fighter"),
            ("kill", "opponent"),
            ("enemy_killed", "opponent"),
        ):
            yield _warning((*site.path, "target"), "that unit is dead by then, unless it is saved")
        elif effect.target == "enemy" and site.moment not in BATTLE_TRIGGERS:
            yield Finding((*site.path, "target"), "outside a battle, write `for: chosen_opponent`")
        if isinstance(effect, b.Unmark) and effect.unmark not in given - {*ORIGINS}:
            yield Finding((*site.path, "unmark"), f"no effect says `mark: {effect.unmark}`")
        if not isinstance(effect, b.Mark):
            continue
        if effect.mark in ORIGINS:
            yield Finding((*site.path, "mark"), "that word is taken; give the ability another id")
        elif kept.setdefault(effect.mark, effect.keeps) != effect.keeps:
            yield Finding(site.path, "one ability cannot be both a mark that is kept and one not")
        elif [*kept].index(effect.mark) >= MOST_ABILITIES:
            yield Finding(site.path, f"at most {MOST_ABILITIES} abilities can be marks")


def _faces(rules: Rules, path: KeyPath, record: object) -> Iterator[Finding]:
    sides = rules.rules.sides
    for key in _FACES:
        if (getattr(record, key, None) or 0) > sides:
            message = f"a die has only {sides} sides"
            yield Finding((*path, key), message, suspects=(("rules", "die"),))


def _impossible(effect: Effect) -> Iterator[tuple[str, str]]:
    """Each key that is to blame, and why."""
    match effect:
        case b.Banish() | b.Slay() | b.Stun() if effect.target in ("opponent", "fighter"):
            if effect.when in effect.only_when and effect.when not in DUEL_TRIGGERS:
                yield "target", "there is no duel at that moment; write `enemy` or `own`"
            elif (effect.when, effect.target) == ("killed", "fighter"):
                yield "target", "the fighter is dead by then; its killer is the `opponent`"
        case b.Save(outright=True) if any(effect.cost.values()) or ANY not in effect.against:
            yield "outright", "`slay` has no killer and waits for no price; write a second `save`"
        case b.Capture(stays=True, held_as=str()):
            yield "stays", "a prisoner is no unit, so it cannot join the army"
        case b.Rout(rout="own", when="attacked"):
            yield "rout", "no army is picked yet; write `when: armies_shown`"
        case b.MultiplyDice() if effect.multiply_dice == effect.divided_by:
            yield "multiply_dice", "this changes nothing"
        case b.FirstStrike(first_strike=int(dice)) if effect.needs > dice:
            yield "needs", "that is more hits than it has dice"
        case b.DuelModifier() | b.Save() if ANY in (effect.not_against or ()):
            yield "not_against", "then it would never apply"


def _in_itself(rules: Rules, effect: Effect, lives: bool) -> str:
    settings = rules.rules
    match effect:
        case b.HitOn() if settings.duel_score != "hits":
            return _no_hits(rules)
        case b.RegainLives() if not lives:
            return "no unit has `lives` to lose"
        case b.Retreat(retreat="early") if settings.retreat_before_first_duel:
            return "`retreat_before_first_duel` already lets both sides do this"
        case b.Reinforce(when="killed", last_stand=None):
            return (
                "when an army's last unit is killed the battle is over, and nobody joins it; add "
                "`last_stand: yes` to let a unit join even then, or `last_stand: no` to keep this"
            )
        case one_offs.Sacrifice(when="battle_won"):
            return (
                "this takes only units at home, and the army is still in the field; it is home "
                "`when: after_battle`, and `slay` with `target: own` reaches it before that"
            )
        case one_offs.DestroyUnit(when="battle_lost"):
            return (
                "this reaches only units at home, and the winner's army is still in the field; "
                "it is home `when: after_battle`, and `slay` reaches it before that"
            )
    return ""


def _in_ability(ability: Ability, effect: Effect, shared: bool) -> str:
    if getattr(effect, "when", None) == "battle_lost" and ability.after_death is None:
        return (
            "an ability counts only while its unit is in the army, and a beaten army is dead "
            "unless it retreated; add `after_death: yes` to the ability to count it all the same, "
            "or `after_death: no` to keep this"
        )
    if shared and ability.stacks is None and counts_once(effect):
        lives = ", write `lives` for a life each" * (isinstance(effect, b.Save) and effect.stays)
        return (
            "this counts once for the whole army, however many of its units have the ability; add "
            f"`stacks: yes` to the ability to count each{lives}, or `stacks: no` to keep this"
        )
    return ""
