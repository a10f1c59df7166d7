"""`aom join`: take a seat at a friend's game, or watch it."""

import sys
from pathlib import Path

import click

from aom.core.errors import AomError
from aom.presenter.joining import join_table
from aom.presenter.settings import Settings
from aom.table.network.client import nonsense_from_host
from aom.table.sitting import Sitting

from ..launch import FrontEnd
from ..plain.screen import Screen
from ..play_options import FILE, plain_option
from ..streams import is_terminal


@click.command()
@click.argument("url")
@click.option("--name", default="", help="What the others are to call you.")
@plain_option
@click.option(
    "--ca", type=FILE, metavar="FILE", help="Trust this certificate, if the host made their own."
)
def join(url: str, name: str, plain: bool, ca: Path | None) -> None:
    """Take a seat at a friend's game, or watch it, by a URL that their `aom host` printed.

    You can leave at any time, and come back with the same URL.
    """
    settings, in_person = Settings.load(), is_terminal(sys.stdin)
    client, warning = join_table(url, name, settings.name * in_person, ca)
    if warning:
        Screen().warn(warning)
    elif name and in_person:
        settings.remember(name=name)
    play_as_guest(client, FrontEnd(plain))


def play_as_guest(client: Sitting, front: FrontEnd) -> None:
    try:
        front.run(client)
    except (AomError, OSError, click.ClickException):
        raise
    except Exception as error:
        raise nonsense_from_host(error) from error
    if client.local_seats and not client.view(None).over:
        click.echo("Your seat is kept. Join with the same URL to go on.")
