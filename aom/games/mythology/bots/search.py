"""`hard`'s search: it tries a few moves in the same imagined games, and keeps the best."""

from math import fsum, sqrt

from aom.core.chance import Chance
from aom.core.moves import DONE, Move
from aom.games.mythology.bots.choices.economy import purchases
from aom.games.mythology.bots.choices.turn import card_merits, claim_on, plans
from aom.games.mythology.bots.forecasts import harvests
from aom.games.mythology.bots.judgement import win_chances
from aom.games.mythology.bots.outlook import Outlook
from aom.games.mythology.bots.shopping import building_shop, unit_shop
from aom.games.mythology.bots.worlds import Trial, Worlds
from aom.games.mythology.model.notation import GATHER, PLAY, RETREAT
from aom.games.mythology.rules.actions.attack import CommitUnits, PickTarget
from aom.games.mythology.rules.actions.build import BuyBuildings
from aom.games.mythology.rules.actions.gather import NameHarvest
from aom.games.mythology.rules.actions.recruit import BuyUnits
from aom.games.mythology.rules.battle.duel import SendUnit
from aom.games.mythology.rules.cards import InvokeGod, PlayCard
from aom.games.mythology.rules.hands import ChooseCards
from aom.games.mythology.rules.sight import View
from aom.games.mythology.rules.turn import PlaceCube

BUDGET = 3900
"""The most decisions that one search imagines."""
_DECIDED = 0.025
"""With less chance than this of winning, or of losing, there is nothing to search for."""
_OPENING = 6
"""The turns that decide most games of two."""
_FIRST_WORLDS = 6
_TRAILING = 1.7
"""A move that trails by this many standard errors is dropped."""
_LOYALTY = 8.0
"""Another move must beat `normal`'s by this many times the square of the standard error."""
_TRIFLE = 0.002


def search(view: View, outlook: Outlook, usual: Move, chance: Chance) -> Move:
    """The best move, given the one that `normal` would make."""
    moves = list(dict.fromkeys([usual, *_candidates(view, outlook, usual)]))
    if len(moves) == 1 or not (budget := _budget(outlook)):
        return usual
    worlds = Worlds(view, outlook)
    trials: dict[Move, list[Trial]] = {move: [] for move in moves}
    dealt, last_cost = 0, 0
    while len(moves) > 1 and worlds.decisions + last_cost <= budget:
        spent, world, dice = worlds.decisions, worlds.deal(chance), chance.bits()
        for move in moves:
            trials[move].append(worlds.play_on(world, move, dice))
        dealt, last_cost = dealt + 1, worlds.decisions - spent
        if dealt == 1:
            # Early in a turn with many players, the budget may not cover every move.
            moves = moves[: budget * len(moves) // (last_cost * _FIRST_WORLDS)]
        if dealt >= _FIRST_WORLDS:
            moves = _contenders(moves, _without_luck(trials))
    if dealt < _FIRST_WORLDS:
        return usual
    results = _without_luck(trials)
    if usual not in moves:
        return max(moves, key=lambda move: fsum(results[move]))
    gaps = {move: _gap(results[move], results[usual]) for move in moves}
    return max(
        gaps,
        key=lambda move: gaps[move][0] - _LOYALTY * gaps[move][1] ** 2 - _TRIFLE * (move != usual),
    )


def _without_luck(trials: dict[Move, list[Trial]]) -> dict[Move, list[float]]:
    """Each chance of winning, less what a line through all the trials puts down to the dice."""
    together = spread = 0.0
    for each in trials.values():
        mean = fsum([trial.chance for trial in each]) / len(each)
        together += fsum([(chance - mean) * luck for chance, luck in each])
        spread += fsum([luck * luck for _, luck in each])
    slope = together / (spread + 1)
    return {move: [chance - slope * luck for chance, luck in each] for move, each in trials.items()}


def _contenders(moves: list[Move], results: dict[Move, list[float]]) -> list[Move]:
    """Those that may yet be the best. Of two that come to the same, the first stays."""
    best = max(moves, key=lambda move: fsum(results[move]))
    # With few worlds the standard error is itself unsure.
    errors = _TRAILING * (1 + _FIRST_WORLDS / len(results[best]))
    gaps = {move: _gap(results[best], results[move]) for move in moves}
    return [move for move, (gap, error) in gaps.items() if move == best or gap < errors * error]


def _gap(results: list[float], others: list[float]) -> tuple[float, float]:
    """How much better some results are than others from the same worlds, and the standard error."""
    gaps = [mine - theirs for mine, theirs in zip(results, others, strict=True)]
    mean = fsum(gaps) / len(gaps)
    return mean, sqrt(fsum([(gap - mean) ** 2 for gap in gaps]) / (len(gaps) - 1) / len(gaps))


def _budget(outlook: Outlook) -> int:
    """Least with many players: far more of a seat's decisions are then worth a search."""
    chance = win_chances(outlook.almanac, outlook.board)[outlook.seat]
    if not _DECIDED < chance < 1 - _DECIDED and outlook.later_turns:
        return 0
    if len(outlook.board.players) > 2:
        return BUDGET // 3
    return BUDGET if outlook.board.turn <= _OPENING else BUDGET * 2 // 3


def _candidates(view: View, outlook: Outlook, usual: Move) -> list[Move]:
    step, moves = view.pending[-1], view.legal_moves()
    match step:
        case PlayCard():
            played = dict.fromkeys(id for _, _, _, _, id, played, _ in plans(outlook) if played)
            return [PLAY[id] for id in played][:4]
        case PlaceCube() if outlook.later_turns < 4:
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
