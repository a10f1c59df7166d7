"""What `aom pack` and `aom install` both do: check a mod, and write it as a zip."""

import os
import re
from pathlib import Path

import click
from attrs import frozen

from aom.content.characters import printable
from aom.content.definition import GameDefinition
from aom.content.diagnostics.problems import ContentError, Report
from aom.content.loading import check_mods
from aom.content.offered_mods import may_be_for
from aom.content.reading.about import About
from aom.content.reading.mod_names import builtin_paths, find_mod, glance_at
from aom.content.reading.zips import AnyPath, through_zip
from aom.core.errors import AomError
from aom.games import GAMES, definition_of

from .file_errors import writing
from .options import loading

any_game_option = click.option(
    "--game",
    type=click.Choice(GAMES, case_sensitive=False),
    help="Which game. By default, the one that the mod fits.",
)


@frozen
class CheckedMod:
    game: str
    path: AnyPath
    about: About

    @property
    def needs(self) -> list[str]:
        """The mods that it requires and that are not built in."""
        builtins = builtin_paths(definition_of(self.game))
        return [name for name in self.about.requires if name.lower() not in builtins]


def checked_mod(mod: str, game: str | None, undone: str) -> CheckedMod:
    """Prints its problems, and raises if one is an error. With no `game`, the mod shows which."""
    with loading():
        games = [game] if game else [each for each in GAMES if _fits(definition_of(each), mod)]
        found = {each: check_mods(definition_of(each), [mod]) for each in games or GAMES[:1]}
    errors = {each: sum(p.severity == "error" for p in found[each]) for each in found}
    game = min(errors, key=errors.__getitem__)
    for problem in found[game]:
        click.echo(printable(str(problem)), err=True)
    if errors[game]:
        raise AomError(f"Nothing was {undone}.")
    path = find_mod(definition_of(game), mod, Report())
    return CheckedMod(game, through_zip(path), glance_at(path).about)


def _fits(definition: GameDefinition, mod: str) -> bool:
    try:
        return may_be_for(definition, glance_at(find_mod(definition, mod, Report())))
    except ContentError:
        return False


def file_name(name: str) -> str:
    """What is safe in a path on any system, and can be typed without quotes."""
    return re.sub(r"[\x00-,/:-@\[-^`{-\x7f]", "", name).strip("._")[:100] or "mod"


def write_whole(file: Path, data: bytes) -> None:
    """Afterwards the file holds all of the new data, or is as it was."""
    draft = file.with_name(f".{os.getpid()}-{file.name}")
    with writing(file):
        file.parent.mkdir(parents=True, exist_ok=True)
        try:
            draft.write_bytes(data)
            draft.replace(file)
        finally:
            draft.unlink(missing_ok=True)


def holds(file: Path, data: bytes) -> bool:
    return file.is_file() and file.stat().st_size == len(data) and file.read_bytes() == data
