"""Cards, boards and a reference sheet to print, as one page that needs no other file."""

from base64 import b64encode
from collections import Counter
from collections.abc import Iterable
from hashlib import sha256

from attrs import frozen
from markupsafe import Markup

from aom.core.mechanics import Rules
from aom.text.catalogue import Entry, catalogue_of

from .drawing import FOLDER, gathered, render
from .scene import Printed, look_of

PAPERS = ("A4", "Letter")
SIGNATURE = '<meta name="generator" content="aom cards">'


@frozen
class Printout:
    html: str
    pieces: int
    notes: int
    """The entries of its reference sheet."""


def printout(rules: Rules, owned: Rules | None, paper: str) -> Printout:
    """With `owned`, it has just what someone with that game would lack."""
    look = look_of(rules)
    wanted, boxed = _counted(look.printed()), _counted(look_of(owned).printed() if owned else ())
    known = {_gist(entry) for entry in catalogue_of(owned).entries} if owned else set()
    notes = [
        entry
        for entry in look.catalogue.entries
        if entry.kind not in look.off_reference and _gist(entry) not in known
    ]
    style = gathered(".css") + (FOLDER / "paper.css").read_text(encoding="utf-8")
    style += f"@page {{ size: {paper}; }}"
    html = render(
        "printout.html",
        look=look,
        pieces=wanted - boxed,
        leave_out=boxed - wanted,
        notes=notes,
        paper=paper,
        signature=Markup(SIGNATURE),
        style=Markup(style),
        digest=b64encode(sha256(style.encode()).digest()).decode(),
    )
    return Printout(html, (wanted - boxed).total(), len(notes) + len(boxed - wanted))


def _counted(pieces: Iterable[tuple[Printed, int]]) -> Counter[Printed]:
    counts: Counter[Printed] = Counter()
    for piece, copies in pieces:
        counts[piece] += copies
    return counts


def _gist(entry: Entry) -> tuple[str, ...]:
    return entry.key, entry.kind, entry.name, entry.summary
