"""The moves that are made for a person without asking them just then."""

from collections.abc import Sequence

from attrs import frozen

from aom.core.moves import Move
from aom.core.seats import Seat
from aom.presenter.defaults import with_defaults
from aom.presenter.frame import Tip
from aom.table.bots import advise
from aom.table.sitting import Sitting
from aom.text.wording import AnyView, Wording


@frozen
class _EarlyPick:
    view: AnyView
    moves: Sequence[str]


class StandIns:
    """Battles that are being fought out, and a pick that was made before its turn."""

    def __init__(self, sitting: Sitting) -> None:
        self._sitting = sitting
        self.fighting: dict[Seat, bool] = {}
        """Those who have left this battle to a bot, and whether a move has been made for them."""
        self._early: _EarlyPick | None = None

    def keep(self, view: AnyView, moves: Sequence[str], whole: bool) -> None:
        """Hold an answer until the engine asks for it. A MoveError says why it is no answer."""
        view.preview(moves, whole=whole)
        self._early = _EarlyPick(view, moves)

    def drop_early_pick(self) -> bool:
        early, self._early = self._early, None
        return early is not None

    def may_pick_early(self, seat: Seat) -> bool:
        return self._early is None and seat not in self.fighting

    def follow(self, wording: Wording, public: AnyView, battle_ended: bool) -> None:
        """Forget whatever the game has left behind."""
        if battle_ended or not wording.combatants(public):
            self.fighting.clear()
        if early := self._early:
            view = self._sitting.view(early.view.seat)
            now = view if view.legal_moves() else wording.early_view(view)
            if now is None or now.to_dict() != early.view.to_dict():
                self._early = None

    def is_due(self, public: AnyView) -> bool:
        if self._early and self._early.view.seat == public.to_move:
            return True
        return public.to_move in self.fighting and bool(public.choice and public.choice.in_battle)

    def move(self, wording: Wording) -> None:
        """A fight's first move counts as the player's own, so that one undo takes it all back."""
        if not self.is_due(public := self._sitting.view(None)):
            return
        seat = public.to_move
        view, early = self._sitting.view(seat), self._early
        if early and early.view.seat == seat:
            self._early = None
            self._sitting.submit(view, early.moves)
            return
        moves = _in_a_fight(wording, view) if view.legal_moves() else ()
        if moves and seat in self.fighting:
            automatic, self.fighting[seat] = self.fighting[seat], True
            self._sitting.submit(view, moves, automatic=automatic)


def _in_a_fight(wording: Wording, view: AnyView) -> Sequence[Move]:
    """A bot gives way at fair odds to spare its units, which is not to fight it out."""
    moves = whole_advice(view).moves
    if any(each.warning for each in wording.decision(view).options if each.move == moves[0]):
        return with_defaults(wording, view)[0].choose() or moves
    return moves


def whole_advice(view: AnyView) -> Tip:
    first = advise(view)
    moves: list[Move] = [first.move]
    while (after := view.preview(moves)).continuing:
        moves.append(advise(after.view).move)
    return Tip(tuple(moves), first.reason)
