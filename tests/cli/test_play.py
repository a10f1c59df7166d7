"""`aom play`, `aom resume` and `aom replay`."""

import json
import subprocess

import pytest

import aom
from aom.cli.typed_paths import for_shell
from aom.table.saves.loading import latest_save, list_saves
from tests.running import run_aom

FIRST_ENTRY = ["1"] * 3000
DRAGONHEART = ["--game", "dragonheart"]


@pytest.mark.parametrize(
    "seats", [["greek", "norse:random", "egyptian:random"], [*DRAGONHEART, "red", "green:random"]]
)
def test_the_first_entry_always_leads_on_to_the_final_score(seats):
    result = run_aom("play", *seats, "--plain", "--seed", 1, typed=FIRST_ENTRY)
    assert result.exit_code == 0 and "No:" not in result.stdout
    score = result.stdout.partition("== Final score")[2].partition("\n\n")[0]
    assert "(winner)" in score and " from " in score
    assert aom.load(latest_save()).over
    assert score in run_aom("replay").stdout
    assert score in run_aom("resume").stdout


def test_a_resumed_game_goes_on_as_if_never_stopped(tmp_path):
    whole, halves = tmp_path / "whole.json", tmp_path / "halves.json"
    start = ["play", "greek", "norse:random", "--seed", 5, "--save"]
    run_aom(*start, whole, typed=["1"] * 24)
    stopped = run_aom(*start, halves, typed=["1"] * 17)
    assert stopped.exit_code == 0 and stopped.stdout.endswith(
        f"aom resume {for_shell(str(halves))}\n"
    )
    run_aom("resume", halves, typed=["1"] * 7)
    assert aom.load(halves).position() == aom.load(whole).position()


def test_a_game_is_saved_even_before_its_first_choice():
    assert "aom resume" in run_aom("play", "greek", "norse").stdout
    assert aom.load(latest_save()).to_move == "p1"


def test_a_failed_write_warns_and_play_goes_on(tmp_path):
    (tmp_path / "file").write_text("x")
    result = run_aom("play", "greek", "norse", "--save", tmp_path / "file" / "a", typed=["1", "1"])
    assert result.exit_code == 0 and "Greek took" in result.stdout
    assert "Warning: cannot save" in result.stderr and "not saved" in result.stderr
    assert "aom resume" not in result.stdout


def test_with_bots_alone_json_is_the_whole_output():
    result = run_aom("play", *DRAGONHEART, "red:random", "green:random", "--json", "--seed", 1)
    assert json.loads(result.stdout)["winners"] and not list_saves()


def test_bots_alone_are_watched():
    printed = run_aom("play", *DRAGONHEART, "red:random", "green:random", "--seed", 1).stdout
    assert "Red played" in printed and "Final score" in printed and "> " not in printed


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (["greek", "greek", "norse", "norse"], "this seating works: greek norse greek norse"),
        (["greek"], "2 to 4 seats"),
        (["greke", "norse"], "did you mean 'greek'"),
        (["greek", "norse:remote"], "aom host"),
        (["greek", "norse:easy", "--json"], "--json needs a bot in every seat"),
        (["--json"], "--json needs a bot in every seat"),
    ],
)
def test_bad_seats_are_bad_usage(arguments, message):
    result = run_aom("play", *arguments)
    assert result.exit_code == 2 and message in result.stderr and not list_saves()


@pytest.mark.parametrize(
    ("answers", "game", "holders", "mods"),
    [
        ([""] * 6, "mythology", ["human", "normal"], ()),
        (["1"] * 6, "mythology", ["human", "normal"], ()),
        (["drag", "", "", "", "Human", "Ann", ""], "dragonheart", ["human", "human"], ()),
        (
            ["", "short, fast", "9", "3", *[""] * 4, "easy", "x", "random", ""],
            "mythology",
            ["human", "easy", "random", "normal"],
            ("short", "fast_battles"),
        ),
    ],
)
def test_the_set_up_dialogue(answers, game, holders, mods):
    assert run_aom("play", typed=answers).exit_code == 0
    (saved,) = list_saves()
    assert (saved.game, [each.who for each in saved.players], saved.mods) == (game, holders, mods)
    assert saved.moves == 0


def test_the_dialogue_asks_again_after_a_forbidden_seating():
    answers = ["1", "greek", "greek", "1", "greek", "norse", ""]
    assert "this seating works" in run_aom("play", "--mod", "short", typed=answers).stdout
    assert [each.faction for each in list_saves()[0].players] == ["greek", "norse"]


def test_leaving_the_dialogue_begins_nothing():
    assert run_aom("play", typed=["1"]).exit_code == 0 and not list_saves()


def test_a_game_as_a_scenario_passes_and_can_be_played_on(tmp_path):
    run_aom("play", "greek", "norse:random", "--seed", 1, typed=["1"] * 20)
    position, scenario = aom.load(latest_save()).position(), tmp_path / "game.yaml"
    scenario.write_text(run_aom("replay", "--scenario").stdout)
    assert run_aom("test", scenario).stdout.endswith("1 passed, 0 failed\n")
    run_aom("play", "--from", scenario, "--save", tmp_path / "on.json")
    assert aom.load(tmp_path / "on.json").position() == position
    refused = run_aom("play", "--from", scenario, "norse", "greek")
    assert refused.exit_code == 2 and "greek norse" in refused.stderr


def test_a_users_bot_is_imported_only_when_asked(tmp_path, monkeypatch):
    bot = "class Bot:\n    def choose(self, view):\n        return view.legal_moves()[0]\n"
    (tmp_path / "first_move.py").write_text(bot)
    monkeypatch.syspath_prepend(tmp_path)
    assert "--trust first_move:Bot" in run_aom("play", "greek", "norse:first_move:Bot").stdout
    refused = run_aom("resume", typed=["y"])
    assert refused.exit_code == 1 and "--trust first_move:Bot" in refused.stderr
    assert "Norse took" in run_aom("resume", "--trust", "first_move:Bot", typed=["1"]).stdout


@pytest.mark.parametrize("command", ["resume", "replay"])
def test_a_missing_or_foreign_save_is_refused_by_name(tmp_path, command):
    assert "no saved game" in run_aom(command).stderr
    (foreign := tmp_path / "other.json").write_text("{}")
    for path in (foreign, tmp_path / "missing.json", tmp_path):
        result = run_aom(command, path)
        assert result.exit_code == 1 and str(path) in result.stderr
    assert foreign.read_text() == "{}"


def test_the_way_back_works_where_the_command_is_not_on_the_path(tmp_path, monkeypatch):
    monkeypatch.delenv("UV_RUN_RECURSION_DEPTH", raising=False)
    monkeypatch.setenv("PATH", str(tmp_path))
    command = run_aom("play", "greek", "norse").stdout.splitlines()[-1].partition(" resume ")[0]
    assert b"version" in subprocess.check_output(f"{command} --version", shell=True)
