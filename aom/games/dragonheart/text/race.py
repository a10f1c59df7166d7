"""The race, which the plays tell although no score is shown until the end."""

from aom.core.game import View
from aom.core.seats import Seat
from aom.games.dragonheart.model import Rules
from aom.games.dragonheart.rules.events import CardsPlayed, FigureTaken
from aom.games.dragonheart.rules.memory import Memory
from aom.games.dragonheart.rules.sight import Sight
from aom.text.wording import Race


def race(view: View[Rules, Sight]) -> Race:
    assert view.result is not None
    rules, memory = view.rules, Memory.blank(view.rules)
    # A game that began from a position may have begun with the figure in play.
    losers = (event.loser for event in view.events() if isinstance(event, FigureTaken))
    figure = next(losers, view.sight.figure)
    standings: dict[Seat, list[int]] = {seat: [] for seat in view.seats}
    for event in view.events():
        if isinstance(event, CardsPlayed):
            for seat, scores in standings.items():
                scores.append(rules.score(memory.scored[seat], seat == figure))
        elif isinstance(event, FigureTaken):
            figure = event.seat
        memory.follow(event)
    for seat, scores in standings.items():
        scores.append(view.result.scores[seat])
    return Race("points after each turn", standings)
