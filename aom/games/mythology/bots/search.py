"""How `hard` thinks: it imagines each likely move to the end of its card, and asks the judge."""

from collections.abc import Sequence
from functools import cache
from itertools import combinations
from math import fsum, log
from pathlib import Path

from aom.core.bags import joined, kinds
from aom.core.chance import Chance
from aom.core.moves import DONE, Move
from aom.games.mythology.bots import policy
from aom.games.mythology.bots.goals import saving_pays, wants_of
from aom.games.mythology.bots.judge import LEARNT, judged
from aom.games.mythology.bots.mind import weights_for
from aom.games.mythology.bots.outlook import Observer, Outlook
from aom.games.mythology.bots.planning import STAPLES, cards_wanted
from aom.games.mythology.bots.raids import raids_for
from aom.games.mythology.bots.signs import Signs, habits_in, signs_for
from aom.games.mythology.bots.trials import run
from aom.games.mythology.model.notation import CHOOSE, GATHER, PLAY, RETREAT
from aom.games.mythology.odds.search import make
from aom.games.mythology.rules.actions.attack import CommitUnits
from aom.games.mythology.rules.battle.duel import SendUnit
from aom.games.mythology.rules.cards import PlayCard
from aom.games.mythology.rules.hands import DiscardCards
from aom.games.mythology.rules.state import Choice, State
from aom.games.mythology.rules.turn import PlaceCube

Course = tuple[Move, ...]
"""A move, and any that are meant to follow it, such as an attack's target."""

_STOPS = PlayCard, PlaceCube, DiscardCards, CommitUnits, SendUnit
_OPEN = {"place_cube", "pick_tile", "invoke_god", "buy_units", "buy_buildings", "advance_age"}
_OPEN |= {"discard_cards", "steal_tiles", "destroy_buildings"}
"""The kinds of decision in which any move is worth a look."""
_WARLIKE = {"pick_target", "commit_units", "send_unit", "steal_tiles"}
"""Those that it still decides under rules that reward saving up."""
_MOST_TRIED, _DEALS = 30, 6
_LOYALTY = 0.07
"""In log-odds of the game: how much better than the planned move another must look."""
_SLIM = 0.02
"""A chance nearer than this to 0 or 1 is too rough to overrule a plan by much."""


class Search:
    def __init__(self, question: policy.Question, judge: Path = LEARNT) -> None:
        self._question, self.judge, self._seat = question, judge, question.step.seat
        self.shown: dict[Course, list[Signs]] = {}
        """What the judge saw after each course."""
        self._habits = cache(lambda: habits_in(question.outlook, question.events()))

    def move(self) -> Move:
        question, mind = self._question, self._question.observer.mind
        # The judge has learnt from the printed rules, where no piece is worth a long wait.
        culture = question.board.players[self._seat].culture
        if question.step.kind not in _WARLIKE and saving_pays(mind.survey, weights_for(3), culture):
            return policy.decide(question)
        if question.step.kind == "choose_cards":
            held = tuple([id for id in question.hand if id not in mind.rules.permanent_cards])
            hand: Course = question.once("search", held, self._best_hand)
            return next(move for move in hand if move in question.moves)
        usual = policy.decide(question)
        others = [each for each in _courses(question) if each[0] in question.moves]
        if len(courses := [*kinds([(usual,), *others])][:_MOST_TRIED]) == 1:
            return usual
        start = question.deal()
        return self.best({each: self._chance_after(each, start) for each in courses})[0]

    def best(self, chances: dict[Course, float]) -> Course:
        """The first is the planned one, and any that begins with it counts as planned too."""
        planned = next(iter(chances))

        def merit(course: Course) -> float:
            odds = (chances[course] + _SLIM) / (1 + _SLIM - chances[course])
            return log(odds) + _LOYALTY * (course[: len(planned)] == planned)

        return max(chances, key=merit)

    def _best_hand(self, outlook: Outlook) -> Course:
        step, stock, chances = self._question.step, outlook.culture.permanent_cards, {}
        planned = sorted(cards_wanted(outlook)[: (room := step.size - len(outlook.hand))])
        likely = [id for id, card in stock.items() if card.action in (*STAPLES, "explore")]
        likely = sorted({*planned[:6], *[id for id in likely[:5] if not outlook.forbids(id)]})
        hands = [each for size in range(min(room, 3) + 1) for each in combinations(likely, size)]
        for hand in (planned, *hands):
            after = Outlook(outlook.appraisal, outlook.board, joined(outlook.hand, hand))
            course = *[CHOOSE[id] for id in hand], DONE
            chances[course] = self._judged(course, after, step)
        return self.best(chances)

    def _chance_after(self, course: Course, start: State) -> float:
        """Over a few deals, if chance takes a hand. A battle is judged before it is fought."""
        question, mind, found = self._question, self._question.observer.mind, list[float]()
        if question.step.in_battle and course[0] not in (DONE, RETREAT):
            return self._judged(course, question.outlook, question.step)
        for deal in range(min(_DEALS, 1 + mind.survey.strengths.branches // 20)):
            state = start.copy()
            state.chance = Chance.seeded(start.chance.generator, deal)
            before = state.chance.generator
            self._follow(course, state)
            if state.result:
                found.append((self._seat in state.result.winners) / len(state.result.winners))
            else:
                outlook = Observer(mind, self._seat).outlook(state.board, state.hands[self._seat])
                found.append(self._judged(course, outlook, state.steps[-1]))
            if state.chance.generator == before:
                break
        return fsum(found) / len(found)

    def _follow(self, course: Course, state: State) -> None:
        """Every seat makes the rest of the card's choices as `normal` would."""
        mind, intended = self._question.observer.mind, [*course[1:]]
        observers = {seat: Observer(mind, seat) for seat in state.hands}

        def as_expected(step: Choice, moves: Sequence[Move]) -> Move:
            if intended and step.seat == self._seat and intended[0] in moves:
                return intended.pop(0)
            hand, picked = state.hands[step.seat], state.picks.get(step.seat, ())
            known = observers[step.seat], state.board, hand, picked, step, moves
            return policy.decide(policy.Question(*known, lambda: state.chance, state.copy))

        make(self._question.step, course[0], state)
        for _ in range(2 * (state.board.phase == "actions")):  # A run stops at the end of a turn.
            run(state, as_expected, until=_STOPS)

    def _judged(self, course: Course, outlook: Outlook, step: object) -> float:
        self.shown.setdefault(course, seats := signs_for(outlook, step, self._habits()))
        return judged(seats, self.judge)[0]


def _courses(question: policy.Question) -> list[Course]:
    step = question.step
    if step.kind == "play_card":
        return _cards(question.outlook)
    moves: Sequence[Move] = question.moves if step.kind in _OPEN else ()
    if step.kind == "pick_target":
        moves = *_targets(question.outlook, step.limit), DONE
    elif step.kind == "name_harvest":
        moves = [GATHER[label] for label in question.outlook.appraisal.own.land.richest]
    elif step.kind == "commit_units" and policy.may_yield(question):
        moves = DONE, policy.next_to_commit(question)
    elif step.kind == "send_unit" and policy.may_yield(question):
        moves = RETREAT, policy.next_to_send(question)
    return [(move,) for move in moves]


def _cards(outlook: Outlook) -> list[Course]:
    """Those that a plan would play, and others with the moves that a plan would pass up."""
    means, lines = outlook.appraisal.own.means, policy.turn_plans(outlook)
    courses: list[Course] = [(policy.first_move(outlook, each),) for each in (lines[-1], *lines)]
    for id in kinds(outlook.hand):
        card, then = outlook.cards[id], []
        if card.action == "attack":
            then = _targets(outlook, card.limit or 1)
        elif card.collects == "choice":
            then = [GATHER[label] for label in outlook.appraisal.own.land.richest]
        elif card.action in ("explore", "gather"):
            courses.append((PLAY[id],))
        elif wares := means.within_reach(card.action, outlook.purse):
            wants = wants_of(outlook.appraisal, means, card.action, outlook.purse)
            then = [want.ware.move for want in wants if want.ware in wares][:5]
        courses += [(PLAY[id], move) for move in then]
    return courses


def _targets(outlook: Outlook, limit: int) -> list[Move]:
    """Every attack that stands a chance and could take something."""
    raids = raids_for(outlook.appraisal, outlook.board, outlook.lent_means(), limit)
    return [raid.move for raid in raids if raid.spoils > 0 or outlook.appraisal.prize]
