"""The games that `hard` imagines: dealt anew from its view, and played to the end of the turn.

There is time for few, so chance is kept from misleading. A battle's ending is drawn whole, from
a list of all its endings, by a fortune that is the same for each move tried and spread evenly over
the deals. What that fortune did for the seat is then subtracted.
"""

from bisect import bisect
from collections import Counter
from collections.abc import Sequence
from itertools import accumulate, product
from math import fsum
from operator import mul, sub
from typing import NamedTuple
from zlib import crc32

from attrs import define

from aom.core.bags import counted, joined
from aom.core.chance import Chance
from aom.core.events import Event
from aom.core.moves import Move
from aom.core.seats import Seat
from aom.games.mythology.bots import battles
from aom.games.mythology.bots.judge import Verdict
from aom.games.mythology.bots.mind import QUICK, Mind, Taste
from aom.games.mythology.bots.outlook import Observer
from aom.games.mythology.bots.planning import STAPLES
from aom.games.mythology.bots.policy import Question, decide
from aom.games.mythology.bots.trials import Chooser, run
from aom.games.mythology.bots.weights import weights_for
from aom.games.mythology.odds.attrition import Estimated
from aom.games.mythology.odds.solver import Battlefield
from aom.games.mythology.rules import events as e
from aom.games.mythology.rules.actions.attack import CommitUnits
from aom.games.mythology.rules.battle.duel import NextDuel, conclude, is_over
from aom.games.mythology.rules.battle.strength import strengths_now
from aom.games.mythology.rules.cards import PlayCard
from aom.games.mythology.rules.hands import DiscardCards
from aom.games.mythology.rules.sight import View, redeal
from aom.games.mythology.rules.state import Choice, State
from aom.games.mythology.rules.turn import PlaceCube

Course = tuple[Move, ...]
"""A move, and any that are meant to follow it, such as an attack's target."""

_LONGEST, _MOST_BATTLES = 400, 12
"""For rules under which a turn is very long."""
_STRIDES = 0.618, 0.414, 0.268, 0.854, 0.162, 0.693, 0.449
"""From one deal's fortune to the next's, for each battle. No two keep in step."""
_CASUALTIES, _WON, _LUCK = 1.3, 0.3, 1.5
"""A side's log-odds of the game move so much for all its might, and for the battle. The last is
for the later battles that this one tilts."""
_READING = 1.08
"""What its own strength gains because it reads the enemy's picks."""


class OutOfTime(Exception):
    """The budget has run out."""


@define
class Army:
    """One side of an imagined battle, in the order in which its units are sent."""

    units: list[str]
    strengths: list[float]
    costs: list[float]
    """What the loss of none of them does to its owner's log-odds, of the first, and so on."""
    nerve: float
    """The chance below which it gives way."""


class Ending(NamedTuple):
    chance: float
    attacker_won: bool
    duels: tuple[bool, ...]
    """On one way there, whether the attacker wins each."""


def endings(first: Army, second: Army) -> list[Ending]:
    """All that a battle can have, if a unit wins a duel in proportion to its strength."""
    odds = [[own / (own + other) for other in second.strengths] for own in first.strengths]
    cells = [*product(range(len(first.units)), range(len(second.units)))]
    wins = [[0.0] * len(second.units) + [1.0] for _ in range(len(first.units) + 1)]
    for i, j in reversed(cells):
        wins[i][j] = odds[i][j] * wins[i][j + 1] + (1 - odds[i][j]) * wins[i + 1][j]
    reached = {(0, 0): Ending(1, False, ())}
    for i, j in cells:
        if (i, j) in reached and (i == j == 0 or first.nerve <= wins[i][j] <= 1 - second.nerve):
            here, _, duels = reached.pop((i, j))
            for won, chance in ((True, odds[i][j] * here), (False, (1 - odds[i][j]) * here)):
                lost, killed = i + (not won), j + won
                before = reached[lost, killed].chance if (lost, killed) in reached else 0
                ahead = wins[lost][killed] > 0.5
                reached[lost, killed] = Ending(before + chance, ahead, (*duels, won))
    return [*reached.values()]


class Playouts:
    """Each rival plays as a plunderer or as `normal`, and this seat as it plans."""

    def __init__(self, view: View, question: Question) -> None:
        self._view, self._question, self._seat = view, question, question.step.seat
        own, events, self._observers = question.observer.mind, view.events(), {}
        for seat in view.seats:
            part = "plunderer" if is_plunderer(seat, events) else "weights"
            weights = own.weights if seat == self._seat else weights_for(len(view.seats), part)
            mind = Mind(own.survey, weights, Taste(), None, QUICK)
            self._observers[seat] = Observer(mind, seat, imagining=True)
        self._likings = _likings(view, events)
        self._decisions, self._now = 0, Verdict(view.rules, question.board, self._seat)
        self._seed, self.chance = question.luck().bits(), self._now.chances[self._seat]
        self.budget = 0.0

    @property
    def work(self) -> int:
        return self._decisions + sum([each.mind.work for each in self._observers.values()])

    def chance_after(self, course: Course, deal: int) -> float:
        """The seat's chance of the game, in the deal with this number."""
        seats, luck, seed = self._view.seats, Chance(0), Chance.seeded(self._seed, deal).bits()
        state, luck.generator = self._deal(seed), seed
        turn, intended, lucky, met = state.board.turn, [*course[1:]], 0.0, Counter[int]()
        if following := self._question.step.apply(state, course[0]):
            state.then(following)

        def as_expected(step: Choice, moves: Sequence[Move]) -> Move:
            if self.work > self.budget:
                raise OutOfTime
            if type(step) is DiscardCards:
                return moves[-1]
            if type(step) is PlayCard:
                # The same play gets the same luck, so that much of it cancels between courses.
                state.chance = Chance.seeded(seed, state.board.round, seats.index(step.seat))
                luck.generator = state.chance.bits()
                intended.clear()
            if intended and step.seat == self._seat and intended[0] in moves:
                return intended.pop(0)
            self._decisions += 1
            hand, picked = state.hands[step.seat], state.picks.get(step.seat, ())
            known = self._observers[step.seat], state.board, hand, picked, step, moves
            return decide(Question(*known, lambda: luck, state.copy))

        while met.total() < _MOST_BATTLES:
            run(state, as_expected, most=_LONGEST, until=(NextDuel,))
            if not (state.steps and type(state.steps[-1]) is NextDuel):
                break
            if is_over(state):
                run(state, as_expected, most=1)
                continue
            first = seats.index(state.battle.attacker.seat)
            second = seats.index(state.battle.defender.seat)
            met[pair := first + second] += 1
            fortune = (self._seed % 1000 + deal) * _STRIDES[(met[pair] + 2 * pair) % 7] % 1
            armies = self._armies(state, seed)
            ending, gain = self._drawn(state, armies, fortune if first < second else 1 - fortune)
            _fight(state, armies, ending, as_expected)
            lucky, self._decisions = lucky + gain, self._decisions + 4 + len(ending.duels)
        if state.board.turn != turn:  # The judge is fitted to the start of a turn.
            run(state, as_expected, most=10, until=(PlaceCube,))
        self._decisions += 12
        if state.result:
            return (self._seat in state.result.winners) / len(state.result.winners) - lucky
        return Verdict(state.rules, state.board, self._seat).chances[self._seat] - lucky

    def _deal(self, seed: int) -> State:
        """With the secrets that are likely: the cards that each seat favours, and its best army."""
        chance, step = Chance.seeded(seed), self._question.step
        state = redeal(self._view, chance)
        state.steps.pop()
        for seat, likings in self._likings.items():
            ranks = {id: liking * (1 + chance.below(9)) for id, liking in likings.items()}
            ranked = sorted(ranks, key=ranks.__getitem__, reverse=True)
            held = state.board.players[seat].permanent_cards
            random = [id for id in state.hands[seat] if id not in state.rules.permanent_cards]
            if len(ranked) >= held:
                state.hands[seat] = joined(tuple(random), ranked[:held])
        if type(step) is CommitUnits and not step.least and state.rules.index.musters_freely:
            attacker = battles.armies(self._question.outlook(), step).attacker
            if state.picks[attacker.seat]:
                state.picks[attacker.seat] = attacker.army
        return state

    def _armies(self, state: State, seed: int) -> list[Army]:
        battle, appraisal, found = state.battle, self._now.appraisal, []
        model = Battlefield(state.rules, state.board, battle).model(effort=0)
        assert isinstance(model, Estimated)
        for side, fitted in zip((battle.attacker, battle.defender), model.strengths, strict=True):
            camp, counts = appraisal.camps[side.seat], counted(side.army)
            strength = dict(zip(counts, fitted, strict=True))
            mixed = [
                (crc32(f"{seed}{id}{n}".encode()), id) for id in counts for n in range(counts[id])
            ]
            units = [id for _, id in sorted(mixed)]  # Shuffled, and alike for each move tried.
            edge = _READING if side.seat == self._seat else 1
            plain = [appraisal.survey.strengths.of(camp.player.culture, id) for id in units]
            costs = [_CASUALTIES * each / camp.might for each in (0, *accumulate(plain))]
            nerve = self._observers[side.seat].mind.weights.despair
            strengths = [edge * strength[id] for id in units]
            found.append(Army(units, strengths, costs, nerve if appraisal.later else 0))
        return found

    def _drawn(self, state: State, armies: list[Army], fortune: float) -> tuple[Ending, float]:
        """The ending that a fortune from 0 to 1 gives the attacker, and this seat's luck in it."""

        def swings(end: Ending) -> tuple[float, float]:
            own, theirs = armies[0].costs[end.duels.count(False)], armies[1].costs[sum(end.duels)]
            return _WON * end.attacker_won - own, _WON * (not end.attacker_won) - theirs

        ends = sorted(endings(*armies), key=lambda end: sub(*swings(end)))
        odds, swung = [end.chance for end in ends], [*map(swings, ends)]
        usual = [fsum(map(mul, odds, each)) for each in zip(*swung, strict=True)]
        first, second = state.battle.attacker.seat, state.battle.defender.seat
        moved = [{first: own - usual[0], second: theirs - usual[1]} for own, theirs in swung]
        chances = [self._now.chance_if(self._seat, each) for each in moved]
        at = bisect([*accumulate(odds[:-1])], fortune)
        return ends[at], _LUCK * (chances[at] - fsum(map(mul, odds, chances)))


def is_plunderer(seat: Seat, events: Sequence[Event]) -> bool:
    """A rival is taken for one, unless many of their raids have not been for cubes."""
    areas = [each.area for each in events if type(each) is e.Attacked and each.seat == seat]
    return 4 * areas.count("holding") + 1 >= 3 * len(areas)


def _likings(view: View, events: Sequence[Event]) -> dict[Seat, dict[str, float]]:
    """For each other seat: how likely it is to hold each permanent card not yet seen this turn."""
    used, spent = Counter[tuple[Seat, str]](), set[tuple[Seat, str]]()
    for event in events:
        if type(event) is e.TurnBegan:
            spent.clear()
        elif type(event) is e.CardPlayed or type(event) is e.CardBurned:
            used[event.seat, event.card] += 1
            spent.add((event.seat, event.card))
    usual = {id: 0.2 + (c.action in STAPLES) for id, c in view.rules.permanent_cards.items()}
    return {
        seat: {id: usual[id] + used[seat, id] for id in usual if (seat, id) not in spent}
        for seat in view.seats
        if seat != view.seat
    }


def _fight(state: State, armies: list[Army], ending: Ending, choose: Chooser) -> None:
    """The engine settles each duel, so that whatever a kill sets off does happen."""
    battle, margin = state.battle, state.rules.rules.kill_margin
    sides = [*zip((battle.attacker, battle.defender), armies, strict=True)]
    for won in ending.duels:
        if any(army.units[0] not in side.army for side, army in sides):
            break
        for side, army in sides:
            side.fighter, side.tactic, side.fighter_gone = army.units[0], None, False
        battle.duels += 1
        conclude(state, *strengths_now(state), margin if won else -margin, on_tie=False)
        run(state, choose, until=(NextDuel,))
        if state.result or state.board.battle is not battle or is_over(state):
            return
        armies[won].units.pop(0)
    battle.retreated = (battle.defender if ending.attacker_won else battle.attacker).seat
