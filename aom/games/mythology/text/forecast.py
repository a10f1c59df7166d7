"""The odds of a whole battle for whoever is deciding, from the solver and public facts alone."""

from collections.abc import Sequence
from typing import cast

from attrs import evolve

from aom.content.english import amount, listed
from aom.core.bags import Bag, joined
from aom.core.moves import Move
from aom.games.mythology.bots.trials import conquest, rewards_conquest
from aom.games.mythology.model.notation import RETREAT, SEND
from aom.games.mythology.model.references import Area
from aom.games.mythology.model.rules import Rules
from aom.games.mythology.odds.search import imagined
from aom.games.mythology.odds.solver import Battlefield, solve, solve_after
from aom.games.mythology.rules.actions.attack import CommitUnits, PickTarget, army_cap
from aom.games.mythology.rules.battle.duel import SendUnit
from aom.games.mythology.rules.battle.spoils import spoils_due
from aom.games.mythology.rules.board import Battle, Board, Side
from aom.games.mythology.rules.state import Step
from aom.games.mythology.text.best_armies import MOST_TRIALS, Muster
from aom.games.mythology.text.board import threatened
from aom.games.mythology.text.decisions.asking import Asking
from aom.games.mythology.text.naming import SPOILS
from aom.text.stakes import AT_LEISURE, AT_ONCE, Forecast, Stakes

_EFFORT_A_SECOND = 100_000
_LEAST_EFFORT = round(AT_ONCE * _EFFORT_A_SECOND)


def forecast(ask: Asking, picks: Sequence[Move], patience: float) -> Forecast | None:
    """None for a decision that bears on no battle's outcome."""
    step, battle = ask.view.choice, ask.board.battle
    effort, thorough = round(patience * _EFFORT_A_SECOND), patience >= AT_LEISURE
    if isinstance(step, PickTarget):
        targets = [move for move in ask.view.legal_moves() if move.args]
        share = effort // len(targets)
        after = {move: _of_target(ask, move, step.limit, share) for move in targets}
        return Forecast(None, after, thorough)
    if battle is None or step is None or not step.in_battle:
        return None
    if isinstance(step, CommitUnits):
        army = joined(ask.view.sight.picked, [move.args[0] for move in picks])
        return Forecast(_unseen(ask, battle, army, step.enemy_most, effort), final=thorough)
    if battle.decided:
        return None
    stakes = _stakes(ask, battle, Battlefield(ask.rules, ask.board, battle), effort)
    after = _of_picks(ask, battle, stakes, effort) if isinstance(step, SendUnit) else {}
    if not after:
        # Where conditions shift, each branch has its duels searched anew: no key may wait for that.
        if not (thorough or ask.rules.index.steady_battles):
            return Forecast(stakes)
        moves, pending = ask.view.legal_moves(), cast(Sequence[Step], ask.view.pending)
        for move in moves:
            odds = solve_after(ask.rules, ask.board, pending, move, effort // len(moves))
            chance = _own(ask, battle, odds.attacker_wins)
            after[move] = evolve(stakes, chance=chance, exact=odds.exact)
    now = max(after.values(), key=lambda each: each.chance)
    return Forecast(now, after, thorough or all(each.exact for each in after.values()))


def attack_chances(ask: Asking) -> dict[str, float]:
    """Roughly, against each neighbour. Empty unless a target is to be picked."""
    if not isinstance(step := ask.view.choice, PickTarget):
        return {}
    moves = [move for move in ask.view.legal_moves() if move.args]
    # A holding area is the least defended, so it stands for its owner where it may be attacked.
    targets = {m.args[0]: m for m in sorted(moves, key=lambda move: "holding" in move.args)}
    effort = _LEAST_EFFORT // max(1, len(moves))
    return {seat: _of_target(ask, m, step.limit, effort).chance for seat, m in targets.items()}


def best_army(
    ask: Asking, battle: Battle, most: int, enemy_most: int, trials: int = MOST_TRIALS
) -> Bag:
    theirs = ask.board.players[battle.sides(ask.seat)[1].seat].units
    if not (theirs and enemy_most and most and ask.me.units):
        return ask.me.units[:most]
    return _muster(ask, battle, ask.me.units, most, enemy_most).best(trials)


def _of_target(ask: Asking, move: Move, limit: int, effort: int) -> Stakes:
    enemy = ask.board.players[move.args[0]]
    battle = Battle(cast(Area, move.args[1]), Side(ask.seat), Side(enemy.seat))
    most = army_cap(ask.rules, ask.board, ask.me, enemy, limit)
    enemy_most = army_cap(ask.rules, ask.board, enemy, ask.me, limit)
    army = best_army(ask, battle, most, enemy_most, min(effort, MOST_TRIALS))
    return _unseen(ask, battle, army, enemy_most, effort)


def _of_picks(ask: Asking, battle: Battle, stakes: Stakes, effort: int) -> dict[Move, Stakes]:
    odds = solve(ask.rules, ask.board, effort)
    picks = odds.picks or Battlefield(ask.rules, ask.board, battle).odds(0).picks
    assert picks is not None
    own, after = picks[ask.seat != battle.attacker.seat], {}
    # Of picks that are as good as each other, the one to make most often comes first.
    for unit in sorted(own.mix, key=own.mix.__getitem__, reverse=True):
        after[SEND[unit]] = evolve(stakes, chance=round(own.chances[unit], 9), exact=odds.exact)
    if RETREAT in ask.view.legal_moves():
        after[RETREAT] = evolve(stakes, chance=0.0, exact=True, losses=None)
    return after


def _unseen(ask: Asking, battle: Battle, army: Bag, enemy_most: int, effort: int) -> Stakes:
    """With this army, against the best that the enemy could bring to meet it."""
    enemy = battle.sides(ask.seat)[1].seat
    scouted, whom = battle.sides(enemy)[0].army, ask.say.cast.whom(enemy)
    home = scouted or ask.board.players[enemy].units
    if not (army and home and enemy_most):
        against = f"There is no unit of {whom}'s to meet you." if army else ""
        unopposed = _hanging_on(ask, _between(ask, battle, army, ()))
        return evolve(unopposed, chance=float(bool(army)), against=against)
    theirs = _muster(ask, battle, army, len(army), enemy_most).reply(army, effort // 4)
    met = _between(ask, battle, army, theirs)
    stakes = _stakes(ask, met, Battlefield(ask.rules, ask.board, met), effort)
    if effort > _LEAST_EFFORT:
        odds = solve(ask.rules, evolve(ask.board, battle=met), effort, from_start=True)
        stakes = evolve(stakes, chance=_own(ask, met, odds.attacker_wins), exact=odds.exact)
    against = f"The chance assumes {whom}'s best: {ask.say.units(enemy, theirs)}."
    # A unit that is not among their best may be the one that takes more.
    all_out = _between(ask, battle, army, home)
    if spoils_due(ask.rules, ask.board, all_out) > spoils_due(ask.rules, ask.board, met):
        stakes = evolve(stakes, spoils=_spoils(ask, all_out, "could"))
    return evolve(stakes, against=against)


def _muster(ask: Asking, battle: Battle, own: Bag, most: int, enemy_most: int) -> Muster:
    theirs = ask.board.players[battle.sides(ask.seat)[1].seat].units
    field = Battlefield(ask.rules, ask.board, _between(ask, battle, own, theirs))
    return Muster(field, ask.seat, most, enemy_most)


def _between(ask: Asking, battle: Battle, own: Bag, theirs: Bag) -> Battle:
    met = battle.copy()
    first, second = met.sides(ask.seat)
    first.army, second.army = own, theirs
    return met


def _way(ask: Asking, battle: Battle) -> int:
    """The step of a slice that puts an attacker's and a defender's pair with one's own first."""
    return 1 if ask.seat == battle.attacker.seat else -1


def _own(ask: Asking, battle: Battle, attacker_wins: float) -> float:
    return (attacker_wins, 1 - attacker_wins)[:: _way(ask, battle)][0]


def _stakes(ask: Asking, battle: Battle, field: Battlefield, effort: int) -> Stakes:
    model = field.model(effort // 4)
    own, theirs = model.losses[:: _way(ask, battle)]
    chance = _own(ask, battle, model.chance)
    return evolve(_hanging_on(ask, battle), chance=chance, exact=False, losses=(own, theirs))


def reward_for_winning(rules: Rules, board: Board, battle: Battle) -> int:
    """The victory cubes that effects would give the attacker, beside those on the victory cards."""
    attacker = battle.attacker
    army = attacker.army or board.players[attacker.seat].units[:1]
    if not (army and rewards_conquest(rules)):
        return 0
    unopposed = Battle(battle.area, Side(attacker.seat, army), Side(battle.defender.seat))
    return max(0, conquest(imagined(rules, board), unopposed)[attacker.seat])


def _hanging_on(ask: Asking, battle: Battle) -> Stakes:
    cards = {
        card.name: cubes
        for id, card in ask.rules.victory_cards.items()
        if card.won_by == "battle" and (cubes := ask.board.victory_cards[id])
    }
    points, attacker = sum(cards.values()), battle.attacker.seat
    prize = f"The winner takes {amount(points, 'victory cube')} from {listed(cards)}." * bool(cards)
    if bonus := reward_for_winning(ask.rules, ask.board, battle):
        who, whom = ask.say.cast.who(attacker), ask.say.cast.whom(battle.defender.seat)
        reward = f"{who} would gain {amount(bonus, 'victory cube')} for beating {whom}."
        prize, points = f"{reward} {prize}".strip(), points + bonus
    return Stakes(chance=0.0, exact=True, spoils=_spoils(ask, battle), prize=prize, points=points)


def _spoils(ask: Asking, battle: Battle, would: str = "would") -> str:
    attacker, defender, cast = battle.attacker.seat, battle.defender.seat, ask.say.cast
    owner = ask.board.players[defender]
    there = threatened(ask.say, owner, battle.area)
    if not there:
        return "There are no spoils: the area is empty."
    verb, noun = SPOILS[battle.area]
    held = {
        "city": len(owner.buildings),
        "production": len(owner.tiles),
        "holding": sum(owner.resources.values()),
    }
    due = spoils_due(ask.rules, ask.board, battle)
    some = f"{amount(due, noun)} from " * (due < held[battle.area])
    return f"{cast.who(attacker)} {would} {verb} {some}{cast.whose(defender)} {there}."
