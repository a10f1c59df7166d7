"""Each seat's chance of winning the game. `python -m benchmarks.tuning` fits the figures."""

from functools import lru_cache
from math import exp, fsum, log, sqrt

from aom.core.seats import Seat
from aom.games.mythology.bots.appraisal import Appraisal, Camp
from aom.games.mythology.bots.mind import QUICK, Mind, Taste
from aom.games.mythology.bots.packed_cubes import total
from aom.games.mythology.bots.races import Race
from aom.games.mythology.bots.raids import clash_of, next_battle, prize_cubes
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
    appraisal, rounds = Appraisal(mind, board, board.start), rules.rules.action_rounds
    played = {"actions": min(1, (board.round - 0.5) / rounds), "discard": 1}.get(board.phase, 0)
    turns = appraisal.later + 1 - played
    late, prize, battles = 2 / (2 + turns), prize_cubes(appraisal), next_battle(appraisal)
    # Less sure than the races that a bot plays by, as anyone who has a card left may yet reply.
    spread, found = 0.4 + 1.5 * sqrt(turns), []
    races = [Race(race.counts, spread, race.cubes) for race in appraisal.races.values()]
    for camp in appraisal.camps.values():
        score = camp.player.victory + camp.means.scoring * turns + prize * battles[camp.at] / 2
        score += fsum([race.cubes * race.chances[camp.at] for race in races])
        signs = _signs(appraisal, camp) | {"score": score}
        parts = ("early", 1 - late), ("late", late)
        found.append(
            {f"{name}_{when}": part * signs[name] for name in signs for when, part in parts}
        )
    return found


def _signs(appraisal: Appraisal, camp: Camp) -> Signs:
    player, purses, means = camp.player, appraisal.survey.purses, camp.means
    purse, land = purses.lesser(purses.pack(player.resources), means.storage), appraisal.land(camp)
    rivals = [appraisal.camps[seat] for seat in appraisal.board.neighbours(player.seat)]
    usual = appraisal.survey.usual_army
    odds = [clash_of(appraisal, means, camp, rival, usual).chance() for rival in rivals]
    return {
        "might": log(camp.might),
        "battles": fsum(odds) / len(odds),
        "buildings": sqrt(1 + len(player.buildings)),
        "output": log(3 + land.output),
        "useful_output": total(purses.lesser(land.harvests["all"], means.staples[1])) / 8,
        "cubes": total(purse) / 8,
        "staples": total(purses.lesser(purse, means.staples[1])) / 8,
    }


@lru_cache(8)
def _onlooker(survey: Survey, players: int) -> Mind:
    return Mind(survey, weights_for(players), Taste(), None, QUICK)
