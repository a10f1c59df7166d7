"""What the table adds to the words of a decision."""

from collections.abc import Sequence

from aom.games.mythology.text.table_facts import (
    contender,
    foreseen_player,
)
from aom.text.decision import Option

from ..drawing.lines import Line
from .matchups import dice_lines
from .pieces import Scene, cubes_line


def detail(scene: Scene, option: Option) -> Sequence[Line]:
    fighter = contender(scene.view, option.move)
    return dice_lines(scene, fighter) if fighter and not fighter.tactic else ()


def outcome(scene: Scene) -> Line:
    seat = scene.view.to_move
    if seat is None or scene.foreseen is None:
        return ()
    after = foreseen_player(scene.view, scene.foreseen, seat).resources
    if after == scene.view.sight.board.players[seat].resources:
        return ()
    return [("Leaves ", "muted"), *cubes_line(scene.rules, after, zeros=True)]
