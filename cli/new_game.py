"""From what was asked for on the command line to a table."""

from pathlib import Path

import click
from attrs import frozen

from aom.api import load_rules, new_game
from aom.content.characters import printable
from aom.core.errors import SeatingError
from aom.games import DEFAULT_GAME
from aom.table.local import Table
from aom.table.players import seat_players

from .options import loading, warn_about


@frozen(kw_only=True)
class NewGame:
    seats: tuple[str, ...] = ()
    """Each as `CULTURE[:WHO]`."""
    game: str | None = None
    """None if no game was named."""
    mods: tuple[str, ...] = ()
    seed: int | None = None
    names: tuple[str, ...] = ()
    save: Path | None = None
    scenario: Path | None = None


def open_table(wish: NewGame, *, remote: bool = False) -> Table:
    """Only a host may allow `remote` seats. Seats that will not do are a usage error."""
    try:
        if wish.scenario:
            return _from_scenario(wish, wish.scenario, remote)
        with loading():
            rules = load_rules(wish.mods, wish.game or DEFAULT_GAME)
        warn_about(wish.mods, rules.game)
        players = seat_players(rules, wish.seats, wish.names, remote=remote)
        game = new_game(rules, [player.faction for player in players], wish.seed)
        return Table.start(game, players, mods=wish.mods, save=wish.save)
    except SeatingError as refusal:
        raise click.UsageError(printable(str(refusal))) from None


def _from_scenario(wish: NewGame, path: Path, remote: bool) -> Table:
    from aom.scenarios.playing_on import play_on

    start = play_on(path, wish.mods, wish.seed)
    rules, factions = start.game.rules, start.game.origin.factions
    if wish.game not in (None, rules.game):
        raise click.UsageError(f"that scenario is of {rules.game}, not of {wish.game}")
    players = seat_players(rules, wish.seats or factions, wish.names, remote=remote)
    if tuple(player.faction for player in players) != factions:
        raise SeatingError(f"that scenario's seats are, in order: {' '.join(factions)}")
    if start.others:
        note = f"{path} holds {start.others + 1} scenarios; playing on from the first: {start.name}"
        click.echo(printable(note), err=True)
    return Table.start(start.game, players, mods=start.mods, save=wish.save)
