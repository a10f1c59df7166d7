"""What `aom host` and `aom resume` share: giving out the URLs, and hosting with no table shown."""

import codecs
import json
import shutil
import sys
from functools import partial

import click

from aom.content.characters import printable
from aom.core.errors import AomError
from aom.core.seats import Seat
from aom.core.typed_text import unwrapped
from aom.presenter.seating import player_at, seat_named
from aom.table.bots import USUAL_LEVEL
from aom.table.local import Table
from aom.table.network import host as hosts
from aom.table.network.addresses import is_loopback, is_wildcard, with_port
from aom.table.network.host import Host
from aom.table.players import Player

from .launch import FrontEnd
from .leaving import leaving
from .links import qr_rows
from .plain.keyboard import POLL_SECONDS, Keyboard
from .plain.showing import Layout
from .streams import obeys_escape_codes
from .web.hosted import HostedPages

COMMANDS = "Type `bot SEAT [LEVEL]` to let a bot play an absent seat, and `back SEAT` to stop it."
KEY = "At the table, the key w shows the URLs and hands an absent seat to a bot."
MENU = "In the page, the menu shows the links and hands an absent seat to a bot."


start_hosting = partial(hosts.host, pages=HostedPages)


def resume_hosting(table: Table, front: FrontEnd) -> None:
    assert table.arrangement.hosting is not None
    run_host(Host(table, table.arrangement.hosting, HostedPages), front)


def run_host(host: Host, front: FrontEnd, as_json: bool = False) -> None:
    names = {each.seat: f"{each.name} ({each.seat})" for each in host.players}
    invitations = []
    for seat in (*host.remote_seats, None):
        opening = f"{names[seat]}: aom join" if seat else "To watch, join with"
        lines = [printable(f"{opening} {host.url(seat)}"), f"  or in a browser: {host.link(seat)}"]
        click.echo("\n".join(lines))
        if not (host.local_seats and (front.full_screen or front.web)):
            _show_qr_code(host, seat)
        invitations += lines
    advice = list(map(printable, _advice(host)))
    hand_over = KEY if host.local_seats and front.full_screen else COMMANDS
    hand_over = MENU if host.local_seats and front.web else hand_over
    click.echo("\n".join([*advice, *([hand_over] if host.remote_seats else [])]), err=True)
    if host.local_seats:
        front.run(host, [*invitations, "", *advice])
        return
    screen, keyboard = front.lines
    with leaving(host, err=True):
        # A line from a pipe is echoed, which would spoil the JSON.
        _serve(host, None if as_json and not keyboard.interactive else keyboard)
        view = host.view(None)
        if as_json:
            click.echo(json.dumps(host.game.position(), indent=2))
        else:
            Layout.of(screen, view, host.players).final_score(view)


def _show_qr_code(host: Host, seat: Seat | None) -> None:
    rows = qr_rows(host.link(seat))
    fits = len(rows[0]) + 2 <= shutil.get_terminal_size().columns
    if fits and obeys_escape_codes() and codecs.lookup(sys.stdout.encoding).name == "utf-8":
        for row in rows:
            click.echo(f"  {click.style(row, fg='bright_white', bg='black')}")


def _advice(host: Host) -> list[str]:
    hosting = host.hosting
    lines = ["Send each player their own link, privately: it is the key to the seat."]
    if hosting.public_url:
        inside = f"http{'s' * bool(hosting.cert)}://{with_port(hosting.listen, hosting.port)}"
        return [*lines, f"Your tunnel or proxy must lead to {inside}, with WebSockets."]
    if is_loopback(hosting.listen):
        tunnel = f"{hosting.port}:{with_port(hosting.listen, hosting.port)}"
        if "[" in tunnel:
            tunnel = f'"{tunnel}"'  # zsh takes bare brackets for a pattern of files.
        return [
            *lines,
            "Only this machine can connect. To let friends in:",
            "  on a home network, host with --listen 0.0.0.0",
            f"  by SSH, they first run: ssh -N -L {tunnel} USER@THIS-MACHINE",
            "  over the internet, host with --listen 0.0.0.0 --cert FILE --key FILE (TLS)",
            "  through a tunnel or a reverse proxy, host with --public-url URL",
        ]
    if is_wildcard(hosting.listen):
        lines.append("If friends know this machine by another name or address, put it in the URLs.")
    if not hosting.cert:
        lines.append(
            "This is not encrypted. Beyond a network that you trust, use --cert and --key for TLS, "
            "or an SSH tunnel in place of --listen."
        )
    return lines


def _serve(host: Host, keyboard: Keyboard | None) -> None:
    """Let the bots and remote players finish. It says little, as nobody may be reading."""
    awaited: Player | None = None
    while not (view := host.view(None)).over:
        for notice in host.notices():
            click.echo(printable(notice), err=True)
        mover = player_at(host.players, view.to_move)
        if not mover.bot and mover != awaited and (sys.stderr.isatty() or not mover.connected):
            absent = "" if mover.connected else ", who is not connected"
            click.echo(printable(f"Waiting for {mover.name} ({mover.seat}){absent}."), err=True)
            awaited = mover
        if keyboard and keyboard.ready() and not _obey(host, keyboard):
            keyboard = None
        host.step(POLL_SECONDS)


def _obey(host: Host, keyboard: Keyboard) -> bool:
    """Act on a typed line. Tells whether more are worth reading."""
    try:
        match unwrapped(keyboard.take()).lower().split():
            case ["bot", seat, *level] if len(level) <= 1:
                host.hand_over(seat_named(host.players, seat), level[0] if level else USUAL_LEVEL)
            case ["back", seat]:
                host.hand_over(seat_named(host.players, seat), None)
            case [_, *_]:
                click.echo(f"{COMMANDS} Ctrl-C saves and stops.", err=True)
                return keyboard.interactive
    except AomError as refusal:
        click.echo(printable(str(refusal)), err=True)
    except EOFError:
        return False
    return True
