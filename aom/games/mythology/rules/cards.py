"""Playing one card: its god, and then its action."""

from collections.abc import Callable

from aom.core.moves import Move
from aom.core.seats import Seat
from aom.core.sharing import shared
from aom.core.tagged import tagged
from aom.games.mythology.model.notation import BURN, DECLINE, INVOKE, PLAY, object_of
from aom.games.mythology.model.pieces import Card
from aom.games.mythology.model.references import Action
from aom.games.mythology.rules import events as e
from aom.games.mythology.rules.actions import (
    attack,
    build,
    explore,
    gather,
    new_age,
    recruit,
    trade,
)
from aom.games.mythology.rules.bank import can_pay, pay
from aom.games.mythology.rules.board import Player
from aom.games.mythology.rules.effects.triggers import step_for, steps_for
from aom.games.mythology.rules.hands import give_up
from aom.games.mythology.rules.state import Choice, State, Task

_BEGIN: dict[Action, Callable[[State, Player, Card], None]] = {
    "explore": explore.begin,
    "gather": gather.begin,
    "trade": trade.begin,
    "build": build.begin,
    "recruit": recruit.begin,
    "new_age": new_age.begin,
    "attack": attack.begin,
}


@tagged("play_card")
class PlayCard(Choice):
    seat: Seat

    secret = True

    def moves(self, state: State) -> list[Move]:
        plays, burns, last = [], [], None
        for card in state.hands[self.seat]:
            if card != last:
                plays.append(PLAY[card])
                burns.append(BURN[card])
                last = card
        return plays + burns

    def apply(self, state: State, move: Move) -> None:
        board, id = state.board, move.args[0]
        player = board.players[self.seat]
        give_up(state, self.seat, id)
        if board.round > state.rules.rules.action_rounds:
            player.extra_plays -= 1
        if move.verb == BURN.verb:
            state.tell(shared(e.CardBurned, self.seat, id))
            return
        board.card = id
        state.tell(shared(e.CardPlayed, self.seat, id))
        card = state.card(self.seat, id)
        if card.power and _god_offered(state, player, id):
            state.then(InvokeGod(self.seat, id), BeginAction(self.seat, id))
        else:
            _BEGIN[card.action](state, player, card)

    def why_not(self, state: State, move: Move) -> str | None:
        card = object_of(move, PLAY) or object_of(move, BURN)
        return f"you hold no {card} card" if card else None


def _god_offered(state: State, player: Player, card: str) -> bool:
    first = state.rules.index.cultures[player.culture].powers[card][0]
    if not can_pay(player, state.card(player.seat, card).cost):
        state.tell(e.GodUnavailable(player.seat, card, "cost"))
    elif first.topic == "now" and not step_for(state.board, player.seat, first).possible(state):
        state.tell(e.GodUnavailable(player.seat, card, "no_effect"))
    else:
        return True
    return False


@tagged("invoke_god")
class InvokeGod(Choice):
    seat: Seat
    card: str

    secret = False

    def moves(self, state: State) -> tuple[Move, ...]:
        return INVOKE, DECLINE

    def apply(self, state: State, move: Move) -> None:
        if move == DECLINE:
            state.tell(e.GodDeclined(self.seat, self.card))
            return
        player, cost = state.board.players[self.seat], state.card(self.seat, self.card).cost
        pay(state.board, player, cost)
        state.board.invoked = True
        state.tell(e.GodInvoked(self.seat, self.card, cost))
        power = state.rules.index.cultures[player.culture].powers[self.card]
        state.then(*steps_for(state, self.seat, power, "now"))


@tagged("begin_action")
class BeginAction(Task):
    seat: Seat
    card: str

    def run(self, state: State) -> None:
        card = state.card(self.seat, self.card)
        _BEGIN[card.action](state, state.board.players[self.seat], card)
