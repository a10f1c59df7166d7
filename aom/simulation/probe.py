"""Restricted play (Jaffe and others, 2012): a player who goes for a piece meets players who leave
it alone. `Finding.to_dict` is a piece in the JSON of `aom probe`.
"""

from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Sequence
from itertools import cycle, islice
from typing import Any, Literal

from attrs import Factory, define, evolve, frozen

from aom.core.summary import PieceId
from aom.games import definition_of
from aom.simulation.changed_pieces import ChangedPiece, changed_pieces, tree_without_change
from aom.simulation.estimates import Total, wilson
from aom.simulation.plan import Entrant, Plan
from aom.simulation.playing import Finished, Trial
from aom.table.bots import USUAL_LEVEL

Verdict = Literal["too_strong", "fair", "weak", "never_reached"]

USUAL_SEATS = 3
"""With two, the first battle decides most games; with four, one piece tells less."""
MARGIN = 0.15
"""A piece is out of line once it surely covers this much of the way to always or never winning."""
SELDOM = 0.05
"""A piece that is had in a smaller share of the games has not been tried."""
CULTURE, CARD = "culture", "card"
"""Kinds of piece. A new faction is probed as a whole, and a card is had by the luck of the draw."""


@frozen
class Match:
    """Games in which one entrant is watched, with regard to one piece."""

    plan: Plan
    watched: int
    piece: PieceId

    def name_of(self, number: int) -> str:
        """What `--replay` knows one of its games by."""
        return ":".join(map(str, (*self.piece, self.watched + 1, number)))

    def leaving_it_alone(self) -> "Match":
        entrants = list(self.plan.entrants)
        seeker = entrants[self.watched]
        entrants[self.watched] = evolve(seeker, seek=None, shun=seeker.shun | {self.piece})
        return evolve(self, plan=evolve(self.plan, entrants=tuple(entrants)))


@frozen(order=True)
class _Example:
    had_it: bool
    lead: int
    name: str


@define
class Record:
    """How the watched entrants did."""

    wins: Total = Factory(Total)
    wins_with_it: Total = Factory(Total)
    had: Counter[PieceId] = Factory(Counter)
    best: _Example | None = None
    worst: _Example | None = None

    @property
    def reached(self) -> float:
        return self.wins_with_it.count / max(1, self.wins.count)

    def beats(self, rate: float, *, with_it: bool = False) -> bool:
        """Surely, and by the margin; `with_it`, in only the games in which the piece was had."""
        wins = self.wins_with_it if with_it else self.wins
        return wilson(wins.sum, wins.count)[0] > rate + MARGIN * (1 - rate)

    def trails(self, rate: float) -> bool:
        return wilson(self.wins.sum, self.wins.count)[1] < rate - MARGIN * rate

    def add(self, match: Match, trial: Finished) -> None:
        others = list(trial.outcomes[0].showings)
        own = others.pop(match.watched)
        had_it = match.piece in own.pieces or match.piece[0] == CULTURE
        lead = own.score - max(each.score for each in others)
        self.wins.add(own.share)
        self.had.update(own.pieces)
        if had_it:
            self.wins_with_it.add(own.share)
        best, worst = (_Example(had_it, x, match.name_of(trial.number)) for x in (lead, -lead))
        self.best, self.worst = max(best, self.best or best), max(worst, self.worst or worst)


@frozen
class Finding:
    changed: ChangedPiece
    verdict: Verdict
    record: Record
    fair_share: float
    controls: dict[str, float]
    """The same player's win rate `left_alone`, and `unchanged`, where the verdict needed it."""
    may_be_its_faction: bool
    """Whether a new faction starts with it, so that any of that faction's strengths may be why."""

    def to_dict(self) -> dict[str, Any]:
        wins, had = self.record.wins, self.record.wins_with_it
        example = self.record.worst if self.verdict == "weak" else self.record.best
        return {
            **self.changed.to_dict(),
            "new": self.changed.is_new,
            "copy_of": self.changed.copy_of,
            "verdict": self.verdict,
            "may_be_its_faction": self.may_be_its_faction,
            "games": wins.count,
            "win_rate": wins.mean,
            "interval": list(wilson(wins.sum, wins.count)),
            "fair_share": self.fair_share,
            "reached": self.record.reached,
            "win_rate_when_reached": had.mean,
            "interval_when_reached": list(wilson(had.sum, had.count)),
            "controls": self.controls,
            "telling_game": example and example.name,
        }


Player = Callable[[Sequence[Match], bool], Iterable[tuple[Match, Trial]]]
"""Plays matches. It is told whether they are controls, whose number is not known in advance."""


class Probe:
    def __init__(self, plan: Plan) -> None:
        """The plan has the rules without and with the mod. With no entrants, it seats its own."""
        self._plan = plan
        self._definition = definition_of(plan.game_name)
        self._old_factions, factions = (self._definition.factions(plan.rules(at)) for at in (0, 1))
        self.new_factions = [id for id in factions if id not in self._old_factions]
        wholes = [
            ChangedPiece((CULTURE, id), factions[id], (id,), True, (), frozenset(), None)
            for id in self.new_factions
        ]
        self.pieces = wholes + changed_pieces(plan) if self._definition.restricted else []
        kept = [id for id in factions if id in self._old_factions]
        self._rivals = kept or [*factions]
        self._controls: dict[object, Record] = {}
        """One faction's new pieces all have the same control, so it is played once."""

    def matches(self, changed: ChangedPiece) -> list[Match]:
        """The games are shared out among the seats that can have the piece."""
        seekers, matches = self._seekers(changed), []
        for turn, (table, seeker) in enumerate(seekers):
            entrants = [self._restricted(x, changed, at == seeker) for at, x in enumerate(table)]
            games = len(self._plan.numbers[turn :: len(seekers)])
            plan = evolve(
                self._plan,
                trees=self._plan.trees[1:],
                entrants=tuple(entrants),
                numbers=self._plan.numbers[:games],
            )
            matches.append(Match(plan, seeker, changed.piece))
        return matches

    def findings(self, play: Player) -> Iterator[Finding]:
        return (self._judge(changed, play) for changed in self.pieces)

    def _seekers(self, changed: ChangedPiece) -> list[tuple[tuple[Entrant, ...], int]]:
        """Each table, with the entrant who is watched there."""
        table = self._plan.entrants or usual_table(self._plan, changed.factions)
        if self._plan.entrants or changed.piece[0] != CULTURE:
            return [(table, at) for at, x in enumerate(table) if x.faction in changed.factions]
        # The others are not equals, so it meets them in turn.
        rivals = [id for id in self._rivals if id not in changed.factions] or self._rivals
        ring, seekers = cycle([Entrant(id, USUAL_LEVEL) for id in rivals]), []
        for at in range(len(table)):
            others = [*islice(ring, len(table) - 1)]
            seekers.append(((*others[:at], table[0], *others[at:]), at))
        return seekers

    def _restricted(self, entrant: Entrant, changed: ChangedPiece, seeks: bool) -> Entrant:
        """The mod's other new pieces are left alone too, so that no broken one taints the rest.

        Those that only new factions have are excepted, since they may have nothing else.
        """
        others = {
            each.piece
            for each in self.pieces
            if each.is_new and entrant.faction in each.factions
            if any(id in self._old_factions for id in each.factions)
        }
        if changed.piece[0] == CULTURE:
            return evolve(entrant, shun=frozenset(others if entrant.bot == USUAL_LEVEL else ()))
        if seeks:
            shun = frozenset(others - changed.needs - {changed.piece})
            return Entrant(entrant.faction, USUAL_LEVEL, changed.piece, shun)
        if entrant.bot != USUAL_LEVEL:
            return entrant
        return evolve(entrant, shun=frozenset({*others, changed.piece}))

    def _judge(self, changed: ChangedPiece, play: Player) -> Finding:
        matches = self.matches(changed)
        record, controls = _record_of(play(matches, False)), {}
        fair = 1 / len(matches[0].plan.entrants if matches else self._plan.entrants)
        # The games in which a card never came up would hide what it does.
        drawn = changed.piece[0] == CARD

        def control(name: str, instead: Sequence[Match]) -> Record:
            key = tuple((each.plan, each.watched) for each in instead)
            if key not in self._controls:
                self._controls[key] = _record_of(play(instead, True))
            controls[name] = self._controls[key].wins.mean
            return self._controls[key]

        def beats(rate: float, rate_with_it: float) -> bool:
            return record.beats(rate) or (drawn and record.beats(rate_with_it, with_it=True))

        # A side may win or lose whatever it does, so only an odd result is worth a control.
        left_alone = [each.leaving_it_alone() for each in matches]
        verdict: Verdict = "fair"
        unsure = False
        if record.reached < SELDOM:
            verdict = "never_reached"
        elif changed.piece[0] == CULTURE:
            if record.beats(fair) or record.trails(fair):
                verdict = "too_strong" if record.beats(fair) else "weak"
        elif record.trails(fair) and record.trails(control("left_alone", left_alone).wins.mean):
            verdict = "weak"
        elif beats(fair, fair) and not changed.is_new:
            trees = (tree_without_change(self._plan, changed),)
            unchanged = [evolve(each, plan=evolve(each.plan, trees=trees)) for each in matches]
            was = control("unchanged", unchanged)
            if beats(was.wins.mean, max(was.wins.mean, was.wins_with_it.mean)):
                verdict = "too_strong"
        elif beats(fair, fair) and changed.copy_of is None:
            usual = control("left_alone", left_alone)
            if beats(usual.wins.mean, usual.wins.mean):
                verdict = "too_strong"
            elif usual.had[changed.piece] == usual.wins.count:
                # It is had from the start. Of a new faction, so is much else that is new.
                verdict, unsure = "too_strong", {*changed.factions} <= {*self.new_factions}
        return Finding(changed, verdict, record, fair, controls, unsure)


def usual_table(plan: Plan, wanted: Sequence[str] = ()) -> tuple[Entrant, ...]:
    """The wanted factions first, and then those that both sets of rules have."""
    definition = definition_of(plan.game_name)
    old, new = (definition.factions(plan.rules(variant)) for variant in (0, 1))
    factions = dict.fromkeys((*wanted, *(each for each in new if each in old))) or new
    seats = min(USUAL_SEATS, definition.players[-1])
    return tuple(Entrant(faction, USUAL_LEVEL) for faction in islice(cycle(factions), seats))


def _record_of(trials: Iterable[tuple[Match, Trial]]) -> Record:
    record = Record()
    for match, trial in trials:
        if isinstance(trial, Finished):
            record.add(match, trial)
    return record
