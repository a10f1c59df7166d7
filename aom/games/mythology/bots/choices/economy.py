"""The decisions within Explore, Gather, Trade, Build, Recruit and New Age."""

from aom.core.moves import DONE, Move
from aom.games.mythology.bots.choices import Moves
from aom.games.mythology.bots.forecasts import Deal, harvests, trades
from aom.games.mythology.bots.land import placement_for, yields_as_placed, yields_at_best
from aom.games.mythology.bots.outlook import Outlook
from aom.games.mythology.bots.packed_resources import total
from aom.games.mythology.bots.pieces import age_worth, tile_rates
from aom.games.mythology.bots.planning import with_follow_up
from aom.games.mythology.bots.shopping import Shop, building_shop, unit_shop
from aom.games.mythology.model.notation import ADVANCE, ARRANGE, BUY_VICTORY, GATHER, KEEP, PLACE
from aom.games.mythology.rules.actions.build import BuyBuildings, WaiveCubes
from aom.games.mythology.rules.actions.explore import PickTile
from aom.games.mythology.rules.actions.gather import KeepOrArrange, NameHarvest, PlaceWorkers
from aom.games.mythology.rules.actions.new_age import AdvanceAge
from aom.games.mythology.rules.actions.recruit import BuyUnits
from aom.games.mythology.rules.actions.trade import PayFee, SwapCubes

_HARVESTS_COMPARED = 3
_WARES_COMPARED = 6


def pick_tile(outlook: Outlook, step: PickTile, moves: Moves) -> Move:
    board, weights, tiles = outlook.board, outlook.weights, outlook.rules.tiles
    land = outlook.land(outlook.player)
    following = outlook.land(board.players[board.clockwise(outlook.seat)[1]])
    own, theirs = tile_rates(land, weights), tile_rates(following, weights)

    def merit(move: Move) -> float:
        id = move.args[0]
        return own[id] + (
            weights.tile_denial * theirs[id] if following.free[tiles[id].terrain] else 0
        )

    return max(moves[:-1], key=merit)


def name_harvest(outlook: Outlook, step: NameHarvest, moves: Moves) -> Move:
    found = harvests(outlook, "choice", outlook.god)[:_HARVESTS_COMPARED]
    lesser, purse, ceiling = outlook.almanac.purses.lesser, outlook.purse, outlook.ceiling
    _, name, _, _ = max(
        found,
        key=lambda each: with_follow_up(outlook, (-each[3], lesser(purse + each[2], ceiling))),
    )
    return GATHER[name]


def keep_or_arrange(outlook: Outlook, step: KeepOrArrange, moves: Moves) -> Move:
    land, placed = outlook.land(outlook.player), outlook.player.workers
    workers = outlook.means_with(outlook.god).workers
    now, best = yields_as_placed(land, placed, ()), yields_at_best(land, workers, ())
    if total(best[step.wanted]) > total(now[step.wanted]):
        return ARRANGE
    idle = len(placed) < len(workers) and len(placed) < len(
        placement_for(land, workers, step.wanted)
    )
    return ARRANGE if idle else KEEP


def place_worker(outlook: Outlook, step: PlaceWorkers, moves: Moves) -> Move:
    workers, placed = outlook.means_with(outlook.god).workers, outlook.player.workers
    wanted = placement_for(outlook.land(outlook.player), workers, step.wanted)
    for pair in wanted:
        if wanted.count(pair) > placed.count(pair) and PLACE[pair] in moves:
            return PLACE[pair]
    return moves[0]


def _best_deal(outlook: Outlook, fee: int) -> tuple[float, Deal]:
    """Swaps change neither the number of cubes nor the ceiling, so every swap sees the same one."""
    after = outlook.hand if outlook.plays_left else ()
    deals = trades(outlook, total(outlook.purse) - fee, outlook.god, after)
    return max([(with_follow_up(outlook, deal[:2]), deal) for deal in deals])


def _spare(outlook: Outlook, deal: Deal) -> dict[str, int]:
    """How many more cubes of each kind the seat has than the deal needs."""
    _, kept, paid = deal
    count = outlook.almanac.purses.count
    return {
        each: held - count(kept + paid, each) for each, held in outlook.player.resources.items()
    }


def pay_fee(outlook: Outlook, step: PayFee, moves: Moves) -> Move:
    worth, deal = _best_deal(outlook, step.left)
    if not step.begun and worth <= with_follow_up(outlook, (0.0, outlook.purse)):
        return DONE
    spare = _spare(outlook, deal)
    return max([move for move in moves if move.args], key=lambda move: spare[move.args[0]])


def swap_cubes(outlook: Outlook, step: SwapCubes, moves: Moves) -> Move:
    worth, deal = _best_deal(outlook, 0)
    if deal[0] and BUY_VICTORY in moves:
        return BUY_VICTORY
    spare = _spare(outlook, deal)
    for move in moves:
        if len(move.args) == 2 and spare[move.args[0]] > 0 > spare[move.args[1]]:
            better = step.given or worth > with_follow_up(outlook, (0.0, outlook.purse))
            return move if better else DONE
    return DONE


def purchases(outlook: Outlook, shop: Shop, left: int, moves: Moves) -> dict[Move, float]:
    """The worth of stopping, and of the best basket that starts with each ware on offer."""
    hoard, offered = outlook.hoard(outlook.plays_left > 0), {m.args[0]: m for m in moves[:-1]}
    merits = {DONE: hoard[outlook.purse]}
    for ware in [ware for ware in shop.wares if ware[1] in offered][:_WARES_COMPARED]:
        gain, purse = shop.basket(outlook.purse, left, hoard, ware)
        merits[offered[ware[1]]] = gain + hoard[purse]
    return merits


def _buy(outlook: Outlook, shop: Shop, left: int, moves: Moves) -> Move:
    merits = purchases(outlook, shop, left, moves)
    return max(merits, key=merits.__getitem__)


def buy_unit(outlook: Outlook, step: BuyUnits, moves: Moves) -> Move:
    return _buy(outlook, unit_shop(outlook, outlook.god), step.left, moves)


def buy_building(outlook: Outlook, step: BuyBuildings, moves: Moves) -> Move:
    return _buy(outlook, building_shop(outlook, outlook.god, step.discounts), step.left, moves)


def waive_cube(outlook: Outlook, step: WaiveCubes, moves: Moves) -> Move:
    held = outlook.player.resources
    return min(moves, key=lambda move: held[move.args[0]] - step.price[move.args[0]])


def advance_age(outlook: Outlook, step: AdvanceAge, moves: Moves) -> Move:
    left = outlook.purse - outlook.almanac.purses.pack(step.price)
    advancing = with_follow_up(outlook, (age_worth(outlook), left))
    return ADVANCE if advancing > with_follow_up(outlook, (0.0, outlook.purse)) else DONE
