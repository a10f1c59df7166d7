"""The scripts that fit the bots' figures."""

import json
from argparse import Namespace
from itertools import islice

import pytest
import yaml

import aom
from aom.games.mythology.bots import weights
from aom.games.mythology.bots.levels import Normal
from benchmarks import fit_plunderer, tuning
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


def test_a_bot_agrees_with_its_own_moves_and_a_shaken_one_less():
    bot, usual = Normal(0), weights.fitted()["weights"]["duel"]
    seen = islice(views(aom.new_game(rules(), ["greek", "norse"], 1), bot), 100)
    game = [(view, bot.choose(view)) for view in seen]
    assert all(fit_plunderer.agreements(usual, game))
    assert not all(fit_plunderer.agreements(usual | {"haste": -999}, game))
    assert weights.fitted()["plunderer"]["duel"].keys() == {*fit_plunderer.NAMES.split()}
