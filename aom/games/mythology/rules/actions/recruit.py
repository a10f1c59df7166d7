"""Recruit."""

from aom.core.moves import DONE, Move
from aom.core.seats import Seat
from aom.core.sharing import shared
from aom.core.tagged import tagged
from aom.games.mythology.model.index import selects
from aom.games.mythology.model.modifiers import Price
from aom.games.mythology.model.notation import RECRUIT, object_of
from aom.games.mythology.model.pieces import Card
from aom.games.mythology.model.rules import Rules
from aom.games.mythology.rules.bank import can_pay, pay
from aom.games.mythology.rules.board import Board, Cubes, Player
from aom.games.mythology.rules.effects.gifts import gain_unit
from aom.games.mythology.rules.effects.in_force import standing
from aom.games.mythology.rules.holdings import may_have_unit
from aom.games.mythology.rules.refusals import not_yours, one, too_dear, too_early
from aom.games.mythology.rules.state import Choice, State


def prices_for(rules: Rules, board: Board, player: Player) -> dict[str, Cubes]:
    """What each unit of the player's culture costs them just now."""
    culture = rules.index.cultures[player.culture]
    prices: dict[str, Cubes] = culture.prices.copy()
    for clause in standing(rules, board, player, Price):
        for id in prices:
            if selects(clause.effect.units, culture.unit_labels[id]):
                prices[id] = clause.effect.price
    return prices


def begin(state: State, player: Player, card: Card) -> None:
    state.then(shared(BuyUnits, player.seat, card.limit or 1))


@tagged("buy_units")
class BuyUnits(Choice):
    seat: Seat
    left: int

    secret = False
    several = True

    def moves(self, state: State) -> list[Move]:
        rules, player = state.rules, state.board.players[self.seat]
        units, rank = rules.cultures[player.culture].units, rules.index.age_rank
        moves = [
            RECRUIT[id]
            for id, price in prices_for(rules, state.board, player).items()
            if can_pay(player, price)
            and rank[units[id].age] <= rank[player.age]
            and may_have_unit(rules, player, id)
        ]
        moves.append(DONE)
        return moves

    def apply(self, state: State, move: Move) -> Choice | None:
        if move == DONE:
            return None
        player, unit = state.board.players[self.seat], move.args[0]
        price = prices_for(state.rules, state.board, player)[unit]
        pay(state.board, player, price)
        gain_unit(state, player, unit, price, None)
        return shared(BuyUnits, self.seat, self.left - 1) if self.left > 1 else None

    def why_not(self, state: State, move: Move) -> str | None:
        rules, player, id = state.rules, state.board.players[self.seat], object_of(move, RECRUIT)
        unit = rules.cultures[player.culture].units.get(id)
        if unit is None:
            return not_yours(rules, player, id) if id else None
        if len(player.units) >= rules.rules.most_units:
            return f"you may have no more than {rules.rules.most_units} units"
        if not may_have_unit(rules, player, id):
            return f"you may have no more than {unit.figures} {unit.name}"
        price = prices_for(rules, state.board, player)[id]
        name = one(unit.name)
        return too_early(rules, player, name, unit.age) or too_dear(rules, player, name, price)
