"""What the balance lab and the final screen count in a game."""

from collections import Counter
from collections.abc import Iterable

from aom.content.definition import Summary
from aom.core.events import Event
from aom.core.game import Game
from aom.core.seats import Seat
from aom.games.mythology.model.index import Source
from aom.games.mythology.model.rules import Rules
from aom.games.mythology.rules import events as e

RECRUITED, FOUGHT = "units recruited", "units in duels"
BUILT, INVOKED = "buildings built", "gods invoked"


def cubes_by_source(events: Iterable[Event], seat: Seat) -> Counter[Source]:
    cubes: Counter[Source] = Counter()
    for event in events:
        if isinstance(event, e.VictoryGained) and event.seat == seat:
            cubes[event.source] += event.amount
    return cubes


def summarise(game: Game) -> Summary:
    rules, events = game.rules, game.events(None)
    assert isinstance(rules, Rules)
    cultures = dict(zip(game.seats, game.origin.factions, strict=True))
    used = {seat: _nothing_used(rules, culture) for seat, culture in cultures.items()}
    points: dict[Seat, Counter[str]] = {seat: Counter() for seat in cultures}
    turns = 0
    for event in events:
        if type(event) is e.Recruited:
            used[event.seat][RECRUITED][event.unit] += 1
        elif type(event) is e.DiceCounted:
            used[event.seat][FOUGHT][event.unit] += 1
        elif type(event) is e.Built:
            used[event.seat][BUILT][event.building] += 1
        elif type(event) is e.GodInvoked:
            used[event.seat][INVOKED][event.card] += 1
        elif type(event) is e.VictoryGained:
            points[event.seat][event.source.id] += event.amount
        elif type(event) is e.TurnBegan:
            turns += 1
    return Summary(turns, points, used)


def _nothing_used(rules: Rules, id: str) -> dict[str, dict[str, int]]:
    """What was never used belongs in a report too."""
    culture = rules.index.cultures[id]
    return {
        RECRUITED: dict.fromkeys(culture.units, 0),
        FOUGHT: dict.fromkeys(culture.units, 0),
        BUILT: dict.fromkeys(rules.buildings, 0),
        INVOKED: {god: 0 for god, card in culture.cards.items() if card.power},
    }
