"""`aom install`: put a mod where it is found by name."""

import re
from pathlib import Path

import click

from aom.content.characters import printable
from aom.content.diagnostics.spelling import normalise_id
from aom.content.packing import zipped
from aom.content.reading.mod_names import (
    builtin_paths,
    find_installed,
    mods_folder,
    mods_in,
    name_of,
)
from aom.content.reading.zips import ZIP
from aom.core.errors import AomError
from aom.games import DEFAULT_GAME, GAMES, definition_of

from ..sharing import any_game_option, checked_mod, file_name, holds, write_whole
from ..typed_paths import own_command

# A browser calls the second download `steppe (1).zip`.
_COPY_NUMBER = re.compile(r"_?\([0-9]+\)$")


@click.command()
@click.argument("mod", metavar="MOD")
@click.option("--name", metavar="NAME", help="What to call it. By default, as its file is called.")
@click.option("--force", is_flag=True, help="Replace an installed zip of the same name.")
@any_game_option
def install(mod: str, name: str | None, force: bool, game: str | None) -> None:
    """Check a mod, and copy it into your mods folder as a zip.

    It is then found by name, and offered when a game is set up. `aom show mods` lists what is
    installed, and where. To uninstall a mod, delete its file.
    """
    checked = checked_mod(mod, game, "installed")
    name = file_name(normalise_id(name or _COPY_NUMBER.sub("", name_of(checked.path))))
    if name == "none" or any(name in builtin_paths(definition_of(each)) for each in GAMES):
        raise AomError(f"the name '{name}' is taken by a built-in choice; give another with --name")
    old = mods_in(mods_folder()).get(name)
    file, data = old or mods_folder() / (name + ZIP), zipped(checked.path, name)
    if old and not holds(old, data):
        _check_replacing(old, force)
    write_whole(file, data)
    flag = "" if checked.game == DEFAULT_GAME else f" --game {checked.game}"
    lines = [f"Installed {name} as {file}", str(checked.about)]
    lines += [f"Install {each} too." for each in checked.needs if not find_installed(name_of(each))]
    lines.append(f"Play it with: {own_command()} play{flag} --mod {name}")
    click.echo("\n".join(map(printable, filter(None, lines))))


def _check_replacing(old: Path, force: bool) -> None:
    # A folder or a YAML file may be the only copy of someone's own work.
    if old.is_dir() or old.suffix.lower() != ZIP:
        raise AomError(f"{old} has that name; move it away, or give another name with --name")
    if not force:
        raise AomError(f"{old} is another version; to replace it, add --force, or else use --name")
