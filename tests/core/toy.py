"""A tiny game, to test the core by itself.

Twice over, each seat in turn picks one to three coins from its secret purse, one at a time, and
then rolls a die for each. Most hits wins.
"""

from typing import ClassVar

from attrs import define, frozen

from aom.core import events, mechanics, state, steps
from aom.core.bags import bag_of, counted, kinds, removed
from aom.core.chance import Chance
from aom.core.history import begin
from aom.core.moves import DONE, Move, MoveTable
from aom.core.state import Result
from aom.core.tagged import tagged

PICK = MoveTable("pick")
COINS = ("gold",) * 6 + ("iron",) * 6
SEATS = ("p1", "p2")


class Rules(mechanics.Rules):
    game = "toy"


@define(eq=False)
class State(state.State):
    purses: dict
    hits: dict
    turn: int

    def copy(self):
        own = self.chance.copy(), self.purses.copy(), self.hits.copy(), self.turn
        return State(
            *own, steps=self.steps.copy(), log=self.log, record=self.record, result=self.result
        )


class Event(events.Event):
    kinds: ClassVar = dict(events.Event.kinds)


class Task(steps.Task):
    kinds: ClassVar = {}


class Choice(steps.Choice):
    kinds = Task.kinds


@tagged("coin_picked")
class CoinPicked(Event):
    seat: str
    coin: str | None

    def seen_by(self, seat):
        return self if seat == self.seat else CoinPicked(self.seat, None)


@tagged("deal")
class Deal(Task):
    def run(self, state):
        for seat in SEATS:
            state.purses[seat] = tuple(sorted(state.draw(COINS, 8)[0]))


@tagged("next_turn")
class NextTurn(Task):
    def run(self, state):
        if state.turn == 4:
            best = max(state.hits.values())
            winners = tuple(seat for seat in SEATS if state.hits[seat] == best)
            state.finish(Result(winners, dict(state.hits), "turns"))
        else:
            state.then(Pick(SEATS[state.turn % 2], 0), EndTurn())


@tagged("pick")
class Pick(Choice):
    seat: str
    picked: int

    secret = True

    def moves(self, state):
        return [PICK[coin] for coin in kinds(state.purses[self.seat])] + [DONE] * bool(self.picked)

    def apply(self, state, move):
        picked = self.picked + (move != DONE)
        if move != DONE:
            state.purses[self.seat] = removed(state.purses[self.seat], move.args[0])
            state.tell(CoinPicked(self.seat, move.args[0]))
            if picked < 3:
                return Pick(self.seat, picked)
        state.then(Roll(self.seat, picked))
        return None

    def why_not(self, state, move):
        return "pick a coin first" if move == DONE else None


@tagged("roll")
class Roll(Task):
    seat: str
    dice: int

    def run(self, state):
        state.hits[self.seat] += state.roll(self.dice, 4)[1]


@tagged("end_turn")
class EndTurn(Task):
    def run(self, state):
        state.turn += 1
        state.then(NextTurn())


@frozen
class Sight:
    purse: tuple[str, ...]
    hits: dict[str, int]
    turn: int


def set_up(rules, factions, chance, given):
    given = given or {}
    purses = {seat: bag_of(given.get(seat, {})) for seat in SEATS}
    hits = dict(given.get("hits", dict.fromkeys(SEATS, 0)))
    new = State(chance, purses, hits, given.get("turn", 0))
    new.then(*([] if given else [Deal()]), NextTurn())
    return new


def position(state):
    purses = {seat: counted(purse) for seat, purse in state.purses.items()}
    return {**purses, "hits": dict(state.hits), "turn": state.turn}


def redeal(view, chance):
    sight = view.sight
    purses = {seat: sight.purse if seat == view.seat else COINS for seat in SEATS}
    return State(chance, purses, dict(sight.hits), sight.turn, steps=list(view.pending))


MECHANICS = mechanics.Mechanics(
    set_up=set_up,
    position=position,
    at_checkpoint=lambda state: not state.steps or state.steps[-1].picked == 0,
    checkpoint=position,
    sight=lambda state, seat: Sight(state.purses.get(seat, ()), dict(state.hits), state.turn),
    redeal=redeal,
    words=lambda rules: frozenset(("pick", "done", "gold", "iron", "silver")),
    sight_type=Sight,
    step_kinds=Task.kinds,
    event_kinds=Event.kinds,
)
MIXED = {"gold": 4, "iron": 4}


def new_game(seed=1, **purses):
    """With no purses given, they are dealt. A seat that is left out has some of each coin."""
    given = {"p1": MIXED, "p2": MIXED, **purses} if purses else None
    return begin(MECHANICS, Rules(), ("a", "b"), Chance.seeded(seed), given)


def played(game, *moves):
    for move in moves:
        game.play(Move(move))
    return game


def finished(game):
    while not game.over:
        game.play(game.legal_moves()[0])
    return game
