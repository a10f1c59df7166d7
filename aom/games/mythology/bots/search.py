"""How `hard` thinks: it plays a few moves out to the end of the turn, in games dealt anew."""

from collections import Counter
from collections.abc import Sequence
from contextlib import suppress
from math import fsum

from attrs import evolve

from aom.core.bags import joined
from aom.core.chance import Chance
from aom.core.linked_lists import unwound
from aom.core.moves import DONE, Move
from aom.core.seats import Seat
from aom.games.mythology.bots import battles, policy
from aom.games.mythology.bots.judge import Verdict
from aom.games.mythology.bots.mind import QUICK, Mind, Taste
from aom.games.mythology.bots.outlook import Observer
from aom.games.mythology.bots.policy import Question, decide
from aom.games.mythology.bots.trials import run
from aom.games.mythology.bots.weights import Weights, fitted, table_for
from aom.games.mythology.model.notation import RETREAT, TARGET
from aom.games.mythology.model.references import AREAS
from aom.games.mythology.rules import events as e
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

BUDGET = 3000
"""The work of imagining for one decision. As a count, it lets a slow machine play the same game."""

_LONGEST = 400
"""Steps in one imagined game, for rules under which a turn is very long."""
_MOST_MOVES, _FEWEST_DEALS, _MOST_DEALS = 4, 3, 24
_SPREAD = 0.04
"""How much better or worse than `normal`'s another move tends to be, in chance of winning."""
_DOUBT = 0.01
"""And how much worse on average."""
_USUAL_CLAUSES = 80


class _Spent(Exception):
    """The budget has run out."""


def search(view: View, question: Question) -> Move:
    usual = decide(question)
    if not view.rules.index.steady_battles:
        return usual  # Each duel's odds must then be worked out anew, which takes far too long.
    moves = [*dict.fromkeys([usual, *_alternatives(question, usual)])]
    moves = [move for move in moves if move in question.moves][:_MOST_MOVES]
    if len(moves) == 1:
        return usual
    games, luck = _Imagined(view, question), question.luck()
    gaps: dict[Move, list[float]] = {move: [] for move in moves[1:]}
    with suppress(_Spent):
        for deals in range(1, _MOST_DEALS + 1):
            seed, before = luck.bits(), games.work
            chances = {move: games.chance_after(move, seed) for move in (usual, *gaps)}
            for move, each in gaps.items():
                each.append(chances[move] - chances[usual])
            cost = games.work - before
            if deals == 1:
                # Early in a turn the budget may not do justice to every move.
                room = int(games.budget * len(moves) / cost / (_FEWEST_DEALS + 1))
                gaps = {move: gaps[move] for move in moves[1 : max(room, 2)]}
            elif deals >= _FEWEST_DEALS:
                leads = {move: _lead(each) for move, each in gaps.items()}
                best = max(0, *[lead for lead, _ in leads.values()])
                gaps = {m: gaps[m] for m, (lead, error) in leads.items() if lead + error > best}
            if not gaps or games.work + cost / 2 > games.budget:
                break
    found = {move: _lead(each)[0] for move, each in gaps.items() if len(each) >= _FEWEST_DEALS}
    return max((usual, *found), key=lambda move: found.get(move, 0))


def _lead(gaps: list[float]) -> tuple[float, float]:
    """The gain to expect of a move that did so much better in each deal, and its error."""
    mean = fsum(gaps) / len(gaps)
    noise = (fsum([(gap - mean) ** 2 for gap in gaps]) + _SPREAD**2) / (len(gaps) - 1) / len(gaps)
    trust = _SPREAD**2 / (_SPREAD**2 + noise)
    return trust * mean - (1 - trust) * _DOUBT, (trust * noise) ** 0.5


def _alternatives(question: Question, usual: Move) -> list[Move]:
    """The likeliest first."""
    step, moves = question.step, question.moves
    if type(step) is PlaceCube:
        return policy.best_cubes(question)[: 3 if question.outlook().appraisal.later < 4 else 0]
    if type(step) is InvokeGod:
        return [*moves]
    if type(step) is NameHarvest:
        return [play.moves[0] for play in policy.harvests(question)]
    if type(step) is PlayCard:
        outlook = question.outlook()
        return [policy.first_move(outlook, ln) for ln in policy.turn_plans(outlook) if ln.cards]
    if type(step) is PickTarget and usual != DONE:
        others = [each.move for each in battles.targets(question.outlook(), step.limit)]
        return others + [TARGET[usual.args[0], area] for area in AREAS]
    if type(step) in (BuyUnits, BuyBuildings):
        return [want.ware.move for want in policy.wants_on_offer(question)[:3]]
    if type(step) is CommitUnits and not question.picked and not step.least:
        return [DONE, policy.next_to_commit(question)]
    if type(step) is SendUnit and RETREAT in moves:
        assert question.board.battle is not None
        if battles.fight(question.outlook(), question.board.battle).chance < 0.5:
            return [RETREAT, policy.unit_to_send(question, policy.battle_model(question))]
    return []


class _Imagined:
    """Games in which every seat plays much as `normal`."""

    def __init__(self, view: View, question: Question) -> None:
        self._view, self._question, self._seat = view, question, question.step.seat
        real, index = question.observer.mind, view.rules.index
        self._observers = {
            seat: Observer(Mind(real.survey, weights, Taste(), None, QUICK), seat, memory=100)
            for seat, weights in _habits(view, real.weights).items()
        }
        self._decisions = 0
        self._now, self._likings = Verdict(view.rules, question.board), _likings(view)
        chance = self._now.chances[self._seat]
        slowness = max(1, len(index.clauses) / _USUAL_CLAUSES)
        self.budget = BUDGET * min(1, 10 * chance * (1 - chance)) / slowness
        """Less once the game is all but decided, and under slow rules."""

    @property
    def work(self) -> int:
        return self._decisions + sum([each.mind.work for each in self._observers.values()])

    def chance_after(self, move: Move, seed: int) -> float:
        seats, luck = self._view.seats, Chance.seeded(seed, 1)
        state, attacks = self._deal(seed), Counter[Seat | None]()
        turn = state.board.turn
        if following := self._question.step.apply(state, move):
            state.then(following)

        def as_normal(step: Choice, moves: Sequence[Move]) -> Move:
            board, kind = state.board, type(step)
            if self.work > self.budget:
                raise _Spent
            if kind is DiscardCards:
                return moves[-1]
            if kind in (PlayCard, PickTarget, SendUnit):
                # The same duel gets the same dice, so that much of the luck cancels between moves.
                attacks[board.active] += kind is PickTarget
                duel = board.battle.duels if board.battle else 50 + board.round
                place = attacks[board.active], seats.index(board.active or step.seat), duel
                state.chance = Chance.seeded(seed, *place)
                luck.generator = Chance.seeded(seed, *place, seats.index(step.seat)).bits()
            return decide(self._asked(state, step, moves, luck))

        run(state, as_normal, most=_LONGEST)
        if state.board.turn != turn:  # The judge is fitted to the start of a turn.
            run(state, as_normal, most=10, until=(PlaceCube,))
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


def _habits(view: View, usual: Weights) -> dict[Seat, Weights]:
    """A rival is taken for a plunderer, unless many of their raids have not been for cubes."""
    plunderer = evolve(usual, **fitted()["plunderer"][table_for(len(view.seats))])
    habits, raids = {}, [each for each in view.events() if type(each) is e.Attacked]
    for seat in view.seats:
        areas = [each.area for each in raids if each.seat == seat]
        plunders = seat != view.seat and 4 * areas.count("holding") + 1 >= 3 * len(areas)
        habits[seat] = plunderer if plunders else usual
    return habits


def _likings(view: View) -> dict[Seat, dict[str, float]]:
    """For each other seat: how likely it is to hold each permanent card not yet seen this turn."""
    used, spent = Counter[tuple[Seat, str]](), set[tuple[Seat, str]]()
    cards = view.rules.permanent_cards
    for event in view.events():
        if type(event) is e.TurnBegan:
            spent.clear()
        elif type(event) is e.CardPlayed or type(event) is e.CardBurned:
            used[event.seat, event.card] += 1
            spent.add((event.seat, event.card))
    usual = {id: card.action in ("attack", "gather", "recruit") for id, card in cards.items()}
    return {
        seat: {id: 0.2 + usual[id] + used[seat, id] for id in cards if (seat, id) not in spent}
        for seat in view.seats
        if seat != view.seat
    }
