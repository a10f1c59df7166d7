"""Dragonheart's table: the opponent across it, the board, and the hand."""

from functools import partial

from textual.geometry import clamp

from aom.content.english import amount
from aom.core.moves import Move
from aom.core.seats import Seat
from aom.games.dragonheart.rules.moves import PLAY
from aom.games.dragonheart.text.naming import card_name

from ..drawing.lines import Line, cells, joined
from ..drawing.pane import Pane
from ..drawing.parts import draw_card_back, draw_heading
from ..scene import Room
from .spaces import FIGURE, Scene, draw_card, draw_spaces, hue_of, value_of

SIDEBAR_BESIDE, CARD_WIDTH, FAR_WIDTH = 120, 16, 20


def draw_table(pane: Pane, scene: Scene) -> Room:
    body = draw_heading(pane, _moment(scene), _sailings(scene))
    opponent = next(seat for seat in scene.view.seats if seat != scene.focus)
    told = None
    if pane.width >= SIDEBAR_BESIDE:
        body, sidebar = body.cut_columns(-clamp(pane.width // 3 - 2, 40, 56), 1)
        far, body = body.cut_rows(5 if body.height >= 38 else 1)
    else:
        body, sidebar = body.cut_rows(-clamp(pane.height // 4, 6, 10))
        top, body = body.cut_rows(2)
        far, told = top.fill("panel").cut_columns(FAR_WIDTH, 1)
        far = far.row(0)
    board, near = body.cut_rows(-9 if body.height >= 30 else -6 if body.height >= 20 else -1)
    draw_seat(far, scene, opponent)
    far.spot(partial(scene.show_board, opponent))
    draw_spaces(board, scene)
    draw_seat(near, scene, scene.focus)
    return Room(sidebar, told)


def draw_seat(pane: Pane, scene: Scene, seat: Seat) -> None:
    player, colour = scene.view.sight.players[seat], scene.players[seat].colour
    hand = [card for space in scene.rules.spaces for card in _held(scene, seat, space)]
    figure = [(f" {FIGURE}", "accent bold")] * (scene.view.sight.figure == seat)
    if pane.height == 1:
        x = pane.fill("panel").write(0, [*scene.badge(seat), *figure]) + 1
        if player.hand is None or pane.width <= FAR_WIDTH:
            pane.write(0, [(amount(player.hand_size, "card"), "muted")], x=x)
        else:
            _draw_names(pane.cut_columns(x)[1], scene, hand)
        return
    title = [*scene.badge(seat), (f" · {scene.holder(seat)}" * bool(scene.holder(seat)), "muted")]
    pane.rule(0, [*title, *figure], _circumstances(scene, seat), colour)
    cards = pane.cut_rows(1)[1].centred(pane.width, 9)
    if player.hand is None:
        width = 2 * cards.height
        for place in cards.centred(width * player.hand_size, 9).columns(player.hand_size):
            draw_card_back(place, colour)
        return
    places = cards.centred(CARD_WIDTH * len(hand), 9).columns(len(hand), 0)
    for place, card, lit in zip(places, hand, _lit(scene, hand), strict=True):
        _draw_held_card(place, scene, card, lit)


def _moment(scene: Scene) -> Line:
    sight = scene.view.sight
    if scene.view.over:
        return [("Game over", "accent bold")]
    turn = [("Dragonheart · ", "muted"), (f"Turn {sight.turn}", "accent bold")]
    if sight.last_turn:
        return [*turn, (" · LAST TURN: ", "red bold"), scene.name(sight.last_turn)]
    spent = any(player.ran_out for player in sight.players.values())
    return [*turn, (" · a deck has run out" * spent, "red")]


def _sailings(scene: Scene) -> Line:
    done, most = scene.view.sight.sailings, scene.rules.rules.sailings
    marks = "● " * done + "○ " * (most - done) if most <= 8 else ""
    return [("Sailings ", "muted"), (marks, "teal"), (f"{done} of {most}", "text")]


def _circumstances(scene: Scene, seat: Seat) -> Line:
    lines = scene.wording.board(scene.view, seat)[0].lines
    return joined(([(line, "muted")] for line in lines), " · ")


def _held(scene: Scene, seat: Seat, space: str) -> tuple[str, ...]:
    rules = scene.rules
    return rules.rising(rules.by_space(scene.view.sight.players[seat].hand or ()).get(space, ()))


def _lit(scene: Scene, hand: list[str]) -> list[bool]:
    """Which cards of the hand the highlighted play would use."""
    play = scene.pointed.args if scene.pointed and scene.pointed.verb == PLAY else ()
    return [hand[:at].count(card) < play.count(card) for at, card in enumerate(hand)]


def _offer(pane: Pane, scene: Scene, card: str) -> None:
    scene.offer(pane, scene.about("space", scene.rules.cards[card].space), Move(f"{PLAY} {card}"))


def _draw_names(pane: Pane, scene: Scene, hand: list[str]) -> None:
    rules, x = scene.rules, 0
    names = [card_name(rules, card) for card in hand]
    room = pane.width // max(1, len(hand))
    squeezed = sum(cells(name) + 2 for name in names) > pane.width
    for card, name, lit in zip(hand, names, _lit(scene, hand), strict=True):
        width = room if squeezed else cells(name) + 2
        place, space = pane.part(x, 0, width, 1), rules.cards[card].space
        place.fill("chosen" if lit else f"{hue_of(rules, space)}.rich")
        value = f" {rules.cards[card].value}" * bool(rules.cards[card].value)
        place.write(0, [(f"[{rules.spaces[space].name}", "text")])
        place.write(0, [(f"{value}]", "text bold")], "right")
        _offer(place, scene, card)
        x += width


def _draw_held_card(pane: Pane, scene: Scene, card: str, lit: bool) -> None:
    rules, space = scene.rules, scene.rules.spaces[scene.rules.cards[card].space]
    _offer(pane, scene, card)
    face, value = draw_card(pane, rules, card, lit), [(value_of(rules, card), "text bold")]
    face.inset(1).write(0, value)
    face.inset(1).write(face.height - 1, value, "right")
    face.flow([[(space.name, "text bold")]], (face.height - 1) // 2, "centre")
