"""A client's way to a host in the same process, which is how a browser's seat is played.

The seat gets the very messages that a terminal would, so it can learn no more than one could.
"""

from collections.abc import Sequence
from queue import SimpleQueue
from typing import Self

from websockets.exceptions import ConnectionClosed
from websockets.frames import Close

from aom.core.errors import AomError
from aom.core.seats import Seat
from aom.table.network import messages
from aom.table.network.guests import Guests


class Pipe:
    """A `Guest` at the host's end; at the client's, both the `Route` and its one `Line`."""

    place = "this machine"

    def __init__(self, guests: Guests, seat: Seat | None) -> None:
        self._guests, self._seat = guests, seat
        self._inbox: SimpleQueue[str | Close] = SimpleQueue()

    def deliver(self, texts: Sequence[str]) -> None:
        for text in texts:
            self._inbox.put(text)

    def dismiss(self, code: int, reason: str) -> None:
        self._inbox.put(Close(code, reason))

    def dial(self) -> Self:
        return self

    def meaning_of(self, closed: ConnectionClosed) -> AomError:
        return AomError(closed.rcvd.reason if closed.rcvd else "")

    def send(self, message: str, /) -> None:
        request = messages.read_request(message)
        if isinstance(request, messages.Hello):
            self._guests.admit(self._seat, self)
        else:
            self._guests.receive(self._seat, self, request)

    def recv(self, timeout: float | None = None, /) -> str:
        if isinstance(message := self._inbox.get(timeout=timeout), Close):
            raise ConnectionClosed(message, None)
        return message

    def close(self) -> None:
        self._guests.part(self._seat, self)
        self.dismiss(messages.HOST_STOPPED, "you have left the game")
