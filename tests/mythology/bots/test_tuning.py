"""The script that fits the bots' figures."""

from argparse import Namespace
from copy import deepcopy

import pytest
import yaml

from aom.games.mythology.bots import weights

tuning = pytest.importorskip("benchmarks.tuning", reason="it needs numpy")


def test_a_few_games_move_the_weights_and_write_a_file_that_loads(tmp_path, monkeypatch):
    monkeypatch.setattr(tuning, "REFIT", 2)
    file, before = tmp_path / "fitted.yaml", deepcopy(weights.fitted())
    tuning.tune(Namespace(players=2, games=2, mod=[], released=0, rate=1, seed=1, file=file))
    after = yaml.safe_load(file.read_text(encoding="utf-8"))["weights"]
    assert weights.Weights(**after["duel"]).war != before["weights"]["duel"]["war"]
    assert after["crowd"] == before["weights"]["crowd"]


def test_the_judge_learns_which_sign_wins():
    signs = [{"good": 1, "idle": 1}, {"good": 0, "idle": 1}]
    figures = tuning.fit_judge([(signs, [1, 0])] * 300 + [(signs, [0, 1])] * 100)
    assert figures == {"good": pytest.approx(1.05, abs=0.05), "idle": 0}
