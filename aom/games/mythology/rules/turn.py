"""The course of a turn: victory cubes, drawing, the rounds of cards, and tidying up."""

from aom.core.moves import Move
from aom.core.seats import Seat
from aom.core.sharing import shared
from aom.core.tagged import tagged
from aom.games.mythology.model.modifiers import Storage
from aom.games.mythology.model.notation import CUBE
from aom.games.mythology.model.rules import Rules
from aom.games.mythology.rules.bank import pay
from aom.games.mythology.rules.board import Board, Player
from aom.games.mythology.rules.cards import PlayCard
from aom.games.mythology.rules.effects.in_force import may_have, standing
from aom.games.mythology.rules.effects.triggers import triggered
from aom.games.mythology.rules.ending import LAST_CUBE, end_game
from aom.games.mythology.rules.events import CubePlaced, RoundBegan, Spoiled, TurnBegan
from aom.games.mythology.rules.hands import DiscardCards, OpenHand, return_permanent_cards
from aom.games.mythology.rules.holdings import lift_spare_workers
from aom.games.mythology.rules.state import Choice, State, Step, Task, one_each


@tagged("begin_turn")
class BeginTurn(Task):
    def run(self, state: State) -> None:
        board = state.board
        board.phase, board.round = "victory", 1
        state.tell(shared(TurnBegan, board.turn, board.start))
        order = board.clockwise(board.start)
        placing = order[: state.rules.rules.placers(len(order))]
        state.then(*shared(one_each, PlaceCube, placing), BeginDraw())
        for seat in reversed(order):
            if may_have(state.rules, board.players[seat], "turn_start"):
                state.then(*triggered(state, seat, "turn_start"))


@tagged("place_cube")
class PlaceCube(Choice):
    seat: Seat

    secret = False

    def moves(self, state: State) -> tuple[Move, ...]:
        return CUBE.each(state.board.victory_cards) if state.board.victory_bank else ()

    def apply(self, state: State, move: Move) -> None:
        state.board.victory_bank -= 1
        state.board.victory_cards[move.args[0]] += 1
        state.tell(shared(CubePlaced, self.seat, move.args[0]))


@tagged("begin_draw")
class BeginDraw(Task):
    def run(self, state: State) -> None:
        board = state.board
        board.phase = "draw"
        state.then(*shared(one_each, OpenHand, board.clockwise(board.start)), shared(BeginRound, 1))


@tagged("begin_round")
class BeginRound(Task):
    round: int

    def run(self, state: State) -> None:
        board = state.board
        board.phase, board.round = "actions", self.round
        state.tell(shared(RoundBegan, self.round, self.round > state.rules.rules.action_rounds))
        _offer_card(state, board.clockwise(board.start))


@tagged("resume_round")
class ResumeRound(Task):
    """Takes a given position up at one seat's card."""

    seat: Seat

    def run(self, state: State) -> None:
        order = state.board.clockwise(state.board.start)
        _offer_card(state, order[order.index(self.seat) :])


@tagged("end_card")
class EndCard(Task):
    seat: Seat
    waiting: tuple[Seat, ...]
    """Who is still to play in this round."""

    def run(self, state: State) -> None:
        board = state.board
        if board.invoked:
            board.invoked = False
            lift_spare_workers(state, board.players[self.seat])  # A god may have lent some.
        board.active = board.card = None
        _offer_card(state, self.waiting)


def _offer_card(state: State, waiting: tuple[Seat, ...]) -> None:
    """Call on the first of these seats that has a card to play; with none, the round is over."""
    board, hands, usual = state.board, state.hands, state.rules.rules.action_rounds
    for seat in waiting:
        if hands[seat] and (board.round <= usual or _plays_extra(state, seat, board.round)):
            board.active = seat
            state.steps += shared(_card_steps, seat, waiting)
            return
    for seat in board.players:
        if hands[seat] and (board.round < usual or _plays_extra(state, seat, board.round + 1)):
            state.then(shared(BeginRound, board.round + 1))
            return
    state.then(EndActions())


def _card_steps(seat: Seat, waiting: tuple[Seat, ...]) -> tuple[Step, ...]:
    """As they lie on the stack: the last is done first."""
    return EndCard(seat, waiting[waiting.index(seat) + 1 :]), PlayCard(seat)


def _plays_extra(state: State, seat: Seat, round: int) -> bool:
    settings = state.rules.rules
    last_round = settings.action_rounds + settings.extra_rounds
    return state.board.players[seat].extra_plays > 0 and round <= last_round


@tagged("end_actions")
class EndActions(Task):
    def run(self, state: State) -> None:
        board = state.board
        if not board.victory_bank:
            end_game(state, LAST_CUBE)
            return
        board.phase = "discard"
        order = board.clockwise(board.start)
        for seat in order:
            player = board.players[seat]
            player.extra_plays = 0
            _spoil(state, player)
            return_permanent_cards(state, player)
        state.then(*[shared(DiscardCards, seat) for seat in order if state.hands[seat]], EndTurn())


def storage_limit(rules: Rules, board: Board, player: Player) -> int | None:
    """How much of each resource the player can keep; None if nothing spoils."""
    if not rules.rules.spoilage:
        return None
    limit = rules.rules.storage
    for clause in standing(rules, board, player, Storage):
        limit += clause.effect.storage
    return limit


def _spoil(state: State, player: Player) -> None:
    limit = storage_limit(state.rules, state.board, player)
    if limit is not None and max(player.resources.values()) > limit:
        lost = {each: held - limit for each, held in player.resources.items() if held > limit}
        pay(state.board, player, lost)
        state.tell(Spoiled(player.seat, lost))


@tagged("end_turn")
class EndTurn(Task):
    def run(self, state: State) -> None:
        board = state.board
        board.turn += 1
        board.start = board.clockwise(board.start)[1]
        state.then(BeginTurn())
