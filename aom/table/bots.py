"""Bots by name, for any game: the built-in levels, and a user's own class."""

import hashlib
import inspect
import sys
import traceback
from importlib import import_module
from pathlib import Path
from typing import Any

from attrs import define, field, frozen

from aom.core.bots import Advice, Adviser, Bot, RandomBot
from aom.core.chance import fresh_seed
from aom.core.errors import AomError, require
from aom.core.game import Game, View
from aom.core.moves import Move
from aom.core.seats import Seat
from aom.games import definition_of

LEVELS = ("random", "easy", "normal", "hard")
STYLES = ("raider", "builder", "mystic")
"""`normal` with a taste of its own. Not every game has them."""
BUILT_IN = (*LEVELS, *STYLES)
USUAL_LEVEL = "normal"
"""For hints, and wherever a bot is wanted but none is named."""


class BotError(AomError):
    """A bot cannot be made, or did not come up with a legal move."""


def make_bot(level: str, seed: int | None = None) -> Bot:
    """A bot for any game: `random`, `easy`, `normal`, `hard` or `package.module:Class`.

    Age of Mythology also has the styles `raider`, `builder` and `mystic`.
    """
    require(level, str, "level", "the name of a bot")
    require(seed, int | None, "seed", "a whole number")
    seed = fresh_seed() if seed is None else seed
    if is_class_path(level):
        return _UsersBot(level, _instance_of(level, seed))
    if level.lower() not in BUILT_IN:
        levels = ", ".join(BUILT_IN)
        raise BotError(f"there is no bot {level!r:.60}; use {levels} or package.module:Class")
    return _LevelBot(level.lower(), seed)


def bots_for(game: str) -> tuple[str, ...]:
    """The names of the built-in bots that play a game."""
    return tuple(each for each in BUILT_IN if each in (*LEVELS, *definition_of(game).bots))


def bot_seeds(game: Game) -> dict[Seat, int]:
    """A seed for each seat's bot. Hashing keeps a bot from working back to the game's own."""
    start = game.origin.start
    generator = start.generator if start else game.state.chance.generator
    return {
        seat: int.from_bytes(hashlib.sha256(f"bot {seat} {generator}".encode()).digest()[:6])
        for seat in game.seats
    }


def advise(view: View[Any, Any]) -> Advice:
    """A hint: what the `normal` bot would do, and why. It never touches the game's dice."""
    _require_decision(view)
    bot = _built_in(view.rules.game, USUAL_LEVEL, 0)
    if not isinstance(bot, Adviser):
        raise BotError("this game has no hints")
    return bot.advise(view)


def is_class_path(text: str) -> bool:
    module, _, name = text.partition(":")
    return all(part.isidentifier() for part in (*module.split("."), name))


def _require_decision(view: View[Any, Any]) -> None:
    require(view, View, "what a bot is given", "a seat's view")
    if not view.legal_moves():
        raise BotError("there is nothing to decide just now")


def _built_in(game: str, level: str, seed: int) -> Bot:
    if level == "random":
        return RandomBot(seed)
    definition = definition_of(game)
    if level not in definition.bots:
        raise BotError(f"{definition.title} has no {level} bot")
    return definition.bots[level](seed)


@define
class _LevelBot:
    """Learns which game it plays from the view."""

    level: str
    seed: int
    _by_game: dict[str, Bot] = field(factory=dict, repr=False, eq=False)

    def choose(self, view: View[Any, Any]) -> Move:
        _require_decision(view)
        game = view.rules.game
        if game not in self._by_game:
            self._by_game[game] = _built_in(game, self.level, self.seed)
        return self._by_game[game].choose(view)


@frozen
class _UsersBot:
    """Turns whatever goes wrong in a user's class into an error that names it."""

    path: str
    bot: Bot

    def choose(self, view: View[Any, Any]) -> Move:
        legal = view.legal_moves()
        try:
            move = self.bot.choose(view)
        except (Exception, SystemExit) as error:
            raise BotError(f"the bot {self.path} crashed: {_describe(error)}") from error
        if not isinstance(move, str) or Move(move) not in legal:
            raise BotError(
                f"the bot {self.path} chose {move!r:.60}, which is not a legal move; "
                f"it could have chosen {', '.join(legal):.200}"
            )
        return Move(move)


def _instance_of(path: str, seed: int) -> Bot:
    module, _, name = path.partition(":")
    # Last, so that a stray file in the folder cannot stand in for an installed package.
    if (folder := str(Path.cwd())) not in sys.path:
        sys.path.append(folder)
    try:
        maker = getattr(import_module(module), name, None)
    except (Exception, SystemExit) as error:
        if isinstance(error, ModuleNotFoundError) and f"{module}.".startswith(f"{error.name}."):
            raise BotError(f"there is no module {module}, installed or in this folder") from None
        raise BotError(f"the bot {path} cannot be imported: {_describe(error)}") from error
    if not callable(maker):
        raise BotError(f"the module {module} has no class {name}")
    if not callable(getattr(maker, "choose", None)):
        raise BotError(f"the bot {path} needs a method choose(self, view)")
    try:
        bot: Bot = maker(seed=seed) if "seed" in inspect.signature(maker).parameters else maker()
    except (Exception, SystemExit) as error:
        raise BotError(
            f"the bot {path} cannot be made, with no argument or with `seed`: {_describe(error)}"
        ) from error
    return bot


def _describe(error: BaseException) -> str:
    """The error, and the innermost line of the user's own code that led to it."""
    library = str(Path(__file__).parents[1])
    places = [
        f" ({frame.filename}, line {frame.lineno})"
        for frame in traceback.extract_tb(error.__traceback__)
        if not frame.filename.startswith((library, "<")) and "importlib" not in frame.filename
    ]
    return f"{type(error).__name__}: {error}{places[-1] if places else ''}"
