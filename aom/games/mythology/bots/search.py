"""How `hard` thinks: it plays a few moves out to the end of the turn, in games dealt anew."""

from collections import Counter
from collections.abc import Sequence
from contextlib import suppress
from math import fsum

from aom.core.bags import joined
from aom.core.chance import Chance
from aom.core.linked_lists import unwound
from aom.core.moves import DONE, Move
from aom.core.seats import Seat
from aom.games.mythology.bots import battles, policy, rivals
from aom.games.mythology.bots.judge import Verdict
from aom.games.mythology.bots.mind import BOLD, QUICK, Mind, Taste
from aom.games.mythology.bots.outlook import Observer, Outlook
from aom.games.mythology.bots.plays import Plays
from aom.games.mythology.bots.policy import Question, decide
from aom.games.mythology.bots.raids import Prospect, estimate, raids_on
from aom.games.mythology.bots.trials import run
from aom.games.mythology.bots.weights import weights_for
from aom.games.mythology.model.notation import PLAY, RETREAT
from aom.games.mythology.model.references import AREAS
from aom.games.mythology.rules.actions.attack import CommitUnits, PickTarget
from aom.games.mythology.rules.actions.build import BuyBuildings
from aom.games.mythology.rules.actions.gather import NameHarvest
from aom.games.mythology.rules.actions.recruit import BuyUnits
from aom.games.mythology.rules.battle.duel import SendUnit
from aom.games.mythology.rules.cards import InvokeGod, PlayCard
from aom.games.mythology.rules.hands import DiscardCards
from aom.games.mythology.rules.sight import View, redeal
from aom.games.mythology.rules.state import Choice, State
from aom.games.mythology.rules.turn import PlaceCube

Course = tuple[Move, ...]
"""A move, and any that are meant to follow it, such as an attack's target."""

BUDGET = 5000
"""The work of imagining for one decision. As a count, it lets a slow machine play the same game."""

_LONGEST = 400
"""Steps in one imagined game, for rules under which a turn is very long."""
_MOST_TRIED, _FEWEST_DEALS, _FAIR_DEALS, _MOST_DEALS = 7, 3, 6, 24
_SPREAD, _DOUBT, _NOISE = 0.07, 0.025, 0.06
"""In chance of winning: how much another move tends to differ from the planned one, how much
worse it is on average, and how much one deal can mislead."""
_NERVE = 0.35
"""An attack with less chance than this is not worth imagining."""
_USUAL_CLAUSES = 80


class _Spent(Exception):
    """The budget has run out."""


def search(view: View, question: Question) -> Move:
    usual: Course = (decide(question),)
    if not view.rules.index.steady_battles:
        return usual[0]  # Each duel's odds must then be worked out anew, which takes far too long.
    others = [each for each in _courses(question, usual[0]) if each[0] in question.moves]
    gaps: dict[Course, list[float]] = {each: [] for each in others[:_MOST_TRIED] if each != usual}
    if not gaps:
        return usual[0]
    games, luck = _Imagined(view, question), question.luck()
    with suppress(_Spent):
        for deals in range(1, _MOST_DEALS + 1):
            seed, before = luck.bits(), games.work
            chances = {each: games.chance_after(each, seed) for each in (usual, *gaps)}
            for course, each in gaps.items():
                each.append(chances[course] - chances[usual])
            cost = games.work - before
            if deals > 1:
                # What is left of the budget must do justice to those that go on.
                room = (games.budget - games.work) * len(chances) / cost
                gaps = _contenders(gaps, int(room / max(1, _FAIR_DEALS - deals)) - 1)
            if not gaps or _is_settled(gaps) or games.work + cost / 2 > games.budget:
                break
    found = {course: _lead(each)[0] for course, each in gaps.items() if len(each) >= _FEWEST_DEALS}
    return max((usual, *found), key=lambda course: found.get(course, 0))[0]


def _lead(gaps: list[float]) -> tuple[float, float]:
    """The gain to expect of a move that did so much better in each deal, and its error."""
    mean = fsum(gaps) / len(gaps)
    noise = (fsum([(gap - mean) ** 2 for gap in gaps]) + _NOISE**2) / (len(gaps) - 0.5) / len(gaps)
    trust = _SPREAD**2 / (_SPREAD**2 + noise)
    return trust * mean - (1 - trust) * _DOUBT, (trust * noise) ** 0.5


def _contenders(gaps: dict[Course, list[float]], most: int) -> dict[Course, list[float]]:
    """Those that may yet prove the best. One that has made no difference at all is dropped."""
    leads = {course: _lead(each) for course, each in gaps.items()}
    best = max(0, *[lead for lead, _ in leads.values()])
    hopes = {course: lead + error for course, (lead, error) in leads.items()}
    ranked = sorted(hopes, key=lambda course: -hopes[course])[: max(most, 1)]
    return {each: gaps[each] for each in ranked if hopes[each] > best and any(gaps[each])}


def _is_settled(gaps: dict[Course, list[float]]) -> bool:
    first, *others = gaps.values()
    lead, error = _lead(first)
    return not others and len(first) > _FEWEST_DEALS and lead > 2 * error


def _courses(question: Question, usual: Move) -> list[Course]:
    """The likeliest first."""
    if type(question.step) is not PlayCard:
        return [(move,) for move in dict.fromkeys(_other_moves(question))]
    outlook = question.outlook()
    plans = [policy.first_move(outlook, line) for line in policy.turn_plans(outlook) if line.cards]
    courses: list[Course] = [(move,) for move in [*dict.fromkeys(plans)][:4]]
    cards = {id: outlook.cards[id] for id in outlook.hand}
    attacks = {PLAY[id]: card.limit or 1 for id, card in cards.items() if card.action == "attack"}
    if attacks and usual not in attacks:
        raids = {move: _raids(outlook, limit) for move, limit in attacks.items()}
        best = max(raids, key=lambda move: raids[move][0].worth if raids[move] else 0)
        courses = [each for each in courses if each != (best,)]
        courses[2:2] = [(best, each.raid.move) for each in raids[best][:3]]
    return courses


def _other_moves(question: Question) -> list[Move]:
    step, moves, outlook = question.step, question.moves, question.outlook
    if type(step) is PlaceCube and outlook().appraisal.later < 4:
        return policy.best_cubes(question)[:3]
    if type(step) is InvokeGod:
        return [*moves]
    if type(step) is NameHarvest:
        return [play.moves[0] for play in policy.harvests(question)]
    if type(step) is PickTarget:
        return [each.raid.move for each in _raids(outlook(), step.limit)]
    if type(step) in (BuyUnits, BuyBuildings):
        return [want.ware.move for want in policy.wants_on_offer(question)[:3]]
    if type(step) is CommitUnits and not question.picked and not step.least:
        chance = battles.fight(outlook(), battles.armies(outlook(), step)).chance
        return [DONE, policy.next_to_commit(question)] if 0.1 < chance < 0.65 else []
    if type(step) is SendUnit and RETREAT in moves and (battle := question.board.battle):
        fighting = policy.unit_to_send(question, policy.battle_model(question))
        return [RETREAT, fighting] if 0.1 < battles.fight(outlook(), battle).chance < 0.55 else []
    return []


def _raids(outlook: Outlook, limit: int) -> list[Prospect]:
    """Every attack that stands a chance, even one that a plan would pass up; the best first."""
    appraisal, means, plays, found = outlook.appraisal, outlook.lent_means(), Plays(outlook, ()), []
    for seat, areas in plays.victims.items() if outlook.player.units else ():
        held = sum(outlook.board.players[seat].resources.values())
        for area in [each for each in AREAS if each in areas]:
            for raid in raids_on(appraisal, appraisal.camps[seat], means, limit, held, (area,)):
                prospect = estimate(appraisal, raid, plays.prize, 0)
                if prospect.chance > _NERVE and raid.spoils + plays.prize > 0:
                    found.append(prospect)
    return sorted(found, key=lambda each: -each.worth)


class _Imagined:
    """Games in which each rival plays as a plunderer or as `normal`, and this seat as it plans."""

    def __init__(self, view: View, question: Question) -> None:
        self._view, self._question, self._seat = view, question, question.step.seat
        survey, weights = question.observer.mind.survey, weights_for(len(view.seats))
        tastes = dict.fromkeys(view.seats, Taste()) | {self._seat: BOLD}
        self._observers = {
            seat: Observer(Mind(survey, weights, taste, None, QUICK), seat, memory=100)
            for seat, taste in tastes.items()
        }
        self._plunderers, self._likings = rivals.plunderers(view), rivals.likings(view)
        self._decisions, self._now = 0, Verdict(view.rules, question.board)
        chance = self._now.chances[self._seat]
        slowness = max(1, len(view.rules.index.clauses) / _USUAL_CLAUSES)
        self.budget = BUDGET * min(1, 10 * chance * (1 - chance)) / slowness
        """Less once the game is all but decided, and under slow rules."""

    @property
    def work(self) -> int:
        return self._decisions + sum([each.mind.work for each in self._observers.values()])

    def chance_after(self, course: Course, seed: int) -> float:
        seats, luck = self._view.seats, Chance.seeded(seed, 1)
        state, attacks = self._deal(seed), Counter[Seat | None]()
        turn, intended = state.board.turn, [*course[1:]]
        if following := self._question.step.apply(state, course[0]):
            state.then(following)

        def as_expected(step: Choice, moves: Sequence[Move]) -> Move:
            board, kind = state.board, type(step)
            if self.work > self.budget:
                raise _Spent
            if kind is DiscardCards:
                return moves[-1]
            if kind in (PlayCard, PickTarget, CommitUnits, SendUnit):
                # The same duel gets the same dice, so that much of the luck cancels between moves.
                attacks[board.active] += kind is PickTarget
                duel = board.battle.duels if board.battle else 50 + board.round
                place = attacks[board.active], seats.index(board.active or step.seat), duel
                state.chance = Chance.seeded(seed, *place)
                luck.generator = Chance.seeded(seed, *place, seats.index(step.seat)).bits()
            if kind is PlayCard:
                intended.clear()
            if intended and step.seat == self._seat and intended[0] in moves:
                return intended.pop(0)
            asked, past = self._asked(state, step, moves, luck), self._plunderers.get(step.seat)
            return decide(asked) if past is None else rivals.as_plunderer(asked, past)

        run(state, as_expected, most=_LONGEST)
        if state.board.turn != turn:  # The judge is fitted to the start of a turn.
            run(state, as_expected, most=10, until=(PlaceCube,))
        self._decisions += 12
        if state.result:
            return (self._seat in state.result.winners) / len(state.result.winners)
        lucky = self._now.luck(unwound(state.log))[self._seat]
        return Verdict(state.rules, state.board).chances[self._seat] - lucky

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
        if type(step) is SendUnit and (battle := state.battle).attacker.seat != step.seat:
            first = SendUnit(battle.attacker.seat)
            asked = self._asked(state, first, first.moves(state), chance)
            state.picks[first.seat] = policy.unit_to_send(asked, policy.battle_model(asked)).args
        return state

    def _asked(self, state: State, step: Choice, moves: Sequence[Move], luck: Chance) -> Question:
        self._decisions += 1
        hand, picked = state.hands[step.seat], state.picks.get(step.seat, ())
        known = self._observers[step.seat], state.board, hand, picked, step, moves
        return Question(*known, lambda: luck, state.copy)
