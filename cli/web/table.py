"""The page on which a game is played: from the presenter's frames, and to its intents."""

import asyncio
from collections.abc import Callable, Sequence
from contextlib import suppress
from functools import partial
from threading import RLock
from typing import Any

from aom.core.errors import AomError
from aom.presenter import intents
from aom.presenter.drafts import Draft
from aom.presenter.ending import TurningPoint, past_of, turning_points
from aom.presenter.frame import Frame, Tip
from aom.presenter.presenter import Presenter
from aom.presenter.seating import is_unnamed, player_at
from aom.presenter.settings import Settings
from aom.table.bots import USUAL_LEVEL
from aom.table.network import limits
from aom.table.sitting import Sitting
from aom.text.phrases import as_sentence
from aom.text.wording import Lesson

from ..links import links_of
from ..pace import SPEEDS, Pace, Pacer
from ..threads import in_thread
from .drawing import fingerprint, render
from .scene import Scene, look_of
from .sheets import Sheets
from .window import Drawn, Home, Page, Tap

_LAST_WORDS_SECONDS = 0.1
"""How long a closing table waits for news that is still on its way."""


class TablePage(Page):
    def __init__(
        self,
        sitting: Sitting,
        *,
        failed: Callable[[AomError], Page],
        home: Home | None = None,
        lesson: Lesson | None = None,
        open_hands: bool = False,
    ) -> None:
        """Without a `home` it is a guest's, who is held to the host's limits."""
        self._sitting, self._failed, self._home = sitting, failed, home
        self._presenter = Presenter(
            sitting, open_hands=open_hands, interludes=True, by_hand=True, lesson=lesson
        )
        self._links = links_of(sitting)
        self._settings = Settings.load() if home else Settings()
        self._look = look_of(sitting.rules)
        self._sheets = Sheets(look_of(lesson.usual_rules) if lesson else self._look)
        self._pace = Pace(self._settings.pace) if self._settings.pace in SPEEDS else Pace()
        self._hints = limits.Allowance(*limits.HINTS)
        self._wake: Callable[[], object] = lambda: None
        self._lock = RLock()
        self._stamp = self._remark = ""
        self._pointing: int | None = None
        self._hint: Tip | None = None
        self._turning_points: Sequence[TurningPoint] = ()

    async def run(self, changed: Callable[[], None]) -> Page:
        ended = asyncio.Event()

        def follow() -> None:
            changed()
            if self._presenter.frame.view.over:
                ended.set()

        async def look_back() -> None:
            await ended.wait()
            await in_thread(self._find_turning_points)
            changed()

        pacer = Pacer(self._presenter, self._pace, follow)
        self._wake = partial(asyncio.get_running_loop().call_soon_threadsafe, pacer.catch_up)
        looking_back = asyncio.create_task(look_back())
        try:
            follow()
            await pacer.run()
        except AomError as failure:
            return self._failed(failure)
        finally:
            looking_back.cancel()
        return self

    def draw(self) -> Drawn:
        with self._lock:
            frame, sitting = self._frame(), self._sitting
            self._remark = " ".join(sitting.notices()) or self._remark
            html = render(
                "table.html",
                scene=self._scene(frame),
                frame=frame,
                stamp=self._stamp,
                remark=self._remark,
                hint=self._hint,
                note=frame.note,
                seated=bool(sitting.local_seats),
                own_battle=any(seat in frame.interlude for seat in sitting.local_seats),
                nameless=self._is_nameless(frame),
                networked=self._presenter.networked,
                guarded=self._presenter.guarded,
                local=self._home is not None,
                replayable=self._home is not None and sitting.save_path is not None,
                links=self._links,
                pace=self._pace,
                speeds=SPEEDS,
                turning_points=self._turning_points,
            )
            return Drawn(html, f"{frame.title} · {self._look.title}", self._stamp, frame.waits_here)

    def act(self, tap: Tap) -> Page:
        """All the spectators of a hosted game share this page, so none of them may change it."""
        if not (self._home or self._sitting.local_seats):
            return self
        try:
            if self._home and (page := self._leave(tap, self._home)):
                return page
            with self._lock:
                frame = self._frame()
                wanted = self._at_any_time(tap)
                if not wanted and tap.frame == self._stamp:
                    wanted = self._in_answer(tap, frame)
                if wanted and tap.do != "point":
                    self._remark = ""
            for intent in wanted:
                if remark := self._presenter.act(intent):
                    self._remark = as_sentence(remark)
        except AomError as refusal:
            self._remark = as_sentence(str(refusal))
        self._wake()
        return self

    def sheet(self, name: str) -> str:
        return self._sheets.sheet(name, self._scene(self._presenter.frame))

    def catch_up(self) -> None:
        if self._home is None:
            with suppress(AomError):
                while self._presenter.step(_LAST_WORDS_SECONDS):
                    pass
        self._presenter.act(intents.GoOn())
        if (seen := self._sitting.witness) and seen.saw_the_end and not self._turning_points:
            self._find_turning_points()

    def close(self) -> None:
        if self._home is None or self._presenter.lesson:
            self._sitting.close()

    def _frame(self) -> Frame:
        """The presenter's. What the user had pointed at goes with the question."""
        frame = self._presenter.frame
        if (stamp := _stamp_of(frame)) != self._stamp:
            self._stamp, self._hint = stamp, None
            ready = (frame.note and frame.note.suggestion) or frame.stakes
            self._pointing = _cursor(frame.draft) if ready else None
        if frame.hint and frame.hint is not self._hint:
            self._hint, self._pointing = frame.hint, _cursor(frame.draft)
        return frame

    def _scene(self, frame: Frame) -> Scene[Any, Any]:
        return Scene(
            self._look,
            frame.view,
            {player.seat: player for player in frame.players},
            frame.wording,
            frame.focus,
            bool(frame.interlude),
            None if frame.question else frame.draft,
            frame.forecast,
            self._pointing,
            self._hint.moves if self._hint else (),
        )

    def _is_nameless(self, frame: Frame) -> bool:
        """Whether a guest who has only just come still goes by the name of their faction."""
        if self._home or not self._sitting.local_seats or frame.view.decision or frame.view.over:
            return False
        return is_unnamed(frame.view.rules, player_at(frame.players, frame.focus))

    def _leave(self, tap: Tap, home: Home) -> Page | None:
        match tap.do:
            case "quit":
                return home.last_page()
            case "start" if not self._links:
                return home.start_page()
            case "rematch" if self._presenter.frame.view.over and not self._links:
                return home.rematch(self._sitting)
            case "replay" if self._presenter.frame.view.over and self._sitting.save_path:
                return home.replay_page(self._sitting.save_path, tap.number or 0, self)
        return None

    def _at_any_time(self, tap: Tap) -> list[intents.Intent]:
        match tap.do:
            case "say":
                return [intents.Say(tap.text)]
            case "rename":
                return [intents.Rename(tap.text)]
            case "resign":
                return [intents.Resign()]
            case "fight" if self._presenter.frame.can_fight_out:
                return [intents.FightOut()]
            case "stand_in":
                return [intents.HandOver(tap.at, USUAL_LEVEL if tap.text else None)]
            case "pace" if self._home and tap.text in SPEEDS:
                self._settings.remember(pace=tap.text)
                self._pace.speed = tap.text
            case "skip":
                self._pace.skipping = True
        return []

    def _in_answer(self, tap: Tap, frame: Frame) -> list[intents.Intent]:
        match tap.do:
            case "yes" | "no":
                return [intents.Confirm(tap.do == "yes")]
            case "lift":
                return [intents.Curtain()]
            case "go_on":
                return [intents.GoOn()]
            case "peek":
                return [intents.Peek()]
            case "undo":
                return [intents.Undo()]
            case "hint":
                self._ask_a_bot()
                return [intents.Hint()]
            case "preset":
                if tap.at == "best":
                    self._ask_a_bot()
                self._pointing = None
                return [intents.UsePreset(tap.at)]
            case "clear":
                self._pointing = None
                return [intents.Suggest(())]
        draft, row = frame.draft, tap.number
        if draft is None or frame.question or row is None or row >= len(draft.all_rows):
            return []
        return self._on_row("less" if tap.text == "less" else tap.do, draft, row)

    def _on_row(self, do: str, draft: Draft, row: int) -> list[intents.Intent]:
        """A finger cannot hover, so its first touch shows what a choice would do."""
        weighed, self._pointing = self._pointing == row, row if row < len(draft.rows) else None
        match do:
            case "press" | "choose" | "touch" if do != "touch" or weighed or draft.confirmation:
                return [intents.Press(row)]
            case "second":
                return [intents.Press(row, second=True)]
            case "less" | "more" if draft.confirmation:
                return [intents.Point(row), intents.Turn(1 if do == "more" else -1)]
        return [intents.Point(row)]

    def _ask_a_bot(self) -> None:
        if self._home is None and not self._hints.spend():
            raise AomError("that is too many hints at once; wait a few seconds")

    def _find_turning_points(self) -> None:
        with suppress(AomError):
            self._turning_points = turning_points(self._presenter.wording, past_of(self._sitting))


def _cursor(draft: Draft | None) -> int | None:
    """With counters, no one row is the answer."""
    return draft.cursor if draft and not draft.confirmation else None


def _stamp_of(frame: Frame) -> str:
    """It is made of what the frame shows alone, so a restarted host gives the same."""
    view, draft = frame.view, frame.draft
    place = len(view.events()) if frame.waits_here or frame.interlude else None
    asked = draft and (draft.view.decision, draft.decision.question)
    pauses = frame.curtain, frame.interlude, frame.question
    return fingerprint((frame.focus, view.decision, place, asked, pauses))
