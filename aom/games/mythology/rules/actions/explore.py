"""Explore, and the opening draft: drawing tiles and picking from them."""

from aom.core.bags import joined, removed
from aom.core.moves import Move
from aom.core.seats import Seat
from aom.core.sharing import shared
from aom.core.tagged import tagged
from aom.games.mythology.model.index import Source
from aom.games.mythology.model.modifiers import ExtraPicks, Forbid, ShutOut
from aom.games.mythology.model.notation import PASS, TAKE, object_of
from aom.games.mythology.model.pieces import Card
from aom.games.mythology.rules.board import Player
from aom.games.mythology.rules.effects.in_force import forbids, standing
from aom.games.mythology.rules.effects.triggers import SetOff
from aom.games.mythology.rules.events import TilePassed, TilesDrawn
from aom.games.mythology.rules.holdings import free_spaces, has_room, take_tile
from aom.games.mythology.rules.refusals import forbidden
from aom.games.mythology.rules.state import Choice, State, Task, one_each, postpone

MOST_PICKS = 200
"""More than any Explore can draw."""


def begin(state: State, player: Player, card: Card) -> None:
    rules, board = state.rules, state.board
    picks = 1
    for clause in standing(rules, board, player, ExtraPicks):
        picks += clause.effect.extra_picks
    pickers = (player.seat,) * min(picks, MOST_PICKS)
    bars = standing(rules, board, player, ShutOut)
    if not bars or all(each.effect.only_in == "gather" for each in bars):
        pickers += board.clockwise(player.seat)[1:]
    if "explore" in rules.index.used:
        state.then(SetOff(player.seat, "explore"))
    state.steps.append(shared(DrawTiles, len(board.players) + (card.extra_tiles or 0), pickers))


def draft(seats: tuple[Seat, ...], picks: int) -> "DrawTiles":
    snake = tuple(seat for lap in range(picks) for seat in (seats[::-1] if lap % 2 else seats))
    return DrawTiles(len(snake), snake)


@tagged("draw_tiles")
class DrawTiles(Task):
    count: int
    pickers: tuple[Seat, ...]

    def possible(self, state: State) -> bool:
        return bool(state.board.pool)

    def run(self, state: State) -> None:
        board = state.board
        if board.offer:
            postpone(state, self, ReturnTiles, past=True)
            return
        tiles, board.pool = state.draw(board.pool, self.count)
        board.offer = joined((), tiles)
        if state.logged:
            state.tell(TilesDrawn(tiles, board.phase == "draft"))
        state.steps += shared(one_each, PickTile, self.pickers, ReturnTiles)


@tagged("pick_tile")
class PickTile(Choice):
    seat: Seat

    secret = False

    def moves(self, state: State) -> list[Move]:
        rules, board = state.rules, state.board
        if self.seat in board.out:
            return []
        index, player, moves = rules.index, board.players[self.seat], []
        free, terrain_of, last = free_spaces(rules, player), index.terrain_of, ""
        moving, take = index.tiles_move, TAKE.__getitem__
        for tile in board.offer:
            if tile != last:
                last = tile
                if free.get(terrain_of[tile]) or (moving and has_room(rules, player, tile)):
                    moves.append(take(tile))
        if Forbid in index.used:
            moves = self._allowed(state, moves)
        moves.append(PASS)
        return moves

    def apply(self, state: State, move: Move) -> None:
        if move == PASS:
            if state.logged:
                state.tell(shared(TilePassed, self.seat))
            return
        board, tile = state.board, move.args[0]
        board.offer = removed(board.offer, tile)
        if effects := take_tile(state, board.players[self.seat], tile):
            state.then(*effects)

    def _allowed(self, state: State, moves: list[Move]) -> list[Move]:
        return [move for move in moves if not self._forbidden(state, move.args[0])]

    def _forbidden(self, state: State, tile: str) -> Source | None:
        return forbids(state.rules, state.board, state.board.players[self.seat], "tiles", tile)

    def why_not(self, state: State, move: Move) -> str | None:
        tile, rules = object_of(move, TAKE), state.rules
        if tile in state.board.offer:
            if source := self._forbidden(state, tile):
                return forbidden(state.rules, tile, source)
            return f"you have no free {rules.terrains[rules.tiles[tile].terrain].name} space"
        return f"{tile} is not among the tiles on offer" if tile else None


@tagged("return_tiles")
class ReturnTiles(Task):
    def run(self, state: State) -> None:
        board = state.board
        board.pool, board.offer = joined(board.pool, board.offer), ()
