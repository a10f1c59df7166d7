"""How the story, a decision, the board and the final score are laid out in lines."""

from collections.abc import Iterable, Sequence

from attrs import define

from aom.core.seats import Seat
from aom.presenter.drafts import Draft
from aom.presenter.ending import TurningPoint
from aom.presenter.seating import player_at, ranking
from aom.table.players import Player
from aom.text.decision import Decision, Option
from aom.text.phrases import Cast
from aom.text.stakes import Forecast
from aom.text.wording import AnyView, Line, Section, Wording, wording_for

from .screen import Screen


@define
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
            holder = "" if player.is_person or player.resigned else f"{player.who} bot"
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
                continue
            for moment in line.moments:
                self.screen.say(f"*** {moment.title} ***", bold=True, fg="bright_yellow")
            if line.level == "main":
                self.screen.say(line.text, fg=self._colour(line.seat))
            else:
                self.screen.say(line.text, 2)

    def decision(
        self, draft: Draft, forecast: Forecast | None, asked: Seat | None, known: Decision | None
    ) -> None:
        """`asked` is named, where several people play. What `known` has just said is left out."""
        screen, decision = self.screen, draft.decision
        screen.gap()
        for fact in decision.facts:
            if known is None or fact not in known.facts:
                screen.say(fact)
        if forecast:
            self.stakes(draft, forecast, in_full=not known)
        self._unavailable(
            e for e in decision.unavailable if not known or e not in known.unavailable
        )
        whom = f"{self.name(asked)}: " if asked else ""
        screen.say(whom + decision.prompt, hang=0, bold=True, fg=self._colour(asked))
        digits = len(str(len(decision.options)))
        for number, option in enumerate(decision.options, 1):
            indent = 1 + digits - len(str(number))
            lead = f"{number}. {option.label}"
            words = option.explanation
            if forecast and (stakes := forecast.after.get(option.move)) and not option.warning:
                toll = "" if forecast.now else stakes.toll
                words = " ".join(filter(None, (f"You win the battle: {stakes.odds}.", toll, words)))
            screen.say(f" - {words}", indent, digits + 3 - indent, lead=lead)

    def stakes(self, draft: Draft, forecast: Forecast, *, in_full: bool = True) -> None:
        """Before a target is chosen, they are what all the targets have in common."""
        if forecast.now is None:
            told = [(each.against, each.prize) for each in forecast.after.values()]
            sentences = [*dict.fromkeys(each for part in zip(*told, strict=True) for each in part)]
        else:
            ready = f"Your best army: {draft.chosen}." if draft.picks else ""
            sentences = [ready, *forecast.now.sentences]
        self.screen.say(" ".join(filter(None, sentences if in_full else sentences[:2])))

    def turning_points(self, turns: Sequence[TurningPoint]) -> None:
        cast = Cast({each.seat: each.name for each in self.players})
        lines = tuple(
            f"{number}. {each.when}: {each.swing(cast)}. {each.what}"
            for number, each in enumerate(turns, 1)
        )
        self.sections([Section("Turning points, by the bots' estimate", lines)] * bool(lines))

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
