"""Things that many screens draw: lists, cards, the bar of keys."""

from collections.abc import Mapping, Sequence
from functools import partial
from typing import Protocol

from attrs import field, frozen
from textual.geometry import Region, clamp

from .canvas import Command, Face
from .lines import Line, cells, end_of, height_of, shortened, width_of
from .pane import DOUBLE, ROUND, Pane

FACE_WIDTH = 46
SHORT_NOTE = 14
"""A row's label gives way to a note of up to this width, such as `3 gold 2 favor`."""

POINT, POINT_INK = "◆", "red bold"
_KEY_NAMES = {"Esc": "escape", "←": "left", "→": "right", "↑": "up", "↓": "down"}


class ListOwner(Protocol):
    """The screen that has a list's cursor, and answers the mouse on its rows."""

    cursor: int

    def do_point(self, row: int) -> None: ...
    def do_row(self, row: int) -> None: ...
    def do_turn(self, way: int, row: int) -> None: ...


@frozen
class Item:
    """One row of a list."""

    label: Line
    note: Line = ()
    enabled: bool = True
    value: str | None = None
    """What stands between the arrows of a row that can be turned up and down."""
    key: str | None = None
    """The one that presses it, in a list whose rows have such."""


@frozen
class Key:
    """One of a screen's keys, as its bar and the help show it."""

    shown: str
    meaning: str
    name: str = field()
    """The key that a click on it presses, if the screen has such a one."""

    @name.default
    def _as_shown(self) -> str:
        return _KEY_NAMES.get(self.shown, self.shown.lower())


BACK = Key("Esc", "back")


def draw_items(
    pane: Pane, name: str, items: Sequence[Item], owner: ListOwner, marked: Sequence[int] = ()
) -> None:
    """A list that scrolls to follow its cursor or, when that is elsewhere, the marked rows.

    If those lie too far apart to be seen together, the others are left out for the while.
    """
    wanted = [owner.cursor] if 0 <= owner.cursor < len(items) else marked
    listed: Sequence[int] = range(len(items))
    show = Region(0, wanted[0], 1, wanted[-1] - wanted[0] + 1) if wanted else None
    if show and show.height > pane.height:
        listed, show = wanted, Region(0, 0, 1, 1)
    rows = pane.scrolling(name, len(listed), show=show)
    dial = max((cells(item.value) for item in items if item.value is not None), default=0)
    first = pane.canvas.offsets[name].y
    for y, at in enumerate(listed[first : first + pane.height], first):
        draw_item(rows.row(y), items[at], at, owner, min(dial, pane.width // 2))


def width_wanted(item: Item) -> int:
    dial = 0 if item.value is None else cells(item.value) + 5
    return 4 + width_of(item.label) + bool(item.note) + width_of(item.note) + dial


def draw_item(row: Pane, item: Item, at: int, owner: ListOwner, dial: int = 0) -> None:
    if at == owner.cursor:
        row.fill("chosen" if item.enabled else "card").put(0, 0, "▸", "text bold")
    row.spot(partial(owner.do_row, at), hover=partial(owner.do_point, at))
    margin = 2 if item.key is None else 3
    row.put(1, 0, item.key or "", "accent bold" if item.enabled else "faint")
    text = row.part(margin, 0, row.width - margin - 1, 1)
    if item.value is not None:
        text, knob = text.cut_columns(-dial - 4, 1)
        knob.inset(2).write(0, [(item.value, "text bold" if item.enabled else "faint")], "centre")
        for x, arrow, way in ((-1, " ◂ ", -1), (dial + 2, " ▸ ", 1)):
            button = row.part(knob.x - row.x + x, 0, 3, 1)
            button.put(0, 0, arrow, "accent" if item.enabled else "faint")
            button.spot(partial(owner.do_turn, way, at), hover=partial(owner.do_point, at))
    label = item.label if item.enabled else [(words, "faint") for words, _ in item.label]
    note = item.note if item.enabled else [(words, "faint") for words, _ in item.note]
    room = max(SHORT_NOTE, text.width - width_of(label) - 1)
    text.ends(0, label, shortened(note, room) if room >= min(20, width_of(note)) else ())


def draw_keys(pane: Pane, keys: Sequence[Key], commands: Mapping[str, Command]) -> None:
    """As many as fit. The last two, which lead to help and out, always do."""
    pane.fill("bar")
    shown = list(keys)
    while len(shown) > 2 and sum(cells(key.shown + key.meaning) + 3 for key in shown) > pane.width:
        del shown[-3]
    x = 1
    for key in shown:
        end = pane.write(0, [(key.shown, "accent bold"), (f" {key.meaning}", "muted")], x=x)
        pane.part(x, 0, end - x, 1).spot(commands.get(key.name))
        x = end + 2


def draw_entry(pane: Pane, label: str, text: str) -> None:
    keys = [
        ("Enter", "accent bold"),
        (" done ", "muted"),
        ("Esc", "accent bold"),
        (" cancel", "muted"),
    ]
    room = pane.width - cells(label) - width_of(keys) - 6
    line = [(f"{label}: ", "accent bold"), (end_of(text, room), "text"), ("▏", "accent")]
    pane.fill("bar").inset(1).ends(0, line, keys)


def draw_heading(pane: Pane, title: Line, note: Line = ()) -> Pane:
    """A bar across the top. Gives the room under it."""
    bar, rest = pane.cut_rows(1)
    bar.fill("bar").inset(1).ends(0, title, note)
    return rest


def draw_tabs(pane: Pane, tabs: Sequence[tuple[Line, Command]], chosen: int) -> None:
    """One row, which leaves out the first tabs if the chosen one would not fit."""
    widths = [width_of(label) + 3 for label, _ in tabs]
    first = next((at for at in range(chosen) if sum(widths[at : chosen + 2]) <= pane.width), chosen)
    x = 0
    for at, (label, click) in enumerate(tabs[first:], first):
        tab = pane.part(x, 0, widths[at] - 1, 1)
        tab.fill("chosen" if at == chosen else "card").write(0, label, x=1)
        tab.spot(click)
        x += widths[at]
    if x > pane.width + 1:
        pane.put(pane.width - 2, 0, " ▸", "muted", "table")


def draw_card_back(pane: Pane, hue: str) -> None:
    pane.frame((), hue, f"{hue}.pale").fill(f"{hue}.pale", "╳", f"{hue} soft")


def draw_face(pane: Pane, face: Face, chosen: bool = True) -> None:
    title, note = [(face.title, f"{face.hue} bold")], [(face.kind, "muted italic")]
    ink, ground, edges = (face.hue, "card", DOUBLE) if chosen else ("faint", "panel", ROUND)
    fits = face.kind and width_of(title) + width_of(note) + 7 <= pane.width
    inside = pane.frame(title, ink, ground, edges, note if fits else ()).inset(1)
    if chosen:
        inside.page("face", face.lines)
    else:
        inside.flow(face.lines)


def face_height(face: Face, width: int) -> int:
    return height_of(face.lines, width - 4) + 2


def float_face(screen: Pane, face: Face, beside: Region) -> None:
    """Over whatever is there, but clear of the thing that it tells of."""
    width = min(FACE_WIDTH, screen.width)
    height = min(face_height(face, width), screen.height - 1)
    x, y = beside.x, beside.bottom
    if y + height >= screen.height:
        y = beside.y - height
    if y < 0:
        x = beside.right if beside.right + width <= screen.width else beside.x - width
    x, y = clamp(x, 0, screen.width - width), clamp(y, 0, screen.height - 1 - height)
    draw_face(screen.part(x, y, width, height), face)


def points_line(points: int) -> Line:
    return [(f"{POINT}{points}", POINT_INK)]


def chance_ink(chance: float) -> str:
    return "green" if chance >= 0.55 else "red" if chance <= 0.45 else "yellow"


def gauge(chance: float, width: int) -> Line:
    filled = round(chance * width)
    return [("━" * filled, chance_ink(chance)), ("─" * (width - filled), "faint")]
