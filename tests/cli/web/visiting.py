"""A page as a browser would have it, without one."""

import json
import re
from html.parser import HTMLParser
from http.client import HTTPConnection
from urllib.parse import urlsplit

from websockets.sync.client import connect

from aom.cli.web.window import Tap

PATIENCE = 60
NASTY = '<img src=x onerror="alert(1)">&amp;{{7*7}}'


def elements(html):
    """The attributes of each, with its `tag`."""
    found = []

    class Parser(HTMLParser):
        def handle_starttag(self, tag, attributes):
            found.append({"tag": tag, **dict(attributes)})

    Parser().feed(html)
    return found


def choices(html):
    """The rows that a tap can press."""
    pressed = re.findall(r'data-do="press" data-at="(\d+)"([^>]*)>', html)
    return sorted({int(at) for at, rest in pressed if "aria-disabled" not in rest})


def tap(page, do, at="", text=""):
    return page.act(Tap(do, str(at), text, page.draw().frame))


def fetch(link, path=None, method="GET", **headers):
    parts = urlsplit(link)
    connection = HTTPConnection(parts.netloc, timeout=PATIENCE)
    try:
        connection.request(method, path or parts.path, headers=headers)
        response = connection.getresponse()
        return response.status, dict(response.getheaders()), response.read()
    finally:
        connection.close()


class Browser:
    """It speaks as the page's script does."""

    def __init__(self, link, **options):
        url = f"{link.replace('http', 'ws', 1)}?page"
        self.socket = connect(
            url, proxy=None, max_size=None, close_timeout=0.1, **options
        ).__enter__()
        self._lines, self.frame, self.title, self.calling = [], "", "", False

    @property
    def html(self):
        return "\n".join(self._lines)

    def close(self):
        self.socket.close()

    def read(self):
        message = json.loads(self.socket.recv(PATIENCE))
        if "lines" in message:
            old, self._lines = self._lines, []
            for part in message["lines"]:
                self._lines += [part] if isinstance(part, str) else old[slice(*part)]
            self.frame, self.title, self.calling = map(message.get, ("frame", "title", "calling"))
        return message

    def until(self, text):
        while text not in self.html:
            self.read()
        return self

    def send(self, do, at="", text="", frame=None):
        tap = {"do": do, "at": str(at), "text": text, "frame": frame or self.frame}
        self.socket.send(json.dumps(tap))

    def tap(self, *args, **options):
        self.send(*args, **options)
        while "answered" not in (message := self.read()):
            pass
        return message
