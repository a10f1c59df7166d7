"""The guests of a hosted table. It knows the messages, but nothing of how they travel."""

from collections.abc import Sequence
from typing import Protocol, get_args

from attrs import evolve

from aom.content.key_order import order_of
from aom.content.stored_rules import rules_to_tree
from aom.core.errors import AomError, MoveError
from aom.core.game import Game
from aom.core.seats import Seat
from aom.table.bots import STYLES, USUAL_LEVEL
from aom.table.chat import Remark
from aom.table.local import Table
from aom.table.network import messages
from aom.table.network.feed import Feed
from aom.table.network.messages import (
    Accepted,
    Aside,
    Noted,
    Play,
    Refused,
    Said,
    Seating,
    Undo,
    Welcome,
)
from aom.table.sitting import StaleMove
from aom.table.undo import NOT_YOUR_DECISION, CannotUndo


class Guest(Protocol):
    """One connection. Neither method may block."""

    def deliver(self, texts: Sequence[str]) -> None: ...

    def dismiss(self, code: int, reason: str) -> None: ...


class Guests:
    """The `Audience` of a table: who is connected, what they ask, and what they are sent."""

    def __init__(self, table: Table, seats: Sequence[Seat]) -> None:
        self._table, self._lock = table, table.news.lock
        self._rules = rules_to_tree(table.rules), order_of(table.rules)
        # The spectators come last, so that no player waits for them.
        self._guests: dict[Seat | None, list[Guest]] = {seat: [] for seat in (*seats, None)}
        self._feeds = {seat: Feed(seat) for seat in self._guests}
        self._asker: tuple[Guest, int] | None = None

    def stand_in(self, seat: Seat, bot: str | None) -> None:
        with self._lock:
            if bot is not None and self._guests[seat]:
                raise AomError(f"{seat} is connected; a bot can only stand in for someone absent")
            self._table.reseat(seat, stand_in=bot)

    def admit(self, seat: Seat | None, guest: Guest) -> None:
        """Seat a guest, in place of any earlier connection or bot, and tell them all so far."""
        with self._lock:
            guests = self._guests[seat]
            if seat is not None:
                while guests:
                    guests.pop().dismiss(messages.REPLACED, "another connection took this seat")
                self._table.reseat(seat, connected=True, stand_in=None)
            # With others reading it, the feed is up to date and this changes nothing.
            self._feeds[seat].advance(self._table.game, self._no_undo(seat))
            game, asides = self._table.rules.game, tuple(each.kind for each in get_args(Aside))
            welcome = Welcome(messages.PROTOCOL, game, seat, *self._rules, asides)
            opening = welcome, self._seating(), self._feeds[seat].so_far()
            guest.deliver([message.text() for message in opening])
            guests.append(guest)

    def part(self, seat: Seat | None, guest: Guest) -> None:
        with self._lock:
            if guest in self._guests[seat]:
                self._guests[seat].remove(guest)
                if seat is not None and not (self._table.game.over or self._table.news.closed):
                    self._table.reseat(seat, connected=False)

    def receive(self, seat: Seat | None, guest: Guest, request: Play | Undo | Aside) -> bool:
        """Act on a guest's request and answer it. Tells whether it was carried out."""
        with self._lock:
            if guest not in self._guests[seat] or self._table.news.closed:
                return False
            if isinstance(request, Aside):
                refusal = self._refusal_of(seat, request)
                guest.deliver([Noted(refusal).text()])
                return refusal is None
            self._asker = guest, request.decision
            try:
                self._carry_out(seat, request)
            except (MoveError, CannotUndo) as error:
                stale = isinstance(error, StaleMove)
                guest.deliver([Refused(request.decision, str(error), stale).text()])
                return False
            finally:
                self._asker = None
            return True

    def moved_on(self, passed: Sequence[Game], game: Game, saved: bool) -> None:
        # The answer goes first: after the updates, its place would show what had been forced.
        if self._asker:
            asker, decision = self._asker
            asker.deliver([Accepted(decision, saved).text()])
        for seat, guests in self._guests.items():
            if not guests:
                continue
            feed = self._feeds[seat]
            updates = [
                feed.advance(moment, NOT_YOUR_DECISION)
                for moment in passed
                if moment.to_move != seat
            ]
            updates.append(feed.advance(game, self._no_undo(seat)))
            if texts := [update.text() for update in updates if update]:
                for guest in guests:
                    guest.deliver(texts)

    def reseated(self) -> None:
        self._tell_all(self._seating())

    def heard(self, remark: Remark) -> None:
        self._tell_all(Said(remark.seat, remark.text))

    def _refusal_of(self, seat: Seat | None, request: Aside) -> str | None:
        """Carries it out, unless there is one."""
        if seat is None:
            return "a spectator can only watch"
        try:
            match request:
                case messages.Resign():
                    self._table.resign(seat)
                case messages.Rename(name):
                    self._table.rename(seat, name)
                case messages.Say(words):
                    self._table.say(seat, words)
        except AomError as refusal:
            return str(refusal)
        return None

    def _carry_out(self, seat: Seat | None, request: Play | Undo) -> None:
        if seat is None:
            raise MoveError("a spectator cannot play")
        if isinstance(request, Play):
            moves, whole, automatic = request.moves, request.whole, request.automatic
            self._table.answer(seat, request.decision, moves, whole, automatic)
        elif request.decision != self._table.game.decisions[seat]:
            raise StaleMove("that undo is for another decision")
        else:
            self._table.undo(seat)

    def _no_undo(self, seat: Seat | None) -> str | None:
        return NOT_YOUR_DECISION if seat is None else self._table.why_not_undo(seat)

    def _tell_all(self, report: messages.Report) -> None:
        texts = [report.text()]
        for guests in self._guests.values():
            for guest in guests:
                guest.deliver(texts)

    def _seating(self) -> Seating:
        """A released client refuses a bot that it does not know, so a style goes as its level."""
        levels: dict[str | None, str] = dict.fromkeys(STYLES, USUAL_LEVEL)
        return Seating(
            tuple(
                evolve(
                    each,
                    who=levels.get(each.who, each.who),
                    stand_in=levels.get(each.stand_in, each.stand_in),
                )
                for each in self._table.players
            )
        )
