"""`aom join`: take a seat at a friend's game, or watch it."""

from collections.abc import Sequence
from pathlib import Path

import click

from aom.core.errors import AomError
from aom.core.events import Event
from aom.table.network.client import Client, nonsense_from_host
from aom.text.wording import AnyView, wording_for

from ..launch import FrontEnd
from ..play_options import FILE, plain_option


@click.command()
@click.argument("url")
@plain_option
@click.option(
    "--ca", type=FILE, metavar="FILE", help="Trust this certificate, if the host made their own."
)
def join(url: str, plain: bool, ca: Path | None) -> None:
    """Take a seat at a friend's game, or watch it, by a URL that their `aom host` printed.

    You can leave at any time, and come back with the same URL.
    """
    client = Client(url, authority=ca, rehearse=rehearse)
    try:
        FrontEnd(plain).run(client)
    except (AomError, OSError, click.ClickException):
        raise
    except Exception as error:
        raise nonsense_from_host(error) from error
    if client.local_seats and not client.view(None).over:
        click.echo("Your seat is kept. Join with the same URL to go on.")


def rehearse(view: AnyView, events: Sequence[Event]) -> None:
    """Put an update into words unseen, so that one which has none never reaches the screen."""
    wording = wording_for(view.rules, view.factions)
    wording.tell(events, view.seat)
    wording.status(view)
    wording.board(view)
    if view.over:
        wording.scores(view)
    elif view.legal_moves():
        wording.decision(view)
