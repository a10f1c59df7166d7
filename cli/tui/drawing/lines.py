"""Lines of inked text: measuring, shortening and wrapping them."""

import re
from collections.abc import Iterable, Mapping, Sequence
from functools import lru_cache

from rich.cells import cell_len, chop_cells, set_cell_size

from aom.content.characters import printable

Span = tuple[str, str]
"""Some text and its ink."""
Line = Sequence[Span]

NO_BREAK = "\xa0"
_WORDS = re.compile(r"[^ ]+| +")


@lru_cache(maxsize=8192)
def cells(text: str) -> int:
    return cell_len(printable(text))


def width_of(line: Line) -> int:
    return sum([cells(text) for text, _ in line])


def shortened(line: Line, width: int) -> Line:
    if width_of(line) <= width:
        return line
    kept: list[Span] = []
    room = width - 1
    for text, ink in line:
        if cells(text) > room:
            return [*kept, (set_cell_size(printable(text), room) + "…", ink)] if width > 0 else []
        kept.append((text, ink))
        room -= cells(text)
    return kept


def end_of(text: str, width: int) -> str:
    """As much as fits, for a text that is being typed."""
    text = text[-max(1, width) :]
    while cells(text) > max(0, width):
        text = text[1:]
    return text


def fitting(width: int, *wordings: Line) -> Line:
    """The first of these that fits, or else the last."""
    return next((line for line in wordings if width_of(line) <= width), wordings[-1])


def joined(lines: Iterable[Line], between: str = ", ", ink: str = "muted") -> list[Span]:
    spans: list[Span] = []
    for line in lines:
        spans += [(between, ink), *line] if spans else line
    return spans


def wrapped(line: Line, width: int, indent: int = 0) -> Sequence[Line]:
    """Broken at spaces, with all rows but the first indented."""
    return _wrapped(tuple(line), max(width, indent + 2), indent)


def height_of(lines: Iterable[Line], width: int) -> int:
    return sum([len(wrapped(line, width)) for line in lines])


@lru_cache(maxsize=4096)
def _wrapped(line: Line, width: int, indent: int) -> Sequence[Line]:
    if width_of(line) <= width:
        return (line,)
    rows: list[list[Span]] = [[]]
    used = 0
    for gap, word in _words(line, width - indent):
        if used and used + width_of(gap) + width_of(word) > width:
            rows.append([(" " * indent, "text")])
            used, gap = indent, []
        rows[-1] += gap + word
        used += width_of(gap) + width_of(word)
    return rows


def _words(line: Line, longest: int) -> list[tuple[list[Span], list[Span]]]:
    """Each word with the space before it. A word may change ink midway, as before a comma."""
    words: list[tuple[list[Span], list[Span]]] = [([], [])]
    for text, ink in line:
        for piece in _WORDS.findall(printable(text)):
            if piece[0] == " ":
                words.append(([(piece, ink)], []))
                continue
            for part in chop_cells(piece, longest) if cells(piece) > longest else (piece,):
                if width_of(words[-1][1]) + cells(part) > longest:
                    words.append(([], []))
                words[-1][1].append((part, ink))
    return words


class Inker:
    """Gives certain words, such as players' names, their own ink wherever they stand."""

    def __init__(self, inks: Mapping[str, str]) -> None:
        self._inks = {word: ink for word, ink in inks.items() if word}
        words = "|".join(map(re.escape, sorted(self._inks, key=len, reverse=True)))
        self._pattern = re.compile(rf"(?<!\w)((?:\d+ )?)({words or '(?!)'})(?!\w)")
        self._remembered = lru_cache(maxsize=1024)(self._inked)

    def __call__(self, text: str, ink: str = "text") -> Line:
        return self._remembered(text, ink)

    def _inked(self, text: str, ink: str) -> Line:
        spans, at = [], 0
        for match in self._pattern.finditer(text):
            # Neither `3 food` nor `Norse 1` may be split between rows.
            word = match[1].replace(" ", NO_BREAK) + re.sub(r" (?=\d+$)", NO_BREAK, match[2])
            spans += [(text[at : match.start()], ink), (word, self._inks[match[2]])]
            at = match.end()
        return tuple(span for span in (*spans, (text[at:], ink)) if span[0])
