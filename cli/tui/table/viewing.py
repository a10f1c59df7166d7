"""What a table being played at and a table being replayed share: ways of looking around."""

from collections.abc import Mapping, Sequence
from typing import ClassVar

from aom.core.mechanics import Rules
from aom.core.seats import Seat
from aom.text.wording import wording_for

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
        # Esc closes whatever lies over the table, so one press too many must do no harm.
        **{key: command for key, command in PaintedScreen.KEYS.items() if key != "escape"},
        **BoardsScreen.SEAT_KEYS,
        "b": ("boards",),
        "l": ("story",),
        "c": ("cards",),
        "?": ("help",),
        "f1": ("help",),
        "q": ("quit",),
    }
    KEY_HELP: ClassVar[Sequence[Key]]

    def __init__(self, stage: Stage) -> None:
        super().__init__()
        self.stage = stage

    def scene(self) -> AnyScene:
        raise NotImplementedError

    def taught_rules(self) -> Rules:
        """Those that the help and the cards tell of."""
        rules: Rules = self.scene().rules
        return rules

    def key_help(self) -> Sequence[Key]:
        return self.KEY_HELP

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
        self.app.push_screen(BrowserScreen([self.taught_rules()]))

    def do_help(self) -> None:
        scene = self.scene()
        look, taught = self.stage.look, self.taught_rules()
        aim = wording_for(taught, scene.view.factions).introduction
        rules = [("The aim", aim), *look.rules_summary(taught)]
        keys = self.key_help()
        self.app.push_screen(HelpScreen(keys, rules, scene.inked, self.perform))
