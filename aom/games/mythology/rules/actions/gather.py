"""Gather: naming what is collected, placing workers, and collecting."""

from aom.core.bags import bag_of, kinds
from aom.core.moves import DONE, Move
from aom.core.seats import Seat
from aom.core.sharing import shared
from aom.core.tagged import tagged
from aom.games.mythology.model.notation import ARRANGE, GATHER, KEEP, PLACE
from aom.games.mythology.model.pieces import Card
from aom.games.mythology.rules.board import Player
from aom.games.mythology.rules.effects.triggers import triggered
from aom.games.mythology.rules.events import Collected, GatherBegan, WorkerPlaced, WorkersLifted
from aom.games.mythology.rules.holdings import workforce
from aom.games.mythology.rules.production import ALL, can_stand, forecast
from aom.games.mythology.rules.state import Choice, State, Task


def begin(state: State, player: Player, card: Card) -> None:
    if card.collects == "choice":
        state.steps.append(shared(NameHarvest, player.seat))
    else:
        _gather(state, player.seat, card.collects or ALL)


def _gather(state: State, seat: Seat, wanted: str) -> None:
    if state.logged:
        state.tell(shared(GatherBegan, seat, wanted))
    state.steps += shared(Collect, seat, wanted), shared(KeepOrArrange, seat, wanted)


@tagged("name_harvest")
class NameHarvest(Choice):
    seat: Seat

    secret = False

    def moves(self, state: State) -> tuple[Move, ...]:
        return GATHER.menu(state.rules.index.harvests)

    def apply(self, state: State, move: Move) -> None:
        _gather(state, self.seat, move.args[0])


@tagged("keep_or_arrange")
class KeepOrArrange(Choice):
    seat: Seat
    wanted: str

    secret = False

    def moves(self, state: State) -> tuple[Move, ...]:
        rules, player = state.rules, state.board.players[self.seat]
        for worker in workforce(rules, state.board, player):
            for tile in player.tiles:
                if can_stand(rules, worker, tile):
                    return KEEP, ARRANGE
        return ()

    def apply(self, state: State, move: Move) -> Choice | None:
        if move == KEEP:
            return None
        state.board.players[self.seat].workers = ()
        state.tell(WorkersLifted(self.seat))
        return PlaceWorkers(self.seat, self.wanted)


@tagged("place_workers")
class PlaceWorkers(Choice):
    seat: Seat
    wanted: str

    secret = False
    several = True

    def moves(self, state: State) -> list[Move]:
        idle, empty = self._idle_and_empty(state)
        moves = [
            PLACE[worker, tile]
            for worker in kinds(idle)
            for tile in kinds(empty)
            if can_stand(state.rules, worker, tile)
        ]
        return [*moves, DONE] if moves else []

    def apply(self, state: State, move: Move) -> Choice | None:
        if move == DONE:
            return None
        player, (worker, tile) = state.board.players[self.seat], move.args
        player.workers = tuple(sorted((*player.workers, (worker, tile))))
        state.tell(WorkerPlaced(self.seat, worker, tile))
        return self

    def why_not(self, state: State, move: Move) -> str | None:
        if move.verb != PLACE.verb or len(move.args) != 2:
            return None
        (worker, tile), (idle, empty) = move.args, self._idle_and_empty(state)
        if worker not in idle:
            return f"you have no idle {worker}"
        if tile not in empty:
            return f"you have no {tile} tile without a worker"
        return f"your {state.rules.workers[worker].name} cannot stand on {tile}"

    def _idle_and_empty(self, state: State) -> tuple[list[str], list[str]]:
        player = state.board.players[self.seat]
        idle, empty = workforce(state.rules, state.board, player), list(player.tiles)
        for worker, tile in player.workers:
            if worker in idle:  # A worker's condition can fail as others are placed.
                idle.remove(worker)
            empty.remove(tile)
        return idle, empty


@tagged("collect")
class Collect(Task):
    seat: Seat
    wanted: str

    def run(self, state: State) -> None:
        board, used = state.board, state.rules.index.used
        collections = forecast(state.rules, board, self.seat, self.wanted)
        for seat, (paid, short) in collections.items():
            resources = board.players[seat].resources
            for resource in paid:
                board.bank[resource] -= paid[resource]
                resources[resource] += paid[resource]
            if state.logged:
                state.tell(Collected(seat, paid, short))
        if "gather" in used or "collect" in used:
            own, _ = collections.get(self.seat, ({}, {}))
            steps = triggered(state, self.seat, "gather", bag_of(own))
            for seat, (paid, _) in collections.items():
                steps += triggered(state, seat, "collect", bag_of(paid)) if paid else ()
            state.then(*steps)
