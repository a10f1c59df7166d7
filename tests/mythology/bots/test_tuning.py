"""The scripts that fit the bots' figures."""

import json
from argparse import Namespace

import pytest
import yaml

from aom.games.mythology.bots import mind
from aom.games.mythology.bots.judge import LEARNT, judged
from benchmarks import tuning


def test_a_few_games_move_the_weights_and_write_a_file_that_loads(tmp_path, monkeypatch):
    monkeypatch.setattr(tuning, "REPORT", 1)
    options = {"mod": [], "only": None, "released": 0, "rate": 50, "seed": 1}
    tuning.tune(Namespace(players=2, games=2, **options, file=(file := tmp_path / "fitted.yaml")))
    before, after = mind.fitted(), yaml.safe_load(file.read_bytes())
    assert mind.Weights(**after["duel"]).war != before["duel"]["war"]
    assert after["crowd"] == before["crowd"]


def test_the_judge_learns_which_sign_wins_and_not_which_was_lucky(tmp_path):
    np = pytest.importorskip("numpy")
    from benchmarks import fit_judge, judge_network

    def story(signs, swing):
        table, swings = np.array([[signs, [0, 0]]]), np.array([[swing, -swing]])
        return {"names": ["good", "lucky"], "signs": table, "swings": swings, "result": [0.8, 0.2]}

    stories = [story([1, 0], 0), story([0, 1], 0.6)] * 20
    learnt = judge_network.fit(stories, json.loads(LEARNT.read_bytes())[0], rounds=150)
    fit_judge.save(file := tmp_path / "judge.json", [learnt])
    found = [judged([{name: 1}, {}], file)[0] for name in ("good", "lucky")]
    assert found == pytest.approx([0.8, 0.5], abs=0.03)


def test_a_story_has_the_luck_that_followed_each_position_that_the_learner_chose():
    fit_judge = pytest.importorskip("benchmarks.fit_judge", reason="it needs numpy")
    story = fit_judge.story_of(LEARNT, 0.02, 2, seed=5)
    assert story["signs"].shape == (*story["swings"].shape, len(story["names"]))
    assert story["swings"].any()
    assert (story["signs"][..., story["names"].index("self")] == [1, 0]).all()
    assert sum(story["result"]) == pytest.approx(1)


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
