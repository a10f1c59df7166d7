"""The list of saved games."""

from collections.abc import Sequence
from functools import partial

from aom.games import definition_of
from aom.table.local import Table, UntrustedBots
from aom.table.saves.loading import Listed, list_saves
from aom.table.saves.replay import Replay

from ..app import Sequel
from ..drawing.canvas import Command
from ..drawing.lines import Line, joined
from ..drawing.pane import Pane
from ..drawing.parts import BACK, Item, Key, draw_heading, draw_items
from ..screens.pages_and_lists import ListScreen
from ..table.replay import ReplayScreen
from ..table.screen import sit_down

WIDEST = 110


class SavesScreen(ListScreen):
    def __init__(self) -> None:
        super().__init__()
        self._saves = list_saves()
        self._strangers: Sequence[str] = ()

    def row_count(self) -> int:
        return len(self._saves)

    def draw(self, pane: Pane) -> None:
        body = draw_heading(pane, [("Saved games", "accent bold")])
        games, about = body.centred(WIDEST, body.height).cut_rows(-6)
        inside = games.frame(ink="accent", ground="panel")
        if not self._saves:
            words = "There is no saved game yet. Every game saves itself as you play."
            inside.inset(2, 1).flow([[(words, "muted")]])
            return
        draw_items(inside, "saves", list(map(_item, self._saves)), self)
        problem: list[Line] = [[(self.problem, "red")]] if self.problem else []
        about.inset(2).page("about", problem + _particulars(self._saves[self.cursor]))

    def key_commands(self) -> dict[str, Command]:
        return super().key_commands() | {"r": self.do_replay, "y": self.do_trust}

    def key_bar(self) -> Sequence[Key]:
        trust = [Key("y", "yes, run that code")] * bool(self._strangers)
        return *trust, Key("Enter", "continue"), Key("r", "replay"), BACK

    def choose(self) -> None:
        self.attempt(self._resume)

    def do_point(self, row: int) -> None:
        if row != self.cursor:
            self.cursor, self.problem, self._strangers = row, "", ()

    def do_trust(self) -> None:
        if self._strangers:
            self.attempt(partial(self._resume, self._strangers))

    def do_replay(self) -> None:
        if self._saves:
            path = self._saves[self.cursor].path
            self.attempt(lambda: self.app.push_screen(ReplayScreen(Replay(path))))

    def _resume(self, trust: Sequence[str] = ()) -> None:
        save = self._saves[self.cursor]
        if save.over:
            self.do_replay()
            return
        try:
            table = Table.resume(save.path, trust=trust)
        except UntrustedBots as doubt:
            self.problem, self._strangers = f"{doubt}. Press y to give it.", doubt.bots
            return
        if save.hosted:
            self.shell.go_on_to(Sequel(table))
        else:
            sit_down(self.shell, table)


def _item(save: Listed) -> Item:
    names = joined([(each.name, f"{each.colour} bold")] for each in save.players)
    state = "finished" if save.over else "hosted" if save.hosted else f"move {save.moves + 1}"
    return Item([(f"{save.saved_at:%d %b %H:%M}  ", "muted"), *names], [(state, "muted")])


def _particulars(save: Listed) -> list[Line]:
    mods = f" with {', '.join(save.mods)}" if save.mods else ""
    seats = ", ".join(f"{each.name} ({each.faction}, {each.who})" for each in save.players)
    title = definition_of(save.game).title
    return [[(title, "text bold"), (f"{mods}: {seats}", "text")], [(str(save.path), "faint")]]
