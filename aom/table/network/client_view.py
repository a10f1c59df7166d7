"""A client's picture of the game, built from reports that are checked before they are believed."""

from collections.abc import Callable, Sequence
from typing import Any

from aom.content.key_order import in_order, in_order_of_ids, order_of, recovered_order
from aom.content.stored_rules import rules_from_json
from aom.core.chance import Chance
from aom.core.errors import AomError
from aom.core.events import Event
from aom.core.game import View, view_from_dict
from aom.core.seats import seats_for
from aom.core.steps import Choice
from aom.games import definition_of
from aom.table.json_data import dump, read_events
from aom.table.network.messages import Update, Welcome
from aom.table.network.witness import Witness
from aom.table.players import Player, check_players

MOST_EVENTS = 200_000

Rehearsal = Callable[[View[Any, Any], Sequence[Event]], object]
"""Tries out showing a view and its new events. If it raises, they are refused as nonsense."""


class Picture:
    view: View[Any, Any]
    no_undo: str | None

    def __init__(
        self,
        welcome: Welcome,
        players: Sequence[Player],
        first: Update,
        rehearse: Rehearsal | None,
        witness: Witness | None = None,
    ) -> None:
        definition = definition_of(welcome.game)
        self._mechanics, self._rehearse = definition.mechanics, rehearse
        order = welcome.order or recovered_order(definition, welcome.rules, ())
        self.rules = rules_from_json(definition, dump(in_order(welcome.rules, order)))
        sections = (ids for path, ids in order_of(self.rules).items() if "." not in path)
        self._orders = [seats_for(len(players)), *sections]
        self.seat, self.asides = welcome.seat, welcome.asides
        self._factions = tuple(player.faction for player in players)
        known = definition.factions(self.rules)
        if len(players) not in definition.players or not all(f in known for f in self._factions):
            raise AomError("the seats do not fit the rules")
        self._events: list[Event] = []
        self._witness = witness
        self.reseat(players)
        self.update(first, is_first=True)

    def reseat(self, players: Sequence[Player]) -> None:
        check_players(players, self._factions)
        self.players = tuple(players)

    def update(self, update: Update, *, is_first: bool = False) -> None:
        if not 0 <= update.keep <= min(len(self._events), MOST_EVENTS - len(update.events)):
            raise AomError("the events do not follow on from the earlier ones")
        fresh = read_events(self._mechanics, update.events)
        events = self._events[: update.keep] + fresh
        data = in_order_of_ids(update.view, self._orders)
        view = view_from_dict(self._mechanics, self.rules, data, events)
        is_ours = (view.seat, view.factions) == (self.seat, self._factions)
        if not (is_ours and _is_possible(view, state := self._mechanics.redeal(view, Chance(0)))):
            raise AomError("the view is not one that this game could give")
        if self._rehearse:
            self._rehearse(view, fresh)
        self._events, self.view, self.no_undo = events, view, update.no_undo
        if self._witness:
            self._witness.see(
                view,
                None if is_first else update.keep,
                view.over or self._mechanics.at_checkpoint(state),
            )


def _is_possible(view: View[Any, Any], state: Any) -> bool:
    """Whether a state that was dealt from this view would give it back, options and all."""
    mechanics = view.mechanics
    state.result = view.result
    mechanics.position(state)
    if mechanics.sight(state, view.seat) != view.sight:
        return False
    if view.result:
        scored = set(view.result.scores) == set(view.seats)
        return scored and view.to_move is None and not view.legal_moves()
    decision = state.steps[-1]
    if not isinstance(decision, Choice) or decision.seat != view.to_move:
        return False
    if view.seat != view.to_move:
        return not view.legal_moves()
    return bool(view.legal_moves()) and tuple(decision.moves(state)) == view.legal_moves()
