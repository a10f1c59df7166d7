"""The scripts that fit the bots' figures."""

import json
from argparse import Namespace
from itertools import islice

import pytest
import yaml

import aom
from aom.games.mythology.bots import rivals, weights
from aom.games.mythology.bots.levels import Normal
from benchmarks import tuning
from tests.mythology.bots.playing import rules, views


def test_a_few_games_move_the_weights_and_write_files_that_load(tmp_path, monkeypatch):
    monkeypatch.setattr(tuning, "REPORT", 1)
    files = {"file": tmp_path / "fitted.yaml", "positions": tmp_path / "games.jsonl"}
    options = {"mod": [], "only": None, "released": 0, "rate": 50, "seed": 1}
    tuning.tune(Namespace(players=2, games=2, **options, **files))
    before = weights.fitted()["weights"]
    after = yaml.safe_load(files["file"].read_bytes())["weights"]
    assert weights.Weights(**after["duel"]).war != before["duel"]["war"]
    assert after["crowd"] == before["crowd"]
    first, _ = map(json.loads, files["positions"].read_bytes().splitlines())
    assert first[0]["signs"][0].keys() == weights.fitted()["judge"]["duel"].keys()


def test_the_judge_learns_which_sign_wins():
    fit = pytest.importorskip("benchmarks.fit_judge", reason="it needs numpy").fit
    turn = {"signs": [{"good": 1, "idle": 1}, {"good": 0, "idle": 1}], "luck": [0, 0]}
    games = [[turn | {"result": [1, 0]}]] * 300 + [[turn | {"result": [0, 1]}]] * 100
    assert fit(games, {}) == {"good": pytest.approx(1.05, abs=0.05), "idle": 0}


def test_a_habit_is_learnt_from_decisions_with_different_numbers_of_options():
    fit = pytest.importorskip("benchmarks.fit_plunderer", reason="it needs numpy").fit
    two, three = [{}, {"rich": 1}], [{}, {"rich": 1}, {"grim": 1}]
    figures = fit(
        "raid",
        [(two, 1), (three, 1), (two, 1), (two, 0), (three, 0), (two, 1), (three, 1), (three, 1)]
        * 100,
    )
    assert figures["rich"] == pytest.approx(1.1, abs=0.05)
    assert figures["grim"] < -4


@pytest.mark.parametrize("seats", [("greek", "norse"), ("greek", "norse", "egyptian")])
def test_every_sign_of_a_plunderer_has_a_fitted_figure(seats):
    bot, table = Normal(0), weights.table_for(len(seats))
    for view in islice(views(aom.new_game(rules(), seats, 1), bot), 200):
        options = rivals.options_of(bot.question(view), {})
        for signs in options.values() if len(options) > 1 else ():
            assert signs.keys() <= weights.fitted()[f"plunderer_{view.decision_kind}"][table].keys()
