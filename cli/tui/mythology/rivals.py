"""A summary of each opponent: one row, or with room a box with a map of their land."""

from functools import partial

from aom.core.seats import Seat

from ..drawing.lines import Line, fitting, joined, width_of
from ..drawing.pane import Pane
from ..drawing.parts import points_line
from .holdings import draw_army_and_city
from .land import draw_map
from .pieces import Scene, cubes_line

BOX_ROWS = 7


def heading(scene: Scene, seat: Seat) -> Line:
    """The name, and the culture unless the name says it."""
    culture = scene.rules.cultures[scene.players[seat].faction].name
    notes = [culture] * (culture not in scene.players[seat].name) + [scene.holder(seat)]
    return [*scene.badge(seat), *((f" · {note}", "muted") for note in notes if note)]


def draw_rivals(pane: Pane, scene: Scene) -> None:
    seats = scene.view.sight.board.clockwise(scene.focus)[1:]
    if pane.height >= BOX_ROWS:
        for seat, box in zip(seats, pane.columns(len(seats)), strict=True):
            _draw_box(box, scene, seat)
    else:
        _draw_rows(pane, scene, seats)


def _counts(scene: Scene, seat: Seat) -> list[Line]:
    player = scene.view.sight.board.players[seat]
    counts = {
        "army": len(player.units),
        "city": len(player.buildings),
        "land": len(player.tiles),
        "hand": player.permanent_cards + player.random_cards,
    }
    return [[(f"{word} ", "muted"), (f"{count:<2}", "text")] for word, count in counts.items()]


def _draw_rows(pane: Pane, scene: Scene, seats: tuple[Seat, ...]) -> None:
    rules, players = scene.rules, scene.view.sight.board.players
    roomy = pane.width >= 100
    age_width = max(width_of([(age.name, "")]) for age in rules.ages.values()) + 1
    for y, seat in enumerate(seats):
        row, player = pane.row(y).fill("panel"), players[seat]
        row.spot(partial(scene.show_board, seat))
        name, rest = row.cut_columns(min(30, pane.width - 78) if roomy else 12, 1)
        name.write(0, fitting(name.width, heading(scene, seat), scene.badge(seat)))
        if scene.players[seat].connected:
            rest.put(0, 0, rules.ages[player.age].name)
        else:
            rest.put(0, 0, "bot plays" if scene.players[seat].bot else "not here", "red")
        rest.write(0, points_line(player.victory), x=age_width)
        counts = joined(_counts(scene, seat)[: 3 + roomy], " ")
        stock = cubes_line(rules, player.resources, zeros=True)
        rest.cut_columns(age_width + 4)[1].ends(0, stock, counts)


def _draw_box(pane: Pane, scene: Scene, seat: Seat) -> None:
    rules, player = scene.rules, scene.view.sight.board.players[seat]
    pane.spot(partial(scene.show_board, seat))
    title = fitting(pane.width - 9, heading(scene, seat), scene.badge(seat))
    colour = scene.players[seat].colour
    inside = pane.frame(title, colour, "panel", note=points_line(player.victory)).inset(1)
    upper, lower = inside.cut_rows(-1)
    stocks = (cubes_line(rules, player.resources, gap, zeros=True) for gap in ("  ", " "))
    lower.write(0, fitting(lower.width, *stocks))
    chart, words = upper.cut_columns(32 if inside.width >= 60 else 12, 2)
    draw_map(chart, scene, seat)
    army, city, land, hand = _counts(scene, seat)
    age, listed = [(f"{rules.ages[player.age].name} age", "text")], words.width >= 50
    words.flow([age, *([] if listed else [joined([army, city], " ")]), joined([land, hand], " ")])
    if listed:
        draw_army_and_city(words.cut_columns(18)[1], scene, seat)
