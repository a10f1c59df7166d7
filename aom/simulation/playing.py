"""Playing one game of a plan."""

from collections.abc import Mapping

from attrs import frozen

from aom.api import new_game
from aom.content.definition import Tally
from aom.core.errors import AomError
from aom.games import definition_of
from aom.simulation.plan import Plan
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


@frozen
class Outcome:
    length: int
    ending: str
    showings: tuple[Showing, ...]
    """In the order of the plan's entrants."""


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


def _play(plan: Plan, variant: int, number: int) -> Outcome:
    order = plan.order_of(number)
    seated = [plan.entrants[entrant] for entrant in order]
    game = new_game(plan.rules(variant), [each.faction for each in seated], plan.seed_of(number))
    seeds = bot_seeds(game)
    bots = {
        seat: make_bot(entrant.bot, seeds[seat])
        for seat, entrant in zip(game.seats, seated, strict=True)
    }
    while (seat := game.to_move) is not None:
        game.play(bots[seat].choose(game.view(seat)))
    result, summary = game.result, definition_of(plan.game).summarise(game)
    assert result is not None
    showings = [
        Showing(
            place,
            (seat in result.winners) / len(result.winners),
            result.scores[seat],
            summary.points[seat],
            summary.used[seat],
        )
        for place, seat in enumerate(game.seats, 1)
    ]
    by_entrant = tuple(showings[order.index(entrant)] for entrant in range(len(order)))
    return Outcome(summary.length, result.ending, by_entrant)
