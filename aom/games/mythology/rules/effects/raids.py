"""One-off effects that reach other players' pieces. A battle's spoils are these too."""

from collections.abc import Iterable
from typing import Self

from aom.core.bags import added, kinds
from aom.core.moves import Move, MoveTable
from aom.core.seats import Seat
from aom.core.tagged import tagged
from aom.games.mythology.model.index import selects, selects_id
from aom.games.mythology.model.notation import DESTROY, EXCHANGE, STEAL
from aom.games.mythology.rules.board import Player
from aom.games.mythology.rules.events import (
    BuildingDestroyed,
    ResourceStolen,
    TileDestroyed,
    TilesExchanged,
    TileStolen,
    UnitDestroyed,
)
from aom.games.mythology.rules.holdings import (
    at_home,
    free_spaces,
    gain_tile,
    lose_building,
    lose_tile,
    lose_unit,
)
from aom.games.mythology.rules.state import Choice, State


@tagged("raid")
class Raid(Choice):
    """Pick `left` pieces that fit a selector from among the victims'."""

    seat: Seat
    victims: tuple[Seat, ...]
    selector: tuple[str, ...]
    left: int

    secret = False

    @property
    def several(self) -> bool:
        return self.left > 1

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
        ]

    def apply(self, state: State, move: Move) -> Self | None:
        victim, piece = move.args
        self.strike(state, state.board.players[victim], piece)
        if self.left == 1:
            return None
        return type(self)(self.seat, self.victims_after(victim), self.selector, self.left - 1)

    def why_not(self, state: State, move: Move) -> str | None:
        if move.verb != self.verb().verb or len(move.args) != 2:
            return None
        victim, piece = move.args
        if victim not in self.victims:
            return f"this can reach only {' or '.join(self.victims)}"
        return f"{victim} has no {piece} that this can reach"


@tagged("steal_resources")
class StealResources(Raid):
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


@tagged("destroy_units")
class DestroyUnits(Raid):
    def pieces(self, state: State, victim: Player) -> Iterable[str]:
        labels = state.rules.index.cultures[victim.culture].unit_labels
        units = kinds(at_home(state.board, victim))
        return [unit for unit in units if selects(self.selector, labels[unit])]

    def strike(self, state: State, victim: Player, piece: str) -> None:
        state.tell(UnitDestroyed(self.seat, victim.seat, piece))
        lose_unit(state, victim, piece)


@tagged("destroy_buildings")
class DestroyBuildings(Raid):
    def pieces(self, state: State, victim: Player) -> Iterable[str]:
        return [each for each in kinds(victim.buildings) if selects_id(self.selector, each)]

    def strike(self, state: State, victim: Player, piece: str) -> None:
        state.tell(BuildingDestroyed(self.seat, victim.seat, piece))
        lose_building(state, victim, piece)


@tagged("destroy_tiles")
class DestroyTiles(Raid):
    def pieces(self, state: State, victim: Player) -> Iterable[str]:
        return _selected_tiles(state, victim, self.selector)

    def strike(self, state: State, victim: Player, piece: str) -> None:
        state.tell(TileDestroyed(self.seat, victim.seat, piece))
        lose_tile(state, victim, piece)
        state.board.pool = added(state.board.pool, piece)


@tagged("steal_tiles")
class StealTiles(Raid):
    def verb(self) -> MoveTable:
        return STEAL

    def pieces(self, state: State, victim: Player) -> Iterable[str]:
        return _selected_tiles(state, victim, self.selector)

    def strike(self, state: State, victim: Player, piece: str) -> None:
        board, thief = state.board, state.board.players[self.seat]
        fits = bool(free_spaces(state.rules, thief).get(state.rules.tiles[piece].terrain))
        state.tell(TileStolen(self.seat, victim.seat, piece, fits))
        lose_tile(state, victim, piece)
        if fits:
            gain_tile(thief, piece)
        else:
            board.pool = added(board.pool, piece)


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
            if own != theirs and tiles[own].terrain == tiles[theirs].terrain
        ]

    def apply(self, state: State, move: Move) -> None:
        own, victim, theirs = move.args
        players = state.board.players
        state.tell(TilesExchanged(self.seat, victim, own, theirs))
        for player, lost, gained in (
            (players[self.seat], own, theirs),
            (players[victim], theirs, own),
        ):
            lose_tile(state, player, lost)
            gain_tile(player, gained)

    def why_not(self, state: State, move: Move) -> str | None:
        if move.verb != EXCHANGE.verb:
            return None
        return (
            "name a tile of yours, an opponent, and a different tile of theirs on the same terrain"
        )


def _selected_tiles(state: State, player: Player, selector: tuple[str, ...]) -> list[str]:
    labels = state.rules.index.tile_labels
    return [tile for tile in kinds(player.tiles) if selects(selector, labels[tile])]
