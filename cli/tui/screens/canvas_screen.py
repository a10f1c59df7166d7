"""A screen that is drawn whole, on one canvas, whenever anything changes.

A tree of widgets would have to be laid out again at each move of the game. This way a frame takes
milliseconds, any layout can depend on the window's size, and no old frame can keep a secret.
"""

from collections.abc import Callable, Sequence
from functools import partial
from typing import cast

from attrs import define
from textual import events
from textual.app import ComposeResult
from textual.geometry import Offset, Region
from textual.screen import Screen
from textual.strip import Strip
from textual.timer import Timer
from textual.widget import Widget

from ...streams import LEAST_HEIGHT, LEAST_WIDTH
from ..app import TableApp
from ..drawing.canvas import WAYS, Canvas, Command, Spot, things_on, towards
from ..drawing.palette import PLAIN, Palette
from ..drawing.pane import Pane
from ..drawing.parts import BACK, Key, draw_entry, draw_keys, float_face

LINGER = 0.45
"""Seconds for which the mouse must rest on a thing before its card comes up."""
WHEEL_ROWS = 2


class Sheet(Widget):
    """Shows its screen's canvas."""

    ALLOW_SELECT = False

    def __init__(self) -> None:
        super().__init__()
        self._canvas, self._palette = Canvas(0, 0), PLAIN
        self._strips: list[Strip] = []

    def show(self, canvas: Canvas, palette: Palette) -> None:
        """Sends the terminal only the rows that differ from the last frame."""
        old = self._canvas
        if (old.width, old.height, self._palette) != (canvas.width, canvas.height, palette):
            self._strips = [canvas.strip(y, palette) for y in range(canvas.height)]
            self.refresh()
        elif changed := [y for y, row in enumerate(canvas.rows) if row != old.rows[y]]:
            for y in changed:
                self._strips[y] = canvas.strip(y, palette)
            self.refresh(*(Region(0, y, canvas.width, 1) for y in changed))
        self._canvas, self._palette = canvas, palette

    def render_lines(self, crop: Region) -> list[Strip]:
        strips = self._strips[crop.y : crop.bottom]
        strips += [Strip.blank(crop.right)] * (crop.height - len(strips))
        return [strip.crop_extend(crop.x, crop.right, None) for strip in strips]


@define
class Entry:
    """A line of text that is being typed in place of the key bar."""

    label: str
    send: Callable[[str], None]
    text: str = ""


class CanvasScreen(Screen[None], inherit_bindings=False):
    ALLOW_SELECT = False

    def __init__(self) -> None:
        super().__init__()
        self.canvas = Canvas(0, 0)
        self._sheet = Sheet()
        self.entry: Entry | None = None
        self._inspected: int | None = None
        """Which thing the keyboard's cursor is on, while it is out on the table."""
        self._rested_at: Offset | None = None
        self._lingering: Timer | None = None

    @property
    def shell(self) -> TableApp:
        return cast(TableApp, self.app)

    def draw(self, pane: Pane) -> None:
        raise NotImplementedError

    def key_commands(self) -> dict[str, Command]:
        return {
            "t": self.shell.switch_palette,
            "i": self.do_inspect,
            "escape": self.do_back,
            "q": self.do_back,
        }

    def key_bar(self) -> Sequence[Key]:
        raise NotImplementedError

    @property
    def typed(self) -> str | None:
        """The text being edited. While there is one, letters go to it and are no commands."""
        return None

    def compose(self) -> ComposeResult:
        yield self._sheet

    def repaint(self) -> None:
        new = Canvas(*self.app.size, self.canvas)
        whole = Pane.whole(new)
        if self._too_small():
            self._draw_too_small(whole)
        else:
            body, bar = whole.cut_rows(-1)
            self.draw(body)
            if self.entry:
                draw_entry(bar, self.entry.label, self.entry.text)
            elif self._inspected is None:
                draw_keys(bar, self.key_bar(), self.key_commands())
            else:
                draw_keys(bar, (Key("←↑↓→", "move to another thing"), BACK), {})
            self._draw_card(whole)
        self.canvas = new
        self._sheet.show(new, self.shell.palette)

    def perform(self, command: Command) -> None:
        command()
        self.repaint()

    def perform_hover(self, command: Command) -> None:
        self.perform(command)

    def scrolls(self, window: str, rows: int) -> Command:
        return partial(self.canvas.scroll, window, 0, rows)

    def on_resize(self) -> None:
        self.repaint()

    def on_screen_resume(self) -> None:
        self.repaint()

    def on_key(self, event: events.Key) -> None:
        event.stop()
        self._forget_mouse()
        character = (event.character or "").strip() if event.is_printable else ""
        key = self.shell.keyboard_layout.latin(character.lower()) or event.key
        cased = key.upper() if character.isupper() else key
        if self._too_small():
            if key == "q":
                self.app.exit()
        elif self.entry:
            self._enter(self.entry, event)
        elif self._inspected is not None:
            self._inspected = towards(things_on(self.canvas), self._inspected, WAYS.get(key))
            self._scroll_to_inspected()
            self.repaint()
        elif event.is_printable and self.typed is not None:
            self._type(self.typed + (event.character or ""))
        elif key == "backspace" and self.typed:
            self._type(self.typed[:-1])
        elif command := (commands := self.key_commands()).get(cased) or commands.get(key):
            self.perform(command)

    def on_paste(self, event: events.Paste) -> None:
        if self.entry:
            self.entry.text += " ".join(event.text.split())
            self.repaint()
        elif self.typed is not None:
            self._type(self.typed + " ".join(event.text.split()))

    def on_click(self, event: events.Click) -> None:
        self._forget_mouse()
        self._inspected = None
        spot = self.canvas.spot_at(event.screen_offset)
        if spot and spot.click and event.button != 3:
            self.perform(spot.click)
        else:
            self._rest(event.screen_offset)

    def on_mouse_move(self, event: events.MouseMove) -> None:
        at, shown = event.screen_offset, self._rested_at
        spot = self.canvas.spot_at(at)
        if shown is not None and self.canvas.spot_at(shown) is spot:
            return
        self._forget_mouse()
        if spot and spot.about:
            self._lingering = self.set_timer(LINGER, lambda: self._rest(at))
        if spot and spot.hover:
            self.perform_hover(spot.hover)
        elif shown is not None:
            self.repaint()

    def on_mouse_scroll_down(self, event: events.MouseScrollDown) -> None:
        self._wheel(event, WHEEL_ROWS)

    def on_mouse_scroll_up(self, event: events.MouseScrollUp) -> None:
        self._wheel(event, -WHEEL_ROWS)

    def do_type(self, text: str) -> None:
        """Take this in place of `typed`."""

    def do_inspect(self) -> None:
        self._inspected = 0 if things_on(self.canvas) else None

    def do_back(self) -> None:
        if self.is_active:
            self.shell.leave_screen()

    def do_quit(self) -> None:
        self.app.exit()

    def _enter(self, entry: Entry, event: events.Key) -> None:
        if event.is_printable:
            entry.text += event.character or ""
        elif event.key == "backspace":
            entry.text = entry.text[:-1]
        elif event.key in ("enter", "escape"):
            self.entry = None
            if event.key == "enter" and entry.text.strip():
                self.perform(partial(entry.send, entry.text))
        self.repaint()

    def _type(self, text: str) -> None:
        self.perform(partial(self.do_type, text))

    def _wheel(self, event: events.MouseEvent, rows: int) -> None:
        if window := self.canvas.window_at(event.screen_offset):
            self._forget_mouse()
            across, down = (rows * 3, 0) if event.shift else (0, rows)
            self.perform(partial(self.canvas.scroll, window, across, down))

    def _rest(self, at: Offset) -> None:
        self._rested_at = at
        self.repaint()

    def _forget_mouse(self) -> None:
        self._rested_at = None
        if self._lingering:
            self._lingering.stop()
            self._lingering = None

    def _pointed_thing(self, canvas: Canvas) -> Spot | None:
        if self._inspected is None:
            return None if self._rested_at is None else canvas.spot_at(self._rested_at)
        things = things_on(canvas)
        return things[min(self._inspected, len(things) - 1)] if things else None

    def _scroll_to_inspected(self) -> None:
        spot = self._pointed_thing(self.canvas)
        if spot and spot.scroller in self.canvas.windows:
            window = self.canvas.windows[spot.scroller]
            self.canvas.scroll(spot.scroller, *Region.get_scroll_to_visible(window, spot.region))

    def _draw_card(self, whole: Pane) -> None:
        spot = self._pointed_thing(whole.canvas)
        if spot and spot.about:
            if self._inspected is not None:
                whole.part(*spot.seen).tint("chosen")
            spots = whole.canvas.spots.copy()
            float_face(whole, spot.about(), spot.seen)
            whole.canvas.spots = spots

    def _too_small(self) -> bool:
        return self.app.size.width < LEAST_WIDTH or self.app.size.height < LEAST_HEIGHT

    def _draw_too_small(self, pane: Pane) -> None:
        needed = f"the table needs {LEAST_WIDTH}×{LEAST_HEIGHT}"
        lines = (
            [("This window is too small.", "accent bold")],
            [(f"It is {pane.width}×{pane.height}, and {needed}.", "text")],
            [("Make it larger, or press q and play with --plain.", "muted")],
        )
        pane.flow(lines, max(0, pane.height // 2 - 3), "centre")
