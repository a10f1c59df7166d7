"""The story so far: the news beside the table, and all of it on a screen of its own."""

from collections.abc import Sequence

from attrs import frozen

from aom.content.english import amount
from aom.presenter.news import whole_story
from aom.text import wording
from aom.text.wording import AnyView, Wording

from ..drawing.canvas import Command
from ..drawing.lines import Inker, Line, shortened, wrapped
from ..drawing.pane import Pane
from ..drawing.parts import BACK, Key, draw_heading
from ..scene import AnyScene
from ..screens.pages_and_lists import FAR, PAGE, PageScreen

RECENT_EVENTS = 120
"""More than the tallest window has room for. Telling them all would slow each move of a game."""
FRAMED = 9
"""From this height on, the story has a frame."""
MOMENT_HUES = {"age": "purple", "god": "yellow", "hero": "blue", "landmark": "magenta"}

Row = tuple[Line, str | None]
"""With its ground, if it has one of its own."""


@frozen
class Story:
    older: Sequence[wording.Line] = ()
    fresh: Sequence[wording.Line] = ()
    reader: str | None = None

    @classmethod
    def of(cls, words: Wording, view: AnyView, news: int, fresh: Sequence[wording.Line]) -> "Story":
        """`fresh` tells so many of the view's latest events."""
        events = view.events()[-RECENT_EVENTS:]
        return cls(words.digest(events[: max(0, len(events) - news)], view.seat), fresh, view.seat)

    def height(self, inked: Inker, width: int) -> int:
        """Of the news, in a pane of this width."""
        return sum(len(rows_of(line, inked, width - 2)) for line in self.fresh)


def rows_of(line: wording.Line, inked: Inker, width: int, fresh: bool = True) -> list[Row]:
    if line.level == "heading":
        title = f"── {line.text.rstrip('.')} "
        return [(shortened([(title + "─" * (width - len(title)), "accent")], width), None)]
    bullet = "  " if line.level == "detail" else "✦ " if line.moments else "• "
    words = inked(line.text, "text" if fresh else "muted")
    rows = wrapped([(bullet, "accent" if line.moments else "faint"), *words], width, 2)
    if not (fresh and line.moments):
        return [(row, None) for row in rows]
    first, titles = line.moments[0], " ✦ ".join(each.title for each in line.moments)
    title = titles if len(titles) + 8 <= width else first.title
    banner: Row = [(f" ✦ {title} ✦ ".center(width, "═"), "text bold")], _ground(first, "rich")
    return [banner, *((row, _ground(first, "pale")) for row in rows)]


def _ground(moment: wording.Moment, strength: str) -> str:
    return f"{MOMENT_HUES[moment.kind]}.{strength}"


def draw_story(pane: Pane, story: Story, inked: Inker, click: Command | None = None) -> None:
    """All the news, shortened if need be, and above it whatever else there is room for."""
    pane.spot(click)
    if pane.height >= FRAMED and story.height(inked, pane.width - 2) <= pane.height - 2:
        pane = pane.frame([("The story so far", "muted")], note=[("l", "faint")])
    pane = pane.inset(1)
    rows = _squeezed(story, inked, pane.width, pane.height)
    for line in reversed(story.older):
        told = rows_of(line, inked, pane.width, fresh=False)
        if len(rows) + len(told) > pane.height:
            break
        rows[:0] = told
    _draw_rows(pane, rows)


def _draw_rows(pane: Pane, rows: Sequence[Row]) -> None:
    for y, (line, ground) in enumerate(rows[: pane.height]):
        if ground:
            pane.row(y).fill(ground)
        pane.write(y, line)


def _squeezed(story: Story, inked: Inker, width: int, height: int) -> list[Row]:
    """First go duels and the reader's plain deeds; then banners, their moments and lines' ends."""
    lines = story.fresh[-3 * height - 20 :]
    told = [rows_of(line, inked, width) for line in lines]

    def excess() -> int:
        return sum(map(len, told)) - height

    duels = [at for at, line in enumerate(lines[:-1]) if line.level == "detail"]
    own = [at for at, line in enumerate(lines[:-1]) if line.seat and line.seat == story.reader]
    for gone, at in enumerate(duels, 1):
        if excess() > 0:
            # Unless the gap is marked, the duels that are left pass for the whole battle.
            told[duels[max(0, gone - 2)]] = []
            told[at] = [([(f"  … {amount(gone, 'duel')}: press d", "muted")], None)]
    for at in (*duels, *[each for each in own if not lines[each].moments]):
        if excess() > 0:
            told[at] = []
    for at, line in enumerate(lines):
        if excess() > 0 and line.moments:
            del told[at][:1]
    for at in own:
        if excess() > 0:
            told[at] = []
    while excess() > 0 and len(longest := max(told, key=len)) > 1:
        del longest[-1]
        row, ground = longest[-1]
        longest[-1] = [*shortened(row, width - 1), ("…", "muted")], ground
    rows = [row for each in told for row in each]
    if len(rows) > height > 1:
        more = f"… and {len(rows) - height + 1} more before these: press l"
        return [([(more, "accent")], None), *rows[1 - height :]]
    return rows[-height:] if height else []


WIDEST = 110


class StoryScreen(PageScreen):
    def __init__(self, scene: AnyScene, brief: bool = True) -> None:
        super().__init__()
        self._scene = scene
        self._tell(brief)

    def key_commands(self) -> dict[str, Command]:
        return super().key_commands() | {"l": self.do_back, "d": self.do_dice}

    def key_bar(self) -> Sequence[Key]:
        detail = Key("d", "every detail and die" if self._brief else "in brief")
        return Key("↑↓ PgUp PgDn Home End", "scroll"), detail, BACK

    def do_dice(self) -> None:
        self._tell(not self._brief)

    def draw(self, pane: Pane) -> None:
        pane = draw_heading(pane, [("The story so far", "accent bold")])
        pane = pane.centred(min(pane.width - 2, WIDEST), pane.height)
        # It scrolls by sentences, not rows, so that only those in sight need be wrapped.
        last_page = len(self._lines) - self._fitting_at_end(pane)
        pane.scrolling(PAGE, last_page + pane.height)
        text = pane.cut_columns(-2)[0]
        lines = self._lines[pane.canvas.offsets[PAGE].y :][: pane.height]
        _draw_rows(
            text, [r for line in lines for r in rows_of(line, self._scene.inked, text.width)]
        )

    def _tell(self, brief: bool) -> None:
        scene, self._brief = self._scene, brief
        self._lines = whole_story(scene.wording, scene.view, [*scene.players.values()], brief=brief)
        self.canvas.scroll(PAGE, 0, FAR)

    def _fitting_at_end(self, pane: Pane) -> int:
        room = pane.height
        for count, line in enumerate(reversed(self._lines)):
            room -= len(rows_of(line, self._scene.inked, pane.width - 2))
            if room < 0:
                return count
        return len(self._lines)
