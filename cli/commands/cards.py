"""`aom cards`: a page of cards and boards to print."""

from pathlib import Path

import click

from aom.api import load_rules
from aom.content.characters import printable
from aom.content.english import amount
from aom.core.errors import AomError

from ..file_errors import writing
from ..options import game_option, mod_option, warn_about
from ..web.printing import PAPERS, SIGNATURE, printout

USUAL_FILE = Path("cards.html")


@click.command()
@game_option
@mod_option
@click.option("--all", "whole", is_flag=True, help="Everything, and not just what the mods change.")
@click.option(
    "--paper", type=click.Choice(PAPERS, case_sensitive=False), default="A4", show_default=True
)
@click.option(
    "--output",
    "-o",
    type=click.Path(path_type=Path, allow_dash=True, readable=False),
    metavar="FILE",
    help=f"Where to write it; - is standard output.  [default: {USUAL_FILE}]",
)
def cards(game: str, mods: tuple[str, ...], whole: bool, paper: str, output: Path | None) -> None:
    """Write a page of cards, boards and a reference sheet, to print at true size from a browser.

    With --mod it has only what the mods add or change.
    """
    rules = load_rules(mods, game)
    warn_about(mods, game)
    page = printout(rules, load_rules(game=game) if mods and not whole else None, paper)
    if not (page.pieces or page.notes):
        raise AomError("those mods change nothing that is printed; --all prints the whole game")
    if output == Path("-"):
        click.echo(page.html.encode())
        return
    path = output or USUAL_FILE
    with writing(path):
        if not output and path.exists() and SIGNATURE.encode() not in path.read_bytes():
            raise AomError(f"{path} is a file of your own; name one with --output")
        path.write_bytes(page.html.encode())
    contents = f"{amount(page.pieces, 'piece')} to cut out" if page.pieces else "a reference sheet"
    click.echo(
        printable(f"Wrote {path}, with {contents}. Open it in a browser, and print at 100%.")
    )
