"""What the balance lab and the final screen count in a game."""

from collections import Counter
from collections.abc import Iterable

from aom.content.definition import Summary
from aom.core.events import Event
from aom.core.game import Game
from aom.core.seats import Seat
from aom.mythology.events import Built, GodInvoked, Recruited, TurnBegan, VictoryGained
from aom.mythology.index import Source


def cubes_by_source(events: Iterable[Event], seat: Seat) -> Counter[Source]:
    cubes: Counter[Source] = Counter()
    for event in events:
        if isinstance(event, VictoryGained) and event.seat == seat:
            cubes[event.source] += event.amount
    return cubes


def summarise(game: Game) -> Summary:
    events = game.events(None)
    used: dict[Seat, dict[str, Counter[str]]] = {
        seat: {"units": Counter(), "buildings": Counter(), "gods": Counter()} for seat in game.seats
    }
    turns = 0
    for event in events:
        if type(event) is Recruited:
            used[event.seat]["units"][event.unit] += 1
        elif type(event) is Built:
            used[event.seat]["buildings"][event.building] += 1
        elif type(event) is GodInvoked:
            used[event.seat]["gods"][event.card] += 1
        elif type(event) is TurnBegan:
            turns += 1
    points: dict[Seat, Counter[str]] = {seat: Counter() for seat in game.seats}
    for seat in game.seats:
        for source, cubes in cubes_by_source(events, seat).items():
            points[seat][source.id] += cubes
    return Summary(turns, points, used)
