"""The tuning script and the sparring partners still run."""

import json

import pytest
from attrs import asdict

from aom.games.mythology.bots import judgement
from aom.games.mythology.bots.weights import DUEL
from benchmarks.greedy import Greedy
from benchmarks.matches import play
from benchmarks.sparring import WonderRush
from benchmarks.tuning import judge, spsa
from tests.mythology.bots.playing import rules


def test_tuning_gives_every_weight_and_figure(tmp_path):
    spsa.tune(tmp_path, [2], pairs=2, rate=0.1, seed=spsa.FIRST_SEED)
    tuned = json.loads((tmp_path / "weights.json").read_text())["weights"]
    assert tuned.keys() == asdict(DUEL).keys()
    pytest.importorskip("numpy")
    games = [json.loads(line) for line in (tmp_path / "games.jsonl").read_text().splitlines()]
    assert judge.fit(games).keys() == judgement.DUEL.keys() == judgement.CROWD.keys()


def test_the_partners_finish_a_game():
    assert play(rules(), [WonderRush, Greedy], seed=1).over
