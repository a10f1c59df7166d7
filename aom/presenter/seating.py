"""The players at a table, as the front ends find them and speak of them."""

import re
from collections.abc import Iterable, Sequence
from itertools import product

from aom.content.diagnostics.spelling import quoted
from aom.content.english import listed
from aom.core.errors import AomError
from aom.core.mechanics import Rules
from aom.core.seats import Seat
from aom.core.state import Result
from aom.core.typed_text import folded, straightened, unwrapped
from aom.games import definition_of
from aom.table.bots import STYLES, USUAL_LEVEL
from aom.table.players import HUMAN, REMOTE, Player

HOLDERS = {
    "normal": "a bot that plays a fair game",
    "easy": "a gentle bot",
    "hard": "a bot that thinks ahead",
    "random": "a bot that moves at random",
    HUMAN: "a person at this terminal",
    "raider": "a bot that arms and plunders",
    "builder": "a bot that builds a city",
    "mystic": "a bot that seeks ages, heroes, gods and the Wonder",
}
"""Who can hold a seat in a new game, the likeliest opponent first. Scripts pick them by number."""


def holders_for(game: str) -> dict[str, str]:
    bots = definition_of(game).bots
    return {who: text for who, text in HOLDERS.items() if who in (HUMAN, "random", *bots)}


def usual_opponents(game: str) -> tuple[str, ...]:
    """Who takes the seats after the first, in order: a mix of styles, if the game has them."""
    return tuple(each for each in STYLES if each in definition_of(game).bots) or (USUAL_LEVEL,)


def likeliest_factions(factions: Iterable[str], earlier: Sequence[str], seats: int) -> list[str]:
    """For the next seat: the least used first and a neighbour's last, so the first always works."""
    beside = [*earlier[-1:], *earlier[: len(earlier) == seats - 1]]
    return sorted(factions, key=lambda id: (id in beside, earlier.count(id)))


def player_at(players: Sequence[Player], seat: Seat | None) -> Player:
    return next(player for player in players if player.seat == seat)


def with_names(text: str, players: Sequence[Player]) -> str:
    """The engine's refusals know players only by their seats. What is quoted stays as typed."""
    names = {each.seat: each.name for each in players}
    return re.sub(r"(?<!\w)'[^']*'|\bp\d\b", lambda found: names.get(found[0], found[0]), text)


def is_unnamed(rules: Rules, player: Player) -> bool:
    """Whether they still go by their faction, as in `Norse` or `Norse 2`."""
    title = definition_of(rules.game).factions(rules)[player.faction]
    return player.name.rstrip(" 0123456789") == title


def is_networked(players: Sequence[Player]) -> bool:
    return any(player.who == REMOTE for player in players)


def ranking(result: Result) -> list[Seat]:
    """The winners, and then the others by their scores."""
    scores = result.scores
    return sorted(scores, key=lambda seat: (seat not in result.winners, -scores[seat]))


def seat_named(players: Sequence[Player], text: str) -> Seat:
    """A seat by its id, its number, its player's name or its faction, or the start of one."""
    # Only in the end without accents, as they may tell Zoë from Zoe.
    spellings = (lambda name: straightened(name).casefold(), lambda name: folded(unwrapped(name)))
    for fits, spelt in product((str.__eq__, str.startswith), spellings):
        typed = spelt(text)
        found = [
            each.seat
            for each in players
            for names in [(each.seat, each.seat[1:], each.name, each.faction)]
            if any(fits(spelt(name), typed) for name in names)
        ]
        if len(found) == 1 or typed in found:
            return typed if typed in found else found[0]
    seats = listed((f"{each.seat} ({each.name})" for each in players), "or")
    raise AomError(f"{quoted(text)} does not name one seat: say {seats}")
