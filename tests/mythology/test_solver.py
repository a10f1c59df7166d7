"""The battle solver: against a known figure, against the engine, and against itself."""

from random import Random
from statistics import fmean

import pytest

import aom
from aom.games.mythology.odds.matrix_game import solve_matrix
from aom.games.mythology.odds.search import Search, imagined
from aom.games.mythology.odds.solver import Battlefield, solve
from aom.games.mythology.rules.battle.duel import NextDuel
from aom.games.mythology.rules.board import Battle, Side

RULES = aom.load_rules(["atlantean"])
PLENTY = 10**7


def game_of(rules, cultures, armies, seed=0, **defender):
    position = {
        "p1": {"units": list(armies[0]), "hand": ["attack"]},
        "p2": {"units": list(armies[1]), "hand": [], **defender},
    }
    return aom.new_game(rules, cultures, seed, position)


def board_of(rules, cultures, armies, **defender):
    board = game_of(rules, cultures, armies, **defender).view(None).sight.board
    sides = (Side(seat, player.units) for seat, player in board.players.items())
    board.battle = Battle("city", *sides)
    return board


def random_board(rng, size):
    cultures = rng.sample(sorted(RULES.cultures), 2)
    kinds = [rng.sample(sorted(RULES.cultures[each].units), 3) for each in cultures]
    armies = [rng.choices(each, k=size) for each in kinds]
    for army, culture in zip(armies, cultures, strict=True):
        for unit in set(army):
            while army.count(unit) > (RULES.cultures[culture].units[unit].figures or size):
                army.remove(unit)
    return board_of(RULES, cultures, armies, buildings=["wall"] * rng.randrange(2))


def test_a_known_battle():
    armies = ["hoplite", "hippokon", "toxotes"], ["jarl", "throwing_axeman", "troll"]
    odds = solve(RULES, board_of(RULES, ["greek", "norse"], armies), PLENTY)
    assert odds.exact and odds.attacker_wins == pytest.approx(0.35774, abs=5e-6)


@pytest.mark.parametrize("seed", range(20))
def test_no_reply_beats_either_mix(seed):
    rng = Random(seed)
    width = rng.randint(2, 6)
    payoffs = [[rng.randrange(5) / 4 for _ in range(width)] for _ in range(rng.randint(2, 6))]
    value, rows, columns = solve_matrix(payoffs)
    assert max(fmean(row, columns) for row in payoffs) == pytest.approx(value)
    assert min(fmean(each, rows) for each in zip(*payoffs, strict=True)) == pytest.approx(value)


@pytest.mark.parametrize("seed", range(30))
def test_the_shortcuts_agree_with_the_engine_down_every_branch(seed):
    board = random_board(Random(seed), 3)
    slow = Search(PLENTY, lambda state: None).odds(imagined(RULES, board, NextDuel()))
    quick = solve(RULES, board, PLENTY)
    assert quick.exact and quick.attacker_wins == pytest.approx(slow.attacker_wins)


def test_an_estimate_says_so_and_comes_close():
    errors = []
    for seed in range(20):
        board = random_board(Random(seed), 4)
        rough, exact = solve(RULES, board, 0), solve(RULES, board, PLENTY)
        assert exact.exact and not rough.exact
        errors.append(abs(rough.attacker_wins - exact.attacker_wins))
    assert fmean(errors) < 0.03


def test_real_battles_played_by_the_mixes_come_out_as_foretold():
    cultures = ["greek", "egyptian"]
    armies = ["hydra", "medusa", "hoplite"], ["mummy", "spearman", "elephant"]
    foretold, rng, won = solve(RULES, board_of(RULES, cultures, armies), PLENTY), Random(1), []
    picks = {}
    for seed in range(600):
        game = game_of(RULES, cultures, armies, seed)
        game.play("play attack"), game.play("target p2 city")
        while (view := game.view(game.to_move)).choice.in_battle:
            move = view.legal_moves()[0]
            if move.verb == "send":
                board = view.sight.board
                if (key := repr(board.battle)) not in picks:
                    picks[key] = solve(RULES, board, PLENTY).picks
                mix = picks[key][view.seat == "p2"].mix
                move = f"send {rng.choices(list(mix), list(mix.values()))[0]}"
            game.play(move)
        won += [each.attacking for each in view.events() if each.kind == "battle_won"]
    assert fmean(won) == pytest.approx(foretold.attacker_wins, abs=0.06)


def test_a_unit_that_never_stays_dead_is_seen_for_what_it_is():
    undying = {"name": "Undying", "effects": [{"save": "hoplite", "stays": True, "times": 99}]}
    greek = {"units": {"hoplite": {"abilities": ["undying"]}}}
    rules = aom.load_rules([{"abilities": {"undying": undying}, "cultures": {"greek": greek}}])
    board = board_of(rules, ["greek", "norse"], (["hoplite"], ["jarl", "jarl", "troll"]))
    assert Battlefield(rules, board, board.battle).model(0).chance > 0.9
    assert solve(rules, board, 10_000).attacker_wins > 0.9


def test_the_likely_losses_add_up_for_one_duel():
    board = board_of(RULES, ["greek", "norse"], (["hoplite"], ["jarl"]))
    for effort in (0, PLENTY):
        model = Battlefield(RULES, board, board.battle).model(effort)
        assert model.losses == pytest.approx((1 - model.chance, model.chance), abs=1e-3)


def test_a_battle_in_which_a_monster_is_fought_until_the_dice_differ_is_estimated():
    wilds = {"name": "Wilds", "effects": [{"when": "duel_won", "fight": "troll"}]}
    rules = aom.load_rules([{"house_rules": {"wilds": wilds}}])
    board = board_of(rules, ["greek", "norse"], (["hoplite"], ["jarl"]))
    board.players["p1"].units += ("toxotes",)
    odds = solve(rules, board, 10_000)
    assert not odds.exact
    assert odds.attacker_wins > 0.7
