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
from aom.games.mythology.model.notation import CHOOSE, COMMIT, RETREAT
from aom.games.mythology.rules.actions.attack import CommitUnits, PickTarget
from aom.games.mythology.rules.actions.build import BuyBuildings
from aom.games.mythology.rules.actions.recruit import BuyUnits
from aom.games.mythology.rules.cards import InvokeGod, PlayCard
from aom.games.mythology.rules.hands import ChooseCards
from aom.games.mythology.rules.sight import View, redeal
from aom.games.mythology.rules.state import Choice
from aom.games.mythology.rules.turn import PlaceCube

BUDGET = 900
"""Imagined decisions for one real one. A count, so that a slow machine plays the same game."""

_LONGEST = 90
"""Decisions in one imagined game, for rules under which a turn is very long."""
_MOST_MOVES = 3
_DOUBT = 0.6
"""Standard errors by which another move must beat `normal`'s."""
_DECIDED = 0.985


def search(view: View, question: Question) -> Move:
    usual = decide(question)
    moves = [*dict.fromkeys([usual, *_alternatives(question, usual)])][:_MOST_MOVES]
    assert view.seat is not None
    if len(moves) == 1 or chances_on(view.rules, question.board)[view.seat] > _DECIDED:
        return usual
    games, luck = _Imagined(view, question), question.luck()
    results: dict[Move, list[float]] = {move: [] for move in moves}
    while games.spent < BUDGET and len(results) > 1:
        seed = luck.bits()
        for move, chances in results.items():
            chances.append(games.chance_after(move, seed))
        leads = {move: _lead(chances, results[usual]) for move, chances in results.items()}
        if len(results[usual]) >= 3:
            results = {m: r for m, r in results.items() if m == usual or leads[m] > -1.3}
    best = max(results, key=leads.__getitem__)
    return best if leads[best] > _DOUBT else usual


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
        merits = policy.cube_merits(question)
        return sorted(merits, key=lambda move: -merits[move])
    if type(step) is InvokeGod:
        return [*moves]
    if type(step) is CommitUnits and not question.picked and not step.least:
        return [DONE, next(move for move in moves if move.verb == COMMIT.verb)]
    if type(step) is PlayCard:
        firsts = [line.cards[0] for line in policy.turn_plans(question.outlook()) if line.cards]
        return [
            m for id in dict.fromkeys(firsts) for m in moves if m.args == (id,) and m.verb == "play"
        ]
    if type(step) is PickTarget:
        outlook = question.outlook()
        found = Plays(outlook, ()).attacks(outlook.lent_means(), step.limit, 0, first=True)
        return [each.raid.move for each in found] + [DONE]
    if type(step) is ChooseCards and usual == DONE:
        cards = question.observer.mind.rules.permanent_cards
        actions = ("attack", "recruit", "gather", "build")
        liked = [
            CHOOSE[id] for each in actions for id, card in cards.items() if card.action == each
        ]
        return [move for move in liked if move in moves]
    if type(step) in (BuyUnits, BuyBuildings):
        return []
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
            self.spent += 1
            hand, picked = state.hands[step.seat], state.picks.get(step.seat, ())
            observer = self._observers[step.seat]
            return decide(
                Question(
                    observer,
                    state.board,
                    hand,
                    picked,
                    step,
                    moves,
                    state.steps,
                    lambda: chance,
                    state.copy,
                )
            )

        self.spent += 3
        run(state, as_normal, most=4 * _LONGEST)
        if state.result:
            return (seat in state.result.winners) / len(state.result.winners)
        return chances_on(state.rules, state.board)[seat]
