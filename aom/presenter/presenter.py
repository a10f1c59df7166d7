"""The presenter of one screen: from a sitting to frames, and from intents to moves."""

from collections.abc import Sequence
from contextlib import suppress
from copy import copy
from threading import RLock
from typing import assert_never

from attrs import evolve

from aom.core.errors import AomError
from aom.core.events import Event
from aom.core.game import Game
from aom.core.seats import Seat
from aom.core.steps import Choice
from aom.presenter import intents
from aom.presenter.drafts import Draft, draft_for
from aom.presenter.frame import Frame, Tip
from aom.presenter.seating import player_at
from aom.table.bots import advise
from aom.table.local import Table
from aom.table.sitting import Sitting, StaleMove
from aom.text.decision import Arrangement
from aom.text.wording import AnyView, wording_for

RECAP = 25
"""How many events are news again on sitting down to a game under way."""


class Presenter:
    """Any thread may call it, and `frame` is always whole. Slow calls do not hold up an `Edit`.

    A front end's loop draws the frame; then it reports an intent if the frame asks for one, and
    otherwise calls `step`.
    """

    def __init__(
        self,
        sitting: Sitting,
        *,
        open_hands: bool = False,
        interludes: bool = False,
        by_hand: bool = False,
    ) -> None:
        """With `by_hand`, everyone starts out arranging their own workers."""
        self.sitting, self._interludes = sitting, interludes
        players, people, public = sitting.players, sitting.local_seats, sitting.view(None)
        self.wording = wording_for(sitting.rules, public.factions, [p.name for p in players])
        self.guarded = len(people) > 1 and not open_hands
        """Whether there is anyone at this screen to keep secrets from."""
        self._by_hand = set(people if by_hand else ())
        self._focus: Seat = (*people, *public.seats)[0]
        self._holder: Seat | None = None
        self._wants_privacy = False
        self._interlude: tuple[Seat, ...] = ()
        self._fighting: dict[Seat, bool] = {}
        """Those who have left this battle to a bot, and whether it has moved for them yet."""
        self._before_arranging: Game | None = None
        self._read = {
            view.seat: view.events()[:-RECAP] for view in (public, *map(sitting.view, people))
        }
        self._public_events = len(public.events())
        self._lock = RLock()
        self.frame = Frame(view=public, players=players, focus=self._focus)
        self._refresh()

    @property
    def networked(self) -> bool:
        """Whether any person plays at another screen."""
        people = [player for player in self.sitting.players if player.is_person]
        return len(people) > len(self.sitting.local_seats)

    @property
    def has_battles(self) -> bool:
        steps = self.frame.view.mechanics.step_kinds.values()
        return any(issubclass(step, Choice) and step.in_battle for step in steps)

    @property
    def automatic(self) -> bool:
        """Whether `step` will answer the frame's decision, so that it need not be put."""
        draft = self.frame.draft
        arranging = draft is not None and isinstance(draft.decision.form, Arrangement)
        return arranging and self.frame.focus not in self._by_hand

    def step(self, timeout: float = 0) -> bool:
        """Make a move that needs nobody, or wait so long for one. Tells if the frame is new.

        An AomError means that the sitting cannot go on.
        """
        frame = self.frame
        # An undo on another thread may get there first.
        with suppress(StaleMove):
            if frame.standing_in:
                self._stand_in(frame)
            elif self.automatic:
                self._arrange(frame)
            elif not self.sitting.step(timeout):
                return False
        self._refresh()
        return True

    def act(self, intent: intents.Intent) -> str:
        """Gives a remark for the user, if there is one. An AomError says why it is refused."""
        try:
            return self._carry_out(intent, self.frame) or ""
        finally:
            if not isinstance(intent, intents.Edit):
                self._refresh()

    def reopen_arrangement(self) -> bool:
        """Go back to the last arrangement that was made unasked, if nobody has acted since.

        It is for a script, whose own answer may come late. False if there is no way back.
        """
        earlier, self._before_arranging = self._before_arranging, None
        if earlier is None or not isinstance(self.sitting, Table):
            return False
        self.sitting.go_back_to(earlier)
        self._forget_undone()
        self._refresh()
        return True

    def _carry_out(self, intent: intents.Intent, frame: Frame) -> str | None:
        match intent:
            case intents.Choose():
                self._choose()
            case intents.Answer(moves, whole):
                self._submit(self._asked(frame), moves, whole=whole)
            case intents.Hint():
                # A bot's reasons may speak of the cards in the hand.
                if self._has_privacy(frame):
                    self._show_hint(self._asked(frame))
            case intents.Undo(seat):
                self._undo(seat)
                return "Your last choice is taken back."
            case intents.FightOut():
                if not frame.can_fight_out:
                    raise AomError("there is no fight of yours to finish just now")
                self._fighting[frame.focus] = False
            case intents.Peek():
                self._has_privacy(frame)
            case intents.Curtain(lift):
                self._wants_privacy = False
                if lift and frame.curtain:
                    self._holder = frame.focus
            case intents.GoOn():
                self._interlude = ()
            case intents.MarkRead():
                self._mark_read(frame)
            case intents.Focus(seat):
                if not self.sitting.local_seats and seat in frame.view.seats:
                    self._focus = seat
            case intents.ArrangeByHand():
                return self._switch_by_hand(frame.focus)
            case intents.HandOver(seat, level):
                self.sitting.hand_over(seat, level)
            case intents.Save():
                path = self.sitting.save()
                return f"Saved to {path}" if path else "The host saves every move."
            case intents.Point() | intents.Turn() | intents.Suggest():
                self._edit(intent)
            case _:
                assert_never(intent)
        return None

    def _edit(self, intent: intents.Edit) -> None:
        """It changes a copy of the draft, so that a frame stays as it is while it is drawn."""
        with self._lock:
            draft = copy(self.frame.draft)
            if draft is None:
                return
            match intent:
                case intents.Point(row) if 0 <= row < len(draft.all_rows):
                    draft.cursor = row
                case intents.Turn(way):
                    draft.turn(way)
                case intents.Suggest(moves):
                    draft.suggest(moves)
            self.frame = evolve(self.frame, draft=draft, hint=None)

    def _choose(self) -> None:
        with self._lock:
            draft = copy(self.frame.draft)
            moves = draft.choose() if draft else ()
            self.frame = evolve(self.frame, draft=draft, hint=None)
        if draft and moves:
            self._submit(draft.view, moves)

    def _asked(self, frame: Frame) -> AnyView:
        if frame.draft is None:
            raise AomError("that is for a player, at their own decision")
        return frame.draft.view

    def _submit(self, view: AnyView, moves: Sequence[str], *, whole: bool = False) -> None:
        frame = self.frame
        self.sitting.submit(view, moves, whole=whole)
        self._before_arranging = None
        self._mark_read(frame)

    def _has_privacy(self, frame: Frame) -> bool:
        """Lets the curtain fall if secrets could not be shown without."""
        self._wants_privacy = self.guarded and self._holder != frame.focus
        return not self._wants_privacy

    def _show_hint(self, view: AnyView) -> None:
        tip = _whole_advice(view)
        with self._lock:
            if self.frame.draft and self.frame.draft.view is view:
                self._edit(intents.Suggest(tip.moves))
                self.frame = evolve(self.frame, hint=tip)

    def _stand_in(self, frame: Frame) -> None:
        """Its first move counts as the player's own, so that one undo takes back the fight."""
        seat = frame.view.to_move
        view = self.sitting.view(seat)
        moves = _whole_advice(view).moves if view.legal_moves() else ()
        if moves and seat in self._fighting:
            automatic, self._fighting[seat] = self._fighting[seat], True
            self.sitting.submit(view, moves, automatic=automatic)
            self._before_arranging = None

    def _arrange(self, frame: Frame) -> None:
        form = frame.draft and frame.draft.decision.form
        assert frame.draft and isinstance(form, Arrangement)
        if isinstance(self.sitting, Table) and not self.networked:
            self._before_arranging = self.sitting.game
        self.sitting.submit(frame.draft.view, form.answer(form.best), automatic=True)

    def _switch_by_hand(self, seat: Seat) -> str:
        if seat not in self.sitting.local_seats:
            raise AomError("that is for a player, at their own decision")
        self._by_hand ^= {seat}
        pieces = self.wording.automated
        if seat in self._by_hand:
            return f"You will be asked about your {pieces}."
        return f"Your {pieces} will be placed for you."

    def _undo(self, seat: Seat | None) -> None:
        """No undo passes another person's decision, so only whoever chose last is ever able."""
        sitting = self.sitting
        reasons = {each: sitting.why_not_undo(each) for each in sitting.local_seats}
        able = [each for each, reason in reasons.items() if reason is None]
        seat = seat or (*able, self._focus)[0]
        if seat not in able:
            advice = [
                f"; {player_at(sitting.players, each).name} can still say 'undo {each}'"
                for each in able
            ]
            reason = reasons.get(seat) or "that seat is not played here"
            raise AomError(f"{reason}{''.join(advice)}")
        self._fighting.clear()
        sitting.undo(seat)
        self._interlude, self._before_arranging = (), None
        self._forget_undone()

    def _mark_read(self, frame: Frame) -> None:
        with self._lock:
            self._read[frame.view.seat] = events = frame.view.events()
            if frame.view.seat is not None and None in self._read:
                self._read[None] = tuple(filter(None, (each.seen_by(None) for each in events)))

    def _forget_undone(self) -> None:
        """After an undo here, which nobody needs to be told of."""
        with self._lock:
            for reader, read in self._read.items():
                self._read[reader] = read[: _in_common(read, self.sitting.view(reader).events())]

    def _refresh(self) -> None:
        with self._lock:
            sitting, before = self.sitting, self.frame
            public, people = sitting.view(None), sitting.local_seats
            self._follow(public)
            mover = None if public.to_move in self._fighting else public.to_move
            if public.over or (mover in people and mover != self._holder):
                self._holder = None
            asked = mover if mover in people and not self._interlude else None
            if asked != self._focus:
                self._focus, self._wants_privacy = asked or self._focus, False
            private = self._focus in people and (not self.guarded or self._holder == self._focus)
            secret = self._wants_privacy or bool(public.choice and public.choice.secret)
            curtain = asked is not None and secret and not private
            # Where several people look on, the ending is told to none of them as "you".
            shared = len(people) > 1 and public.over
            view = sitting.view(self._focus) if private and not shared else public
            draft = self._draft(asked) if asked and not curtain else None
            events, read = view.events(), self._read[view.seat]
            known = _in_common(read, events)
            self.frame = Frame(
                view=view,
                players=sitting.players,
                focus=self._focus,
                news=events[known:],
                taken_back=known < len(read),
                draft=draft,
                hint=before.hint if draft is before.draft else None,
                curtain=curtain,
                holder=self._holder,
                interlude=self._interlude,
                standing_in=public.to_move in self._fighting,
            )

    def _follow(self, public: AnyView) -> None:
        events = public.events()
        news, self._public_events = events[self._public_events :], len(events)
        if news and self._interludes:
            self._interlude = tuple(self.wording.interlude(public, news))
        if not (public.choice and public.choice.in_battle):
            self._fighting.clear()

    def _draft(self, seat: Seat) -> Draft | None:
        view, draft = self.sitting.view(seat), self.frame.draft
        if not view.legal_moves():
            return None
        same = draft is not None and draft.view.to_dict() == view.to_dict()
        return draft if same else draft_for(self.wording, view)


def _whole_advice(view: AnyView) -> Tip:
    first = advise(view)
    moves = [first.move]
    while (after := view.preview(moves)).continuing:
        moves.append(advise(after.view).move)
    return Tip(tuple(moves), first.reason)


def _in_common(read: tuple[Event, ...], events: tuple[Event, ...]) -> int:
    """How many of the first events are the same in both."""
    if events[: len(read)] == read:
        return len(read)
    pairs = enumerate(zip(events, read, strict=False))
    return next((at for at, (new, old) in pairs if new != old), len(events))
