"""A production area: terrain, tiles and workers."""

from functools import partial

from textual.geometry import clamp

from aom.core.seats import Seat
from aom.games.mythology.model.notation import DESTROY, STEAL
from aom.games.mythology.model.pieces import Colour
from aom.games.mythology.model.rules import Rules
from aom.games.mythology.rules.holdings import production_area
from aom.games.mythology.rules.production import ALL, yield_of
from aom.games.mythology.text.naming import tile_name
from aom.games.mythology.text.rules_text.pieces import worker_text
from aom.games.mythology.text.table_facts import Space, land_spaces

from ..drawing.canvas import Face
from ..drawing.lines import Line, fitting
from ..drawing.pane import HEAVY, ROUND, Align, Pane
from .pieces import CUBE, WORKER, Scene, cubes_line

NARROWEST = 9
_TEXTURES: dict[Colour, str] = {
    "olive": "\" , ' , ",
    "green": "♣  ♠  ♣ ",
    "brown": "∩  ◠   ",
    "grey": "▲  /\\  ",
    "yellow": "· ˙  . ",
    "teal": "≈ ~  ¡ ",
    "blue": "~ ≈  ~ ",
    "purple": "*  ·   ",
    "red": "^  ·  ^ ",
}
"""By a terrain's tint, so that a modded one has scenery too."""


def yields(scene: Scene, seat: Seat) -> Line:
    board = scene.view.sight.board
    player = board.players[seat]
    return cubes_line(scene.rules, yield_of(scene.rules, board, player, ALL, player.workers))


def draw_land(pane: Pane, scene: Scene, seat: Seat) -> None:
    area = production_area(scene.rules, scene.view.sight.board.players[seat])
    rows, columns = len(area), max(map(len, area))
    width = max(NARROWEST, (pane.width + 1) // columns - 1)
    height = clamp(pane.height // rows, 1, 6)
    land = pane.scrolling(f"land {seat}", rows * height, columns * (width + 1) - 1)
    for space in land_spaces(scene.view, scene.foreseen, seat):
        cell = land.part(space.column * (width + 1), space.row * height, width, height)
        about = partial(_face, scene.rules, space)
        if space.tile is None:
            cell.spot(about=about)
            _draw_terrain(cell, scene.rules, space)
        else:
            raids = STEAL[seat, space.tile], DESTROY[seat, space.tile]
            pointed = scene.offer(cell, about, *raids) or space.new
            draw_tile(cell, scene.rules, space.tile, space.worker, pointed)


def draw_map(pane: Pane, scene: Scene, seat: Seat) -> None:
    """In miniature, with what each tile yields."""
    rules, spaces = scene.rules, list(land_spaces(scene.view, scene.foreseen, seat))
    width = max(1, pane.width // (1 + max(space.column for space in spaces)))
    for space in spaces:
        cell = pane.part(space.column * width, space.row, width, 1)
        hue = rules.terrains[space.terrain].colour
        if space.tile is None:
            cell.fill(f"{hue}.pale").write(0, [(_TEXTURES[hue][0], "faint")], "centre")
        else:
            tile = rules.tiles[space.tile]
            resource = rules.resources[tile.resource]
            words = [(f"{tile.amount} {resource.name}", "text")], [(str(tile.amount), "text bold")]
            cell.fill(f"{hue}.rich").write(0, fitting(width - 1, *words), "centre")


def draw_tile(
    pane: Pane, rules: Rules, id: str, worker: str | None, pointed: bool, note: str = ""
) -> None:
    tile = rules.tiles[id]
    terrain, resource = rules.terrains[tile.terrain], rules.resources[tile.resource]
    adds = f"+{rules.workers[worker].adds}" if worker else ""
    crop = f"{tile.amount}{adds} {resource.name}"
    figure = (WORKER if worker else "", "text bold")
    ground = f"{terrain.colour}.rich"
    if pane.height < 3 or pane.width < 10:
        pane.fill("chosen" if pointed else ground)
        align: Align = "centre" if pane.width > 10 else "left"
        staffed = fitting(pane.width, [(crop, "text bold"), figure], [(crop, "text bold")])
        if pane.height > 1:
            pane.write(0, [(terrain.name, "text"), (note, "text")], align)
        pane.write(pane.height // 2, staffed, align)
        return
    ink, edges = ("accent bold", HEAVY) if pointed else (terrain.colour, ROUND)
    inside = pane.frame((), ink, ground, edges)
    pane.write(0, [(terrain.name, "text")], "centre")
    if note:
        pane.inset(1).write(pane.height - 1, [(note, "text bold")], "right")
    lines: list[Line] = [[(crop, "text bold")]]
    if inside.height > 1:
        lines.insert(0, [(" ".join(CUBE * min(tile.amount, 5)), resource.colour)])
    if worker:
        badge = fitting(
            inside.width, [figure, (f" {rules.workers[worker].name}", "text")], [figure]
        )
        pane.inset(1).write(pane.height - 1 - (inside.height > 2), badge, "centre")
    for y, line in enumerate(lines, 1):
        pane.write(y, line, "centre")


def _draw_terrain(pane: Pane, rules: Rules, space: Space) -> None:
    terrain = rules.terrains[space.terrain]
    texture = _TEXTURES[terrain.colour] * pane.width
    pane.fill(f"{terrain.colour}.pale")
    for y in range(1, pane.height - (pane.height > 3)):
        shift = 3 * y + 2 * space.column + space.row
        pane.inset(1).put(0, y, texture[shift % 8 :], f"{terrain.colour} soft")
    pane.write(0, [(terrain.name, "muted")], "centre" if pane.width > 10 else "left")


def _face(rules: Rules, space: Space) -> Face:
    terrain = rules.terrains[space.terrain]
    if space.tile is None:
        fits = (id for id, tile in rules.tiles.items() if tile.terrain == space.terrain)
        words = f"It has room for one of: {', '.join(tile_name(rules, id) for id in fits)}."
        return Face(terrain.name, "a free space", [[(words, "text")]], terrain.colour)
    tile = rules.tiles[space.tile]
    resource = rules.resources[tile.resource].name
    lines = [f"It yields when anyone gathers {resource}, {terrain.name} or all."]
    if space.worker:
        lines.append(f"{rules.workers[space.worker].name}: {worker_text(rules, space.worker)}")
    words_only = [[(line, "text")] for line in lines]
    return Face(tile_name(rules, space.tile), "tile", words_only, terrain.colour)
