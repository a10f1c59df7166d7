"""`aom check`: every problem in some mods, in one run."""

import click

from aom.content.characters import printable
from aom.content.english import amount, listed
from aom.content.loading import check_mods
from aom.games import GAMES, definition_of

from ..options import game_option, loading, mod_option


@click.command()
@click.argument("named", metavar="[MOD]...", nargs=-1)
@mod_option
@game_option
@click.pass_context
def check(ctx: click.Context, named: tuple[str, ...], mods: tuple[str, ...], game: str) -> None:
    """Find the mistakes in mods, loaded together and in order.

    A MOD is the name of a built-in or installed mod, a file, a folder or a zip.
    Any given with --mod are loaded first.
    With none, the base game is checked. The exit status is 1 if there is an error.
    """
    with loading():
        problems = check_mods(definition_of(game), [*mods, *named])
    for problem in problems:
        click.echo(printable(str(problem)))
    errors = sum(problem.severity == "error" for problem in problems)
    click.echo(_summary(errors, len(problems) - errors))
    for other in GAMES if errors and (mods or named) else ():
        if other != game and _loads(other, [*mods, *named]):
            click.echo(f"It has no errors as a mod for {other}: add --game {other}.", err=True)
    ctx.exit(1 if errors else 0)


def _loads(game: str, mods: list[str]) -> bool:
    with loading():
        return all(each.severity != "error" for each in check_mods(definition_of(game), mods))


def _summary(errors: int, warnings: int) -> str:
    counts = {"error": errors, "warning": warnings}
    found = [amount(count, word) for word, count in counts.items() if count]
    return f"Found {listed(found, none='no problems')}."
