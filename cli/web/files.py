"""What is served over plain HTTP. It is all in memory, so no request ever names a file."""

import gzip
import re
from functools import cache
from hashlib import sha256
from http import HTTPStatus

from attrs import frozen
from websockets.datastructures import Headers
from websockets.http11 import Request, Response

from .drawing import FOLDER, gathered, render

_HTML = "text/html; charset=utf-8"
_GUARDS = {
    "Content-Security-Policy": "default-src 'none'; script-src 'self'; style-src 'self'; "
    "img-src 'self'; connect-src 'self'; base-uri 'none'; form-action 'none'; "
    "frame-ancestors 'none'",
    "Referrer-Policy": "no-referrer",
    "X-Content-Type-Options": "nosniff",
    "X-Frame-Options": "DENY",
    "X-Robots-Tag": "noindex",
    "Cross-Origin-Opener-Policy": "same-origin",
    "Cross-Origin-Resource-Policy": "same-origin",
    "Vary": "Accept-Encoding",
    "Connection": "close",
}
_ASSETS = {
    "css": "text/css; charset=utf-8",
    "js": "text/javascript; charset=utf-8",
    "svg": "image/svg+xml",
}


@frozen
class _File:
    kind: str
    body: bytes
    packed: bytes


def _file(kind: str, text: str) -> _File:
    return _File(kind, text.encode(), gzip.compress(text.encode(), mtime=0))


class Files:
    def __init__(self) -> None:
        texts = {
            "css": gathered(".css"),
            "js": (FOLDER / "static" / "page.js").read_text(encoding="utf-8"),
            "svg": (FOLDER / "favicon.svg").read_text(encoding="utf-8"),
        }
        # A name tells of the contents, so a browser can keep a file and still never be behind.
        names = {
            end: f"page-{sha256(text.encode()).hexdigest()[:10]}.{end}"
            for end, text in texts.items()
        }
        self._assets = {names[end]: _file(_ASSETS[end], text) for end, text in texts.items()}
        self._shell = _file(_HTML, render("shell.html", files=names))
        self._lost = _file(_HTML, render("wrong_link.html"))

    def fetch(self, name: str, request: Request, invited: bool) -> Response:
        """The page is the same for every link, and empty: fetching it takes no seat."""
        method = getattr(request, "method", "GET")  # Older libraries pass on nothing else.
        status, file, keep = HTTPStatus.FORBIDDEN, self._lost, "no-store"
        if method not in ("GET", "HEAD"):
            status = HTTPStatus.METHOD_NOT_ALLOWED
        elif invited:
            status, file = HTTPStatus.OK, self._shell
        elif name in self._assets:
            status, file, keep = HTTPStatus.OK, self._assets[name], "max-age=31536000, immutable"
        headers = Headers({**_GUARDS, "Content-Type": file.kind, "Cache-Control": keep})
        body = file.body
        if re.search(r"\bgzip\b(?!;q=0\b)", ",".join(request.headers.get_all("Accept-Encoding"))):
            body, headers["Content-Encoding"] = file.packed, "gzip"
        headers["Content-Length"] = str(len(body))
        return Response(status.value, status.phrase, headers, b"" if method == "HEAD" else body)


files = cache(Files)
