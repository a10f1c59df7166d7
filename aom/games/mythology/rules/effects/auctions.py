"""An auction of effects: open, a cube at a time, or by sealed bids."""

from aom.core.moves import DONE, Move
from aom.core.seats import Seat
from aom.core.tagged import tagged
from aom.games.mythology.model import one_offs
from aom.games.mythology.model.index import selects_id
from aom.games.mythology.model.notation import BID, PASS
from aom.games.mythology.rules.board import Player
from aom.games.mythology.rules.effects.counting import Cause
from aom.games.mythology.rules.effects.losses import LoseResources
from aom.games.mythology.rules.effects.resolving import GROUPS, Resolving
from aom.games.mythology.rules.events import Event
from aom.games.mythology.rules.state import Choice, State, Task


@tagged("bid_made")
class BidMade(Event):
    seat: Seat
    amount: int
    """0 for a pass."""


@tagged("auction_closed")
class AuctionClosed(Event):
    seat: Seat | None
    """The winner, if anybody has bid."""
    clause: str
    amount: int


def means(player: Player, auction: one_offs.Auction) -> int:
    return sum(held for id, held in player.resources.items() if selects_id(auction.bids, id))


def _close(state: State, step: Resolving, winner: Seat | None, amount: int) -> None:
    state.tell(AuctionClosed(winner, step.clause, amount))
    if winner:
        clause = step.written(state)
        price = LoseResources(winner, clause.effect.bids, amount, clause.source, owed=True)
        state.then(price, *step.inner(state, winner, "auction"))


@tagged("begin_auction")
class BeginAuction(Task, Resolving):
    seat: Seat
    clause: str
    cause: Cause

    def run(self, state: State) -> None:
        first, *others = order = state.board.playing(self.seat)
        if self.written(state).effect.sealed:
            bids = (SealBid(seat, self.clause, self.cause) for seat in order)
            state.then(*bids, OpenBids(self.seat, self.clause, self.cause))
        else:
            state.then(RaiseBid(first, self.clause, self.cause, tuple(others)))


GROUPS[one_offs.Auction] = BeginAuction


@tagged("raise_bid")
class RaiseBid(Choice, Resolving):
    seat: Seat
    clause: str
    cause: Cause
    bidders: tuple[Seat, ...]
    """The others who are still in it, in order."""
    amount: int = 0
    leader: Seat | None = None

    secret = False

    def moves(self, state: State) -> tuple[Move, ...]:
        most = means(state.board.players[self.seat], self.written(state).effect)
        return (BID, PASS) if most > self.amount else (PASS,)

    def apply(self, state: State, move: Move) -> None:
        waiting, amount, leader = self.bidders, self.amount, self.leader
        if move == BID:
            waiting, amount, leader = (*waiting, self.seat), amount + 1, self.seat
        state.tell(BidMade(self.seat, amount if move == BID else 0))
        if waiting in ((), (leader,)):
            _close(state, self, leader, amount)
        else:
            state.then(RaiseBid(waiting[0], self.clause, self.cause, waiting[1:], amount, leader))


@tagged("seal_bid")
class SealBid(Choice, Resolving):
    """The bid is kept in the seat's secret picks, as a `bid` for each cube."""

    seat: Seat
    clause: str
    cause: Cause

    secret = True
    several = True

    def moves(self, state: State) -> tuple[Move, ...]:
        most = means(state.board.players[self.seat], self.written(state).effect)
        return (BID, DONE) if most > len(state.picks.get(self.seat, ())) else ()

    def apply(self, state: State, move: Move) -> Choice | None:
        if move == DONE:
            return None
        state.picks[self.seat] = (*state.picks.get(self.seat, ()), str(BID))
        return self if self.moves(state) else None


@tagged("open_bids")
class OpenBids(Task, Resolving):
    seat: Seat
    clause: str
    cause: Cause

    def run(self, state: State) -> None:
        state.reveal()
        bids = {seat: len(state.picks.pop(seat, ())) for seat in state.board.playing(self.seat)}
        for seat, amount in bids.items():
            state.tell(BidMade(seat, amount))
        best = max(bids, key=bids.__getitem__)
        _close(state, self, best if bids[best] else None, bids[best])
