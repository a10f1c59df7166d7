"""The questions of an attack, each with the odds that bear on it."""

from collections.abc import Iterable
from typing import cast

from aom.content.english import amount
from aom.core.bags import Bag, kinds, without
from aom.core.moves import Move
from aom.core.seats import Seat
from aom.mythology.actions.attack import CommitUnits, PickTarget, army_cap
from aom.mythology.battle.casualties import SaveUnit
from aom.mythology.battle.duel import SendUnit, StepIn, UseTactic
from aom.mythology.battle.spoils import spoils_due
from aom.mythology.battle.strength import Fighter
from aom.mythology.board import Battle, Side
from aom.mythology.describing.naming import AREA_NAMES, SPOILS
from aom.mythology.describing.pieces import ability_text
from aom.mythology.effects.manoeuvres import BanishUnits, ReinforceArmy
from aom.mythology.model.references import Area

from ..interface import Entry, Question
from ..phrases import details, percent
from . import board
from .asking import Asking
from .matchups import caveats, foresee_duel


def pick_target(ask: Asking, step: PickTarget) -> Question:
    say, rules, players = ask.say, ask.rules, ask.board.players

    def is_bare(move: Move) -> bool:
        enemy = players[move.args[0]]
        held = any(enemy.resources.values())
        spoils = {"city": enemy.buildings, "production": enemy.tiles, "holding": held}
        return not spoils[move.args[1]]

    def describe(move: Move) -> tuple[str, str]:
        seat, area = move.args[0], cast(Area, move.args[1])
        enemy = players[seat]
        city, held = say.buildings(enemy.buildings), say.cubes(enemy.resources)
        theirs = {"city": city, "production": len(enemy.tiles), "holding": held}[area]
        label = f"Attack {say.cast.whose(seat)} {AREA_NAMES[area]}"
        if is_bare(move):
            return label, "it is empty, so a win brings no spoils"
        return label, f"win to {_spoils(ask, seat, area)}; they have {theirs}"

    facts = list(board.armies(say, ask.board, (ask.seat, *ask.board.neighbours(ask.seat))))
    for seat in ask.board.neighbours(ask.seat):
        own = army_cap(rules, ask.board, ask.me, players[seat], step.limit)
        theirs = army_cap(rules, ask.board, players[seat], ask.me, step.limit)
        facts.append(
            f"You can bring {amount(own, 'unit')} against {say.cast.whose(seat)} {theirs}."
        )
    entries = ask.entries(describe, done=("Do not attack", "the card is spent all the same"))
    entries.sort(key=lambda each: not each.move.args or is_bare(each.move))
    return Question("Whom do you attack, and where?", (*facts, *_stakes(ask)), tuple(entries))


def commit_units(ask: Asking, step: CommitUnits) -> Question:
    say, picked = ask.say, ask.view.sight.picked
    own, enemy = _sides(ask)
    theirs, spare = ask.board.players[enemy.seat].units, without(ask.me.units, picked)

    def describe(move: Move) -> tuple[str, str]:
        id = move.args[0]
        odds = _against_each(ask, id, theirs)
        return f"Commit {say.unit(ask.seat, id)}", details(f"{spare.count(id)} at home", odds)

    done = ("Done", "fight with these") if picked else ("Do not defend", "lose the battle")
    facts = [
        board.battle_line(say, _battle(ask)),
        f"{say.cast.who(enemy.seat)} can bring {step.enemy_most} of: "
        f"{say.units(enemy.seat, theirs)}.",
        f"Your army so far: {say.units(own.seat, picked)}." if picked else details(*_stakes(ask)),
    ]
    prompt = f"Which units fight, in secret? You have room for {step.most - len(picked)}."
    entries = _best_first(ask, ask.entries(describe, done=done), theirs)
    return Question(prompt, tuple(filter(None, facts)), entries, several=True)


def send_unit(ask: Asking, step: SendUnit) -> Question:
    theirs = _sides(ask)[1].army
    entries = ask.entries(
        lambda move: _contender(ask, "Send", move, theirs),
        retreat=("Retreat", "lose the battle, but no more units"),
    )
    prompt = f"Who fights duel {_battle(ask).duels + 1}? Both sides pick in secret."
    return Question(prompt, _armies(ask), _best_first(ask, entries, theirs))


def step_in(ask: Asking, step: StepIn) -> Question:
    own, enemy = _sides(ask)
    assert own.fighter is not None and enemy.fighter is not None
    theirs, name = (enemy.fighter,), ask.say.unit(ask.seat, own.fighter)
    entries = ask.entries(
        lambda move: _contender(ask, "Substitute", move, theirs),
        decline=("Decline", f"the {name} fights, and {_against_each(ask, own.fighter, theirs)}"),
    )
    return Question(f"Does another unit step in for your {name}?", _armies(ask), tuple(entries))


def use_tactic(ask: Asking, step: UseTactic) -> Question:
    say, (own, enemy) = ask.say, _sides(ask)
    fighter, opponent = own.fighter, enemy.fighter
    assert fighter is not None and opponent is not None

    def chance(move: Move) -> float:
        tactic = move.args[0] if move.args else None
        return _chance(ask, Fighter(fighter, tactic), Fighter(opponent, enemy.tactic))

    def describe(move: Move) -> tuple[str, str]:
        unless = _unless(ask, Fighter(fighter, *move.args), opponent)
        odds = f"wins {percent(chance(move))}{unless}"
        if not move.args:
            return "Decline", details(odds, "no tactic")
        ability = ask.rules.abilities[move.args[0]]
        cost = ask.cost(ability.cost) if ability.cost else ""
        return f"Use {ability.name}", details(odds, cost, ability_text(ask.rules, move.args[0]))

    entries = sorted(ask.entries(describe), key=lambda each: -chance(each.move))
    duel = f"your {say.unit(own.seat, fighter)} use a tactic"
    return Question(f"Does {duel} against the {say.unit(enemy.seat, opponent)}?", (), (*entries,))


def save_unit(ask: Asking, step: SaveUnit) -> Question:
    name = ask.say.unit(ask.seat, step.unit)
    fate = "it fights on" if step.stays else "it goes home"
    entries = ask.entries(
        lambda _: (f"Revive {name}", details(ask.cost(step.cost), fate)),
        decline=("Decline", "it is killed"),
    )
    return Question(f"Do you save your {name}?", (ask.purse(),), tuple(entries))


def banish_units(ask: Asking, step: BanishUnits) -> Question:
    say, enemy = ask.say, _sides(ask)[1].seat
    entries = ask.entries(
        lambda move: (f"Banish {say.unit(enemy, move.args[0])}", say.unit_text(enemy, move.args[0]))
    )
    prompt = "Which enemy unit do you send home?"
    return Question(prompt, _armies(ask), tuple(entries), several=step.left > 1)


def reinforce_army(ask: Asking, step: ReinforceArmy) -> Question:
    theirs = _sides(ask)[1].army
    entries = ask.entries(
        lambda move: _contender(ask, "Reinforce with", move, theirs),
        decline=("Decline", "nobody joins"),
    )
    prompt = "Does a unit from home join the battle?"
    return Question(prompt, _armies(ask), _best_first(ask, entries, theirs))


def _battle(ask: Asking) -> Battle:
    assert ask.board.battle is not None
    return ask.board.battle


def _sides(ask: Asking) -> tuple[Side, Side]:
    return _battle(ask).sides(ask.seat)


def _armies(ask: Asking) -> tuple[str, ...]:
    return board.battle(ask.say, _battle(ask))


def _spoils(ask: Asking, enemy: Seat, area: Area) -> str:
    """The army is not yet picked, and a unit's ability may add to what is certain."""
    sure, most = (
        spoils_due(ask.rules, ask.board, Battle(area, Side(ask.seat, army), Side(enemy)))
        for army in ((), ask.me.units)
    )
    verb, noun = SPOILS[area]
    more = f" ({most} with the right unit in your army)" if most > sure else ""
    return f"{verb} {amount(sure, noun)}{more}"


def _stakes(ask: Asking) -> tuple[str, ...]:
    return tuple(
        f"The winner also takes the {amount(cubes, 'victory cube')} on {card.name}."
        for id, card in ask.rules.victory_cards.items()
        if card.won_by == "battle" and (cubes := ask.board.victory_cards[id])
    )


def _contender(ask: Asking, verb: str, move: Move, theirs: Bag) -> tuple[str, str]:
    id = move.args[0]
    return f"{verb} {ask.say.unit(ask.seat, id)}", _against_each(ask, id, theirs)


def _against_each(ask: Asking, unit: str, theirs: Bag) -> str:
    enemy = _sides(ask)[1].seat
    odds = ", ".join(
        f"{ask.say.unit(enemy, each)} {percent(_chance(ask, Fighter(unit), Fighter(each)))}"
        + _unless(ask, Fighter(unit), each)
        for each in kinds(theirs)
    )
    return f"beats {odds}" if odds else ""


def _unless(ask: Asking, fighter: Fighter, opponent: str) -> str:
    return "".join(f" ({each})" for each in caveats(ask.view, fighter, opponent))


def _best_first(ask: Asking, entries: Iterable[Entry], theirs: Bag) -> tuple[Entry, ...]:
    def merit(entry: Entry) -> float:
        if not entry.move.args:
            return -1
        fighter = Fighter(entry.move.args[0])
        return sum(theirs.count(id) * _chance(ask, fighter, Fighter(id)) for id in kinds(theirs))

    return tuple(sorted(entries, key=merit, reverse=True))


def _chance(ask: Asking, own: Fighter, theirs: Fighter) -> float:
    return foresee_duel(ask.view, own, theirs).chance
