"""`hard`'s search: it tries a few moves in the same imagined games, and keeps the best."""

from math import sqrt

from aom.core.chance import Chance
from aom.core.moves import DONE, Move
from aom.mythology.actions.attack import CommitUnits, PickTarget
from aom.mythology.actions.build import BuyBuildings
from aom.mythology.actions.gather import NameHarvest
from aom.mythology.actions.recruit import BuyUnits
from aom.mythology.battle.duel import SendUnit
from aom.mythology.bots.choices.economy import purchases
from aom.mythology.bots.choices.turn import card_merits, claim_on, plans
from aom.mythology.bots.forecasts import harvests
from aom.mythology.bots.judgement import win_chances
from aom.mythology.bots.outlook import Outlook
from aom.mythology.bots.shopping import building_shop, unit_shop
from aom.mythology.bots.worlds import Worlds
from aom.mythology.cards import InvokeGod, PlayCard
from aom.mythology.hands import ChooseCards
from aom.mythology.notation import GATHER, PLAY, RETREAT
from aom.mythology.sight import View
from aom.mythology.turn import PlaceCube

BUDGET = 2000
"""The most decisions that one search imagines."""
_DECIDED = 0.02
"""With less chance than this of winning, or of losing, there is nothing to search for."""
_FIRST_WORLDS = 4
_HOPELESS = 1.5
"""A move that trails by this many standard errors is dropped."""
_CONVINCING = 0.6
"""`normal`'s move stands unless another leads it by this many."""


def search(view: View, outlook: Outlook, usual: Move, chance: Chance) -> Move:
    """The best move, given the one that `normal` would make."""
    moves = list(dict.fromkeys([usual, *_candidates(view, outlook, usual)]))
    if len(moves) == 1 or not (budget := _budget(outlook)):
        return usual
    worlds = Worlds(view, outlook)
    results: dict[Move, list[float]] = {move: [] for move in moves}
    dealt = 0
    while len(results) > 1 and worlds.decisions * (dealt + 1) <= budget * max(dealt, 1):
        world, luck = worlds.deal(chance), chance.bits()
        for move, chances in results.items():
            chances.append(worlds.play_on(world, move, luck))
        worlds.decisions += len(results) * 3
        dealt += 1
        if dealt >= _FIRST_WORLDS:
            best = max(results.values(), key=sum)
            # With few worlds the standard error is itself unsure.
            margin = _HOPELESS * (1 + _FIRST_WORLDS / dealt)
            results = {
                move: chances
                for move, chances in results.items()
                if chances is best
                or (_lead(best, chances, margin) < 0 and (chances != best or dealt < 8))
            }
    if usual not in results:
        return max(results, key=lambda move: sum(results[move]))
    return max(results, key=lambda move: _lead(results[move], results[usual], _CONVINCING))


def _lead(chances: list[float], others: list[float], errors: float) -> float:
    """How much better some results are than others, less so many standard errors."""
    gaps = [mine - theirs for mine, theirs in zip(chances, others, strict=True)]
    mean = sum(gaps) / len(gaps)
    spread = sqrt(sum([(gap - mean) ** 2 for gap in gaps]) / max(len(gaps) - 1, 1))
    return mean - errors * spread / sqrt(len(gaps))


def _budget(outlook: Outlook) -> int:
    """Most for an open game of two: a longer or a fuller one has more decisions to pay for."""
    chance = win_chances(outlook.almanac, outlook.board)[outlook.seat]
    if not _DECIDED < chance < 1 - _DECIDED and outlook.later_turns:
        return 0
    opening = len(outlook.rivals) == 1 and outlook.board.turn <= 4
    return BUDGET if opening else BUDGET // 3


def _candidates(view: View, outlook: Outlook, usual: Move) -> list[Move]:
    step, moves = view.pending[-1], view.legal_moves()
    match step:
        case PlayCard():
            firsts = dict.fromkeys(line[4][0] for line in plans(outlook))
            cards = [PLAY[id] for id, played in firsts if played]
            return cards[:4]
        case PlaceCube() if outlook.later_turns < 8:
            return sorted(moves, key=lambda move: -claim_on(outlook, move.args[0]))[:3]
        case ChooseCards() if usual == DONE or len(outlook.hand) == step.size - 1:
            merits = card_merits(outlook, moves)
            return [DONE, *sorted(merits, key=merits.__getitem__, reverse=True)[:2]]
        case PickTarget() if usual != DONE:
            return [move for move in moves if move.args[:1] == usual.args[:1]]
        case NameHarvest():
            return [GATHER[name] for _, name, _, _ in harvests(outlook, "choice", outlook.god)[:3]]
        case BuyUnits():
            merits = purchases(outlook, unit_shop(outlook, outlook.god), step.left, moves)
            return sorted(merits, key=merits.__getitem__, reverse=True)[:3]
        case BuyBuildings():
            merits = purchases(
                outlook, building_shop(outlook, outlook.god, step.discounts), step.left, moves
            )
            return sorted(merits, key=merits.__getitem__, reverse=True)[:3]
        case InvokeGod():
            return list(moves)
        case CommitUnits() if not (step.least or outlook.picked or view.forced):
            return [DONE if usual != DONE else moves[0]]
        case SendUnit() if RETREAT in moves:
            return [RETREAT if usual != RETREAT else moves[0]]
    return []
