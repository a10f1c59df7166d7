"""What `simulate` and `probe` share: their options for playing many games, and for crashes."""

from collections.abc import Sequence

import click

from aom.content.characters import printable
from aom.games import DEFAULT_GAME
from aom.simulation.processes import all_cores

from ..typed_paths import for_shell

GAMES = click.IntRange(1, 10**9)

jobs_option = click.option(
    "--jobs",
    type=click.IntRange(1, 1024),
    default=all_cores,
    help="Processes to use.  [default: all cores]",
)
cluster_option = click.option(
    "--cluster", metavar="ADDRESS", help="Play on this Dask scheduler's workers."
)


def command_line(words: Sequence[object], mods: Sequence[str], game: str) -> str:
    """An `aom` command that can be pasted into a shell."""
    rest = [word for mod in mods for word in ("--mod", mod)]
    rest += [] if game == DEFAULT_GAME else ["--game", game]
    return " ".join(map(for_shell, ["aom", *map(str, words), *rest]))


def tell_of_crash(number: int, error: str, again: str) -> None:
    click.echo(printable(f"Game {number} crashed: {error}"), err=True)
    click.echo(printable(f"  To play it again: {again}"), err=True)
