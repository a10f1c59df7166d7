"""`aom resume`: go on with a saved game."""

from pathlib import Path

import click

from aom.core.errors import AomError
from aom.table.local import Table, UntrustedBots
from aom.table.saves.loading import latest_save

from ..launch import FrontEnd
from ..play_options import FILE, front_end_options
from ..progress import Progress


@click.command()
@click.argument("file", type=FILE, required=False)
@front_end_options
@click.option(
    "--trust",
    multiple=True,
    metavar="MODULE:CLASS",
    help="Let the save import and run this bot of yours. Repeat it for several.",
)
def resume(file: Path | None, front: FrontEnd, trust: tuple[str, ...]) -> None:
    """Go on with a saved game: by default, the one saved last."""
    table = _resumed(file or latest_save(), front, trust)
    if table.arrangement.hosting:
        from ..hosting import resume_hosting

        resume_hosting(table, front)
    else:
        front.run(table)


def _resumed(file: Path, front: FrontEnd, trust: tuple[str, ...]) -> Table:
    try:
        with Progress("Opening the save"):
            return Table.resume(file, trust=trust)
    except UntrustedBots as refusal:
        if not _allowed(refusal, front):
            flags = " ".join(f"--trust {bot}" for bot in refusal.bots)
            raise AomError(f"{refusal}; if you trust that code, add: {flags}") from None
        return _resumed(file, front, (*trust, *refusal.bots))


def _allowed(refusal: UntrustedBots, front: FrontEnd) -> bool:
    screen, keyboard = front.lines
    if not keyboard.interactive:
        return False
    screen.say(f"{refusal}. Do you trust that code?", hang=0)
    try:
        return keyboard.ask("[y/N] ").lower() in ("y", "yes")
    except EOFError:
        return False
