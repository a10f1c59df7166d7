"""What is remembered between runs, and what the start screen recommends."""

import os
from pathlib import Path

import pytest

from aom.presenter.new_game import Plan
from aom.presenter.settings import Settings
from aom.table.saves.files import saves_by_age, saves_folder


def test_the_last_set_up_comes_back():
    plan = Plan("mythology", ["short"], ["Ann: the Bold"])
    plan.seat(3)
    plan.seats[2].who = "hard"
    plan.remember(Settings.load())
    later = Plan("dragonheart")
    later.recall(Settings.load())
    assert (later.game, later.mods, later.seats) == ("mythology", ["short"], plan.seats)
    assert not saves_by_age()


def test_two_terminals_keep_each_others_changes():
    first, second = Settings.load(), Settings.load()
    first.remember(theme="light")
    second.remember(pace="fast")
    assert Settings.load() == Settings(theme="light", pace="fast")


@pytest.mark.parametrize(
    "stored",
    [
        b"\xff{",
        b"[]",
        b"[" * 100_000,
        b'{"game": 3, "seats": "x", "name": [], "load": ""}',
        b'{"game": "mythology", "mods": ["gone"], "seats": ["x", 7, "a:b:c", ":os:system", ""]}',
    ],
    ids=range(5),
)
def test_damaged_settings_still_give_a_game(stored):
    saves_folder().mkdir()
    (saves_folder() / ".settings").write_bytes(stored)
    plan = Plan("mythology")
    plan.recall(Settings.load())
    assert plan.open_table().rules.game == "mythology"


def test_settings_that_cannot_be_written_last_for_the_run():
    saves_folder().write_text("in the way")
    settings = Settings.load()
    settings.remember(name="Ann")
    assert settings.name == "Ann"


def test_a_mod_recommends_itself_to_the_numbers_that_it_names():
    folder = Path(os.environ["AOM_MODS"])
    folder.mkdir()
    (folder / "any.yaml").write_text("recommendation: For all.\nrules: {plunder: 2}")
    duel = "recommendation: For two.\nrecommended_for: 2\nrules: {plunder: 3}"
    (folder / "duel.yaml").write_text(duel)
    plan = Plan("mythology")
    assert [mod for mod in plan.recommendations if mod in ("any", "duel")] == ["duel", "any"]
    plan.seat(3)
    assert plan.recommendations["any"] == "For all." and "duel" not in plan.recommendations
