"""New Age."""

from aom.core.moves import DONE, Move
from aom.core.seats import Seat
from aom.core.sharing import shared
from aom.core.tagged import tagged
from aom.games.mythology.model.notation import ADVANCE
from aom.games.mythology.model.pieces import Card
from aom.games.mythology.model.rules import Rules
from aom.games.mythology.rules import market
from aom.games.mythology.rules.bank import can_pay, pay
from aom.games.mythology.rules.board import Player
from aom.games.mythology.rules.events import ActionFailed
from aom.games.mythology.rules.holdings import enter_age
from aom.games.mythology.rules.state import Choice, State


def price_of_age(rules: Rules, card: Card, age: str) -> dict[str, int]:
    each = rules.rules.new_age_cost
    if each == "printed":
        each = (card.cost_of_each or {})[age]
    return dict.fromkeys(rules.resources, each)


def begin(state: State, player: Player, card: Card) -> None:
    rules, board = state.rules, state.board
    age = rules.index.next_age.get(player.age)
    if age is None:
        state.tell(shared(ActionFailed, player.seat, "last_age"))
        return
    price = price_of_age(rules, card, age)
    if not rules.index.plain_market:
        if market.held_back(rules, board, player, "ages", age, age, rules.ages[age].needs):
            state.tell(shared(ActionFailed, player.seat, "age_barred"))
            return
        price = dict(market.price_for(rules, board, player, "ages", age, price))
    if can_pay(player, price):
        state.then(AdvanceAge(player.seat, age, price))
    else:
        state.tell(shared(ActionFailed, player.seat, "age_cost"))


@tagged("advance_age")
class AdvanceAge(Choice):
    seat: Seat
    age: str
    price: dict[str, int]

    secret = False

    def moves(self, state: State) -> tuple[Move, ...]:
        return ADVANCE, DONE

    def apply(self, state: State, move: Move) -> None:
        if move == ADVANCE:
            player = state.board.players[self.seat]
            pay(state.board, player, self.price)
            enter_age(state, player, self.age, self.price)
