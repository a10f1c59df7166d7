"""How Age of Mythology looks. This package is a `Look`."""

from collections.abc import Sequence

from aom.games.mythology.model.notation import COMMIT, RECRUIT, SEND, SUBSTITUTE
from aom.games.mythology.model.rules import Rules
from aom.games.mythology.text.emblems import legend
from aom.games.mythology.text.rules_text.pieces import victory_card_text
from aom.games.mythology.text.rules_text.terms import terms
from aom.games.mythology.text.table_facts import contender, foreseen_player
from aom.text.catalogue import catalogue_of
from aom.text.decision import Option

from ..drawing.lines import Line
from ..drawing.parts import POINT
from .layout import draw_seat, draw_table
from .matchups import dice_lines
from .pieces import Scene, cubes_line, emblem_of, inks

__all__ = ["draw_seat", "draw_table", "inks"]


def detail(scene: Scene, option: Option) -> Sequence[Line]:
    fighter = contender(scene.view, option.move)
    return dice_lines(scene, fighter) if fighter and not fighter.tactic else ()


def emblem(scene: Scene, option: Option) -> Line:
    move, seat = option.move, scene.view.seat
    names_unit = move.verb in (RECRUIT.verb, COMMIT.verb, SEND.verb, SUBSTITUTE.verb)
    return [emblem_of(scene, seat, move.args[0])] if names_unit and seat else ()


def outcome(scene: Scene) -> Line:
    seat = scene.view.to_move
    if seat is None or scene.foreseen is None:
        return ()
    after = foreseen_player(scene.view, scene.foreseen, seat).resources
    if after == scene.view.sight.board.players[seat].resources:
        return ()
    return [("Leaves ", "muted"), *cubes_line(scene.rules, after, zeros=True)]


def rules_summary(rules: Rules) -> Sequence[tuple[str, str]]:
    """The rules in brief, with the figures of the game being played."""
    cards = [
        (f"{POINT} {card.name}", victory_card_text(rules, id))
        for id, card in rules.victory_cards.items()
    ]
    signs = "The signs of units", f"{legend(rules)}."
    return (*catalogue_of(rules).house_rules, *cards, signs, *terms(rules).items())
