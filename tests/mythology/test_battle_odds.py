"""Under every rule of battle, the odds are those of the battles that the engine really fights."""

import os
from collections import Counter
from itertools import islice
from math import sqrt
from random import Random

import pytest

import aom
from aom.games.mythology.model.notation import SEND
from aom.games.mythology.odds.every_way import every_way
from aom.games.mythology.odds.matchup import Force, Matchup
from aom.games.mythology.odds.search import imagined
from aom.games.mythology.odds.solver import solve, solve_after
from aom.games.mythology.rules.battle.dice import Roll, scores, throw

BATTLES = 20_000 if os.environ.get("HYPOTHESIS_PROFILE") == "long" else 250
PLENTY = 10**6
EFFECTS = [
    [{"hit_on": 4}],
    [{"hits": 1}],
    [{"block": 1}],
    [{"reroll": "all"}],
    [{"force_reroll": 2}],
    [{"critical": 2}, {"explode": "sixes"}],
    [{"first_strike": 2}],
    [{"immune": "warrior"}],
    [{"negate": "bonuses"}],
    [{"weaken": 2, "target": "fighter"}],
    [{"ties": "both_die"}],
    [{"lives": 2}],
    [{"lives": 2}, {"when": "kill", "regain_lives": 1}],
    [{"save": "any", "stays": True, "times": 9, "on_roll": 4}],
    [{"when": "kill", "slay": "any"}],
    [{"when": "killed", "slay": "any", "target": "opponent"}],
    [{"when": "armies_shown", "banish": "any"}],
    [{"when": "attack", "destroy_unit": "any", "whose": "enemy"}],
    [{"dice": 3}, {"capture": "opponent"}, {"when": "kill", "reinforce": "any"}],
    [{"dice": 4, "if": "outnumbered"}],
    [{"dice": 3, "if": {"count": "duel", "exactly": 1}}],
    [{"dice": 2, "per": {"count": "army", "beyond": 1}}],
    [{"lives": 2}, {"dice": 4, "per": "wounds"}],
    [{"dice": 1, "per": {"count": "dice", "whose": "enemy"}}],
    [{"when": "kill", "if": {"count": "margin", "at_least": 2}, "slay": "any"}, {"hit_on": 5}],
    [{"when": "duel", "roll": [{"if": {"count": "die", "at_least": 5}, "slay": "any"}]}],
    [{"when": "duel", "dice": 4, "times_a_battle": 1}],
    [{"when": "killed", "weaken": 3, "reach": "army"}],
    [{"face": 1, "amount": -1, "target": "opponent"}],
    [{"when": "armies_shown", "transform": "jarl", "target": "enemy", "amount": 2}],
    [{"dice": 3, "per": "wins"}],
    [{"multiply_dice": 3}],
    [{"multiply_dice": 1, "divided_by": 2, "target": "opponent"}],
    [{"best_of": 3}],
    [{"when": "outrolled", "overturn": "reroll_both", "times_a_battle": 1}],
    [{"when": "outrolled", "overturn": "win", "if": {"count": "margin", "exactly": 1}}],
]
SETTINGS = [
    {"duel_score": "sum", "duel_dice": 2},
    {"duel_score": "sum"},
    {"duel_score": "highest", "ties": "defender"},
    {"ties": "attacker"},
    {"ties": "both_go_home", "kill_margin": 2},
    {"die": {"sides": 4, "hit_on": 2}},
    {"most_dice": 3},
    {"most_duels": 2, "stalemate": "attacker"},
    {"most_duels": 2, "stalemate": "more_kills", "winner_stays": True},
]


def matchup(effects=(), settings=(), size=2):
    """Each side has one kind of unit, so that sending them at random is best play."""
    spear = {"name": "Spear", "class": "mortal", "dice": 3, "cost": {}, "abilities": ["trick"]}
    axe = {**spear, "tags": ["warrior"], "bonus": {"mortal": 2}, "abilities": []}
    mod = {
        "rules": dict(settings),
        "abilities": {"trick": {"name": "Trick", "effects": list(effects)}},
        "cultures": {"greek": {"units": {"spear": spear}}, "norse": {"units": {"axe": axe}}},
    }
    forces = Force("greek", ("spear",) * size), Force("norse", ("axe",) * size)
    return Matchup(aom.load_rules([mod]), *forces, "holding")


def eager(fight):
    """Random battles decline every offer, and these ones are always worth taking."""
    usual = fight._move
    fight._move = lambda state, choice, moves: (
        moves[0] if moves[-1] == "decline" else usual(state, choice, moves)
    )
    return fight


@pytest.mark.parametrize(
    "rule",
    [*({"effects": each} for each in EFFECTS), *({"settings": each} for each in SETTINGS)],
    ids=str,
)
def test_real_battles_come_out_as_solved(rule):
    fight = eager(matchup(**rule))
    odds = fight.best(PLENTY)
    chance = odds.attacker_wins
    won = sum(each.attacker_won for each in islice(fight.random_battles(1), BATTLES))
    assert odds.exact
    assert won / BATTLES == pytest.approx(chance, abs=3 * sqrt(chance * (1 - chance) / BATTLES))
    assert chance != pytest.approx(USUAL, abs=0.01)


USUAL = matchup().best(PLENTY).attacker_wins


def counters(*effects):
    """Each of the attacker's two units beats one of the defender's, and loses to the other."""

    def units(side, *prey):
        return {
            id: {"name": id, "class": "mortal", "dice": 2, "cost": {}, "tags": id, "bonus": {x: 12}}
            for id, x in zip(side, prey, strict=True)
        }

    cultures = {
        "greek": {"units": units("ab", "c", "d"), "effects": list(effects)},
        "norse": {"units": units("cd", "b", "a")},
    }
    forces = Force("greek", ("a", "b")), Force("norse", ("c", "d"))
    return Matchup(aom.load_rules([{"cultures": cultures}]), *forces, "holding")


def advised(fight):
    """Both sides pick as the solver says."""
    rng, known = Random(1), {}

    def mix(state, choice, moves):
        attacking = choice.seat == "p1"
        if choice.secret:
            picks = solve(state.rules, state.board, PLENTY).picks[not attacking]
            return {SEND[unit]: share for unit, share in picks.mix.items()}
        now = state.rules, state.board, [*state.steps, choice]
        wins = {x: solve_after(*now, x, PLENTY).attacker_wins for x in moves if x != "retreat"}
        return {(max if attacking else min)(wins, key=wins.get): 1}

    def move(state, choice, moves):
        sides = state.battle.attacker, state.battle.defender
        key = choice, *((side.army, side.stunned) for side in sides)
        shares = known[key] = known.get(key) or mix(state, choice, moves)
        return rng.choices([*shares], [*shares.values()])[0]

    fight._move = move
    return fight


@pytest.mark.parametrize(
    "effect", [{"scout": "fighter"}, {"when": "armies_shown", "stun": "any"}], ids=str
)
def test_real_battles_come_out_as_solved_where_a_pick_is_not_blind(effect):
    fight = advised(counters(effect))
    odds = fight.best(PLENTY)
    chance = odds.attacker_wins
    won = sum(each.attacker_won for each in islice(fight.random_battles(1), BATTLES))
    assert odds.exact
    assert won / BATTLES == pytest.approx(chance, abs=3 * sqrt(chance * (1 - chance) / BATTLES))
    assert chance != pytest.approx(counters().best(PLENTY).attacker_wins, abs=0.02)


@pytest.mark.parametrize("stalemate", ["attacker", "defender", "more_units", "more_kills"])
def test_an_estimate_knows_that_the_duels_will_run_out(stalemate):
    fight = matchup(settings={"most_duels": 4, "stalemate": stalemate}, size=3)
    rough, exact = fight.best(0), fight.best(PLENTY)
    assert exact.exact and not rough.exact
    assert rough.attacker_wins == pytest.approx(exact.attacker_wins, abs=1e-3)


@pytest.mark.parametrize(
    "roll",
    [
        Roll(3, 3, 4, rerolls=1, up_to=2),
        Roll(3, 3, 3, rerolls=2, up_to=1, forced_rerolls=1, extras=((3, 1), (1, -1)), blocked=1),
        Roll(2, 4, 4, "sum", plus=3, rerolls=99, up_to=2, forced_rerolls=99),
        Roll(2, 2, 2, "highest", explodes=True, rerolls=1, up_to=1),
        Roll(2, 2, 3, explodes=True, forced_rerolls=1),
    ],
)
def test_the_chances_of_a_roll_are_those_of_every_way_that_it_can_fall(roll):
    game, thrown = aom.new_game(aom.load_rules(), ["greek", "norse"], seed=1), []
    state, chances = imagined(game.rules, game.state.board), Counter()
    for chance, _ in every_way(lambda: state, lambda now: thrown.append(throw(now, roll)[2])):
        chances[thrown[-1]] += chance
    assert scores(roll) == pytest.approx(chances)
