"""What a table being played at and a table being replayed share: ways of looking around."""

from collections.abc import Mapping, Sequence
from typing import ClassVar

from aom.core.seats import Seat

from ..drawing.canvas import Command
from ..drawing.parts import Key
from ..scene import AnyScene
from ..screens.boards import BoardsScreen
from ..screens.browser import BrowserScreen
from ..screens.help import HelpScreen
from ..screens.painted import PaintedScreen
from ..screens.whole_story import StoryScreen
from .staging import Stage

LOOKING_HELP = (
    Key("b 1-4", "each player's whole board", ("boards",)),
    Key("i", "inspect things on the table", ("inspect",)),
    Key("l", "the whole story (the log)", ("story",)),
    Key("c", "browse all cards and pieces", ("cards",)),
)
CLOSING_HELP = (Key("t", "light or dark theme", ("theme",)), Key("q", "quit", ("quit",)))
CLOSING_KEYS = (
    Key("b", "boards", ("boards",)),
    Key("i", "inspect", ("inspect",)),
    Key("l", "log", ("story",)),
    Key("c", "cards", ("cards",)),
    Key("t", "theme", ("theme",)),
    Key("?", "help", ("help",)),
    Key("q", "quit", ("quit",)),
)


class ViewingScreen(PaintedScreen):
    KEYS: ClassVar[Mapping[str, Command]] = {
        **PaintedScreen.KEYS,
        **BoardsScreen.SEAT_KEYS,
        "b": ("boards",),
        "l": ("story",),
        "c": ("cards",),
        "?": ("help",),
        "f1": ("help",),
        "escape": ("help",),
        "q": ("quit",),
    }
    KEY_HELP: ClassVar[Sequence[Key]]

    def __init__(self, stage: Stage) -> None:
        super().__init__()
        self.stage = stage

    def scene(self) -> AnyScene:
        raise NotImplementedError

    def seat_after(self, seat: Seat) -> Seat:
        seats = self.scene().view.seats
        return seats[(seats.index(seat) + 1) % len(seats)]

    def do_boards(self) -> None:
        self.do_board(self.seat_after(self.scene().focus))

    def do_board(self, seat: Seat) -> None:
        if seat in self.scene().players:
            self.app.push_screen(BoardsScreen(self.stage.look, self.scene(), seat))

    def do_story(self) -> None:
        self.app.push_screen(StoryScreen(self.scene()))

    def do_cards(self) -> None:
        self.app.push_screen(BrowserScreen([self.scene().rules]))

    def do_help(self) -> None:
        scene = self.scene()
        summary = self.stage.look.rules_summary(scene.rules)
        rules = [("The aim", scene.wording.introduction), *summary]
        self.app.push_screen(HelpScreen(self.KEY_HELP, rules, scene.inked, self.perform))
