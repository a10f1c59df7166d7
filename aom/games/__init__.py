"""The one registry of games. Each is imported only when it is asked for."""

from importlib import import_module
from typing import TYPE_CHECKING

from aom.core.errors import AomError

if TYPE_CHECKING:
    from aom.content.definition import GameDefinition

GAMES = ("mythology", "dragonheart")
DEFAULT_GAME = GAMES[0]


def definition_of(game: str) -> "GameDefinition":
    if game not in GAMES:
        raise AomError(f"there is no game {game!r:.60}; the games are {', '.join(GAMES)}")
    definition: GameDefinition = import_module(f"aom.games.{game}.definition").DEFINITION
    return definition
