"""Recruit."""

from collections.abc import Sequence

from aom.core.moves import DONE, Move
from aom.core.seats import Seat
from aom.core.sharing import shared
from aom.core.tagged import tagged
from aom.games.mythology.model.notation import RECRUIT, RESEARCH, object_of
from aom.games.mythology.model.pieces import Card
from aom.games.mythology.model.rules import Rules
from aom.games.mythology.rules import market
from aom.games.mythology.rules.bank import can_pay, pay
from aom.games.mythology.rules.board import Board, Cubes, Player
from aom.games.mythology.rules.holdings import gain_piece, has_figure
from aom.games.mythology.rules.refusals import not_yours, one, too_dear
from aom.games.mythology.rules.state import Choice, State, carry_on


def prices_for(rules: Rules, board: Board, player: Player) -> dict[str, Cubes]:
    """What each unit of the player's culture costs them just now."""
    culture = rules.index.cultures[player.culture]
    prices = culture.unit_prices.prices
    if market.as_printed(rules, board, player):
        return dict(prices)
    return {
        id: market.price_for(rules, board, player, "units", id, price)
        for id, price in prices.items()
        if culture.units[id].for_sale
    }


def _affordable(rules: Rules, board: Board, player: Player) -> Sequence[str]:
    if market.as_printed(rules, board, player):
        return rules.index.cultures[player.culture].unit_prices.affordable(player.resources)
    return [id for id, price in prices_for(rules, board, player).items() if can_pay(player, price)]


def begin(state: State, player: Player, card: Card) -> None:
    state.steps.append(shared(BuyUnits, player.seat, card.limit or 1))


@tagged("buy_units")
class BuyUnits(Choice):
    seat: Seat
    left: int

    secret = False
    several = True

    def moves(self, state: State) -> list[Move]:
        rules, board = state.rules, state.board
        player, index = board.players[self.seat], rules.index
        units, rank, moves = rules.cultures[player.culture].units, index.age_rank, []
        if not index.plain_market:
            moves = self._on_offer(rules, board, player)
        elif len(player.units) < rules.rules.most_units:
            for id in _affordable(rules, board, player):
                unit = units[id]
                if rank[unit.age] <= rank[player.age] and has_figure(player, id, unit):
                    moves.append(RECRUIT[id])
        moves.append(DONE)
        return moves

    def _on_offer(self, rules: Rules, board: Board, player: Player) -> list[Move]:
        ids = _affordable(rules, board, player)
        moves = [RECRUIT[x] for x in ids if not market.barred(rules, board, player, "units", x)]
        return moves + market.research_moves(rules, board, player, "recruit")

    def apply(self, state: State, move: Move) -> Choice | None:
        if move == DONE:
            return None
        player, id = state.board.players[self.seat], move.args[0]
        if move.verb == RESEARCH.verb:
            effects = market.research(state, player, id)
        else:
            printed = state.rules.cultures[player.culture].units[id].cost
            price = market.price_for(state.rules, state.board, player, "units", id, printed)
            pay(state.board, player, price)
            effects = gain_piece(state, player, "units", id, price, None)
        rest = shared(BuyUnits, self.seat, self.left - 1) if self.left > 1 else None
        return carry_on(state, effects, rest)

    def why_not(self, state: State, move: Move) -> str | None:
        rules, player, id = state.rules, state.board.players[self.seat], object_of(move, RECRUIT)
        if upgrade := object_of(move, RESEARCH):
            return market.why_not_research(state, player, upgrade, "recruit")
        unit = rules.cultures[player.culture].units.get(id)
        if unit is None:
            return not_yours(rules, player, id) if id else None
        return market.barred(rules, state.board, player, "units", id) or too_dear(
            rules, player, one(unit.name), prices_for(rules, state.board, player)[id]
        )
