import shlex

import pytest

from tests.docs.pages import blocks
from tests.running import run_aom

COMMANDS = [line for block in blocks("docs/balance.md", "sh") for line in block.splitlines()]


def run(line):
    return run_aom(*shlex.split(line)[1:])


@pytest.mark.parametrize("line", COMMANDS)
def test_the_commands_run(line, tmp_path, monkeypatch):
    if "--plot" in line:
        pytest.importorskip("matplotlib")
    monkeypatch.chdir(tmp_path)
    assert run(line).exit_code == 0


@pytest.mark.parametrize("block", blocks("docs/balance.md", "console"))
def test_the_odds_read_as_shown(block):
    command, _, output = block.removeprefix("$ ").partition("\n")
    assert run(command).stdout == output
