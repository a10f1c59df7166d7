"""Where each part of the table goes. The more room there is, the richer each part becomes."""

from textual.geometry import clamp

from aom.core.seats import Seat

from ..drawing.pane import Pane
from ..drawing.parts import points_line
from ..scene import Room
from . import cards, holdings, land, overview, rivals
from .battle import draw_battle, shows_battle
from .pieces import Scene

BESIDE = 68
"""From this width on, a board's city and army lie beside its land, and it has a frame."""
SIDEBAR_AT_TOP, LARGEST_SEAT = 140, (136, 40)
LEAST_BOARD = 11
"""The rows that the news must leave for the board and the decision."""


def draw_table(pane: Pane, scene: Scene) -> Room:
    header, body = pane.cut_rows(1)
    overview.draw_status(header, scene, own_stock=shows_battle(scene))
    side_width = clamp(pane.width // 3, 40, 60)
    if shows_battle(scene):
        return draw_battle(body, scene, side_width)
    height, opponents = pane.height, len(scene.players) - 1
    hand_rows = 0 if height < 29 else clamp(height // 4 - 2, 7, 11)
    if hand_rows:
        body, hand = body.cut_rows(-hand_rows)
        cards.draw_hand(hand, scene, scene.focus)
    sidebar = None
    if pane.width >= SIDEBAR_AT_TOP:
        body, sidebar = body.cut_columns(-side_width, 1)
    victory, body = body.cut_rows(5 if height >= 35 else 2)
    overview.draw_victory_cards(victory, scene)
    others, body = body.cut_rows(rivals.BOX_ROWS if height >= 43 else opponents)
    rivals.draw_rivals(others, scene)
    band = None
    if sidebar is None:
        rows = scene.news_rows(body.width, body.cut_columns(-side_width, 1)[1])
        if (rows := min(rows, body.height - LEAST_BOARD)) > 0:
            band, body = body.cut_rows(rows)
        body, sidebar = body.cut_columns(-side_width, 1)
    if not hand_rows:
        body, hand = body.cut_rows(-2)
        cards.draw_small_hand(hand, scene, scene.focus)
    if scene.shows_forces:
        _draw_forces(body, scene)
    else:
        _draw_board(body, scene, scene.focus)
    return Room(sidebar, band)


def draw_seat(pane: Pane, scene: Scene, seat: Seat) -> None:
    pane, discards = pane.centred(*LARGEST_SEAT).cut_rows(-1)
    board, hand = pane.cut_rows(-2 if pane.height < 34 else -9)
    _draw_board(board, scene, seat)
    (cards.draw_small_hand if hand.height == 2 else cards.draw_hand)(hand, scene, seat)
    cards.draw_discards(discards, scene, seat)


def _draw_forces(pane: Pane, scene: Scene) -> None:
    """In place of the board. Where there is room for both, above it."""
    rows = 2 + 3 * len(scene.players)
    if pane.height >= rows + 14:
        pane, board = pane.cut_rows(rows)
        _draw_board(board, scene, scene.focus)
    else:
        pane, stores = pane.cut_rows(-holdings.store_rows(scene, pane.width))
        holdings.draw_stores(stores, scene, scene.focus)
    pane.rule(0, [("The armies", "accent bold")], [("r", "accent bold")])
    holdings.draw_armies(pane.cut_rows(1)[1], scene)


def _draw_board(pane: Pane, scene: Scene, seat: Seat) -> None:
    player = scene.view.sight.board.players[seat]
    colour = scene.players[seat].colour
    title = rivals.heading(scene, seat)
    standing = [(f"{scene.rules.ages[player.age].name} ", "text"), *points_line(player.victory)]
    if pane.width < BESIDE or pane.height < 14:
        pane.rule(0, title, standing, colour)
        _draw_stacked(pane.cut_rows(1)[1], scene, seat)
    else:
        inside = pane.frame(title, colour, note=standing)
        _draw_spread(inside.inset(pane.width > 76), scene, seat)


def _draw_stacked(pane: Pane, scene: Scene, seat: Seat) -> None:
    stores = holdings.store_rows(scene, pane.width)
    # The land's scenery gives way before anything that is owned goes out of sight.
    spare = pane.height - stores - holdings.army_and_city_rows(scene, seat, pane.width)
    area, rest = pane.cut_rows(max(4, spare // 4 * 4))
    land.draw_land(area, scene, seat)
    store, rest = rest.cut_rows(stores)
    holdings.draw_stores(store, scene, seat)
    holdings.draw_army_and_city(rest, scene, seat)


def _draw_spread(pane: Pane, scene: Scene, seat: Seat) -> None:
    width = clamp((pane.width * 3 // 5 + 1) // 4 * 4 - 1, 39, 75)
    left, right = pane.cut_columns(width, 2)
    stores = holdings.store_rows(scene, left.width)
    titled = left.height >= 12 + stores + 2
    rows = min(24, (left.height - stores - 2 * titled) // 4 * 4)
    area, store = left.cut_rows(rows + titled)
    if titled:
        area.rule(0, [("Production", "muted")], land.yields(scene, seat))
        store.rule(0, [("Holding area", "muted")], holdings.idle_workers(scene, seat))
        area, store = area.cut_rows(1)[1], store.cut_rows(1)[1]
    land.draw_land(area, scene, seat)
    holdings.draw_stores(store, scene, seat)
    holdings.draw_city_over_army(right, scene, seat)
