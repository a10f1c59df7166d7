"""The whole truth about a game of Dragonheart."""

from typing import Any, ClassVar, Literal, Self

from attrs import define

from aom.core import state, steps
from aom.core.bags import Bag
from aom.core.seats import Seat, seats_for
from aom.games.dragonheart.model import Rules

SEATS = seats_for(2)
OPPONENT = dict(zip(SEATS, reversed(SEATS), strict=True))

Ending = Literal["sailings", "deck"]


@define(eq=False)
class Player:
    hand: Bag
    deck: Bag
    """The cards never yet drawn. Once it is empty, it stays so."""
    put_back: tuple[str, ...] = ()
    """The cards that lie on top of the deck since the figure was stolen, the next one first."""
    scored: Bag = ()

    def copy(self) -> "Player":
        return Player(self.hand, self.deck, self.put_back, self.scored)


@define(eq=False, repr=False)
class State(state.State):
    rules: Rules
    players: dict[Seat, Player]
    spaces: dict[str, tuple[str, ...]]
    """The cards on each space, the top one last."""
    hold: Bag = ()
    sailings: int = 0
    figure: Seat | None = None
    turn: int = 1
    """Counts both players' turns."""
    ending: Ending | None = None
    """What has triggered the end."""
    last_turn: Seat | None = None
    """Who has the last turn, once the end is triggered."""

    def copy(self) -> Self:
        return type(self)(
            self.chance.copy(),
            self.rules,
            {seat: player.copy() for seat, player in self.players.items()},
            self.spaces.copy(),
            self.hold,
            self.sailings,
            self.figure,
            self.turn,
            self.ending,
            self.last_turn,
            steps=self.steps.copy(),
            log=self.log,
            record=self.record,
            result=self.result,
        )

    def room(self, space: str) -> int | None:
        """How many more cards fit on a space, if there is a limit."""
        limit = self.rules.spaces[space].limit
        return None if limit is None else limit - len(self.spaces[space])

    def hand_limit(self, seat: Seat) -> int:
        settings = self.rules.rules
        return settings.hand_size + (settings.figure_cards if seat == self.figure else 0)

    def score(self, seat: Seat) -> int:
        return self.rules.score(self.players[seat].scored, seat == self.figure)


STEP_KINDS: dict[str, Any] = {}


class Task(steps.Task[State]):
    kinds: ClassVar[dict[str, Any]] = STEP_KINDS


class Choice(steps.Choice[State]):
    kinds: ClassVar[dict[str, Any]] = STEP_KINDS
