"""`aom play`: start a game."""

import json

import click

from aom.games import DEFAULT_GAME
from aom.presenter.new_game import Plan
from aom.presenter.settings import Settings
from aom.table.local import Table
from aom.table.sitting import Sitting

from ..launch import FrontEnd, run_headless
from ..new_game import NewGame, open_table
from ..play_options import play_options


@click.command()
@play_options
def play(new_game: NewGame, front: FrontEnd, as_json: bool) -> None:
    """Start a game. With no SEAT, you are asked who plays.

    A SEAT is a culture (or a colour), and then who plays it: human (the default), random, easy,
    normal, hard, the styles raider, builder and mystic, or package.module:Class for a bot of
    your own.

    \b
      aom play greek norse:easy
      aom play greek norse --name Ann --name Bo
      aom play --game dragonheart red green:normal

    With bots alone, --json prints just the final position.
    """
    if as_json:
        _play_silently(new_game)
    elif new_game.seats or new_game.scenario:
        front.run(open_table(new_game))
    elif front.web:
        from ..web.local import run_in_browser

        run_in_browser(plan=_plan_for(new_game), open_hands=front.open_hands)
    elif front.full_screen:
        from ..tui import run_start_screen

        if sequel := run_start_screen(_plan_for(new_game), front.open_hands):
            _over_network(sequel.sitting, sequel.listen, front)
    else:
        from ..plain.dialogue import Dialogue

        try:
            new_game = Dialogue(*front.lines).complete(new_game)
        except EOFError:
            click.echo("\nNo game was begun.")
        else:
            front.run(open_table(new_game))


def _plan_for(wish: NewGame) -> Plan:
    """With nothing asked for, it offers the last set-up."""
    plan = Plan(wish.game or DEFAULT_GAME, wish.mods, wish.names, wish.seed, wish.save)
    settings = Settings.load()
    if not (wish.game or wish.mods or wish.names):
        plan.recall(settings)
    if not wish.names:
        plan.name_own_seat(settings.name)
    return plan


def _over_network(sitting: Sitting, listen: str | None, front: FrontEnd) -> None:
    from ..hosting import resume_hosting, run_host, start_hosting
    from .join import play_as_guest

    if not isinstance(sitting, Table):
        play_as_guest(sitting, front)
    elif listen:
        run_host(start_hosting(sitting, listen), front)
    else:
        resume_hosting(sitting, front)


def _play_silently(new_game: NewGame) -> None:
    table = open_table(new_game) if new_game.seats else None
    if table is None or table.local_seats:
        raise click.UsageError("--json needs a bot in every seat, such as: greek:easy norse:easy")
    run_headless(table)
    click.echo(json.dumps(table.game.position(), indent=2))
