"""Hosting: a table, its tokens, and the server that lets their holders in."""

import re
import secrets
from collections.abc import Callable
from pathlib import Path
from typing import Any

from attrs import evolve

from aom.core.errors import AomError, SeatingError
from aom.core.game import View
from aom.core.seats import Seat
from aom.table.arrangement import Hosting
from aom.table.bots import bots_for
from aom.table.local import Table
from aom.table.network import messages
from aom.table.network.addresses import LOOPBACK, listen_on, read_public_url, tls_for, url_for
from aom.table.network.client import Client
from aom.table.network.guests import Guests
from aom.table.network.pipe import Pipe
from aom.table.network.server import Pages, Server
from aom.table.network.witness import Witness
from aom.table.players import REMOTE

_TOKEN_BYTES = 16
_TOKEN = re.compile(f"[0-9a-f]{{{2 * _TOKEN_BYTES}}}")
LINGER_SECONDS = 3.0
"""How long a finished game waits for a player who is reconnecting, to show them the end."""


class Host(Table):
    """A `Sitting` that is served from the moment it is made until it is closed."""

    def __init__(
        self, table: Table, hosting: Hosting, pages: "Callable[[Host], Pages] | None" = None
    ) -> None:
        """Take over a table, which must not be used afterwards. `pages` lets browsers in too."""
        _check_tokens(table, hosting)
        if hosting.public_url is not None:
            hosting = evolve(hosting, public_url=read_public_url(hosting.public_url))
        tls = tls_for(hosting.cert, hosting.key)
        listener = listen_on(hosting.listen, hosting.port)
        self.hosting = evolve(hosting, port=listener.getsockname()[1])
        players = tuple(evolve(each, connected=each.who != REMOTE) for each in table.players)
        arrangement = evolve(table.arrangement, players=players, hosting=self.hosting)
        super().__init__(table.game, arrangement, table.file)
        self.audience = self._guests = Guests(self, self.remote_seats)
        self.news.post(*table.notices())
        # A URL must not be given out before it would survive a crash.
        if self.save_path is None or self.hosting != table.arrangement.hosting:
            self.autosave()
        seats: dict[str, Seat | None] = {token: seat for seat, token in hosting.tokens.items()}
        seats[hosting.spectator_token] = None
        self._server = Server(
            seats, listener, tls, self._guests, pages(self) if pages else None, hosting.public_url
        )

    @property
    def remote_seats(self) -> tuple[Seat, ...]:
        return tuple(player.seat for player in self.players if player.who == REMOTE)

    def view(self, seat: Seat | None) -> View[Any, Any]:
        if seat in self.remote_seats:
            raise SeatingError(f"{seat} is played at another terminal")
        return super().view(seat)

    def hand_over(self, seat: Seat, bot: str | None) -> None:
        if seat not in self.remote_seats:
            seats = ", ".join(self.remote_seats) or "none"
            raise SeatingError(f"{seat!r:.60} is not a remote seat; those are: {seats}")
        if bot is not None and bot not in (known := bots_for(self.rules.game)):
            raise AomError(f"there is no bot {bot!r:.60}; use {', '.join(known)}")
        self._guests.stand_in(seat, bot)

    def url(self, seat: Seat | None) -> str:
        """What a remote seat's player joins with; for None, what spectators do."""
        hosting = self.hosting
        return url_for(hosting, hosting.spectator_token if seat is None else hosting.tokens[seat])

    def link(self, seat: Seat | None) -> str:
        """The same place as `url`, for a browser."""
        return self.url(seat).replace("ws", "http", 1)

    def join(self, seat: Seat | None, witness: Witness | None = None) -> Client:
        """Take a remote seat, or watch, from within this process."""
        return Client(Pipe(self._guests, seat), witness=witness)

    def close(self) -> None:
        over = self.view(None).over
        if over and not self.news.closed:
            with self.news.lock:
                self.news.lock.wait_for(self._all_have_seen_it, LINGER_SECONDS)
        super().close()
        if over:
            self._server.stop(messages.GAME_OVER, "the game is over")
        else:
            self._server.stop(messages.HOST_STOPPED, "the host has stopped")

    def _all_have_seen_it(self) -> bool:
        return all(player.connected or player.bot for player in self.players)


def host(
    table: Table,
    listen: str = LOOPBACK,
    port: int | None = None,
    cert: Path | None = None,
    key: Path | None = None,
    public_url: str | None = None,
    pages: Callable[[Host], Pages] | None = None,
) -> Host:
    """Serve a table at new URLs. A resumed one goes back to its own by `Host(table, hosting)`."""
    remote = [player.seat for player in table.players if player.who == REMOTE]
    hosting = Hosting(
        listen.strip().strip("[]"),  # An IPv6 address may be written as in a URL.
        port,
        {seat: new_token() for seat in remote},
        new_token(),
        str(cert.absolute()) if cert else None,
        str(key.absolute()) if key else None,
        public_url,
    )
    return Host(table, hosting, pages)


def new_token() -> str:
    return secrets.token_hex(_TOKEN_BYTES)


def _check_tokens(table: Table, hosting: Hosting) -> None:
    remote = {player.seat for player in table.players if player.who == REMOTE}
    tokens = [*hosting.tokens.values(), hosting.spectator_token]
    distinct = len(set(tokens)) == len(tokens)
    if set(hosting.tokens) != remote or not distinct or not all(map(_TOKEN.fullmatch, tokens)):
        raise AomError(f"{table.save_path} is damaged: its tokens do not fit its seats")
