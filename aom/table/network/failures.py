"""Why a socket or a certificate failed, and what to do, in the same words on every system."""

import errno
import socket
import ssl
from collections.abc import Sequence
from pathlib import Path

# Windows has no text of its own for these, by way of `os.strerror`.
_SOCKET_FAILURES = {
    errno.EACCES: "permission is denied",
    errno.EADDRNOTAVAIL: "that is not an address of this machine",
    errno.EAFNOSUPPORT: "this machine does not have that kind of address",
    errno.ECONNABORTED: "the connection was broken off",
    errno.ECONNREFUSED: "the connection was refused",
    errno.ECONNRESET: "the connection was reset",
    errno.EHOSTDOWN: "that machine is down",
    errno.EHOSTUNREACH: "there is no route to that machine",
    errno.ENETDOWN: "the network is down",
    errno.ENETUNREACH: "there is no route to that network",
    **dict.fromkeys(
        (socket.EAI_NONAME, socket.EAI_NODATA, socket.EAI_AGAIN, socket.EAI_FAIL),
        "no machine of that name was found",
    ),
}

# OpenSSL's X509_V_ERR_ codes, which Python does not name.
_NOT_YET_VALID, _EXPIRED = 9, 10
_UNKNOWN_SIGNER = (2, 7, 18, 19, 20, 21)
WRONG_NAME = (62, 64)

_MAKE_ANOTHER = "Ask the host to make another, with the `openssl` line in docs/network.md"


def socket_failure(error: OSError) -> str:
    if isinstance(error, TimeoutError):
        return "no answer"
    return _SOCKET_FAILURES.get(error.errno or 0) or error.strerror or "no answer"


def certificate_failure(
    error: ssl.SSLCertVerificationError, host: str, names: Sequence[str], authority: Path | None
) -> str:
    """What follows "the certificate of HOST". It is for `names`; `authority` is the --ca given."""
    code = error.verify_code
    if code in WRONG_NAME and names:
        return (
            f"is for another name: {', '.join(names):.200}. Put that in the URL in place of "
            f"{host}, or ask the host for a certificate that names {host}"
        )
    if code in WRONG_NAME:
        return f"does not name {host}. {_MAKE_ANOTHER}"
    if code == _EXPIRED:
        return f"has expired, by this machine's clock. {_MAKE_ANOTHER}"
    if code == _NOT_YET_VALID:
        return "is not valid yet. Check the date and time here, and on the machine that made it"
    if code in _UNKNOWN_SIGNER and authority:
        return (
            f"is not the one in {authority}, nor signed by it. "
            "Ask the host for a copy of the one that they use now"
        )
    if code in _UNKNOWN_SIGNER:
        return (
            "cannot be trusted, as this machine does not know who signed it. "
            "If the host made it, get a copy from them and add `--ca FILE`"
        )
    return (
        f"is not made as this version of Python requires ({error.verify_message}). {_MAKE_ANOTHER}"
    )
