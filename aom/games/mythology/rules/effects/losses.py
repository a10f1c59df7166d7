"""One-off effects by which a player loses, hands over or sacrifices something."""

from itertools import combinations
from typing import Any, Self

from attrs import evolve

from aom.core.bags import Bag, added, kinds, removed
from aom.core.moves import DONE, Move
from aom.core.seats import Seat
from aom.core.tagged import tagged
from aom.games.mythology.model import one_offs
from aom.games.mythology.model.effects import at_least
from aom.games.mythology.model.index import Source, selects, selects_id
from aom.games.mythology.model.notation import ACCEPT, DECLINE, PAY, SACRIFICE, move_table
from aom.games.mythology.model.references import ANY
from aom.games.mythology.rules.bank import pay
from aom.games.mythology.rules.board import Board, Cubes, Player
from aom.games.mythology.rules.effects.counting import Cause
from aom.games.mythology.rules.effects.in_force import may_gain
from aom.games.mythology.rules.effects.raids import Raid, reached
from aom.games.mythology.rules.effects.resolving import performs, steps_of
from aom.games.mythology.rules.events import Event, Tally
from aom.games.mythology.rules.holdings import at_home, bury, gain_piece, lose_unit, may_have_unit
from aom.games.mythology.rules.state import Choice, Repeated, State, Step, Task, carry_on

GIVE = move_table("give", "seats resources")
ASK = move_table("ask", "resources")


@tagged("resources_lost")
class ResourcesLost(Event):
    seat: Seat
    resources: Cubes
    source: Source


@tagged("forfeit_resource")
class ForfeitResource(Task):
    seat: Seat
    resource: str
    amount: int
    source: Source

    def possible(self, state: State) -> bool:
        return state.board.players[self.seat].resources[self.resource] > 0

    def in_full(self, state: State) -> bool:
        return state.board.players[self.seat].resources[self.resource] >= at_least(self.amount)

    def run(self, state: State) -> None:
        player = state.board.players[self.seat]
        if amount := min(self.amount, player.resources[self.resource]):
            pay(state.board, player, {self.resource: amount})
            state.tell(ResourcesLost(self.seat, {self.resource: amount}, self.source))


@tagged("lose_resources")
class LoseResources(Repeated):
    seat: Seat
    resources: tuple[str, ...]
    left: int
    source: Source
    owed: bool = False
    """Whether it is a debt, which `most_effects` does not cut short."""

    secret = False

    def moves(self, state: State) -> list[Move]:
        held = state.board.players[self.seat].resources
        return [PAY[id] for id in held if held[id] and selects_id(self.resources, id)]

    def copies(self, state: State, move: Move) -> int:
        return state.board.players[self.seat].resources[move.args[0]]

    def apply(self, state: State, move: Move) -> Choice | None:
        ForfeitResource(self.seat, move.args[0], 1, self.source).run(state)
        return self.with_left(self.left - 1) if self.owed and self.left > 1 else self.rest(state)


@performs(one_offs.Lose)
def _lose(board: Board, seat: Seat, effect: one_offs.Lose, source: Source) -> Step:
    if len(effect.lose) == 1 and effect.lose[0] != ANY:
        return ForfeitResource(seat, effect.lose[0], effect.amount, source)
    return LoseResources(seat, effect.lose, effect.amount, source)


@tagged("resource_given")
class ResourceGiven(Event):
    seat: Seat
    victim: Seat
    """Who gets it."""
    resource: str


def _takes(state: State, seat: Seat, resource: str) -> bool:
    return may_gain(state.rules, state.board, state.board.players[seat], resource)


@tagged("give_resources")
class GiveResources(Raid):
    """A raid the other way round: its victims gain."""

    may_stop: bool = False
    begun: bool = False

    verb = GIVE

    def apply(self, state: State, move: Move) -> Self | None:
        rest = None if move == DONE else super().apply(state, move)
        return rest and rest.with_left(rest.left, begun=True)

    def in_full(self, state: State) -> bool:
        return self.possible(state) if self.may_stop else super().in_full(state)

    def moves(self, state: State) -> list[Move]:
        held = state.board.players[self.seat].resources
        ids = [id for id in held if held[id] and selects_id(self.selector, id)]
        moves = [GIVE[seat, id] for seat in self.victims for id in ids if _takes(state, seat, id)]
        return [*moves, DONE] if moves and self.may_stop and self.begun else moves

    def copies(self, state: State, move: Move) -> int:
        return state.board.players[self.seat].resources[move.args[1]]

    def strike(self, state: State, victim: Player, piece: str) -> None:
        state.board.players[self.seat].resources[piece] -= 1
        victim.resources[piece] += 1
        state.tell(ResourceGiven(self.seat, victim.seat, piece))

    def victims_after(self, victim: Seat) -> tuple[Seat, ...]:
        return (victim,)

    def why_not(self, state: State, move: Move) -> str | None:
        return f"give a resource that this takes to {' or '.join(self.victims)}"


@performs(one_offs.Give)
def _give(board: Board, seat: Seat, effect: one_offs.Give, source: Source) -> Step:
    others = reached(board, seat, effect.whose)
    return GiveResources(seat, others, effect.give, effect.amount, may_stop=effect.may_stop)


@tagged("make_offer")
class MakeOffer(Choice):
    """First the cubes to give are named, and then those to ask for. None moves yet."""

    seat: Seat
    victims: tuple[Seat, ...]
    resources: tuple[str, ...]
    giving: int
    wanted: tuple[str, ...]
    asking: int
    may_stop: bool
    given: Bag = ()
    received: Bag = ()
    clause: str = ""
    """With its `cause`, if anything follows from the answer."""
    cause: Cause | None = None

    secret = False

    def moves(self, state: State) -> list[Move]:
        if len(self.given) < self.giving:
            moves = [
                GIVE[seat, id]
                for seat in self.victims
                for id, spare in self._spare(state, self.seat, seat, self.given).items()
                if spare and self._can_finish(state, seat, added(self.given, id))
            ]
            return [*moves, DONE] if self.may_stop and self.given else moves
        theirs = self._spare(state, self.victims[0], self.seat, self.received)
        moves = [ASK[id] for id in theirs if theirs[id] and id not in self.given]
        return [*moves, DONE] if self.may_stop and self.received else moves

    def _with(self, **changes: Any) -> "MakeOffer":
        step: Any = self
        changed: MakeOffer = evolve(step, **changes)
        return changed

    def _spare(self, state: State, giver: Seat, taker: Seat, named: Bag) -> Cubes:
        held = state.board.players[giver].resources
        words = self.resources if giver == self.seat else self.wanted
        ids = [id for id in held if selects_id(words, id) and _takes(state, taker, id)]
        return {id: held[id] - named.count(id) for id in ids}

    def _can_finish(self, state: State, other: Seat, given: Bag) -> bool:
        """Whether both players have cubes enough for an offer that begins so."""
        own = self._spare(state, self.seat, other, ())
        theirs = self._spare(state, other, self.seat, ())
        giving, asking = (1, min(1, self.asking)) if self.may_stop else (self.giving, self.asking)
        others = [id for id in own if id not in given]
        return any(
            sum(own[id] for id in offered) >= giving
            and sum(theirs[id] for id in theirs if id not in offered) >= asking
            for size in range(min(len(others), max(0, giving - len(given))) + 1)
            for more in combinations(others, size)
            for offered in [{*given, *more}]
        )

    def apply(self, state: State, move: Move) -> Choice | None:
        if move.verb == GIVE.verb:
            now = self._with(victims=move.args[:1], given=added(self.given, move.args[1]))
        elif move != DONE:
            now = self._with(received=added(self.received, move.args[0]))
        else:
            now = self._with(giving=len(self.given), asking=len(self.received) or self.asking)
        if len(now.given) < now.giving or len(now.received) < now.asking:
            return now
        terms = now.given, now.received, now.clause, now.cause
        state.then(AnswerOffer(now.victims[0], self.seat, *terms))
        return None


@tagged("answer_offer")
class AnswerOffer(Choice):
    """The cubes are `given` and `received` by the offer's `owner`."""

    seat: Seat
    owner: Seat
    given: Bag
    received: Bag
    clause: str
    cause: Cause | None

    secret = False

    def moves(self, state: State) -> tuple[Move, ...]:
        return ACCEPT, DECLINE

    def apply(self, state: State, move: Move) -> None:
        state.tell(Bartered(self.owner, self.seat, self.given, self.received, move == ACCEPT))
        owner, other = (state.board.players[x].resources for x in (self.owner, self.seat))
        for cubes, giver, taker in ((self.given, owner, other), (self.received, other, owner)):
            for id in cubes if move == ACCEPT else ():
                giver[id] -= 1
                taker[id] += 1
        if self.cause:
            inner = state.rules.index.clauses[self.clause].inner
            sequel = inner.get("then" if move == ACCEPT else "else", ())
            state.then(*steps_of(state, self.owner, sequel, evolve(self.cause, them=self.seat)))


@tagged("bartered")
class Bartered(Event):
    seat: Seat
    victim: Seat
    """To whom the offer was made."""
    given: Bag
    received: Bag
    accepted: bool


@performs(one_offs.Offer)
def _offer(board: Board, seat: Seat, effect: one_offs.Offer, source: Source) -> Step:
    others = reached(board, seat, effect.whose)
    asking = effect.amount if effect.asking is None else effect.asking
    return MakeOffer(
        seat, others, effect.offer, effect.amount, effect.in_return, asking, effect.may_stop
    )


@tagged("sacrificed")
class Sacrificed(Event):
    seat: Seat
    unit: str

    def tally(self) -> Tally:
        return {("most_units", self.seat): -1}


@tagged("sacrifice_units")
class SacrificeUnits(Repeated):
    seat: Seat
    units: tuple[str, ...]
    left: int
    may_stop: bool
    becomes: str | None
    source: Source
    begun: bool = False

    secret = False

    def moves(self, state: State) -> list[Move]:
        player = state.board.players[self.seat]
        labels = state.rules.index.cultures[player.culture].unit_labels
        moves = [
            SACRIFICE[unit]
            for unit in kinds(at_home(state.board, player))
            if selects(self.units, labels[unit]) and self._pays_off(state, player, unit)
        ]
        return [*moves, DONE] if moves and self.may_stop and self.begun else moves

    def copies(self, state: State, move: Move) -> int:
        return at_home(state.board, state.board.players[self.seat]).count(move.args[0])

    def _pays_off(self, state: State, player: Player, unit: str) -> bool:
        if self.becomes is None:
            return True
        board = state.board.copy()
        after = board.players[self.seat]
        after.units = removed(after.units, unit)
        return may_have_unit(state.rules, board, after, self.becomes)

    def in_full(self, state: State) -> bool:
        return self.possible(state) if self.may_stop else super().in_full(state)

    def apply(self, state: State, move: Move) -> Choice | None:
        if move == DONE:
            return None
        player = state.board.players[self.seat]
        state.tell(Sacrificed(self.seat, move.args[0]))
        bury(state.rules, player, move.args[0])
        lose_unit(state, player, move.args[0], self.seat)
        effects = []
        if self.becomes is not None:
            effects = gain_piece(state, player, "units", self.becomes, {}, self.source)
        return carry_on(state, effects, self.rest(state, begun=True))


@performs(one_offs.Sacrifice)
def _sacrifice(board: Board, seat: Seat, effect: one_offs.Sacrifice, source: Source) -> Step:
    return SacrificeUnits(
        seat, effect.sacrifice, effect.amount, effect.may_stop, effect.becomes, source
    )
