"""Carrying out a one-off effect: for whom, on what condition, at what price and how many times.

A plain effect goes straight to its own step. Any other passes through these, in this order:
`Resolve`, an `Offer` of its price, `PickPlayer`, `Attempt` for each player, and an `Offer` to them.
"""

from collections.abc import Callable, Iterable
from itertools import groupby
from typing import Any

from attrs import evolve

from aom.core.bags import added, counted, joined
from aom.core.moves import Move
from aom.core.seats import Seat
from aom.core.tagged import tagged
from aom.games.mythology.model import one_offs
from aom.games.mythology.model.clauses import NAMED_PLAYERS, Leave, party_of, takes_those
from aom.games.mythology.model.effects import MOST
from aom.games.mythology.model.index import NEXT, Clause, Source
from aom.games.mythology.model.notation import ACCEPT, CHOOSE, DECLINE, OPTIONS, TARGET
from aom.games.mythology.registry import Registry
from aom.games.mythology.rules.bank import can_pay, pay
from aom.games.mythology.rules.board import Board, Cubes, Player
from aom.games.mythology.rules.effects.counting import Cause, Scope, scope_of
from aom.games.mythology.rules.effects.picking import narrowed, picked
from aom.games.mythology.rules.events import Event
from aom.games.mythology.rules.state import Choice, Repeated, State, Step, Task

STEP_MAKERS = Registry[Callable[[Board, Seat, Any, Source], Step]]()
performs = STEP_MAKERS.mark
"""Marks the function that gives the step for a kind of effect."""
MOST_TALLIED = 999


def step_for(board: Board, seat: Seat, clause: Clause[Any], cause: Cause | None = None) -> Step:
    if clause.plain:
        return STEP_MAKERS[type(clause.effect)](board, seat, clause.effect, clause.source)
    return Resolve(seat, clause.address, cause or Cause(seat))


def steps_of(state: State, seat: Seat, clauses: Iterable[Clause[Any]], cause: Cause) -> list[Step]:
    return [step_for(state.board, seat, each, cause) for each in clauses if state.may_work()]


def tally(player: Player, mark: str) -> None:
    if player.tallies.count(mark) < MOST_TALLIED:
        player.tallies = added(player.tallies, mark)


def _just(effect: one_offs.Gain | one_offs.Stash, resource: str, amount: int) -> Any:
    if isinstance(effect, one_offs.Gain):
        return evolve(effect, gain=(resource,), amount=amount)
    return evolve(effect, resource=resource, amount=amount)


def _is_fighting(board: Board, seat: Seat, effect: one_offs.OneOff) -> bool:
    """Whether the player is in a battle that has not got past an effect that needs one."""
    battle = board.battle
    return (
        battle is not None
        and battle.sides(seat)[0].seat == seat
        and (battle.shown or "attacked" in effect.only_when)
        and (not battle.awarded or "battle_won" in effect.only_when)
    )


class Resolving:
    """What the steps below have in common. `seat` is whose effect it is at that stage."""

    seat: Seat
    clause: str
    cause: Cause

    def written(self, state: State) -> Clause[Any]:
        return state.rules.index.clauses[self.clause]

    def scope(self, state: State, seat: Seat) -> Scope:
        return scope_of(state.rules, state.board, seat, self.cause)

    def subjects(self, state: State) -> list[Seat]:
        """Those whom it is for, but for any with whom it is used up."""
        effect = self.written(state).effect
        limits = effect.limits.items()
        return [
            seat
            for seat in self.scope(state, self.seat).players(effect.for_, effect.rank)
            if seat not in state.board.out
            and all(
                state.board.players[seat].tallies.count(self.mark(span)) < most * self.cause.copies
                for span, most in limits
            )
        ]

    def mark(self, span: str) -> str:
        return f"{span}.{self.clause}.{self.cause.owner}"

    def deeds(self, state: State, seat: Seat) -> list[Step]:
        """The effect itself, as many times over as it holds for this player."""
        clause, scope = self.written(state), self.scope(state, seat)
        effect, times = clause.effect, min(scope.times(clause.effect), MOST)
        if not times or (effect.only_when and not _is_fighting(state.board, seat, effect)):
            return []
        if type(effect) is Leave:
            address = effect.leave.address
            if party := party_of(effect.leave.effect):
                return [LeaveEffect(seat, f"{address}.{x}", times) for x in scope.players(party)]
            return [LeaveEffect(seat, address, times)]
        if isinstance(effect, one_offs.Group):
            return [GROUPS[type(effect)](seat, self.clause, self.cause)] * times
        if takes_those(effect):
            cubes = counted(self.cause.things).items()
            parts = (_just(effect, id, amount * times) for id, amount in cubes)
            return [
                STEP_MAKERS[type(each)](state.board, seat, each, clause.source) for each in parts
            ]
        effect = narrowed(scope, effect)
        if times > 1 and (whole := effect.multiplied(times)):
            effect, times = whole, 1
        if getattr(effect, "whose", None) not in NAMED_PLAYERS:
            return [self._deed(state, seat, effect, None)] * times
        victims = scope.players(effect.whose, effect.rank)
        return [self._deed(state, seat, effect, each) for each in victims] * times

    def _deed(self, state: State, seat: Seat, effect: Any, victim: Seat | None) -> Step:
        step = self.own_step(state, seat, effect, victim)
        if effect.picks_by_rule and isinstance(step, Repeated):
            return PickByRule(seat, self.clause, self.cause, step.left, victim)
        if isinstance(effect, one_offs.DECIDED_LATER):
            sequel: Any = step
            step = evolve(sequel, clause=self.clause, cause=self.cause)
        return step

    def own_step(self, state: State, seat: Seat, effect: Any, victim: Seat | None) -> Step:
        effect = evolve(effect, whose=victim) if victim else effect
        return STEP_MAKERS[type(effect)](state.board, seat, effect, self.written(state).source)

    def ready(self, state: State, seat: Seat) -> bool:
        """Whether it would do anything for this player; if it is `whole`, all that it says."""
        effect, deeds = self.written(state).effect, self.deeds(state, seat)
        distinct = [each for each, _ in groupby(deeds)]
        if effect.whole:
            return bool(deeds) and all(each.in_full(state) for each in distinct)
        return any(each.possible(state) for each in distinct)

    def fails(self, state: State, seat: Seat) -> bool:
        """Whether its `else` is due, though nobody has turned it down."""
        effect, scope = self.written(state).effect, self.scope(state, seat)
        if effect.if_:
            return not all(map(scope.holds, effect.if_))
        return scope.times(effect) > 0 and not self.ready(state, seat)

    def inner(self, state: State, seat: Seat, key: str) -> list[Step]:
        return steps_of(state, seat, self.written(state).inner.get(key, ()), self.cause)

    def spread(self, state: State) -> None:
        if self.written(state).effect.for_ == "chosen_opponent":
            state.then(PickPlayer(self.seat, self.clause, self.cause))
        else:
            state.then(*[Attempt(seat, self.clause, self.cause) for seat in self.subjects(state)])

    def perform(self, state: State) -> None:
        for span in self.written(state).effect.limits:
            tally(state.board.players[self.seat], self.mark(span))
        deeds = [each for each in self.deeds(state, self.seat) if state.may_work()]
        waits = isinstance(self.written(state).effect, one_offs.DECIDED_LATER)
        state.then(*deeds, *([] if waits else self.inner(state, self.seat, "then")))

    def otherwise(self, state: State, seats: Iterable[Seat]) -> None:
        state.then(*[step for seat in seats for step in self.inner(state, seat, "else")])


@tagged("resolve_effect")
class Resolve(Task, Resolving):
    seat: Seat
    clause: str
    cause: Cause

    def possible(self, state: State) -> bool:
        others = self.written(state).inner.get("else", ())
        return self._goes_ahead(state) or any(
            step_for(state.board, seat, each, self.cause).possible(state)
            for seat in self.subjects(state)
            for each in others
        )

    def in_full(self, state: State) -> bool:
        deeds = [step for seat in self.subjects(state) for step in self.deeds(state, seat)[:1]]
        return bool(deeds) and self._affordable(state) and all(s.in_full(state) for s in deeds)

    def _affordable(self, state: State) -> bool:
        return can_pay(state.board.players[self.seat], self.written(state).effect.pay)

    def _goes_ahead(self, state: State) -> bool:
        return self._affordable(state) and any(self.ready(state, s) for s in self.subjects(state))

    def run(self, state: State) -> None:
        if not self.written(state).effect.pay:
            self.spread(state)
        elif self._goes_ahead(state):
            state.then(Offer(self.seat, self.clause, self.cause))
        else:
            seats = self.subjects(state)
            self.otherwise(
                state, [s for s in seats if self.ready(state, s) or self.fails(state, s)]
            )


@tagged("pick_player")
class PickPlayer(Choice, Resolving):
    seat: Seat
    clause: str
    cause: Cause

    secret = False

    def moves(self, state: State) -> list[Move]:
        anyway = self.written(state).effect.else_
        return [TARGET[seat] for seat in self.subjects(state) if anyway or self.ready(state, seat)]

    def apply(self, state: State, move: Move) -> None:
        state.tell(PlayerPicked(self.seat, move.args[0], self.written(state).source))
        state.then(Attempt(move.args[0], self.clause, self.cause))


@tagged("attempt_effect")
class Attempt(Task, Resolving):
    seat: Seat
    clause: str
    cause: Cause

    def run(self, state: State) -> None:
        effect = self.written(state).effect
        if not self.ready(state, self.seat):
            self.otherwise(state, [self.seat] if self.fails(state, self.seat) else [])
        elif effect.may and not effect.pay:
            state.then(Offer(self.seat, self.clause, self.cause))
        else:
            self.perform(state)


@tagged("offer_effect")
class Offer(Choice, Resolving):
    """To its holder for a price, before it is known whom it is for; or else to one of those."""

    seat: Seat
    clause: str
    cause: Cause

    secret = False

    def moves(self, state: State) -> tuple[Move, ...]:
        return ACCEPT, DECLINE

    def apply(self, state: State, move: Move) -> None:
        clause = self.written(state)
        price = clause.effect.pay
        state.tell(OfferAnswered(self.seat, clause.source, move == ACCEPT, price))
        if move == DECLINE:
            self.otherwise(state, self.subjects(state) if price else [self.seat])
            return
        # Its condition held before the price was paid, and is not to be undone by paying.
        if clause.effect.for_ == "you" or not price:
            self.perform(state)
        else:
            self.spread(state)
        pay(state.board, state.board.players[self.seat], price)


@tagged("pick_by_rule")
class PickByRule(Task, Resolving):
    """In place of the effect's own choice, where chance or the cost picks."""

    seat: Seat
    clause: str
    cause: Cause
    left: int
    victim: Seat | None

    def _choice(self, state: State, left: int) -> Repeated:
        effect = narrowed(self.scope(state, self.seat), self.written(state).effect)
        step = self.own_step(state, self.seat, effect, self.victim)
        assert isinstance(step, Repeated)
        return step.with_left(left)

    def possible(self, state: State) -> bool:
        return self._choice(state, 1).possible(state)

    def in_full(self, state: State) -> bool:
        return self._choice(state, self.left).in_full(state)

    def run(self, state: State) -> None:
        choice = self._choice(state, 1)
        if move := picked(state, choice, self.written(state).effect):
            if self.left > 1 and state.may_work():
                left = self.left - 1
                state.then(PickByRule(self.seat, self.clause, self.cause, left, self.victim))
            choice.apply(state, move)


@tagged("do_effects")
class DoAll(Task, Resolving):
    seat: Seat
    clause: str
    cause: Cause

    def _parts(self, state: State) -> list[Step]:
        parts = self.written(state).inner.get("do", ())
        return [step_for(state.board, self.seat, each, self.cause) for each in parts]

    def possible(self, state: State) -> bool:
        return any(each.possible(state) for each in self._parts(state))

    def in_full(self, state: State) -> bool:
        return all(each.in_full(state) for each in self._parts(state))

    def run(self, state: State) -> None:
        state.then(*self.inner(state, self.seat, "do"))


@tagged("choose_effect")
class ChooseOne(Choice, Resolving):
    seat: Seat
    clause: str
    cause: Cause

    secret = False

    def options(self, state: State) -> dict[str, Clause[Any]]:
        every = dict(zip(OPTIONS, self.written(state).inner.get("choose", ()), strict=False))
        if not (span := self.written(state).effect.once_each):
            return every
        gone = {mark for player in state.board.players.values() for mark in player.tallies}
        return {name: x for name, x in every.items() if f"{span}.{x.address}" not in gone}

    def _use_up(self, state: State, option: Clause[Any], span: str) -> None:
        tally(state.board.players[self.seat], f"{span}.{option.address}")
        if not self.options(state):
            marks = {f"{span}.{each.address}" for each in self.written(state).inner["choose"]}
            for player in state.board.players.values():
                player.tallies = tuple(each for each in player.tallies if each not in marks)

    def moves(self, state: State) -> list[Move]:
        return [
            CHOOSE[name]
            for name, each in self.options(state).items()
            if step_for(state.board, self.seat, each, self.cause).possible(state)
        ]

    def apply(self, state: State, move: Move) -> None:
        option = self.options(state)[move.args[0]]
        by_chance = self.written(state).effect.at_random
        if span := self.written(state).effect.once_each:
            self._use_up(state, option, span)
        state.tell(EffectChosen(self.seat, option.address, by_chance))
        state.then(*steps_of(state, self.seat, [option], self.cause))


@tagged("begin_choice")
class BeginChoice(Task, Resolving):
    seat: Seat
    clause: str
    cause: Cause

    def possible(self, state: State) -> bool:
        return ChooseOne(self.seat, self.clause, self.cause).possible(state)

    def run(self, state: State) -> None:
        choice = ChooseOne(self.seat, self.clause, self.cause)
        if not self.written(state).effect.at_random:
            state.then(choice)
            return
        for name in state.draw(tuple(choice.options(state)), 1)[0]:
            choice.apply(state, CHOOSE[name])


@tagged("roll_for_effects")
class RollDie(Task, Resolving):
    seat: Seat
    clause: str
    cause: Cause

    def run(self, state: State) -> None:
        clause, (face,) = self.written(state), state.roll(1, 6)[0]
        state.tell(DieRolled(self.seat, clause.source, face))
        cause = evolve(self.cause, die=face)
        state.then(*steps_of(state, self.seat, clause.inner.get("roll", ()), cause))


@tagged("pick_opponent")
class PickOpponent(Choice, Resolving):
    seat: Seat
    clause: str
    cause: Cause

    secret = False

    def moves(self, state: State) -> tuple[Move, ...]:
        return TARGET.each(state.board.opponents(self.seat))

    def apply(self, state: State, move: Move) -> None:
        clause, cause = self.written(state), evolve(self.cause, them=move.args[0])
        state.tell(PlayerPicked(self.seat, move.args[0], clause.source))
        state.then(*steps_of(state, self.seat, clause.inner.get("pick_opponent", ()), cause))


GROUPS: dict[type, Callable[[Seat, str, Cause], Step]] = {
    one_offs.Do: DoAll,
    one_offs.Choose: BeginChoice,
    one_offs.Roll: RollDie,
    one_offs.PickOpponent: PickOpponent,
}


@tagged("leave_effect")
class LeaveEffect(Task):
    seat: Seat
    clause: str
    times: int

    def run(self, state: State) -> None:
        player, clause = state.board.players[self.seat], state.rules.index.clauses[self.clause]
        name = self.clause + NEXT * (clause.until == "end_of_next_turn")
        if times := min(self.times, MOST - player.lasting.count(name)):
            player.lasting = joined(player.lasting, [name] * times)
            state.tell(EffectLeft(self.seat, self.clause, times))


@tagged("player_picked")
class PlayerPicked(Event):
    seat: Seat
    victim: Seat
    source: Source


@tagged("offer_answered")
class OfferAnswered(Event):
    seat: Seat
    source: Source
    accepted: bool
    price: Cubes


@tagged("effect_chosen")
class EffectChosen(Event):
    seat: Seat
    clause: str
    by_chance: bool


@tagged("die_rolled")
class DieRolled(Event):
    seat: Seat
    source: Source
    face: int

    reads_faces = True


@tagged("effect_left")
class EffectLeft(Event):
    seat: Seat
    clause: str
    times: int
