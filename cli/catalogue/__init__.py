"""Everything in a game's rules that can be looked up, as titles and plain lines."""

from collections.abc import Iterable
from importlib import import_module

from aom.core.mechanics import Rules

from .entry import Entry
from .finding import Catalogue

__all__ = ["Catalogue", "Entry", "catalogue_of"]


def catalogue_of(rules: Rules) -> Catalogue:
    """Each game has a module of its own name here, which lists its entries."""
    entries: Iterable[Entry] = import_module(f".{rules.game}", __package__).entries(rules)
    return Catalogue(entries)
