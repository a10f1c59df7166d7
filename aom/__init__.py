"""Play, mod and study Age of Mythology: The Boardgame. `docs/api.md` describes these names."""

import os
import sys
from importlib import import_module
from importlib.machinery import ModuleSpec, PathFinder
from typing import TYPE_CHECKING

from aom.core.version import __version__ as __version__

if TYPE_CHECKING:
    from aom.api import load_rules, new_game
    from aom.core.bots import Bot
    from aom.core.errors import AmbiguousMove, AomError, IllegalMove, MalformedMove
    from aom.core.events import Event
    from aom.core.game import Game, View
    from aom.core.mechanics import Rules
    from aom.core.moves import Move
    from aom.core.state import Result
    from aom.learning import env
    from aom.table.bots import make_bot
    from aom.table.saves.loading import load, save

__all__ = [
    "AmbiguousMove",
    "AomError",
    "Bot",
    "Event",
    "Game",
    "IllegalMove",
    "MalformedMove",
    "Move",
    "Result",
    "Rules",
    "View",
    "env",
    "load",
    "load_rules",
    "make_bot",
    "new_game",
    "save",
]

# Every command imports this package, and `aom --help` should not wait for the engine.
_HOMES = {
    "api": ("load_rules", "new_game"),
    "core.bots": ("Bot",),
    "core.errors": ("AmbiguousMove", "AomError", "IllegalMove", "MalformedMove"),
    "core.events": ("Event",),
    "core.game": ("Game", "View"),
    "core.mechanics": ("Rules",),
    "core.moves": ("Move",),
    "core.state": ("Result",),
    "learning": ("env",),
    "table.bots": ("make_bot",),
    "table.saves.loading": ("load", "save"),
}


class _FinderInAClone:
    """Installing puts `cli` and `data` inside this package. In a clone they lie beside it."""

    @staticmethod
    def find_spec(name: str, path: object, target: object = None) -> ModuleSpec | None:
        if name not in ("aom.cli", "aom.data"):
            return None
        clone = os.path.dirname(__path__[0])  # noqa: PTH120 (pathlib is slow to import)
        return PathFinder.find_spec(name, __path__) or PathFinder.find_spec(name, [clone])


sys.meta_path.insert(0, _FinderInAClone)


def __dir__() -> list[str]:
    return [*__all__, *(name for name in globals() if name.startswith("__"))]


if not TYPE_CHECKING:

    def __getattr__(name: str) -> object:
        for module, names in _HOMES.items():
            if name in names:
                globals()[name] = getattr(import_module(f"aom.{module}"), name)
                return globals()[name]
        raise AttributeError(f"module 'aom' has no attribute {name!r}")
