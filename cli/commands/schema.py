"""`aom schema`: the JSON Schema of a game's mod files."""

import json

import click

from aom.content.json_schema import mod_schema
from aom.games import definition_of

from ..options import game_option


@click.command()
@game_option
def schema(game: str) -> None:
    """Print a JSON Schema for mod files, with which editors complete and check as you type.

    \b
    Save it with `aom schema > schema.json`, and start each mod file with:
    # yaml-language-server: $schema=schema.json
    """
    click.echo(json.dumps(mod_schema(definition_of(game)), indent=2))
