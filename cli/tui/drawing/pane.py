"""A rectangle of a canvas, to draw in and to divide."""

from collections.abc import Callable, Iterable
from functools import partial
from typing import Literal

from attrs import define
from textual.geometry import Offset, Region, clamp

from .canvas import Canvas, Command, Face, Spot
from .lines import Line, height_of, shortened, width_of, wrapped

Align = Literal["left", "centre", "right"]
ROUND, HEAVY, DOUBLE = "╭╮╰╯─│", "┏┓┗┛━┃", "╔╗╚╝═║"


@define
class Pane:
    canvas: Canvas
    x: int
    y: int
    width: int
    height: int
    clip: Region
    scroller: str | None = None

    @classmethod
    def whole(cls, canvas: Canvas) -> "Pane":
        size = canvas.width, canvas.height
        return cls(canvas, 0, 0, *size, Region(0, 0, *size))

    @property
    def region(self) -> Region:
        return Region(self.x, self.y, self.width, self.height)

    def part(self, x: int, y: int, width: int, height: int) -> "Pane":
        region = Region(self.x + x, self.y + y, max(0, width), max(0, height))
        return Pane(self.canvas, *region, self.clip.intersection(region), self.scroller)

    def row(self, y: int) -> "Pane":
        return self.part(0, y, self.width, 1)

    def inset(self, x: int, y: int = 0) -> "Pane":
        return self.part(x, y, self.width - 2 * x, self.height - 2 * y)

    def centred(self, width: int, height: int) -> "Pane":
        width, height = min(width, self.width), min(height, self.height)
        return self.part((self.width - width) // 2, (self.height - height) // 2, width, height)

    def cut_rows(self, rows: int, gap: int = 0) -> tuple["Pane", "Pane"]:
        """The upper and lower parts. A negative number counts from the bottom."""
        at = clamp(rows if rows >= 0 else self.height + rows - gap, 0, self.height)
        lower = self.part(0, at + gap, self.width, self.height - at - gap)
        return self.part(0, 0, self.width, at), lower

    def cut_columns(self, columns: int, gap: int = 0) -> tuple["Pane", "Pane"]:
        at = clamp(columns if columns >= 0 else self.width + columns - gap, 0, self.width)
        right = self.part(at + gap, 0, self.width - at - gap, self.height)
        return self.part(0, 0, at, self.height), right

    def columns(self, count: int, gap: int = 1) -> list["Pane"]:
        edges = [at * (self.width + gap) // max(count, 1) for at in range(count + 1)]
        return [
            self.part(edges[at], 0, edges[at + 1] - edges[at] - gap, self.height)
            for at in range(count)
        ]

    def put(self, x: int, y: int, text: str, ink: str = "text", ground: str | None = None) -> int:
        """Gives the column after the text."""
        return x + self.canvas.put(self.x + x, self.y + y, text, ink, ground, self.clip)

    def write(self, y: int, line: Line, align: Align = "left", x: int = 0) -> int:
        """One row, shortened to fit. Gives the column after it."""
        if not self.clip.y <= self.y + y < self.clip.bottom:
            return x + width_of(line)
        line = shortened(line, self.width - x)
        if align != "left":
            x += (self.width - x - width_of(line)) // (2 if align == "centre" else 1)
        for text, ink in line:
            x = self.put(x, y, text, ink)
        return x

    def ends(self, y: int, left: Line, right: Line) -> None:
        """One row with something at each end. It is the left that gives way."""
        self.write(y, right, "right")
        self.write(y, shortened(left, self.width - width_of(right) - bool(right)))

    def flow(self, lines: Iterable[Line], y: int = 0, align: Align = "left") -> int:
        """Wrapped paragraphs, ending in an ellipsis if there is no room. Gives the next row."""
        rows = [row for line in lines for row in wrapped(line, self.width)]
        room = max(0, self.height - y)
        if 0 < room < len(rows):
            rows[room - 1] = [*rows[room - 1], (" …", "muted")]
        for at, row in enumerate(rows[:room], y):
            self.write(at, row, align)
        return y + min(room, len(rows))

    def fill(self, ground: str, char: str = " ", ink: str = "text") -> "Pane":
        self.canvas.fill(self.clip, char, ink, ground)
        return self

    def tint(self, ground: str) -> None:
        """A new ground under what is already drawn."""
        left, top, width, height = self.clip
        for _, _, grounds in self.canvas.rows[top : top + height]:
            grounds[left : left + width] = [ground] * width

    def frame(
        self,
        title: Line = (),
        ink: str = "faint",
        ground: str | None = None,
        edges: str = ROUND,
        note: Line = (),
    ) -> "Pane":
        """Draws a border with a title at its left and a note at its right. Gives the inside."""
        if ground:
            self.fill(ground)
        across = edges[4] * (self.width - 2)
        self.put(0, 0, edges[0] + across + edges[1], ink)
        self.put(0, self.height - 1, edges[2] + across + edges[3], ink)
        for x in (0, self.width - 1):
            self.canvas.fill(self.part(x, 1, 1, self.height - 2).clip, edges[5], ink, None)
        self.inset(1).ends(0, _padded(title), _padded(note))
        return self.inset(1, 1)

    def rule(self, y: int, title: Line = (), note: Line = (), ink: str = "faint") -> None:
        self.put(0, y, "─" * self.width, ink)
        self.ends(y, [*title, (" ", ink)] if title else (), [(" ", ink), *note] if note else ())

    def spot(
        self,
        click: Command | None = None,
        about: Callable[[], Face] | None = None,
        hover: Command | None = None,
    ) -> None:
        self.canvas.spots.append(Spot(self.region, self.clip, click, about, hover, self.scroller))

    def page(self, name: str, lines: Iterable[Line]) -> None:
        """Wrapped paragraphs that scroll if they must."""
        lines = list(lines)
        tall = height_of(lines, self.width) > self.height
        self.scrolling(name, height_of(lines, self.width - tall)).flow(lines)

    def scrolling(
        self, name: str, height: int, width: int = 0, show: Region | None = None
    ) -> "Pane":
        """A pane of at least this size, seen through this one, with bars if it does not fit.

        `show` is a part to bring into sight. That is done once, so that a wheel can scroll on.
        """
        wide = width > self.width - (height > self.height)
        tall = height > self.height - wide
        window = self.part(0, 0, self.width - tall, self.height - wide)
        width, height = max(width, window.width), max(height, window.height)
        offset = self.canvas.offsets.get(name, Offset())
        if show is not None and self.canvas.shown.get(name) != (show, window.height):
            self.canvas.shown[name] = show, window.height
            offset += Region.get_scroll_to_visible(Region(*offset, *window.region.size), show)
        x, y = clamp(offset.x, 0, width - window.width), clamp(offset.y, 0, height - window.height)
        self.canvas.offsets[name] = Offset(x, y)
        if tall or wide:
            self.canvas.windows[name] = window.clip
        if tall:
            for at, (char, way) in enumerate(_bar(window.height, height, y, "▲│┃▼")):
                self._bar_cell(window.width, at, char, partial(self.canvas.scroll, name, 0, way))
        if wide:
            for at, (char, way) in enumerate(_bar(window.width, width, x, "◂─━▸")):
                self._bar_cell(at, window.height, char, partial(self.canvas.scroll, name, way, 0))
        return Pane(self.canvas, self.x - x, self.y - y, width, height, window.clip, name)

    def _bar_cell(self, x: int, y: int, char: str, click: Command) -> None:
        self.put(x, y, char, "faint" if char in "│─" else "muted")
        self.part(x, y, 1, 1).spot(click)


def _padded(line: Line) -> Line:
    return [(" ", "text"), *line, (" ", "text")] if line else ()


def _bar(length: int, whole: int, offset: int, chars: str) -> list[tuple[str, int]]:
    """Each cell of a scroll bar, and how far a click on it scrolls."""
    back, track, thumb, on = tuple(chars)
    size = max(1, length * length // whole)
    start = round(offset * (length - size) / max(1, whole - length))
    page = max(1, length - 1)
    bar = [
        (thumb, 0) if start <= at < start + size else (track, -page if at < start else page)
        for at in range(length)
    ]
    if bar and offset:
        bar[0] = back, -page
    if bar and offset < whole - length:
        bar[-1] = on, page
    return bar
