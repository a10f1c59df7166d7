"""`aom replay`: retell a saved game."""

from pathlib import Path

import click

from aom.content.characters import printable
from aom.table.saves.loading import latest_save, read_save
from aom.table.saves.replay import Replay

from ..launch import FrontEnd
from ..plain.retelling import retell
from ..play_options import FILE, plain_option


@click.command()
@click.argument("file", type=FILE, required=False)
@plain_option
@click.option("--scenario", is_flag=True, help="Print the game as a scenario, for `aom test`.")
def replay(file: Path | None, plain: bool, scenario: bool) -> None:
    """Retell a saved game: by default, the latest in the saves folder."""
    file = file or latest_save()
    if scenario:
        from aom.scenarios.writing import scenario_text

        saved = read_save(file)
        if saved.setback:
            click.echo(printable(saved.setback), err=True)
        click.echo(scenario_text(saved.game), nl=False)
    elif FrontEnd(plain).full_screen:
        from ..tui import run_replay

        run_replay(Replay(file))
    else:
        retell(Replay(file))
