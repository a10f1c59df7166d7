"""Playing one game of a plan."""

from collections.abc import Mapping

from attrs import frozen

from aom.core.bots import Bot
from aom.core.errors import AomError
from aom.core.game import Game
from aom.core.linked_lists import unwound
from aom.core.summary import PieceId, Tally
from aom.games import definition_of
from aom.simulation.event_lines import event_lines
from aom.simulation.plan import Entrant, Plan
from aom.table.bots import bot_seeds, make_bot


@frozen
class Showing:
    """How one entrant did in one game."""

    place: int
    """1 for the seat that started."""
    share: float
    """Of the win."""
    score: int
    points: Mapping[str, int]
    used: Tally
    standings: tuple[int, ...]
    """After each turn."""
    pieces: frozenset[PieceId]


@frozen
class Outcome:
    length: int
    ending: str
    showings: tuple[Showing, ...]
    """In the order of the plan's entrants."""
    events: str = ""
    """As JSON Lines, if the plan asks for them."""


@frozen
class Finished:
    number: int
    outcomes: tuple[Outcome, ...]
    """One for each of the plan's rules."""


@frozen
class Crash:
    number: int
    error: str


Trial = Finished | Crash


def play_batch(plan: Plan, numbers: range) -> list[Trial]:
    return [play_trial(plan, number) for number in numbers]


def play_trial(plan: Plan, number: int) -> Trial:
    try:
        return Finished(number, tuple(_play(plan, at, number) for at in range(len(plan.trees))))
    except AomError as error:
        return Crash(number, str(error))
    except Exception as error:
        return Crash(number, f"{type(error).__name__}: {error}")


def play_game(plan: Plan, variant: int, number: int) -> Game:
    game = plan.game(variant, number)
    seeds = bot_seeds(game)
    bots = {
        seat: _bot(plan, plan.entrants[entrant], seeds[seat])
        for seat, entrant in zip(game.seats, plan.order_of(number), strict=True)
    }
    while (seat := game.to_move) is not None:
        game.play(bots[seat].choose(game.view(seat)))
    return game


def _bot(plan: Plan, entrant: Entrant, seed: int) -> Bot:
    restricted = definition_of(plan.game_name).restricted
    if restricted and (entrant.seek or entrant.shun):
        return restricted(seed, entrant.seek, entrant.shun)
    return make_bot(entrant.bot, seed)


def _play(plan: Plan, variant: int, number: int) -> Outcome:
    game, order = play_game(plan, variant, number), plan.order_of(number)
    result, summary = game.result, definition_of(plan.game_name).summarise(game)
    assert result is not None
    showings = [
        Showing(
            place,
            (seat in result.winners) / len(result.winners),
            result.scores[seat],
            summary.points[seat],
            summary.used[seat],
            tuple(standing[seat] for standing in summary.standings),
            summary.pieces[seat],
        )
        for place, seat in enumerate(game.seats, 1)
    ]
    by_entrant = tuple(showings[order.index(entrant)] for entrant in range(len(order)))
    events = ""
    if plan.with_events:
        labels = {"game": number, **({"against": bool(variant)} if len(plan.trees) > 1 else {})}
        bots = [plan.entrants[entrant].bot for entrant in order]
        events = "".join(event_lines(game, unwound(game.state.log), bots, labels))
    return Outcome(summary.length, result.ending, by_entrant, events)
