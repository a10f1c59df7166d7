"""The first screen."""

from collections.abc import Callable, Sequence

from aom.api import load_rules
from aom.games import DEFAULT_GAME, GAMES, definition_of
from aom.presenter.new_game import Plan
from aom.table.local import Table
from aom.table.players import seat_players
from aom.text.wording import lesson_of

from ..drawing.pane import Pane
from ..drawing.parts import Item, Key, draw_items
from ..screens.browser import BrowserScreen
from ..screens.listing import ListScreen
from ..table.screen import TableScreen
from .form import NewGameScreen
from .saved_games import SavesScreen
from .temple import draw_temple


class StartScreen(ListScreen):
    def __init__(self, plan: Plan) -> None:
        super().__init__()
        self._plan = plan
        titles = " or ".join(definition_of(game).title for game in GAMES)
        self._choices: list[tuple[str, str, Callable[[], object]]] = [
            ("New game", f"Play {titles}, against friends or bots.", self._new_game),
            ("Continue a saved game", "Or watch a finished one again.", self._continue),
            ("Learn to play", "A guided first turn, in under ten minutes.", self._learn),
            ("Browse the cards", "Every god, unit, building and tile.", self._browse),
            ("Quit", "", self.do_quit),
        ]

    def row_count(self) -> int:
        return len(self._choices)

    def draw(self, pane: Pane) -> None:
        scale = max(1, min(3, (pane.width - 60) // 20, (pane.height - 18) // 5))
        doorway = draw_temple(pane, scale)
        count = len(self._choices)
        menu, words = doorway.centred(doorway.width, count + 3).cut_rows(count, 1)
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
        self.app.push_screen(NewGameScreen(self._plan))

    def _continue(self) -> None:
        self.app.push_screen(SavesScreen())

    def _learn(self) -> None:
        lesson = lesson_of(self._plan.game) or lesson_of(DEFAULT_GAME)
        assert lesson is not None
        game, seats, names = lesson.set_up()
        table = Table.start(game, seat_players(game.rules, seats, names), autosave=False)
        self.app.push_screen(TableScreen(table, lesson=lesson))

    def _browse(self) -> None:
        others = [load_rules(game=game) for game in GAMES if game != self._plan.game]
        self.app.push_screen(BrowserScreen([self._plan.rules, *others]))
