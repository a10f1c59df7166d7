"""What one seat can see, and how to imagine the rest."""

from attrs import define

from aom.core import game
from aom.core.bags import Bag, joined, without
from aom.core.chance import Chance
from aom.core.seats import Seat
from aom.games.mythology.model.notation import BID
from aom.games.mythology.model.rules import Rules
from aom.games.mythology.rules.actions.attack import CommitUnits, ShowOneArmy
from aom.games.mythology.rules.battle.duel import SendUnit, sendable
from aom.games.mythology.rules.battle.mustering import joiners
from aom.games.mythology.rules.board import Battle, Board
from aom.games.mythology.rules.effects.auctions import SealBid, means
from aom.games.mythology.rules.effects.hand_effects import PickFromDeck, PickFromHand
from aom.games.mythology.rules.hands import origin_of
from aom.games.mythology.rules.state import State


@define
class Sight:
    board: Board
    hand: Bag
    picked: Bag
    """The units that the seat has committed or sent, or a `bid` for each cube of a sealed bid,
    while they are still secret.
    """
    shown: Bag = ()
    """Another seat's hand, or the top of the deck, while this one is picking from it."""


View = game.View[Rules, Sight]


def sight_of(state: State, seat: Seat | None) -> Sight:
    if seat is None:
        return Sight(state.board.copy(), (), ())
    step = state.steps[-1] if state.steps else None
    if type(step) is PickFromDeck:
        return Sight(state.board.copy(), state.hands[seat], (), state.picks.get(seat, ()))
    shown = state.hands[step.victim] if type(step) is PickFromHand and step.seat == seat else ()
    return Sight(state.board.copy(), state.hands[seat], state.picks.get(seat, ()), shown)


def redeal(view: View, chance: Chance) -> State:
    """Another seat's secret choice that is still under way starts again from nothing."""
    rules, board = view.rules, view.sight.board.copy()
    unseen = {
        culture: list(without(rules.index.cultures[culture].deck, discards))
        for culture, discards in board.discards.items()
    }
    hands = {} if view.seat is None else {view.seat: view.sight.hand}
    if view.sight.shown and isinstance(step := view.pending[-1], PickFromHand):
        hands[step.victim] = view.sight.shown
    for seat, hand in hands.items():
        for card in hand:
            if card not in rules.permanent_cards:
                culture, id = origin_of(board.players[seat], card)
                unseen[culture].remove(id)
    looking = view.pending[-1] if view.pending else None
    top = view.sight.shown if type(looking) is PickFromDeck else ()
    for card in top:
        unseen[board.players[str(view.seat)].culture].remove(card)
    for seat, player in board.players.items():
        if seat not in hands:
            stock = rules.index.cultures[player.culture].stock
            hands[seat] = joined(
                _some(chance, sorted(stock), player.permanent_cards),
                (
                    *_some(
                        chance, unseen[player.culture], player.random_cards - len(player.stolen)
                    ),
                    *(f"{culture}.{chance.draw(unseen[culture])}" for culture in player.stolen),
                ),
            )
    decks = {culture: tuple(cards) for culture, cards in unseen.items()}
    picks = _picks(view, chance)
    if type(looking) is PickFromDeck:
        culture = board.players[looking.seat].culture
        picks = {looking.seat: top or _some(chance, [*decks[culture]], looking.seen)}
        decks[culture] = joined(decks[culture], top)
    return State(chance, rules, board, hands, decks, picks, steps=list(view.pending))


def _picks(view: View, chance: Chance) -> dict[Seat, Bag]:
    board = view.sight.board
    step = view.pending[-1] if view.pending else None
    if type(step) is SealBid:
        return _bids(view, chance, step)
    if board.battle is None or not isinstance(step, CommitUnits | SendUnit):
        return {}
    attacker = board.battle.attacker
    picks: dict[Seat, Bag] = {attacker.seat: (), board.battle.defender.seat: ()}
    if step.seat != attacker.seat:
        if isinstance(step, SendUnit):
            picks[attacker.seat] = _some(
                chance, [x for x in attacker.army if x in sendable(attacker)], 1
            )
        elif not attacker.army and not isinstance(view.pending[-2], ShowOneArmy):
            picks[attacker.seat] = _some_army(view, chance, board.battle, step.enemy_most)
    if view.seat in picks:
        picks[view.seat] = view.sight.picked
    return picks


def _bids(view: View, chance: Chance, step: SealBid) -> dict[Seat, Bag]:
    auction, bids = view.rules.index.clauses[step.clause].effect, {}
    waiting = {each.seat for each in view.pending if type(each) is SealBid}
    for seat, player in view.sight.board.players.items():
        if seat == view.seat:
            bids[seat] = view.sight.picked
        elif seat not in (*waiting, *view.sight.board.out):
            bids[seat] = (str(BID),) * chance.below(means(player, auction) + 1)
    return bids


def _some_army(view: View, chance: Chance, battle: Battle, room: int) -> Bag:
    rules, board, seat = view.rules, view.sight.board, battle.attacker.seat
    units = board.players[seat].units
    if rules.index.musters_freely:
        return _some(chance, list(units), room)
    army: Bag = ()
    while able := joiners(rules, board, battle, seat, army, room):
        army = joined(army, [chance.pick([each for each in without(units, army) if each in able])])
    return army


def _some(chance: Chance, pool: list[str], count: int) -> Bag:
    return joined((), [chance.draw(pool) for _ in range(count)])
