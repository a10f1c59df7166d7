"""The options of the commands that play, gathered into a `NewGame` and a `FrontEnd`."""

from collections.abc import Callable
from functools import wraps
from pathlib import Path
from typing import Any

import click
from attrs import fields_dict
from click.core import ParameterSource

from .launch import FrontEnd
from .new_game import NewGame
from .options import game_option, json_option, mod_option, seed_option

Command = Callable[..., None]
FILE = click.Path(path_type=Path, readable=False)

plain_option = click.option("--plain", is_flag=True, help="Use line mode, even in a terminal.")


def front_end_options(command: Command) -> Command:
    """Gives a command `front`."""

    @plain_option
    @click.option("--open-hands", is_flag=True, help="Hide nothing between people at one terminal.")
    @click.option("--web", is_flag=True, help="Play in your browser.")
    @wraps(command)
    def with_front(*args: Any, plain: bool, open_hands: bool, web: bool, **options: Any) -> None:
        if web and (plain or options.get("as_json")):
            raise click.UsageError(f"--web cannot go with {'--plain' if plain else '--json'}")
        command(*args, front=FrontEnd(plain, open_hands, web), **options)

    return with_front


def play_options(command: Command) -> Command:
    """Gives a command `new_game`, `front` and `as_json`."""

    @click.argument("seats", metavar="[SEAT]...", nargs=-1)
    @game_option
    @mod_option
    @seed_option
    @click.option(
        "--name",
        "names",
        multiple=True,
        metavar="NAME",
        help="A player's name. Repeat it, in order.",
    )
    @click.option("--save", type=FILE, metavar="FILE", help="Save here, not in the usual folder.")
    @click.option(
        "--from", "scenario", type=FILE, metavar="SCENARIO", help="Play on from a scenario's end."
    )
    @json_option
    @front_end_options
    @wraps(command)
    def with_new_game(*args: Any, **options: Any) -> None:
        if click.get_current_context().get_parameter_source("game") is ParameterSource.DEFAULT:
            options["game"] = None
        wish = NewGame(**{key: options.pop(key) for key in fields_dict(NewGame)})
        command(*args, new_game=wish, **options)

    return with_new_game
