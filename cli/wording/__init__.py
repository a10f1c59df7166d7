"""The words that line mode, the full-screen table and `aom test -v` share."""

from collections.abc import Sequence
from importlib import import_module

from aom.core.mechanics import Rules
from aom.core.seats import seats_for

from .interface import AnyView, Entry, Line, Question, Section, Wording

__all__ = ["AnyView", "Entry", "Line", "Question", "Section", "Wording", "wording_for"]


def wording_for(rules: Rules, factions: Sequence[str], names: Sequence[str] = ()) -> Wording:
    """The wording of a game between these factions. Without names, players go by their seats.

    Each game in `aom.games` has a package of its own name here.
    """
    seats = seats_for(len(factions))
    wording: Wording = import_module(f".{rules.game}", __name__).GameWording(
        rules,
        dict(zip(seats, factions, strict=True)),
        dict(zip(seats, names or seats, strict=True)),
    )
    return wording
