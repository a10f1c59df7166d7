"""The board: each space with its cards, and arrows to what it takes."""

from textual.geometry import Region, clamp

from aom.games.dragonheart.model import HOLD, Rules
from aom.games.dragonheart.rules.moves import PLAY, TAKE
from aom.games.dragonheart.rules.sight import Sight
from aom.games.dragonheart.text.grid import COLUMNS, arranged
from aom.games.dragonheart.text.naming import pile_name
from aom.games.dragonheart.text.table_facts import piles_in_question

from .. import scene
from ..drawing.canvas import Face
from ..drawing.lines import Line
from ..drawing.pane import DOUBLE, HEAVY, ROUND, Pane
from ..drawing.parts import draw_card_back

Scene = scene.Scene[Rules, Sight]
FIGURE = "♞"
LOWEST, TALLEST = 6, 14
_HUES = ("yellow", "red", "brown", "green", "grey", "magenta", "olive", "blue", "teal", "purple")
_ARROWS = ("↖▲↗", "◄ ►", "↙▼↘")
_FATES = {"scored": "scores itself", "hold": "then to hold", "sail": "then sails"}


def hue_of(rules: Rules, pile: str) -> str:
    return _HUES[list(rules.spaces).index(pile) % len(_HUES)] if pile != HOLD else "cyan"


def draw_spaces(pane: Pane, scene: Scene) -> None:
    spaces = scene.rules.spaces
    links = tuple((id, pile) for id, space in spaces.items() for pile in space.takes)
    places = arranged((*spaces, HOLD), links)
    rows = max(row for _, row in places.values()) + 1
    gap = 2 if pane.width < 100 else 4
    width = (pane.width - 1 + gap) // COLUMNS - gap
    height = clamp((pane.height + 1) // rows - 1, LOWEST, TALLEST)
    size = COLUMNS * (width + gap) - gap, rows * (height + 1) - 1
    played, targets = piles_in_question(scene.view, scene.pointed) if scene.pointed else (None, ())
    show = Region(0, places[played][1] * (height + 1), 1, height) if played else None
    board = pane.scrolling("spaces", size[1], show=show).centred(*size)
    for pile, (column, row) in places.items():
        box = board.part(column * (width + gap), row * (height + 1), width, height)
        _draw_pile(box, scene, pile, pile == played, pile in targets)
    for taker, taken in links:
        (column, row), (to_column, to_row) = places[taker], places[taken]
        across, down = to_column - column, to_row - row
        if max(abs(across), abs(down)) == 1:
            x = column * (width + gap) + {-1: -gap, 0: width // 2, 1: width}[across]
            y = row * (height + 1) + {-1: -1, 0: height // 2, 1: height}[down]
            arrow = _ARROWS[down + 1][across + 1]
            if not down:
                arrow = arrow.rjust(gap, "─") if across > 0 else arrow.ljust(gap, "─")
            ink = "accent bold" if taker == played and taken in targets else "text"
            board.put(x + (gap // 2 if across and down else 0), y, arrow, ink)


def draw_card(pane: Pane, rules: Rules, card: str, lit: bool = False) -> Pane:
    """Gives the inside, on which its value is not yet written."""
    hue = hue_of(rules, rules.cards[card].space)
    return pane.frame((), "accent bold" if lit else hue, f"{hue}.rich", HEAVY if lit else ROUND)


def value_of(rules: Rules, card: str) -> str:
    return str(rules.cards[card].value or "●")


def _draw_pile(pane: Pane, scene: Scene, pile: str, played: bool, taken: bool) -> None:
    rules, hue = scene.rules, hue_of(scene.rules, pile)
    about = _hold_face if pile == HOLD else scene.about("space", pile)
    scene.offer(pane, about, TAKE[pile])
    edges = HEAVY if played else DOUBLE if taken else ROUND
    inside = pane.frame((), "accent bold" if played or taken else hue, f"{hue}.pale", edges)
    name = "The hold" if pile == HOLD else rules.spaces[pile].name
    pane.inset(1).write(0, [(name, f"{hue} bold")], "centre")
    tray, words = inside.cut_rows(
        7 if inside.height >= 12 else 5 if inside.height >= 9 else 3 if inside.height >= 7 else 1
    )
    words.flow(_role(scene, pile, words.height), int(words.height > 5), "centre")
    if pile != HOLD:
        _draw_cards(tray, scene, pile, played)
    elif scene.view.sight.hold_empty:
        tray.write(tray.height // 2, [("empty", "faint")], "centre")
    elif tray.height > 1:
        draw_card_back(tray.centred(7, tray.height), hue)
    else:
        tray.write(0, [("has cards", "text bold")], "centre")


def _hold_face() -> Face:
    words = "Some spaces send their cards here when they fire, to wait for the one that takes them."
    return Face("The hold", "", [[(words, "text")]], "cyan")


def _role(scene: Scene, pile: str, rows: int) -> list[Line]:
    if pile == HOLD:
        return []
    space = scene.rules.spaces[pile]
    lines: list[Line] = [
        [("the " * (each == HOLD) + pile_name(scene.rules, each), hue_of(scene.rules, each))]
        for each in space.takes
    ]
    if lines:
        lines.insert(0, [("takes" if len(lines) == 1 else "takes one of", "muted")])
    if space.figure:
        lines.append([(f"{FIGURE} with the figure", "accent")])
    if space.then in _FATES and len(lines) < rows:
        lines.append([(_FATES[space.then], "muted")])
    return lines


def _draw_cards(pane: Pane, scene: Scene, pile: str, played: bool) -> None:
    """Slots for a limited space, and the top card of any other, with the play being weighed."""
    rules, limit = scene.rules, scene.rules.spaces[pile].limit
    lying = scene.view.sight.spaces[pile]
    coming = scene.pointed.args if played and scene.pointed and scene.pointed.verb == PLAY else ()
    cards = [(card, False) for card in (lying if limit else lying[-1:])]
    cards += [(card, True) for card in coming]
    slots = max(limit or 1, len(cards))
    width = min(pane.height + 2, pane.width // slots)
    if width < 3:
        pane.write(pane.height // 2, [(f"{len(cards)} of {slots}", "text bold")], "centre")
        return
    for at, slot in enumerate(pane.centred(width * slots, pane.height).columns(slots, 0)):
        card, new = cards[at] if at < len(cards) else (None, False)
        if card is None and pane.height == 1:
            slot.put(0, 0, "[ ]", "faint")
        elif card is None:
            slot.frame()
        elif pane.height == 1:
            ground = "chosen" if new else f"{hue_of(rules, pile)}.rich"
            slot.put(0, 0, f"[{value_of(rules, card)}]", "text bold", ground)
        else:
            face = draw_card(slot, rules, card, new)
            face.write(face.height // 2, [(value_of(rules, card), "text bold")], "centre")
