"""The race, turn by turn: what each player would have scored had the game ended there."""

from collections import Counter

from aom.core.events import Event
from aom.core.seats import Seat
from aom.games.mythology.rules import events as e
from aom.games.mythology.rules.ending import MEASURES
from aom.games.mythology.rules.sight import View
from aom.text.wording import Race

Tally = Counter[tuple[str, str]]
"""By a measure and a seat, or by `cubes` and a victory card."""


def race(view: View) -> Race:
    """Worked out backwards from the final board, since a game may have begun from any position."""
    board, tally = view.sight.board, Tally()
    tally.update({("cubes", id): cubes for id, cubes in board.victory_cards.items()})
    for seat, player in board.players.items():
        tally["victory", seat] = player.victory
        tally.update({(name, seat): measure(player) for name, measure in MEASURES.items()})
    points = [{seat: player.victory for seat, player in board.players.items()}]
    for event in reversed(view.events()):
        tally.subtract(_changes(event))
        if isinstance(event, e.TurnBegan):
            points.append(_standing(view, tally))
    standings = {seat: [each[seat] for each in reversed(points)] for seat in view.seats}
    return Race("cubes won or being led for, after each turn", standings)


def _standing(view: View, tally: Tally) -> dict[Seat, int]:
    scores = {seat: tally["victory", seat] for seat in view.seats}
    for id, card in view.rules.victory_cards.items():
        *_, second, first = sorted(view.seats, key=lambda seat: tally[card.won_by, seat])
        if tally[card.won_by, first] > tally[card.won_by, second]:
            scores[first] += tally["cubes", id]
    return scores


def _changes(event: Event) -> dict[tuple[str, str], int]:
    match event:
        case e.CubePlaced(_, card):
            return {("cubes", card): 1}
        case e.VictoryGained(seat, cubes, source):
            taken = {("cubes", source.id): -cubes} if source.kind == "victory_card" else {}
            return {("victory", seat): cubes, **taken}
        case e.Recruited(seat):
            return {("most_units", seat): 1}
        case e.UnitKilled(seat) | e.Sacrificed(seat) | e.UnitDestroyed(_, seat):
            return {("most_units", seat): -1}
        case e.Built(seat):
            return {("most_buildings", seat): 1}
        case e.BuildingDestroyed(_, victim):
            return {("most_buildings", victim): -1}
        case e.TileTaken(seat):
            return {("most_tiles", seat): 1}
        case e.TileDestroyed(_, victim):
            return {("most_tiles", victim): -1}
        case e.TileStolen(seat, victim, _, fits):
            return {("most_tiles", seat): int(fits), ("most_tiles", victim): -1}
    return {}
