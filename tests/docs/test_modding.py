"""Follows the tutorial: saves its files under their names, and runs its commands."""

import re
import shlex
from pathlib import Path

import pytest

from tests.docs.pages import ROOT, blocks
from tests.running import run_aom

PAGE = "docs/modding.md"
TRANSCRIPTS = [each for block in blocks(PAGE, "console") for each in block.split("$ aom ")[1:]]
TABLED = re.findall(r"^\| `aom ([^`]+)`", (ROOT / PAGE).read_text(encoding="utf-8"), re.MULTILINE)


@pytest.fixture(autouse=True)
def saved_files(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    for block in blocks(PAGE, "yaml"):
        path = Path(block.splitlines()[0].removeprefix("# "))
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_text(block, encoding="utf-8")


def run(command):
    return run_aom(*shlex.split(command))


@pytest.mark.parametrize(
    "transcript", TRANSCRIPTS, ids=lambda transcript: transcript.partition("\n")[0]
)
def test_a_command_prints_what_the_page_shows(transcript):
    command, _, shown = transcript.partition("\n")
    pattern = ".*".join(map(re.escape, shown.split("...")))
    printed = run(command).stdout
    assert re.fullmatch(pattern, printed), printed


@pytest.mark.parametrize("command", TABLED)
def test_a_command_in_a_table_works(command):
    result = run(command.replace("--games 200", "--games 2 --jobs 1"))
    assert result.exit_code == 0, result.output
