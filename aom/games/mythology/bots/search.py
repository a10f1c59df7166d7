"""How `hard` thinks: it plays a few moves out to the end of the turn, in games dealt anew."""

from collections.abc import Sequence
from math import fsum

from aom.core.chance import Chance
from aom.core.moves import DONE, Move
from aom.games.mythology.bots import policy
from aom.games.mythology.bots.judge import chances_on
from aom.games.mythology.bots.mind import QUICK, Mind, Taste
from aom.games.mythology.bots.outlook import Observer
from aom.games.mythology.bots.plays import Plays
from aom.games.mythology.bots.policy import Question, decide
from aom.games.mythology.bots.trials import run
from aom.games.mythology.model.notation import COMMIT, PLAY, RETREAT
from aom.games.mythology.rules.actions.attack import CommitUnits, PickTarget
from aom.games.mythology.rules.cards import InvokeGod, PlayCard
from aom.games.mythology.rules.hands import ChooseCards
from aom.games.mythology.rules.sight import View, redeal
from aom.games.mythology.rules.state import Choice
from aom.games.mythology.rules.turn import PlaceCube

BUDGET = 900
"""Imagined decisions for one real one, each counted once for every card that it weighs.

It is a count, so that a slow machine plays the same game.
"""

_LONGEST = 250
"""Steps in one imagined game, for rules under which a turn is very long."""
_MOST_MOVES = 3
_DOUBT = 0.7
"""Standard errors by which another move must beat `normal`'s."""
_USUAL_CLAUSES = 80


def search(view: View, question: Question) -> Move:
    usual = decide(question)
    moves = [*dict.fromkeys([usual, *_alternatives(question, usual)])][:_MOST_MOVES]
    if len(moves) == 1:
        return usual
    games, luck = _Imagined(view, question), question.luck()
    results: dict[Move, list[float]] = {move: [] for move in moves}
    leads, budget = {usual: 0.0}, _budget(question)
    while len(results) > 1:
        seed, deals = luck.bits(), len(results[usual])
        if games.spent * (deals + 1) > budget * deals or budget < BUDGET / 20:
            break
        for move, chances in results.items():
            chances.append(games.chance_after(move, seed))
        if deals >= 2:
            leads = {move: _lead(chances, results[usual]) for move, chances in results.items()}
            results = {move: each for move, each in results.items() if leads[move] > -1}
    best = max(leads, key=leads.__getitem__)
    return best if leads[best] > _DOUBT else usual


def _budget(question: Question) -> float:
    """Less in a game that is all but decided, and under rules that are slow to run."""
    rules = question.observer.mind.rules
    chance = chances_on(rules, question.board)[question.step.seat]
    slowness = max(1, len(rules.index.clauses) / _USUAL_CLAUSES)
    slowness *= 1 if rules.index.steady_battles else 3
    return BUDGET * min(1, 6 * chance * (1 - chance)) ** 2 / slowness


def _lead(chances: list[float], usual: list[float]) -> float:
    """In standard errors, over the same deals."""
    gaps = [own - other for own, other in zip(chances, usual, strict=True)]
    mean = fsum(gaps) / len(gaps)
    scatter = (fsum([(gap - mean) ** 2 for gap in gaps]) + 0.002) / max(1, len(gaps) - 1)
    return float(mean / (scatter / len(gaps)) ** 0.5)


def _alternatives(question: Question, usual: Move) -> list[Move]:
    """The likeliest first."""
    step, moves = question.step, question.moves
    if type(step) is PlaceCube:
        return policy.best_cubes(question)[:2]
    if type(step) is InvokeGod:
        return [*moves]
    if type(step) is CommitUnits and not question.picked and not step.least:
        return [DONE, next(move for move in moves if move.verb == COMMIT.verb)]
    if type(step) is PlayCard:
        firsts = [PLAY[ln.cards[0]] for ln in policy.turn_plans(question.outlook()) if ln.cards]
        return [move for move in firsts if move in moves]
    if type(step) is PickTarget:
        outlook = question.outlook()
        found = Plays(outlook, ()).attacks(outlook.lent_means(), step.limit, 0, first=True)
        return [each.raid.move for each in found if each.raid.move in moves] + [DONE]
    return [moves[0], RETREAT] if usual == RETREAT else []


class _Imagined:
    """Games in which every seat plays as `normal`."""

    def __init__(self, view: View, question: Question) -> None:
        self._view, self._question, self.spent = view, question, 0
        mind = question.observer.mind
        other = Mind(mind.survey, mind.weights, Taste(), None, QUICK)
        self._observers = {seat: Observer(other, seat) for seat in view.seats}

    def chance_after(self, move: Move, seed: int) -> float:
        seat, chance = self._question.step.seat, Chance.seeded(seed, 1)
        state = redeal(self._view, Chance.seeded(seed))
        state.steps.pop()
        if following := self._question.step.apply(state, move):
            state.then(following)

        def as_normal(step: Choice, moves: Sequence[Move]) -> Move:
            if type(step) is PlayCard:
                # Each card has its own luck, so that games that differ in one move stay alike.
                place = state.board.round, self._view.seats.index(step.seat)
                state.chance = Chance.seeded(seed, *place)
                chance.generator = state.chance.bits()
            self.spent += len(moves) // 2 if type(step) in (PlayCard, ChooseCards) else 1
            hand, picked = state.hands[step.seat], state.picks.get(step.seat, ())
            known = self._observers[step.seat], state.board, hand, picked, step, moves
            return decide(Question(*known, lambda: chance, state.copy))

        self.spent += 3
        run(state, as_normal, most=_LONGEST)
        if state.result:
            return (seat in state.result.winners) / len(state.result.winners)
        return chances_on(state.rules, state.board)[seat]
