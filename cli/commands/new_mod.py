"""`aom new-mod`: a small working mod to start from."""

import json
import os
from importlib.resources import files
from pathlib import Path

import click

from aom.content.characters import printable
from aom.content.diagnostics.spelling import normalise_id
from aom.content.json_schema import mod_schema
from aom.content.reading.mod_names import builtin_paths
from aom.core.errors import AomError
from aom.games import DEFAULT_GAME, definition_of

from ..file_errors import writing
from ..options import game_option
from ..typed_paths import for_shell, own_command

_SCHEMA = Path("schema.json")


@click.command("new-mod")
@click.argument("folder", metavar="DIR", type=click.Path(path_type=Path))
@game_option
def new_mod(folder: Path, game: str) -> None:
    """Write a small commented mod, with a scenario, into a new or empty folder.

    A JSON Schema goes beside it, with which editors complete and check as you type.
    """
    contents = _contents(game)
    with writing(folder):
        _write(folder, contents)
    mod, flag = _as_typed(folder, game), "" if game == DEFAULT_GAME else f" --game {game}"
    aom = own_command()
    lines = [
        *(f"Wrote {folder / name}" for name in contents),
        "Edit it, and then:",
        f"  {aom} check{flag} {mod}",
        f"  {aom} test {mod}",
        f"  {aom} show{flag} --diff --mod {mod}",
        f"  {aom} play{flag} --mod {mod}",
        f"  {aom} pack {mod}",
    ]
    click.echo("\n".join(map(printable, lines)))


def _contents(game: str) -> dict[Path, bytes]:
    scaffold = Path(str(files(f"aom.games.{game}"))) / "scaffold"
    written = {at.relative_to(scaffold): at.read_bytes() for at in sorted(scaffold.rglob("*.yaml"))}
    schema = json.dumps(mod_schema(definition_of(game)), indent=2)
    return {**written, _SCHEMA: f"{schema}\n".encode()}


def _write(folder: Path, contents: dict[Path, bytes]) -> None:
    # Files already there would become part of the mod. Hidden ones, such as .git, would not.
    if folder.exists() and not (
        folder.is_dir() and all(each.name.startswith(".") for each in folder.iterdir())
    ):
        raise AomError(f"{folder} already exists and is not an empty folder; nothing was written")
    for name, data in contents.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        with (folder / name).open("xb") as file:
            file.write(data)


def _as_typed(folder: Path, game: str) -> str:
    """So that it is taken neither for a built-in mod nor for an option."""
    text = str(folder)
    if normalise_id(text) in builtin_paths(definition_of(game)) or text.startswith("-"):
        text = f".{os.sep}{text}"
    return for_shell(text)
