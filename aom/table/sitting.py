"""A sitting: all that a front end knows of a game, be it local, hosted, joined or watched.

A front end's loop is the same for each:

    while not (view := sitting.view(None)).over:
        if view.to_move in sitting.local_seats:
            mine = sitting.view(view.to_move)
            sitting.submit(mine, [ask(mine)])
        else:
            sitting.step(timeout=0.25)
        show(sitting.notices())
"""

from collections.abc import Sequence
from pathlib import Path
from threading import Condition
from typing import Any, Protocol

from aom.core.errors import MoveError
from aom.core.game import View
from aom.core.mechanics import Rules
from aom.core.seats import Seat
from aom.table.chat import Remark
from aom.table.network.witness import Witness
from aom.table.players import Player


class StaleMove(MoveError):
    """The answer is to a decision that is not the one being waited for."""


class Sitting(Protocol):
    """Any thread may call any of these. `submit`, `undo`, `save` and `step` may block."""

    @property
    def rules(self) -> Rules: ...

    @property
    def players(self) -> tuple[Player, ...]:
        """Who holds each seat just now, in seat order."""

    @property
    def local_seats(self) -> tuple[Seat, ...]:
        """The seats that people play at this terminal: none for a spectator."""

    @property
    def save_path(self) -> Path | None:
        """What to give `aom resume`. None until a save is written, and in a joined game."""

    @property
    def witness(self) -> Witness | None:
        """What a guest has seen of the game, in place of a save."""

    def view(self, seat: Seat | None) -> View[Any, Any]:
        """A local seat's view, or with None what everyone at this terminal may see.

        In a joined game that is the one seat's own view. Events are only ever added at the end,
        except that an undo, anyone's, takes some off.
        """

    def submit(
        self,
        view: View[Any, Any],
        moves: Sequence[str],
        *,
        whole: bool = False,
        automatic: bool = False,
    ) -> None:
        """Answer the decision that `view` shows, as one message, one save and one undo.

        The moves are played in turn and must stay within one choice, which may be left open. With
        `whole` they state all of it, as for `play_whole`. Mark as `automatic` what the
        front end chose without asking: undo then passes over it, to the player's own last choice.
        A MoveError (StaleMove if the game has moved on) means that nothing was played. Any other
        AomError means, as from `step`, that the sitting cannot go on.
        """

    def why_not_undo(self, seat: Seat) -> str | None:
        """Why this seat cannot take back its last choice, or None if it can."""

    def undo(self, seat: Seat) -> None:
        """Take back this seat's last choice, or raise an AomError that says why not."""

    def save(self) -> Path | None:
        """Save now, or raise an AomError. In a joined game the host saves, and this gives None."""

    def step(self, timeout: float = 0) -> bool:
        """Let a bot make one decision; if none is to move, wait up to `timeout` seconds for news.

        Tells whether anything (views, players, chat, notices) has changed since the last call.
        Bots move only in here, so the caller sets their pace. An AomError, such as a faulty bot or
        a lost host, means that the sitting cannot go on.
        """

    def wait_for_news(self, timeout: float = 0) -> bool:
        """As `step`, but no bot moves."""

    def notices(self) -> list[str]:
        """Sentences to show, each given once: a save that failed, someone joining or leaving."""

    def hand_over(self, seat: Seat, bot: str | None) -> None:
        """As host, let a bot of this level play an absent remote seat; with None, stop it.

        Raises an AomError for anyone else, and for any other seat.
        """

    def resign(self, seat: Seat) -> None:
        """Give a local seat up for good: a game of two ends, and in any other a bot takes over.

        This and the next two raise an AomError that says why not, and the sitting goes on.
        """

    def rename(self, seat: Seat, name: str) -> None: ...

    def say(self, seat: Seat, text: str) -> None:
        """Add a line to everyone's `chat`."""

    @property
    def chat(self) -> tuple[Remark, ...]:
        """The latest of what has been said since this sitting began, oldest first."""

    def close(self) -> None:
        """Save what is unsaved, hang up, and wake a waiting `step`. It may leave a notice.

        Afterwards the game changes no more, whatever another thread had begun.
        """


class News:
    """How a sitting tells its front end, on whatever thread, that something has changed."""

    def __init__(self) -> None:
        self.lock = Condition()
        """Reentrant. A sitting guards its own state with it too."""
        self.closed = False
        self._changed = False
        self._notices: list[str] = []

    def post(self, *notices: str) -> None:
        with self.lock:
            self._changed = True
            self._notices += notices
            self.lock.notify_all()

    def wait(self, timeout: float) -> bool:
        """Whether anything was posted since the last wait, or is within the time."""
        with self.lock:
            self.lock.wait_for(lambda: self._changed or self.closed, timeout)
            changed, self._changed = self._changed, False
            return changed

    def take(self) -> list[str]:
        with self.lock:
            notices, self._notices = self._notices, []
            return notices

    def close(self) -> None:
        with self.lock:
            self.closed = True
            self.lock.notify_all()
