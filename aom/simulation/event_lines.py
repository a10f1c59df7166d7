"""A game's events as JSON Lines, for those who study games with tools of their own."""

import json
from collections.abc import Iterator, Mapping, Sequence

from aom.core.events import Event
from aom.core.game import Game
from aom.games import definition_of


def event_lines(
    game: Game, events: Sequence[Event], bots: Sequence[str | None], labels: Mapping[str, object]
) -> Iterator[str]:
    """`bots` says who held each seat. Every line begins with the `labels`."""
    turns = definition_of(game.rules.game).turns(events, game.origin.given)
    holders = {
        seat: {"seat": seat, "faction": faction, "bot": bot}
        for seat, faction, bot in zip(game.seats, game.origin.factions, bots, strict=True)
    }
    nobody = dict.fromkeys(holders[game.seats[0]])
    for turn, event in zip(turns, events, strict=True):
        holder = holders.get(getattr(event, "seat", ""), nobody)
        yield json.dumps({**labels, "turn": turn, **holder, **event.to_dict()}) + "\n"
