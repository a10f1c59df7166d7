"""A player's resources, army and city."""

from collections.abc import Callable, Sequence
from functools import partial

from attrs import frozen

from aom.content.english import amount
from aom.core.bags import counted
from aom.core.moves import Move
from aom.core.seats import Seat
from aom.games.mythology.model.marked_units import kind_of
from aom.games.mythology.model.notation import DESTROY, SACRIFICE, STEAL
from aom.games.mythology.rules.effects.in_force import setting_for
from aom.games.mythology.rules.holdings import workforce
from aom.games.mythology.rules.turn import storage_limit
from aom.games.mythology.text.board import lasting_effects, marker_names
from aom.games.mythology.text.dice import short_might
from aom.games.mythology.text.table_facts import foreseen_player

from ..drawing.canvas import Face
from ..drawing.lines import Line, cells, fitting, width_of, wrapped
from ..drawing.pane import Pane
from .pieces import CUBE, WORKER, Scene, emblem_of

STORE_WIDTH, PLOT_WIDTH = 19, 9


@frozen
class Stack:
    """All of a player's pieces of one kind."""

    name: str
    count: int
    about: Callable[[], Face]
    moves: Sequence[Move]
    note: str = ""
    emblem: Line = ()

    @property
    def label(self) -> str:
        return self.name + (f" ×{self.count}" if self.count > 1 else "")


Lists = Sequence[tuple[Line, Sequence[Stack]]]
"""Each with its title."""


def store_rows(scene: Scene, width: int) -> int:
    return min(3, -(-len(scene.rules.resources) // _store_columns(width)))


def idle_workers(scene: Scene, seat: Seat) -> Line:
    board = scene.view.sight.board
    player = board.players[seat]
    idle = len(workforce(scene.rules, board, player)) - len(
        foreseen_player(scene.view, scene.foreseen, seat).workers
    )
    return [(f"{WORKER} {amount(idle, 'idle worker')}", "muted")] if idle > 0 else ()


def draw_stores(pane: Pane, scene: Scene, seat: Seat) -> None:
    """Each resource against the storage limit, and what the choice being made would leave."""
    rules, board = scene.rules, scene.view.sight.board
    player, after = board.players[seat], foreseen_player(scene.view, scene.foreseen, seat)
    across = _store_columns(pane.width)
    shelves = pane.scrolling(f"stores {seat}", -(-len(rules.resources) // across))
    indent = min(8, max(cells(each.name) for each in rules.resources.values())) + 1
    for at, (id, resource) in enumerate(rules.resources.items()):
        shelf = shelves.row(at // across).columns(across, 1 + (pane.width > 44))[at % across]
        held, then = player.resources[id], after.resources[id]
        limit = storage_limit(rules, board, player, id)
        shelf.spot(about=scene.about("resource", id))
        over = limit is not None and then > limit
        count: Line = [
            (f"{held}→" * (then != held), "muted"),
            (str(then), "red bold" if over else "accent bold" if then != held else "text bold"),
            ("" if limit is None else f"/{limit}{'!' * over}", "red" if over else "muted"),
        ]
        name, rest = shelf.cut_columns(indent)
        name.write(0, [(resource.name, resource.colour)])
        kept = then if limit is None else min(then, limit)
        pips = CUBE * kept, "·" * ((limit or 0) - kept), "□" * (then - kept)
        inks = resource.colour, "faint", "red"
        x = max(rest.write(0, count) + 1, 8 if rest.width > 18 else 4)
        gap = " " * (rest.width - 8 >= 2 * max(limit or 0, *after.resources.values()))
        cubes = [
            (gap.join(row) + gap * bool(row), ink) for row, ink in zip(pips, inks, strict=True)
        ]
        rest.write(0, cubes, x=x)


def draw_army_and_city(pane: Pane, scene: Scene, seat: Seat) -> None:
    _draw_lists(pane, scene, f"lists {seat}", _everything(scene, seat))


def army_and_city_rows(scene: Scene, seat: Seat, width: int) -> int:
    return _laid_out(_everything(scene, seat), width)[1]


def _everything(scene: Scene, seat: Seat) -> Lists:
    player = scene.view.sight.board.players[seat]
    army = [(f"Army {len(player.units)}", "accent")], _units(scene, seat)
    city = [(f"City {len(player.buildings)}", "accent")], _buildings(scene, seat)
    return [army, city, *_boons(scene, seat)]


def draw_armies(pane: Pane, scene: Scene) -> None:
    """Everyone's, the rivals' first."""
    own, *rivals = scene.view.sight.board.clockwise(scene.focus)
    lists = []
    for seat in (*rivals, own):
        size = len(scene.view.sight.board.players[seat].units)
        lists.append(([scene.name(seat), (f" ({size})", "text bold")], _units(scene, seat)))
    _draw_lists(pane, scene, "armies", lists)


def _laid_out(lists: Lists, width: int) -> tuple[list[tuple[int, int, Line, Stack | None]], int]:
    """The column and row of each title and stack, and how many rows that makes."""
    found: list[tuple[int, int, Line, Stack | None]] = []
    y = 0
    for words, stacks in lists:
        title = [*words, (":" * bool(stacks), "muted")]
        found.append((0, y, title, None))
        x = width_of(title) + 1
        for stack in stacks:
            comma = "," * (stack is not stacks[-1] and not stack.emblem)
            text = [*stack.emblem, (stack.label + comma, "text")]
            if x + width_of(text) > width:
                x, y = 0, y + 1
            found.append((x, y, text, stack))
            x += width_of(text) + 1
        y += 1
    return found, y


def _draw_lists(pane: Pane, scene: Scene, name: str, lists: Lists) -> None:
    """Running lists, each after its title, which scroll together."""
    scrolls = _laid_out(lists, pane.width)[1] > pane.height
    found, rows = _laid_out(lists, pane.width - scrolls)
    page = pane.scrolling(name, rows)
    for x, y, text, stack in found:
        place = page.part(x, y, min(width_of(text), page.width), 1)
        if stack and scene.offer(place, stack.about, *stack.moves):
            place.fill("chosen")
        place.write(0, text)


def draw_city_over_army(pane: Pane, scene: Scene, seat: Seat) -> None:
    rules, player = scene.rules, scene.view.sight.board.players[seat]
    spaces = setting_for(rules, scene.view.sight.board, player, "city_spaces")
    spaces, across = (
        max(spaces, len(player.buildings)),
        max(1, (pane.width + 1) // (PLOT_WIDTH + 1)),
    )
    if boons := _boons(scene, seat):
        rows = _laid_out(boons, pane.width)[1]
        pane, below = pane.cut_rows(pane.height - min(rows, max(1, pane.height // 3)))
        _draw_lists(below, scene, f"boons {seat}", boons)
    units, buildings = _units(scene, seat), _buildings(scene, seat)
    across = min(across, 4)
    plots = -(-spaces // across) * 3 - 1
    gridded = across == 4 and pane.height >= plots + 2 + max(6, min(len(units), 10))
    share = (pane.height - 2) * len(buildings) // max(1, len(buildings) + len(units))
    city_rows = plots if gridded else max(min(len(buildings), share), 1, (pane.height - 2) // 3)
    city, army = pane.cut_rows(city_rows + 1)
    city.rule(0, [("City", "muted")], [(f"{len(player.buildings)}/{spaces}", "text")])
    army.rule(0, [("Army", "muted")], [(amount(len(player.units), "unit"), "text")])
    if gridded:
        _draw_plots(city.cut_rows(1)[1], scene, buildings, spaces, across)
    else:
        _draw_stacks(city.cut_rows(1)[1], scene, f"city {seat}", buildings)
    _draw_stacks(army.cut_rows(1)[1], scene, f"army {seat}", units)


def _draw_plots(pane: Pane, scene: Scene, built: Sequence[Stack], spaces: int, across: int) -> None:
    each = [stack for stack in built for _ in range(stack.count)]
    for at in range(spaces):
        plot = pane.part(0, at // across * 3, pane.width, 2).columns(across)[at % across]
        if at >= len(each):
            plot.fill("panel").write(0, [("·", "faint")], "centre")
            continue
        pointed = scene.offer(plot, each[at].about, *each[at].moves)
        plot.fill("chosen" if pointed else "grey.rich")
        name = [(each[at].name, "text bold")]
        roofed = len(wrapped(name, plot.width)) == 1
        if roofed:
            plot.write(0, [("▁▃▅▃▁", "brown")], "centre")
        rows = wrapped(name, plot.width)
        rows = [rows[0], [*rows[1], ("…", "text")]] if len(rows) > 2 else rows
        for y, row in enumerate(rows, roofed):
            plot.write(y, row, "centre")


def _draw_stacks(pane: Pane, scene: Scene, name: str, stacks: Sequence[Stack]) -> None:
    across = 2 if len(stacks) > pane.height and pane.width >= 32 else 1
    rows = -(-len(stacks) // across)
    page = pane.scrolling(name, rows)
    for at, stack in enumerate(stacks):
        place = page.row(at % rows).columns(across)[at // rows]
        if scene.offer(place, stack.about, *stack.moves):
            place.fill("chosen")
        count = [(f"{stack.count:>2}", "text bold")]
        noted = [*stack.emblem, (stack.name, "text"), (f" {stack.note}", "faint")]
        place.ends(0, fitting(place.width - 3, noted, noted[:-1]), count)


def _store_columns(width: int) -> int:
    return min(2, max(1, (width + 1) // (STORE_WIDTH + 1)))


def _units(scene: Scene, seat: Seat) -> list[Stack]:
    player = scene.view.sight.board.players[seat]
    counts = counted(player.units)
    return [
        Stack(
            unit.name,
            counts[id],
            scene.about("unit", kind_of(id), seat),
            [DESTROY[seat, id], *[SACRIFICE[id]] * (seat == scene.focus)],
            short_might(scene.rules, unit.dice),
            [emblem_of(scene, seat, id)],
        )
        for id, unit in scene.rules.index.cultures[player.culture].ownable.items()
        if id in counts
    ]


def _buildings(scene: Scene, seat: Seat) -> list[Stack]:
    counts = counted(scene.view.sight.board.players[seat].buildings)
    return [
        Stack(
            building.name,
            counts[id],
            scene.about("building", id),
            [DESTROY[seat, id], STEAL[seat, id]],
        )
        for id, building in scene.rules.buildings.items()
        if id in counts
    ]


def _boons(scene: Scene, seat: Seat) -> Lists:
    """The player's upgrades and lasting effects, under a title each if there are any."""
    rules, player = scene.rules, scene.view.sight.board.players[seat]
    upgrades = [
        Stack(
            rules.upgrades[id].name,
            count,
            scene.about("upgrade", id),
            [DESTROY[seat, id], STEAL[seat, id]],
        )
        for id, count in counted(player.upgrades).items()
    ]
    lasting = [
        Stack(each.name, 1, partial(Face, each.name, "in force", [scene.inked(each.text)]), [])
        for each in lasting_effects(rules, player)
    ]
    shared = marker_names(rules, scene.view.sight.board.markers).items()
    table = [Stack(name, 1, scene.about("marker", id), []) for id, name in shared]
    lists = {"Upgrades": upgrades, "In force": lasting, "On the table": table}
    return [([(title, "accent")], stacks) for title, stacks in lists.items() if stacks]
