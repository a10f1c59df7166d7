"""The near edge of the table: the hand and the card in play, or the tiles on offer."""

from collections.abc import Callable

from textual.geometry import Region, clamp

from aom.content.english import amount
from aom.core.bags import counted
from aom.core.seats import Seat
from aom.games.mythology.model.notation import BURN, CHOOSE, DISCARD, PLAY, TAKE
from aom.games.mythology.model.references import CardAction
from aom.games.mythology.rules.hands import origin_of
from aom.games.mythology.text.naming import card_name, card_of
from aom.games.mythology.text.rules_text.pieces import free_text, power_text

from ..drawing.canvas import Face
from ..drawing.lines import Line, cells, height_of
from ..drawing.pane import DOUBLE, HEAVY, ROUND, Pane
from ..drawing.parts import draw_card_back
from .land import draw_tile
from .pieces import Scene, cubes_line, speaker

NARROWEST, WIDEST, TILE_WIDTH = 15, 24, 13
_HUES: dict[CardAction, str] = {
    "none": "olive",
    "reaction": "grey",
    "explore": "teal",
    "gather": "green",
    "trade": "yellow",
    "build": "brown",
    "recruit": "blue",
    "new_age": "purple",
    "attack": "red",
}
_PICTURES: dict[CardAction, tuple[str, str]] = {
    "none": (" ·  ☼  · ", "▔▔▔▔▔▔▔▔▔"),
    "reaction": ("──► ║ ◄──", "    ║    "),
    "explore": ("  ▲   ☼  ", "▲▲▲▲ ♣ ♣ "),
    "gather": ("¥ ¥ ¥ ¥ ¥", "▔▔▔▔▔▔▔▔▔"),
    "trade": ("┌───┬───┐", "■   ┴   ■"),
    "build": ("▁▃▅▇█▇▅▃▁", " ║ ║ ║ ║ "),
    "recruit": ("↑ ↑ ↑ ↑ ↑", "♟ ♟ ♟ ♟ ♟"),
    "new_age": ("  \\ | /  ", "▁▁▁▄█▄▁▁▁"),
    "attack": ("o─╂════► ", " ◄════╂─o"),
}


def draw_hand(pane: Pane, scene: Scene, seat: Seat) -> None:
    board = scene.view.sight.board
    if board.offer and seat == scene.focus:
        _draw_offer(pane, scene)
        return
    if board.card and board.active:
        pane, played = pane.cut_columns(-WIDEST, 2)
        _draw_card(played, scene, board.active, board.card, in_play=True)
    cards, hidden = _held(scene, seat)
    if not cards and not hidden:
        pane.write(pane.height // 2, [("No cards in hand", "faint")], "centre")
    if hidden:
        for place in pane.centred(hidden * 13, pane.height - 2).columns(hidden):
            draw_card_back(place, scene.players[seat].colour)
    width = clamp(pane.width // max(1, len(cards)), NARROWEST, WIDEST + 12 * (pane.height < 9))
    pointed = [at for at, id in enumerate(cards) if scene.pointed and scene.pointed.args == (id,)]
    show = Region(pointed[0] * width, 0, width, 1) if pointed else None
    row = pane.scrolling("hand", 0, width * len(cards), show)
    row = row.centred(width * len(cards), row.height)
    for at, id in enumerate(cards):
        _draw_card(row.part(at * width, 0, width - (width > 18), row.height), scene, seat, id)


def draw_small_hand(pane: Pane, scene: Scene, seat: Seat) -> None:
    """Only the names: a card's text shows when it is highlighted or inspected."""
    (cards, hidden), culture = _held(scene, seat), scene.players[seat].faction
    if scene.view.seat == seat:
        cards = list(scene.view.sight.hand)
    x, y, places = pane.put(0, 0, "Hand ", "accent"), 0, []
    if not cards:
        pane.put(x, 0, f"{amount(hidden, 'card')}, face down" if hidden else "no cards", "muted")
    for id in cards:
        name = f"[{card_name(scene.rules, culture, id)}]"
        if x + cells(name) > pane.width - 1:
            x, y = 0, y + 1
        places.append((x, y, name, id))
        x += cells(name)
    page = pane.scrolling("hand", y + 1)
    for x, y, name, id in places:
        place = page.part(x, y, cells(name), 1)
        pointed = scene.offer(place, _about(scene, seat, id), PLAY[id], DISCARD[id], BURN[id])
        hue = _HUES[card_of(scene.rules, culture, id).action]
        place.put(0, 0, name, "text", "chosen" if pointed else f"{hue}.rich")


def draw_discards(pane: Pane, scene: Scene, seat: Seat) -> None:
    discards = scene.view.sight.board.discards[scene.players[seat].faction]
    names = [(speaker(scene).cards(seat, discards), "muted")]
    pane.write(0, [("Discards ", "accent"), *names])
    pane.spot(about=lambda: Face("Discards", "shuffled in when the deck is empty", [names]))


def _held(scene: Scene, seat: Seat) -> tuple[list[str], int]:
    """The cards to lay face up, with any that can be chosen, and how many lie face down."""
    view, player = scene.view, scene.view.sight.board.players[seat]
    if view.seat != seat:
        return [], player.permanent_cards + player.random_cards
    stock = [id for id in scene.rules.permanent_cards if CHOOSE[id] in scene.choices]
    return [*view.sight.hand, *stock], 0


def _about(scene: Scene, seat: Seat, id: str) -> Callable[[], Face]:
    card = card_of(scene.rules, scene.players[seat].faction, id)
    culture, own_id = origin_of(scene.view.sight.board.players[seat], id)
    holder = next(each for each, player in scene.players.items() if player.faction == culture)
    return scene.about("god" if card.power else "card", own_id, holder)


def _draw_card(pane: Pane, scene: Scene, seat: Seat, id: str, in_play: bool = False) -> None:
    rules, culture = scene.rules, scene.players[seat].faction
    card, moves = card_of(rules, culture, id), (PLAY[id], DISCARD[id], CHOOSE[id], BURN[id])
    pointed = scene.offer(pane, _about(scene, seat, id), *(() if in_play else moves))
    hue = _HUES[card.action]
    ink, edges = ("accent bold", HEAVY) if pointed else (hue, DOUBLE if card.power else ROUND)
    inside = pane.frame((), ink, "card", edges)
    title, body = inside.cut_rows(1)
    title.fill("chosen" if pointed else f"{hue}.rich")
    title.write(
        0, [("★ " * bool(card.power) + card_name(rules, culture, id), "text bold")], "centre"
    )
    lines: list[Line] = [scene.inked(free_text(rules, culture, id))]
    if card.power or card.moment:
        price = cubes_line(rules, card.cost) or [("Free", "text")]
        lines.append([*price, (": ", "muted"), *scene.inked(power_text(rules, culture, id))])
    body = body.inset(body.width > 16)
    spare = body.height - height_of(lines, body.width)
    if spare >= 2:
        for y, row in enumerate(_PICTURES[card.action], int(spare >= 4)):
            body.write(y, [(row, hue)], "centre")
    body.flow(lines, min(spare, 4) if spare >= 2 else 0, "centre")
    if key := not in_play and next((scene.keys[m] for m in moves if scene.keys.get(m)), ""):
        pane.put(1, 0, f" {key} ", "accent bold")
    if footer := _footer(scene, seat, id, in_play):
        pane.inset(1).write(pane.height - 1, [(" ", ink), *footer, (" ", ink)], "centre")


def _footer(scene: Scene, seat: Seat, id: str, in_play: bool) -> Line:
    if in_play:
        invoked = scene.view.sight.board.invoked
        return [scene.name(seat), (" invoked it" if invoked else " plays", "muted")]
    if scene.pointed == PLAY[id]:
        return [(scene.keys.get(BURN[id], ""), "accent bold"), (" burns it", "muted")]
    if CHOOSE[id] in scene.choices:
        taken = scene.foreseen and id in scene.foreseen.view.sight.hand
        return [("✓ taken", "accent bold")] if taken else [("in stock", "muted")]
    return ()


def _draw_offer(pane: Pane, scene: Scene) -> None:
    tiles = counted(scene.view.sight.board.offer)
    inside = pane.frame([("Tiles on offer", "muted")])
    across = max(1, inside.width // (TILE_WIDTH + 1))
    rows = -(-len(tiles) // across)
    across, height = -(-len(tiles) // rows), clamp(inside.height // rows, 2, 5)
    page = inside.scrolling("offer", rows * height)
    page = page.centred(across * (TILE_WIDTH + 1), rows * height)
    for at, (id, copies) in enumerate(tiles.items()):
        x, y = at % across * (TILE_WIDTH + 1), at // across * height
        place = page.part(x, y, TILE_WIDTH, height)
        pointed = scene.offer(place, scene.about("tile", id), TAKE[id])
        draw_tile(place, scene.rules, id, None, pointed, f" ×{copies}" * (copies > 1))
