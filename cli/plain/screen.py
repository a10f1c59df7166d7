"""Lines on their way out: made safe, wrapped to the width, and tinted where that is welcome."""

import os
import shutil
import subprocess
import sys
import textwrap
import unicodedata
from typing import Any

import click

from aom.content.characters import printable

from ..streams import KEEP_TITLE, RESTORE_TITLE, is_terminal, obeys_escape_codes, window_title

NARROWEST, WIDEST = 20, 100
_ERASE_SCREEN_AND_SCROLLBACK = "\x1b[H\x1b[2J\x1b[3J"
_SECOND_CELL = "\0"


class Screen:
    def __init__(self) -> None:
        self._terminal = is_terminal(sys.stdout)
        self._escapes = obeys_escape_codes()
        self._tints = self._escapes and not os.environ.get("NO_COLOR")
        self._after_gap = True
        self._title: str | None = None

    def say(
        self, text: str, indent: int = 0, hang: int = 2, *, lead: str = "", **style: Any
    ) -> None:
        """One paragraph. Its `lead`, if it has one, comes first and in bold."""
        lead = _encodable(lead)
        lines = self._wrapped(lead + _encodable(text), indent, indent + hang)
        if self._tints:
            lines = [click.style(line, **style) if style else line for line in lines]
            if lead:
                lines[0] = lines[0].replace(lead.strip(), click.style(lead.strip(), bold=True), 1)
        self.write("\n".join(lines) + "\n")

    def refuse(self, reason: Exception) -> None:
        text = str(reason)
        self.say(f"No: {text}{'' if text.endswith(('?', '.')) else '.'}", fg="yellow")

    def warn(self, text: str) -> None:
        click.echo("\n".join(self._wrapped(_encodable(text), 0, 2)), err=True)

    def echo(self, line: str) -> None:
        """A line as it is, unwrapped."""
        self.write(_encodable(line) + "\n")

    def gap(self) -> None:
        """A blank line, but never two."""
        if not self._after_gap:
            self.write("\n")
        self._after_gap = True

    def write(self, text: str) -> None:
        click.echo(text, nl=False, color=self._terminal)
        self._after_gap = False

    def set_title(self, title: str | None, *, ring: bool = False) -> None:
        """The window's. None gives it back its own."""
        if self._escapes and title != self._title:
            codes = RESTORE_TITLE if title is None else window_title(title)
            click.echo(
                KEEP_TITLE * (self._title is None) + codes + "\a" * ring, nl=False, color=True
            )
            self._title = title

    def clear(self) -> None:
        if self._escapes:
            self.write(_ERASE_SCREEN_AND_SCROLLBACK)
        elif self._terminal and sys.platform == "win32":
            subprocess.run("cls", shell=True, check=False)
        elif self._terminal:
            self.write("\n" * 2 * shutil.get_terminal_size().lines)
        self._after_gap |= self._terminal

    def _wrapped(self, text: str, first: int, rest: int) -> list[str]:
        # What reads a pipe is better served by whole sentences, unless it has named a width.
        if not (self._terminal or os.environ.get("COLUMNS")):
            return [" " * first + text]
        # textwrap counts characters, so a wide one is given a partner for its second cell.
        cells = "".join(c + _SECOND_CELL * (unicodedata.east_asian_width(c) in "WF") for c in text)
        lines = textwrap.wrap(
            cells,
            max(NARROWEST, min(WIDEST, shutil.get_terminal_size().columns)) - 1,
            initial_indent=" " * first,
            subsequent_indent=" " * rest,
            break_on_hyphens=False,
        )
        return [line.replace(_SECOND_CELL, "") for line in lines] or [""]


def _encodable(text: str) -> str:
    """Escaped here, since wrapping needs the true length and click takes ASCII to mean UTF-8."""
    encoding = sys.stdout.encoding or "utf-8"
    return printable(text).encode(encoding, "backslashreplace").decode(encoding)
