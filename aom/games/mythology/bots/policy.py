"""The `normal` way to play: from any decision to the function that makes it.

A decision that has no function here is made by trying each move in the engine.
"""

from collections import Counter
from collections.abc import Callable, Sequence
from functools import cached_property
from math import fsum
from typing import Any

from attrs import define

from aom.core.bags import Bag, kinds
from aom.core.chance import Chance
from aom.core.events import Event
from aom.core.moves import DONE, Move
from aom.games.mythology.bots import battles
from aom.games.mythology.bots.goals import cube_merit, has_goals, wants_of
from aom.games.mythology.bots.outlook import Observer, Outlook
from aom.games.mythology.bots.planning import Line, Planner, cards_wanted, keeping
from aom.games.mythology.bots.plays import Play, Plays, Stock
from aom.games.mythology.bots.trials import run
from aom.games.mythology.model import notation as say
from aom.games.mythology.odds.attrition import Model
from aom.games.mythology.rules import cards, hands, production, turn
from aom.games.mythology.rules.actions import attack, build, gather, new_age, recruit, trade
from aom.games.mythology.rules.actions.explore import PickTile
from aom.games.mythology.rules.battle.duel import SendUnit
from aom.games.mythology.rules.board import Battle, Board
from aom.games.mythology.rules.effects.raids import StealResources
from aom.games.mythology.rules.state import Choice, State

_MOST_TRIED, _MOST_FIRSTS = 24, 6


@define(eq=False, slots=False)
class Question:
    """A decision, with no more than its seat may know."""

    observer: Observer
    board: Board
    hand: Bag
    picked: Bag
    step: Any
    moves: Sequence[Move]
    luck: Callable[[], Chance]
    deal: Callable[[], State]
    """A game that fits what the seat knows, with this step taken off."""
    events: Callable[[], Sequence[Event]] = tuple

    @cached_property
    def outlook(self) -> Outlook:
        return self.observer.outlook(self.board, self.hand)

    @property
    def battle(self) -> Battle:
        assert self.board.battle is not None
        return self.board.battle

    @cached_property
    def model(self) -> Model:
        return self.observer.mind.model(self.board, self.battle)

    def once(self, what: str, hand: Bag, work: Callable[[Outlook], Any]) -> Any:
        """For a choice of several pieces that changes only secrets until it is complete."""
        observer, board = self.observer, self.board
        if observer.kept[0] != (key := (what, self.step, hand, board)):
            observer.kept = key, work(observer.outlook(board, hand))
        return observer.kept[1]


def decide(question: Question) -> Move:
    if len(question.moves) == 1:
        return question.moves[0]
    move = _DECIDERS.get(type(question.step), try_each)(question)
    if move in question.moves:
        return move
    # A plan rests on a simplified position, so the rules may refuse what it counted on.
    return DONE if DONE in question.moves else try_each(question)


def in_duels(question: Question) -> bool:
    battle = question.board.battle
    sides = (battle.attacker.seat, battle.defender.seat) if battle and not battle.decided else ()
    return question.step.seat in sides


def try_each(question: Question) -> Move:
    """On a tie the last is taken, which is the one that declines."""
    outlook, moves, step = question.outlook, question.moves, question.step
    start, duelling = question.deal(), in_duels(question)

    def gain(move: Move) -> float:
        following = step.apply(state := start.copy(), move)
        # Outside a duel, a move is judged without the other pieces of the same choice.
        if following and (duelling or type(following) is not type(step)):
            state.then(following)
        if duelling:
            return battles.after_duel(outlook, state, question.battle)
        run(state, depth=len(start.steps))
        return outlook.gain(state)

    return max(kinds((moves[-1], *moves[:_MOST_TRIED])), key=gain)


def _place_cube(question: Question) -> Move:
    return max(question.moves, key=lambda m: cube_merit(question.outlook.appraisal, m.args[0]))


def _choose_card(question: Question) -> Move:
    stock = question.observer.mind.rules.permanent_cards
    held = tuple([id for id in question.hand if id not in stock])
    chosen = question.once("plan", held, cards_wanted)
    return next((say.CHOOSE[id] for id in chosen if id not in question.hand), DONE)


def _discard(question: Question) -> Move:
    merits = keeping(question.outlook)
    worst = min(merits, key=merits.__getitem__)
    return say.DISCARD[worst] if merits[worst] < 0 else DONE


def turn_plans(outlook: Outlook) -> list[Line]:
    """For a seat that is about to play a card."""
    usual = outlook.board.round <= outlook.rounds
    plays = max(1, min(len(outlook.hand), outlook.plays_left + usual))
    return Planner(outlook, outlook.hand, {}).lines(plays)


def first_move(outlook: Outlook, line: Line) -> Move:
    if line.cards:
        return say.PLAY[line.cards[0]]
    merits = keeping(outlook)
    return say.BURN[min(outlook.hand, key=lambda id: merits.get(id, 0))]


def _play_card(question: Question) -> Move:
    outlook = question.outlook
    moves = (first_move(outlook, line) for line in turn_plans(outlook))
    return next(move for move in moves if move in question.moves)


def _best_way(outlook: Outlook, options: list[Play]) -> Play:
    """Of those to go on with the card in play, counting the next card if there is a goal."""
    hand = outlook.hand if outlook.appraisal.noted(has_goals) else ()
    return Planner(outlook, hand, {}).best_of(options, outlook.plays_left)


def _in_play(question: Question) -> tuple[Outlook, Plays, Stock, int]:
    outlook = question.outlook
    return outlook, Plays(outlook), Stock(outlook.purse), outlook.plays_left


def _invoke(question: Question) -> Move:
    outlook, plays, stock, left = _in_play(question)
    options = [*plays.of(question.step.card, stock, left), Play(0, stock)]
    return say.INVOKE if _best_way(outlook, options).invokes else say.DECLINE


def _name_harvest(question: Question) -> Move:
    outlook, plays, stock, left = _in_play(question)
    return _best_way(outlook, plays.gathers(outlook.lent_means(), "choice", stock, left)).moves[0]


def _arrange(question: Question) -> Move:
    board, step = question.board, question.step
    player = board.players[step.seat]
    best = production.best_placement(question.observer.mind.rules, board, player, step.wanted)
    if type(step) is gather.KeepOrArrange:
        return say.KEEP if best == player.workers else say.ARRANGE
    lacking = Counter(best) - Counter(player.workers)
    return next(map(say.PLACE.__getitem__, lacking), DONE)


def _buy(question: Question) -> Move:
    """The best for its price may leave cubes that buy nothing, so each is tried as the first."""
    outlook, plays, stock, left = _in_play(question)
    action = "recruit" if type(question.step) is recruit.BuyUnits else "build"
    wants = outlook.appraisal.noted(wants_of, outlook.lent_means(), action, outlook.purse)
    wants = [want for want in wants if want.ware.move in question.moves]
    best = (hoard := outlook.hoard(left))(stock.purse), DONE
    for want in wants[:_MOST_FIRSTS]:
        for first in plays.shopping([want], 1, stock, left):
            both = [first, *plays.shopping(wants, question.step.left - 1, first.after, left)]
            gain = fsum([each.gain for each in both]) + hoard(both[-1].after.purse)
            best = max(best, (gain, first.moves[0]))
    return best[1]


def _waive(question: Question) -> Move:
    held, price = question.board.players[question.step.seat].resources, question.step.price
    return min(question.moves, key=lambda move: held[move.args[0]] - price[move.args[0]])


def _advance(question: Question) -> Move:
    outlook, plays, stock, _ = _in_play(question)
    options = plays.advances([outlook.purses.pack(question.step.price)], stock)
    return _best_way(outlook, [*options, Play(0, stock, (DONE,))]).moves[0]


def _trade(question: Question) -> Move:
    outlook, plays, stock, left = _in_play(question)
    fee = question.step.left if type(question.step) is trade.PayFee else 0
    options = plays.trades(outlook.lent_means(), fee, stock, left)
    stopping = [Play(0, stock, (DONE,))] * (DONE in question.moves or not options)
    play, means = _best_way(outlook, stopping + options), outlook.lent_means()
    if play.moves[:1] and play.moves[0] in question.moves:
        return play.moves[0]
    aim = outlook.purses.unpack(play.after.purse + len(play.moves) * means.victory_price)
    spare = {id: held - aim[id] for id, held in outlook.player.resources.items()}
    if type(question.step) is trade.PayFee:
        return max([m for m in question.moves if m.args], key=lambda move: spare[move.args[0]])
    swaps = [move for move in question.moves if move.verb == say.SWAP.verb]
    return next((m for m in swaps if spare[m.args[0]] > 0 > spare[m.args[1]]), DONE)


def _pick_tile(question: Question) -> Move:
    appraisal = question.outlook.appraisal
    tiles = [move for move in question.moves if move.args]
    return max(tiles, key=lambda move: appraisal.tile_worth(appraisal.own, move.args[0]))


def _pick_target(question: Question) -> Move:
    targets = battles.targets(question.outlook, question.step.limit)
    return targets[0].move if targets else DONE


def may_yield(question: Question) -> bool:
    """Whether a defender has yet to commit a unit, or a side that is behind may retreat."""
    if type(step := question.step) is attack.CommitUnits:
        return not (question.picked or step.least)
    attacking = step.seat == question.battle.attacker.seat
    return say.RETREAT in question.moves and (question.model.chance < 0.5) == attacking


def _commit(question: Question) -> Move:
    if may_yield(question) and battles.declines(question.outlook, question.battle, question.step):
        return DONE
    return next_to_commit(question)


def next_to_commit(question: Question) -> Move:
    def muster(outlook: Outlook) -> Bag:
        appraisal, enemy = outlook.appraisal, question.battle.sides(outlook.seat)[1].seat
        return battles.line_up(appraisal, appraisal.own, appraisal.camps[enemy], question.step.most)

    for unit in (army := question.once("army", (), muster)):
        if question.picked.count(unit) < army.count(unit) and say.COMMIT[unit] in question.moves:
            return say.COMMIT[unit]
    return DONE if DONE in question.moves else question.moves[0]


def pick_mix(question: Question) -> dict[str, float]:
    own, enemy = sides = question.battle.sides(question.step.seat)
    if len(units := kinds(own.army)) == 1:
        return dict.fromkeys(units, 1.0)
    events = question.events() if len(kinds(enemy.army)) > 1 else ()
    mix = battles.mix_for(question.observer.mind, question.board, sides, question.model, events)
    return dict(zip(units, mix, strict=True))


def _send(question: Question) -> Move:
    if may_yield(question) and battles.gives_way(question.outlook, question.battle, question.model):
        return say.RETREAT
    return next_to_send(question)


def next_to_send(question: Question) -> Move:
    luck = question.luck().below(1 << 30) / (1 << 30)
    for unit, share in pick_mix(question).items():
        if (luck := luck - share) < 0 and say.SEND[unit] in question.moves:
            return say.SEND[unit]
    return question.moves[0]


def _steal(question: Question) -> Move:
    """The same as trying each move, but quicker, since plunder is so common."""
    outlook, players, purses = question.outlook, question.board.players, question.outlook.purses
    worth = outlook.cubes_gain

    def gain(move: Move) -> float:
        seat, cube = move.args[0], purses.one[move.args[1]]
        held, own = purses.pack(players[seat].resources), outlook.purse
        return worth(outlook.seat, own, own + cube) + worth(seat, held, held - cube)

    return max(question.moves, key=gain)


_DECIDERS: dict[type[Choice], Callable[[Question], Move]] = {
    turn.PlaceCube: _place_cube,
    hands.ChooseCards: _choose_card,
    hands.DiscardCards: _discard,
    cards.PlayCard: _play_card,
    cards.InvokeGod: _invoke,
    PickTile: _pick_tile,
    gather.NameHarvest: _name_harvest,
    gather.KeepOrArrange: _arrange,
    gather.PlaceWorkers: _arrange,
    trade.PayFee: _trade,
    trade.SwapCubes: _trade,
    build.BuyBuildings: _buy,
    build.WaiveCubes: _waive,
    recruit.BuyUnits: _buy,
    new_age.AdvanceAge: _advance,
    attack.PickTarget: _pick_target,
    attack.CommitUnits: _commit,
    SendUnit: _send,
    StealResources: _steal,
}
