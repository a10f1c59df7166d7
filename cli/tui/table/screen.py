"""The screen on which a game is played."""

from collections.abc import Callable, Coroutine, Mapping, Sequence
from functools import partial
from time import monotonic
from typing import Any, ClassVar

from attrs import evolve
from textual.timer import Timer

from aom.core.errors import AomError
from aom.core.mechanics import Rules
from aom.core.moves import Move
from aom.table.sitting import Sitting

from ..deciding.advice import advised_choice
from ..deciding.dialogue import Dialogue
from ..deciding.panel import DialoguePanel
from ..drawing.canvas import Command
from ..drawing.lines import Line
from ..drawing.pane import Pane
from ..drawing.parts import Key
from ..look import Lesson, Note
from ..scene import AnyScene
from ..screens.ending import EndScreen
from ..screens.listing import LIST_KEYS, stepped
from ..screens.seats import SeatsScreen
from ..threads import in_thread
from . import prompts
from .conductor import Conductor
from .proceedings import Proceedings
from .talk import Curtain, Panel, draw_talk
from .viewing import ViewingScreen

_NEVER_WAIT = ("quit", "help")
FRAME = 0.08
"""Seconds between frames while bots play faster than anyone could read."""


class TableScreen(ViewingScreen):
    KEYS: ClassVar[Mapping[str, Command]] = {
        **ViewingScreen.KEYS,
        **LIST_KEYS,
        "tab": ("tab",),
        "h": ("hint",),
        "u": ("undo",),
        "f": ("fight",),
        "p": ("pace",),
        "v": ("peek",),
        "s": ("save",),
        "w": ("seats",),
        "[": ("scroll_words", -2),
        "]": ("scroll_words", 2),
    }
    KEY_HELP = prompts.HELP

    def __init__(
        self,
        sitting: Sitting,
        *,
        invitations: Sequence[str] = (),
        lesson: Lesson | None = None,
    ) -> None:
        self.now = Proceedings(sitting, self.shell.open_hands)
        super().__init__(self.now.stage)
        self._invitations, self._lesson = invitations, lesson
        self.conductor = Conductor(
            self.now, self.shell.pace, self._changed, self._say, self._announce
        )
        self.busy = False
        """While an answer is on its way. Keys pressed meanwhile wait their turn."""
        self._busy_since = 0.0
        self._waiting: list[Command] = []
        self._remark: Line = ()
        self._announced: Line = ()
        self._panel: DialoguePanel | None = None
        self._note: Note | None = None
        self._frame_due: Timer | None = None
        self._ending_shown = self._may_lose_moves = False

    def scene(self) -> AnyScene:
        return self.now.scene

    def taught_rules(self) -> Rules:
        return self._lesson.usual_rules if self._lesson else super().taught_rules()

    def on_mount(self) -> None:
        self.run_worker(self._conduct())
        self._announce(self.now.sitting.notices())
        self._changed()
        if self._invitations and not all(each.connected for each in self.now.sitting.players):
            self.do_seats()

    def on_screen_suspend(self) -> None:
        # Bots wait for a player who is reading. People at other terminals must not have to.
        self.conductor.paused = not self.now.networked

    def on_screen_resume(self) -> None:
        self.conductor.paused = False
        self.conductor.nudge()
        self._changed()

    def draw(self, pane: Pane) -> None:
        now, look, scene = self.now, self.stage.look, self.scene()
        dialogue = self._asked()
        if dialogue:
            choices, pointed = {row.move for row in dialogue.rows}, dialogue.row.move
            scene = evolve(scene, choices=choices, pointed=pointed, foreseen=dialogue.foreseen())
        panel: Panel
        if dialogue and self._panel:
            panel = self._panel
            panel.remark = self._remark
        elif now.curtain:
            panel = Curtain(scene.name(scene.focus))
        else:
            panel = prompts.notice(scene, now.standing_in, self._remark, self._lesson_over())
        draw_talk(look.draw_table(pane, scene), panel, now.story, scene.inked, self._note)

    def repaint(self) -> None:
        # The frame that follows an answer should not have to wait for one that shows no change.
        if not self.busy or monotonic() > self._busy_since + FRAME:
            super().repaint()

    def key_bar(self) -> Sequence[Key]:
        return prompts.key_bar(self.now, self._asked(), self.shell.pace)

    def perform(self, command: Command) -> None:
        if self.busy and command[0] not in _NEVER_WAIT:
            self._waiting += [command] if command[0] not in ("point", "point_at") else []
        else:
            super().perform(command)

    def do_step(self, rows: int) -> None:
        if dialogue := self._asked():
            self.do_point(stepped(dialogue.cursor, rows, len(dialogue.all_rows)))

    def do_point(self, row: int) -> None:
        if (dialogue := self._asked()) and row != dialogue.cursor and row < len(dialogue.all_rows):
            dialogue.cursor, self._remark = row, ()
            self.canvas.offsets.pop("detail", None)

    def do_row(self, row: int) -> None:
        if (dialogue := self._asked()) and row < len(dialogue.all_rows):
            self.do_point(row)
            if dialogue.row.enabled:
                self.do_choose()

    def do_point_at(self, move: Move) -> None:
        if (row := self._row_of(move)) is not None:
            self.do_point(row)

    def do_make(self, move: Move) -> None:
        if (row := self._row_of(move)) is not None:
            self.do_row(row)

    def do_turn(self, way: int, row: int | None = None) -> None:
        if dialogue := self._asked():
            self.do_point(dialogue.cursor if row is None else row)
            dialogue.turn(way)
            self._remark = ()

    def do_tab(self) -> None:
        now = self.now
        if (dialogue := self._asked()) and dialogue.confirmation:
            self.do_point(len(dialogue.rows))
        elif not now.sitting.local_seats:
            now.focus = self.seat_after(now.focus)

    def do_choose(self) -> None:
        now, self._remark = self.now, ()
        if self._lesson_over():
            self.do_back()
        elif now.interlude:
            now.end_interlude()
            self._changed()
        elif now.view.over:
            self._show_ending()
        elif now.curtain:
            now.lift_curtain()
            self._changed()
        elif dialogue := self._asked():
            if moves := dialogue.choose():
                self._start(partial(self.conductor.submit, dialogue.view, moves))
            return
        else:
            self.shell.pace.skipping = True
        self.conductor.nudge()

    def do_undo(self) -> None:
        if self.now.sitting.local_seats:
            self._remark = ()
            self._start(self.conductor.undo)

    def do_fight(self) -> None:
        view = self.now.view
        if self.now.local_decision and view.to_move and self.stage.look.can_fight_out(view):
            self.conductor.fight_out(view.to_move)
        else:
            self._say("There is no fight of yours to finish just now.")

    def do_hint(self) -> None:
        # A bot's reasons may speak of the cards in the hand.
        if (dialogue := self._asked()) and self.now.ask_for_privacy():
            self._start(partial(self._hint, dialogue))

    def do_peek(self) -> None:
        if self.now.local_decision and not self.now.interlude:
            self.now.ask_for_privacy()

    def do_pace(self) -> None:
        self.shell.pace.change()
        self.conductor.nudge()

    def do_save(self) -> None:
        if self._lesson:
            self._say("A lesson is not saved.")
        else:
            self._start(self._save)

    def do_seats(self) -> None:
        self.app.push_screen(SeatsScreen(self.now.sitting, self._invitations))

    def do_scroll_words(self, rows: int) -> None:
        for window in ("detail", "note"):
            self.do_scroll(window, 0, rows)

    def do_quit(self) -> None:
        if self._lesson:
            self.do_back()
        elif self.busy or self._may_lose_moves or not self.now.sitting.local_seats:
            self.app.exit()
        else:
            self._start(self._save_and_quit)

    async def _conduct(self) -> None:
        try:
            await self.conductor.run()
        except AomError as error:
            self.shell.fail(error)

    async def _hint(self, dialogue: Dialogue) -> None:
        try:
            advice, moves = await in_thread(partial(advised_choice, dialogue.view))
        except AomError as error:
            self._say(str(error))
        else:
            dialogue.suggest(moves)
            self._remark = [("Hint: ", "teal bold"), *self.stage.inked(advice.reason, "teal")]

    async def _save(self) -> bool:
        try:
            path = await in_thread(self.now.sitting.save)
        except AomError as error:
            self._say(str(error))
            return False
        self._say(f"Saved as {path}" if path else "The host saves this game.")
        return True

    async def _save_and_quit(self) -> None:
        if await self._save():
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

    def _asked(self) -> Dialogue | None:
        hidden = self.now.curtain or self._lesson_over()
        return None if hidden else self.now.dialogue

    def _row_of(self, move: Move) -> int | None:
        rows = dialogue.rows if (dialogue := self._asked()) else []
        return next((at for at, row in enumerate(rows) if row.move == move), None)

    def _lesson_over(self) -> bool:
        return bool(self._note and self._note.last)

    def _say(self, text: str) -> None:
        said = [(f"{text[:1].upper()}{text[1:]}{'' if text.endswith('.') else '.'}", "accent")]
        self._remark = [*self._remark[-3:], (" ", "text"), *said] if self._remark else said

    def _announce(self, notices: Sequence[str]) -> None:
        """News of the sitting outdates what came before it, as a reconnection does a loss."""
        if notices:
            if self._remark is self._announced:
                self._remark = ()
            self._say(" ".join(notices))
            self._announced = self._remark

    def _changed(self) -> None:
        now = self.now
        if now.dialogue is not (self._panel and self._panel.dialogue):
            look, dialogue = self.stage.look, now.dialogue
            self._panel = DialoguePanel(look, now.scene, dialogue) if dialogue else None
            self.canvas.shown.clear()
            for window in ("choices", "detail", "note"):
                self.canvas.offsets.pop(window, None)
            self._note = self._lesson.note(now.view) if self._lesson and now.dialogue else None
            if now.dialogue and self._note and self._note.suggestion:
                now.dialogue.suggest([Move(each) for each in self._note.suggestion])
        if not now.view.over:
            self._ending_shown = False
        elif not (now.interlude or self._ending_shown) and self.is_active:
            self._show_ending()
        if self.conductor.hurrying:
            self._frame_due = self._frame_due or self.set_timer(FRAME, self._catch_frame)
        else:
            self.repaint()

    def _catch_frame(self) -> None:
        self._frame_due = None
        self.repaint()

    def _show_ending(self) -> None:
        self._ending_shown = True
        rematch = self.shell.rematch_of(self.now.sitting)
        self.app.push_screen(EndScreen(self.stage.look, self.scene(), rematch))
