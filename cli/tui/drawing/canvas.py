"""A frame being drawn: its cells, and the places on it that answer to the cursor."""

from collections.abc import Callable, Sequence
from functools import lru_cache
from itertools import groupby

from attrs import frozen
from rich.cells import split_graphemes
from rich.segment import Segment
from textual.geometry import Offset, Region
from textual.strip import Strip

from aom.content.characters import printable

from .lines import NO_BREAK, Line
from .palette import Palette, style_of

Command = Callable[[], object]
"""What a key or a click does. The screen is drawn anew after it."""
Row = tuple[list[str], list[str], list[str]]


@frozen
class Face:
    """The card that tells of one thing."""

    title: str
    kind: str
    lines: Sequence[Line]
    hue: str = "grey"


@frozen
class Spot:
    region: Region
    seen: Region
    """The part of it that has not been scrolled out of sight."""
    click: Command | None = None
    about: Callable[[], Face] | None = None
    hover: Command | None = None
    scroller: str | None = None
    """The name of the scrolling window that it lies in."""


class Canvas:
    def __init__(self, width: int, height: int, before: "Canvas | None" = None) -> None:
        self.width, self.height = width, height
        self.rows: list[Row] = [
            ([" "] * width, ["text"] * width, ["table"] * width) for _ in range(height)
        ]
        self.spots: list[Spot] = []
        self.windows: dict[str, Region] = {}
        self.offsets: dict[str, Offset] = before.offsets if before else {}
        """How far each window is scrolled. This and the next are handed from frame to frame."""
        self.shown: dict[str, tuple[Region, int]] = before.shown if before else {}
        """What each window last brought into sight, and how tall it was."""

    def put(self, x: int, y: int, text: str, ink: str, ground: str | None, clip: Region) -> int:
        """Gives the width of the text, whether or not it is all in sight."""
        glyphs = _glyphs(text)
        left, top, width, height = clip
        start, end = max(x, left), min(x + len(glyphs), left + width)
        if start < end and top <= y < top + height:
            chars, inks, grounds = self.rows[y]
            if not (chars[start] and chars[end % self.width]):
                self._clear_halves(chars, start, end)
            chars[start:end] = glyphs[start - x : end - x]
            chars[start] = chars[start] or " "
            if end - x < len(glyphs) and not glyphs[end - x]:
                chars[end - 1] = " "
            inks[start:end] = [ink] * (end - start)
            if ground:
                grounds[start:end] = [ground] * (end - start)
        return len(glyphs)

    def fill(self, region: Region, char: str, ink: str, ground: str | None) -> None:
        left, top, width, height = region
        if width <= 0:
            return
        end, new_chars, new_inks = left + width, [char] * width, [ink] * width
        for chars, inks, grounds in self.rows[top : top + height]:
            self._clear_halves(chars, left, end)
            chars[left:end], inks[left:end] = new_chars, new_inks
            if ground:
                grounds[left:end] = [ground] * width

    def _clear_halves(self, chars: list[str], start: int, end: int) -> None:
        """Half of a wide character cannot be shown, so one that is about to be cut must go."""
        if start and not chars[start]:
            chars[start - 1] = " "
        if end < self.width and not chars[end]:
            chars[end] = " "

    def scroll(self, window: str, across: int, down: int) -> None:
        self.offsets[window] = self.offsets.get(window, Offset()) + Offset(across, down)

    def spot_at(self, at: Offset) -> Spot | None:
        return next((spot for spot in reversed(self.spots) if spot.seen.contains(*at)), None)

    def window_at(self, at: Offset) -> str | None:
        named = reversed(self.windows.items())
        return next((name for name, region in named if region.contains(*at)), None)

    def strip(self, y: int, palette: Palette) -> Strip:
        chars, inks, grounds = self.rows[y]
        segments, at = [], 0
        for (ink, ground), run in groupby(zip(inks, grounds, strict=True)):
            end = at + len(list(run))
            segments.append(Segment("".join(chars[at:end]), style_of(palette, ink, ground)))
            at = end
        return Strip(segments, self.width)

    def text(self) -> str:
        return "\n".join("".join(chars).rstrip() for chars, _, _ in self.rows)


@lru_cache(maxsize=8192)
def _glyphs(text: str) -> tuple[str, ...]:
    """One for each cell. The second cell of a wide character holds nothing."""
    text = printable(text).replace(NO_BREAK, " ")
    if text.isascii():
        return tuple(text)
    glyphs: list[str] = []
    for start, end, width in split_graphemes(text)[0]:
        if width:
            glyphs += [text[start:end], *[""] * (width - 1)]
    return tuple(glyphs)


Way = tuple[int, int]
WAYS: dict[str, Way] = {"left": (-1, 0), "right": (1, 0), "up": (0, -1), "down": (0, 1)}
_CELL_ASPECT = 2


def things_on(canvas: Canvas) -> list[Spot]:
    """All that has a card, and is in sight or can be scrolled to."""
    return [spot for spot in canvas.spots if spot.about and (spot.seen.area or spot.scroller)]


def towards(things: Sequence[Spot], at: int, way: Way | None) -> int | None:
    """The nearest thing that way, or the same one if there is none. With no way, nothing."""
    if way is None or not things:
        return None
    at = min(at, len(things) - 1)
    here = things[at]

    def distance(to: int) -> tuple[bool, float]:
        there = things[to]
        (x, y), (to_x, to_y) = here.region.center, there.region.center
        across, down = to_x - x, (to_y - y) * _CELL_ASPECT
        ahead = across * way[0] + down * way[1]
        aside = abs(across * way[1] + down * way[0])
        hidden = not there.seen.area and there.scroller != here.scroller
        inner = here.scroller is not None and there.scroller == here.scroller
        return ahead <= 0 or hidden, (ahead + 3 * aside) / (2 if inner else 1)

    nearest = min(range(len(things)), key=distance)
    return at if distance(nearest)[0] else nearest
