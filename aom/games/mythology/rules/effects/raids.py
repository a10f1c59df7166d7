"""One-off effects that reach other players' pieces. A battle's spoils are these too."""

from collections.abc import Callable, Iterable
from typing import Any, ClassVar, Self, TypeVar

from aom.core.bags import added, kinds, removed
from aom.core.moves import Move, MoveTable
from aom.core.seats import Seat
from aom.core.tagged import tagged
from aom.games.mythology.model import one_offs
from aom.games.mythology.model.index import Source, selects, selects_id
from aom.games.mythology.model.marked_units import origin_of
from aom.games.mythology.model.modifiers import Protect
from aom.games.mythology.model.notation import DESTROY, EXCHANGE, STEAL
from aom.games.mythology.rules import holdings
from aom.games.mythology.rules.board import Board, Player
from aom.games.mythology.rules.effects.in_force import protects
from aom.games.mythology.rules.effects.resolving import performs
from aom.games.mythology.rules.effects.triggers import triggered
from aom.games.mythology.rules.events import Event, Tally
from aom.games.mythology.rules.market import MAY_HAVE
from aom.games.mythology.rules.state import Choice, Repeated, State, Step


@tagged("raid")
class Raid(Repeated):
    """Pick `left` pieces that fit a selector from among the victims'."""

    seat: Seat
    victims: tuple[Seat, ...]
    selector: tuple[str, ...]
    left: int

    secret = False
    reaches: ClassVar[str]
    """The kind of thing that it takes."""

    def verb(self) -> MoveTable:
        return DESTROY

    def pieces(self, state: State, victim: Player) -> Iterable[str]:
        raise NotImplementedError

    def strike(self, state: State, victim: Player, piece: str) -> None:
        raise NotImplementedError

    def victims_after(self, victim: Seat) -> tuple[Seat, ...]:
        return self.victims

    def moves(self, state: State) -> list[Move]:
        verb, players = self.verb(), state.board.players
        return [
            verb[victim, piece]
            for victim in self.victims
            for piece in self.pieces(state, players[victim])
            if victim == self.seat
            or not _is_safe(state, self.seat, players[victim], self.reaches, piece)
        ]

    def apply(self, state: State, move: Move) -> Self | None:
        victim, piece = move.args
        self.strike(state, state.board.players[victim], piece)
        return self.rest(state, victims=self.victims_after(victim))

    def why_not(self, state: State, move: Move) -> str | None:
        if move.verb != self.verb().verb or len(move.args) != 2:
            return None
        victim, piece = move.args
        if victim not in self.victims:
            return f"this can reach only {' or '.join(self.victims)}"
        return f"{victim} has no {piece} that this can reach"


R = TypeVar("R", bound=Raid)


def raid_for(kind: type[one_offs.OneOff]) -> Callable[[type[R]], type[R]]:
    """Marks the raid that performs an effect with a selector, an `amount` and a `whose`."""

    def mark(raid: type[R]) -> type[R]:
        @performs(kind)
        def step(board: Board, seat: Seat, effect: Any, source: Source) -> Step:
            victims = reached(board, seat, effect.whose)
            return raid(seat, victims, getattr(effect, kind.verb()), effect.amount)

        return raid

    return mark


@tagged("resource_stolen")
class ResourceStolen(Event):
    seat: Seat
    victim: Seat
    resource: str


@raid_for(one_offs.Steal)
@tagged("steal_resources")
class StealResources(Raid):
    reaches = "resources"

    def verb(self) -> MoveTable:
        return STEAL

    def pieces(self, state: State, victim: Player) -> Iterable[str]:
        held = victim.resources
        return [each for each in held if held[each] and selects_id(self.selector, each)]

    def strike(self, state: State, victim: Player, piece: str) -> None:
        victim.resources[piece] -= 1
        state.board.players[self.seat].resources[piece] += 1
        state.tell(ResourceStolen(self.seat, victim.seat, piece))

    def victims_after(self, victim: Seat) -> tuple[Seat, ...]:
        return (victim,)


@tagged("unit_destroyed")
class UnitDestroyed(Event):
    seat: Seat
    victim: Seat
    unit: str

    def tally(self) -> Tally:
        return {("most_units", self.victim): -1}


@raid_for(one_offs.DestroyUnit)
@tagged("destroy_units")
class DestroyUnits(Raid):
    reaches = "units"

    def pieces(self, state: State, victim: Player) -> Iterable[str]:
        labels = state.rules.index.cultures[victim.culture].unit_labels
        units = kinds(holdings.at_home(state.board, victim))
        return [unit for unit in units if selects(self.selector, labels[unit])]

    def strike(self, state: State, victim: Player, piece: str) -> None:
        state.tell(UnitDestroyed(self.seat, victim.seat, piece))
        holdings.lose_unit(state, victim, piece)


@tagged("building_destroyed")
class BuildingDestroyed(Event):
    seat: Seat
    victim: Seat
    building: str

    def tally(self) -> Tally:
        return {("most_buildings", self.victim): -1}


@raid_for(one_offs.DestroyBuilding)
@tagged("destroy_buildings")
class DestroyBuildings(Raid):
    reaches = "buildings"

    def pieces(self, state: State, victim: Player) -> Iterable[str]:
        return [each for each in kinds(victim.buildings) if selects_id(self.selector, each)]

    def strike(self, state: State, victim: Player, piece: str) -> None:
        state.tell(BuildingDestroyed(self.seat, victim.seat, piece))
        holdings.lose_building(state, victim, piece)


@tagged("tile_destroyed")
class TileDestroyed(Event):
    seat: Seat
    victim: Seat
    tile: str

    def tally(self) -> Tally:
        return {("most_tiles", self.victim): -1}


@raid_for(one_offs.DestroyTile)
@tagged("destroy_tiles")
class DestroyTiles(Raid):
    reaches = "tiles"

    def pieces(self, state: State, victim: Player) -> Iterable[str]:
        return _selected_tiles(state, victim, self.selector)

    def strike(self, state: State, victim: Player, piece: str) -> None:
        state.tell(TileDestroyed(self.seat, victim.seat, piece))
        state.then(*triggered(state, victim.seat, "lose_tile", (piece,)))
        holdings.lose_tile(state, victim, piece)
        state.board.pool = added(state.board.pool, piece)


@tagged("tile_stolen")
class TileStolen(Event):
    seat: Seat
    victim: Seat
    tile: str
    fits: bool

    def tally(self) -> Tally:
        return {("most_tiles", self.seat): int(self.fits), ("most_tiles", self.victim): -1}


@raid_for(one_offs.StealTile)
@tagged("steal_tiles")
class StealTiles(Raid):
    reaches = "tiles"

    def verb(self) -> MoveTable:
        return STEAL

    def pieces(self, state: State, victim: Player) -> Iterable[str]:
        return _selected_tiles(state, victim, self.selector)

    def strike(self, state: State, victim: Player, piece: str) -> None:
        board, thief = state.board, state.board.players[self.seat]
        fits = holdings.has_room(state.rules, thief, piece)
        state.tell(TileStolen(self.seat, victim.seat, piece, fits))
        state.then(*triggered(state, victim.seat, "lose_tile", (piece,)))
        holdings.lose_tile(state, victim, piece)
        if fits:
            holdings.gain_tile(thief, piece)
        else:
            board.pool = added(board.pool, piece)


@tagged("tiles_exchanged")
class TilesExchanged(Event):
    seat: Seat
    victim: Seat
    gave: str
    got: str


@tagged("exchange_tiles")
class ExchangeTiles(Choice):
    seat: Seat
    victims: tuple[Seat, ...]
    selector: tuple[str, ...]

    secret = False

    def moves(self, state: State) -> list[Move]:
        players, tiles = state.board.players, state.rules.tiles
        return [
            EXCHANGE[own, victim, theirs]
            for own in kinds(players[self.seat].tiles)
            for victim in self.victims
            for theirs in _selected_tiles(state, players[victim], self.selector)
            if own != theirs
            and tiles[own].terrain == tiles[theirs].terrain
            and tiles[own].also_fits == tiles[theirs].also_fits
            and not _is_safe(state, self.seat, players[victim], "tiles", theirs)
        ]

    def apply(self, state: State, move: Move) -> None:
        own, victim, theirs = move.args
        players = state.board.players
        state.tell(TilesExchanged(self.seat, victim, own, theirs))
        for player, lost, gained in (
            (players[self.seat], own, theirs),
            (players[victim], theirs, own),
        ):
            holdings.lose_tile(state, player, lost)
            holdings.gain_tile(player, gained)

    def why_not(self, state: State, move: Move) -> str | None:
        if move.verb != EXCHANGE.verb:
            return None
        return (
            "name a tile of yours, an opponent, and a different tile of theirs on the same terrain"
        )


@performs(one_offs.ExchangeTile)
def _exchange_tile(board: Board, seat: Seat, effect: one_offs.ExchangeTile, source: Source) -> Step:
    return ExchangeTiles(seat, reached(board, seat, effect.whose), effect.exchange_tile)


@tagged("upgrade_destroyed")
class UpgradeDestroyed(Event):
    seat: Seat
    victim: Seat
    upgrade: str


@raid_for(one_offs.DestroyUpgrade)
@tagged("destroy_upgrades")
class DestroyUpgrades(Raid):
    reaches = "upgrades"

    def pieces(self, state: State, victim: Player) -> Iterable[str]:
        return _selected(state, victim, self.reaches, self.selector)

    def strike(self, state: State, victim: Player, piece: str) -> None:
        state.tell(UpgradeDestroyed(self.seat, victim.seat, piece))
        victim.upgrades = removed(victim.upgrades, piece)


@tagged("piece_stolen")
class PieceStolen(Event):
    seat: Seat
    victim: Seat
    among: str
    """`units`, `buildings` or `upgrades`."""
    piece: str

    def tally(self) -> Tally:
        race = f"most_{self.among}"
        return {} if self.among == "upgrades" else {(race, self.seat): 1, (race, self.victim): -1}


@raid_for(one_offs.StealUpgrade)
@tagged("steal_upgrades")
class StealUpgrades(Raid):
    reaches = "upgrades"

    def verb(self) -> MoveTable:
        return STEAL

    def pieces(self, state: State, victim: Player) -> Iterable[str]:
        return _stealable(state, self, victim)

    def strike(self, state: State, victim: Player, piece: str) -> None:
        state.tell(PieceStolen(self.seat, victim.seat, self.reaches, piece))
        victim.upgrades = removed(victim.upgrades, piece)
        thief = state.board.players[self.seat]
        thief.upgrades = added(thief.upgrades, piece)


@raid_for(one_offs.StealBuilding)
@tagged("steal_buildings")
class StealBuildings(Raid):
    reaches = "buildings"

    def verb(self) -> MoveTable:
        return STEAL

    def pieces(self, state: State, victim: Player) -> Iterable[str]:
        return _stealable(state, self, victim)

    def strike(self, state: State, victim: Player, piece: str) -> None:
        state.tell(PieceStolen(self.seat, victim.seat, self.reaches, piece))
        holdings.lose_building(state, victim, piece)
        thief = state.board.players[self.seat]
        thief.buildings = added(thief.buildings, piece)


@raid_for(one_offs.StealUnit)
@tagged("steal_units")
class StealUnits(Raid):
    reaches = "units"

    def verb(self) -> MoveTable:
        return STEAL

    def pieces(self, state: State, victim: Player) -> Iterable[str]:
        home = holdings.at_home(state.board, victim)
        return [id for id in _stealable(state, self, victim) if id in home and not origin_of(id)]

    def strike(self, state: State, victim: Player, piece: str) -> None:
        state.tell(PieceStolen(self.seat, victim.seat, self.reaches, piece))
        holdings.lose_unit(state, victim, piece)
        thief = state.board.players[self.seat]
        thief.units = added(thief.units, piece)


def _stealable(state: State, raid: Raid, victim: Player) -> list[str]:
    # Taking a piece leaves no more of it in play, so the victim's do not count for its supply.
    board = state.board.copy()
    setattr(board.players[victim.seat], raid.reaches, ())
    return [
        id
        for id in _selected(state, victim, raid.reaches, raid.selector)
        if MAY_HAVE[raid.reaches](state.rules, board, board.players[raid.seat], id)
    ]


def _is_safe(state: State, seat: Seat, victim: Player, kind: str, id: str) -> bool:
    if Protect not in state.rules.index.used:
        return False
    held = victim.resources[id] if kind == "resources" else getattr(victim, kind).count(id)
    return protects(state.rules, state.board, victim, seat, kind, id, held)


def _selected(state: State, player: Player, kind: str, selector: tuple[str, ...]) -> list[str]:
    labels, owned = state.rules.index.labels, kinds(getattr(player, kind))
    return [id for id in owned if selects(selector, labels(kind, id, player.culture))]


def _selected_tiles(state: State, player: Player, selector: tuple[str, ...]) -> list[str]:
    labels = state.rules.index.tile_labels
    return [tile for tile in kinds(player.tiles) if selects(selector, labels[tile])]


def reached(board: Board, seat: Seat, whose: str) -> tuple[Seat, ...]:
    """`whose` is a word, or the seat that one has been worked out to mean."""
    match whose:
        case "own":
            return (seat,)
        case "anyone":
            return (*board.clockwise(seat)[1:], seat)
        case "opponent":
            return board.clockwise(seat)[1:]
        case "neighbour":
            return board.neighbours(seat)
        case "enemy":
            sides = board.battle.sides(seat) if board.battle else ()
            return (sides[1].seat,) if sides and sides[0].seat == seat else ()
    return (whose,) if whose in board.players and whose != seat else ()
