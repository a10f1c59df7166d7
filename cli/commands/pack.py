"""`aom pack`: a mod as one file, to hand to a friend."""

import os
from pathlib import Path

import click

from aom.content.characters import printable
from aom.content.english import amount, listed
from aom.content.packing import files_to_pack, zipped
from aom.content.reading.mod_files import SCENARIOS
from aom.content.reading.mod_names import name_of
from aom.content.reading.zips import ZIP
from aom.core.errors import AomError
from aom.scenarios.cases import cases_under
from aom.scenarios.rules_cache import RulesCache
from aom.scenarios.running import run_case

from ..sharing import any_game_option, checked_mod, file_name, holds, write_whole
from ..typed_paths import for_shell, own_command


@click.command()
@click.argument("mod", metavar="MOD")
@click.option(
    "-o",
    "--output",
    metavar="FILE",
    help="The zip to write, or its folder. By default it is named after the mod, and put here.",
)
@click.option("--force", is_flag=True, help="Replace the zip if it is already there.")
@any_game_option
def pack(mod: str, output: str | None, force: bool, game: str | None) -> None:
    """Check a mod, and write it as one zip, with its scenarios and any other files.

    The zip works wherever the mod does, and `aom install` installs it.
    """
    checked = checked_mod(mod, game, "packed")
    name = file_name(name_of(checked.path))
    file = Path(output or "")
    if file.is_dir() or (output or "").endswith(("/", os.sep)):
        file /= name + ZIP
    elif file.suffix.lower() != ZIP:
        file = file.with_name(file.name + ZIP)
    files, data = files_to_pack(checked.path), zipped(checked.path, name)
    if file.exists() and not (force or holds(file, data)):
        raise AomError(f"{file} is already there; to replace it, add --force")
    write_whole(file, data)
    lines = [f"Wrote {file}, with {amount(len(files), 'file')}:", *(f"  {each}" for each in files)]
    if checked.needs:
        lines.append(f"Whoever gets it also needs {listed(checked.needs)}.")
    click.echo("\n".join(map(printable, lines)))
    if any(SCENARIOS in each.lower().split("/")[:-1] for each in files):
        _warn_of_scenarios(file)


def _warn_of_scenarios(file: Path) -> None:
    """They are run from the zip, where one that reaches outside the mod no longer works."""
    rules_cache = RulesCache()
    if failed := sum(bool(run_case(case, rules_cache).problems) for case in cases_under(file)):
        again = f"{own_command()} test {for_shell(str(file))}"
        told = f"warning: {amount(failed, 'scenario')} failed in the zip; see `{again}`"
        click.echo(printable(told), err=True)
