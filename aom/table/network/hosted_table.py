"""A table with guests. It knows the messages, but nothing of how they travel."""

from collections.abc import Sequence
from typing import Any, Protocol

from attrs import evolve

from aom.content.stored_rules import rules_to_tree
from aom.core.errors import AomError, MoveError, SeatingError
from aom.core.game import Game, View
from aom.core.seats import Seat
from aom.core.watching import WatchedGame
from aom.table.arrangement import Arrangement
from aom.table.bots import LEVELS
from aom.table.local import Table
from aom.table.network import messages
from aom.table.network.feed import Feed
from aom.table.network.messages import Accepted, Play, Refused, Seating, Undo, Welcome
from aom.table.players import REMOTE, Player, comings_and_goings
from aom.table.saves.files import SaveFile
from aom.table.sitting import StaleMove
from aom.table.undo import CannotUndo

# Any other answer, while someone else decides, could tell how far their hidden choice has got.
_NOT_YOUR_DECISION = "over a network, you can undo only while the decision is yours"


class Guest(Protocol):
    """One connection. Neither method may block."""

    def deliver(self, texts: Sequence[str]) -> None: ...

    def dismiss(self, code: int, reason: str) -> None: ...


class HostedTable(Table):
    def __init__(self, game: Game, arrangement: Arrangement, file: SaveFile | None) -> None:
        players = tuple(evolve(each, connected=each.who != REMOTE) for each in arrangement.players)
        super().__init__(game, evolve(arrangement, players=players), file)
        self._rules_tree = rules_to_tree(game.rules)
        # The spectators come last, so that no player waits for them.
        self._guests: dict[Seat | None, list[Guest]] = {
            seat: [] for seat in (*self.remote_seats, None)
        }
        self._feeds = {seat: Feed(seat) for seat in self._guests}
        self._asker: tuple[Guest, int] | None = None

    @property
    def remote_seats(self) -> tuple[Seat, ...]:
        return tuple(player.seat for player in self.players if player.who == REMOTE)

    def view(self, seat: Seat | None) -> View[Any, Any]:
        if seat in self.remote_seats:
            raise SeatingError(f"{seat} is played at another terminal")
        return super().view(seat)

    def hand_over(self, seat: Seat, bot: str | None) -> None:
        with self._lock:
            if seat not in self.remote_seats:
                seats = ", ".join(self.remote_seats) or "none"
                raise SeatingError(f"{seat!r:.60} is not a remote seat; those are: {seats}")
            if bot is not None and bot not in LEVELS:
                raise AomError(f"there is no bot {bot!r:.60}; use {', '.join(LEVELS)}")
            if bot is not None and self._guests[seat]:
                raise AomError(f"{seat} is connected; a bot can only stand in for someone absent")
            self._reseat(seat, stand_in=bot)

    def admit(self, seat: Seat | None, guest: Guest) -> None:
        """Seat a guest, in place of any earlier connection or bot, and tell them all so far."""
        with self._lock:
            guests = self._guests[seat]
            if seat is not None:
                while guests:
                    guests.pop().dismiss(messages.REPLACED, "another connection took this seat")
                self._reseat(seat, connected=True, stand_in=None)
            # With others reading it, the feed is up to date and this changes nothing.
            self._feeds[seat].advance(self._game, self._no_undo(seat))
            welcome = Welcome(messages.PROTOCOL, self.rules.game, seat, self._rules_tree)
            opening = welcome, Seating(self.players), self._feeds[seat].so_far()
            guest.deliver([message.text() for message in opening])
            guests.append(guest)

    def part(self, seat: Seat | None, guest: Guest) -> None:
        with self._lock:
            if guest in self._guests[seat]:
                self._guests[seat].remove(guest)
                if seat is not None and not (self._game.over or self._news.closed):
                    self._reseat(seat, connected=False)

    def receive(self, seat: Seat | None, guest: Guest, request: Play | Undo) -> bool:
        """Act on a guest's request and answer it. Tells whether it was carried out."""
        with self._lock:
            if guest not in self._guests[seat] or self._news.closed:
                return False
            self._asker = guest, request.decision
            try:
                self._carry_out(seat, request)
            except (MoveError, CannotUndo) as refusal:
                stale = isinstance(refusal, StaleMove)
                guest.deliver([Refused(request.decision, str(refusal), stale).text()])
                return False
            finally:
                self._asker = None
            return True

    def _carry_out(self, seat: Seat | None, request: Play | Undo) -> None:
        if seat is None:
            raise MoveError("a spectator cannot play")
        if isinstance(request, Play):
            self._answer(seat, request.decision, request.moves, request.whole, request.automatic)
        elif request.decision != self._game.decisions[seat]:
            raise StaleMove("that undo is for another decision")
        else:
            self.undo(seat)

    def _undone(self, seat: Seat) -> Game:
        if seat != self._game.to_move:
            raise CannotUndo(_NOT_YOUR_DECISION)
        return super()._undone(seat)

    def _no_undo(self, seat: Seat | None) -> str | None:
        return _NOT_YOUR_DECISION if seat is None else self.why_not_undo(seat)

    def _draft(self) -> Game:
        return WatchedGame.of(self._game)

    def _move_on(self, game: Game, arrangement: Arrangement, *, save: bool) -> None:
        *on_the_way, game = game.moments if isinstance(game, WatchedGame) else [game]
        super()._move_on(game, arrangement, save=save)
        # The answer goes first: after the updates, its place would show what had been forced.
        if self._asker:
            asker, decision = self._asker
            asker.deliver([Accepted(decision, saved=not self._unsaved).text()])
        for seat, guests in self._guests.items():
            if not guests:
                continue
            feed = self._feeds[seat]
            updates = [
                feed.advance(moment, _NOT_YOUR_DECISION)
                for moment in on_the_way
                if moment.to_move != seat
            ]
            updates.append(feed.advance(game, self._no_undo(seat)))
            if texts := [update.text() for update in updates if update]:
                for guest in guests:
                    guest.deliver(texts)

    def _reseat(self, seat: Seat, **changes: Any) -> None:
        before = self.players
        players: tuple[Player, ...] = tuple(
            evolve(each, **changes) if each.seat == seat else each for each in before
        )
        if players == before:
            return
        self._arrangement = evolve(self._arrangement, players=players)
        if [each.bot for each in players] != [each.bot for each in before]:
            self._make_bots([each for each in players if each.seat == seat])
            self._autosave()
        self._news.post(*comings_and_goings(before, players))
        seating = [Seating(players).text()]
        for guests in self._guests.values():
            for guest in guests:
                guest.deliver(seating)
