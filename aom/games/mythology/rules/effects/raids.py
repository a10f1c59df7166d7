"""One-off effects that reach other players' pieces. A battle's spoils are these too."""

from collections.abc import Callable
from typing import Any, ClassVar, Self, TypeVar

from aom.core.bags import Bag, added, kinds, removed
from aom.core.moves import Move, MoveTable
from aom.core.seats import Seat
from aom.core.sharing import shared
from aom.core.tagged import tagged
from aom.games.mythology.model import one_offs
from aom.games.mythology.model.index import Source, selects, selects_id
from aom.games.mythology.model.marked_units import origin_of
from aom.games.mythology.model.modifiers import Protect
from aom.games.mythology.model.notation import DESTROY, EXCHANGE, STEAL
from aom.games.mythology.model.references import ANY
from aom.games.mythology.model.rules import Rules
from aom.games.mythology.rules import holdings
from aom.games.mythology.rules.board import Board, Player
from aom.games.mythology.rules.effects.in_force import may_gain, protects, ward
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
    taker: Seat | None = None
    """Whose raid it is, if `seat` is its victim and picks what to lose."""

    secret = False
    reaches: ClassVar[str]
    """The kind of thing that it takes."""
    verb: ClassVar[MoveTable] = DESTROY

    @property
    def raider(self) -> Seat:
        return self.taker or self.seat

    def pieces(self, state: State, victim: Player) -> list[str]:
        return _selected(state, victim, self.reaches, self.selector)

    def copies(self, state: State, move: Move) -> int:
        victim, piece = move.args
        return _held(state.board, state.board.players[victim], self.reaches).count(piece)

    def remove(self, state: State, victim: Player, piece: str) -> None:
        match self.reaches:
            case "units":
                holdings.lose_unit(state, victim, piece, self.raider)
            case "buildings":
                holdings.lose_building(state, victim, piece, self.raider)
            case "tiles":
                state.then(*triggered(state, victim.seat, "lose_tile", (piece,), self.raider))
                holdings.lose_tile(state, victim, piece)
            case kind:
                setattr(victim, kind, removed(getattr(victim, kind), piece))

    def strike(self, state: State, victim: Player, piece: str) -> None:
        raise NotImplementedError

    def victims_after(self, victim: Seat) -> tuple[Seat, ...]:
        return self.victims

    def moves(self, state: State) -> list[Move]:
        verb, raider, moves = self.verb, self.raider, []
        for seat in self.victims:
            victim = state.board.players[seat]
            guarded = seat != raider and Protect in state.rules.index.used
            for piece in self.pieces(state, victim):
                if not (guarded and _is_safe(state, raider, victim, self.reaches, piece)):
                    moves.append(verb[seat, piece])
        return moves

    def apply(self, state: State, move: Move) -> Self | None:
        victim, piece = move.args
        player = state.board.players[victim]
        if marker := self.ward(state.rules, state.board, victim, piece):
            player.markers = removed(player.markers, marker)
            state.tell(WardedOff(self.raider, victim, piece, marker))
        else:
            self.strike(state, player, piece)
        return self.rest(state, victims=self.victims_after(victim))

    def ward(self, rules: Rules, board: Board, seat: Seat, piece: str) -> str | None:
        victim = board.players[seat]
        if not victim.markers or seat == self.raider or self.verb not in (DESTROY, STEAL):
            return None
        return ward(rules, board, victim, self.raider, self.reaches, piece)

    def why_not(self, state: State, move: Move) -> str | None:
        if move.verb != self.verb.verb or len(move.args) != 2:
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
            victims, words = reached(board, seat, effect.whose), getattr(effect, kind.verb())
            selector = (words,) if isinstance(words, str) else words
            if victims and getattr(effect, "picked_by", None) == "victim":
                return raid(victims[0], victims[:1], selector, effect.amount, seat)
            return raid(seat, victims, selector, effect.amount)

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
    verb = STEAL

    def pieces(self, state: State, victim: Player) -> list[str]:
        held, thief = victim.resources, state.board.players[self.raider]
        ids = [each for each in held if held[each] and selects_id(self.selector, each)]
        if not state.rules.index.bans_resources:
            return ids
        return [each for each in ids if may_gain(state.rules, state.board, thief, each)]

    def strike(self, state: State, victim: Player, piece: str) -> None:
        victim.resources[piece] -= 1
        state.board.players[self.raider].resources[piece] += 1
        state.tell(shared(ResourceStolen, self.raider, victim.seat, piece))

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

    def strike(self, state: State, victim: Player, piece: str) -> None:
        state.tell(UnitDestroyed(self.raider, victim.seat, piece))
        holdings.bury(state.rules, victim, piece)
        self.remove(state, victim, piece)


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

    def strike(self, state: State, victim: Player, piece: str) -> None:
        state.tell(BuildingDestroyed(self.raider, victim.seat, piece))
        self.remove(state, victim, piece)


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

    def strike(self, state: State, victim: Player, piece: str) -> None:
        state.tell(TileDestroyed(self.raider, victim.seat, piece))
        self.remove(state, victim, piece)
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
    verb = STEAL

    def strike(self, state: State, victim: Player, piece: str) -> None:
        board, thief = state.board, state.board.players[self.raider]
        fits = holdings.has_room(state.rules, thief, piece)
        state.tell(TileStolen(self.raider, victim.seat, piece, fits))
        self.remove(state, victim, piece)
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
            for theirs in _selected(state, players[victim], "tiles", self.selector)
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

    def strike(self, state: State, victim: Player, piece: str) -> None:
        state.tell(UpgradeDestroyed(self.raider, victim.seat, piece))
        self.remove(state, victim, piece)


@tagged("piece_stolen")
class PieceStolen(Event):
    seat: Seat
    victim: Seat
    among: str
    """`units`, `buildings`, `upgrades` or `markers`."""
    piece: str

    def tally(self) -> Tally:
        race = f"most_{self.among}"
        counts = self.among in ("units", "buildings")
        return {(race, self.seat): 1, (race, self.victim): -1} if counts else {}


class _PieceTheft(Raid):
    verb = STEAL

    def pieces(self, state: State, victim: Player) -> list[str]:
        # Taking a piece leaves no more of it in play, so the victim's do not count for its supply.
        board, may_have = state.board.copy(), MAY_HAVE[self.reaches]
        setattr(board.players[victim.seat], self.reaches, ())
        return [
            id
            for id in super().pieces(state, victim)
            if may_have(state.rules, board, board.players[self.raider], id) and not origin_of(id)
        ]

    def strike(self, state: State, victim: Player, piece: str) -> None:
        state.tell(PieceStolen(self.raider, victim.seat, self.reaches, piece))
        self.remove(state, victim, piece)
        thief = state.board.players[self.raider]
        setattr(thief, self.reaches, added(getattr(thief, self.reaches), piece))


@raid_for(one_offs.StealUpgrade)
@tagged("steal_upgrades")
class StealUpgrades(_PieceTheft):
    reaches = "upgrades"


@raid_for(one_offs.StealBuilding)
@tagged("steal_buildings")
class StealBuildings(_PieceTheft):
    reaches = "buildings"


@raid_for(one_offs.StealUnit)
@tagged("steal_units")
class StealUnits(_PieceTheft):
    reaches = "units"


@raid_for(one_offs.StealMarker)
@tagged("steal_markers")
class StealMarkers(_PieceTheft):
    reaches = "markers"

    def pieces(self, state: State, victim: Player) -> list[str]:
        (id,), own = self.selector, state.board.players[self.raider].markers
        room = own.count(id) < state.rules.markers[id].limit
        return [x for x in kinds(victim.markers) if x.startswith(f"{id}.") or (x == id and room)]


@tagged("warded_off")
class WardedOff(Event):
    """The victim has lost a marker in place of the piece."""

    seat: Seat
    victim: Seat
    piece: str
    marker: str


def _held(board: Board, player: Player, kind: str) -> Bag:
    if kind == "resources":
        return tuple(id for id, cubes in player.resources.items() for _ in range(cubes))
    bag: Bag = holdings.at_home(board, player) if kind == "units" else getattr(player, kind)
    return bag


def _is_safe(state: State, seat: Seat, victim: Player, kind: str, id: str) -> bool:
    if Protect not in state.rules.index.used:
        return False
    held = victim.resources[id] if kind == "resources" else getattr(victim, kind).count(id)
    return protects(state.rules, state.board, victim, seat, kind, id, held)


def _selected(state: State, player: Player, kind: str, selector: tuple[str, ...]) -> list[str]:
    labels, held = state.rules.index.labels, dict.fromkeys(_held(state.board, player, kind))
    if ANY in selector:
        return [*held]
    return [id for id in held if selects(selector, labels(kind, id, player.culture))]


def reached(board: Board, seat: Seat, whose: str) -> tuple[Seat, ...]:
    """`whose` is a word, or the seat that one has been worked out to mean."""
    match whose:
        case "own":
            return (seat,)
        case "anyone":
            return (*board.opponents(seat), seat)
        case "opponent":
            return board.opponents(seat)
        case "neighbour":
            return board.neighbours(seat)
        case "enemy":
            sides = board.battle.sides(seat) if board.battle else ()
            return (sides[1].seat,) if sides and sides[0].seat == seat else ()
    return (whose,) if whose in board.playing(seat) and whose != seat else ()
