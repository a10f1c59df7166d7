"""The odds that a player is shown while picking a unit."""

from collections.abc import Iterable

from textual.geometry import clamp

from aom.content.english import amount
from aom.core.bags import Bag, kinds
from aom.core.moves import Move
from aom.core.seats import Seat
from aom.games.mythology.model.index import Source
from aom.games.mythology.model.notation import COMMIT, REINFORCE, SEND, SUBSTITUTE, USE
from aom.games.mythology.rules.battle.duel import StepIn, UseTactic
from aom.games.mythology.rules.battle.strength import Fighter, Strength
from aom.games.mythology.text.matchups import Prospect, caveats, foresee_duel
from aom.text.phrases import percent

from ..drawing.lines import Line, Span, width_of
from ..drawing.pane import Pane
from .pieces import Scene, speaker

_NAMES = 18
_PICKS = (COMMIT.verb, SEND.verb, SUBSTITUTE.verb, REINFORCE.verb)


def contender(scene: Scene, move: Move | None) -> Fighter | None:
    """The fighter that a move of the deciding player's would put forward."""
    battle, seat = scene.view.sight.board.battle, scene.view.to_move
    if move is None or battle is None or seat is None:
        return None
    if move.verb in _PICKS:
        return Fighter(move.args[0])
    fighter = battle.sides(seat)[0].fighter
    return Fighter(fighter, move.args[0]) if fighter and move.verb == USE.verb else None


def opponents(scene: Scene) -> Bag:
    """The units that the deciding player's next fighter may meet."""
    board = scene.view.sight.board
    assert board.battle is not None and scene.view.to_move is not None
    enemy = board.battle.sides(scene.view.to_move)[1]
    if enemy.fighter and isinstance(scene.view.pending[-1], StepIn | UseTactic):
        return (enemy.fighter,)
    return enemy.army or board.players[enemy.seat].units


def matchup(scene: Scene, fighter: Fighter, opponent: str) -> Prospect:
    battle, seat = scene.view.sight.board.battle, scene.view.to_move
    assert battle is not None and seat is not None
    return foresee_duel(scene.view, fighter, Fighter(opponent, battle.sides(seat)[1].tactic))


def chance_ink(chance: float) -> str:
    return "green" if chance >= 0.55 else "red" if chance <= 0.45 else "yellow"


def dice_sum(scene: Scene, seat: Seat, parts: Iterable[tuple[Source, int]]) -> str:
    """`3 own, +4 vs mortal, +2 Wall`."""
    say = speaker(scene)
    return ", ".join(
        f"{dice} own" if source.kind == "unit" else f"{dice:+} {say.source(seat, source)}"
        for source, dice in parts
    )


def dice_lines(scene: Scene, fighter: Fighter) -> list[Line]:
    """Against each possible opponent: the chance, and where both sides' dice would come from."""
    seat, battle, say = scene.view.to_move, scene.view.sight.board.battle, speaker(scene)
    assert seat is not None and battle is not None
    enemy = battle.sides(seat)[1].seat

    def sources(owner: Seat, strength: Strength) -> Span:
        return f" ({dice_sum(scene, owner, strength.parts)})" * (len(strength.parts) > 1), "muted"

    duels = {opponent: matchup(scene, fighter, opponent) for opponent in kinds(opponents(scene))}
    return [
        [
            (f"v {say.unit(enemy, opponent)}: ", "text bold"),
            (f"you win {percent(duel.chance)}", f"{chance_ink(duel.chance)} bold"),
            (f", your {amount(duel.own.dice, 'die', 'dice')}", "text"),
            sources(seat, duel.own),
            (f" to its {duel.theirs.dice}", "text"),
            sources(enemy, duel.theirs),
            *((f"; {each}", "yellow") for each in caveats(scene.view, fighter, opponent)),
        ]
        for opponent, duel in duels.items()
    ]


def draw_odds_table(pane: Pane, scene: Scene) -> None:
    """Each unit that the deciding player could pick, against each that it could meet."""
    seat, battle, say = scene.view.to_move, scene.view.sight.board.battle, speaker(scene)
    assert seat is not None and battle is not None
    moves = [move for move in scene.view.legal_moves() if contender(scene, move)]
    theirs, enemy = kinds(opponents(scene)), battle.sides(seat)[1].seat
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
            chance = matchup(scene, Fighter(move.args[0]), opponent).chance
            ground = f"{chance_ink(chance)}.{'rich' if abs(chance - 0.5) > 0.2 else 'pale'}"
            cell = table.part(_NAMES + at * width, y, width - 1, tall).fill(ground)
            cell.write(tall // 2, [(percent(chance), "text")], "centre")
