"""Tells of a mod's likely slips wherever it is played, since few will run `aom check` first."""

from collections.abc import Sequence

import click

from aom.content.characters import printable
from aom.content.loading import check_mods
from aom.games import definition_of


def warn_about(mods: Sequence[str], game: str) -> None:
    """Call it once the mods have loaded, so that only warnings are left to find."""
    for problem in check_mods(definition_of(game), mods) if mods else ():
        click.echo(printable(str(problem)), err=True)
