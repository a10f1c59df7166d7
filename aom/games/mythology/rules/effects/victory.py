"""One-off effects on the victory cubes, and those that end the game."""

from aom.core.bags import added
from aom.core.moves import Move
from aom.core.seats import Seat
from aom.core.tagged import tagged
from aom.games.mythology.model import one_offs
from aom.games.mythology.model.index import Source
from aom.games.mythology.model.notation import CUBE, STEAL, move_table
from aom.games.mythology.rules import bank, ending
from aom.games.mythology.rules.bank import MOST_VICTORY
from aom.games.mythology.rules.board import Board
from aom.games.mythology.rules.effects.in_force import protects
from aom.games.mythology.rules.effects.raids import reached
from aom.games.mythology.rules.effects.resolving import performs
from aom.games.mythology.rules.events import CardDiscarded, Event, Tally
from aom.games.mythology.rules.hands import give_up
from aom.games.mythology.rules.state import Choice, Repeated, State, Step, Task

MOVE = move_table("move", "victory_cards victory_cards")


@tagged("receive_victory")
class ReceiveVictory(Task):
    seat: Seat
    amount: int
    source: Source
    extra: bool = False

    def possible(self, state: State) -> bool:
        return self.extra or state.board.victory_bank > 0

    def run(self, state: State) -> None:
        player = state.board.players[self.seat]
        bank.withdraw_victory(state, player, self.amount, self.source, {}, self.extra)


@performs(one_offs.Score)
def _score(board: Board, seat: Seat, effect: one_offs.Score, source: Source) -> Step:
    return ReceiveVictory(seat, effect.score, source, effect.extra or board.closing)


@tagged("claim_victory_card")
class ClaimVictoryCard(Task):
    seat: Seat
    card: str
    most: int | None = None

    def run(self, state: State) -> None:
        share = self.most and min(self.most, state.board.victory_cards[self.card])
        bank.claim(state, state.board.players[self.seat], self.card, share)


@performs(one_offs.Claim)
def _claim(board: Board, seat: Seat, effect: one_offs.Claim, source: Source) -> Step:
    return ClaimVictoryCard(seat, effect.claim, effect.amount)


@tagged("end_game")
class EndGame(Task):
    source: Source
    victor: Seat | None = None

    def run(self, state: State) -> None:
        ending.end_game(state, self.source.id, self.victor)


@performs(one_offs.End)
def _end(board: Board, seat: Seat, effect: one_offs.End, source: Source) -> Step:
    return EndGame(source)


@performs(one_offs.Win)
def _win(board: Board, seat: Seat, effect: one_offs.Win, source: Source) -> Step:
    return EndGame(source, seat)


@tagged("eliminated")
class Eliminated(Event):
    seat: Seat
    source: Source


@tagged("eliminate")
class Eliminate(Task):
    seat: Seat
    source: Source

    def possible(self, state: State) -> bool:
        board = state.board
        return self.seat not in board.out and board.opponents(self.seat)[0] not in board.out

    def run(self, state: State) -> None:
        if not self.possible(state):
            return
        board = state.board
        state.reveal()
        for card in state.hands[self.seat]:
            give_up(state, self.seat, card)
            state.tell(CardDiscarded(self.seat, card))
        board.out = added(board.out, self.seat)
        state.tell(Eliminated(self.seat, self.source))
        if board.opponents(board.playing(self.seat)[0])[0] in board.out:
            ending.end_game(state, self.source.id)


@performs(one_offs.Eliminate)
def _eliminate(board: Board, seat: Seat, effect: one_offs.Eliminate, source: Source) -> Step:
    return Eliminate(seat, source)


@tagged("add_cubes")
class AddCubes(Repeated):
    seat: Seat
    card: str | None
    left: int

    secret = False

    def moves(self, state: State) -> list[Move]:
        board = state.board
        cards = [id for id in board.victory_cards if self.card in (None, id)]
        return [CUBE[id] for id in cards if board.victory_bank and id not in board.reached]

    def apply(self, state: State, move: Move) -> Choice | None:
        bank.place_cube(state, self.seat, move.args[0])
        return self.rest(state)


@performs(one_offs.AddCubes)
def _add_cubes(board: Board, seat: Seat, effect: one_offs.AddCubes, source: Source) -> Step:
    return AddCubes(seat, effect.card, effect.add_cubes)


@tagged("cube_moved")
class CubeMoved(Event):
    seat: Seat
    origin: str
    card: str

    def tally(self) -> Tally:
        return {("cubes", self.origin): -1, ("cubes", self.card): 1}


@tagged("move_cubes")
class MoveCubes(Repeated):
    seat: Seat
    left: int

    secret = False

    def moves(self, state: State) -> list[Move]:
        cards, reached = state.board.victory_cards, state.board.reached
        return [MOVE[a, b] for a in cards if cards[a] for b in cards if b != a and b not in reached]

    def apply(self, state: State, move: Move) -> Choice | None:
        origin, card = move.args
        state.board.victory_cards[origin] -= 1
        state.board.victory_cards[card] += 1
        state.tell(CubeMoved(self.seat, origin, card))
        return self.rest(state)


@performs(one_offs.MoveCubes)
def _move_cubes(board: Board, seat: Seat, effect: one_offs.MoveCubes, source: Source) -> Step:
    return MoveCubes(seat, effect.move_cubes)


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


@performs(one_offs.LoseVictory)
def _lose_victory(board: Board, seat: Seat, effect: one_offs.LoseVictory, source: Source) -> Step:
    return ForfeitVictory(seat, effect.lose_victory, source)


@performs(one_offs.StealVictory)
def _steal_victory(board: Board, seat: Seat, effect: one_offs.StealVictory, source: Source) -> Step:
    return StealVictory(seat, reached(board, seat, effect.whose), effect.steal_victory)
