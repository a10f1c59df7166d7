"""What a save keeps about a sitting, beside the game itself."""

from collections.abc import Sequence

from attrs import frozen

from aom.core.game import Game
from aom.core.seats import Seat
from aom.table.bots import bot_seeds
from aom.table.players import Player, seat_players


@frozen
class Hosting:
    """All that it takes to serve a game again at the same URLs."""

    listen: str
    port: int | None
    """None until one has been picked."""
    tokens: dict[Seat, str]
    spectator_token: str
    cert: str | None = None
    key: str | None = None
    public_url: str | None = None
    """Where a tunnel or a reverse proxy offers the game to the world."""


@frozen
class Arrangement:
    players: tuple[Player, ...]
    bot_seeds: dict[Seat, int]
    mods: tuple[str, ...] = ()
    """Only for show: a save holds the merged rules."""
    follow_ons: tuple[int, ...] = ()
    """The places in the record of moves that undo passes over, as part of an earlier choice."""
    hosting: Hosting | None = None


def arrange(game: Game, players: Sequence[Player] = (), mods: Sequence[str] = ()) -> Arrangement:
    """The arrangement for a game that has none yet. By default people hold all its seats."""
    players = players or seat_players(game.rules, game.origin.factions)
    return Arrangement(tuple(players), bot_seeds(game), tuple(map(str, mods)))
