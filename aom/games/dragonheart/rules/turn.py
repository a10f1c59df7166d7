"""A turn: play cards, fire their space, draw."""

from collections.abc import Sequence

from aom.core.bags import counted, joined, without
from aom.core.moves import Move
from aom.core.seats import Seat
from aom.core.tagged import tagged
from aom.games.dragonheart.rules.ending import CountScores, trigger_end
from aom.games.dragonheart.rules.events import CardsDrawn, CardsPlayed, DeckRanOut, NothingToPlay
from aom.games.dragonheart.rules.firing import fire
from aom.games.dragonheart.rules.moves import PLAY, plays
from aom.games.dragonheart.rules.state import OPPONENT, Choice, State, Task


@tagged("deal")
class Deal(Task):
    seat: Seat

    def run(self, state: State) -> None:
        _fill_hand(state, self.seat)


@tagged("begin_turn")
class BeginTurn(Task):
    seat: Seat

    def run(self, state: State) -> None:
        state.then(EndTurn(self.seat))
        if state.players[self.seat].hand:
            state.then(PlayCards(self.seat))
        else:
            state.tell(NothingToPlay(self.seat))


@tagged("play_cards")
class PlayCards(Choice):
    seat: Seat

    secret = True

    def moves(self, state: State) -> Sequence[Move]:
        return plays(state, state.players[self.seat].hand)

    def apply(self, state: State, move: Move) -> None:
        player, cards = state.players[self.seat], move.args
        space = state.rules.cards[cards[0]].space
        player.hand = without(player.hand, cards)
        state.spaces[space] += cards
        state.tell(CardsPlayed(self.seat, space, cards))
        if state.rules.spaces[space].fires_with(len(state.spaces[space])):
            fire(state, self.seat, space)

    def why_not(self, state: State, move: Move) -> str | None:
        rules, hand = state.rules, state.players[self.seat].hand
        example = f"such as '{PLAY} {hand[0]}'"
        if move.verb != PLAY or not move.args:
            return f"you must play one or more cards of one kind now, {example}"
        for card in move.args:
            if card not in rules.cards:
                held = rules.by_space(hand).get(card)
                hint = f"such as '{PLAY} {held[0]}'" if held else example
                return f"'{card}' is not a card: name each card with its value, {hint}"
        space, *others = rules.by_space(move.args)
        name = rules.spaces[space].name
        if others:
            return f"a play is of one kind, not both {name} and {rules.spaces[others[0]].name}"
        for card, count in counted(move.args).items():
            if count > (have := hand.count(card)):
                return f"you have {f'only {have}' if have else 'no'} {card} in your hand"
        return f"the {name} space has room for only {state.room(space)} more"


@tagged("end_turn")
class EndTurn(Task):
    seat: Seat

    def run(self, state: State) -> None:
        seat, player = self.seat, state.players[self.seat]
        ran_out_earlier = not player.deck
        _fill_hand(state, seat)
        if seat == state.last_turn:
            state.then(CountScores())
            return
        if ran_out_earlier or not (player.deck or state.rules.rules.turn_after_last_card):
            trigger_end(state, seat, "deck")
        state.turn += 1
        state.then(BeginTurn(OPPONENT[seat]))


def _fill_hand(state: State, seat: Seat) -> None:
    player = state.players[seat]
    wanted = max(0, state.hand_limit(seat) - len(player.hand))
    known, player.put_back = player.put_back[:wanted], player.put_back[wanted:]
    new, player.deck = state.draw(player.deck, wanted - len(known))
    if cards := known + new:
        player.hand = joined(player.hand, cards)
        state.tell(CardsDrawn(seat, len(cards), cards))
    if new and not player.deck:
        state.tell(DeckRanOut(seat))
