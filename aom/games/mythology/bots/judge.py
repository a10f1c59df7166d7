"""Each seat's chance of winning the game. `python -m benchmarks.fit_judge` fits the figures."""

from collections.abc import Mapping
from functools import lru_cache
from math import exp, fsum, log, sqrt
from operator import add

from aom.core.seats import Seat
from aom.games.mythology.bots.appraisal import Appraisal, Camp
from aom.games.mythology.bots.mind import QUICK, Mind, Taste
from aom.games.mythology.bots.packed_cubes import total
from aom.games.mythology.bots.races import Race
from aom.games.mythology.bots.raids import clash_of, next_battle
from aom.games.mythology.bots.survey import Survey, survey_of
from aom.games.mythology.bots.weights import fitted, table_for, weights_for
from aom.games.mythology.model.rules import Rules
from aom.games.mythology.rules.board import Board
from aom.games.mythology.rules.production import ALL
from aom.games.mythology.rules.sight import View

Signs = dict[str, float]

_SKILL = 0.45
"""An expert's lead in log-odds for each rival, with the whole game to come."""


def winning_chances(view: View) -> dict[Seat, float]:
    """From the open board alone, so that any view gives the same answer. They add up to 1."""
    if view.result:
        winners = view.result.winners
        return {seat: (seat in winners) / len(winners) for seat in view.seats}
    return Verdict(view.rules, view.sight.board).chances


class Verdict:
    def __init__(self, rules: Rules, board: Board, expert: Seat | None = None) -> None:
        """An `expert` expects to outplay the rest, and so has less to gain by a gamble."""
        mind = _onlooker(survey_of(rules), len(board.players))
        self.appraisal = Appraisal(mind, board, board.start)
        self.signs = _signs(self.appraisal)
        """What speaks for each seat."""
        figures = fitted()["judge"][table_for(len(board.players))].items()
        scores = [fsum([each[name] * figure for name, figure in figures]) for each in self.signs]
        if expert:
            later = self.appraisal.later
            edge = _SKILL * len(self.appraisal.rivals) * (1 + later) / (3 + later)
            scores[self.appraisal.camps[expert].at] += edge
        odds = [exp(score - max(scores)) for score in scores]
        self.chances = dict(zip(board.players, [x / fsum(odds) for x in odds], strict=True))

    def chance_if(self, seat: Seat, swings: Mapping[Seat, float]) -> float:
        """If some seats' log-odds moved by so much."""
        odds = {id: chance * exp(swings.get(id, 0)) for id, chance in self.chances.items()}
        return odds[seat] / fsum(odds.values())


def _signs(appraisal: Appraisal) -> list[Signs]:
    """Each is split in two, by how near the end is."""
    board, rounds = appraisal.board, appraisal.rules.rules.action_rounds
    played = {"actions": min(1, (board.round - 0.5) / rounds), "discard": 1}.get(board.phase, 0)
    turns, camps = appraisal.later + 1 - played, appraisal.camps.values()
    parts = ("early", turns / (2 + turns)), ("late", 2 / (2 + turns))
    # Less sure than the races that a bot plays by, as anyone who has a card left may yet reply.
    races = [Race(r.counts, 0.4 + 1.5 * sqrt(turns), r.cubes) for r in appraisal.races.values()]
    at_stake = appraisal.prize + fsum([race.cubes for race in races])
    scored = [camp.player.victory + camp.means.scoring * turns for camp in camps]
    hoped = [fsum([race.cubes * race.chances[camp.at] for race in races]) for camp in camps]
    scores, prizes = [*map(add, scored, hoped)], next_battle(appraisal)
    found = []
    for camp in camps:
        signs, at = _holdings(appraisal, camp), camp.at
        lead = scores[at] - max(scores[:at] + scores[at + 1 :])
        signs |= {"victory": scored[at] / 4, "majorities": hoped[at] / 4}
        signs["lead"] = lead / (abs(lead) + 1 + turns)
        signs["force"] = signs["battles"] * at_stake / 8
        signs["first_blow"] = prizes[at] * (1 + appraisal.prize) / 2
        found.append({f"{name}_{when}": p * signs[name] for name in signs for when, p in parts})
    return found


def _holdings(appraisal: Appraisal, camp: Camp) -> Signs:
    player, purses, means = camp.player, appraisal.survey.purses, camp.means
    purse, land = purses.lesser(purses.pack(player.resources), means.storage), camp.land
    rivals = [appraisal.camps[seat] for seat in appraisal.board.neighbours(player.seat)]
    armies = appraisal.survey.usual_army, appraisal.survey.usual_army + 2
    odds = [clash_of(appraisal, means, camp, rival, n).chance() for rival in rivals for n in armies]
    harvests = [0, *[cubes for label, cubes in land.harvests.items() if label != ALL]]
    return {
        "battles": fsum(odds) / len(odds),
        "might": log(camp.might + means.recruits(purse)),
        "might_soon": log(camp.might + max([means.recruits(purse + each) for each in harvests])),
        "army_size": min(means.army, 2),
        "defences": min(1, fsum([edge for front, edge in means.edges.items() if not front[0]])),
        "buildings": sqrt(1 + len(player.buildings)),
        "output": log(3 + land.output),
        "harvest": max(map(total, harvests)) / 5,
        "staples": max([total(purses.lesser(each, means.staples)) for each in harvests]) / 5,
        "cubes": total(purse) / 8,
        "age": means.rank,
    }


@lru_cache(8)
def _onlooker(survey: Survey, players: int) -> Mind:
    return Mind(survey, weights_for(players), Taste(), None, QUICK)
