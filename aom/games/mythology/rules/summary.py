"""What the balance lab and the final screen count in a game."""

from collections import Counter
from collections.abc import Iterable, Iterator

from aom.core.events import Event
from aom.core.game import Game
from aom.core.linked_lists import unwound
from aom.core.mechanics import Position
from aom.core.seats import Seat
from aom.core.summary import PieceId, Summary
from aom.games.mythology.model.index import Source
from aom.games.mythology.model.rules import Rules
from aom.games.mythology.rules import events as e
from aom.games.mythology.rules.board import Board, Player
from aom.games.mythology.rules.effects.reactions import Reacted
from aom.games.mythology.rules.ending import MEASURES
from aom.games.mythology.rules.state import State

AGES, CLASSES = "ages reached", "classes recruited"
RECRUITED, FOUGHT = "units recruited", "units in duels"
BUILT, RESEARCHED, INVOKED = "buildings built", "upgrades gained", "gods invoked"
STANDING = {"most_units": 1, "most_buildings": 2, "victory": 1}
"""What each thing that a player has counts for, in telling who leads."""


def cubes_by_source(events: Iterable[Event], seat: Seat) -> Counter[Source]:
    cubes: Counter[Source] = Counter()
    for event in events:
        if isinstance(event, e.VictoryGained) and event.seat == seat:
            cubes[event.source] += event.amount
    return cubes


def turns(events: Iterable[Event], start: Position | None) -> Iterator[int]:
    """The opening draft is turn 0."""
    turn = 0 if start is None else start.get("turn", 1)
    for event in events:
        if type(event) is e.TurnBegan:
            turn = event.turn
        yield turn


def summarise(game: Game) -> Summary:
    state = game.state
    assert isinstance(state, State)
    rules, players, events = state.rules, state.board.players, unwound(state.log)
    used = {seat: _before_counting(rules, player) for seat, player in players.items()}
    points: dict[Seat, Counter[str]] = {seat: Counter() for seat in players}
    pieces = {seat: _still_owned(player) for seat, player in players.items()}
    for event in events:
        if type(event) is e.Recruited:
            unit = rules.unit(players[event.seat].culture, event.unit)
            used[event.seat][RECRUITED][event.unit] += 1
            used[event.seat][CLASSES][unit.class_] += 1
            pieces[event.seat].add(("unit", event.unit))
        elif type(event) is e.DiceCounted:
            used[event.seat][FOUGHT][event.unit] += 1
            pieces[event.seat].add(("unit", event.unit))
        elif type(event) is e.Built:
            used[event.seat][BUILT][event.building] += 1
            pieces[event.seat].add(("building", event.building))
        elif type(event) is e.Researched:
            used[event.seat][RESEARCHED][event.upgrade] += 1
            pieces[event.seat].add(("upgrade", event.upgrade))
        elif type(event) is Reacted and event.card:
            pieces[event.seat].add(("card", event.card))
        elif type(event) is e.GodInvoked:
            used[event.seat][INVOKED][event.card] += 1
            pieces[event.seat].add(("card", event.card))
        elif type(event) is e.CardPlayed and not state.card(event.seat, event.card).power:
            pieces[event.seat].add(("card", event.card))
        elif type(event) is e.VictoryGained:
            points[event.seat][event.source.id] += event.amount
    had = {seat: frozenset(each) for seat, each in pieces.items()}
    return Summary(state.board.turn, points, used, _standings(state.board, events), had)


def _before_counting(rules: Rules, player: Player) -> dict[str, Counter[str]]:
    """What was never used belongs in a report too."""
    culture, rank = rules.index.cultures[player.culture], rules.index.age_rank
    unused = {
        CLASSES: [unit.class_ for unit in culture.units.values()],
        RECRUITED: culture.units,
        FOUGHT: culture.units,
        BUILT: rules.buildings,
        **({RESEARCHED: rules.upgrades} if rules.upgrades else {}),
        INVOKED: [id for id, card in culture.cards.items() if card.power and "." not in id],
    }
    return {
        AGES: Counter({age: int(rank[age] <= rank[player.age]) for age in [*rules.ages][1:]}),
        **{heading: Counter(dict.fromkeys(ids, 0)) for heading, ids in unused.items()},
    }


def _still_owned(player: Player) -> set[PieceId]:
    owned = {"unit": player.units, "building": player.buildings, "upgrade": player.upgrades}
    return {(kind, id) for kind, ids in owned.items() for id in ids}


def _standing(player: Player) -> int:
    counts = {"victory": player.victory, **{id: count(player) for id, count in MEASURES.items()}}
    return sum(worth * counts[what] for what, worth in STANDING.items())


def _standings(board: Board, events: list[Event]) -> list[dict[Seat, int]]:
    """Worked back from the end, since a game may have begun from any position."""
    now = {seat: _standing(player) for seat, player in board.players.items()}
    standings, earlier = [now.copy()], None
    for event in reversed(events):
        if type(event) is e.TurnBegan:
            earlier = now.copy()
        elif type(event) in (e.CardPlayed, e.CardBurned) and earlier:
            standings.append(earlier)
            earlier = None
        elif isinstance(event, e.Event):
            for (what, seat), change in event.tally().items():
                if what in STANDING:
                    now[seat] -= STANDING[what] * change
    return standings[::-1]
