"""All that has happened in a game."""

from ..drawing.canvas import Command
from ..drawing.lines import Line
from ..drawing.pane import Pane
from ..drawing.parts import draw_heading
from ..scene import AnyScene
from ..table.story import rows_of
from .reading import FAR, PAGE, ReadingScreen

WIDEST = 110


class StoryScreen(ReadingScreen):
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
