"""Who holds each seat, who is waited for, and for a host, how the others can join."""

from collections.abc import Sequence
from functools import partial

from aom.presenter.intents import HandOver, Rename
from aom.presenter.presenter import Presenter
from aom.table.bots import USUAL_LEVEL
from aom.table.players import REMOTE, Player

from ..drawing.canvas import Command
from ..drawing.lines import Line
from ..drawing.pane import Pane
from ..drawing.parts import BACK, Item, Key, draw_heading, draw_items
from .canvas_screen import Entry
from .pages_and_lists import ListScreen

REFRESH = 0.3
BESIDE_LINKS = 120


class SeatsScreen(ListScreen):
    """Its first row leads back, so that Enter alone never gives a seat away."""

    def __init__(self, presenter: Presenter, invitations: Sequence[str]) -> None:
        from ...links import links_of

        super().__init__()
        self._presenter, self._sitting = presenter, presenter.sitting
        self._invitations = invitations
        self._links = links_of(self._sitting)
        self._done = ""

    def on_mount(self) -> None:
        self.set_interval(REFRESH, self.repaint)

    def row_count(self) -> int:
        return len(self._sitting.players) + 1 + bool(self._links)

    def draw(self, pane: Pane) -> None:
        body = draw_heading(pane, [("Who is at the table", "accent bold")])
        invited = self._invited()
        # In a narrow window the code would break the links, so it waits for its own row.
        asked = self._at_spectators or (invited and self.cursor)
        if self._links and (asked or body.width >= BESIDE_LINKS):
            body = self._draw_code(body, invited)
        seats, rest = body.cut_rows(self.row_count() + 2)
        items = [
            Item([("Go to the table", "accent bold")]),
            *map(self._item, self._sitting.players),
            *[Item([("Spectators", "text")])] * bool(self._links),
        ]
        draw_items(seats.frame(ground="panel"), "seats", items, self)
        lines: list[Line] = [[(f"Not possible: {self.problem}.", "red")]] if self.problem else []
        lines += [[(self._done, "accent")]] * bool(self._done)
        if self._invitations:
            advice = "Move to a guest for their QR code. Enter hands an absent seat to a bot."
            copying = "If c copies nothing, hold Shift and select a link with the mouse."
            lines += [[(advice, "muted")], [], *([(each, "text")] for each in self._invitations)]
            lines += [[], [(copying, "muted")]]
        rest.page("invitations", lines)

    def key_bar(self) -> Sequence[Key]:
        keys = [Key("↑↓", "move"), Key("Enter", "choose")]
        if self._invitations:
            invited = self._invited()
            keys.append(
                Key("c", f"copy the link {f'for {invited.name}' if invited else 'to watch'}")
            )
        return *keys, *[Key("n", "your name")] * bool(self._sitting.local_seats), BACK

    def key_commands(self) -> dict[str, Command]:
        return super().key_commands() | {"c": self.do_copy, "n": self.do_rename, "w": self.do_back}

    def do_copy(self) -> None:
        if self._links:
            invited = self._invited()
            self.shell.copy(self._links[invited.seat if invited else None])
            whose = f"for {invited.name}. Send it to them alone" if invited else "for spectators"
            self._done = f"Copied the link {whose}: it opens in a browser, or with `aom join`."

    def do_rename(self) -> None:
        def rename(name: str) -> None:
            self._presenter.act(Rename(name))
            if len(self._sitting.local_seats) == 1:
                self.shell.settings.remember(name=name.strip())

        if self._sitting.local_seats:
            self.entry = Entry("Your name", lambda name: self.attempt(partial(rename, name)))

    @property
    def _at_spectators(self) -> bool:
        return self.cursor > len(self._sitting.players)

    def _draw_code(self, pane: Pane, invited: Player | None) -> Pane:
        """Gives the room that is left."""
        from ...links import qr_rows

        rows = qr_rows(self._links[invited.seat if invited else None])
        if len(rows) >= pane.height:
            return pane
        pane, code = pane.cut_columns(-len(rows[0]), 1)
        code.write(0, [(f"For {invited.name}" if invited else "To watch", "accent")], "centre")
        for y, row in enumerate(rows, 1):
            code.put(0, y, row, "white", "black")
        return pane

    def _invited(self) -> Player | None:
        """The highlighted guest; from the first row, the first who is absent."""
        players = self._sitting.players
        among = (
            players[self.cursor - 1 : self.cursor]
            if self.cursor
            else [p for p in players if not p.connected]
        )
        return next((each for each in among if each.who == REMOTE), None)

    def choose(self) -> None:
        if self._at_spectators:
            self.do_copy()
            return
        if not self.cursor:
            self.do_back()
            return
        player = self._sitting.players[self.cursor - 1]
        intent = HandOver(player.seat, None if player.stand_in else USUAL_LEVEL)
        self.attempt(partial(self._presenter.act, intent))

    def _item(self, player: Player) -> Item:
        if player.resigned:
            state = "has resigned"
        elif player.seat in self._sitting.local_seats:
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
