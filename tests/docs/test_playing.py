"""The examples in docs/playing.md."""

import re
import shlex

import aom
from aom.table.saves.loading import latest_save
from tests.cli.plain.driving import play_given
from tests.docs.pages import ROOT, blocks
from tests.running import run_aom

PAGE = "docs/playing.md"


def test_each_command_line_runs():
    for line in "".join(blocks(PAGE, "sh")).splitlines():
        result = run_aom(*shlex.split(line)[1:])
        assert result.exit_code == 0 and result.stdout, line


def test_the_menu_is_as_shown(tmp_path):
    printed, _ = play_given(tmp_path, ["play gather"], p2={"tiles": {"hills_1_food": 1}})
    assert blocks(PAGE, "text")[0] in printed


def test_the_script_plays():
    script = blocks(PAGE, "script")[0].splitlines()
    assert "No:" not in run_aom(*script[0].split()[2:], typed=script).stdout
    assert aom.load(latest_save()).position()["p1"]["units"]["hoplite"] == 4


def test_the_page_lists_every_command_that_help_does():
    helped = run_aom("play", "greek", "norse", typed=["help"]).stdout.partition("> help")[2]
    commands = re.findall(r"^ ([a-z]+)\b.* - ", helped, re.MULTILINE)
    page = (ROOT / PAGE).read_text(encoding="utf-8")
    assert commands and all(f"| `{command}" in page for command in commands)
