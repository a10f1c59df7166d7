"""What a player has room for, and what follows when they gain or lose a piece."""

from collections.abc import Callable
from typing import Literal

from aom.core.bags import Bag, added, bag_of, counted, removed, without
from aom.core.seats import Seat
from aom.core.sharing import shared
from aom.games.mythology.model.index import DEAD, Source, selects_id
from aom.games.mythology.model.marked_units import count_of_kind, kind_of, origin_of
from aom.games.mythology.model.modifiers import Worker
from aom.games.mythology.model.moments import Trigger
from aom.games.mythology.model.pieces import Building, Unit, Upgrade
from aom.games.mythology.model.rules import Rules
from aom.games.mythology.rules.board import Board, Cubes, Player
from aom.games.mythology.rules.effects.in_force import setting_for, standing
from aom.games.mythology.rules.effects.resolving import tally
from aom.games.mythology.rules.effects.triggers import steps_for, triggered
from aom.games.mythology.rules.events import (
    Advanced,
    Built,
    Event,
    Recruited,
    Researched,
    TileTaken,
    WorkerIdled,
)
from aom.games.mythology.rules.state import State, Step

MOST_WORKERS = 999
Owned = Literal["units", "buildings", "upgrades"]
_BOUGHT: dict[Owned, tuple[Trigger, Callable[[Seat, str, Cubes, Source | None], Event]]] = {
    "units": ("recruit", Recruited),
    "buildings": ("build", Built),
    "upgrades": ("research", Researched),
}


def production_area(rules: Rules, player: Player) -> list[list[str]]:
    """The culture's, with the spaces that the player has gained in further rows, or changed."""
    rows = [list(row) for row in rules.cultures[player.culture].production_area]
    width = max(map(len, rows))
    changes = [name.partition(".") for name in player.spaces]
    gained = [new for new, _, old in changes if not old]
    rows += [gained[at : at + width] for at in range(0, len(gained), width)]
    for new, _, old in changes:
        # The last of its kind, since tiles are drawn on the first.
        for row in (row for row in reversed(rows) if old in row):
            row[len(row) - 1 - row[::-1].index(old)] = new
            break
    return rows


def _spaces(rules: Rules, player: Player) -> dict[str, int]:
    return counted(terrain for row in production_area(rules, player) for terrain in row)


def free_spaces(rules: Rules, player: Player) -> dict[str, int]:
    """By terrain. A terrain that the board lacks is left out."""
    index = rules.index
    free, terrain_of = index.cultures[player.culture].spaces.copy(), index.terrain_of
    if player.spaces:
        free = _spaces(rules, player)
    if index.tiles_move:
        for terrain in layout(rules, player, player.tiles) or ():
            free[terrain] -= 1
        return free
    for tile in player.tiles:
        free[terrain_of[tile]] -= 1
    return free


def layout(rules: Rules, player: Player, tiles: Bag) -> list[str] | None:
    """The terrain that each of these tiles lies on, its own if it can. None if they do not fit."""
    spaces = _spaces(rules, player)
    laid = [""] * len(tiles)

    def lay(at: int, tried: set[str]) -> bool:
        """Moves other tiles aside if it has to."""
        tile = rules.tiles[tiles[at]]
        fits = [tile.terrain, *(x for x in spaces if selects_id(tile.also_fits or (), x))]
        place = next((x for x in fits if x not in tried and laid.count(x) < spaces.get(x, 0)), None)
        for terrain in fits:
            if place is None and terrain not in tried:
                tried.add(terrain)
                if any(lay(other, tried) for other, x in enumerate(laid) if x == terrain):
                    place = terrain
        laid[at] = place or laid[at]
        return place is not None

    return laid if all(lay(at, set()) for at in range(len(tiles))) else None


def has_room(rules: Rules, player: Player, tile: str) -> bool:
    if rules.index.tiles_move:
        return layout(rules, player, (*player.tiles, tile)) is not None
    return bool(free_spaces(rules, player).get(rules.tiles[tile].terrain))


def has_figure(player: Player, id: str, unit: Unit) -> bool:
    return unit.figures is None or count_of_kind(player.units, id) < unit.figures


def may_have_unit(rules: Rules, board: Board, player: Player, unit: str) -> bool:
    piece = rules.index.cultures[player.culture].ownable.get(unit)
    if piece is None or not has_figure(player, unit, piece):
        return False
    room = setting_for(rules, board, player, "most_units")
    return len(player.units) < room and in_supply(board, "units", unit, piece.supply)


def may_have_building(rules: Rules, board: Board, player: Player, building: str) -> bool:
    room = setting_for(rules, board, player, "city_spaces")
    piece = rules.buildings[building]
    return len(player.buildings) < room and _may_own(board, player, "buildings", building, piece)


def may_have_upgrade(rules: Rules, board: Board, player: Player, upgrade: str) -> bool:
    return _may_own(board, player, "upgrades", upgrade, rules.upgrades[upgrade])


def _may_own(board: Board, player: Player, kind: str, id: str, piece: Building | Upgrade) -> bool:
    return (
        getattr(player, kind).count(id) < piece.limit
        and is_open_to(piece, player.culture)
        and in_supply(board, kind, id, piece.supply)
    )


def is_open_to(piece: Building | Upgrade, culture: str) -> bool:
    return piece.cultures is None or culture in piece.cultures


def in_supply(board: Board, kind: str, id: str, supply: int | None) -> bool:
    return supply is None or supply > sum(
        getattr(each, kind).count(id) for each in board.players.values()
    )


def at_home(board: Board, player: Player) -> Bag:
    battle = board.battle
    if battle is None or player.seat not in (battle.attacker.seat, battle.defender.seat):
        return player.units
    return without(player.units, battle.sides(player.seat)[0].army)


def workforce(rules: Rules, board: Board, player: Player) -> list[str]:
    """A kind of worker once for each that the player has, placed or idle."""
    if not (clauses := standing(rules, board, player, Worker)):
        return []
    effects = [clause.effect for clause in clauses]
    workers = [each.worker for each in effects for _ in range(each.amount)]
    for each in effects:
        for _ in range(min(-each.amount, workers.count(each.worker)) if each.amount < 0 else 0):
            workers.remove(each.worker)
    return workers[:MOST_WORKERS]


def gain_piece(
    state: State, player: Player, kind: Owned, id: str, paid: Cubes, source: Source | None
) -> list[Step]:
    """Gives the steps that it sets off. With a `source` it is a gift, and not bought."""
    index, seat = state.rules.index, player.seat
    trigger, event = _BOUGHT[kind]
    steps = [] if source else triggered(state, seat, trigger, (id,)) + spent(state, seat, paid)
    setattr(player, kind, added(getattr(player, kind), id))
    if state.logged:
        state.tell(event(seat, id, paid, source))
    if kind == "units":
        own = index.cultures[player.culture].traits[id]
    else:
        own = (index.building_clauses if kind == "buildings" else index.others["upgrade"])[id]
    return steps_for(state, seat, own, "now") + steps if own else steps


def spent(state: State, seat: Seat, paid: Cubes) -> list[Step]:
    """The steps that paying for a piece, an age or a god sets off."""
    if "spend" not in state.rules.index.used or not any(paid.values()):
        return []
    return triggered(state, seat, "spend", bag_of(paid))


def enter_age(state: State, player: Player, age: str, paid: Cubes) -> None:
    player.age = age
    state.tell(Advanced(player.seat, age, paid))
    own = steps_for(state, player.seat, state.rules.index.others["age"][age], "now")
    state.then(
        *own, *triggered(state, player.seat, "advance", (age,)), *spent(state, player.seat, paid)
    )


def take_tile(state: State, player: Player, tile: str) -> list[Step]:
    """One that comes from the pool. Gives the steps that it sets off."""
    index = state.rules.index
    steps = triggered(state, player.seat, "take_tile", (tile,)) if "take_tile" in index.used else []
    player.tiles = added(player.tiles, tile)
    if state.logged:
        state.tell(shared(TileTaken, player.seat, tile))
    own = index.others["tile"][tile]
    return steps_for(state, player.seat, own, "now") + steps if own else steps


def lose_unit(state: State, player: Player, unit: str, by: Seat | None = None) -> None:
    if steps := triggered(state, player.seat, "lose_unit", (unit,), by):
        state.then(*steps)
    player.units = removed(player.units, unit)
    if player.borrowed and (loans := _loans_of(player, unit)):
        player.borrowed = removed(player.borrowed, loans[0])
    lift_spare_workers(state, player)


def bury(rules: Rules, player: Player, unit: str) -> None:
    if rules.index.recalls_dead and not origin_of(unit):
        for start in DEAD.values():
            tally(player, start + kind_of(unit))


def unbury(player: Player, unit: str) -> None:
    marks = {start + kind_of(unit) for start in DEAD.values()}
    player.tallies = without(player.tallies, marks.intersection(player.tallies))


def _loans_of(player: Player, unit: str) -> list[str]:
    """The entries of `borrowed` for those of this kind that stay only for a time."""
    return [loan for loan in player.borrowed if loan.partition(".")[2] == unit]


def change_unit(player: Player, unit: str, new: str) -> None:
    """One that stays for good is changed first. Any other still leaves when its time is up."""
    player.units = added(removed(player.units, unit), new)
    if len(loans := _loans_of(player, unit)) > player.units.count(unit):
        until = loans[0].partition(".")[0]
        player.borrowed = added(removed(player.borrowed, loans[0]), f"{until}.{new}")


def lose_building(state: State, player: Player, building: str, by: Seat) -> None:
    state.then(*triggered(state, player.seat, "lose_building", (building,), by))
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
