"""Fitting a report to the window. A pipe gets whole lines, unless COLUMNS names a width."""

import os
import shutil
import sys
import textwrap
from collections.abc import Iterable, Sequence
from unicodedata import east_asian_width

from aom.content.characters import printable

NARROWEST = 20
_SECOND_CELL = "\0"


def window_width() -> int:
    if not (sys.stdout.isatty() or os.environ.get("COLUMNS")):
        return sys.maxsize
    return max(NARROWEST, shutil.get_terminal_size().columns)


def cells(text: str) -> str:
    """The text with one character for each cell that it fills, so that `len` is its width."""
    return "".join(c + _SECOND_CELL * (east_asian_width(c) in "WF") for c in printable(text))


def uncelled(text: str) -> str:
    return text.replace(_SECOND_CELL, "")


def folded(lines: Iterable[str]) -> str:
    """Safe to print, and with whatever is too long carried on, indented."""
    width, parts = window_width(), []
    for line in map(cells, lines):
        indent = " " * (len(line) - len(line.lstrip()) + 2)
        parts += textwrap.wrap(line, width, subsequent_indent=indent) if line else [""]
    return uncelled("\n".join(parts))


def padded(text: str, width: int) -> str:
    return text + " " * (width - len(cells(text)))


def section(title: str, rows: Sequence[tuple[str, str]]) -> list[str]:
    """A title over labelled rows. Where they do not fit, each label gets a line of its own."""
    width = max((len(cells(label)) for label, _ in rows), default=0)
    lines = [f"  {padded(label, width)}  {text}".rstrip() for label, text in rows]
    if any(len(cells(line)) > window_width() for line in lines):
        lines = [line for label, text in rows for line in (f"  {label}", f"    {text.strip()}")]
    return ["", title, *lines]
