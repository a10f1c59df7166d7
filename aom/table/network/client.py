"""A seat at someone else's table, or a place to watch it from."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager, suppress
from pathlib import Path
from threading import Lock, Thread
from time import monotonic
from typing import Any, TypeVar

from websockets.exceptions import ConnectionClosed

from aom.core.errors import AomError, IllegalMove, SeatingError
from aom.core.game import View
from aom.core.mechanics import Rules
from aom.core.seats import Seat
from aom.table.chat import Chat, Remark, check_remark
from aom.table.network import limits, messages
from aom.table.network.client_view import Picture, Rehearsal
from aom.table.network.connecting import Line, Link, Route, Unreachable
from aom.table.network.messages import Accepted, Hello, Play, Refused, Seating, Undo, Update
from aom.table.network.witness import Witness
from aom.table.players import Player, checked_name, comings_and_goings
from aom.table.sitting import News, StaleMove
from aom.table.undo import CannotUndo

R = TypeVar("R", bound=messages.Report)

REDIAL_SECONDS = 0.5
PATIENCE_SECONDS = 600.0
"""How long a lost host is waited for."""
ANSWER_SECONDS = 30.0


class Client:
    """A `Sitting`. A thread of its own reads from the host, and dials again if it is cut off."""

    def __init__(
        self,
        url: str | Route,
        *,
        authority: Path | None = None,
        rehearse: Rehearsal | None = None,
        witness: Witness | None = None,
    ) -> None:
        """Join, or raise an AomError at once."""
        self._link = Link(url, authority) if isinstance(url, str) else url
        self._rehearse, self.witness = rehearse, witness
        self._news = News()
        self._lock = self._news.lock
        self._asking = Lock()
        self._refusal: Refused | None = None
        self._noted: messages.Noted | None = None
        self._chat = Chat()
        self._failure: AomError | None = None
        connection, self._picture = self._enter()
        self._connection: Line | None = connection
        Thread(target=self._stay, args=[connection], daemon=True).start()

    @property
    def rules(self) -> Rules:
        return self._picture.rules

    @property
    def players(self) -> tuple[Player, ...]:
        return self._picture.players

    @property
    def local_seats(self) -> tuple[Seat, ...]:
        return tuple(
            p.seat for p in self.players if p.seat == self._picture.seat and not p.resigned
        )

    @property
    def save_path(self) -> None:
        return None

    def view(self, seat: Seat | None) -> View[Any, Any]:
        if seat not in (None, self._picture.seat):
            raise SeatingError(f"{seat} is played at another terminal")
        return self._picture.view

    def submit(
        self,
        view: View[Any, Any],
        moves: Sequence[str],
        *,
        whole: bool = False,
        automatic: bool = False,
    ) -> None:
        if view.seat not in self.local_seats:
            raise IllegalMove("that seat is not played at this terminal")
        request = Play(view.decision, tuple(moves), whole, automatic)
        if len(request.text()) > limits.LARGEST_REQUEST:
            raise IllegalMove("that is too long to be a move")
        if refusal := self._ask(request, view):
            raise (StaleMove if refusal.stale else IllegalMove)(refusal.reason)

    def why_not_undo(self, seat: Seat) -> str | None:
        if seat not in self.local_seats:
            return "that seat is not played at this terminal"
        return self._picture.no_undo

    def undo(self, seat: Seat) -> None:
        if (reason := self.why_not_undo(seat)) is not None:
            raise CannotUndo(reason)
        view = self._picture.view
        if refusal := self._ask(Undo(view.decision), view):
            raise CannotUndo(refusal.reason)

    def save(self) -> None:
        return None

    def step(self, timeout: float = 0) -> bool:
        return self.wait_for_news(timeout)

    def wait_for_news(self, timeout: float = 0) -> bool:
        changed = self._news.wait(0 if self._failure else timeout)
        if self._failure:
            raise self._failure
        return changed

    def notices(self) -> list[str]:
        return self._news.take()

    def hand_over(self, seat: Seat, bot: str | None) -> None:
        raise AomError("only the host can hand a seat to a bot")

    def resign(self, seat: Seat) -> None:
        self._put(messages.Resign(), "resigning")

    def rename(self, seat: Seat, name: str) -> None:
        self._put(messages.Rename(checked_name(name, ())), "changing names")

    def say(self, seat: Seat, text: str) -> None:
        check_remark(text)
        self._put(messages.Say(text), "chat")

    @property
    def chat(self) -> tuple[Remark, ...]:
        return self._chat.remarks

    def close(self) -> None:
        self._news.close()
        if connection := self._connection:
            connection.close()

    def _put(self, request: messages.Aside, purpose: str) -> None:
        """Unlike a move, it is not sent again if the connection breaks."""
        if request.kind not in self._picture.asides:
            raise AomError(f"the host's version of aom is too old for {purpose}")
        with self._asking:
            connection, self._noted = self._connection, None
            if connection is None:
                raise AomError("the host is not connected")
            with suppress(ConnectionClosed):
                connection.send(request.text())
            with self._lock:
                self._lock.wait_for(
                    lambda: self._noted or self._failure or self._connection is not connection,
                    ANSWER_SECONDS,
                )
                noted = self._noted or messages.Noted("the host has not answered")
        if noted.refusal:
            raise AomError(noted.refusal)

    def _ask(self, request: Play | Undo, view: View[Any, Any]) -> Refused | None:
        """Have a request carried out once, however often the connection breaks meanwhile."""
        deadline = monotonic() + ANSWER_SECONDS
        sent_on = None

        def can_go_on() -> bool:
            reconnected = self._connection not in (None, sent_on)
            now = self._picture.view
            answered = sent_on and (self._refusal or now.decision != view.decision)
            return bool(answered or reconnected or now.over or self._failure or self._news.closed)

        with self._asking:
            while True:
                with self._lock:
                    if not self._lock.wait_for(can_go_on, deadline - monotonic()):
                        raise StaleMove("the host has not answered; try again when it is back")
                    now = self._picture.view
                    # The view is the proof, as it comes even if the acceptance is lost.
                    if sent_on and (self._refusal or now.decision != view.decision):
                        return self._refusal
                    if self._failure or self._news.closed:
                        raise self._failure or AomError("you have left the game")
                    if now.over or now.to_dict() != view.to_dict():
                        raise StaleMove("that answer is to an earlier decision")
                    sent_on, self._refusal = self._connection, None
                with suppress(ConnectionClosed):
                    assert sent_on is not None
                    sent_on.send(request.text())

    def _enter(self) -> tuple[Line, Picture]:
        connection = self._link.dial()

        def next_report(kind: type[R]) -> R:
            report = messages.read_report(connection.recv(2 * limits.GREETING_SECONDS))
            if not isinstance(report, kind):
                raise AomError(f"a {kind.kind} was due")
            return report

        with self._wary_of(connection):
            with suppress(ConnectionClosed):  # Reading will find out why.
                connection.send(Hello(messages.PROTOCOL).text())
            welcome, seating = next_report(messages.Welcome), next_report(Seating)
            first = next_report(Update)
            picture = Picture(welcome, seating.players, first, self._rehearse, self.witness)
        return connection, picture

    def _stay(self, connection: Line | None) -> None:
        try:
            while connection:
                try:
                    with self._wary_of(connection):
                        while True:
                            self._take_in(messages.read_report(connection.recv()))
                except Unreachable as loss:
                    connection = self._come_back(loss)
        except AomError as failure:
            if not self._picture.view.over:
                self._failure = failure
                self._news.post()

    def _take_in(self, report: messages.Report | None) -> None:
        with self._lock:
            notices: list[str] = []
            if isinstance(report, Update):
                self._picture.update(report)
            elif isinstance(report, Seating):
                before = self.players
                self._picture.reseat(report.players)
                notices += comings_and_goings(before, self.players)
            elif isinstance(report, Refused):
                self._refusal = report
            elif isinstance(report, messages.Noted):
                self._noted = report
            elif isinstance(report, messages.Said) and report.seat in self._picture.view.seats:
                self._chat.add(report.seat, report.words)
            elif isinstance(report, Accepted) and not report.saved:
                notices.append("Warning: the host could not save that move.")
            self._news.post(*notices)

    def _come_back(self, loss: Unreachable) -> Line | None:
        """A new connection, or None if there is no more need of one."""
        self._connection = None
        if self._news.closed or self._picture.view.over:
            return None
        self._news.post(f"{loss} Waiting to connect again; your place is kept.")
        deadline = monotonic() + PATIENCE_SECONDS
        while monotonic() < deadline:
            with self._lock:
                if self._lock.wait_for(lambda: self._news.closed, REDIAL_SECONDS):
                    return None
            with suppress(Unreachable):
                connection, picture = self._enter()
                with self._lock:
                    old = self._picture.view
                    same = (picture.seat, picture.view.factions) == (old.seat, old.factions)
                    if same and not self._news.closed:
                        self._connection, self._picture = connection, picture
                        self._news.post("Connected again.")
                        return connection
                connection.close()
                raise AomError("the host now has a different game at this URL")
        raise AomError("the host has not come back; join again with the same URL when it does")

    @contextmanager
    def _wary_of(self, connection: Line) -> Iterator[None]:
        """Turns whatever the host sends or does into an AomError, and then hangs up."""
        try:
            yield
        except Exception as error:
            connection.close()
            raise self._meaning_of(error) from error

    def _meaning_of(self, error: Exception) -> AomError:
        if isinstance(error, ConnectionClosed):
            return self._link.meaning_of(error)
        if isinstance(error, TimeoutError):
            return Unreachable(f"The host at {self._link.place} has stopped answering.")
        return nonsense_from_host(error)


def nonsense_from_host(error: Exception) -> AomError:
    """The engine and the front ends assume sense, so nonsense can make them fail in any way."""
    if isinstance(error, messages.VersionMismatch):
        return AomError(str(error))
    cause = str(error) if isinstance(error, AomError) else f"{error!r:.80}"
    return AomError(
        f"the host sent something that makes no sense ({cause:.300}); "
        "check that you both have the same version of aom"
    )
