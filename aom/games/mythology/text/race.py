"""The race, turn by turn: what each player would have scored had the game ended there."""

from collections import Counter

from aom.content.english import listed
from aom.core.seats import Seat
from aom.games.mythology.rules import events as e
from aom.games.mythology.rules.ending import MEASURES, sole_leader
from aom.games.mythology.rules.sight import View
from aom.text.wording import Race


def race(view: View) -> Race:
    """Worked out backwards from the final board, since a game may have begun from any position."""
    board, tally = view.sight.board, Counter[tuple[str, str]]()
    tally.update({("cubes", id): cubes for id, cubes in board.victory_cards.items()})
    for seat, player in board.players.items():
        tally["victory", seat] = player.victory
        tally.update({(name, seat): measure(player) for name, measure in MEASURES.items()})
    points = [{seat: player.victory for seat, player in board.players.items()}]
    for event in reversed(view.events()):
        if isinstance(event, e.Event):
            tally.subtract(event.tally())
        if isinstance(event, e.TurnBegan):
            points.append(_standing(view, tally))
    standings = {seat: [each[seat] for each in reversed(points)] for seat in view.seats}
    # The events do not tell who led by a mod's own measure.
    cards = view.rules.victory_cards.values()
    unknown = [card.name for card in cards if card.won_by in ("most", "fewest")]
    caveat = f"; {listed(unknown)} at the end only" if unknown else ""
    return Race(f"cubes won or being led for, after each turn{caveat}", standings)


def _standing(view: View, tally: e.Tally) -> dict[Seat, int]:
    scores = {seat: tally["victory", seat] for seat in view.seats}
    for id, card in view.rules.victory_cards.items():
        counts = {seat: tally[card.won_by, seat] for seat in view.seats}
        if first := sole_leader(counts, counts.__getitem__):
            scores[first] += tally["cubes", id]
    return scores
