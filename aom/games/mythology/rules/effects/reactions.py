"""Cards that are played out of turn."""

from aom.core.bags import kinds
from aom.core.moves import Move
from aom.core.seats import Seat
from aom.core.tagged import tagged
from aom.games.mythology.model.moments import Trigger
from aom.games.mythology.model.notation import PASS, PLAY, object_of
from aom.games.mythology.rules.bank import can_pay, pay
from aom.games.mythology.rules.board import Cubes
from aom.games.mythology.rules.effects.counting import Cause
from aom.games.mythology.rules.effects.in_force import forbids
from aom.games.mythology.rules.effects.resolving import steps_of
from aom.games.mythology.rules.events import Event
from aom.games.mythology.rules.hands import give_up
from aom.games.mythology.rules.refusals import too_dear
from aom.games.mythology.rules.state import Choice, State, Step, Task


def chance_to_react(state: State, seat: Seat, trigger: Trigger) -> list[Step]:
    """It goes by what the others can see, so being asked does not show what the hand holds."""
    rules, player = state.rules, state.board.players[seat]
    culture = rules.index.cultures[player.culture]
    for card in culture.reactions.get(trigger, ()):
        origin = card.rpartition(".")[0]
        if card in rules.permanent_cards:
            may_hold = player.permanent_cards > 0
        else:
            may_hold = origin in player.stolen if origin else player.random_cards > 0
        if may_hold and can_pay(player, culture.cards[card].cost) and state.may_work():
            return [React(seat, trigger)]
    return []


@tagged("reacted")
class Reacted(Event):
    seat: Seat
    card: str | None
    """None for a pass."""
    paid: Cubes


@tagged("react")
class React(Choice):
    seat: Seat
    trigger: Trigger

    secret = True
    always_asked = True

    def moves(self, state: State) -> list[Move]:
        cards = kinds(state.hands[self.seat])
        return [*(PLAY[id] for id in cards if not self.why_not(state, PLAY[id])), PASS]

    def apply(self, state: State, move: Move) -> None:
        if move == PASS:
            state.tell(Reacted(self.seat, None, {}))
            return
        id, player = move.args[0], state.board.players[self.seat]
        culture = state.rules.index.cultures[player.culture]
        give_up(state, self.seat, id)
        pay(state.board, player, culture.cards[id].cost)
        state.tell(Reacted(self.seat, id, culture.cards[id].cost))
        clauses = (*culture.card_clauses[id], *culture.powers[id])
        state.then(
            *steps_of(state, self.seat, clauses, Cause(self.seat)),
            AskAgain(self.seat, self.trigger),
        )

    def why_not(self, state: State, move: Move) -> str | None:
        id, player = object_of(move, PLAY), state.board.players[self.seat]
        if id not in state.hands[self.seat]:
            return f"you hold no {id} card" if id else None
        card = state.card(self.seat, id)
        if card.moment != self.trigger:
            return f"{id} is not a reaction to this"
        if forbids(state.rules, state.board, player, "cards", id):
            return f"you may not play {id} just now"
        return too_dear(state.rules, player, card.name or id, card.cost)


@tagged("ask_again")
class AskAgain(Task):
    seat: Seat
    trigger: Trigger

    def run(self, state: State) -> None:
        state.then(*chance_to_react(state, self.seat, self.trigger))
