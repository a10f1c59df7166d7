"""Age of Mythology in words."""

from collections import Counter
from collections.abc import Iterable, Mapping, Sequence

from attrs import evolve, field, frozen

from aom.content.english import amount
from aom.core.bags import counted
from aom.core.events import Event
from aom.core.moves import DONE, Move
from aom.core.seats import Seat
from aom.games.mythology.model.notation import DECLINE, KEEP, PASS, PLACE
from aom.games.mythology.model.rules import Rules
from aom.games.mythology.rules.summary import cubes_by_source
from aom.games.mythology.text import battle_record, board, epilogue, presets, race
from aom.games.mythology.text.decisions import battle, land, spending, turn  # noqa: F401 (@asks)
from aom.games.mythology.text.decisions.asking import DECISIONS, Asking
from aom.games.mythology.text.forecast import forecast
from aom.games.mythology.text.speaker import Speaker
from aom.games.mythology.text.story import telling
from aom.games.mythology.text.story.digest import Told, digest
from aom.text.decision import Decision, Preset
from aom.text.phrases import Cast, tallied
from aom.text.stakes import Forecast
from aom.text.wording import AnyView, Line, Race, Section

_REFUSALS = (DECLINE, DONE, KEEP, PASS)


@frozen
class GameWording:
    rules: Rules
    factions: Mapping[Seat, str]
    names: Mapping[Seat, str]
    _told: Told = field(factory=dict, init=False, eq=False, repr=False)

    points = "victory cubes"
    automated = "workers"

    @property
    def introduction(self) -> str:
        plays = amount(self.rules.rules.action_rounds, "card")
        return (
            "Win the most victory cubes. Each turn, players put cubes on the victory cards, which "
            f"say how those cubes can be won. Then each picks a hand and plays {plays}: to explore "
            "for land, gather its resources, trade them, spend them on buildings, units and new "
            "ages, or attack. The game ends when the bank has no victory cubes left, or sooner if "
            "someone builds what ends it."
        )

    def tell(self, events: Iterable[Event], reader: Seat | None = None) -> list[Line]:
        return telling.tell(self._speaker(reader), events)

    def digest(self, events: Sequence[Event], reader: Seat | None = None) -> list[Line]:
        return digest(self._speaker(reader), events, self._told)

    def decision(self, view: AnyView) -> Decision:
        step, ask = view.choice, self._asking(view)
        assert step is not None
        refusal = next((move for move in _REFUSALS if move in view.legal_moves()), None)
        return evolve(DECISIONS[step.kind](ask, step), refusal=refusal)

    def presets(self, view: AnyView) -> Sequence[Preset]:
        return tuple(presets.presets(self._asking(view)))

    def forecast(self, view: AnyView, picks: Sequence[Move], patience: float) -> Forecast | None:
        return forecast(self._asking(view), picks, patience)

    def combatants(self, view: AnyView) -> Sequence[Seat]:
        fight = None if view.over else view.sight.board.battle
        return (fight.attacker.seat, fight.defender.seat) if fight else ()

    def early_view(self, view: AnyView) -> AnyView | None:
        return presets.early_view(view)

    def forces(self, view: AnyView) -> Sequence[Line]:
        say, seats = self._speaker(view.seat), view.seats
        return [*map(Line, board.armies(say, view.sight.board, seats), seats)]

    def when(self, view: AnyView) -> str:
        return board.when(view.rules, view.sight.board)

    def status(self, view: AnyView) -> str:
        return board.status(self._speaker(view.seat), view.sight.board)

    def board(self, view: AnyView, seat: Seat | None = None) -> list[Section]:
        say, open_board = self._speaker(view.seat), view.sight.board
        if seat is not None:
            return [board.player(say, open_board, seat, full=True)]
        players = [board.player(say, open_board, s, full=s == view.seat) for s in view.seats]
        return [board.table(say, open_board), *players]

    def hand(self, view: AnyView) -> Section:
        say, seat = self._speaker(view.seat), view.seat or ""
        lines = [
            f"{tallied([say.card(seat, card)] * count)}: {say.card_text(seat, card)}"
            for card, count in counted(view.sight.hand).items()
        ]
        return Section("Your hand", tuple(lines) or ("No cards",), view.seat)

    def scores(self, view: AnyView) -> Mapping[Seat, Mapping[str, int]]:
        say, scores = self._speaker(None), {}
        for seat, player in view.sight.board.players.items():
            cubes: Counter[str] = Counter()
            for source, count in cubes_by_source(view.events(), seat).items():
                cubes[say.source(seat, source)] += count
            cubes["the starting position"] += player.victory - cubes.total()
            scores[seat] = dict((+cubes).most_common())
        return scores

    def epilogue(self, view: AnyView) -> Sequence[str]:
        return epilogue.epilogue(self._speaker(None), view)

    def winning_chances(self, view: AnyView) -> Mapping[Seat, float]:
        from aom.games.mythology.bots.judge import winning_chances

        return winning_chances(view)

    def race(self, view: AnyView) -> Race:
        return race.race(view)

    def interlude(self, view: AnyView, news: Sequence[Event]) -> Sequence[Seat]:
        return battle_record.interlude(view, news)

    def name_of(self, view: AnyView, move: Move, word: str) -> str:
        say = self._speaker(None)
        if word in self.names:
            return self.names[word]
        if move.verb == PLACE.verb and word in self.rules.workers:
            return self.rules.workers[word].name
        return say.anything(word, next((w for w in move.args if w in self.names), view.seat))

    def _asking(self, view: AnyView) -> Asking:
        assert view.seat is not None
        return Asking(self._speaker(view.seat), view, view.seat)

    def _speaker(self, reader: Seat | None) -> Speaker:
        return Speaker(self.rules, self.factions, Cast(self.names, reader))
