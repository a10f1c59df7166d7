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
from aom.games.mythology.rules.hands import give_up, origin_of
from aom.games.mythology.rules.refusals import too_dear
from aom.games.mythology.rules.state import Choice, State, Task


@tagged("chance_to_react")
class ChanceToReact(Task):
    """It goes by what the others can see, so being asked does not show what the hand holds."""

    seat: Seat
    trigger: Trigger
    cards: tuple[str, ...]
    """All that answer this moment, held or not."""
    cause: Cause

    def run(self, state: State) -> None:
        if any(self._may_play(state, card) for card in self.cards) and state.may_work():
            state.then(React(self.seat, self.trigger, self.cards, self.cause))

    def _may_play(self, state: State, card: str) -> bool:
        rules, player = state.rules, state.board.players[self.seat]
        culture, id = origin_of(player, card)
        if card in rules.permanent_cards:
            may_hold = player.permanent_cards > 0
        else:
            backs = (
                player.stolen.count(culture)
                if "." in card
                else player.random_cards - len(player.stolen)
            )
            discarded = state.board.discards.get(culture, ()).count(id)
            may_hold = backs > 0 and discarded < state.card(self.seat, card).count
        return may_hold and can_pay(player, state.card(self.seat, card).cost)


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
    cards: tuple[str, ...]
    cause: Cause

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
            *steps_of(state, self.seat, clauses, self.cause),
            ChanceToReact(self.seat, self.trigger, self.cards, self.cause),
        )

    def why_not(self, state: State, move: Move) -> str | None:
        id, player = object_of(move, PLAY), state.board.players[self.seat]
        if id not in state.hands[self.seat]:
            return f"you hold no {id} card" if id else None
        card = state.card(self.seat, id)
        if id not in self.cards:
            return f"{id} is not a reaction to this"
        if forbids(state.rules, state.board, player, "cards", id):
            return f"you may not play {id} just now"
        return too_dear(state.rules, player, card.name or id, card.cost)
