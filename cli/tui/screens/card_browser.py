"""Every card and piece of a game, to leaf through or search."""

from collections.abc import Sequence
from functools import partial

from aom.core.mechanics import Rules
from aom.core.typed_text import folded
from aom.games import definition_of
from aom.text.catalogue import Entry, catalogue_of

from ..drawing.canvas import Command
from ..drawing.lines import Inker, Line
from ..drawing.pane import Pane
from ..drawing.parts import (
    BACK,
    Item,
    Key,
    draw_face,
    draw_heading,
    draw_items,
    draw_tabs,
    face_height,
)
from ..scene import face_of, look_of
from .pages_and_lists import ListScreen

CARD_WIDTH = 36


class BrowserScreen(ListScreen):
    def __init__(self, games: Sequence[Rules]) -> None:
        super().__init__()
        self._games = list(games)
        self._open()

    @property
    def typed(self) -> str:
        return self._sought

    def row_count(self) -> int:
        return len(self._entries())

    def draw(self, pane: Pane) -> None:
        title = definition_of(self._games[0].game).title
        search: Line = [("Type to search", "faint")]
        if self._sought:
            search = [("Search: ", "muted"), (f"{self._sought}▏", "text bold")]
        bar, body = draw_heading(pane, [(title, "accent bold")], search).cut_rows(1)
        tabs = [
            ([(name, "text")], partial(self.do_section, at))
            for at, name in enumerate(self._sections)
        ]
        draw_tabs(bar, tabs, -1 if self._sought else self._section)
        left, right = body.cut_columns(max(32, min(40, body.width // 4)))
        entries, inside = self._entries(), left.frame(ground="panel")
        items = [Item([(each.name, "text")], [(self._tag(each), "muted")]) for each in entries]
        draw_items(inside, "entries", items, self)
        if entries:
            self._draw_cards(right, entries)
        else:
            inside.inset(1).flow([[("Nothing has that in its name or text.", "muted")]])

    def key_commands(self) -> dict[str, Command]:
        return super().key_commands() | {
            "tab": self.do_game,
            "enter": self.scrolls("face", 8),
            "pagedown": self.scrolls("face", 8),
            "pageup": self.scrolls("face", -8),
        }

    def key_bar(self) -> Sequence[Key]:
        other = [Key("Tab", "other game")] * (len(self._games) > 1)
        return Key("←→", "section"), Key("↑↓", "entry"), *other, Key("PgUp PgDn", "read"), BACK

    def turn(self, way: int) -> None:
        self.do_section((self._section + way) % len(self._sections))

    def do_point(self, row: int) -> None:
        self.cursor = row
        self.canvas.offsets.pop("face", None)

    def do_section(self, section: int) -> None:
        self._section = section
        self.do_type("")

    def do_type(self, text: str) -> None:
        self._sought = text
        self.canvas.offsets.clear()
        self.cursor = 0

    def do_game(self) -> None:
        self._games.append(self._games.pop(0))
        self._open()

    def _draw_cards(self, pane: Pane, entries: Sequence[Entry]) -> None:
        """The page of cards that the cursor is on; or one alone, if some are long."""
        faces = [face_of(each, self._inked) for each in entries]
        across = max(1, pane.width // CARD_WIDTH)
        height = max(face_height(face, (pane.width + 1) // across - 1) for face in faces)
        if 2 * height > pane.height:
            draw_face(pane, faces[self.cursor])
            return
        count = across * (pane.height // height)
        first = self.cursor // count * count
        for at, face in enumerate(faces[first : first + count]):
            place = pane.part(0, at // across * height, pane.width, height).columns(across)
            draw_face(place[at % across], face, chosen=first + at == self.cursor)
            place[at % across].spot(partial(self.do_point, first + at))

    def _open(self) -> None:
        rules = self._games[0]
        self._sections = catalogue_of(rules).sections
        self._inked = Inker(look_of(rules.game).inks(rules))
        self.do_section(0)

    def _tag(self, entry: Entry) -> str:
        return f"{entry.owner} {entry.kind if self._sought else ''}".strip()

    def _entries(self) -> Sequence[Entry]:
        sections, sought = list(self._sections.values()), folded(self._sought)
        if not sought:
            return sections[self._section]
        found = (e for each in sections for e in each if sought in folded(e.title + e.summary))
        return sorted(found, key=lambda entry: sought not in folded(entry.name))
