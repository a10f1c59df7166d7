"""Playing one card: its god, and then its action."""

from collections.abc import Callable
from typing import Any

from attrs import evolve

from aom.core.bags import Bag
from aom.core.moves import Move
from aom.core.seats import Seat
from aom.core.sharing import memoized, shared
from aom.core.tagged import tagged
from aom.games.mythology.model import one_offs
from aom.games.mythology.model.effects import MOST
from aom.games.mythology.model.index import Source, selects
from aom.games.mythology.model.modifiers import Figure, Forbid, Multiply
from aom.games.mythology.model.notation import BURN, DECLINE, INVOKE, PLAY, object_of
from aom.games.mythology.model.pieces import Card
from aom.games.mythology.model.rules import Rules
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
from aom.games.mythology.rules.board import Board, Cubes, Player
from aom.games.mythology.rules.effects.in_force import forbids, multiplied, setting_for, standing
from aom.games.mythology.rules.effects.resolving import performs, step_for
from aom.games.mythology.rules.effects.triggers import SetOff, steps_for, triggered
from aom.games.mythology.rules.hands import give_up
from aom.games.mythology.rules.holdings import spent
from aom.games.mythology.rules.market import price_for
from aom.games.mythology.rules.refusals import forbidden
from aom.games.mythology.rules.state import Choice, State, Step, Task, postpone

_BEGIN: dict[str, Callable[[State, Player, Card], None]] = {
    "explore": explore.begin,
    "gather": gather.begin,
    "trade": trade.begin,
    "build": build.begin,
    "recruit": recruit.begin,
    "new_age": new_age.begin,
    "attack": attack.begin,
}
_MOST_ACTIONS = 20
"""So many actions from effects use up the whole of `most_effects`."""


@tagged("play_card")
class PlayCard(Choice):
    seat: Seat

    secret = True
    always_asked = True

    def moves(self, state: State) -> tuple[Move, ...]:
        hand = state.hands[self.seat]
        moves = _usual_menu(hand) if len(hand) <= _LARGEST_USUAL else _plays_and_burns(hand)
        return moves if state.rules.index.plays_freely else self._allowed(state, moves)

    def _allowed(self, state: State, moves: tuple[Move, ...]) -> tuple[Move, ...]:
        return tuple(x for x in moves if x.verb == BURN.verb or not self.why_not(state, x))

    def apply(self, state: State, move: Move) -> None:
        board, id, index = state.board, move.args[0], state.rules.index
        player = board.players[self.seat]
        if player.extra_plays and board.round > rounds_for(state, self.seat):
            player.extra_plays -= 1
        give_up(state, self.seat, id)
        if move.verb == BURN.verb:
            if state.logged:
                state.tell(shared(e.CardBurned, self.seat, id))
            if "burn" in index.used:
                state.then(SetOff(self.seat, "burn", (id,)))
            return
        board.card = id
        if state.logged:
            state.tell(shared(e.CardPlayed, self.seat, id))
        if "after_card" in index.used:
            state.then(SetOff(self.seat, "after_card", (id,)))
        own = index.cultures[player.culture].card_clauses[id]
        if own or "play" in index.used:
            first = triggered(state, self.seat, "play", (id,))
            state.then(*first, *steps_for(state, self.seat, own, "now"), BeginCard(self.seat, id))
        else:
            _begin_card(state, player, id)

    def why_not(self, state: State, move: Move) -> str | None:
        id = object_of(move, PLAY) or object_of(move, BURN)
        if id not in state.hands[self.seat]:
            return f"you hold no {id} card" if id else None
        if state.card(self.seat, id).moment:
            return f"{id} is a reaction, and is played only at its own moment"
        source = forbids(state.rules, state.board, state.board.players[self.seat], "cards", id)
        return forbidden(state.rules, id, source) if source else None


def _plays_and_burns(hand: Bag) -> tuple[Move, ...]:
    plays, burns, last = [], [], ""
    for card in hand:
        if card != last:
            last, (play, burn) = card, _play_and_burn(card)
            plays.append(play)
            burns.append(burn)
    return tuple(plays + burns)


@memoized
def _play_and_burn(card: str) -> tuple[Move, Move]:
    return PLAY[card], BURN[card]


_usual_menu = memoized(_plays_and_burns)
_LARGEST_USUAL = 3
"""A larger hand comes again too seldom to be worth keeping."""


def rounds_for(state: State, seat: Seat) -> int:
    """How many cards the player plays in a turn, before any extra plays."""
    return setting_for(state.rules, state.board, state.board.players[seat], "action_rounds")


@tagged("begin_card")
class BeginCard(Task):
    seat: Seat
    card: str

    def run(self, state: State) -> None:
        _begin_card(state, state.board.players[self.seat], self.card)


def _begin_card(state: State, player: Player, id: str) -> None:
    card = state.rules.index.cultures[player.culture].cards[id]
    if card.power and _god_offered(state, player, id):
        state.steps += shared(BeginAction, player.seat, id), shared(InvokeGod, player.seat, id)
    else:
        _begin_action(state, player, id, card)


def _begin_action(state: State, player: Player, id: str, card: Card) -> None:
    used = state.rules.index.used
    if Figure in used or Multiply in used:
        card = figured(state.rules, state.board, player, id, card)
    if card.action in _BEGIN:
        _BEGIN[card.action](state, player, card)


def figured(rules: Rules, board: Board, player: Player, id: str, card: Card) -> Card:
    """The card with its figure as it is for this player."""
    effects = [clause.effect for clause in standing(rules, board, player, Figure)]
    change = sum(each.figure for each in effects if selects(each.what, card.labels(id)))
    figures: dict[str, Any] = {
        name: max(least, min(multiplied(rules, board, player, number, "figure", "cards", id), MOST))
        for name, least in (("limit", 1), ("extra_tiles", 0), ("fee", 0))
        if getattr(card, name) is not None
        for number in [getattr(card, name) + change]
    }
    return evolve(card, **figures)


def god_price(rules: Rules, board: Board, player: Player, card: str) -> Cubes:
    printed = rules.index.cultures[player.culture].cards[card].cost
    return price_for(rules, board, player, "gods", card, printed)


def _god_offered(state: State, player: Player, card: str) -> bool:
    rules, board = state.rules, state.board
    first = rules.index.cultures[player.culture].powers[card][0]
    if Forbid in rules.index.used and forbids(rules, board, player, "gods", card):
        state.tell(e.GodUnavailable(player.seat, card, "forbidden"))
    elif not can_pay(player, god_price(rules, board, player, card)):
        state.tell(shared(e.GodUnavailable, player.seat, card, "cost"))
    elif first.topic == "now" and not step_for(board, player.seat, first).possible(state):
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
            state.tell(shared(e.GodDeclined, self.seat, self.card))
            return
        player = state.board.players[self.seat]
        cost = god_price(state.rules, state.board, player, self.card)
        pay(state.board, player, cost)
        state.board.invoked = True
        state.then(*spent(state, self.seat, cost))
        state.tell(e.GodInvoked(self.seat, self.card, cost))
        power = state.rules.index.cultures[player.culture].powers[self.card]
        state.then(
            *steps_for(state, self.seat, power, "now"),
            *triggered(state, self.seat, "invoke", (self.card,)),
        )


@tagged("begin_action")
class BeginAction(Task):
    seat: Seat
    card: str

    def run(self, state: State) -> None:
        card = state.card(self.seat, self.card)
        _begin_action(state, state.board.players[self.seat], self.card, card)


@tagged("take_action")
class TakeAction(Task):
    seat: Seat
    card: str
    limit: int | None

    def run(self, state: State) -> None:
        if state.board.battle:
            postpone(state, self, EndAction)
        elif state.may_work(state.rules.rules.most_effects // _MOST_ACTIONS):
            card = state.rules.permanent_cards[self.card]
            card = evolve(card, limit=self.limit or card.limit)
            state.tell(ActionGranted(self.seat, self.card))
            state.then(EndAction())
            _begin_action(state, state.board.players[self.seat], self.card, card)


@tagged("end_action")
class EndAction(Task):
    """Marks where an action ends, for those that have to wait for it."""

    def run(self, state: State) -> None:
        pass


@tagged("action_granted")
class ActionGranted(e.Event):
    seat: Seat
    card: str


@performs(one_offs.TakeAction)
def _take_action(board: Board, seat: Seat, effect: one_offs.TakeAction, source: Source) -> Step:
    return TakeAction(seat, effect.take_action, effect.limit)
