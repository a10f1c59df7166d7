import json
import os
from pathlib import Path

import pytest
import yaml
from jsonschema import validate

from aom.games import GAMES
from tests.running import run_aom


@pytest.fixture(autouse=True)
def in_an_empty_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


@pytest.mark.parametrize("game", GAMES)
def test_the_new_mod_passes_as_it_is(game):
    assert run_aom("new-mod", "mods/my mod", "--game", game).exit_code == 0
    assert run_aom("check", "--game", game, "mods/my mod").stdout == "Found no problems.\n"
    assert run_aom("test", "mods/my mod").stdout.endswith("1 passed, 0 failed\n")
    text = Path("mods/my mod/mod.yaml").read_text()
    schema = Path("mods/my mod", text.splitlines()[0].partition("$schema=")[2])
    validate(yaml.safe_load(text), json.loads(schema.read_text()))


@pytest.mark.parametrize("target", ["mine", "mine/mod.yaml", "mine/mod.yaml/deeper"])
def test_nothing_is_overwritten(target):
    Path("mine").mkdir()
    Path("mine/mod.yaml").write_text("precious")
    result = run_aom("new-mod", target)
    assert result.exit_code == 1
    assert "mine" in result.stderr
    assert [each.read_text() for each in Path("mine").iterdir()] == ["precious"]


def test_a_fresh_repository_counts_as_empty():
    Path("mine/.git").mkdir(parents=True)
    assert run_aom("new-mod", "mine").exit_code == 0


def test_the_advice_does_not_name_a_built_in_mod():
    folder = '".\\short"' if os.name == "nt" else "./short"
    assert f"aom check {folder}\n" in run_aom("new-mod", "short").stdout
