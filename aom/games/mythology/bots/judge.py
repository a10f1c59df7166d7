"""Each seat's chance of winning the game. `python -m benchmarks.tuning` fits the figures."""

from functools import lru_cache
from math import exp, fsum, log

from aom.core.seats import Seat
from aom.games.mythology.bots.appraisal import Appraisal, Camp
from aom.games.mythology.bots.mind import QUICK, Mind, Taste
from aom.games.mythology.bots.purses import total
from aom.games.mythology.bots.raids import next_battle, prize_cubes
from aom.games.mythology.bots.survey import Survey, survey_of
from aom.games.mythology.bots.weights import fitted, table_for, weights_for
from aom.games.mythology.model.rules import Rules
from aom.games.mythology.rules.board import Board
from aom.games.mythology.rules.sight import View

Signs = dict[str, float]


def winning_chances(view: View) -> dict[Seat, float]:
    """From the open board alone, so that any view gives the same answer. They add up to 1."""
    if view.result:
        winners = view.result.winners
        return {seat: (seat in winners) / len(winners) for seat in view.seats}
    return chances_on(view.rules, view.sight.board)


def chances_on(rules: Rules, board: Board) -> dict[Seat, float]:
    figures = fitted()["judge"][table_for(len(board.players))]
    scores = [
        fsum([each[name] * figure for name, figure in figures.items()])
        for each in signs_on(rules, board)
    ]
    odds = [exp(score - max(scores)) for score in scores]
    return {seat: each / fsum(odds) for seat, each in zip(board.players, odds, strict=True)}


def signs_on(rules: Rules, board: Board) -> list[Signs]:
    """What speaks for each seat. Each sign is split in two, by how near the end is."""
    mind = _onlooker(survey_of(rules), len(board.players))
    appraisal = Appraisal(mind, board, board.start)
    late, prize = 2 / (2 + appraisal.later), prize_cubes(appraisal)
    battles = next_battle(appraisal)
    found = []
    for camp in appraisal.camps.values():
        signs = _signs(appraisal, camp) | {"prize": (prize + 1) * battles[camp.at]}
        parts = ("early", 1 - late), ("late", late)
        found.append(
            {f"{name}_{when}": part * signs[name] for name in signs for when, part in parts}
        )
    return found


def _signs(appraisal: Appraisal, camp: Camp) -> Signs:
    player, purses, means = camp.player, appraisal.survey.purses, camp.means
    purse = purses.lesser(purses.pack(player.resources), means.storage)
    return {
        "victory": player.victory,
        "prospect": camp.prospect,
        "might": log(camp.might),
        "upper_hand": camp.upper_hand,
        "buildings": log(2 + len(player.buildings)),
        "output": log(3 + appraisal.land(camp).output),
        "cubes": log(4 + total(purse)),
        "staples": total(purses.lesser(purse, means.staples[1])) / 4,
    }


@lru_cache(8)
def _onlooker(survey: Survey, players: int) -> Mind:
    return Mind(survey, weights_for(players), Taste(), None, QUICK)
