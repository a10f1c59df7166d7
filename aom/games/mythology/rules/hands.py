"""Choosing, drawing and discarding cards."""

from itertools import filterfalse

from aom.core.bags import added, joined, removed
from aom.core.moves import DONE, Move
from aom.core.seats import Seat
from aom.core.sharing import shared
from aom.core.tagged import tagged
from aom.games.mythology.model.modifiers import HandSize
from aom.games.mythology.model.notation import CHOOSE, DISCARD, object_of
from aom.games.mythology.model.rules import Rules
from aom.games.mythology.rules.board import Board, Player
from aom.games.mythology.rules.effects.in_force import standing
from aom.games.mythology.rules.events import CardDiscarded, CardsChosen, CardsDrawn, DeckReshuffled
from aom.games.mythology.rules.state import Choice, State, Step, Task, stacked


def hand_size(rules: Rules, board: Board, player: Player) -> int:
    size = rules.ages[player.age].hand
    if HandSize in rules.index.used:
        for clause in standing(rules, board, player, HandSize):
            size += clause.effect.hand_size
    return size if size > 0 and player.seat not in board.out else 0


@tagged("open_hand")
class OpenHand(Task):
    seat: Seat

    def run(self, state: State) -> None:
        size = hand_size(state.rules, state.board, state.board.players[self.seat])
        if len(state.hands[self.seat]) < size:
            state.steps += shared(_hand_steps, self.seat, size)


def _hand_steps(seat: Seat, size: int) -> tuple[Step, ...]:
    return stacked(ChooseCards(seat, size), FillHand(seat, size))


@tagged("choose_cards")
class ChooseCards(Choice):
    """The cards go straight to the hand, which is secret; the count is told by FillHand."""

    seat: Seat
    size: int

    secret = True
    several = True

    def moves(self, state: State) -> tuple[Move, ...]:
        culture = state.rules.index.cultures[state.board.players[self.seat].culture]
        return culture.choosable(state.hands[self.seat])

    def apply(self, state: State, move: Move) -> Choice | None:
        if move == DONE:
            return None
        hand = state.hands[self.seat] = added(state.hands[self.seat], move.args[0])
        return self if len(hand) < self.size else None

    def why_not(self, state: State, move: Move) -> str | None:
        card = object_of(move, CHOOSE)
        if card in state.rules.permanent_cards and card in state.hands[self.seat]:
            return f"you have only one {card} card, and it is already in your hand"
        return f"{card} is not one of your permanent cards" if card else None


@tagged("fill_hand")
class FillHand(Task):
    seat: Seat
    size: int

    def run(self, state: State) -> None:
        hand, permanent = state.hands[self.seat], state.rules.permanent_cards
        chosen = tuple(filter(permanent.__contains__, hand))
        state.board.players[self.seat].permanent_cards = len(chosen)
        if state.logged:
            state.tell(shared(CardsChosen, self.seat, len(chosen), chosen))
        _draw(state, self.seat, self.size - len(hand))


@tagged("draw_cards")
class DrawCards(Task):
    seat: Seat
    count: int

    def run(self, state: State) -> None:
        _draw(state, self.seat, self.count)


def _draw(state: State, seat: Seat, count: int) -> None:
    if not count:
        return
    player, discards = state.board.players[seat], state.board.discards
    culture = player.culture
    cards, deck = state.draw(state.decks[culture], count)
    if len(cards) < count and discards[culture]:
        state.tell(DeckReshuffled(culture))
        more, deck = state.draw(discards[culture], count - len(cards))
        cards, discards[culture] = cards + more, ()
    state.decks[culture] = deck
    state.hands[seat] = joined(state.hands[seat], cards)
    player.random_cards += len(cards)
    if state.logged:
        state.tell(CardsDrawn(seat, len(cards), cards))


@tagged("discard_cards")
class DiscardCards(Choice):
    seat: Seat

    secret = True
    several = True

    def moves(self, state: State) -> tuple[Move, ...]:
        hand = state.hands[self.seat]
        return DISCARD.menu(hand, DONE) if hand else ()

    def apply(self, state: State, move: Move) -> Choice | None:
        if move == DONE:
            return None
        give_up(state, self.seat, move.args[0])
        if state.logged:
            state.tell(shared(CardDiscarded, self.seat, move.args[0]))
        return self

    def why_not(self, state: State, move: Move) -> str | None:
        card = object_of(move, DISCARD)
        return f"you hold no {card} card" if card else None


def give_up(state: State, seat: Seat, card: str) -> None:
    """A permanent card goes back to its owner's stock, a random one to the discard pile."""
    player = state.board.players[seat]
    state.hands[seat] = removed(state.hands[seat], card)
    if card in state.rules.permanent_cards:
        player.permanent_cards -= 1
    else:
        player.random_cards -= 1
        culture, discards = player.culture, state.board.discards
        if player.stolen and "." in card:
            culture, card = origin_of(player, card)
            player.stolen = removed(player.stolen, culture)
        discards[culture] = added(discards[culture], card)


def origin_of(player: Player, card: str) -> tuple[str, str]:
    """The culture whose deck a random card in a player's hand is from, and its id there."""
    culture, _, id = card.rpartition(".")
    return culture or player.culture, id


def return_permanent_cards(state: State, player: Player) -> None:
    if player.permanent_cards:
        hand, permanent = state.hands[player.seat], state.rules.permanent_cards
        state.hands[player.seat] = tuple(filterfalse(permanent.__contains__, hand))
        player.permanent_cards = 0
