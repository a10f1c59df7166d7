"""What the balance lab counts in a finished game."""

from collections import Counter
from collections.abc import Iterable, Iterator

from aom.core.events import Event, Forced
from aom.core.game import Game
from aom.core.mechanics import Position
from aom.core.seats import Seat
from aom.core.summary import Summary, Tally
from aom.games.dragonheart.rules.events import CardsPlayed, FigureTaken, NothingToPlay, PileTaken
from aom.games.dragonheart.rules.memory import Memory
from aom.games.dragonheart.rules.moves import PLAY
from aom.games.dragonheart.rules.state import SEATS, State


def turns(events: Iterable[Event], start: Position | None) -> Iterator[int]:
    """The deal is turn 0."""
    turn = (start or {}).get("turn", 1) - 1
    for event in events:
        turn += isinstance(event, CardsPlayed | NothingToPlay)
        # A forced play is told just before the play itself.
        yield turn + (isinstance(event, Forced) and event.move.startswith(PLAY))


def summarise(game: Game) -> Summary:
    state = game.state
    assert isinstance(state, State)
    return Summary(
        state.turn,
        {seat: _points(state, seat) for seat in SEATS},
        {seat: _used(game, seat) for seat in SEATS},
        [*_scores_after_each_round(game, state), {seat: state.score(seat) for seat in SEATS}],
        dict.fromkeys(SEATS, frozenset()),
    )


def _scores_after_each_round(game: Game, state: State) -> Iterator[dict[Seat, int]]:
    memory, figure, played = Memory.blank(state.rules), None, 0
    for event in game.events(None):
        if isinstance(event, CardsPlayed | NothingToPlay):
            if played and played % len(SEATS) == 0:
                yield {
                    each: state.rules.score(memory.scored[each], each == figure) for each in SEATS
                }
            played += 1
        elif isinstance(event, FigureTaken):
            figure = event.seat
        memory.follow(event)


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
