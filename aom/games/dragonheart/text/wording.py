"""Dragonheart in words."""

from collections import Counter
from collections.abc import Iterable, Mapping, Sequence

from attrs import frozen

from aom.content.english import amount
from aom.core.events import Event
from aom.core.moves import Move
from aom.core.seats import Seat
from aom.games.dragonheart.model import Rules
from aom.games.dragonheart.rules.events import CardsDrawn, CardsPlayed
from aom.games.dragonheart.text import board, decisions, race, story
from aom.games.dragonheart.text.naming import FIGURE, card_name, pile_name
from aom.text.decision import Decision, Preset
from aom.text.phrases import Cast
from aom.text.wording import AnyView, Line, Race, Section


@frozen
class GameWording:
    rules: Rules
    factions: Mapping[Seat, str]
    names: Mapping[Seat, str]

    points = "points"
    automated = None

    @property
    def introduction(self) -> str:
        sailings = amount(self.rules.rules.sailings, "sailing")
        return (
            "Score the most points. On your turn, play one or more cards of one kind onto their "
            "space, and draw back up. Most spaces then take the cards lying on another, and you "
            "score their values; some must be full first. What you play is left for your opponent "
            f"to take. The end comes after {sailings}, or when a deck runs out."
        )

    def tell(self, events: Iterable[Event], reader: Seat | None = None) -> list[Line]:
        return story.tell(self.rules, Cast(self.names, reader), events)

    def decision(self, view: AnyView) -> Decision:
        return decisions.decision(view, Cast(self.names, view.seat))

    def digest(self, events: Sequence[Event], reader: Seat | None = None) -> list[Line]:
        """A line for each turn. Only the reader's own draws are worth telling."""
        turns: list[list[Event]] = []
        for event in events:
            if isinstance(event, CardsPlayed) or not turns:
                turns.append([])
            turns[-1].append(event)
        lines = []
        for turn in turns:
            kept = [e for e in turn if not isinstance(e, CardsDrawn) or e.seat == reader]
            if told := self.tell(kept, reader):
                sentences = (line.text for line in told if line.level != "heading")
                text = Cast(self.names, reader).run_on(sentences)
                lines += [Line(text, told[0].seat, more=tuple(self.tell(turn, reader)))] * bool(
                    text
                )
        return lines

    def presets(self, view: AnyView) -> Sequence[Preset]:
        return ()

    def forecast(self, view: AnyView, picks: Sequence[Move], patience: float) -> None:
        return None

    def combatants(self, view: AnyView) -> Sequence[Seat]:
        return ()

    def early_view(self, view: AnyView) -> None:
        return None

    def forces(self, view: AnyView) -> Sequence[Line]:
        return ()

    def when(self, view: AnyView) -> str:
        return f"Turn {view.sight.turn}"

    def status(self, view: AnyView) -> str:
        return board.status(view, Cast(self.names, view.seat))

    def board(self, view: AnyView, seat: Seat | None = None) -> list[Section]:
        cast = Cast(self.names, view.seat)
        if seat is not None:
            return [board.player(view, cast, seat)]
        spaces = Section("The board", board.spaces(view))
        return [spaces, *(board.player(view, cast, each) for each in view.seats)]

    def hand(self, view: AnyView) -> Section:
        return board.hand(view)

    def scores(self, view: AnyView) -> Mapping[Seat, Mapping[str, int]]:
        rules, scores = self.rules, {}
        for seat, player in view.sight.players.items():
            points: Counter[str] = Counter()
            for space, worth in rules.worth_by_space(player.scored or ()).items():
                points[rules.spaces[space].name] += worth
            if seat == view.sight.figure:
                points[FIGURE] += rules.rules.figure_points
            scores[seat] = dict((+points).most_common())
        return scores

    def epilogue(self, view: AnyView) -> Sequence[str]:
        return ()

    def winning_chances(self, view: AnyView) -> Mapping[Seat, float]:
        from aom.games.dragonheart.bots.winning_chances import winning_chances

        return winning_chances(view)

    def race(self, view: AnyView) -> Race:
        return race.race(view)

    def interlude(self, view: AnyView, news: Sequence[Event]) -> Sequence[Seat]:
        return ()

    def name_of(self, view: AnyView, move: Move, word: str) -> str:
        return (card_name if word in self.rules.cards else pile_name)(self.rules, word)
