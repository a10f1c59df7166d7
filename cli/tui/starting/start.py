"""The first screen: a menu in the doorway of a temple."""

from collections.abc import Callable, Sequence

from aom.api import load_rules
from aom.games import GAMES, definition_of
from aom.presenter.new_game import Plan, lesson_table

from ..drawing.lines import height_of
from ..drawing.pane import Pane
from ..drawing.parts import Item, Key, draw_items
from ..screens.card_browser import BrowserScreen
from ..screens.pages_and_lists import ListScreen
from ..table.screen import TableScreen
from .joining import JoinScreen
from .new_game import NewGameScreen, recommendation_line
from .saved_games import SavesScreen


class StartScreen(ListScreen):
    def __init__(self, plan: Plan) -> None:
        super().__init__()
        self._plan = plan
        titles = " or ".join(definition_of(game).title for game in GAMES)
        self._choices: list[tuple[str, str, Callable[[], object]]] = [
            ("New game", f"Play {titles}, against friends or bots.", self._new_game),
            ("Continue a saved game", "Or watch a finished one again.", self._continue),
            ("Host a game", "Friends join by a link that you send them.", self._host),
            ("Join a game", "With the link that a friend has sent you.", self._join),
            ("Learn to play", "A guided first turn, in under ten minutes.", self._learn),
            ("Browse the cards", "Every god, unit, building and tile.", self._browse),
            ("Quit", "", self.do_quit),
        ]

    def row_count(self) -> int:
        return len(self._choices)

    def draw(self, pane: Pane) -> None:
        if advice := recommendation_line(self._plan):
            pane, foot = pane.cut_rows(-min(2, height_of([advice], pane.width - 2)))
            foot.inset(1).flow([advice], align="centre")
        scale = max(1, min(3, (pane.width - 60) // 20, (pane.height - 18) // 5))
        doorway = draw_temple(pane, scale)
        count = len(self._choices)
        gap = int(doorway.height > count + 2)
        menu, words = doorway.centred(doorway.width, count + 2 + gap).cut_rows(count, gap)
        items = [Item([(label, "text bold")]) for label, _, _ in self._choices]
        draw_items(menu.centred(28, count), "menu", items, self)
        words.flow([[(self._choices[self.cursor][1], "muted italic")]], align="centre")

    def key_bar(self) -> Sequence[Key]:
        return (
            Key("↑↓", "move"),
            Key("Enter", "choose"),
            Key("t", "light or dark"),
            Key("q", "quit"),
        )

    def choose(self) -> None:
        self._choices[self.cursor][2]()

    def _new_game(self) -> None:
        self._plan.invite(False)
        self.app.push_screen(NewGameScreen(self._plan))

    def _host(self) -> None:
        self._plan.invite(True)
        self.app.push_screen(NewGameScreen(self._plan))

    def _join(self) -> None:
        self.app.push_screen(JoinScreen())

    def _continue(self) -> None:
        self.app.push_screen(SavesScreen())

    def _learn(self) -> None:
        table, lesson = lesson_table(self._plan.game)
        self.app.push_screen(TableScreen(table, lesson=lesson))

    def _browse(self) -> None:
        others = [load_rules(game=game) for game in GAMES if game != self._plan.game]
        self.app.push_screen(BrowserScreen([self._plan.rules, *others]))


HEIGHT, WIDTH = 21, 72
_TITLE = (
    "█▄ ▄█ █   █ ▀▀█▀▀ █   █ ▄▀▀▀▄ █     ▄▀▀▀▄ ▄▀▀▀▀ █   █",
    "█ ▀ █  ▀█▀    █   █▀▀▀█ █   █ █     █   █ █  ▀█  ▀█▀ ",
    "▀   ▀   ▀     ▀   ▀   ▀  ▀▀▀  ▀▀▀▀▀  ▀▀▀   ▀▀▀    ▀  ",
)
_SLOPE, _ROOF_ROWS = "▁▂▃▄▅▆▇", 3
_COLUMN = ("▜████▛", " ║║║║ ", "▟████▙")


def draw_temple(pane: Pane, scale: int) -> Pane:
    """Gives the doorway between its columns. Each step of `scale` adds a pair of them."""
    pane = pane.centred(WIDTH + 20 * (scale - 1), HEIGHT + 5 * (scale - 1))
    roof, pane = pane.cut_rows(scale - 1 + _ROOF_ROWS)
    _draw_pediment(roof)
    pane.write(0, [("A G E   O F", "muted bold")], "centre")
    for y, row in enumerate(_TITLE, 1):
        pane.write(y, [(row, "accent")], "centre")
    pane.inset(2).put(0, 4, "╒╕" * pane.width, "faint")
    hall, steps = pane.cut_rows(5)[1].cut_rows(-2)
    for at in range(scale):
        for x in (4 + 10 * at, hall.width - 10 - 10 * at):
            for y in range(hall.height):
                part = 0 if y == 0 else 2 if y == hall.height - 1 else 1
                hall.put(x, y, _COLUMN[part], "muted")
    steps.inset(2).put(0, 0, "▀" * steps.width, "muted")
    steps.put(0, 1, "▀" * steps.width, "faint")
    return hall.inset(10 * scale + 4)


def _draw_pediment(pane: Pane) -> None:
    half = pane.width // 2
    for x in range(half):
        eighths = 2 + (pane.height * 8 - 2) * x // (half - 1)
        for y in range(pane.height):
            filled = eighths - 8 * (pane.height - 1 - y)
            if filled > 0:
                block = _SLOPE[filled - 1] if filled < 8 else "█"
                pane.put(x, y, block, "muted")
                pane.put(pane.width - 1 - x, y, block, "muted")
