"""Build, with its discounts."""

from collections.abc import Mapping

from aom.core.moves import DONE, Move
from aom.core.seats import Seat
from aom.core.tagged import tagged
from aom.games.mythology.model.index import selects_id
from aom.games.mythology.model.modifiers import Discount
from aom.games.mythology.model.notation import BUILD, RESEARCH, WAIVE, object_of
from aom.games.mythology.model.pieces import Card
from aom.games.mythology.model.rules import Rules
from aom.games.mythology.rules import market
from aom.games.mythology.rules.bank import pay, shortfall
from aom.games.mythology.rules.board import Board, Cubes, Player
from aom.games.mythology.rules.effects.in_force import standing
from aom.games.mythology.rules.holdings import gain_piece
from aom.games.mythology.rules.refusals import one, too_dear
from aom.games.mythology.rules.state import Choice, State, Step, carry_on


def discounts_for(rules: Rules, board: Board, player: Player) -> dict[str, int]:
    """How many cubes the player may strike off each building that has a discount."""
    discounts: dict[str, int] = {}
    for clause in standing(rules, board, player, Discount):
        effect = clause.effect
        for id, building in rules.buildings.items():
            if selects_id(effect.buildings, id) and not selects_id(effect.but_not or (), id):
                most = sum(building.cost.values())
                discounts[id] = min(most, discounts.get(id, 0) + effect.discount)
    return discounts


def building_prices(rules: Rules, board: Board, player: Player) -> dict[str, Cubes]:
    """Those that the player's culture can buy, before any discount."""
    return {
        id: market.price_for(rules, board, player, "buildings", id, each.cost)
        for id, each in rules.buildings.items()
        if market.is_for_sale(each, player.culture)
    }


def begin(state: State, player: Player, card: Card) -> None:
    discounts = discounts_for(state.rules, state.board, player)
    state.steps.append(BuyBuildings(player.seat, card.limit or 1, discounts))


@tagged("buy_buildings")
class BuyBuildings(Choice):
    seat: Seat
    left: int
    discounts: dict[str, int]
    """Judged once, so a discount built in this action does not count yet."""

    secret = False
    several = True

    def moves(self, state: State) -> list[Move]:
        rules, player = state.rules, state.board.players[self.seat]
        if not rules.index.plain_market:
            return [*self._on_offer(state), DONE]
        owned, rank = player.buildings, rules.index.age_rank
        if len(owned) >= rules.rules.city_spaces:
            return [DONE]
        listed, held, moves = rules.index.building_prices, player.resources, []
        ids = self._in_reach(player, listed.prices) if self.discounts else listed.affordable(held)
        for id in ids:
            building = rules.buildings[id]
            if rank[building.age] <= rank[player.age] and owned.count(id) < building.limit:
                moves.append(BUILD[id])
        moves.append(DONE)
        return moves

    def _in_reach(self, player: Player, prices: Mapping[str, Cubes]) -> list[str]:
        return [id for id in prices if shortfall(player, prices[id]) <= self.discounts.get(id, 0)]

    def _on_offer(self, state: State) -> list[Move]:
        rules, board, player = state.rules, state.board, state.board.players[self.seat]
        return [
            BUILD[id]
            for id in self._in_reach(player, building_prices(rules, board, player))
            if not market.barred(rules, board, player, "buildings", id)
        ] + market.research_moves(rules, board, player, "build")

    def apply(self, state: State, move: Move) -> Choice | None:
        if move == DONE:
            return None
        rules, player, building = state.rules, state.board.players[self.seat], move.args[0]
        if move.verb == RESEARCH.verb:
            return self._carry_on(state, market.research(state, player, building))
        printed = rules.buildings[building].cost
        price = dict(market.price_for(rules, state.board, player, "buildings", building, printed))
        if discount := min(self.discounts.get(building, 0), sum(price.values())):
            return WaiveCubes(self.seat, building, price, discount, self)
        return self.complete(state, building, price)

    def complete(self, state: State, building: str, price: Cubes) -> Choice | None:
        player = state.board.players[self.seat]
        pay(state.board, player, price)
        return self._carry_on(state, gain_piece(state, player, "buildings", building, price, None))

    def _carry_on(self, state: State, effects: list[Step]) -> Choice | None:
        rest = BuyBuildings(self.seat, self.left - 1, self.discounts) if self.left > 1 else None
        return carry_on(state, effects, rest)

    def why_not(self, state: State, move: Move) -> str | None:
        rules, player, id = state.rules, state.board.players[self.seat], object_of(move, BUILD)
        if upgrade := object_of(move, RESEARCH):
            return market.why_not_research(state, player, upgrade, "build")
        if id not in rules.buildings:
            return f"{id} is not a building" if id else None
        if reason := market.barred(rules, state.board, player, "buildings", id):
            return reason
        price, discount = building_prices(rules, state.board, player)[id], self.discounts.get(id)
        dear = too_dear(rules, player, one(rules.buildings[id].name), price)
        return f"{dear}, and your discount is only {discount}" if discount else dear


@tagged("waive_cubes")
class WaiveCubes(Choice):
    seat: Seat
    building: str
    price: dict[str, int]
    """As it stands after the waives so far."""
    left: int
    purchase: BuyBuildings

    secret = False
    several = True

    def moves(self, state: State) -> list[Move]:
        player = state.board.players[self.seat]
        # With no waive to spare, each must strike off a cube that the player lacks.
        spare = shortfall(player, self.price) < self.left
        return [
            WAIVE[resource]
            for resource, held in player.resources.items()
            if self.price.get(resource, 0) > (0 if spare else held)
        ]

    def apply(self, state: State, move: Move) -> Choice | None:
        price = {**self.price, move.args[0]: self.price[move.args[0]] - 1}
        price = {resource: amount for resource, amount in price.items() if amount}
        if self.left > 1:
            return WaiveCubes(self.seat, self.building, price, self.left - 1, self.purchase)
        return self.purchase.complete(state, self.building, price)

    def why_not(self, state: State, move: Move) -> str | None:
        resource, name = object_of(move, WAIVE), state.rules.buildings[self.building].name
        if resource not in state.rules.resources:
            return f"first say which cube to strike off the {name}'s price: 'waive RESOURCE'"
        if self.price.get(resource):
            return "then you could not pay the rest"
        return f"the {name}'s price has no {state.rules.resources[resource].name} left in it"
