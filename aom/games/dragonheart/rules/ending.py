"""How a game ends, and who wins it."""

from aom.core.seats import Seat
from aom.core.state import Result
from aom.core.tagged import tagged
from aom.games.dragonheart.rules.events import EndTriggered, GameEnded
from aom.games.dragonheart.rules.state import OPPONENT, SEATS, Ending, State, Task


def trigger_end(state: State, seat: Seat, ending: Ending) -> None:
    """Give the opponent the last turn, unless the end has been triggered already."""
    if state.ending is None:
        state.ending, state.last_turn = ending, OPPONENT[seat]
        state.tell(EndTriggered(seat, ending, OPPONENT[seat]))


def result_of(state: State) -> Result:
    assert state.ending is not None
    scores = {seat: state.score(seat) for seat in SEATS}
    leaders = tuple(seat for seat in SEATS if scores[seat] == max(scores.values()))
    winners = (state.figure,) if state.figure and state.figure in leaders else leaders
    return Result(winners, scores, state.ending)


@tagged("count_scores")
class CountScores(Task):
    def run(self, state: State) -> None:
        state.reveal()
        result = result_of(state)
        tie_broken = state.figure is not None and len(set(result.scores.values())) == 1
        state.tell(GameEnded(result.winners, dict(result.scores), state.figure, tie_broken))
        state.finish(result)
