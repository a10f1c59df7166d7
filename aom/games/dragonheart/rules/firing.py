"""What a space does when it fires: it takes a pile, perhaps with the figure, and then clears."""

from collections.abc import Sequence

from aom.core.bags import joined
from aom.core.moves import Move
from aom.core.seats import Seat
from aom.core.tagged import tagged
from aom.games.dragonheart.model import HOLD
from aom.games.dragonheart.rules import events as e
from aom.games.dragonheart.rules.ending import trigger_end
from aom.games.dragonheart.rules.moves import TAKE
from aom.games.dragonheart.rules.state import Choice, State, Task


def fire(state: State, seat: Seat, space_id: str) -> None:
    space = state.rules.spaces[space_id]
    if space.then != "stay":
        state.then(ClearSpace(seat, space_id))
    if len(space.takes) > 1:
        state.then(TakePile(seat, space_id))
    elif space.takes:
        _take(state, seat, space_id, space.takes[0])


@tagged("take_pile")
class TakePile(Choice):
    seat: Seat
    space: str

    secret = False

    def moves(self, state: State) -> Sequence[Move]:
        return [TAKE[source] for source in state.rules.spaces[self.space].takes]

    def apply(self, state: State, move: Move) -> None:
        _take(state, self.seat, self.space, move.args[0])

    def why_not(self, state: State, move: Move) -> str:
        options = " or ".join(f"'{each}'" for each in self.moves(state))
        return f"the {state.rules.spaces[self.space].name} space has fired: choose {options}"


@tagged("give_figure")
class GiveFigure(Task):
    seat: Seat

    def run(self, state: State) -> None:
        loser, state.figure = state.figure, self.seat
        state.tell(e.FigureTaken(self.seat, loser))
        if loser is None:
            return
        player, settings = state.players[loser], state.rules.rules
        excess = min(len(player.hand) - settings.hand_size, settings.figure_cards)
        if excess > 0:
            cards, player.hand = state.draw(player.hand, excess)
            player.put_back = cards + player.put_back
            state.tell(e.CardsPutBack(loser, excess, cards))


@tagged("clear_space")
class ClearSpace(Task):
    seat: Seat
    space: str

    def run(self, state: State) -> None:
        fate = state.rules.spaces[self.space].then
        cards, state.spaces[self.space] = state.spaces[self.space], ()
        state.tell(e.SpaceCleared(self.seat, self.space, fate))
        if fate == "scored":
            player = state.players[self.seat]
            player.scored = joined(player.scored, cards)
        elif fate == "hold":
            state.hold = joined(state.hold, cards)
        else:
            state.sailings += 1
            state.tell(e.Sailed(self.seat, state.sailings))
            if state.sailings >= state.rules.rules.sailings:
                trigger_end(state, self.seat, "sailings")


def _take(state: State, seat: Seat, space: str, source: str) -> None:
    if source == HOLD:
        cards, state.hold = state.hold, ()
    else:
        cards, state.spaces[source] = state.spaces[source], ()
        earned = cards or state.rules.rules.figure_from_empty_stack
        if state.rules.spaces[source].figure and earned and state.figure != seat:
            state.then(GiveFigure(seat))
    player = state.players[seat]
    player.scored = joined(player.scored, cards)
    state.tell(e.PileTaken(seat, space, source, not cards))
