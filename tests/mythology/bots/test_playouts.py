"""The games that `hard` imagines."""

from statistics import fmean, stdev

import pytest

import aom
from aom.core.moves import DONE, Move
from aom.games.mythology.bots import playouts, search
from aom.games.mythology.bots.levels import Hard, Normal
from aom.games.mythology.bots.playouts import Army, Playouts, endings
from aom.games.mythology.odds.attrition import Solved
from tests.mythology.bots.playing import given, rules


def army(*strengths, nerve=0):
    return Army([*map(str, strengths)], [*strengths], [], nerve)


def test_the_endings_of_a_battle_give_the_solvers_chance():
    ends = endings(army(2, 1, 1), army(3, 0.5))
    duels = tuple(tuple(own / (own + other) for other in (3, 0.5)) for own in (2, 1))
    assert sum(end.chance for end in ends) == pytest.approx(1)
    won = sum(end.chance for end in ends if end.attacker_won)
    assert won == pytest.approx(Solved(duels, (1, 2), (1, 1)).chance)
    for end in ends:
        assert end.duels.count(end.attacker_won) == (2 if end.attacker_won else 3)


def test_a_side_with_little_nerve_gives_way_after_a_duel_and_not_before():
    ends = endings(army(1, 1, 1, nerve=0.9), army(9, 9))
    assert {end.duels for end in ends} == {(True,), (False,)}
    assert not any(end.attacker_won for end in ends)


def imagined(game):
    view = game.view(game.to_move)
    games = Playouts(view, Normal(1).question(view))
    games.budget = float("inf")
    return games


def test_subtracting_luck_steadies_an_estimate_and_does_not_shift_it(monkeypatch):
    game = given({"p1": {"hand": ["attack"]}, "p2": {"hand": []}}, "play attack")
    raid = (Move("target p2 holding"),)
    steadied = [imagined(game).chance_after(raid, deal) for deal in range(34)]
    monkeypatch.setattr(playouts, "_LUCK", 0)
    raw = [imagined(game).chance_after(raid, deal) for deal in range(34)]
    assert stdev(steadied) < stdev(raw) / 2
    assert fmean(steadied) == pytest.approx(fmean(raw), abs=0.03)


def test_an_imagined_battle_is_seen_to_pay():
    own, other = {"units": {"cyclops": 2}, "hand": ["attack"]}, {"units": ["jarl"]}
    games = imagined(given({"p1": own, "p2": other}, "play attack"))
    raided, spared = (
        fmean(games.chance_after((move,), deal) for deal in range(8))
        for move in (Move("target p2 holding"), DONE)
    )
    assert raided > spared + 0.1


def test_a_hand_is_the_same_whether_or_not_hard_remembers_its_first_card(monkeypatch):
    monkeypatch.setattr(search, "BUDGET", 500)
    game, bot, chosen = aom.new_game(rules(), ["greek", "norse"], seed=2), Hard(4), []
    while game.view(game.to_move).decision_kind != "choose_cards":
        game.play(game.legal_moves()[0])
    while (view := game.view("p1")).to_move == "p1" and view.decision_kind == "choose_cards":
        bot.advise(view)
        chosen.append(bot.choose(view))
        assert Hard(4).choose(view) == chosen[-1]
        game.play(chosen[-1])
    assert len(chosen) > 2
