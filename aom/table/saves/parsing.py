"""A save's JSON, read a piece at a time, so that a large file that is no save costs little.

Parsed whole, JSON can take thirty times the memory of its text.
"""

import codecs
import json
import re
from array import array
from collections.abc import Iterable, Iterator
from typing import Any

from aom.core.errors import AomError
from aom.table.json_data import decoder_for, dump, explaining_json

LARGEST_SAVE = 32 << 20
LONG_LISTS = ("log", "events")
_MOST_TOKENS = 600_000
"""Outside the long lists. The largest rules, with their order, have under half as many."""
_ENTRY_REACH = (1 << 9, 1 << 13, 1 << 17, 1 << 20)
_PART_REACH = (*_ENTRY_REACH, LARGEST_SAVE)
"""The lengths of text in which the end of a value is looked for, in turn."""
_CHUNK = 1 << 18
_LONGEST_WORD = 16

_TOKEN = re.compile(r'[\[{,]|"(?:[^"\\]|\\.){0,100000}+"|(?P<endless>")')
_MARK = re.compile(r"\s*+(\S?)\s*+")
_OPENING = re.compile(r"(?s)\s*+(?={)|.{0,10000}?(?:```|~~~)[\w-]*+\s*+(?={)")
_CLOSING = re.compile(r"\Z|```|~~~")
_NOT_ASCII = re.compile(r"[^\x00-\x7f]+")


def as_ascii(data: bytes, encoding: str) -> str:
    """With JSON's escapes, as saves are written. One emoji would make a text four times as big."""
    chunks = (data[at : at + _CHUNK] for at in range(0, len(data), _CHUNK))
    parts: list[str] = []
    room = LARGEST_SAVE
    for text in codecs.iterdecode(chunks, encoding):
        text = text if parts else text.lstrip("\ufeff")
        parts.append(text if text.isascii() else _NOT_ASCII.sub(lambda m: dump(m[0])[1:-1], text))
        if (room := room - len(parts[-1])) < 0:
            raise AomError(f"is too large: written in ASCII, it is over {LARGEST_SAVE >> 20} MiB")
    return "".join(parts)


class LongList:
    """The log or the events. Each entry is parsed when it is wanted, and not kept."""

    def __init__(self, text: str, decoder: json.JSONDecoder) -> None:
        self._text, self._decoder = text, decoder
        self.starts = array("L")

    def __iter__(self) -> Iterator[dict[str, Any]]:
        return (self._decoder.raw_decode(self._text, at)[0] for at in self.starts)


def parse_save(text: str) -> dict[str, Any]:
    """Its object, which may stand between a chat's code fences. Empty if there is none."""
    opening = _OPENING.match(text)
    with explaining_json():
        return _Reader(text, opening.end()).whole() if opening else {}


class _Reader:
    def __init__(self, text: str, at: int) -> None:
        self._text, self._at = text, at
        self._decoder, self._tokens_left = decoder_for(text), _MOST_TOKENS

    def whole(self) -> dict[str, Any]:
        data: dict[str, Any] = {}
        for _ in self._items("}"):
            key = self._part()
            if not isinstance(key, str) or self._mark() != ":":
                raise self._broken()
            is_long = key in LONG_LISTS and self._text.startswith("[", self._at)
            data[key] = self._long_list(key) if is_long else self._part()
        if not _CLOSING.match(self._text, self._at):
            raise self._broken()
        return data

    def _items(self, closing: str) -> Iterator[None]:
        """From an opening bracket, stops at the start of each item."""
        self._mark()
        mark = self._mark() if self._text.startswith(closing, self._at) else ","
        while mark == ",":
            yield
            mark = self._mark()
        if mark != closing:
            raise self._broken()

    def _mark(self) -> str:
        found = _MARK.match(self._text, self._at)
        assert found
        self._at = found.end()
        return found[1]

    def _long_list(self, name: str) -> LongList:
        entries = LongList(self._text, self._decoder)
        for _ in self._items("]"):
            entries.starts.append(self._at)
            entry = self._value(self._at + reach for reach in _ENTRY_REACH)
            if not (isinstance(entry, dict) and "kind" in entry):
                raise AomError(f"entry {len(entries.starts)} of its {name} has no kind")
        return entries

    def _part(self) -> Any:
        start = self._at
        value = self._value(self._affordable(start + reach) for reach in _PART_REACH)
        self._tokens_left -= sum(1 for _ in _TOKEN.finditer(self._text, start, self._at))
        return value

    def _affordable(self, end: int) -> int:
        """That place, or an earlier one where the tokens run out or a string is too long."""
        for count, token in enumerate(_TOKEN.finditer(self._text, self._at, end)):
            if count >= self._tokens_left or token.lastgroup == "endless":
                return token.start()
        return end

    def _value(self, ends: Iterable[int]) -> Any:
        for end in ends:
            try:
                value, length = self._decoder.raw_decode(self._text[self._at : end])
            except json.JSONDecodeError as error:
                place, unended = self._at + error.pos, error.msg.startswith("Unterminated")
                # What is cut in two, such as an escape, is wrong from a little before the cut.
                if not (unended or place > end - _LONGEST_WORD):
                    raise self._broken(place) from None
            else:
                self._at += length
                return value
        if end >= len(self._text) or self._text.find('"', end + 1) < 0:
            raise self._broken(place)
        line = self._text.count("\n", 0, self._at) + 1
        raise AomError(f"what begins at line {line} is far larger than any part of a save")

    def _broken(self, place: int | None = None) -> json.JSONDecodeError:
        return json.JSONDecodeError("", self._text, place or self._at)
