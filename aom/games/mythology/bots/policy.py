"""The `normal` way to play: from any decision to the function that makes it.

A decision that has no function here is made by trying each move in the engine.
"""

from collections.abc import Callable, Sequence
from typing import Any

from attrs import define

from aom.core.bags import Bag, counted, kinds
from aom.core.chance import Chance
from aom.core.events import Event
from aom.core.moves import DONE, Move
from aom.games.mythology.bots import battles
from aom.games.mythology.bots.goals import cube_merit, has_goals, wants_of
from aom.games.mythology.bots.outlook import Hoard, Observer, Outlook
from aom.games.mythology.bots.picks import mix_for
from aom.games.mythology.bots.planning import Line, Planner, cards_wanted, keeping
from aom.games.mythology.bots.plays import Play, Plays, Stock
from aom.games.mythology.bots.trials import Routine, run
from aom.games.mythology.model import notation as say
from aom.games.mythology.odds.attrition import Estimated, Solved
from aom.games.mythology.odds.solver import Battlefield
from aom.games.mythology.rules.actions import attack, build, gather, new_age, recruit, trade
from aom.games.mythology.rules.actions.explore import PickTile
from aom.games.mythology.rules.battle.duel import SendUnit
from aom.games.mythology.rules.board import Board
from aom.games.mythology.rules.cards import InvokeGod, PlayCard
from aom.games.mythology.rules.effects.raids import StealResources
from aom.games.mythology.rules.hands import ChooseCards, DiscardCards
from aom.games.mythology.rules.production import best_placement
from aom.games.mythology.rules.state import Choice, State
from aom.games.mythology.rules.turn import PlaceCube

_MOST_TRIED, _MOST_FIRSTS = 24, 10


@define(eq=False)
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
    _outlook: Outlook | None = None
    _model: Solved | Estimated | None = None

    def outlook(self) -> Outlook:
        self._outlook = self._outlook or self.observer.outlook(self.board, self.hand)
        return self._outlook

    def model(self) -> Solved | Estimated:
        """Of the battle under way."""
        mind, board = self.observer.mind, self.board
        if self._model is None:
            assert board.battle is not None
            self._model = Battlefield(mind.rules, board, board.battle).model(mind.budget.battle)
        return self._model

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
    outlook, moves, battle = question.outlook(), question.moves, question.board.battle
    start, tried = question.deal(), dict.fromkeys((moves[-1], *moves[:_MOST_TRIED]))

    def gain(move: Move) -> float:
        state, step = start.copy(), question.step
        following, duelling = step.apply(state, move), in_duels(question)
        # Outside a duel, a move is judged without the other pieces of the same choice.
        if following and (duelling or type(following) is not type(step)):
            state.then(following)
        if not (battle and duelling):
            run(state, Routine(), len(start.steps))
            return outlook.gain(state)
        # Whoever is winning a battle also stands to lose less in the rest of it.
        stake = battles.stake(outlook, battle) + outlook.appraisal.might_rate(outlook.appraisal.own)
        worth = 0.0
        for chance, after in battles.to_next_duel(state):
            worth += chance * outlook.gain(after, lasting=False)
            worth += chance * stake * battles.chance_in(outlook, after)
        return worth

    return max(tried, key=gain)


def _place_cube(question: Question) -> Move:
    return max(question.moves, key=lambda m: cube_merit(question.outlook().appraisal, m.args[0]))


def _choose_card(question: Question) -> Move:
    stock = question.observer.mind.rules.permanent_cards
    held = tuple([id for id in question.hand if id not in stock])
    chosen = question.once("plan", held, cards_wanted)
    return next((say.CHOOSE[id] for id in chosen if id not in question.hand), DONE)


def _discard(question: Question) -> Move:
    merits = keeping(question.outlook(), question.hand)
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
    merits = keeping(outlook, outlook.hand)
    return say.BURN[min(outlook.hand, key=lambda id: merits.get(id, 0))]


def _play_card(question: Question) -> Move:
    outlook = question.outlook()
    moves = (first_move(outlook, line) for line in turn_plans(outlook))
    return next(move for move in moves if move in question.moves)


def _best_way(outlook: Outlook, options: list[Play]) -> Play:
    """Of those to go on with the card in play, counting the best card to play after it."""
    hand = outlook.hand
    if not outlook.appraisal.noted(has_goals):  # Then only a purchase is worth preparing for.
        hand = tuple([id for id in hand if outlook.cards[id].action in ("recruit", "build")])
    return Planner(outlook, hand, {}).best_of(options, outlook.plays_left)


def _in_play(question: Question) -> tuple[Outlook, Plays, Stock, Hoard]:
    outlook = question.outlook()
    stock = Stock(outlook.purse)
    return outlook, Plays(outlook, outlook.hand), stock, outlook.hoard(outlook.plays_left)


def _invoke(question: Question) -> Move:
    outlook, plays, stock, hoard = _in_play(question)
    options = [*plays.of(question.step.card, stock, hoard), Play(0, stock)]
    return say.INVOKE if _best_way(outlook, options).invokes else say.DECLINE


def _name_harvest(question: Question) -> Move:
    outlook, plays, stock, hoard = _in_play(question)
    return _best_way(outlook, plays.gathers(outlook.lent_means(), "choice", stock, hoard)).moves[0]


def _arrange(question: Question) -> Move:
    board, step = question.board, question.step
    player = board.players[step.seat]
    best = best_placement(question.observer.mind.rules, board, player, step.wanted)
    if type(step) is gather.KeepOrArrange:
        return say.KEEP if best == player.workers else say.ARRANGE
    placed = counted(map(say.PLACE.__getitem__, player.workers))
    wanted = counted(map(say.PLACE.__getitem__, best))
    return Move(next((move for move, n in wanted.items() if placed.get(move, 0) < n), DONE))


def _buy(question: Question) -> Move:
    """The best for its price may leave cubes that buy nothing, so each is tried as the first."""
    outlook, plays, stock, hoard = _in_play(question)
    action = "recruit" if type(question.step) is recruit.BuyUnits else "build"
    wants = outlook.appraisal.noted(wants_of, outlook.lent_means(), action, outlook.purse)
    wants = [want for want in wants if want.ware.move in question.moves]
    left, best = question.step.left, (hoard[stock.purse], DONE)
    for want in wants[:_MOST_FIRSTS]:
        for first in plays.shopping([want], 1, stock, hoard):
            rest = plays.shopping(wants, left - 1, first.after, hoard) if left > 1 else []
            gain = sum([each.gain for each in rest]) + hoard[[first, *rest][-1].after.purse]
            best = max(best, (first.gain + gain, first.moves[0]))
    return best[1]


def _waive(question: Question) -> Move:
    held, price = question.board.players[question.step.seat].resources, question.step.price
    return min(question.moves, key=lambda move: held[move.args[0]] - price[move.args[0]])


def _advance(question: Question) -> Move:
    outlook, _, stock, _ = _in_play(question)
    after = Stock(stock.purse - outlook.purses.pack(question.step.price), ages=1)
    options = [Play(outlook.wishes.age, after, (say.ADVANCE,)), Play(0, stock, (DONE,))]
    return _best_way(outlook, options).moves[0]


def _trade(question: Question) -> Move:
    outlook, plays, stock, hoard = _in_play(question)
    fee = question.step.left if type(question.step) is trade.PayFee else 0
    options = plays.trades(outlook.lent_means(), fee, stock, hoard)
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
    appraisal = question.outlook().appraisal
    rival = max(appraisal.rivals, key=lambda camp: camp.share)

    def merit(move: Move) -> float:
        fits = rival.land.free.get(appraisal.rules.tiles[id := move.args[0]].terrain)
        denied = appraisal.weights.denial * appraisal.tile_worth(rival, id) if fits else 0
        return appraisal.tile_worth(appraisal.own, id) + denied

    return max([move for move in question.moves if move.args], key=merit)


def _pick_target(question: Question) -> Move:
    targets = battles.targets(question.outlook(), question.step.limit)
    return targets[0].raid.move if targets else DONE


def _commit(question: Question) -> Move:
    step = question.step
    if not (question.picked or step.least) and battles.declines(question.outlook(), step):
        return DONE
    return next_to_commit(question)


def next_to_commit(question: Question) -> Move:
    army = question.once("army", (), lambda outlook: battles.muster(outlook, question.step))
    picked = counted(question.picked)
    for unit, count in counted(army).items():
        if picked.get(unit, 0) < count and say.COMMIT[unit] in question.moves:
            return say.COMMIT[unit]
    return DONE if DONE in question.moves else question.moves[0]


def pick_mix(question: Question) -> dict[str, float]:
    board, seat = question.board, question.step.seat
    assert board.battle is not None
    own, enemy = (kinds(side.army) for side in board.battle.sides(seat))
    if len(own) == 1:
        return dict.fromkeys(own, 1.0)
    events = question.events() if len(enemy) > 1 else ()
    mix = mix_for(question.observer.mind, board, seat, question.model(), events)
    return dict(zip(own, mix, strict=True))


def is_behind(question: Question) -> bool:
    assert question.board.battle is not None
    attacking: bool = question.step.seat == question.board.battle.attacker.seat
    return (question.model().chance < 0.5) == attacking


def _send(question: Question) -> Move:
    if (battle := question.board.battle) and say.RETREAT in question.moves and is_behind(question):
        outlook = question.outlook()
        if battles.gives_way(outlook, battle, battles.fight(outlook, battle, question.model())):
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
    outlook = question.outlook()
    camps, purses, purse = outlook.appraisal.camps, outlook.purses, outlook.purse

    def gain(move: Move) -> float:
        seat, cube = move.args[0], purses.one[move.args[1]]
        held = purses.pack(question.board.players[seat].resources)
        own = outlook.cubes_gain(camps[outlook.seat], purse, purse + cube)
        return own + outlook.cubes_gain(camps[seat], held, held - cube)

    return max(question.moves, key=gain)


_DECIDERS: dict[type[Choice], Callable[[Question], Move]] = {
    PlaceCube: _place_cube,
    ChooseCards: _choose_card,
    DiscardCards: _discard,
    PlayCard: _play_card,
    InvokeGod: _invoke,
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
