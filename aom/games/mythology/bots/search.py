"""How `hard` thinks: which moves it tries in imagined games, how often, and which it takes."""

from collections.abc import Callable
from contextlib import suppress
from math import fsum

from attrs import evolve

from aom.core.moves import DONE, Move
from aom.games.mythology.bots import battles, policy
from aom.games.mythology.bots.leanings import by_merit
from aom.games.mythology.bots.outlook import Outlook
from aom.games.mythology.bots.planning import STAPLES, cards_wanted
from aom.games.mythology.bots.playouts import Course, OutOfTime, Playouts
from aom.games.mythology.bots.plays import Plays
from aom.games.mythology.bots.policy import Question, decide
from aom.games.mythology.bots.raids import Prospect, estimate
from aom.games.mythology.model.notation import CHOOSE, PLAY
from aom.games.mythology.rules.actions.attack import CommitUnits, PickTarget
from aom.games.mythology.rules.actions.build import BuyBuildings
from aom.games.mythology.rules.actions.explore import PickTile
from aom.games.mythology.rules.actions.gather import NameHarvest
from aom.games.mythology.rules.actions.recruit import BuyUnits
from aom.games.mythology.rules.cards import InvokeGod, PlayCard
from aom.games.mythology.rules.hands import ChooseCards
from aom.games.mythology.rules.sight import View
from aom.games.mythology.rules.turn import PlaceCube

BUDGET = 7500
"""The work of imagining for one decision, at most. It is a count, so that games repeat."""
_SHARES = {PlayCard: 0.85, PickTarget: 0.55, ChooseCards: 0.4, CommitUnits: 0.4, BuyUnits: 0.35}
_LESSER, _FOR_TWO = 0.22, 4.0

_MOST_TRIED, _FEWEST_DEALS, _FAIR_DEALS, _MOST_DEALS = 7, 3, 6, 40
_SPREAD, _DOUBT, _NOISE = 0.06, 0.025, 0.06
"""In chance of winning: how much another move tends to differ from the planned one, how much
worse it is on average, and how much one deal can mislead."""
_NERVE = 0.35
"""An attack with less chance than this is not worth imagining."""
_USUAL_CLAUSES, _USUAL_HAND = 80, 8


def search(view: View, ask: Callable[[View], Question]) -> Move:
    question = ask(view)
    if not view.rules.index.steady_battles:
        return decide(question)  # Each duel's odds must then be worked out anew, which is slow.
    if type(question.step) is not ChooseCards:
        return _best(view, question, _courses(question, decide(question)))[0]
    # The whole hand is settled as at its first card, so that each card keeps to the same plan.
    held = tuple([id for id in question.hand if id not in view.rules.permanent_cards])
    decision = max(0, view.decision - len(question.hand) + len(held))
    first, room = (
        evolve(view, decision=decision, sight=evolve(view.sight, hand=held)),
        question.step.size - len(held),
    )
    hand: Course = question.once(
        "search", held, lambda o: _best(first, ask(first), _hands(o, room))
    )
    return next(move for move in hand if move in question.moves)


def _best(view: View, question: Question, courses: list[Course]) -> Course:
    """The first is the planned one."""
    usual, *others = dict.fromkeys(courses)
    if not others:
        return usual
    games, gaps = Playouts(view, question), {each: list[float]() for each in others[:_MOST_TRIED]}
    games.budget = _budget(question, games.chance)
    with suppress(OutOfTime):
        for deals in range(1, _MOST_DEALS + 1):
            before = games.work
            chances = {each: games.chance_after(each, deals) for each in (usual, *gaps)}
            for course, each in gaps.items():
                each.append(chances[course] - chances[usual])
            cost = games.work - before
            if deals > 1:
                # What is left of the budget must do justice to those that go on.
                room = (games.budget - games.work) * len(chances) / cost
                gaps = _contenders(gaps, int(room / max(1, _FAIR_DEALS - deals)) - 1)
            if not gaps or games.work + cost / 2 > games.budget:
                break
    found = {course: _lead(each)[0] for course, each in gaps.items() if len(each) >= _FEWEST_DEALS}
    return max((usual, *found), key=lambda course: found.get(course, 0))


def _budget(question: Question, chance: float) -> float:
    """Less once the game is all but decided, for a lesser choice, and under slow rules."""
    board, rules = question.board, question.observer.mind.rules
    # A game of two has fewer decisions in doubt, since its first battles settle most.
    share = _SHARES.get(type(question.step), _LESSER) * (_FOR_TWO if len(board.players) == 2 else 1)
    budget = BUDGET * min(1, share) * min(1, 8 * chance * (1 - chance))
    # Bans, shifting prices and large hands make each step of a plan slower.
    few = rules.ages[board.players[question.step.seat].age].hand <= _USUAL_HAND
    budget *= 1 if few and rules.index.plain_market and rules.index.plays_freely else 0.5
    return budget / max(1, len(rules.index.clauses) / _USUAL_CLAUSES)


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


def _hands(outlook: Outlook, room: int) -> list[Course]:
    """The planned permanent cards, and those with one more or one fewer."""
    planned = cards_wanted(outlook)[:room]
    stock = outlook.culture.permanent_cards
    likely = [id for id in stock if stock[id].action in STAPLES]
    hands = [planned, *[[each for each in planned if each != id] for id in planned]]
    hands += [[*planned[: room - 1], id] for id in likely if id not in planned]
    return [(*map(CHOOSE.__getitem__, hand), DONE) for hand in hands]


def _courses(question: Question, usual: Move) -> list[Course]:
    """The likeliest first."""
    if type(question.step) is not PlayCard:
        return [(move,) for move in (usual, *_other_moves(question)) if move in question.moves]
    outlook = question.outlook()
    *plans, burn = [policy.first_move(outlook, line) for line in policy.turn_plans(outlook)]
    courses: list[Course] = [(move,) for move in (*[*dict.fromkeys((usual, *plans))][:4], burn)]
    cards = {id: outlook.cards[id] for id in outlook.hand}
    attacks = {PLAY[id]: card.limit or 1 for id, card in cards.items() if card.action == "attack"}
    if attacks and usual not in attacks:
        raids = {move: _raids(outlook, limit) for move, limit in attacks.items()}
        best = max(raids, key=lambda move: raids[move][0].worth if raids[move] else 0)
        courses = [each for each in courses if each != (best,)]
        courses[2:2] = [(best, each.raid.move) for each in raids[best][:3]]
    return [each for each in courses if each[0] in question.moves]


def _other_moves(question: Question) -> list[Move]:
    step, moves, outlook = question.step, question.moves, question.outlook
    two = len(question.board.players) == 2  # With more, an imagined game takes longer.
    if type(step) is PlaceCube:
        return policy.best_cubes(question)[:3]
    if type(step) is PickTile and two:
        return policy.best_tiles(question)[:4]
    if type(step) is InvokeGod:
        return [*moves]
    if type(step) is NameHarvest:
        return [play.moves[0] for play in policy.harvests(question)]
    if type(step) is PickTarget:
        return [each.raid.move for each in _raids(outlook(), step.limit)]
    if type(step) in (BuyUnits, BuyBuildings):
        wants = sorted(policy.wants_on_offer(question), key=lambda want: -want.worth)
        return [want.ware.move for want in wants[: 7 if two else 4]]
    if type(step) is CommitUnits and not question.picked and not step.least:
        chance = battles.fight(outlook(), battles.armies(outlook(), step)).chance
        return [DONE, policy.next_to_commit(question)] if 0.1 < chance < 0.65 else []
    return []


def _raids(outlook: Outlook, limit: int) -> list[Prospect]:
    """Every attack that stands a chance, even one that a plan would pass up; the best first."""
    plays = Plays(outlook, ())
    raids = [x for x in plays.raids(outlook.lent_means(), limit) if x.spoils + plays.prize > 0]
    found = [estimate(outlook.appraisal, raid, plays.prize) for raid in raids]
    return by_merit(outlook, [each for each in found if each.chance > _NERVE])
