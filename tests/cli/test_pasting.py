"""What shells, file managers, chat programs and word processors do to what people type."""

import json
import os
from pathlib import Path

import pytest

from aom import load_rules
from aom.cli.main import COMMANDS, aom
from aom.cli.typed_paths import typed_path
from aom.presenter.seating import seat_named
from aom.table.players import seat_players
from tests.running import run_aom

on_unix = pytest.mark.skipif(os.name == "nt", reason="there a backslash parts folders")


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch):
    for name in ("HOME", "USERPROFILE"):
        monkeypatch.setenv(name, str(tmp_path))
    (tmp_path / "my mods").mkdir()
    (tmp_path / "my mods/Zoë's.yaml").write_text("rules: {storage: 7}")
    (tmp_path / "elsewhere").mkdir()
    monkeypatch.chdir(tmp_path / "elsewhere")
    return tmp_path


@pytest.mark.parametrize(
    "typed",
    [
        "~/my mods/Zoë's.yaml",
        pytest.param(r"~/my\ mods/Zoë\'s.yaml ", marks=on_unix),
        pytest.param(r"'{home}/my mods/Zoë'\''s.yaml' ", marks=on_unix),
        '"~/my mods/Zoë\'s.yaml"',
        "“../my\xa0mods/Zoë’s.yaml”",
        "& '{home}/my mods/Zoë's.yaml'",
        "\u202a{home}/my mods/Zoe\u0308's.yaml",
        "{link}/my%20mods/Zo%C3%AB's.yaml\r\n",
        "$HOME/my mods/Zoë's.yaml",
        "../my mods/Zoë's.yaml.",
    ],
)
def test_a_path_is_found_however_it_is_given(home, typed):
    found = typed_path(typed.format(home=home, link=home.as_uri()))
    assert Path(found).samefile(home / "my mods/Zoë's.yaml")


def test_a_file_that_really_has_such_a_name_is_taken_as_it_is():
    Path("'a'").touch()
    Path("a").touch()
    assert [typed_path(each) for each in ("'a'", "'b'", "./b", "~b c")] == [
        "'a'",
        "b",
        "./b",
        "~b c",
    ]


def test_every_parameter_that_takes_a_path_knows_the_home_folder(home):
    checked = set()
    for name in COMMANDS:
        for param in aom.get_command(None, name).params:
            about = f"{param.name} {param.metavar} {param.type.name}".lower()
            if any(word in about for word in ("file", "path", "dir", "folder", "mod ", "mod]")):
                assert Path(param.type.convert("~/new", param, None)) == home / "new", param
                checked.add(param.opts[0])
    assert checked >= {"--save", "--mod", "--against", "--junit", "--csv", "--ca", "paths"}


@pytest.mark.parametrize(
    "line",
    [
        "play greek norse --save=~/g.json --name Ann_Lee --seed -1 --mod short",
        "Play greek norse —save ~/g.json –name “Ann Lee” –-seed=−1 ‑‑mod “short”.",
        "play\xa0greek\xa0norse\xa0--save\xa0~/g.json --name='Ann Lee' --seed −1\xa0--mod short,",
        "play\u200b greek:\u200bhuman, `norse` --save ~/g.json --name «Ann Lee» --Seed -1. "
        "--mod short",
        "play greek: human norse\xa0:human --save ~/g.json --name Ann_Lee --seed -1 --mod short",
    ],
)
def test_a_pasted_command_line_starts_the_game_that_was_meant(home, line):
    def started(*words):
        assert run_aom(*words).exit_code == 0
        save = json.loads((home / "g.json").read_text(encoding="utf-8"))
        (home / "g.json").unlink()
        return save | {"saved": None}

    plainly = ["--save", home / "g.json", "--name", "Ann Lee", "--seed", -1, "--mod", "short"]
    words = [word.replace("_", " ") for word in line.split(" ")]
    assert started(*words) == started("play", "greek", "norse", *plainly)


@pytest.mark.parametrize(
    "words",
    [
        ["“hoplite", "x2”", "jarl\xa0x2"],
        ["• Hoplite\r\n• Hoplite\r\n", "*jarl*; *jarl*."],
        ["hoplite，hoplite", "jarl ×２"],
    ],
)
def test_a_pasted_army_is_the_one_that_was_meant(words):
    meant = run_aom("odds", "hoplite x2", "jarl x2", "--battles", 20).stdout
    assert run_aom("odds", *words, "--battles", 20).stdout == meant != ""


def test_seats_that_are_run_together_are_told_so():
    assert "each seat as a word of its own" in run_aom("play", "greek, norse").stderr


def test_an_accent_is_needed_only_to_tell_two_people_apart():
    players = seat_players(load_rules(), ["greek", "norse", "egyptian"], ["Zoë", "Zoe", "Søren"])
    typed = ["zoë", "Zoe\u0308", "zoe", "soren", "“Sor”."]
    assert [seat_named(players, each) for each in typed] == ["p1", "p1", "p2", "p3", "p3"]


@pytest.fixture
def accents(home):
    (home / "accents.yaml").write_text(
        "cultures: {greek: {name: Hellènes}, norse: {units: {jarl: {name: Ægir’s Þræll (ny)}}}}\n"
        "terrains: {swamp: {name: marécage}}",
        encoding="utf-8",
    )
    return ["--mod", home / "accents.yaml"]


@pytest.mark.parametrize(
    "words",
    [["show", "aegir's thraell"], ["show", "*THRAELL*"], ["odds", "aegir's thraell (ny)", "jarl"]],
)
def test_a_name_is_found_without_its_accents(accents, words):
    assert "Ægir’s Þræll" in run_aom(*words, *accents).stdout


@pytest.mark.parametrize(
    "move", ["marecage wood", "“Marecage wood”.", "> **mare\xadcage\xa0wood**", "- 9\u200b", "`9`"]
)
def test_a_pasted_move_is_played(accents, move):
    typed = [move, "“Log”."]
    told = run_aom("play", "hellenes", "norse", "--seed", 1, *accents, typed=typed).stdout
    assert "took marécage 1 wood" in told.partition("“Log”.")[2]


@pytest.mark.parametrize("encoding", ["utf-8", "cp1252"])
def test_a_script_keeps_its_accents_where_the_system_has_a_code_page(accents, encoding):
    script = "marécage wood\r\n".encode(encoding)
    game = ["play", "greek", "norse", "--seed", 1, *accents]
    assert "took marécage 1 wood" in run_aom(*game, typed=script, charset="cp1252").stdout
