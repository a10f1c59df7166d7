"""What a player has room for, and what follows when they gain or lose a piece."""

from aom.core.bags import Bag, added, removed, without
from aom.games.mythology.model.modifiers import Worker
from aom.games.mythology.model.rules import Rules
from aom.games.mythology.rules.board import Board, Player
from aom.games.mythology.rules.effects.in_force import standing
from aom.games.mythology.rules.events import WorkerIdled
from aom.games.mythology.rules.state import State


def free_spaces(rules: Rules, player: Player) -> dict[str, int]:
    """By terrain. A terrain that the board lacks is left out."""
    free = rules.index.cultures[player.culture].spaces.copy()
    tiles = rules.tiles
    for tile in player.tiles:
        free[tiles[tile].terrain] -= 1
    return free


def may_have_unit(rules: Rules, player: Player, unit: str) -> bool:
    if len(player.units) >= rules.rules.most_units:
        return False
    figures = rules.unit(player.culture, unit).figures
    return figures is None or player.units.count(unit) < figures


def may_have_building(rules: Rules, player: Player, building: str) -> bool:
    return (
        len(player.buildings) < rules.rules.city_spaces
        and player.buildings.count(building) < rules.buildings[building].limit
    )


def at_home(board: Board, player: Player) -> Bag:
    battle = board.battle
    if battle is None or player.seat not in (battle.attacker.seat, battle.defender.seat):
        return player.units
    return without(player.units, battle.sides(player.seat)[0].army)


def workforce(rules: Rules, board: Board, player: Player) -> list[str]:
    """A kind of worker once for each that the player has, placed or idle."""
    return [clause.effect.worker for clause in standing(rules, board, player, Worker)]


def lose_unit(state: State, player: Player, unit: str) -> None:
    player.units = removed(player.units, unit)
    lift_spare_workers(state, player)


def lose_building(state: State, player: Player, building: str) -> None:
    player.buildings = removed(player.buildings, building)
    lift_spare_workers(state, player)


def lose_tile(state: State, player: Player, tile: str) -> None:
    """A copy without a worker goes first, then by the order of workers in the data."""
    player.tiles = removed(player.tiles, tile)
    standing_there = [worker for worker, place in player.workers if place == tile]
    if len(standing_there) > player.tiles.count(tile):
        _lift(state, player, next(w for w in state.rules.workers if w in standing_there), tile)


def gain_tile(player: Player, tile: str) -> None:
    player.tiles = added(player.tiles, tile)


def lift_spare_workers(state: State, player: Player) -> None:
    """Lift those that the player no longer has, from the tiles that come last in the data."""
    if not player.workers:
        return
    owned = workforce(state.rules, state.board, player)
    rank = state.rules.index.tile_rank
    for worker, tile in sorted(player.workers, key=lambda placed: rank[placed[1]]):
        if worker in owned:
            owned.remove(worker)
        else:
            _lift(state, player, worker, tile)


def _lift(state: State, player: Player, worker: str, tile: str) -> None:
    at = player.workers.index((worker, tile))
    player.workers = player.workers[:at] + player.workers[at + 1 :]
    state.tell(WorkerIdled(player.seat, worker, tile))
