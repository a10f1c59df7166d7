"""The odds that a player is shown while picking a unit."""

from textual.geometry import clamp

from aom.core.bags import kinds
from aom.core.seats import Seat
from aom.games.mythology.rules.battle.strength import Fighter, Strength
from aom.games.mythology.text.dice import short_might
from aom.games.mythology.text.matchups import caveats
from aom.games.mythology.text.table_facts import contender, dice_sum, matchup, opponents, sides
from aom.text.phrases import percent

from ..drawing.lines import Line, Span, width_of
from ..drawing.pane import Pane
from ..drawing.parts import chance_ink
from .pieces import Scene, speaker

_NAMES = 18


def dice_lines(scene: Scene, fighter: Fighter) -> list[Line]:
    """Against each possible opponent: the chance, and where both sides' dice would come from."""
    say, (seat, enemy) = speaker(scene), (side.seat for side in sides(scene.view))

    def sources(owner: Seat, strength: Strength) -> Span:
        parts = dice_sum(scene.rules, scene.players[owner].faction, strength.parts)
        return f" ({parts})" * (len(strength.parts) > 1), "muted"

    duels = {
        opponent: matchup(scene.view, fighter, opponent)
        for opponent in kinds(opponents(scene.view))
    }
    return [
        [
            (f"v {say.unit(enemy, opponent)}: ", "text bold"),
            (f"duel {percent(duel.chance)}", f"{chance_ink(duel.chance)} bold"),
            (f", your {short_might(scene.rules, duel.own.dice)}", "text"),
            sources(seat, duel.own),
            (f" to its {duel.theirs.dice}", "text"),
            sources(enemy, duel.theirs),
            *((f"; {each}", "yellow") for each in caveats(scene.view, fighter, opponent)),
        ]
        for opponent, duel in duels.items()
    ]


def draw_odds_table(pane: Pane, scene: Scene) -> None:
    """Each unit that the deciding player could pick, against each that it could meet."""
    say, (seat, enemy) = speaker(scene), (side.seat for side in sides(scene.view))
    moves = [move for move in scene.view.legal_moves() if contender(scene.view, move)]
    theirs = kinds(opponents(scene.view))
    width = clamp((pane.width - _NAMES) // max(1, len(theirs)), 9, 14)
    tall = 3 if 3 * len(moves) + 4 <= pane.height else 1
    size = _NAMES + width * len(theirs), len(moves) * tall + 2
    table = pane.scrolling("odds", size[1], size[0]).centred(*size)
    for at, opponent in enumerate(theirs):
        heading = table.part(_NAMES + at * width, 0, width - 1, 2)
        name = [(say.unit(enemy, opponent), scene.players[enemy].colour)]
        heading.flow([name], int(width_of(name) <= heading.width), "centre")
    for y, move in zip(range(2, size[1], tall), moves, strict=True):
        label = table.part(0, y + tall // 2, _NAMES - 1, 1)
        label.write(0, [(say.unit(seat, move.args[0]), "text")], x=1)
        if move == scene.pointed:
            label.tint("chosen")
        for at, opponent in enumerate(theirs):
            chance = matchup(scene.view, Fighter(move.args[0]), opponent).chance
            ground = f"{chance_ink(chance)}.{'rich' if abs(chance - 0.5) > 0.2 else 'pale'}"
            cell = table.part(_NAMES + at * width, y, width - 1, tall).fill(ground)
            cell.write(tall // 2, [(percent(chance), "text")], "centre")
