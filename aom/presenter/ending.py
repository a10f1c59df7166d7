"""The story of a finished game: who won, what was left, and where it turned."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import count, pairwise

from attrs import frozen

from aom.core.seats import Seat
from aom.presenter.news import resignation
from aom.table.network.witness import Witness
from aom.table.players import Player
from aom.table.saves.replay import Replay
from aom.table.sitting import Sitting
from aom.text.phrases import Cast, percent
from aom.text.wording import AnyView, Wording

MOST_TURNING_POINTS = 3
LEAST_SWING = 0.05

Past = Replay | Witness


@frozen
class TurningPoint:
    at: int
    """The frame of the replay just before it. For a guest, it only gives their order."""
    when: str
    what: str
    seat: Seat
    """Whose chance of winning rose most, by the bots' estimate."""
    before: float
    after: float

    def swing(self, cast: Cast) -> str:
        return f"{cast.whom(self.seat)} from {percent(self.before)} to {percent(self.after)}"


def verdict(view: AnyView, players: Sequence[Player]) -> str:
    assert view.result is not None
    if len(players) == 2 and (loser := next((each for each in players if each.resigned), None)):
        return resignation(view, players, loser).text
    return Cast({each.seat: each.name for each in players}, view.seat).verdict(view.result.winners)


def past_of(sitting: Sitting) -> Past:
    """An AomError means that the save has been moved or changed."""
    return Replay(sitting.save_path) if sitting.save_path else sitting.witness or Witness()


def turning_points(wording: Wording, past: Past) -> list[TurningPoint]:
    """The few cards that moved the odds most, in the order played. It may take a second."""
    swings = []
    for stretch in _stretches(past):
        stops = [(at, view, wording.winning_chances(view)) for at, view in stretch]
        for (at, view, before), (_, later, after) in pairwise(stops):
            if before and after:
                seat = max(after, key=lambda each: after[each] - before[each])
                swings.append((after[seat] - before[seat], at, view, later, seat, before[seat]))
    largest = sorted(swings, key=lambda each: -each[0])[:MOST_TURNING_POINTS]
    return [
        TurningPoint(at, wording.when(view), gist(wording, view, later), seat, was, was + swing)
        for swing, at, view, later, seat, was in sorted(largest, key=lambda each: each[1])
        if swing >= LEAST_SWING
    ]


def _stretches(past: Past) -> list[Iterable[tuple[int, AnyView]]]:
    if isinstance(past, Replay):
        return [_between_cards(past)]
    places = count()
    return [zip(places, views, strict=False) for views in past.stretches()]


def _between_cards(replay: Replay) -> Iterator[tuple[int, AnyView]]:
    replay.go_to(0)
    while replay.forward(card=True):
        if replay.exact:
            yield replay.at, replay.view(None)


def gist(wording: Wording, view: AnyView, later: AnyView) -> str:
    """A line on the card played between two views. Of a battle, it is the outcome."""
    news = later.events()[len(view.events()) :]
    lines = [line.text for line in wording.digest(news) if line.level != "detail"]
    fought = bool(wording.interlude(later, news))
    return " ".join(lines[fought : fought + 1] or lines)
