"""What belongs to nobody: the turn, the bank and the victory cards."""

from aom.content.english import amount
from aom.games.mythology.model.notation import CUBE
from aom.games.mythology.text.table_facts import turns_to_come, victory_standing

from ..drawing.canvas import Face
from ..drawing.lines import Line, fitting, shortened, width_of
from ..drawing.pane import HEAVY, ROUND, Pane
from ..drawing.parts import POINT, POINT_INK, points_line
from .pieces import Scene, cubes_line

NARROWEST_CARD = 17
PHASES = {"victory": "cubes", "draw": "cards", "discard": "discards"}


def draw_status(pane: Pane, scene: Scene, own_stock: bool) -> None:
    """With what the bank holds or, where the player's board is out of sight, what they do."""
    rules, board = scene.rules, scene.view.sight.board
    holder, cubes, points = ("Bank", "muted"), board.bank, board.victory_bank
    if own_stock:
        player = board.players[scene.focus]
        holder, cubes, points = scene.name(scene.focus), player.resources, player.victory
    stock = cubes_line(rules, cubes, " " * (1 + (pane.width > 110)), zeros=True)
    bank: Line = [
        *shortened([holder], 14),
        (" ", "text"),
        *stock,
        (" ", "text"),
        *points_line(points),
    ]
    bar = pane.fill("bar").inset(1)
    room = max(bar.width - width_of(bank) - 2, 26)
    moment = fitting(room, _moment(scene, True), _moment(scene, False))
    left, right = bar.cut_columns(width_of(moment), 1)
    left.write(0, moment)
    right.write(0, bank, "right")
    right.spot(about=lambda: Face(holder[0], "", [bank[2:]], "accent"))
    left.spot(about=lambda: Face("The turn", "", [[(scene.wording.status(scene.view), "text")]]))


def _moment(scene: Scene, roomy: bool) -> Line:
    rules, board = scene.rules, scene.view.sight.board
    if board.phase in ("draft", "over"):
        return [("Opening draft" if board.phase == "draft" else "Game over", "accent bold")]
    rounds = rules.rules.action_rounds
    round = f"round {board.round}/{rounds}" if board.round <= rounds else "extra round"
    phase = PHASES.get(board.phase, round)
    to_come = turns_to_come(scene.view)
    ending = [(" · LAST TURN", "red bold")] if not to_come else []
    if roomy and to_come:
        ending = [(f" · {amount(to_come, 'more turn')} at most", "muted")]
    turn = f"Turn {board.turn}" + (f" of {board.turn + to_come}" if to_come else "")
    return [(turn, "accent bold"), (f" · {phase}", "text"), *ending]


def draw_victory_cards(pane: Pane, scene: Scene) -> None:
    cards, board = scene.rules.victory_cards, scene.view.sight.board
    if NARROWEST_CARD * len(cards) > pane.width:
        _list_victory_cards(pane, scene)
        return
    for place, (id, card) in zip(pane.columns(len(cards)), cards.items(), strict=True):
        pointed = scene.offer(place, scene.about("victory card", id), CUBE[id])
        cubes, name = board.victory_cards[id], [(card.name, "text bold")]
        if pane.height < 4:
            place.fill("chosen" if pointed else "purple.pale")
            inside = place.inset(place.width > 20)
            inside.write(0, [*points_line(cubes), (" ", "text"), *name])
            inside.write(1, _standing(scene, id, inside.width))
            continue
        ink, edges = ("accent", HEAVY) if pointed else ("purple", ROUND)
        inside = place.frame(name, ink, "purple.pale", edges).inset(1)
        pile = f"{POINT} " if 2 * cubes + 5 <= inside.width else POINT
        heap = [(pile * cubes, POINT_INK), (POINT * pointed, "accent")]
        count = [(str(cubes), "text bold")] if cubes or pointed else [("no cubes yet", "faint")]
        inside.ends(0, heap, count)
        inside.write(inside.height - 1, _standing(scene, id, inside.width))


def _list_victory_cards(pane: Pane, scene: Scene) -> None:
    """A line for each, where there are too many to stand side by side."""
    cards, board = scene.rules.victory_cards, scene.view.sight.board
    across = min(-(-len(cards) // pane.height), max(1, pane.width // NARROWEST_CARD))
    page = pane.scrolling("victory", -(-len(cards) // across))
    for at, (id, card) in enumerate(cards.items()):
        place = page.row(at // across).columns(across)[at % across]
        page.put(place.x - page.x - 1, at // across, "│" * bool(at % across), "purple")
        pointed = scene.offer(place, scene.about("victory card", id), CUBE[id])
        title = [*points_line(board.victory_cards[id]), (f" {card.name}", "text bold")]
        room = place.width - width_of(title) - 1
        standing = _standing(scene, id, room)
        if width_of(standing) > room:
            seat, words = victory_standing(scene.view, id)
            tied = [("tied", "muted")] * words.startswith("tied")
            standing = shortened([scene.name(seat)], place.width // 2) if seat else tied
        place.fill("chosen" if pointed else "purple.pale").ends(0, title, standing)


def _standing(scene: Scene, id: str, width: int) -> Line:
    seat, words = victory_standing(scene.view, id)
    if seat is None:
        return [(words, "muted")]
    name, short = scene.name(seat), words.partition(" with ")[0]
    return fitting(width, [name, (f" {words}", "muted")], [name, (f" {short}", "muted")])
