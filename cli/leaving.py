"""Leaving a table: the last save, any notices, and the command that leads back."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

import click

from aom.content.characters import printable
from aom.core.errors import AomError
from aom.table.bots import is_class_path
from aom.table.sitting import Sitting

from .plain.screen import Screen
from .stopping import stop_put_off
from .typed_paths import for_shell, own_command


@contextmanager
def leaving(sitting: Sitting, *, err: bool = False) -> Iterator[None]:
    """However play stops: save, close, and say how to go on."""
    try:
        yield
    finally:
        with stop_put_off():
            _leave(sitting, err)


def _leave(sitting: Sitting, err: bool) -> None:
    failure = None
    if not sitting.save_path and any(player.is_person for player in sitting.players):
        try:
            sitting.save()
        except AomError as error:
            failure = f"The game is not saved: {error}"
    sitting.close()
    print_notices(sitting)
    if failure:
        Screen().warn(failure)
    if sitting.save_path:
        way_back = _way_back(sitting, sitting.save_path)
        try:
            click.echo(way_back, err=err)
        except OSError:
            click.echo(way_back, err=True)


def print_notices(sitting: Sitting) -> None:
    for notice in sitting.notices():
        Screen().warn(notice)


def _way_back(sitting: Sitting, save: Path) -> str:
    aom, file = printable(own_command()), printable(for_shell(str(save.absolute())))
    if sitting.view(None).over:
        return f"\nTo see the game again:\n  {aom} replay {file}"
    classes = dict.fromkeys(player.who for player in sitting.players if is_class_path(player.who))
    return f"To go on with the game:\n  {aom} resume {file}" + "".join(
        f" --trust {c}" for c in classes
    )
