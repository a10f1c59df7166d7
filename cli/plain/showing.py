"""How the story, a decision, the board and the final score are laid out in lines."""

from collections.abc import Iterable, Sequence

from attrs import frozen

from aom.core.seats import Seat
from aom.presenter.seating import player_at, ranking
from aom.table.players import Player
from aom.text.decision import Decision, Option
from aom.text.wording import AnyView, Line, Section, Wording, wording_for

from .screen import Screen


@frozen
class Layout:
    screen: Screen
    wording: Wording
    players: Sequence[Player]

    @classmethod
    def of(cls, screen: Screen, view: AnyView, players: Sequence[Player]) -> "Layout":
        names = [player.name for player in players]
        return cls(screen, wording_for(view.rules, view.factions, names), players)

    def name(self, seat: Seat) -> str:
        return player_at(self.players, seat).name

    def seating(self, title: str) -> None:
        self.screen.say(title, bold=True)
        for player in self.players:
            faction = "" if player.name.lower().startswith(player.faction) else player.faction
            holder = "" if player.is_person else f"{player.who} bot"
            notes = ", ".join(filter(None, (faction, holder)))
            line = f"{player.seat} {player.name}" + (f" ({notes})" if notes else "")
            self.screen.say(line, 2, fg=self._colour(player.seat))

    def story(self, lines: Sequence[Line]) -> None:
        if lines and lines[0].level != "detail":
            self.screen.gap()
        for line in lines:
            if line.level == "heading":
                self.screen.gap()
                self.screen.say(f"== {line.text} ==", bold=True)
            elif line.level == "main":
                self.screen.say(line.text, fg=self._colour(line.seat))
            else:
                self.screen.say(line.text, 2)

    def decision(self, decision: Decision, asked: Seat | None, known: Decision | None) -> None:
        """`asked` is named, where several people play. What `known` has just said is left out."""
        screen = self.screen
        screen.gap()
        for fact in decision.facts:
            if known is None or fact not in known.facts:
                screen.say(fact)
        self._unavailable(
            e for e in decision.unavailable if not known or e not in known.unavailable
        )
        whom = f"{self.name(asked)}: " if asked else ""
        screen.say(whom + decision.prompt, hang=0, bold=True, fg=self._colour(asked))
        digits = len(str(len(decision.options)))
        for number, option in enumerate(decision.options, 1):
            indent = 1 + digits - len(str(number))
            lead = f"{number}. {option.label}"
            screen.say(f" - {option.explanation}", indent, digits + 3 - indent, lead=lead)

    def sections(self, sections: Iterable[Section]) -> None:
        for section in sections:
            self.screen.gap()
            self.screen.say(section.title, bold=True, fg=self._colour(section.seat))
            for line in section.lines:
                self.screen.say(line, 2)

    def final_score(self, view: AnyView) -> None:
        assert view.result is not None
        result, sources = view.result, self.wording.scores(view)
        self.screen.gap()
        self.screen.say(f"== Final score, in {self.wording.points} ==", bold=True)
        for seat in ranking(result):
            winner = " (winner)" if seat in result.winners else ""
            line = f"{self.name(seat)}: {result.scores[seat]}{winner}"
            self.screen.say(line, bold=True, fg=self._colour(seat))
            for source, points in sources[seat].items():
                self.screen.say(f"{points} from {source}", 2)
        for sentence in self.wording.epilogue(view):
            self.screen.say(sentence)

    def _unavailable(self, options: Iterable[Option]) -> None:
        by_reason: dict[str, list[str]] = {}
        for option in options:
            by_reason.setdefault(option.reason or "", []).append(option.label)
        if by_reason:
            self.screen.say("Not available:", dim=True)
        for reason, labels in by_reason.items():
            named = len(labels) == 1 and labels[0].lower() in reason.lower()
            self.screen.say(f"- {'' if named else ', '.join(labels) + ': '}{reason}", 1, dim=True)

    def _colour(self, seat: Seat | None) -> str | None:
        # Plain blue is hard to read on black.
        colour = player_at(self.players, seat).colour if seat else None
        return "bright_blue" if colour == "blue" else colour
