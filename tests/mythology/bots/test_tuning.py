"""The scripts that fit the bots' figures."""

import json
from argparse import Namespace

import pytest
import yaml

import aom
from aom.games.mythology.bots import weights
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


def test_a_plunderers_weights_come_to_make_a_teachers_moves():
    fit_plunderer = pytest.importorskip("benchmarks.fit_plunderer", reason="it needs numpy")
    start = tuning.flat(weights.fitted()["weights"]["crowd"])
    teacher = Normal(0, weights=weights.Weights(**tuning.grouped(start | {"plunder": 40})))
    game = aom.new_game(rules(), ["greek", "norse", "egyptian"], 1)
    seen = [view for view in views(game, teacher) if view.decision_kind == "pick_target"]
    lessons = [fit_plunderer.Lesson(view, teacher.choose(view)) for view in seen]
    before, after = (
        sum(fit_plunderer.agreement(figures, lessons)["pick_target"])
        for figures in (start, fit_plunderer.fit(start, lessons, rounds=60))
    )
    assert after > before


def test_a_leaning_grows_where_its_sign_did_better_than_the_judge_and_the_dice_said():
    fitting = pytest.importorskip("benchmarks.fit_leanings", reason="it needs numpy")

    def story(name, result, luck):
        trial = {"chance": 0.5, "begins": False, "luck": luck, "tried": {f"playing{name}": 1}}
        return [trial, {"chance": result, "begins": True, "luck": 0}]

    kinds = ("", 0.6, 0), (".good", 0.6, 0), (".lucky", 0.6, 0.1), (".bad", 0.4, 0)
    stories = [story(*each) for each in kinds] * 3000
    found = fitting.fit({"playing.bad": 20}, [*fitting.lessons(stories)])
    whim = fitting.WHIM["playing"]
    expected = {"playing.good": whim, "playing.lucky": 0, "playing.bad": 20 - whim}
    assert found == pytest.approx(expected, abs=1)


def test_a_mistake_is_a_move_that_another_beat_in_enough_trials():
    gains = pytest.importorskip("benchmarks.mistakes", reason="it needs numpy").gains
    trials = [
        (("own", other, strays), noise + strays * gain)
        for other, gain, count in (("worse", -0.1, 20), ("better", 0.1, 20), ("rare", 0.5, 2))
        for strays in (False, True)
        for noise in (-0.2, 0.2) * count
    ]
    found = [(other, round(gain, 2)) for gain, _, _, other in gains(trials)]
    assert found == [("better", 0.1), ("worse", -0.1)]
