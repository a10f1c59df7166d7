"""Joining a friend's game: their link, and a name to go by."""

from collections.abc import Sequence
from functools import partial

from aom.core.errors import AomError

from ...threads import in_thread
from ..app import Sequel
from ..drawing.lines import Line, end_of
from ..drawing.pane import Pane
from ..drawing.parts import BACK, Item, Key, draw_heading, draw_items
from ..screens.pages_and_lists import ListScreen

WIDEST = 90
_FIELDS = (
    ("Link", "Paste what the host has sent you: the link, or the whole `aom join` line."),
    ("Your name", "What the others are to call you. It is remembered."),
)


class JoinScreen(ListScreen):
    def __init__(self) -> None:
        super().__init__()
        self._texts = ["", self.shell.settings.name]
        self._connecting = False

    @property
    def typed(self) -> str:
        return self._texts[self.cursor]

    def row_count(self) -> int:
        return len(_FIELDS)

    def draw(self, pane: Pane) -> None:
        body = draw_heading(pane, [("Join a game", "accent bold")]).centred(WIDEST, 14)
        form, words = body.cut_rows(len(_FIELDS) + 2, 1)
        items = [
            Item([(f"{label:<11}", "muted"), (end_of(text, form.width - 18), "text bold")])
            for (label, _), text in zip(_FIELDS, self._texts, strict=True)
        ]
        draw_items(form.frame(ink="accent", ground="panel"), "form", items, self)
        state: Line = [("Connecting…", "accent")] if self._connecting else [(self.problem, "red")]
        words.inset(2).page("help", [[(_FIELDS[self.cursor][1], "text")], [], state])

    def key_bar(self) -> Sequence[Key]:
        return Key("↑↓", "move"), Key("abc", "type"), Key("Enter", "join"), BACK

    def do_type(self, text: str) -> None:
        self._texts[self.cursor] = text

    def do_row(self, row: int) -> None:
        self.do_point(row)

    def choose(self) -> None:
        link, name = map(str.strip, self._texts)
        if not link:
            self.cursor = 0
        elif not (name or self.cursor):
            self.cursor = 1
        elif not self._connecting:
            self._connecting = True
            self.run_worker(self._join(link, name))

    async def _join(self, link: str, name: str) -> None:
        from aom.presenter.joining import join_table

        try:
            client, warning = await in_thread(partial(join_table, link, name))
        except AomError as refusal:
            self._connecting, self.problem, self.cursor = False, f"Not possible: {refusal}.", 0
            self.repaint()
            return
        if name and not warning:
            self.shell.settings.remember(name=name)
        self.shell.go_on_to(Sequel(client))
