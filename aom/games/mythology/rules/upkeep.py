"""What runs out or comes true as play goes on: lasting effects, limits, workers and goals."""

from aom.core.bags import added, joined, removed
from aom.core.seats import Seat
from aom.core.tagged import tagged
from aom.games.mythology.model.index import NEXT
from aom.games.mythology.rules.bank import claim
from aom.games.mythology.rules.board import Player
from aom.games.mythology.rules.effects.counting import scope_of
from aom.games.mythology.rules.effects.triggers import steps_for
from aom.games.mythology.rules.events import Event, Tally
from aom.games.mythology.rules.holdings import lift_spare_workers
from aom.games.mythology.rules.state import State, Step, Task

_SPANS = ("duel", "battle", "card", "turn")


def expire(state: State, span: str) -> None:
    """End all that lasts for a `duel`, a `battle`, a `card` or a `turn`, or for less."""
    over = _SPANS[: _SPANS.index(span) + 1]
    ends = [f"end_of_{each}" for each in over] + ["end_of_next_turn"] * (span == "turn")
    lasting = state.rules.index.lasting
    for player in state.board.players.values():
        kept = [n for n in player.lasting if n.endswith(NEXT) or lasting[n].until not in ends]
        player.lasting = joined((), (n.removesuffix(NEXT) if span == "turn" else n for n in kept))
        player.tallies = tuple(m for m in player.tallies if m.partition(".")[0] not in over)
        _send_away(state, player, [f"end_of_{each}" for each in over], span == "turn")


@tagged("unit_left")
class UnitLeft(Event):
    """Its time was up."""

    seat: Seat
    unit: str

    def tally(self) -> Tally:
        return {("most_units", self.seat): -1}


def _send_away(state: State, player: Player, ends: list[str], new_turn: bool) -> None:
    kept = []
    for until, _, unit in (loan.partition(".") for loan in player.borrowed):
        if until in ends:
            player.units = removed(player.units, unit)
            state.tell(UnitLeft(player.seat, unit))
        else:
            kept.append(f"{until.replace('next_', '') if new_turn else until}.{unit}")
    player.borrowed = joined((), kept)


@tagged("goal_reached")
class GoalReached(Event):
    seat: Seat
    card: str


def review(state: State) -> list[Step]:
    """Lifts the workers that are gone, and awards a goal. Gives the steps that follow from it."""
    rules, board = state.rules, state.board
    for player in board.players.values():
        lift_spare_workers(state, player)
    for id in rules.index.goals:
        for seat in board.playing(board.active or board.start) if id not in board.reached else ():
            if all(map(scope_of(rules, board, seat).holds, rules.victory_cards[id].goal or ())):
                board.reached = added(board.reached, id)
                state.tell(GoalReached(seat, id))
                claim(state, board.players[seat], id)
                prize = steps_for(state, seat, rules.index.others["victory_card"][id], "now")
                return [*prize, Review()]
    return []


@tagged("review")
class Review(Task):
    def run(self, state: State) -> None:
        state.then(*review(state))
