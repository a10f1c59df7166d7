"""What each reader has yet to be told, and the story with what the engine knows nothing of."""

from collections.abc import Sequence

from attrs import evolve, frozen

from aom.core.events import Event
from aom.presenter.seating import player_at
from aom.table.chat import Remark
from aom.table.players import Player
from aom.text.phrases import Cast
from aom.text.wording import AnyView, Line, Wording

RECAP = 25
"""How many events are news again on sitting down to a game under way."""
_COMPARED = 32


@frozen
class Bookmark:
    """How far someone has read."""

    events: Sequence[Event]
    count: int
    resigned: frozenset[str] = frozenset()

    @classmethod
    def at_end(cls, view: AnyView, players: Sequence[Player], less: int = 0) -> "Bookmark":
        events, resigned = view.events(), frozenset(p.seat for p in players if p.resigned)
        return cls(events, max(0, len(events) - less), frozenset() if less else resigned)

    def within(self, view: AnyView) -> "Bookmark":
        """Moved back to where this view's story parts from it, if an undo has made it do so.

        An undo changes only the end of a story, so only the end is compared until it differs.
        """
        events, count = view.events(), self.count
        start = max(0, count - _COMPARED)
        if events[start:count] == self.events[start:count]:
            return self
        pairs = enumerate(zip(events, self.events[:count], strict=False))
        return evolve(self, count=next((at for at, (a, b) in pairs if a != b), len(events)))


def resignation(view: AnyView, players: Sequence[Player], player: Player) -> Line:
    cast = Cast({each.seat: each.name for each in players}, view.seat)
    if len(players) == 2 and view.result:
        sequel = f". {cast.verdict(view.result.winners)}"
    else:
        sequel = ", and a bot took the seat."
    return Line(f"{cast.who(player.seat)} resigned{sequel}", player.seat)


def whole_story(
    wording: Wording,
    view: AnyView,
    players: Sequence[Player],
    *,
    brief: bool = False,
    latest: int | None = None,
) -> list[Line]:
    """The view's events, or its `latest` so many, with each resignation in its place."""
    tell = wording.digest if brief else wording.tell
    events, lines = view.events(), []
    start = max(0, len(events) - latest) if latest else 0
    public = [at for at, event in enumerate(events) if event.seen_by(None)]
    for player in sorted(players, key=lambda each: each.resigned_at or 0):
        if (count := player.resigned_at) is None:
            continue
        if view.over or (count <= len(public) and len(players) > 2):
            end = public[count] if 0 <= count < len(public) else len(events)
            if end >= start:
                lines += [*tell(events[start:end], view.seat), resignation(view, players, player)]
                start = end
    return lines + tell(events[start:], view.seat)


def chat_line(players: Sequence[Player], remark: Remark) -> Line:
    """Its quotes keep anyone from passing a message off as part of the story."""
    return Line(f'{player_at(players, remark.seat).name} says: "{remark.text}"')
