"""A client's way to its host: dialling it, and what each failure means."""

import re
import socket
import ssl
from contextlib import suppress
from pathlib import Path
from typing import Any, Protocol
from urllib.parse import urlsplit

from websockets.exceptions import ConnectionClosed, InvalidStatus, WebSocketException
from websockets.sync.client import ClientConnection, connect

from aom.core.errors import AomError
from aom.core.typed_text import straightened
from aom.table.network import limits, messages
from aom.table.network.addresses import with_port
from aom.table.network.failures import WRONG_NAME, certificate_failure, socket_failure


class Unreachable(AomError):
    """The host cannot be reached just now, and another try may work."""


class Line(Protocol):
    """An open connection. Once it has ended, reading raises ConnectionClosed."""

    def send(self, message: str, /) -> None: ...

    def recv(self, timeout: float | None = None, /) -> str | bytes: ...

    def close(self) -> None: ...


class Route(Protocol):
    place: str

    def dial(self) -> Line: ...

    def meaning_of(self, closed: ConnectionClosed) -> AomError: ...


class Link:
    """A `Route` over the network. No message from here holds the URL's token."""

    def __init__(self, url: str, authority: Path | None = None) -> None:
        """`authority` is a certificate to trust in place of the system's own."""
        # A seat's link for browsers leads to the same place.
        self._url = re.sub("^http(?=.*/[0-9a-f]{32}$)", "ws", _url_within(url))
        try:
            parts = urlsplit(self._url)
            secure = parts.scheme == "wss"
            self._address = parts.hostname or "", parts.port or (443 if secure else 80)
            if parts.scheme not in ("ws", "wss") or not parts.hostname or not parts.path:
                raise ValueError
        except ValueError:
            raise AomError(
                "that is not a game's URL; use the whole of what `aom host` printed, "
                "which looks like ws://ADDRESS:PORT/TOKEN"
            ) from None
        self.place, self._authority = with_port(*self._address), authority
        try:
            self._tls = ssl.create_default_context(cafile=authority) if secure else None
        except ssl.SSLError:
            raise AomError(f"{authority} is not a certificate in PEM form") from None
        except OSError as error:
            raise AomError(f"cannot read the certificate {authority}: {error.strerror}") from None

    def dial(self) -> ClientConnection:
        try:
            # Given a socket, the library takes the token to no proxy and follows no redirect.
            direct = socket.create_connection(self._address, limits.GREETING_SECONDS)
            direct.settimeout(None)
            direct.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
            connecting = connect(
                self._url,
                sock=direct,
                ssl=self._tls,
                compression=None,
                open_timeout=limits.GREETING_SECONDS,
                ping_interval=limits.PING_SECONDS,
                ping_timeout=limits.PING_SECONDS,
                close_timeout=limits.CLOSING_SECONDS,
                max_size=limits.LARGEST_REPORT,
                logger=limits.NO_LOG,
            )
            # It outlives any `with`, and this is how every version of the library allows that.
            return connecting.__enter__()
        except ssl.SSLCertVerificationError as error:
            names = self._certified_names() if error.verify_code in WRONG_NAME else []
            cause = certificate_failure(error, self._address[0], names, self._authority)
            raise AomError(f"the certificate of {self.place} {cause}") from None
        except InvalidStatus as error:
            status = error.response.status_code
            if status in (401, 403, 404):
                raise AomError(
                    f"{self.place} does not know that token; ask the host for your URL again"
                ) from None
            raise Unreachable(f"{self.place} answered with HTTP status {status}") from None
        except (WebSocketException, ssl.SSLError, ValueError):
            raise Unreachable(
                f"{self.place} did not answer as a game's host; check the port, and ws:// or wss://"
            ) from None
        except OSError as error:
            raise Unreachable(
                f"cannot reach {self.place}: {socket_failure(error)}. "
                "Is the host running, and can this machine reach it?"
            ) from None

    def _certified_names(self) -> list[str]:
        """Whom the host's certificate is for, if it is otherwise sound. No token is sent."""
        tls = ssl.create_default_context(cafile=self._authority)
        tls.check_hostname = False
        with (
            suppress(OSError),
            socket.create_connection(self._address, limits.GREETING_SECONDS) as direct,
            tls.wrap_socket(direct, server_hostname=self._address[0]) as secured,
        ):
            certificate: dict[str, Any] = secured.getpeercert() or {}
            return [name.strip() for _, name in certificate.get("subjectAltName", ())]
        return []

    def meaning_of(self, closed: ConnectionClosed) -> AomError:
        """Why a connection ended: Unreachable, unless dialling again would be of no use."""
        if closed.sent and closed.sent.code == messages.TOO_LARGE and not closed.rcvd_then_sent:
            return AomError("the host sent a message that is too large")
        code, reason = (closed.rcvd.code, closed.rcvd.reason) if closed.rcvd else (None, "")
        if code == messages.REPLACED:
            return AomError("this seat has been joined from somewhere else, and is played there")
        if code == messages.WRONG_VERSION:
            return AomError(f"the host has another version of aom ({reason})")
        if code in (messages.BAD_CONDUCT, messages.TOO_LARGE, messages.TOO_BUSY):
            return AomError(f"the host closed the connection: {reason}")
        if code == messages.HOST_STOPPED:
            return Unreachable("The host has stopped the game.")
        return Unreachable(f"The connection to {self.place} was lost.")


def _url_within(pasted: str) -> str:
    """The URL alone, out of a sentence, quotes or a link's markup, and whole if it was wrapped."""
    text = straightened(pasted).replace("\\", "")
    text = re.sub(r"/(?:[0-9a-f]\s*){31}[0-9a-f]", lambda token: "".join(token[0].split()), text)
    found = re.search(r"(?i)([a-z]+)(://(?:\[[^]]*\])?[^][\s<>()\"'`|*?#]*)", text)
    return found[1].lower() + found[2].rstrip("/.,;:!_~") if found else ""
