"""What a table being played at and a table being replayed share: ways of looking around."""

from collections.abc import Sequence
from functools import partial

from aom.core.mechanics import Rules
from aom.core.seats import Seat
from aom.table.players import Player
from aom.text.wording import AnyView, Wording, wording_for

from ..drawing.canvas import Command
from ..drawing.lines import Inker
from ..drawing.parts import Key
from ..scene import AnyScene, Scene, look_of
from ..screens.boards import BoardsScreen
from ..screens.canvas_screen import CanvasScreen
from ..screens.card_browser import BrowserScreen
from ..screens.help import HelpScreen
from .story import StoryScreen


class GameScreen(CanvasScreen):
    def __init__(self, rules: Rules, players: Sequence[Player], wording: Wording) -> None:
        super().__init__()
        self.look, self._inks = look_of(rules.game), look_of(rules.game).inks(rules)
        self._shows_forces = False
        self.take_names(players, wording)

    def take_names(self, players: Sequence[Player], wording: Wording) -> None:
        tints = {each.name: f"{each.colour} bold" for each in players}
        self.wording, self.inked = wording, Inker({**tints, **self._inks})

    def key_commands(self) -> dict[str, Command]:
        commands = super().key_commands()
        # Esc closes whatever lies over the table, so one press too many must do no harm.
        del commands["escape"]
        return commands | {
            "b": self.do_boards,
            "l": self.do_story,
            "d": partial(self.do_story, brief=False),
            "r": self.do_forces,
            "c": self.do_cards,
            "?": self.do_help,
            "f1": self.do_help,
            "q": self.do_quit,
        }

    def scene_of(
        self, view: AnyView, players: Sequence[Player], focus: Seat, interlude: bool
    ) -> AnyScene:
        seats = {each.seat: each for each in players}
        return Scene(
            view,
            seats,
            self.wording,
            self.inked,
            focus,
            self.do_board,
            self.do_story,
            interlude,
            shows_forces=self._shows_forces,
        )

    def scene(self) -> AnyScene:
        raise NotImplementedError

    def taught_rules(self) -> Rules:
        """Those that the help and the cards tell of."""
        rules: Rules = self.scene().rules
        return rules

    def key_help(self) -> Sequence[Key]:
        raise NotImplementedError

    def do_boards(self) -> None:
        self.do_board(self.scene().seat_after(self.scene().focus))

    def do_board(self, seat: Seat) -> None:
        self.app.push_screen(BoardsScreen(self.look, self.scene(), seat))

    def do_story(self, brief: bool = True) -> None:
        self.app.push_screen(StoryScreen(self.scene(), brief))

    def do_forces(self) -> None:
        self._shows_forces = not self._shows_forces

    def do_cards(self) -> None:
        self.app.push_screen(BrowserScreen([self.taught_rules()]))

    def do_help(self) -> None:
        taught = self.taught_rules()
        aim = wording_for(taught, self.scene().view.factions).introduction
        rules = [("The aim", aim), *self.look.rules_summary(taught)]
        self.app.push_screen(HelpScreen(self, self.key_help(), rules, self.inked))
