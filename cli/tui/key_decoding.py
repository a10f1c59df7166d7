"""Bytes from a terminal, as keys, pastes and clicks. No bytes are too strange to be passed over."""

import codecs
from collections.abc import Iterable

from textual._xterm_parser import XTermParser
from textual.message import Message

_ESCAPE = b"\x1b["
_OLD_MOUSE = _ESCAPE + b"M"
_OLD_MOUSE_OFFSET, _RELEASED, _MOVED_OR_SCROLLED = 32, 3, 96


class KeyDecoder:
    def __init__(self) -> None:
        self._parser = XTermParser()
        self._utf8 = codecs.getincrementaldecoder("utf-8")("ignore")
        self._recent = b""
        self._mouse: list[int] | None = None
        """The figures so far of a mouse report of the old kind, which are bytes and no text."""
        self._button = 0

    def feed(self, data: bytes) -> list[Message]:
        text = self._utf8.decode(b"".join(map(self._modernised, data)))
        return self._parsed(self._parser.feed(text)) if text else []

    def overdue(self) -> list[Message]:
        """An Escape that nothing has followed."""
        return self._parsed(self._parser.tick())

    def _parsed(self, messages: Iterable[Message]) -> list[Message]:
        try:
            return list(messages)
        except (ValueError, ArithmeticError):  # A sequence had an impossible number in it.
            self._parser = XTermParser()
            return []

    def _modernised(self, byte: int) -> bytes:
        """The byte itself, except that an old mouse report comes out as a new one."""
        if self._mouse is None:
            self._recent = self._recent[-len(_ESCAPE) :] + bytes([byte])
            if self._recent != _OLD_MOUSE:
                return bytes([byte])
            self._mouse = []
            return b""
        self._mouse.append(max(0, byte - _OLD_MOUSE_OFFSET))
        if len(self._mouse) < 3:
            return b""
        (button, x, y), self._mouse = self._mouse, None
        # The old kind does not say which button was released.
        if button & (_MOVED_OR_SCROLLED | _RELEASED) == _RELEASED:
            return f"<{self._button};{x};{y}m".encode()
        self._button = button & _RELEASED
        return f"<{button};{x};{y}M".encode()
