"""Setting up a new game: which game, the seats and the variants."""

from collections.abc import Callable, Iterator, Sequence
from functools import partial
from typing import TypeVar

from attrs import frozen

from aom.content.offered_mods import offered_mods
from aom.games import GAMES, definition_of
from aom.presenter.new_game import Plan, PlannedSeat
from aom.presenter.seating import holders_for
from aom.table.bots import BUILT_IN
from aom.table.network.addresses import EVERYWHERE, LOOPBACK
from aom.table.players import HUMAN, LONGEST_NAME, REMOTE, Player
from aom.text.phrases import details
from aom.text.wording import wording_for

from ...typed_paths import typed_mod
from ..app import Sequel
from ..drawing.canvas import Command
from ..drawing.lines import Line
from ..drawing.pane import Pane
from ..drawing.parts import BACK, Item, Key, draw_heading, draw_items
from ..screens.pages_and_lists import ListScreen
from ..table.screen import sit_down

T = TypeVar("T")
WIDEST, TALLEST = 104, 28
_PEOPLE = {
    HUMAN: (
        "a person",
        "A person at this terminal. Several pass the keyboard round, with a curtain for secrets.",
    ),
    REMOTE: ("a guest", "A friend elsewhere, who joins by a link that you will be given."),
}
_REACHES = {
    LOOPBACK: (
        "this machine",
        "Only this machine can connect, or friends who have an SSH tunnel to it. For friends on "
        "your home network, press →.",
    ),
    EVERYWHERE: (
        "the network",
        "Anyone who can reach this machine and has a link. It is not encrypted: beyond a network "
        "that you trust, use `aom host --cert`.",
    ),
}


@frozen
class Field:
    item: Item
    help: str
    turn: Callable[[int], None] | None = None
    press: Callable[[], None] | None = None
    """What Enter does. By default it starts the game."""
    text: str | None = None
    edit: Callable[[str], None] | None = None


class NewGameScreen(ListScreen):
    def __init__(self, plan: Plan) -> None:
        super().__init__()
        self._plan = plan
        self._offered = {game: offered_mods(definition_of(game)) for game in GAMES}
        self._path = ""
        self._listen = EVERYWHERE if self.shell.settings.listen == EVERYWHERE else LOOPBACK
        self.cursor = int(plan.hosted)

    @property
    def typed(self) -> str | None:
        return self._field().text

    def row_count(self) -> int:
        return len(self._fields())

    def draw(self, pane: Pane) -> None:
        heading = "Host a game" if self._plan.hosted else "New game"
        body = draw_heading(pane, [(heading, "accent bold")]).centred(WIDEST, TALLEST)
        form, side = body.cut_columns(max(46, body.width // 2))
        items = [field.item for field in self._fields()]
        draw_items(form.frame(ink="accent", ground="panel"), "form", items, self)
        lines: list[Line] = [[(self._field().help, "text")], []]
        if problem := self.problem or self._plan.problem():
            lines += [[("Not possible:", "red bold")], *([(x, "red")] for x in problem.split("\n"))]
        else:
            plan = self._plan
            wording = wording_for(plan.rules, [seat.faction for seat in plan.seats])
            title = definition_of(plan.game).title
            if advice := recommendation_line(plan):
                lines += [advice, []]
            lines += [[(title, "accent bold")], [(wording.introduction, "muted")]]
        side.inset(2, 1).page("help", lines)

    def key_commands(self) -> dict[str, Command]:
        return super().key_commands() | {"space": partial(self.do_turn, 1)}

    def key_bar(self) -> Sequence[Key]:
        change = Key("←→", "change") if self.typed is None else Key("abc", "type")
        enter = Key("Enter", "done" if self._field().press else "start the game")
        return Key("↑↓", "move"), change, enter, BACK

    def choose(self) -> None:
        self.attempt(self._field().press or self._begin)

    def turn(self, way: int) -> None:
        if turn := self._field().turn:
            self.attempt(partial(turn, way))

    def do_row(self, row: int) -> None:
        self.do_point(row)
        if self._field().turn:
            self.turn(1)
        elif self.typed is None:
            self.do_choose()

    def do_type(self, text: str) -> None:
        if edit := self._field().edit:
            edit(text)

    def _begin(self) -> None:
        table = self._plan.open_table()
        self._plan.remember(self.shell.settings)
        if self._plan.hosted:
            self.shell.settings.remember(listen=self._listen)
            self.shell.go_on_to(Sequel(table, self._listen))
        else:
            sit_down(self.shell, table)

    def _change_reach(self, way: int) -> None:
        self._listen = _next(list(_REACHES), self._listen, way)

    def _field(self) -> Field:
        fields = self._fields()
        self.cursor = min(self.cursor, len(fields) - 1)
        return fields[self.cursor]

    def _fields(self) -> list[Field]:
        plan = self._plan
        definition = definition_of(plan.game)
        fields = [
            Field(
                Item([("Start the game", "accent bold")]),
                "Press Enter to begin, or first change anything below.",
            ),
            _dial(
                [("Game", "text")],
                definition.title,
                "Which game to play.",
                lambda way: plan.change_game(_next(GAMES, plan.game, way)),
            ),
            _dial(
                [("Players", "text")],
                str(len(plan.seats)),
                "How many seats there are.",
                lambda way: plan.seat(_next(definition.players, len(plan.seats), way)),
            ),
        ]
        if plan.hosted:
            fields.insert(
                1, _dial([("Open to", "text")], *_REACHES[self._listen], self._change_reach)
            )
        for number, (seat, player) in enumerate(zip(plan.seats, plan.players(), strict=True), 1):
            fields += self._seat_fields(number, seat, player)
        return [*fields, *self._mod_fields()]

    def _seat_fields(self, number: int, seat: PlannedSeat, player: Player) -> Iterator[Field]:
        factions, holders = self._plan.factions, holders_for(self._plan.game)

        def change_faction(way: int) -> None:
            seat.faction = _next(list(factions), seat.faction, way)

        def change_holder(way: int) -> None:
            hosted = self._plan.hosted
            rising = [who for who in (HUMAN, *BUILT_IN) if who in holders]
            seat.who = _next([*rising, REMOTE], seat.who, way)
            self.cursor += self._plan.hosted - hosted

        def rename(name: str) -> None:
            seat.name = name[:LONGEST_NAME]

        label = [(f"Seat {number}", f"{player.colour} bold")]
        yield _dial(label, factions[seat.faction], "What this seat plays as.", change_faction)
        holder, about = _PEOPLE.get(seat.who) or (f"{seat.who} bot", details(holders[seat.who]))
        yield _dial([("  played by", "muted")], holder, about, change_holder)
        name = [(seat.name, "text bold")] if seat.name else [(player.name, "faint italic")]
        item, go_on = Item([("  name", "muted")], name), partial(self.do_step, 1)
        yield Field(item, "Type a name.", press=go_on, text=seat.name, edit=rename)

    def _mod_fields(self) -> Iterator[Field]:
        plan = self._plan

        def switch(mod: str, way: int = 1) -> None:
            others = [each for each in plan.mods if each != mod]
            plan.change_game(plan.game, others if mod in plan.mods else [*others, mod])

        def add_own() -> None:
            switch(typed_mod(self._path))
            self._path = ""

        offered = self._offered[plan.game]
        for mod in dict.fromkeys((*offered, *plan.mods)):
            label = [("Variant " if mod in offered else "Mod ", "muted"), (mod, "text")]
            state = "✓ on" if mod in plan.mods else "off"
            label += [(" ★", "accent")] * (mod in plan.recommendations)
            yield _dial(label, state, offered.get(mod, "A mod of your own."), partial(switch, mod))
        path = [(self._path[-22:], "text bold")] if self._path else [("a path", "faint italic")]
        yield Field(
            Item([("Your own mod", "muted")], path),
            f"Type or paste the path of a mod's file, folder or zip, and press Enter. {self._path}",
            press=add_own if self._path.strip() else None,
            text=self._path,
            edit=partial(setattr, self, "_path"),
        )


def recommendation_line(plan: Plan) -> Line:
    """Of a mod that is not yet on."""
    for mod, words in plan.recommendations.items():
        if mod not in plan.mods:
            return [(f"★ Try the variant {mod}: ", "accent"), (words, "text")]
    return ()


def _dial(label: Line, value: str, help: str, turn: Callable[[int], None]) -> Field:
    return Field(Item(label, value=value), help, turn)


def _next(choices: Sequence[T], now: T, way: int) -> T:
    return choices[(choices.index(now) + way) % len(choices) if now in choices else 0]
