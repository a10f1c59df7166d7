"""Carries a table's messages and pages on one port, on a thread of its own, within the limits."""

import asyncio
import socket
import ssl
from collections.abc import Mapping, Sequence
from concurrent.futures import Future
from contextlib import AbstractAsyncContextManager, nullcontext, suppress
from hmac import compare_digest
from http import HTTPStatus
from threading import Thread
from typing import Any, Protocol, cast
from urllib.parse import urlsplit

from websockets.asyncio.server import ServerConnection, broadcast, serve
from websockets.exceptions import ConnectionClosed
from websockets.http11 import Request, Response

from aom.core.seats import Seat
from aom.table.network import limits, messages
from aom.table.network.guests import Guests
from aom.table.network.limits import Allowance
from aom.table.network.messages import Hello, Play, ProtocolError, VersionMismatch

_LONGEST_REASON = 120
"""A closing frame has room for no more."""


class Pages(Protocol):
    """What browsers are served. It is called on the server's thread, and must not block."""

    def serving(self) -> AbstractAsyncContextManager[None]:
        """It is left just before the server hangs up."""

    def fetch(self, name: str, request: Request, invited: bool) -> Response:
        """Answer plain HTTP. `name` is the end of the path, and `invited` says it is a token."""

    async def attend(self, browser: "Connection") -> None:
        """Serve the socket that a page has opened, until it closes."""


class Server:
    def __init__(
        self,
        seats: Mapping[str, Seat | None],
        listener: socket.socket,
        tls: ssl.SSLContext | None,
        guests: Guests | None,
        pages: Pages | None,
        public_url: str | None = None,
    ) -> None:
        """Start serving. `seats` is by token, with None for the spectators'.

        `guests` is for clients of the protocol, and `pages` for browsers.
        """
        self._guests, self._pages, self._seats = guests, pages, seats
        self._public_host = _host_in(public_url or "")
        self._arrivals = {seat: Allowance(*limits.CONNECTIONS) for seat in seats.values()}
        self._strangers: dict[Connection, None] = {}
        self._spectators = 0
        self._farewell: Future[tuple[int, str]] = Future()
        self._thread = Thread(target=self._serve, args=[listener, tls], daemon=True)
        self._thread.start()

    def stop(self, code: int, reason: str) -> None:
        """Send what is waiting to be sent, and hang up on everyone."""
        if not self._farewell.done():
            self._farewell.set_result((code, reason))
        self._thread.join(2 * limits.CLOSING_SECONDS + 1)

    def _serve(self, listener: socket.socket, tls: ssl.SSLContext | None) -> None:
        # Windows's usual loop closes the port for good if one connection is reset as it arrives.
        with asyncio.Runner(loop_factory=asyncio.SelectorEventLoop) as runner:
            runner.run(self._run(listener, tls))

    async def _run(self, listener: socket.socket, tls: ssl.SSLContext | None) -> None:
        def connect(*args: Any, **options: Any) -> Connection:
            return Connection(self._strangers, *args, **options)

        server = await serve(
            self._attend,
            sock=listener,
            ssl=tls,
            create_connection=cast(type[ServerConnection], connect),
            process_request=self._admit,
            server_header=None,
            compression=None,
            open_timeout=limits.GREETING_SECONDS,
            ping_interval=limits.PING_SECONDS,
            ping_timeout=limits.PING_SECONDS,
            close_timeout=limits.CLOSING_SECONDS,
            max_size=limits.LARGEST_REQUEST,
            # Beyond the backlog, so that neither a ping nor a closing frame ever waits to be sent.
            write_limit=2 * limits.LARGEST_BACKLOG,
            logger=limits.NO_LOG,
        )
        async with self._pages.serving() if self._pages else nullcontext():
            code, reason = await asyncio.wrap_future(self._farewell)
        server.close(close_connections=False)
        for stranger in list(self._strangers):
            stranger.transport.abort()
        await asyncio.gather(*(each.close(code, reason) for each in server.connections))

    def _admit(self, connection: ServerConnection, request: Request) -> Response | None:
        assert isinstance(connection, Connection)
        # Only the end of the path counts, so a proxy may leave its own part on or take it off.
        path, _, query = request.path.partition("?")
        # A chat program may have taken the end of the sentence for a part of the link.
        name = path.rstrip("/.,;:!)]'").rpartition("/")[2]
        offered = name.encode(errors="replace")
        token = next((each for each in self._seats if compare_digest(offered, each.encode())), None)
        if self._pages and "Upgrade" not in request.headers:
            # The library hangs up as soon as the buffer is below its limit, so that must be empty.
            connection.transport.set_write_buffer_limits(1, 0)
            return self._pages.fetch(name, request, token is not None)
        connection.is_page = query == "page"
        served = self._pages and self._is_own(request) if connection.is_page else self._guests
        if token is None or not served:
            return connection.respond(HTTPStatus.FORBIDDEN, "Forbidden.\n")
        connection.seat = self._seats[token]
        if self._arrivals[connection.seat].spend():
            return None
        return connection.respond(HTTPStatus.TOO_MANY_REQUESTS, "Too many connections.\n")

    def _is_own(self, request: Request) -> bool:
        """Whether the page that opens a socket is this server's, and not another site's."""
        own = {self._public_host, *(_host_in(f"//{h}") for h in request.headers.get_all("Host"))}
        return all(_host_in(origin) in own - {""} for origin in request.headers.get_all("Origin"))

    async def _attend(self, connection: ServerConnection) -> None:
        assert isinstance(connection, Connection)
        try:
            with suppress(ConnectionClosed):
                if not connection.is_page:
                    await self._greet(connection)
                self._strangers.pop(connection, None)
                await self._find_room(connection)
        except VersionMismatch as error:
            connection.dismiss(messages.WRONG_VERSION, str(error))
        except ProtocolError as error:
            connection.dismiss(messages.BAD_CONDUCT, str(error))
        await connection.wait_closed()

    async def _greet(self, connection: "Connection") -> None:
        try:
            frame = await asyncio.wait_for(connection.recv(), limits.GREETING_SECONDS)
        except TimeoutError:
            raise ProtocolError("no hello came in time") from None
        if not isinstance(messages.read_request(frame), Hello):
            raise ProtocolError("the first message must be a hello")

    async def _find_room(self, connection: "Connection") -> None:
        watching = connection.seat is None
        if watching and self._spectators >= limits.MOST_SPECTATORS:
            return connection.dismiss(messages.TOO_BUSY, "there is no room for another spectator")
        self._spectators += watching
        try:
            if connection.is_page and self._pages:
                await self._pages.attend(connection)
            elif self._guests:
                await self._entertain(connection, self._guests)
        finally:
            self._spectators -= watching

    async def _entertain(self, connection: "Connection", guests: Guests) -> None:
        seat, requests = connection.seat, Allowance(*limits.REQUESTS)
        # The table may be busy saving, so it is never called on the thread that serves everyone.
        try:
            await asyncio.to_thread(guests.admit, seat, connection)
            async for frame in connection:
                if not requests.spend():
                    raise ProtocolError("too many messages")
                request = messages.read_request(frame)
                if isinstance(request, Hello):
                    raise ProtocolError("one hello is enough")
                # Given back first: a quick client's next move can come before the table returns.
                if isinstance(request, Play):
                    connection.bytes.refund(min(len(frame), 1024))
                done = await asyncio.to_thread(guests.receive, seat, connection, request)
                if done and isinstance(request, Play):
                    requests.refund()
        finally:
            await asyncio.to_thread(guests.part, seat, connection)


def _host_in(url: str) -> str:
    """With any port but the usual ones, which a browser leaves out."""
    with suppress(ValueError):
        return urlsplit(url).netloc.lower().removesuffix(":443").removesuffix(":80")
    return ""


class Connection(ServerConnection):
    """A `Guest`."""

    seat: Seat | None
    is_page: bool
    """Whether a page has opened it, and not a client of the protocol."""

    def __init__(self, strangers: dict["Connection", None], *args: Any, **options: Any) -> None:
        super().__init__(*args, **options)
        self._strangers = strangers
        self.bytes = Allowance(*limits.BYTES)

    def connection_made(self, transport: asyncio.BaseTransport) -> None:
        super().connection_made(transport)
        # asyncio leaves this out for a socket that it did not make, at 40 ms for each update.
        with suppress(OSError):
            transport.get_extra_info("socket").setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
        self._strangers[self] = None
        # The oldest goes, so that idle connections cannot keep a player out.
        if len(self._strangers) > limits.MOST_STRANGERS:
            oldest = next(iter(self._strangers))
            del self._strangers[oldest]
            oldest.transport.abort()

    def connection_lost(self, exc: Exception | None) -> None:
        self._strangers.pop(self, None)
        super().connection_lost(exc)

    def data_received(self, data: bytes) -> None:
        # Counted before parsing, which also bounds floods of pings and of empty fragments.
        if self.bytes.spend(len(data)):
            super().data_received(data)
        else:
            self.transport.abort()

    def deliver(self, texts: Sequence[str]) -> None:
        self._soon(self._write, texts)

    def dismiss(self, code: int, reason: str) -> None:
        self._soon(
            self._hang_up, code, reason.encode("ascii", "replace")[:_LONGEST_REASON].decode()
        )

    def _soon(self, action: Any, *args: object) -> None:
        with suppress(RuntimeError):  # The server has stopped.
            self.loop.call_soon_threadsafe(action, *args)

    def _write(self, texts: Sequence[str]) -> None:
        for text in texts:
            if self.transport.is_closing():
                return
            if self.transport.get_write_buffer_size() > limits.LARGEST_BACKLOG:
                self.transport.abort()
                return
            # Unlike `send`, this never waits for the reader.
            broadcast([self], text)

    def _hang_up(self, code: int, reason: str) -> None:
        self._closing = self.loop.create_task(self.close(code, reason))
