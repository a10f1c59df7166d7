from pathlib import Path

import pytest

from aom.content.loading import check_mods, load_game_rules
from aom.content.offered_mods import offered_mods
from tests.content.toy import TOY


def make(files):
    for name, text in files.items():
        Path(name).parent.mkdir(parents=True, exist_ok=True)
        Path(name).write_text(text)


def test_built_in_mods_are_files_or_folders_described_by_their_first_comment():
    assert offered_mods(TOY) == {"foggy": "Fog all day.", "very_short": "One round."}
    settings = load_game_rules(TOY, ["foggy", "Very Short"]).rules
    assert (settings.fog, settings.rounds) == (True, 1)


def test_one_mod_need_not_be_in_a_list():
    assert load_game_rules(TOY, "foggy").rules.fog


def test_a_folder_is_read_in_order_without_its_scenarios_and_hidden_files():
    make({f"m/{name}": "not a mod" for name in ("scenarios/a.yaml", "._a.yaml", ".git/a.yaml")})
    make({"m/a/z.YML": "rules: {rounds: 7, fog: yes}", "m/b.yaml": "rules: {rounds: 8}"})
    Path("m/a/loop").symlink_to(Path("m").resolve())
    settings = load_game_rules(TOY, ["m"]).rules
    assert (settings.rounds, settings.fog) == (8, True)


def test_a_built_in_name_wins_over_a_folder_with_a_warning():
    make({"foggy/mod.yaml": "rules: {rounds: 9}"})
    assert "write ./foggy" in str(*check_mods(TOY, ["foggy"]))
    assert load_game_rules(TOY, ["foggy"]).rules.rounds == 3
    assert load_game_rules(TOY, ["./foggy"]).rules.rounds == 9
    assert load_game_rules(TOY, [Path("foggy")]).rules.rounds == 9


@pytest.mark.parametrize(
    ("mod", "words"),
    [
        ("fogy", "did you mean 'foggy'?"),
        ("house_rules", "did you mean 'house_rules.yaml'?"),
        ("", "the built-in mods are foggy, very_short"),
        ("a\0b", "there is no"),
        ("x" * 5000, "there is no"),
        ("bare", "no .yaml or .yml file"),
        ("notepad", "rename it to b.yaml"),
        (7, "expected `key: value` pairs"),
    ],
)
def test_a_mod_that_is_not_there(mod, words):
    make({"house_rules.yaml": "", "bare/scenarios/a.yaml": ""})
    make({"notepad/a.yaml": "rules: {fog: yes}", "notepad/b.yaml.txt": ""})
    assert words in str(*check_mods(TOY, [mod]))


@pytest.mark.parametrize("name", ["huts", "huts.json", "huts.ymal"])
def test_a_file_that_looks_meant_to_be_read_is_not_skipped_silently(name):
    make({f"m/{each}": "" for each in (name, "LICENSE", "README.md", "schema.json", "a.yaml.bak")})
    make({"m/a.yaml": "rules: {fog: yes}"})
    assert "rename it to huts.yaml" in str(*check_mods(TOY, ["m"]))


def test_what_a_broken_file_would_give_is_not_missed_by_the_others():
    make(
        {
            "m/a.yaml": "goods: [food, gold, salt]\nclans:\n  green: {extends: red, name: Green\n"
            "huts: {barn: {name: Barn, cost: {}}}",
            "m/b.yaml": "clans: {green: {army: {spear: 1}, units: {scout: remove, spear: {}}}}\n"
            "huts: {shed: {extends: barn, name: Shed}, well: {cost: {gold: 1, salt: 1}}}",
            "m/c.yaml": "huts: {mill: {effects: [gain: fod]}, hovel: {name: Hovel}}",
        }
    )
    found = check_mods(TOY, ["m"])
    assert [Path(each.place.file).name for each in found] == ["a.yaml", "c.yaml", "c.yaml"]
