"""The story so far: its last lines beside the table, and all of it on a screen of its own."""

from collections.abc import Sequence

from attrs import frozen

from aom.text import wording
from aom.text.wording import AnyView, Wording

from ..drawing.canvas import Command
from ..drawing.lines import Inker, Line, wrapped
from ..drawing.pane import Pane
from ..drawing.parts import draw_heading
from ..scene import AnyScene
from ..screens.pages_and_lists import FAR, PAGE, PageScreen

RECENT_EVENTS = 90
"""More than the tallest window has room for. Telling them all would slow each move of a game."""


@frozen
class Story:
    older: Sequence[wording.Line] = ()
    fresh: Sequence[wording.Line] = ()

    @classmethod
    def of(cls, words: Wording, view: AnyView, fresh: int) -> "Story":
        """`fresh` counts the view's latest events."""
        events = view.events()[-RECENT_EVENTS:]
        at = max(0, len(events) - fresh)
        return cls(words.tell(events[:at], view.seat), words.tell(events[at:], view.seat))


def rows_of(line: wording.Line, inked: Inker, width: int, ink: str = "text") -> Sequence[Line]:
    if line.level == "heading":
        title = f"── {line.text.rstrip('.')} "
        return wrapped([(title + "─" * (width - len(title)), "accent")], width)
    bullet = "  " if line.level == "detail" else "• "
    return wrapped([(bullet, "faint"), *inked(line.text, ink)], width, 2)


def draw_story(pane: Pane, story: Story, inked: Inker, click: Command | None = None) -> None:
    """The latest lines, at the bottom. A frame is spared where there is little room."""
    pane.spot(click)
    if pane.height > 6:
        pane = pane.frame([("The story so far", "muted")], note=[("l", "faint")])
    pane = pane.inset(1)
    lines = [(each, "muted") for each in story.older] + [(each, "text") for each in story.fresh]
    rows: list[Line] = []
    while lines and len(rows) < pane.height:
        line, ink = lines.pop()
        told = rows_of(line, inked, pane.width, ink)
        if rows and len(rows) + len(told) > pane.height:
            # The tail of a sentence says nothing without its start.
            told = [()] * (pane.height - len(rows))
        rows[:0] = told
    pane.flow(rows)


WIDEST = 110


class StoryScreen(PageScreen):
    def __init__(self, scene: AnyScene) -> None:
        super().__init__()
        self._inked = scene.inked
        self._lines = scene.wording.tell(scene.view.events(), scene.view.seat)
        self.canvas.scroll(PAGE, 0, FAR)

    def key_commands(self) -> dict[str, Command]:
        return super().key_commands() | {"l": self.do_back}

    def draw(self, pane: Pane) -> None:
        pane = draw_heading(pane, [("The story so far", "accent bold")])
        pane = pane.centred(min(pane.width - 2, WIDEST), pane.height)
        # It scrolls by sentences, not rows, so that only those in sight need be wrapped.
        last_page = len(self._lines) - self._fitting_at_end(pane)
        pane.scrolling(PAGE, last_page + pane.height)
        rows: list[Line] = []
        for line in self._lines[pane.canvas.offsets[PAGE].y :][: pane.height]:
            rows += rows_of(line, self._inked, pane.width - 2)
        for y, row in enumerate(rows[: pane.height]):
            pane.write(y, row)

    def _fitting_at_end(self, pane: Pane) -> int:
        room = pane.height
        for count, line in enumerate(reversed(self._lines)):
            room -= len(rows_of(line, self._inked, pane.width - 2))
            if room < 0:
                return count
        return len(self._lines)
