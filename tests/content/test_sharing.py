"""Zips, what a mod says of itself, the mods folder, and the commands that pack and install."""

import json
import stat
import zipfile
from pathlib import Path

import pytest

import aom
from aom.content.diagnostics.limits import MAX_FILE_BYTES, MAX_ZIP_BYTES
from aom.content.offered_mods import offered_mods
from aom.content.reading.mod_names import mods_folder
from aom.games import definition_of
from aom.scenarios.files import files_under
from tests.running import run_aom

STORAGE = "rules: {storage: 8}\n"
SCENARIO = "mods: [..]\nseats: [greek, norse]\ngiven: {}\nsteps: [{expect: {turn: 1}}]\n"
MOD = {"mod.yaml": STORAGE, "scenarios/one.yaml": SCENARIO}


def make(files):
    for name, text in files.items():
        Path(name).parent.mkdir(parents=True, exist_ok=True)
        Path(name).write_text(text, encoding="utf-8")


def under(folder, files=MOD):
    return {folder + name: text for name, text in files.items()}


def zip_of(files, name="m.zip"):
    with zipfile.ZipFile(name, "w", zipfile.ZIP_DEFLATED) as archive:
        for member, content in files.items():
            archive.writestr(member, content)
    return name


def settings(*mods):
    return aom.load_rules(mods).rules


def refusal(*mods):
    with pytest.raises(aom.AomError) as raised:
        aom.load_rules(mods)
    return str(raised.value)


@pytest.mark.parametrize(
    "files",
    [
        MOD,
        under("m/"),
        under("m-main/m/") | {"m-main/README.md": "Hello", "m-main/pictures/a.png": ""},
        under("m/") | {"__MACOSX/m/._mod.yaml": "\0\5", "m/.DS_Store": "\0", "m/._mod.yaml": "\0"},
        {name.replace("/", "\\"): text for name, text in under("m/").items()},
    ],
    ids=["flat", "in a folder", "two deep", "from macOS", "from PowerShell"],
)
def test_a_zip_is_read_in_place_and_so_is_what_it_unpacks_to(files):
    mod = zip_of(files)
    assert settings(Path(mod)).storage == 8
    assert list(Path().iterdir()) == [Path(mod)]
    make(under("out/", {name.replace("\\", "/"): text for name, text in files.items()}))
    for each in (mod, "out"):
        assert run_aom("check", each).output == "Found no problems.\n"
        assert run_aom("test", each).output == "1 passed, 0 failed\n"


def test_a_zip_works_in_a_scenario_and_in_a_game_that_outlives_it():
    zip_of(MOD)
    make({"s.yaml": SCENARIO.replace("..", "m.zip")})
    assert run_aom("test", "s.yaml").exit_code == 0
    assert run_aom("play", "greek", "norse", "--mod=m.zip", "--save=g.json").exit_code == 0
    Path("m.zip").unlink()
    assert json.loads(Path("g.json").read_bytes())["rules"]["rules"]["storage"] == 8
    assert run_aom("replay", "g.json").exit_code == 0


def test_a_deeper_folder_that_is_only_named_scenarios_is_still_data():
    make({"m/extras/scenarios/winter.yaml": STORAGE})
    assert settings("m").storage == 8


def test_an_error_names_the_file_in_the_zip():
    place = Path("m.zip/m/mod.yaml")
    assert refusal(zip_of({"m/mod.yaml": "\nrulez: {}"})).startswith(f"{place}:2:1: error")


def link():
    member = zipfile.ZipInfo("mod.yaml")
    member.external_attr = (stat.S_IFLNK | 0o777) << 16
    return member


@pytest.mark.parametrize(
    ("files", "cause"),
    [
        ({"../mod.yaml": STORAGE}, "leads outside"),
        ({"a/..\\..\\mod.yaml": STORAGE}, "leads outside"),
        ({"/mod.yaml": STORAGE}, "leads outside"),
        ({"C:/mod.yaml": STORAGE}, "leads outside"),
        ({link(): "../other.yaml"}, "is a link"),
        ({"a": "", "a/mod.yaml": STORAGE}, "twice"),
        ({"notes.txt": ""}, "has no .yaml"),
        ({}, "has no .yaml"),
        ({"mod.yaml": "#" * (MAX_FILE_BYTES + 1)}, "too large"),
    ],
)
def test_a_faulty_zip_is_refused_with_the_cause(files, cause):
    assert cause in refusal(zip_of(files))


def test_a_zip_that_unpacks_to_too_much_is_refused():
    assert "too large" in refusal(zip_of(MOD | {"picture.png": bytes(MAX_ZIP_BYTES)}))


def test_any_damage_to_a_zip_is_an_error_or_harmless():
    whole = Path(zip_of({"mod.yaml": STORAGE})).read_bytes()
    for at in range(0, len(whole), 3):
        for number, data in enumerate((whole[:at], whole[:at] + b"\xff" + whole[at + 1 :])):
            (file := Path(f"{at}-{number}.zip")).write_bytes(data)
            try:
                assert settings(file).storage == 8
            except aom.AomError as error:
                assert str(error).startswith(str(file))


def test_a_scenario_in_a_zip_cannot_reach_outside():
    make({"other.yaml": STORAGE})
    zip_of(MOD | {"scenarios/one.yaml": SCENARIO.replace("..", "../../other.yaml")})
    assert "leads outside the zip" in run_aom("test", "m.zip").output


def test_what_a_mod_says_of_itself_is_no_part_of_the_rules():
    about = {"name": "A", "description": "B.", "author": ["C", "D"], "version": 2}
    assert aom.load_rules([about]) == aom.load_rules([dict.fromkeys(about)]) == aom.load_rules()


def test_a_required_mod_loads_first_and_once():
    make(
        {
            "a.yaml": "requires: [Base Mod, short]\nrules: {storage: 7}",
            "b.yaml": "requires: base_mod",
            "base_mod.yaml": "rules: {storage: 9, plunder: 1}\n"
            "every: [{units: jarl, add: {dice: 1}}]",
        }
    )
    for mods in (["a.yaml"], ["a.yaml", "b.yaml"], ["a.yaml", "base_mod.yaml"]):
        rules = aom.load_rules(mods)
        assert (rules.rules.storage, rules.rules.plunder) == (7, 1)
        assert rules.cultures["norse"].units["jarl"].dice == 4


def test_a_missing_mod_is_one_error_that_names_it():
    make({"a.yaml": "requires: [steppe]\ncultures: {hun: {extends: scythian, name: Hun}}"})
    (line,) = refusal("a.yaml").splitlines()
    assert "a.yaml:1:12: error: requires: the mod 'steppe' is missing" in line


def test_a_circle_and_a_path_are_refused():
    make({"a.yaml": "requires: b", "b.yaml": "requires: a"})
    assert "a requires b requires a" in refusal("a.yaml")
    assert "is a path" in refusal({"requires": "../a.yaml"})


def test_installed_mods_are_found_by_name_and_offered_for_their_own_game():
    folder = mods_folder()
    make({folder / "My Rule.yaml": f"name: Große Lager\n{STORAGE}", folder / "broken.yaml": "a: ["})
    make({folder / "hoard/mod.yaml": "# More points.\nrules: {figure_points: 4}"})
    for name in ("my_rule", "My Rule", "grosse lager", {"requires": "my rule"}):
        assert settings(name).storage == 8
    assert list(offered_mods(definition_of("mythology")))[-2:] == ["my_rule", "broken"]
    offer = offered_mods(definition_of("dragonheart"))
    assert (offer["hoard"], "my_rule" in offer) == ("More points.", False)
    assert "Große Lager" in run_aom("play", typed=["1"]).output


@pytest.mark.parametrize("game", ["mythology", "dragonheart"])
def test_a_new_mod_is_packed_installed_and_used(game):
    run_aom("new-mod", "mine", "--game", game)
    assert run_aom("pack", "mine").stderr == ""
    assert run_aom("install", "mine.zip").exit_code == 0
    expected = aom.load_rules(["mine"], game)
    Path("mine").rename("gone")
    assert aom.load_rules(["mine"], game) == expected
    assert run_aom("test", "mine").output.endswith(" passed, 0 failed\n")


@pytest.mark.parametrize("command", ["pack", "install"])
def test_a_faulty_mod_is_not_written(command):
    make({"m.yaml": "rules: {storge: 8}"})
    result = run_aom(command, "m.yaml")
    assert (result.exit_code, "did you mean 'storage'" in result.stderr) == (1, True)
    assert list(Path().rglob("*.zip")) == []


@pytest.mark.parametrize(("command", "written"), [("pack", "m.zip"), ("install", "m")])
def test_another_version_is_replaced_only_when_asked(command, written):
    make({"m.yaml": STORAGE})
    assert run_aom(command, "m.yaml").exit_code == run_aom(command, "m.yaml").exit_code == 0
    make({"m.yaml": "rules: {storage: 9}"})
    assert "--force" in run_aom(command, "m.yaml").stderr
    assert settings(written).storage == 8
    run_aom(command, "m.yaml", "--force")
    assert settings(written).storage == 9


def test_installing_never_replaces_the_users_own_files_nor_hides_behind_a_built_in():
    make({"m.yaml": STORAGE, "short.yaml": STORAGE, mods_folder() / "m/mod.yaml": "rules: {}"})
    assert "move it away" in run_aom("install", "m.yaml", "--force").stderr
    assert "--name" in run_aom("install", "short.yaml").stderr


def test_a_mod_that_was_built_in_later_does_not_hide_the_users_own():
    released = {"atlantean", "basic", "boxed", "fast_battles", "short"}
    for name in offered_mods(definition_of("mythology")):
        scenario = SCENARIO.replace("..", name).replace("turn: 1", "bank: {victory: 7}")
        make({f"{name}/mod.yaml": "rules: {victory_cubes: 7}", "s.yaml": scenario})
        own = settings(name).victory_cubes == 7, run_aom("test", "s.yaml").exit_code == 0
        assert own == (name not in released,) * 2, name


def test_a_mod_can_be_looked_at_before_it_is_installed():
    zip_of({"mod.yaml": "name: Steppe\nversion: 1.10\nauthor: Ann\ndescription: >\n  A\n  b.\n"})
    assert "Steppe 1.10, by Ann: A b." in run_aom("show", "mods", "--mod", "m.zip").stdout


@pytest.mark.parametrize(("output", "file"), [("out/", "out/m.zip"), ("v2", "v2.zip")])
def test_a_zip_is_packed_where_it_is_asked_for(output, file):
    make({"m.yaml": STORAGE})
    run_aom("pack", "m.yaml", "-o", output)
    assert settings(file).storage == 8


def test_a_mod_that_sets_something_for_a_seat_is_not_taken_for_a_scenario():
    make(under("m/", {"mod.yaml": "seats:\n  p1: {}\n", "scenarios/one.yaml": SCENARIO}))
    assert list(files_under(Path("m"))) == [Path("m/scenarios/one.yaml")]
