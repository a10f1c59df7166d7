"""The race, which the plays tell although no score is shown until the end."""

from collections import Counter

from aom.core.view import View
from aom.dragonheart import events as e
from aom.dragonheart.rules import HOLD, Rules
from aom.dragonheart.sight import Sight

from ..look import Race


def race(view: View[Rules, Sight]) -> Race:
    assert view.result is not None
    rules, lying, scores = view.rules, Counter[str](), Counter[str]()
    points: list[Counter[str]] = []
    for event in view.events():
        match event:
            case e.CardsPlayed(_, space, cards):
                points.append(scores.copy())
                lying[space] += rules.worth(cards)
            case e.PileTaken(seat, _, source, _):
                scores[seat] += lying.pop(source, 0)
            case e.SpaceCleared(seat, space, to):
                worth = lying.pop(space, 0)
                scores[seat] += worth * (to == "scored")
                lying[HOLD] += worth * (to == "hold")
            case e.FigureTaken(seat, loser):
                scores[seat] += rules.rules.figure_points
                scores[loser or ""] -= rules.rules.figure_points
    final = view.result.scores
    standings = {seat: [*(each[seat] for each in points), final[seat]] for seat in view.seats}
    return Race("points after each turn", standings)
