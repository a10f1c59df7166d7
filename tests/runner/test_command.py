"""`aom test` on files and folders, with its options."""

import os
from pathlib import Path
from xml.etree import ElementTree

import pytest

from aom.scenarios import rules_cache as rules_cache
from tests.runner.running import aom_test, duel, summary, write

SAMPLES = Path(__file__).parents[1] / "samples" / "scenarios"
FAILING = duel(name="doomed", rolls=["1/1"])
MOD = "rules: {victory_cubes: 7}\n"


def cubes(count, mods=None):
    return duel(mods=mods, rolls=None, steps=[{"expect": {"bank": {"victory": count}}}])


def test_the_sample_of_the_format_still_passes():
    assert summary(aom_test(SAMPLES)) == (0, "3 passed, 0 failed")


def test_folders_are_searched_at_any_depth(tmp_path):
    for name in ("a.yaml", "b/c/d.yml", "b/E.YAML"):
        write(tmp_path / name, duel())
    for name in ("notes.txt", ".hidden.yaml", ".git/f.yaml"):
        write(tmp_path / name, FAILING)
    (tmp_path / "b" / "loop").symlink_to(tmp_path)
    assert summary(aom_test(tmp_path)) == (0, "3 passed, 0 failed")


@pytest.mark.parametrize(
    "bad",
    [FAILING, "name: [open\n", "a: b\n\tc: d\n", "a: '\x07'\n", "a: *nothing\n", "- 1\n", "7\n"],
)
def test_a_bad_scenario_stops_neither_its_file_nor_the_others(tmp_path, bad):
    write(tmp_path / "a.yaml", duel(), bad, duel(), duel(name="last", seats=["x"]))
    write(tmp_path / "b.yaml", duel())
    result = aom_test(tmp_path)
    assert summary(result) == (1, "3 passed, 2 failed")
    line = (tmp_path / "a.yaml").read_text().split("\n").index("name: last") + 1
    assert f"ERROR last ({tmp_path / 'a.yaml'}:{line})" in result.stdout


@pytest.mark.parametrize("name", ["missing.yaml", "empty", "blank.yaml", "mod", "mod/mod.yaml"])
def test_a_path_with_no_scenario_is_an_error(tmp_path, name):
    (tmp_path / "empty").mkdir()
    write(tmp_path / "blank.yaml", "# nothing yet\n", "")
    write(tmp_path / "mod" / "mod.yaml", MOD)
    result = aom_test(tmp_path / name, write(tmp_path / "good.yaml", duel()))
    assert summary(result) == (1, "1 passed, 1 failed")
    assert str(tmp_path / name) in result.stdout


def test_one_file_can_hold_a_thousand_scenarios(tmp_path):
    long = duel(draws=["zeus"] * 50)
    file = write(tmp_path / "s.yaml", *[long] * 1000, duel(name="last"))
    assert summary(aom_test(file, "-k", "last")) == (0, "1 passed, 0 failed")


def test_a_file_past_a_limit_is_refused_whole(tmp_path):
    laughs = "".join(f"k{n + 1}: &a{n + 1} [{f'*a{n}, ' * 9}]\n" for n in range(9))
    result = aom_test(write(tmp_path / "s.yaml", *[f"k0: &a0 ha\n{laughs}"] * 50))
    assert summary(result) == (1, "0 passed, 1 failed")
    assert "limit" in result.stdout


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "cp1252"])
def test_a_file_reads_the_same_however_it_was_saved(tmp_path, encoding):
    text = "---\n" + duel().replace("duel", "Ægir") + "---\n"
    (tmp_path / "s.yaml").write_text(text, encoding=encoding, newline="\r\n")
    assert summary(aom_test(tmp_path, "-k", "ægir")) == (0, "1 passed, 0 failed")


def test_of_a_mods_folder_only_its_scenarios_are_run(tmp_path):
    write(tmp_path / "mods/mine/mod.yaml", MOD)
    write(tmp_path / "mods/mine/scenarios/s.yaml", cubes(7, [".."]))
    write(tmp_path / "mods/unfinished/units/a.yaml", "cultrues: [")
    write(tmp_path / "mods/unfinished/scenarios/s.yaml", duel())
    assert summary(aom_test(tmp_path / "mods/mine")) == (0, "1 passed, 0 failed")
    assert summary(aom_test(tmp_path)) == (0, "2 passed, 0 failed")


def test_a_scenario_beside_a_scenarios_folder_is_not_lost(tmp_path):
    write(tmp_path / "scenarios/s.yaml", duel())
    write(tmp_path / "more/s.yaml", FAILING)
    assert summary(aom_test(tmp_path)) == (1, "1 passed, 1 failed")


def test_a_mod_is_found_from_the_scenarios_own_folder_and_is_not_run(tmp_path):
    for folder, count in (("a", 7), ("b", 8)):
        write(tmp_path / folder / "house.yaml", MOD.replace("7", str(count)))
        write(tmp_path / folder / "s.yaml", cubes(count, "house.yaml"), cubes(30))
    assert summary(aom_test(tmp_path)) == (0, "4 passed, 0 failed")


def test_mods_apply_in_order_after_those_of_the_command(tmp_path):
    nine = {"rules": {"victory_cubes": 9}}
    file = write(
        tmp_path / "s.yaml", cubes(7), cubes(9, ["short", nine]), cubes(18, [nine, "short"])
    )
    result = aom_test(file, "--mod", write(tmp_path / "house.yaml", MOD))
    assert summary(result) == (0, "3 passed, 0 failed")


def test_scenarios_with_the_same_mods_share_their_rules(tmp_path, monkeypatch):
    loads, load = [], rules_cache.load_game_rules
    monkeypatch.setattr(rules_cache, "load_game_rules", lambda *a: loads.append(a) or load(*a))
    scenarios = [cubes(9, [{"rules": {"victory_cubes": 9}}]), cubes(18, "short"), cubes(30)] * 5
    assert summary(aom_test(write(tmp_path / "s.yaml", *scenarios))) == (0, "15 passed, 0 failed")
    assert len(loads) == 3


def test_scenarios_are_selected_by_name(tmp_path):
    file = write(tmp_path / "s.yaml", duel(name="The Wall holds"), FAILING)
    assert summary(aom_test(file, "-k", "wall")) == (0, "1 passed, 0 failed")
    nothing = aom_test(file, "-k", "tower")
    assert summary(nothing) == (1, "0 passed, 0 failed")
    assert "tower" in nothing.stderr


def test_narration_puts_events_after_the_step_that_led_to_them(tmp_path):
    output = aom_test("-v", write(tmp_path / "s.yaml", duel())).stdout
    assert output.startswith("PASSED duel")
    assert output.index("p2: commit jarl") < output.index("1 hit") < output.index("- expect")


def test_the_junit_report_is_valid_and_the_terminal_safe_whatever_names_hold(tmp_path):
    name = '<b> & "龍" ]]> \uffff'
    file = "odd\x9b.yaml" if os.name == "nt" else "odd\x1b\udcff.yaml"
    write(tmp_path / file, duel(name=name), FAILING, duel(name="bell\x07\n2"))
    result = aom_test(tmp_path, "-v", "--junit", tmp_path / "out" / "report.xml")
    assert "\x1b" not in result.stdout
    assert "\x07" not in result.stdout
    root = ElementTree.parse(tmp_path / "out" / "report.xml").getroot()
    assert (root.get("tests"), root.get("failures")) == ("3", "1")
    passed, failed, _ = root.iter("testcase")
    assert (passed.get("name"), len(passed)) == (name.replace("\uffff", "?"), 0)
    assert "7 dice" in failed.find("failure").get("message")


def test_a_report_that_cannot_be_written_is_an_error(tmp_path):
    result = aom_test(write(tmp_path / "s.yaml", duel()), "--junit", tmp_path)
    assert summary(result) == (1, "1 passed, 0 failed")
    assert "cannot write" in result.stderr
