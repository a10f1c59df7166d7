"""The screen on which a game is played."""

from collections.abc import Callable, Coroutine, Sequence
from functools import partial
from time import monotonic
from typing import Any

from attrs import evolve
from textual.timer import Timer

from aom.core.errors import AomError
from aom.core.mechanics import Rules
from aom.core.moves import Move
from aom.presenter import intents
from aom.presenter.drafts import REFUSAL_KEY, ROW_KEYS, Draft
from aom.presenter.ending import past_of
from aom.presenter.new_game import rematch
from aom.presenter.news import chat_line
from aom.presenter.presenter import Presenter
from aom.presenter.seating import is_unnamed, player_at
from aom.table.local import Table
from aom.table.sitting import Sitting
from aom.text.phrases import as_sentence
from aom.text.wording import Lesson

from ...pace import Pacer
from ...threads import in_thread
from ..app import TableApp
from ..drawing.canvas import Command
from ..drawing.lines import Line
from ..drawing.pane import Pane
from ..drawing.parts import Key
from ..scene import AnyScene
from ..screens.canvas_screen import Entry
from ..screens.ending import EndScreen
from ..screens.pages_and_lists import ListScreen
from ..screens.seats import SeatsScreen
from .decision_panel import DraftPanel
from .game_screen import GameScreen
from .keys import HELP, PRESET_KEYS, SECOND_KEY, WITH_BATTLES, draft_keys, table_key_bar
from .replay import ReplayScreen
from .sidebar import Curtain, Panel, Question, band_rows, draw_sidebar, notice
from .story import Story

CHAT_SHOWN = 6
FRAME = 0.08
"""Seconds between frames while bots play faster than anyone could read."""


class TableScreen(GameScreen, ListScreen):
    def __init__(
        self,
        sitting: Sitting,
        *,
        invitations: Sequence[str] = (),
        lesson: Lesson | None = None,
    ) -> None:
        self.presenter = Presenter(
            sitting, open_hands=self.shell.open_hands, interludes=True, by_hand=True, lesson=lesson
        )
        super().__init__(sitting.rules, sitting.players, self.presenter.wording)
        self._invitations, self._lesson = invitations, lesson
        self.pacer = Pacer(self.presenter, self.shell.pace, self._changed)
        self.frame = self.presenter.frame
        """The one on the screen. The presenter's may run ahead of it, on another thread."""
        self._story = Story()
        self.busy = False
        """While an answer is on its way. Keys pressed meanwhile wait their turn."""
        self._busy_since = 0.0
        self._waiting: list[Command] = []
        self._remark: Line = ()
        self._announced: Line = ()
        self._panel: DraftPanel | None = None
        self._chat_read = 0
        """The number of the last remark that was made before the player's last answer."""
        self._frame_due: Timer | None = None
        self._ending_shown = self._may_lose_moves = False

    def scene(self) -> AnyScene:
        frame = self.frame
        return self.scene_of(frame.view, frame.players, frame.focus, bool(frame.interlude))

    def taught_rules(self) -> Rules:
        return self._lesson.usual_rules if self._lesson else super().taught_rules()

    def key_help(self) -> Sequence[Key]:
        fights = self.presenter.has_battles
        return [key for key in HELP if fights or key.shown not in WITH_BATTLES]

    def on_mount(self) -> None:
        self.run_worker(self._keep_pace())
        sitting, frame = self.presenter.sitting, self.frame
        guest = sitting.local_seats and not isinstance(sitting, Table)
        if guest and is_unnamed(sitting.rules, player_at(frame.players, frame.focus)):
            self._say("To choose a name, press w and then n")
        self._changed()
        if self._invitations and not all(each.connected for each in sitting.players):
            self.do_seats()

    def on_screen_suspend(self) -> None:
        # Bots wait for a player who is reading. People at other terminals must not have to.
        self.pacer.paused = not self.presenter.networked

    def on_screen_resume(self) -> None:
        self.pacer.paused = False
        self.pacer.nudge()
        self._changed()

    def draw(self, pane: Pane) -> None:
        frame, scene, story = self.frame, self.scene(), self._story_and_chat()
        if draft := frame.draft:
            choices = {
                move: (partial(self.do_make, move), partial(self.do_point_at, move))
                for row in draft.rows
                if (move := row.move)
            }
            keys = {row.second.move: SECOND_KEY for row in draft.rows if row.second}
            scene = evolve(
                scene,
                choices=choices,
                keys=keys | {row.move: row.key for row in draft.rows if row.move},
                pointed=draft.row.move,
                foreseen=draft.foreseen(),
                shows_forces=scene.shows_forces != draft.decision.about_forces,
            )
        panel: Panel
        if frame.question:
            words = self.inked(frame.question, "text bold")
            panel = Question(words, self.do_yes, self.do_no, frame.yes_first)
        elif draft and self._panel:
            panel, commands = self._panel, self.key_commands()
            panel.frame, panel.remark = frame, self._hinted() or self._remark
            panel.buttons = [(key, commands[key.name]) for key in draft_keys(draft)]
        elif frame.curtain:
            panel = Curtain(scene.name(scene.focus))
        else:
            panel = notice(scene, frame, self._remark)
        if not frame.note:
            scene = evolve(scene, news_rows=partial(band_rows, panel, story, self.inked))
        draw_sidebar(self.look.draw_table(pane, scene), self, scene, panel, story, frame.note)

    def repaint(self) -> None:
        # The frame that follows an answer should not have to wait for one that shows no change.
        if not self.busy or monotonic() > self._busy_since + FRAME:
            super().repaint()

    def key_commands(self) -> dict[str, Command]:
        commands = super().key_commands()
        commands |= {
            SECOND_KEY: self.do_second,
            **{key: partial(self.do_preset, id) for id, key in PRESET_KEYS.items()},
            "m": self.do_chat,
            "backspace": self.do_clear,
            "y": self.do_yes,
            "escape": self.do_no,
            "n": self.do_no,
            "!": partial(self._report, intents.Resign()),
            "tab": self.do_tab,
            "h": self.do_hint,
            "u": self.do_undo,
            "f": partial(self._report, intents.FightOut()),
            "p": self.do_pace,
            "v": partial(self._report, intents.Peek()),
            "s": partial(self._report, intents.Save()),
            "w": self.do_seats,
            "[": partial(self.do_scroll_words, -2),
            "]": partial(self.do_scroll_words, 2),
        }
        commands |= {key: partial(self.do_key, key) for key in (*ROW_KEYS, REFUSAL_KEY)}
        return commands

    def key_bar(self) -> Sequence[Key]:
        return table_key_bar(self.presenter, self.shell.pace)

    def perform(self, command: Command) -> None:
        if self.busy and command not in (self.do_quit, self.do_help, self.do_chat):
            self._waiting.append(command)
        else:
            super().perform(command)

    def perform_hover(self, command: Command) -> None:
        if not self.busy:
            self.perform(command)

    def row_count(self) -> int:
        return len(draft.all_rows) if (draft := self._asked()) else 0

    def do_point(self, row: int) -> None:
        if (draft := self._asked()) and row != draft.cursor:
            self._edit(intents.Point(row))
            self.canvas.offsets.pop("detail", None)

    def do_row(self, row: int) -> None:
        if (draft := self._asked()) and row < len(draft.all_rows):
            self.do_point(row)
            if draft.all_rows[row].enabled:
                self.do_choose()

    def do_key(self, key: str) -> None:
        """It is looked up only now, as it may have been typed ahead."""
        rows = draft.rows if (draft := self._asked()) else ()
        if (row := next((at for at, each in enumerate(rows) if each.key == key), None)) is not None:
            self._remark = ()
            self._report(intents.Press(row))
        elif key == REFUSAL_KEY and draft and draft.surrender:
            self._report(intents.Answer([draft.surrender.move]))
        elif key.isalpha() and (command := self.key_commands().get(key.lower())):
            command()

    def do_second(self) -> None:
        if (draft := self._asked()) and draft.row.second:
            self._report(intents.Press(draft.cursor, second=True))

    def do_preset(self, id: str) -> None:
        if (draft := self._asked()) and any(each.id == id for each in draft.presets):
            self._report(intents.UsePreset(id))

    def do_clear(self) -> None:
        if (draft := self._asked()) and draft.confirmation:
            self._edit(intents.Suggest(()))

    def do_chat(self) -> None:
        if self.presenter.networked and self.presenter.sitting.local_seats:
            self.entry = Entry("Say", lambda text: self._report(intents.Say(text)))

    def do_yes(self) -> None:
        if self.frame.question:
            self._report(intents.Confirm())

    def do_no(self) -> None:
        if self.frame.question:
            self._report(intents.Confirm(yes=False))

    def do_point_at(self, move: Move) -> None:
        if (row := self._row_of(move)) is not None:
            self.do_point(row)

    def do_make(self, move: Move) -> None:
        if (row := self._row_of(move)) is not None:
            self.do_row(row)

    def turn(self, way: int) -> None:
        if self._asked():
            self._edit(intents.Turn(way))

    def do_tab(self) -> None:
        if (draft := self._asked()) and draft.confirmation:
            self.do_point(len(draft.rows))
        elif not self.presenter.sitting.local_seats:
            self._report(intents.Focus(self.scene().seat_after(self.frame.focus)))

    def do_choose(self) -> None:
        frame, self._remark = self.frame, ()
        if frame.question:
            self._report(intents.Confirm(frame.yes_first))
        elif frame.lesson_over:
            self.do_back()
        elif frame.interlude:
            self._report(intents.GoOn())
        elif frame.view.over:
            self._show_ending()
        elif frame.curtain:
            self._report(intents.Curtain())
        elif frame.draft:
            self._report(intents.Choose())
        else:
            self.shell.pace.skipping = True
            self.pacer.nudge()

    def do_undo(self) -> None:
        if self.presenter.sitting.local_seats:
            self._remark = ()
            self._report(intents.Undo())

    def do_hint(self) -> None:
        if self._asked():
            self._remark = ()
            self._report(intents.Hint())

    def do_pace(self) -> None:
        self.shell.change_pace()
        self.pacer.nudge()

    def do_seats(self) -> None:
        self.app.push_screen(SeatsScreen(self.presenter, self._invitations))

    def do_scroll_words(self, rows: int) -> None:
        for window in ("detail", "note"):
            self.canvas.scroll(window, 0, rows)

    def do_quit(self) -> None:
        if self._lesson:
            self.do_back()
        elif self.busy or self._may_lose_moves or not self.presenter.sitting.local_seats:
            self.app.exit()
        else:
            self._start(self._save_and_quit)

    async def _keep_pace(self) -> None:
        try:
            await self.pacer.run()
        except AomError as error:
            self.shell.fail(error)

    def _edit(self, intent: intents.Edit) -> None:
        self.presenter.act(intent)
        self._remark = ()
        self._follow()

    def _report(self, intent: intents.Intent) -> None:
        self._start(partial(self._attempt, intent))

    async def _attempt(self, intent: intents.Intent) -> bool:
        try:
            remark, done = await in_thread(partial(self.presenter.act, intent)), True
        except AomError as refusal:
            remark, done = str(refusal), False
        if remark:
            self._say(remark)
        self.pacer.catch_up()
        return done

    def _hinted(self) -> Line:
        hint = self.frame.hint
        if hint is None or self._remark:
            return ()
        second = self.frame.draft and self.frame.draft.row.second
        how = f"press {SECOND_KEY}. " if second and second.move in hint.moves else ""
        return [(f"Hint: {how}", "teal bold"), *self.inked(hint.reason, "teal")]

    async def _save_and_quit(self) -> None:
        if await self._attempt(intents.Save()):
            self.app.exit()
        else:
            self._may_lose_moves = True
            self._say("Press q again to leave all the same.")

    def _start(self, job: Callable[[], Coroutine[Any, Any, object]]) -> None:
        async def run() -> None:
            await job()
            self.busy = False
            self.repaint()
            while self._waiting and not self.busy:
                self.perform(self._waiting.pop(0))

        self.busy, self._busy_since = True, monotonic()
        self.run_worker(run())

    def _asked(self) -> Draft | None:
        """Not while a question lies over it."""
        return None if self.frame.question else self.frame.draft

    def _row_of(self, move: Move) -> int | None:
        rows = draft.rows if (draft := self._asked()) else []
        return next((at for at, row in enumerate(rows) if row.move == move), None)

    def _story_and_chat(self) -> Story:
        """While a message is being typed, all the latest are shown."""
        chat, players = self.frame.chat, self.frame.players
        shown = (
            chat[-CHAT_SHOWN:] if self.entry else [e for e in chat if e.number > self._chat_read]
        )
        said = [chat_line(players, each) for each in shown]
        return evolve(self._story, fresh=[*self._story.fresh, *said])

    def _say(self, text: str) -> None:
        said = [(as_sentence(text), "accent")]
        self._remark = [*self._remark[-3:], (" ", "text"), *said] if self._remark else said

    def _announce(self, notices: Sequence[str]) -> None:
        """News of the sitting outdates what came before it, as a reconnection does a loss."""
        if notices:
            if self._remark is self._announced:
                self._remark = ()
            self._say(" ".join(notices))
            self._announced = self._remark

    def _follow(self) -> None:
        """Take up the presenter's latest frame."""
        before, self.frame = self.frame, self.presenter.frame
        frame, draft = self.frame, self.frame.draft
        self.cursor = draft.cursor if draft else 0
        if frame.wording is not self.wording:
            self.take_names(frame.players, frame.wording)
        if frame.view is not before.view or self._story == Story():
            self._story = Story.of(self.wording, frame.view, len(frame.news), frame.digest)
        if before.draft and not draft:
            self._chat_read = max((each.number for each in before.chat), default=0)
        called = frame.waits_here and not before.waits_here and self.presenter.networked
        self.shell.tell_window(frame.title, ring=called)
        if (draft and draft.view) is (self._panel and self._panel.draft.view):
            return
        self._panel = DraftPanel(self.look, self.scene(), frame) if draft else None
        self.canvas.shown.clear()
        for window in ("choices", "detail", "note"):
            self.canvas.offsets.pop(window, None)

    def _changed(self) -> None:
        self._announce(self.presenter.sitting.notices())
        self._follow()
        if not self.frame.view.over:
            self._ending_shown = False
        elif not (self.frame.interlude or self._ending_shown) and self.is_active:
            self._show_ending()
        if self.pacer.hurrying:
            self._frame_due = self._frame_due or self.set_timer(FRAME, self._catch_frame)
        else:
            self.repaint()

    def _catch_frame(self) -> None:
        self._frame_due = None
        self.repaint()

    def _show_ending(self) -> None:
        self._ending_shown = True
        table, rematch = self.presenter.sitting, None
        # The players of a network game are not all here to be asked.
        if isinstance(table, Table) and not table.arrangement.hosting:
            rematch = partial(self._rematch, table)
        self.app.push_screen(
            EndScreen(self.scene(), rematch, partial(past_of, table), ReplayScreen)
        )

    def _rematch(self, table: Table) -> None:
        self.app.pop_screen()
        sit_down(self.shell, rematch(table))


def sit_down(app: TableApp, table: Table) -> None:
    """Play at a table that a screen has opened, in that screen's place."""
    app.tables.append(table)
    app.switch_screen(TableScreen(table))
