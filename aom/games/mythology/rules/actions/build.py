"""Build, with its discounts."""

from aom.core.moves import DONE, Move
from aom.core.seats import Seat
from aom.core.tagged import tagged
from aom.games.mythology.model.index import selects_id
from aom.games.mythology.model.modifiers import Discount
from aom.games.mythology.model.notation import BUILD, WAIVE, object_of
from aom.games.mythology.model.pieces import Card
from aom.games.mythology.model.rules import Rules
from aom.games.mythology.rules.bank import can_pay, pay, shortfall
from aom.games.mythology.rules.board import Board, Cubes, Player
from aom.games.mythology.rules.effects.gifts import gain_building
from aom.games.mythology.rules.effects.in_force import standing
from aom.games.mythology.rules.refusals import one, too_dear, too_early
from aom.games.mythology.rules.state import Choice, State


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


def begin(state: State, player: Player, card: Card) -> None:
    discounts = discounts_for(state.rules, state.board, player)
    state.then(BuyBuildings(player.seat, card.limit or 1, discounts))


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
        owned, rank = player.buildings, rules.index.age_rank
        if len(owned) >= rules.rules.city_spaces:
            return [DONE]
        discounts = self.discounts
        moves = [
            BUILD[id]
            for id, building in rules.buildings.items()
            if (
                shortfall(player, building.cost) <= discounts[id]
                if id in discounts
                else can_pay(player, building.cost)
            )
            and owned.count(id) < building.limit
            and rank[building.age] <= rank[player.age]
        ]
        moves.append(DONE)
        return moves

    def apply(self, state: State, move: Move) -> Choice | None:
        if move == DONE:
            return None
        building = move.args[0]
        price = dict(state.rules.buildings[building].cost)
        if discount := self.discounts.get(building):
            return WaiveCubes(self.seat, building, price, discount, self)
        return self.complete(state, building, price)

    def complete(self, state: State, building: str, price: Cubes) -> Choice | None:
        player = state.board.players[self.seat]
        pay(state.board, player, price)
        rest = BuyBuildings(self.seat, self.left - 1, self.discounts) if self.left > 1 else None
        return gain_building(state, player, building, price, None, rest)

    def why_not(self, state: State, move: Move) -> str | None:
        rules, player, id = state.rules, state.board.players[self.seat], object_of(move, BUILD)
        if id not in rules.buildings:
            return f"{id} is not a building" if id else None
        building = rules.buildings[id]
        name = one(building.name)
        if player.buildings.count(id) >= building.limit:
            return (
                f"you already have {name}"
                if building.limit == 1
                else (f"you may have no more than {building.limit} of those")
            )
        if len(player.buildings) >= rules.rules.city_spaces:
            return "your city is full"
        if early := too_early(rules, player, name, building.age):
            return early
        dear, discount = too_dear(rules, player, name, building.cost), self.discounts.get(id)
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
