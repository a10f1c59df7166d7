import shlex

import pytest
from click.testing import CliRunner

from aom.cli.main import aom
from tests.docs.pages import blocks

COMMANDS = [line for block in blocks("docs/balance.md", "sh") for line in block.splitlines()]


def run(line):
    return CliRunner().invoke(aom, shlex.split(line)[1:], catch_exceptions=False)


@pytest.mark.parametrize("line", COMMANDS)
def test_the_commands_run(line, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    assert run(line).exit_code == 0


def test_the_duel_reads_as_shown():
    (block,) = blocks("docs/balance.md", "console")
    command, _, output = block.removeprefix("$ ").partition("\n")
    assert run(command).stdout == output
