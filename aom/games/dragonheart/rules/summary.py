"""What the balance lab counts in a finished game."""

from collections import Counter

from aom.content.definition import Summary, Tally
from aom.core.game import Game
from aom.core.seats import Seat
from aom.games.dragonheart.rules.events import CardsPlayed, PileTaken
from aom.games.dragonheart.rules.state import SEATS, State


def summarise(game: Game) -> Summary:
    state = game.state
    assert isinstance(state, State)
    return Summary(
        state.turn,
        {seat: _points(state, seat) for seat in SEATS},
        {seat: _used(game, seat) for seat in SEATS},
    )


def _points(state: State, seat: Seat) -> dict[str, int]:
    rules = state.rules
    points = Counter(rules.worth_by_space(state.players[seat].scored))
    if seat == state.figure:
        points["figure"] += rules.rules.figure_points
    return dict(+points)


def _used(game: Game, seat: Seat) -> Tally:
    played: Counter[str] = Counter()
    taken: Counter[str] = Counter()
    for event in game.events(None):
        if isinstance(event, CardsPlayed) and event.seat == seat:
            played[event.space] += len(event.cards)
        elif isinstance(event, PileTaken) and event.seat == seat and not event.empty:
            taken[event.source] += 1
    return {"cards played": dict(played), "piles taken": dict(taken)}
