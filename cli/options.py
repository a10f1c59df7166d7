"""Options that several commands share."""

import click

from aom.games import DEFAULT_GAME, GAMES

mod_option = click.option(
    "--mod",
    "mods",
    multiple=True,
    metavar="MOD",
    help="A built-in mod's name, a file or a folder. Repeat it for several, in order.",
)
game_option = click.option(
    "--game",
    type=click.Choice(GAMES, case_sensitive=False),
    default=DEFAULT_GAME,
    show_default=True,
    help="Which game.",
)
seed_option = click.option("--seed", type=int, help="The same seed gives the same dice and draws.")
json_option = click.option("--json", "as_json", is_flag=True, help="Print JSON, for programs.")
