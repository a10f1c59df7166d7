"""Options that several commands share."""

from collections.abc import Sequence

import click

from aom.content.characters import printable
from aom.content.loading import check_mods
from aom.games import DEFAULT_GAME, GAMES, definition_of

from .progress import Progress

mod_option = click.option(
    "--mod",
    "mods",
    multiple=True,
    metavar="MOD",
    help="A mod's name, file, folder or zip. Repeat it for several, in order.",
)
game_option = click.option(
    "--game",
    type=click.Choice(GAMES, case_sensitive=False),
    default=DEFAULT_GAME,
    show_default=True,
    help="Which game.",
)
seed_option = click.option("--seed", type=int, help="The same seed gives the same dice and draws.")
json_option = click.option("--json", "as_json", is_flag=True, help="Print JSON, for programs.")


def loading() -> Progress:
    """The largest mods take seconds."""
    return Progress("Reading the mods")


def warn_about(mods: Sequence[str], game: str) -> None:
    """Tell of likely slips in each `--mod`, since few will run `aom check` first.

    Call it once the mods have loaded, so that only warnings are left to find.
    """
    with loading():
        problems = check_mods(definition_of(game), mods) if mods else []
    for problem in problems:
        click.echo(printable(str(problem)), err=True)
