"""Where a host listens, and the URLs that lead there."""

import errno
import re
import socket
import ssl
from contextlib import suppress
from ipaddress import ip_address
from urllib.parse import urlsplit

from aom.core.errors import AomError
from aom.table.arrangement import Hosting
from aom.table.network.failures import socket_failure

LOOPBACK, EVERYWHERE = "127.0.0.1", "0.0.0.0"
USUAL_PORT = 4747


class PortInUse(AomError):
    pass


def listen_on(address: str, port: int | None) -> socket.socket:
    """A listening socket. With no port, the usual one if that is free, or else any."""
    if port is None:
        with suppress(PortInUse):
            return listen_on(address, USUAL_PORT)
    family = socket.AF_INET6 if ":" in address else socket.AF_INET
    both = family == socket.AF_INET6 and is_wildcard(address) and socket.has_dualstack_ipv6()
    try:
        return socket.create_server((address, port or 0), family=family, dualstack_ipv6=both)
    except OSError as error:
        if error.errno == errno.EADDRINUSE:
            raise PortInUse(
                f"port {port} is in use: is this game, or another, being hosted already?"
            ) from None
        cause = socket_failure(error)
    except (ValueError, TypeError, OverflowError):
        cause = "that is not an address and a port"
    raise AomError(f"cannot listen on {address!r:.60}, port {port or 0}: {cause}")


def tls_for(cert: str | None, key: str | None) -> ssl.SSLContext | None:
    if cert is None:
        return None
    context = ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
    # A client that reads a session ticket on one thread while writing on another can hang.
    context.num_tickets = 0
    try:
        # An empty password, or OpenSSL would stop to ask for one.
        context.load_cert_chain(cert, key, password="")
    except (OSError, ValueError) as error:
        cause = getattr(error, "strerror", None)
        if isinstance(error, ssl.SSLError) or not cause:
            cause = "they must be a matching pair, in PEM form, with no password"
        raise AomError(
            f"cannot use the certificate {cert} with the key {key or cert}: {cause}"
        ) from None
    return context


def url_for(hosting: Hosting, token: str) -> str:
    """For `aom join`. With `http` in place of `ws`, it is the link for a browser."""
    if hosting.public_url:
        return f"{hosting.public_url}/{token}".replace("http", "ws", 1)
    host = _own_address(hosting.listen) if is_wildcard(hosting.listen) else hosting.listen
    return f"{'wss' if hosting.cert else 'ws'}://{with_port(host, hosting.port)}/{token}"


def read_public_url(text: str) -> str:
    """With its scheme in lower case and no closing slash, so that a token can follow."""
    with suppress(ValueError):
        parts = urlsplit(text.strip())
        plain = not re.search(r"[^!-~]|[?#@<>\"\\]", text.strip()) and parts.port != 0
        if parts.scheme in ("http", "https") and parts.hostname and plain:
            return f"{parts.scheme}://{parts.netloc}{parts.path.rstrip('/')}"
    raise AomError(
        f"{text!r:.80} will not do as a public URL: write it in ASCII, "
        "like https://example.org or https://example.org/game"
    )


def with_port(host: str, port: int | None) -> str:
    """As URLs and ssh write it: brackets set an IPv6 address's colons apart from the port's."""
    return f"[{host}]:{port}" if ":" in host else f"{host}:{port}"


def is_loopback(address: str) -> bool:
    with suppress(ValueError):
        return ip_address(address).is_loopback
    return address.lower() == "localhost"


def is_wildcard(address: str) -> bool:
    with suppress(ValueError):
        return ip_address(address).is_unspecified
    return address == "0"


def _own_address(wildcard: str) -> str:
    """The best guess at what others on the network call this machine."""
    name = socket.gethostname()
    if ":" in wildcard and not socket.has_dualstack_ipv6():
        return name  # Its IPv4 addresses are not served.
    with suppress(OSError):
        for address in socket.gethostbyname_ex(name)[2]:
            if not is_loopback(address):
                return address
    return name
