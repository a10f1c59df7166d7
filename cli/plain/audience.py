"""Who at this terminal has been told what, and who may look at the screen."""

from collections.abc import Sequence

from aom.core.events import Event
from aom.core.seats import Seat
from aom.table.sitting import Sitting

from .keyboard import Keyboard
from .showing import Layout

RECAP = 25
"""How many events are told again on sitting down to a game under way."""


class Audience:
    """A reader is a local seat, or None for everyone here at once."""

    def __init__(
        self, sitting: Sitting, layout: Layout, keyboard: Keyboard, open_hands: bool
    ) -> None:
        self._sitting, self._layout, self._keyboard = sitting, layout, keyboard
        seats = sitting.local_seats
        self.everyone = seats[0] if len(seats) == 1 else None
        """The reader whose story all who are here may see."""
        self._guarded = len(seats) > 1 and keyboard.interactive and not open_hands
        self.holder: Seat | None = None
        """Whose secrets are on the screen."""
        self._told = {reader: self._events(reader)[:-RECAP] for reader in (None, *seats)}

    def may_see_secrets(self, seat: Seat | None) -> bool:
        return not self._guarded or seat == self.holder

    def has_secret_news(self, seat: Seat) -> bool:
        return any(event.seen_by(None) != event for event in self._unread(seat))

    def tell(self, reader: Seat | None) -> bool:
        """Tell a reader what has happened since they were last told. False if nothing has."""
        events, unread = self._events(reader), self._unread(reader)
        if len(events) - len(unread) < len(self._told[reader]):
            self._layout.screen.say("A choice was taken back.")
        self._layout.story(self._layout.wording.tell(unread, reader))
        self._told[reader] = events
        if self.holder is None:
            self._told[None] = self._events(None)
        return bool(unread)

    def rewind(self) -> None:
        """After an undo here, which nobody needs to be told of."""
        for reader in self._told:
            events = self._events(reader)
            self._told[reader] = events[: len(events) - len(self._unread(reader))]

    def hide_secrets(self, but_from: Seat | None = None) -> None:
        if self.holder not in (None, but_from):
            self._layout.screen.clear()
            self._keyboard.forget()
            self.holder = None

    def call(self, seat: Seat) -> str:
        """Pause until the others have looked away. Gives what was typed, if not just Enter."""
        screen, name = self._layout.screen, self._layout.name(seat)
        self.hide_secrets()
        self.tell(None)
        screen.gap()
        screen.say(f"Only {name} may look now. {name}, press Enter.", hang=0, bold=True)
        if typed := self._keyboard.ask():
            return typed
        screen.clear()
        self.holder = seat
        return ""

    def _events(self, reader: Seat | None) -> tuple[Event, ...]:
        return self._sitting.view(reader).events()

    def _unread(self, reader: Seat | None) -> Sequence[Event]:
        events, told = self._events(reader), self._told[reader]
        if events[: len(told)] == told:
            return events[len(told) :]
        pairs = enumerate(zip(events, told, strict=False))
        return events[next((at for at, (new, old) in pairs if new != old), len(events)) :]
