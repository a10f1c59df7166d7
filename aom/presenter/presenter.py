"""The presenter of one screen: from a sitting to frames, and from intents to moves."""

from collections.abc import Callable, Sequence
from contextlib import suppress
from copy import copy
from functools import partial
from math import inf
from threading import RLock, Thread, current_thread
from time import monotonic, sleep
from typing import assert_never

from attrs import evolve, frozen

from aom.core.errors import AomError
from aom.core.game import Game
from aom.core.moves import Move
from aom.core.seats import Seat
from aom.core.side_work import do_while
from aom.core.steps import Choice
from aom.presenter import intents
from aom.presenter.defaults import with_defaults
from aom.presenter.drafts import Draft
from aom.presenter.frame import Frame
from aom.presenter.news import RECAP, Bookmark, resignation
from aom.presenter.seating import player_at, with_names
from aom.presenter.stand_ins import StandIns, whole_advice
from aom.table.local import Table
from aom.table.sitting import Sitting, StaleMove
from aom.text.decision import Arrangement
from aom.text.stakes import AT_LEISURE, AT_ONCE, Forecast
from aom.text.wording import AnyView, Lesson, Note, Wording, wording_for

NOT_ASKED = "that is for a player, at their own decision"
_SOLVER_DELAY = 0.1
"""Seconds for which the solver leaves the interpreter to a key's answer, or a new decision."""


@frozen
class _Question:
    text: str
    if_yes: Callable[[], None]
    advised: bool = False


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
        scripted: bool = False,
        lesson: Lesson | None = None,
    ) -> None:
        """With `by_hand`, everyone starts out arranging their own workers.

        A `scripted` screen is asked just what the engine asks, and in its order.
        """
        self.sitting, self._interludes, self._scripted = sitting, interludes, scripted
        self.lesson = lesson
        players, people, public = sitting.players, sitting.local_seats, sitting.view(None)
        self._hot_seat = len(people) > 1
        self.guarded = self._hot_seat and not open_hands
        """Whether there is anyone at this screen to keep secrets from."""
        self._by_hand = set(people if by_hand else ())
        self._focus: Seat = (*people, *public.seats)[0]
        self._holder: Seat | None = None
        self._wants_privacy = False
        self._interlude: tuple[Seat, ...] = ()
        self._gave_up = False
        """Whether a lone player here has just given up the battle, and so knows how it ends."""
        self._stand_ins = StandIns(sitting)
        self._before_arranging: Game | None = None
        self._if_confirmed: _Question | None = None
        self._read = {
            view.seat: Bookmark.at_end(view, players, RECAP)
            for view in (public, *map(sitting.view, people))
        }
        self._public = public
        self._solver: Thread | None = None
        self._solver_held_until = 0.0
        self._refined = False
        self._lock = RLock()
        wording = wording_for(sitting.rules, public.factions, [each.name for each in players])
        self.frame = Frame(view=public, players=players, wording=wording, focus=self._focus)
        self._refresh()

    @property
    def wording(self) -> Wording:
        return self.frame.wording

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

        While a decision is open, it has the odds refined on another thread, unless for a script,
        which would not wait to read them. An AomError means that the sitting cannot go on.
        """
        frame = self.frame
        busy = self._solver and self._solver.is_alive()
        if frame.forecast and not (frame.forecast.final or busy or self._scripted):
            self._hold_solver()
            self._solver = Thread(target=self._refine_aside, args=[frame.forecast], daemon=True)
            self._solver.start()
        # An answer may come on another thread, and no bot's move must sweep away what it led to.
        paused = frame.waits_here or frame.interlude
        advance = self.sitting.wait_for_news if paused else self.sitting.step
        # An undo on another thread may get there first.
        with suppress(StaleMove):
            if frame.standing_in:
                self._stand_in()
            elif self.automatic:
                self._arrange(frame)
            elif not advance(timeout):
                refined, self._refined = self._refined, False
                return refined
        self._refresh()
        return True

    def act(self, intent: intents.Intent) -> str:
        """Gives a remark for the user, if there is one. An AomError says why it is refused."""
        asked, self._if_confirmed = self._if_confirmed, None
        self._hold_solver(inf)
        try:
            if isinstance(intent, intents.Confirm):
                if asked and intent.yes:
                    asked.if_yes()
                return ""
            return self._carry_out(intent, self.frame) or ""
        except AomError as refusal:
            if not (self._scripted or isinstance(intent, intents.Undo | intents.Rename)):
                refusal.args = (with_names(str(refusal), self.sitting.players),)
            raise
        finally:
            self._hold_solver()
            if asked or not isinstance(intent, intents.Edit):
                self._refresh()

    def refine(self, patience: float = AT_LEISURE) -> None:
        """Work the frame's odds out as well as the solver can in about so many seconds."""
        frame = self.frame
        if (draft := frame.draft) and (rough := frame.forecast) and not rough.final:
            forecast = self.wording.forecast(draft.view, draft.picks, patience)
            with self._lock:
                if self.frame.forecast is rough:
                    self.frame, self._refined = evolve(self.frame, forecast=forecast), True

    def stop_refining(self) -> None:
        """For a screen that is being left."""
        self._solver = None

    def _hold_solver(self, seconds: float = _SOLVER_DELAY) -> None:
        self._solver_held_until = monotonic() + seconds

    def _refine_aside(self, rough: Forecast) -> None:
        def wanted() -> bool:
            while (wait := self._solver_held_until - monotonic()) > 0:
                sleep(min(wait, _SOLVER_DELAY))
            return self.frame.forecast is rough and self._solver is current_thread()

        if wanted():
            do_while(wanted, self.refine)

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
                self._choose(lambda draft: draft.choose())
            case intents.Press(row, second):
                self._choose(partial(_pressed, row, second))
            case intents.UsePreset(id):
                self._use_preset(self._asked(frame), id)
            case intents.Answer(moves, whole):
                self._answer(self._asked(frame), moves, whole)
            case intents.Hint():
                # A bot's reasons may speak of the cards in the hand.
                if self._has_privacy(frame):
                    self._suggest_advice(self._asked(frame).view, with_reason=True)
            case intents.Undo(seat):
                self._undo(seat)
                return "Your last choice is taken back."
            case intents.FightOut():
                self._fight_out(frame)
            case intents.Peek():
                self._has_privacy(frame)
            case intents.Curtain(lift):
                self._wants_privacy = False
                if lift and frame.curtain:
                    self._holder = frame.focus
            case intents.GoOn(seen):
                if seen and frame.focus in frame.interlude:
                    self._mark_read(frame, self._public)
                self._interlude = ()
            case intents.MarkRead():
                self._mark_read(frame, self._public)
            case intents.Focus(seat):
                if not self.sitting.local_seats and seat in frame.view.seats:
                    self._focus = seat
            case intents.ArrangeByHand():
                return self._switch_by_hand(self._speaker(frame))
            case intents.HandOver(seat, level):
                self.sitting.hand_over(seat, level)
            case intents.Save() if self.lesson:
                return "A lesson is not saved."
            case intents.Save():
                path = self.sitting.save()
                return f"Saved to {path}" if path else "The host saves every move."
            case intents.Resign():
                self._offer_to_resign(frame)
            case intents.Rename(name):
                self.sitting.rename(self._speaker(frame), name)
            case intents.Say(text):
                self.sitting.say(self._speaker(frame), text)
            case intents.Point() | intents.Turn() | intents.Suggest():
                self._edit(intent)
            case intents.Confirm():
                pass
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
            self._redraft(draft)

    def _redraft(self, draft: Draft) -> None:
        before, forecast = self.frame.draft, self.frame.forecast
        if forecast and before and before.picks != draft.picks:
            forecast = self.wording.forecast(draft.view, draft.picks, AT_ONCE)
        self.frame = evolve(self.frame, draft=draft, forecast=forecast, hint=None)

    def _choose(self, press: Callable[[Draft], Sequence[Move]]) -> None:
        with self._lock:
            if (draft := copy(self.frame.draft)) is None:
                return
            moves = press(draft)
            self._redraft(draft)
        if moves:
            self._answer(draft, moves)

    def _use_preset(self, draft: Draft, id: str) -> None:
        preset = next((each for each in draft.presets if each.id == id), None)
        if preset is None:
            raise AomError("there is no such ready-made choice just now")
        if preset.moves is None:
            self._suggest_advice(draft.view, with_reason=False)
        else:
            self._edit(intents.Suggest(preset.moves))

    def _asked(self, frame: Frame) -> Draft:
        if frame.draft is None:
            raise AomError(NOT_ASKED)
        return frame.draft

    def _speaker(self, frame: Frame) -> Seat:
        if frame.focus not in self.sitting.local_seats:
            raise AomError("that is for a player")
        return frame.focus

    def _answer(self, draft: Draft, moves: Sequence[str], whole: bool = False) -> None:
        submit = partial(self._submit, draft.view, moves, whole)
        warnings = (each.warning for each in draft.decision.options if each.move in moves[:1])
        if not self._scripted and (warning := next(warnings, "")):
            self._if_confirmed = _Question(warning, submit, advised=draft.advised in moves)
        else:
            submit()

    def _submit(self, view: AnyView, moves: Sequence[str], whole: bool = False) -> None:
        frame, public = self.frame, self._public
        options = frame.draft.decision.options if frame.draft and not self._hot_seat else ()
        self._gave_up = any(each.warning for each in options if each.move in moves[:1])
        if view.seat != public.to_move and self.guarded:
            self._stand_ins.keep(view, moves, whole)
        else:
            self.sitting.submit(view, moves, whole=whole)
        self._before_arranging = None
        self._mark_read(frame, public)
        # What follows at once from the answer should not be seen to wait.
        self._refresh()
        if self.frame.standing_in and self.frame.view.to_move not in self._stand_ins.fighting:
            with suppress(StaleMove):
                self._stand_in()

    def _has_privacy(self, frame: Frame) -> bool:
        """Lets the curtain fall if secrets could not be shown without."""
        self._wants_privacy = self.guarded and self._holder != frame.focus
        return not self._wants_privacy

    def _suggest_advice(self, view: AnyView, *, with_reason: bool) -> None:
        tip = whole_advice(view)
        with self._lock:
            if self.frame.draft and self.frame.draft.view is view:
                self._edit(intents.Suggest(tip.moves))
                reason = with_names(tip.reason, self.frame.players)
                hint = evolve(tip, reason=reason) if with_reason else None
                self.frame = evolve(self.frame, hint=hint)

    def _fight_out(self, frame: Frame) -> None:
        if not frame.can_fight_out:
            raise AomError("there is no fight of yours to finish just now")
        draft = copy(frame.draft)
        army = draft.press(len(draft.rows)) if draft and draft.picks else ()
        self._stand_ins.fighting[frame.focus] = bool(army)
        if draft and army:
            self._submit(draft.view, army)

    def _offer_to_resign(self, frame: Frame) -> None:
        seat = self._speaker(frame)
        if frame.view.over:
            raise AomError("the game is over")
        name = player_at(frame.players, seat).name
        sequel = "The game ends, lost" if len(frame.players) == 2 else "A bot takes the seat"
        question = f"Resign as {name}? {sequel}, and it cannot be undone."
        self._if_confirmed = _Question(question, partial(self.sitting.resign, seat))

    def _stand_in(self) -> None:
        self._before_arranging = None
        if self._stand_ins.is_due(public := self.sitting.view(None)):
            self._stand_ins.move(self.wording)
        elif public.to_move in self.sitting.local_seats:
            view = self.sitting.view(public.to_move)
            if view.legal_moves() and (move := self.wording.decision(view).foregone):
                self.sitting.submit(view, [move], automatic=True)

    def _arrange(self, frame: Frame) -> None:
        form = frame.draft and frame.draft.decision.form
        assert frame.draft and isinstance(form, Arrangement)
        if isinstance(self.sitting, Table) and not self.networked:
            self._before_arranging = self.sitting.game
        self.sitting.submit(frame.draft.view, form.answer(form.best), automatic=True)

    def _switch_by_hand(self, seat: Seat) -> str:
        self._by_hand ^= {seat}
        pieces = self.wording.automated
        if seat in self._by_hand:
            return f"You will be asked about your {pieces}."
        return f"Your {pieces} will be placed for you."

    def _undo(self, seat: Seat | None) -> None:
        """No undo passes another person's decision, so only whoever chose last is ever able."""
        sitting = self.sitting
        if self._stand_ins.drop_early_pick():
            return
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
        self._stand_ins.fighting.clear()
        sitting.undo(seat)
        self._interlude, self._before_arranging = (), None
        self._forget_undone()

    def _mark_read(self, frame: Frame, public: AnyView) -> None:
        with self._lock:
            for view in (public, frame.view):
                self._read[view.seat] = Bookmark.at_end(view, frame.players)

    def _forget_undone(self) -> None:
        """After an undo here, which nobody needs to be told of."""
        with self._lock:
            for reader, read in self._read.items():
                self._read[reader] = read.within(self.sitting.view(reader))

    def _refresh(self) -> None:
        with self._lock:
            sitting, before = self.sitting, self.frame
            public, people, players = sitting.view(None), sitting.local_seats, sitting.players
            wording, names = before.wording, [each.name for each in players]
            if names != [each.name for each in before.players]:
                wording = wording_for(sitting.rules, public.factions, names)
                before = evolve(before, draft=None)
            self._follow(wording, public)
            standing_in, early = self._stand_ins.is_due(public), None
            if self._holder in people and not standing_in:
                early = self._early_view(wording, self._holder, public)
            mover = None if standing_in else early.seat if early else public.to_move
            if (
                public.over
                or self._holder not in people
                or (mover in people and mover != self._holder)
            ):
                self._holder = None
            asked = mover if mover in people and not self._interlude else None
            focus = asked or (self._focus if self._focus in people or not people else people[0])
            if asked != self._focus:
                self._focus, self._wants_privacy = focus, False
            private = focus in people and (not self.guarded or self._holder == focus)
            secret = self._wants_privacy or bool(public.choice and public.choice.secret)
            curtain = asked is not None and secret and not private
            # Where several people look on, the ending is told to none of them as "you".
            shared = self._hot_seat and public.over
            view = early or (sitting.view(focus) if private and not shared else public)
            draft, forecast, note = None, None, None
            if asked and not curtain:
                draft, forecast, note = self._draft(wording, early or sitting.view(asked), before)
            if draft and draft.decision.foregone and not self._scripted:
                draft, forecast, standing_in = None, None, True
            read = self._read[view.seat]
            known = read.within(view)
            resigned = [
                each for each in players if each.resigned and each.seat not in read.resigned
            ]
            # In a battle, a player may be asked something that no bot should answer for them.
            fights = not (asked and public.choice and not public.choice.in_battle)
            self.frame = Frame(
                view=view,
                players=players,
                wording=wording,
                focus=focus,
                news=view.events()[known.count :],
                resignations=tuple(resignation(view, players, each) for each in resigned),
                taken_back=known.count < read.count,
                draft=draft,
                forecast=forecast,
                hint=before.hint if draft is before.draft else None,
                note=note,
                question=self._if_confirmed.text if self._if_confirmed else "",
                yes_first=bool(self._if_confirmed and self._if_confirmed.advised),
                curtain=curtain,
                holder=self._holder,
                interlude=self._interlude,
                standing_in=standing_in,
                can_fight_out=fights and focus in people and focus in wording.combatants(public),
                chat=sitting.chat,
            )

    def _follow(self, wording: Wording, public: AnyView) -> None:
        news, self._public = public.events()[len(self._public.events()) :], public
        ended = tuple(wording.interlude(public, news)) if news else ()
        if news and self._interludes:
            self._interlude = () if self._gave_up else ended
        self._gave_up = self._gave_up and bool(wording.combatants(public))
        self._stand_ins.follow(wording, public, bool(ended))

    def _early_view(self, wording: Wording, holder: Seat, public: AnyView) -> AnyView | None:
        """Whoever has the keyboard picks first, which spares a hot seat half its curtains."""
        passing = public.to_move in self.sitting.local_seats and public.to_move != holder
        if passing and not self._scripted and self._stand_ins.may_pick_early(holder):
            return wording.early_view(self.sitting.view(holder))
        return None

    def _draft(
        self, wording: Wording, view: AnyView, before: Frame
    ) -> tuple[Draft | None, Forecast | None, Note | None]:
        if not view.legal_moves():
            return None, None, None
        if before.draft and before.draft.view.to_dict() == view.to_dict():
            return before.draft, before.forecast, before.note
        note = self.lesson.note(view) if self.lesson else None
        if note and note.last:
            return None, None, note
        taught = tuple(map(Move, note.suggestion if note else ()))
        return *with_defaults(wording, view, taught, keeps_army=self._scripted), note


def _pressed(row: int, second: bool, draft: Draft) -> Sequence[Move]:
    if not 0 <= row < len(draft.all_rows):
        return ()
    if not second:
        return draft.press(row)
    option = draft.all_rows[row].second
    return (option.move,) if option else ()
