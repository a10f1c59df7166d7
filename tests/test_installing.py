"""Setting up from a clone. `make test-packages` checks the wheel and the sdist."""

import os
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[1]

# It stands in for a Python, and for the pip and the aom that come of it, so nothing is fetched.
STAND_IN = """#!/bin/sh
case "$1 $2" in
  "-V ") echo Python 3.{minor}.0 ;;
  "-c "*) [ {minor} -ge 11 ] ;;
  "-m venv") mkdir -p .venv/bin && cp "$0" .venv/bin/python && {has_pip} && cp "$0" .venv/bin/pip ;;
  "-m pip") echo installed; cp "$0" .venv/bin/aom ;;
  "play ") echo played on 3.{minor} ;;
esac
"""


def test_the_clone_runs_where_it_is_not_what_is_installed():
    # Without `site`, nothing tells Python where an editable install keeps `aom.cli` and `aom.data`.
    libraries = os.pathsep.join(each for each in sys.path if "-packages" in each)
    command = [sys.executable, "-S", "-m", "aom", "show", "cyclops"]
    env = os.environ | {"PYTHONPATH": libraries}
    assert b"Cyclops" in subprocess.check_output(command, cwd=ROOT, env=env)


@pytest.fixture
def play(tmp_path):
    if os.name == "nt" or not shutil.which("make"):
        pytest.skip("needs make")
    shutil.copytree(ROOT / "scripts", tmp_path / "scripts")
    for file in ("Makefile", "pyproject.toml"):
        shutil.copy(ROOT / file, tmp_path)

    def make_play(minor, *arguments, has_pip="true"):
        (tmp_path / "python3").write_text(STAND_IN.format(minor=minor, has_pip=has_pip))
        (tmp_path / "python3").chmod(0o755)
        env = {"PATH": f"{tmp_path}:{os.environ['PATH']}"}
        command = ["make", "play", *arguments]
        run = subprocess.run(command, cwd=tmp_path, env=env, capture_output=True, text=True)
        return run.stderr if run.returncode else run.stdout

    return make_play


def test_a_python_that_will_not_do_is_told_and_leaves_nothing(play, tmp_path):
    assert "needs Python 3.11 or later, and python3 is Python 3.9.0" in play(9)
    assert "and absent is not installed" in play(12, "PYTHON=absent")
    assert "apt install python3-venv" in play(12, has_pip="false")
    assert not (tmp_path / ".venv").exists()
    assert play(12) == "installed\nplayed on 3.12\n"


def test_a_sound_venv_is_kept_until_another_python_is_named(play):
    play(12)
    assert play(9) == "played on 3.12\n"
    assert "needs Python 3.11" in play(9, "PYTHON=python3")
    assert play(13) == "played on 3.12\n"
    assert play(13, "PYTHON=python3") == "installed\nplayed on 3.13\n"


@pytest.mark.parametrize("fault", ["old", "no python", "no pip"])
def test_a_stale_venv_is_made_afresh(play, tmp_path, fault):
    play(12)
    if fault == "old":
        (tmp_path / ".venv/bin/python").write_text(STAND_IN.format(minor=9, has_pip="true"))
    else:
        (tmp_path / ".venv/bin" / fault.removeprefix("no ")).unlink()
    assert play(13) == "installed\nplayed on 3.13\n"
