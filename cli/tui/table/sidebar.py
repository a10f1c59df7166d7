"""The column beside the board: the story, the coach, and whatever is being waited for."""

from collections.abc import Sequence

from attrs import frozen

from aom.presenter.frame import Frame
from aom.text.wording import Moment, Note

from ..drawing.canvas import Command
from ..drawing.lines import Inker, Line, Span, height_of
from ..drawing.pane import DOUBLE, Pane
from ..scene import AnyScene, Room
from ..screens.pages_and_lists import ListScreen
from .decision_panel import SIDE_BY_SIDE, DraftPanel
from .story import MOMENT_HUES, Story, draw_story

LEAST_DIALOGUE = 10


@frozen
class Notice:
    """Stands where a dialogue would, and has at most one thing to press."""

    title: Line
    lines: Sequence[Line]
    button: str = ""

    def height_wanted(self, width: int) -> int:
        return 2 + height_of(self.lines, width - 4) + bool(self.button)

    def draw(self, pane: Pane, screen: ListScreen) -> None:
        inside = pane.frame(self.title, "muted", "panel")
        inside.inset(1).flow(self.lines)
        if self.button:
            _draw_button(inside.row(inside.height - 1), self.button, screen.do_choose)


@frozen
class Curtain:
    """Hangs where the next person's secret decision will be. All else on the table is public."""

    name: Span

    def height_wanted(self, width: int) -> int:
        return 12 if width < 48 else 20

    def draw(self, pane: Pane, screen: ListScreen) -> None:
        pane.fill("red.pale")
        for y in range(pane.height):
            pane.put(0, y, "▒░ ░" * pane.width, "red soft")
        lines: list[Line] = [
            [("Pass the keyboard to ", "text bold"), self.name],
            [("Everyone else, look away.", "muted")],
        ]
        width = min(pane.width - 4, 46)
        sign = pane.centred(width, height_of(lines, width - 4) + 3 + (pane.height > 7))
        inside = sign.frame((), "accent", "panel", DOUBLE)
        inside.inset(1).flow(lines, align="centre")
        _draw_button(inside.row(inside.height - 1), "Lift the curtain", screen.do_choose)


@frozen
class Question:
    """Enter says no, so that one press too many gives up nothing that is worth keeping."""

    text: Line
    yes: Command
    no: Command
    yes_first: bool

    def height_wanted(self, width: int) -> int:
        return 4 + height_of([self.text], width - 4)

    def draw(self, pane: Pane, screen: ListScreen) -> None:
        inside = pane.frame([("Are you sure?", "red bold")], "red", "panel", DOUBLE)
        y = inside.inset(1).flow([self.text])
        for at, (label, click) in enumerate((("Yes", self.yes), ("No", self.no))):
            row = inside.row(y + at)
            if (label == "Yes") == self.yes_first:
                _draw_button(row, label, click)
            else:
                row.inset(1).ends(0, [(f"  {label}", "red bold")], [(label[0].lower(), "text")])
                row.spot(click)


@frozen
class Fanfare:
    """Stands where a notice would, while the game dwells on a moment."""

    moment: Moment
    text: Line

    def height_wanted(self, width: int) -> int:
        return 7 + min(3, height_of([self.text], width - 4))

    def draw(self, pane: Pane, screen: ListScreen) -> None:
        hue = MOMENT_HUES[self.moment.kind]
        inside, button = pane.frame((), hue, f"{hue}.pale", DOUBLE).cut_rows(-1)
        picture = _PICTURES[self.moment.kind] * (inside.height > 4)
        for y, row in enumerate(picture):
            inside.write(y, [(row, hue)], "centre")
        title = [(f"✦ {self.moment.title} ✦", f"{hue} bold")]
        inside.inset(1).flow([title, self.text], len(picture), "centre")
        _draw_button(button, "Skip ahead", screen.do_choose)


_PICTURES = {
    "age": ("  ╲  │  ╱  ", "─  ▄███▄  ─", "▔▔▔▔▔▔▔▔▔▔▔"),
    "god": ("▄▆███▆██▆▄", "    ▟▛    ", "    ▞     "),
    "hero": ("  ▄▀▀▀▄ ↑", "  █ ✦ █ │", "   ▀▄▀  │"),
    "landmark": ("▂▄▆███▆▄▂", " ║ ║ ║ ║ ", "▀▀▀▀▀▀▀▀▀"),
}

Panel = DraftPanel | Notice | Curtain | Question | Fanfare


def band_rows(panel: Panel, story: Story, inked: Inker, width: int, sidebar: Pane) -> int:
    """The rows that the news needs across the table, if a decision leaves it too few beside."""
    if not isinstance(panel, DraftPanel | Curtain):
        return 0
    across = story.height(inked, width)
    spare = max(across, sidebar.height - _least_height(panel, sidebar.width))
    fits = sidebar.width < SIDE_BY_SIDE and story.height(inked, sidebar.width) <= spare
    return 0 if fits else across


def _least_height(panel: Panel, width: int) -> int:
    if isinstance(panel, DraftPanel):
        return panel.height_needed(width)
    return min(panel.height_wanted(width), LEAST_DIALOGUE)


def draw_sidebar(
    room: Room, screen: ListScreen, scene: AnyScene, panel: Panel, story: Story, note: Note | None
) -> None:
    inked, pane = scene.inked, room.sidebar
    wanted, wide = panel.height_wanted(pane.width), pane.width >= SIDE_BY_SIDE
    coached = height_of([inked(note.text)], pane.width - 4) + 2 if note else 0
    if room.band:
        draw_story(room.band, story, inked, scene.show_story)
    elif not wide or isinstance(panel, Notice):
        news = 0 if note else story.height(inked, pane.width)
        least = min(_least_height(panel, pane.width), pane.height - min(news, 2))
        rows = max(least, min(wanted + coached, pane.height - news))
        told, pane = pane.cut_rows(-rows)
        draw_story(told, story, inked, scene.show_story)
    if note:
        least = min(wanted, pane.height - 3, LEAST_DIALOGUE // (1 + wide))
        box, pane = pane.cut_rows(min(coached, pane.height - least))
        inside = box.frame([(note.title, "teal bold")], "teal", "teal.pale").inset(1)
        inside.page("note", [inked(note.text)])
    panel.draw(pane, screen)


def _draw_button(row: Pane, label: str, click: Command) -> None:
    row.fill("chosen").inset(1).ends(0, [(f"▸ {label}", "text bold")], [("Enter", "text")])
    row.spot(click)


def notice(scene: AnyScene, frame: Frame, remark: Line) -> Notice | Fanfare:
    """For when nobody here is being asked anything."""
    remarks, mover = [remark] if remark else [], scene.view.to_move
    if frame.lesson_over:
        return Notice((), remarks, "Back to the start screen")
    if scene.interlude:
        return Notice([("It is decided", "accent")], remarks, "Go on")
    if mover is None:
        return Notice([("The game is over", "accent")], remarks, "See the final score")
    player, name = scene.players[mover], scene.name(mover)
    if player.bot and not remark and (moment := frame.latest_moment):
        return Fanfare(moment, scene.inked(moment.text))
    if player.bot or frame.standing_in:
        doing = " is thinking…" if player.bot else " fights on…"
        return Notice([name, (doing, "muted")], remarks, "Skip ahead")
    absent = ", who is not here just now" * (not player.connected)
    waiting = [("Waiting for ", "text"), name, (f"{absent}.", "text")]
    return Notice((), [waiting, *remarks])
