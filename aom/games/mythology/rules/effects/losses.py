"""One-off effects by which a player loses or hands over cubes."""

from aom.core.moves import Move, MoveTable
from aom.core.seats import Seat
from aom.core.tagged import tagged
from aom.games.mythology.model import one_offs
from aom.games.mythology.model.effects import at_least
from aom.games.mythology.model.index import Source, selects_id
from aom.games.mythology.model.notation import PAY, STEAL, move_table
from aom.games.mythology.model.references import ANY
from aom.games.mythology.rules.bank import MOST_VICTORY, pay
from aom.games.mythology.rules.board import Board, Cubes, Player
from aom.games.mythology.rules.effects.in_force import protects
from aom.games.mythology.rules.effects.raids import Raid, raid_for, reached
from aom.games.mythology.rules.effects.resolving import performs
from aom.games.mythology.rules.events import Event, Tally
from aom.games.mythology.rules.state import Choice, Repeated, State, Step, Task

GIVE = move_table("give", "seats resources")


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

    secret = False

    def moves(self, state: State) -> list[Move]:
        held = state.board.players[self.seat].resources
        return [PAY[id] for id in held if held[id] and selects_id(self.resources, id)]

    def apply(self, state: State, move: Move) -> Choice | None:
        ForfeitResource(self.seat, move.args[0], 1, self.source).run(state)
        return self.rest(state)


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


@raid_for(one_offs.Give)
@tagged("give_resources")
class GiveResources(Raid):
    """A raid the other way round: its victims gain."""

    def verb(self) -> MoveTable:
        return GIVE

    def moves(self, state: State) -> list[Move]:
        held = state.board.players[self.seat].resources
        ids = [id for id in held if held[id] and selects_id(self.selector, id)]
        return [GIVE[seat, id] for seat in self.victims for id in ids]

    def strike(self, state: State, victim: Player, piece: str) -> None:
        state.board.players[self.seat].resources[piece] -= 1
        victim.resources[piece] += 1
        state.tell(ResourceGiven(self.seat, victim.seat, piece))

    def victims_after(self, victim: Seat) -> tuple[Seat, ...]:
        return (victim,)

    def why_not(self, state: State, move: Move) -> str | None:
        return f"give a resource that this takes to {' or '.join(self.victims)}"


@tagged("victory_lost")
class VictoryLost(Event):
    seat: Seat
    amount: int
    source: Source

    def tally(self) -> Tally:
        return {("victory", self.seat): -self.amount}


@tagged("forfeit_victory")
class ForfeitVictory(Task):
    seat: Seat
    amount: int
    source: Source

    def possible(self, state: State) -> bool:
        return state.board.players[self.seat].victory > 0

    def in_full(self, state: State) -> bool:
        return state.board.players[self.seat].victory >= self.amount

    def run(self, state: State) -> None:
        player = state.board.players[self.seat]
        if amount := min(self.amount, player.victory):
            player.victory -= amount
            state.tell(VictoryLost(self.seat, amount, self.source))


@performs(one_offs.LoseVictory)
def _lose_victory(board: Board, seat: Seat, effect: one_offs.LoseVictory, source: Source) -> Step:
    return ForfeitVictory(seat, effect.lose_victory, source)


@tagged("victory_stolen")
class VictoryStolen(Event):
    seat: Seat
    victim: Seat

    def tally(self) -> Tally:
        return {("victory", self.seat): 1, ("victory", self.victim): -1}


@tagged("steal_victory")
class StealVictory(Repeated):
    seat: Seat
    victims: tuple[Seat, ...]
    left: int

    secret = False

    def moves(self, state: State) -> list[Move]:
        rules, board = state.rules, state.board
        return [
            STEAL[each.seat]
            for each in map(board.players.__getitem__, self.victims)
            if each.victory
            and board.players[self.seat].victory < MOST_VICTORY
            and not protects(rules, board, each, self.seat, "victory", "victory", each.victory)
        ]

    def apply(self, state: State, move: Move) -> Choice | None:
        state.board.players[move.args[0]].victory -= 1
        state.board.players[self.seat].victory += 1
        state.tell(VictoryStolen(self.seat, move.args[0]))
        return self.rest(state)


@performs(one_offs.StealVictory)
def _steal_victory(board: Board, seat: Seat, effect: one_offs.StealVictory, source: Source) -> Step:
    return StealVictory(seat, reached(board, seat, effect.whose), effect.steal_victory)
