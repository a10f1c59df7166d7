"""The questions of an attack, each with the odds that bear on it."""

from collections.abc import Iterable
from typing import cast

from attrs import evolve

from aom.content.english import amount
from aom.core.bags import Bag, kinds, without
from aom.core.moves import DONE, Move
from aom.core.seats import Seat
from aom.games.mythology.model.notation import RETREAT
from aom.games.mythology.model.references import Area
from aom.games.mythology.rules.actions.attack import CommitUnits, PickTarget, army_cap
from aom.games.mythology.rules.battle.casualties import SaveUnit
from aom.games.mythology.rules.battle.duel import CallOut, SendUnit, StepIn, UseTactic
from aom.games.mythology.rules.battle.mustering import within_reach
from aom.games.mythology.rules.battle.spoils import spoils_due
from aom.games.mythology.rules.battle.strength import Fighter
from aom.games.mythology.rules.board import Battle, Side
from aom.games.mythology.text import board
from aom.games.mythology.text.decisions.asking import Asking, asks
from aom.games.mythology.text.matchups import caveats, foresee_duel
from aom.games.mythology.text.naming import AREA_NAMES, SPOILS
from aom.games.mythology.text.rules_text.pieces import ability_text
from aom.text.decision import Decision, Evident, Option
from aom.text.phrases import details, percent


@asks(PickTarget)
def pick_target(ask: Asking, step: PickTarget) -> Decision:
    say, rules, players = ask.say, ask.rules, ask.board.players

    def describe(move: Move) -> Option:
        seat, area = move.args[0], cast(Area, move.args[1])
        enemy = players[seat]
        city, held = say.buildings(enemy.buildings), say.cubes(enemy.resources)
        theirs = {"city": city, "production": len(enemy.tiles), "holding": held}[area]
        place = f"{say.cast.whose(seat)} {AREA_NAMES[area]}"
        if not board.threatened(say, enemy, area):
            words = "it is empty, so a win brings no spoils"
            return Option(move, "Attack", place, words, note="empty", merit=-1)
        return Option(
            move, "Attack", place, f"win to {_spoils(ask, seat, area)}; they have {theirs}"
        )

    enemies = within_reach(rules, ask.board, ask.seat)
    facts: list[str] = [*map(Evident, board.armies(say, ask.board, (ask.seat, *enemies)))]
    for seat in enemies:
        own = army_cap(rules, ask.board, ask.me, players[seat], step.limit)
        theirs = army_cap(rules, ask.board, players[seat], ask.me, step.limit)
        facts.append(
            f"You can bring {amount(own, 'unit')} against {say.cast.whose(seat)} {theirs}."
        )
    options = ask.options(describe, done=("Do not attack", "the card is spent all the same"))
    options = [each if each.move.args else evolve(each, merit=-1) for each in options]
    options.sort(key=lambda each: -each.merit)
    return Decision("Whom do you attack, and where?", tuple(facts), options, about_forces=True)


@asks(CommitUnits)
def commit_units(ask: Asking, step: CommitUnits) -> Decision:
    say, picked = ask.say, ask.view.sight.picked
    own, enemy = sides(ask)
    theirs, spare = enemy.army or ask.board.players[enemy.seat].units, without(ask.me.units, picked)
    brings = "brings" if enemy.army else f"can bring {step.enemy_most} of"

    def describe(move: Move) -> Option:
        id = move.args[0]
        odds = _against_each(ask, id, theirs)
        return Option(
            move,
            "Commit",
            say.unit(ask.seat, id),
            details(f"{spare.count(id)} at home", odds),
            note=f"of {ask.me.units.count(id)}",
        )

    done = ("Done", "fight with these") if picked else ("Do not defend", "lose the battle")
    facts = [
        Evident(board.battle_line(say, _battle(ask))),
        f"{say.cast.who(enemy.seat)} {brings}: {say.units(enemy.seat, theirs)}.",
        f"Your army so far: {say.units(own.seat, picked)}." if picked else "",
    ]
    room = f"You have room for {step.most - len(picked)}."
    options = best_first(ask, ask.options(describe, done=done), theirs)
    if not picked:
        options = _warned(options, DONE, "Give up the battle without a fight?")
    return Decision(
        "Which units fight, in secret?", tuple(filter(None, facts)), options, progress=room
    )


@asks(SendUnit)
def send_unit(ask: Asking, step: SendUnit) -> Decision:
    theirs = sides(ask)[1].army
    options = ask.options(
        lambda move: contender(ask, "Send", move, theirs),
        retreat=("Retreat", "lose the battle, but no more units"),
    )
    prompt = f"Who fights duel {_battle(ask).duels + 1}? Both sides pick in secret."
    ranked = _warned(best_first(ask, options, theirs), RETREAT, "Retreat, and lose the battle?")
    return Decision(prompt, army_facts(ask), ranked)


def _warned(options: Iterable[Option], move: Move, warning: str) -> tuple[Option, ...]:
    return tuple(evolve(each, warning=warning) if each.move == move else each for each in options)


@asks(StepIn)
def step_in(ask: Asking, step: StepIn) -> Decision:
    own, enemy = sides(ask)
    assert own.fighter is not None and enemy.fighter is not None
    theirs, name = (enemy.fighter,), ask.say.unit(ask.seat, own.fighter)
    options = ask.options(
        lambda move: contender(ask, "Substitute", move, theirs),
        decline=("Decline", f"the {name} fights; {_against_each(ask, own.fighter, theirs)}"),
    )
    return Decision(f"Does another unit step in for your {name}?", army_facts(ask), options)


@asks(CallOut)
def call_out(ask: Asking, step: CallOut) -> Decision:
    own, enemy = sides(ask)
    fighter, picked = own.fighter, enemy.fighter
    assert fighter is not None and picked is not None

    def describe(move: Move) -> Option:
        chance = _chance(ask, Fighter(fighter), Fighter(move.args[0]))
        name = ask.say.unit(enemy.seat, move.args[0])
        return Option(move, "Challenge", name, f"wins {percent(chance)}")

    options = ask.options(describe, decline=("Decline", _against_each(ask, fighter, (picked,))))
    prompt = f"Does your {ask.say.unit(ask.seat, fighter)} call out another unit?"
    return Decision(prompt, army_facts(ask), options)


@asks(UseTactic)
def use_tactic(ask: Asking, step: UseTactic) -> Decision:
    say, (own, enemy) = ask.say, sides(ask)
    fighter, opponent = own.fighter, enemy.fighter
    assert fighter is not None and opponent is not None

    def chance(move: Move) -> float:
        tactic = move.args[0] if move.args else None
        return _chance(ask, Fighter(fighter, tactic), Fighter(opponent, enemy.tactic))

    def describe(move: Move) -> Option:
        unless = _unless(ask, Fighter(fighter, *move.args), opponent)
        odds = f"wins the duel {percent(chance(move))}{unless}"
        if not move.args:
            return Option(move, "Decline", "", details(odds, "no tactic"))
        ability = ask.rules.abilities[move.args[0]]
        cost = ask.cost(ability.cost) if ability.cost else ""
        return Option(
            move,
            "Use",
            ability.name,
            details(odds, cost, ability_text(ask.rules, move.args[0])),
            cost=ask.amounts(ability.cost),
        )

    options = sorted(ask.options(describe), key=lambda each: -chance(each.move))
    duel = f"your {say.unit(own.seat, fighter)} use a tactic"
    return Decision(f"Does {duel} against the {say.unit(enemy.seat, opponent)}?", (), options)


@asks(SaveUnit)
def save_unit(ask: Asking, step: SaveUnit) -> Decision:
    name = ask.say.unit(ask.seat, step.unit)
    fate = "it fights on" if step.stays else "it goes home"
    options = ask.options(
        lambda move: Option(
            move, "Revive", name, details(ask.cost(step.cost), fate), cost=ask.amounts(step.cost)
        ),
        decline=("Decline", "it is killed"),
    )
    return Decision(f"Do you save your {name}?", (ask.purse(),), options)


def _battle(ask: Asking) -> Battle:
    assert ask.board.battle is not None
    return ask.board.battle


def sides(ask: Asking) -> tuple[Side, Side]:
    return _battle(ask).sides(ask.seat)


def army_facts(ask: Asking) -> tuple[str, ...]:
    return (*map(Evident, board.battle(ask.say, _battle(ask))), ask.purse())


def _spoils(ask: Asking, enemy: Seat, area: Area) -> str:
    """The army is not yet picked, and a unit's ability may add to what is certain."""
    sure, most = (
        spoils_due(ask.rules, ask.board, Battle(area, Side(ask.seat, army), Side(enemy)))
        for army in ((), ask.me.units)
    )
    verb, noun = SPOILS[area]
    more = f" ({most} with the right unit in your army)" if most > sure else ""
    return f"{verb} {amount(sure, noun)}{more}"


def contender(ask: Asking, verb: str, move: Move, theirs: Bag) -> Option:
    id = move.args[0]
    return Option(move, verb, ask.say.unit(ask.seat, id), _against_each(ask, id, theirs))


def _against_each(ask: Asking, unit: str, theirs: Bag) -> str:
    enemy = sides(ask)[1].seat
    odds = ", ".join(
        f"{ask.say.unit(enemy, each)} {percent(_chance(ask, Fighter(unit), Fighter(each)))}"
        + _unless(ask, Fighter(unit), each)
        for each in kinds(theirs)
    )
    return f"in a duel it beats {odds}" if odds else ""


def _unless(ask: Asking, fighter: Fighter, opponent: str) -> str:
    return "".join(f" ({each})" for each in caveats(ask.view, fighter, opponent))


def best_first(ask: Asking, options: Iterable[Option], theirs: Bag) -> tuple[Option, ...]:
    def merit(option: Option) -> float:
        if not option.move.args:
            return -1
        fighter = Fighter(option.move.args[0])
        return sum(theirs.count(id) * _chance(ask, fighter, Fighter(id)) for id in kinds(theirs))

    return tuple(sorted(options, key=merit, reverse=True))


def _chance(ask: Asking, own: Fighter, theirs: Fighter) -> float:
    return foresee_duel(ask.view, own, theirs).chance
