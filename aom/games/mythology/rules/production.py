"""What tiles and workers yield. It needs only the open board, so menus and bots use it too."""

from aom.core.seats import Seat
from aom.games.mythology.model.index import Clause, selects
from aom.games.mythology.model.modifiers import Harvest, Income, Multiply, ShutOut
from aom.games.mythology.model.references import ANY
from aom.games.mythology.model.rules import Rules
from aom.games.mythology.rules.board import Board, Placement, Player
from aom.games.mythology.rules.effects.in_force import may_gain, multiplied, standing
from aom.games.mythology.rules.holdings import workforce

ALL = "all"
"""A Gather that collects from every tile."""


def can_stand(rules: Rules, worker: str, tile: str) -> bool:
    return selects(rules.workers[worker].tiles, rules.index.tile_labels[tile])


def yield_of(
    rules: Rules, board: Board, player: Player, wanted: str, workers: Placement
) -> dict[str, int]:
    """What a player's tiles and these workers give for a resource, a terrain or ALL."""
    label = ANY if wanted == ALL else wanted
    labels, tiles = rules.index.tile_labels, rules.tiles
    enriched = board.invoked or Harvest in rules.index.mundane
    harvests = standing(rules, board, player, Harvest) if enriched else []
    changed = harvests or Multiply in rules.index.used
    cubes: dict[str, int] = {}
    for id in player.tiles:
        if label in labels[id]:
            tile = tiles[id]
            amount = tile.amount
            if changed:
                worker, workers = _worker_on(id, workers)
                amount += rules.workers[worker].adds if worker else 0
                amount = max(0, amount + _harvest(harvests, labels[id], bool(worker)))
                amount = multiplied(rules, board, player, amount, "yield", "tiles", id)
            cubes[tile.resource] = cubes.get(tile.resource, 0) + amount
    for worker, id in workers:
        if label in labels[id]:
            cubes[tiles[id].resource] += rules.workers[worker].adds
    return cubes


def _worker_on(tile: str, workers: Placement) -> tuple[str | None, Placement]:
    """The first that stands on such a tile, and all the others."""
    for at, (worker, place) in enumerate(workers):
        if place == tile:
            return worker, workers[:at] + workers[at + 1 :]
    return None, workers


def _harvest(clauses: list[Clause[Harvest]], tile: frozenset[str], worked: bool) -> int:
    fitting = (each.effect for each in clauses if selects(each.effect.tiles, tile))
    return sum(each.harvest for each in fitting if worked or not each.worked)


def forecast(
    rules: Rules, board: Board, seat: Seat, wanted: str, workers: Placement | None = None
) -> dict[Seat, tuple[dict[str, int], dict[str, int]]]:
    """For each collector in this seat's Gather: what they get, and what the bank cannot pay.

    `workers` stands in for the gatherer's present placement.
    """
    gatherer = board.players[seat]
    bars = standing(rules, board, gatherer, ShutOut)
    alone = bars and any(each.effect.only_in != "explore" for each in bars)
    bank, bans = board.bank.copy(), rules.index.bans_resources
    collections = {}
    for collector in (seat,) if alone else board.playing(seat):
        player = board.players[collector]
        placed = workers if player is gatherer and workers is not None else player.workers
        due = yield_of(rules, board, player, wanted, placed)
        if player is gatherer:
            _add_income(rules, board, player, due)
        paid, short = {}, {}
        for resource in due:
            if bans and not may_gain(rules, board, player, resource):
                continue
            amount, stock = due[resource], bank[resource]
            if amount > stock:
                short[resource], amount = amount - stock, stock
            if amount > 0:
                paid[resource], bank[resource] = amount, stock - amount
        collections[collector] = paid, short
    return collections


def best_placement(rules: Rules, board: Board, player: Player, wanted: str) -> Placement:
    """Where the player's workers collect most from this Gather.

    Those that can add nothing now stand wherever they can, to earn in other players' Gathers.
    """
    label = ANY if wanted == ALL else wanted
    due = yield_of(rules, board, player, wanted, ())
    _add_income(rules, board, player, due)
    payable = {each: max(0, stock - due.get(each, 0)) for each, stock in board.bank.items()}
    stock_after = {each: held + due.get(each, 0) for each, held in player.resources.items()}

    def gain(worker: str, tile: str) -> int:
        if label not in rules.index.tile_labels[tile]:
            return 0
        return min(rules.workers[worker].adds, payable[rules.tiles[tile].resource])

    def merit(pair: tuple[str, str]) -> tuple[int, int, int]:
        worker, tile = pair
        # On equal gain the choosier worker goes first, and then the scarcer resource.
        places = sum(can_stand(rules, worker, each) for each in empty)
        return gain(worker, tile), -places, -stock_after[rules.tiles[tile].resource]

    idle, empty = workforce(rules, board, player), list(player.tiles)
    placed = []
    while pairs := [
        (worker, tile)
        for worker in dict.fromkeys(idle)
        for tile in dict.fromkeys(empty)
        if can_stand(rules, worker, tile)
    ]:
        worker, tile = max(pairs, key=merit)
        resource = rules.tiles[tile].resource
        payable[resource] -= gain(worker, tile)
        stock_after[resource] += rules.workers[worker].adds
        idle.remove(worker)
        empty.remove(tile)
        placed.append((worker, tile))
    return tuple(sorted(placed))


def _add_income(rules: Rules, board: Board, gatherer: Player, due: dict[str, int]) -> None:
    for clause in standing(rules, board, gatherer, Income):
        due[clause.effect.income] = due.get(clause.effect.income, 0) + clause.effect.amount
