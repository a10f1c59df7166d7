"""What holds for every command."""

import subprocess
import sys
from pathlib import Path

import pytest
from click.testing import CliRunner

from aom.cli.main import aom


@pytest.mark.skipif(not Path("/dev/full").exists(), reason="needs a device that is always full")
def test_a_full_disk_is_a_message_not_a_traceback():
    with Path("/dev/full").open("w") as full:
        command = [sys.executable, "-m", "aom", "show", "--json"]
        run = subprocess.run(command, stdout=full, stderr=subprocess.PIPE, text=True)
    assert (run.returncode, run.stderr) == (1, "No space left on device\n")


@pytest.mark.parametrize(
    "command",
    [
        "play greek:random norse:random --json --mod",
        "simulate greek:random norse:random --games 1 --jobs 1 --against",
        "odds hoplite jarl --mod",
    ],
)
def test_a_likely_slip_in_a_mod_is_told_wherever_it_is_played(command, tmp_path):
    mod = tmp_path / "slip.yaml"
    mod.write_text("cultures: {greek: {units: {hoplite: {bonus: {cavalery: 3}}}}}")
    result = CliRunner().invoke(aom, [*command.split(), str(mod)])
    assert result.exit_code == 0
    assert "did you mean 'cavalry'" in result.stderr


def test_checking_the_other_games_mod_says_which_flag_to_add(tmp_path):
    (tmp_path / "mod.yaml").write_text("rules: {turn_after_last_card: no}")
    result = CliRunner().invoke(aom, ["check", str(tmp_path / "mod.yaml")])
    assert result.exit_code == 1
    assert "add --game dragonheart" in result.stderr
