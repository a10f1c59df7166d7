"""Saving, loading and listing games."""

import os
import warnings
from contextlib import suppress
from datetime import datetime
from pathlib import Path

from attrs import frozen

from aom.content.diagnostics.problems import ContentError
from aom.content.reading.text_files import read_text
from aom.core.errors import AomError, require
from aom.core.game import Game
from aom.games import GAMES
from aom.table.arrangement import arrange
from aom.table.players import Player
from aom.table.saves.files import SaveError, replace_file, saves_by_age, saves_folder
from aom.table.saves.format import Saved, SaveWriter, read_heading, read_text_of_save
from aom.table.saves.parsing import LARGEST_SAVE, as_ascii


def save(game: Game, path: str | os.PathLike[str]) -> None:
    """Write a game to a file, replacing it whole or not at all."""
    require(game, Game, "game", "a Game")
    require(path, str | os.PathLike, "path", "a file's name")
    replace_file(Path(path), SaveWriter(game).parts(game, arrange(game)))


def load(path: str | os.PathLike[str]) -> Game:
    """The game in a save. It warns if a change to the rules has set the game back a few moves."""
    require(path, str | os.PathLike, "path", "a file's name")
    saved = read_save(Path(path))
    if saved.setback:
        warnings.warn(f"{path}: {saved.setback}", stacklevel=2)
    return saved.game


def read_save(path: Path) -> Saved:
    try:
        return read_text_of_save(read_text(path, LARGEST_SAVE, decode=as_ascii))
    except ContentError:
        raise  # It names the file already.
    except AomError as error:
        raise SaveError(f"{path} {error}") from error.__cause__


def latest_save() -> Path:
    for path in saves_by_age():
        return path
    raise SaveError(f"there is no saved game in {saves_folder()}; start one with `aom play`")


@frozen
class Listed:
    path: Path
    saved_at: datetime
    game: str
    players: tuple[Player, ...]
    mods: tuple[str, ...]
    moves: int
    over: bool
    hosted: bool


def list_saves(most: int = 30) -> list[Listed]:
    """The newest games. Files that are plainly not games are left out."""
    listed = []
    for path in saves_by_age()[:most]:
        with suppress(AomError, OSError):
            heading = read_heading(read_text(path, LARGEST_SAVE, decode=as_ascii))
            table = heading.table
            listed.append(
                Listed(
                    path,
                    datetime.fromtimestamp(path.stat().st_mtime),
                    heading.game,
                    table.players,
                    table.mods,
                    moves=sum("move" in entry for entry in heading.log),
                    over=heading.over,
                    hosted=table.hosting is not None,
                )
            )
    return [each for each in listed if each.game in GAMES]
