"""`aom host`: start a game that friends can join."""

from pathlib import Path

import click

from aom.table.network.addresses import EVERYWHERE, LOOPBACK, USUAL_PORT

from ..hosting import run_host, start_hosting
from ..launch import FrontEnd
from ..new_game import NewGame, open_table
from ..play_options import FILE, play_options


@click.command()
@play_options
@click.option(
    "--port",
    type=click.IntRange(0, 65535),
    help=f"0 picks one.  [default: {USUAL_PORT}, if it is free]",
)
@click.option(
    "--listen",
    metavar="[ADDRESS]",
    is_flag=False,
    flag_value=EVERYWHERE,
    default=LOOPBACK,
    help=f"Let other machines in, on this address or on all ({EVERYWHERE}).",
)
@click.option("--cert", type=FILE, metavar="FILE", help="A certificate in PEM form, for TLS.")
@click.option("--key", type=FILE, metavar="FILE", help="Its private key, if that is kept apart.")
@click.option(
    "--public-url",
    metavar="URL",
    help="Where a tunnel or a reverse proxy leads here from. The links then begin with it.",
)
def host(
    new_game: NewGame,
    front: FrontEnd,
    as_json: bool,
    port: int | None,
    listen: str,
    cert: Path | None,
    key: Path | None,
    public_url: str | None,
) -> None:
    """Start a game that friends can join. Seats are as for `aom play`, and may also be remote.

    \b
      aom host greek norse:remote egyptian:normal
      aom host --game dragonheart red:remote green:remote --listen

    For each remote seat, and for spectators, it prints a link for a browser and an `aom join URL`
    for a terminal. With no human seat it only serves, and --json then prints the final position.
    """
    if not (new_game.seats or new_game.scenario):
        raise click.UsageError("say who sits where, such as: aom host greek norse:remote")
    if key and not cert:
        raise click.UsageError("--key needs --cert")
    if not listen.strip().strip("[]"):
        raise click.UsageError("--listen cannot be empty")
    table = open_table(new_game, remote=True)
    if as_json and table.local_seats:
        raise click.UsageError("--json needs every seat to be remote or a bot")
    run_host(start_hosting(table, listen, port, cert, key, public_url), front, as_json)
