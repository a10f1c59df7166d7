"""Who holds each seat, who is waited for, and for a host, how the others can join."""

from collections.abc import Sequence
from functools import partial

from aom.presenter.intents import HandOver
from aom.presenter.presenter import Presenter
from aom.table.bots import USUAL_LEVEL
from aom.table.players import REMOTE, Player

from ..drawing.lines import Line
from ..drawing.pane import Pane
from ..drawing.parts import BACK, Item, Key, draw_heading, draw_items
from .pages_and_lists import ListScreen

REFRESH = 0.3


class SeatsScreen(ListScreen):
    """Its first row leads back, so that Enter alone never gives a seat away."""

    def __init__(self, presenter: Presenter, invitations: Sequence[str]) -> None:
        super().__init__()
        self._presenter, self._sitting = presenter, presenter.sitting
        self._invitations = invitations

    def on_mount(self) -> None:
        self.set_interval(REFRESH, self.repaint)

    def row_count(self) -> int:
        return len(self._sitting.players) + 1

    def draw(self, pane: Pane) -> None:
        body = draw_heading(pane, [("Who is at the table", "accent bold")])
        seats, rest = body.cut_rows(self.row_count() + 2)
        items = [
            Item([("Go to the table", "accent bold")]),
            *map(self._item, self._sitting.players),
        ]
        draw_items(seats.frame(ground="panel"), "seats", items, self)
        lines: list[Line] = [[(f"Not possible: {self.problem}.", "red")]] if self.problem else []
        if self._invitations:
            advice = "Choose an absent player to hand their seat to a bot, or back again."
            copying = "Hold Shift to select text with the mouse."
            lines += [[(advice, "muted")], [], *([(each, "text")] for each in self._invitations)]
            lines += [[], [(copying, "muted")]]
        rest.page("invitations", lines)

    def key_bar(self) -> Sequence[Key]:
        return Key("↑↓", "move"), Key("Enter", "choose"), BACK

    def choose(self) -> None:
        if not self.cursor:
            self.do_back()
            return
        player = self._sitting.players[self.cursor - 1]
        intent = HandOver(player.seat, None if player.stand_in else USUAL_LEVEL)
        self.attempt(partial(self._presenter.act, intent))

    def _item(self, player: Player) -> Item:
        if player.seat in self._sitting.local_seats:
            state = "at this terminal"
        elif not player.is_person:
            state = f"a bot ({player.who})"
        elif player.stand_in:
            state = f"a bot ({player.stand_in}) stands in"
        elif player.who == REMOTE:
            state = "has joined" if player.connected else "is not here"
        else:
            state = "the host"
        waited = " · waited for" * (player.seat == self._sitting.view(None).to_move)
        name = [(f"{player.seat} ", "muted"), (player.name, f"{player.colour} bold")]
        return Item(name, [(state, "text" if player.connected else "red"), (waited, "accent")])
