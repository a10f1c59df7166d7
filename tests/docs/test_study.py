import shlex

import pytest

from tests.docs.pages import blocks
from tests.running import run_aom

PAGE = "docs/study.md"


def test_the_events_load_into_pandas(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (command,) = (each for each in blocks(PAGE, "sh") if "--events" in each)
    assert run_aom(*shlex.split(command)[1:]).exit_code == 0
    (example,) = (each for each in blocks(PAGE, "python") if "pandas" in each)
    exec(example, names := {})
    assert set(names["recruits"].faction) == {"greek", "norse"}


def test_the_environment_is_as_shown():
    pytest.importorskip("pettingzoo")
    (example,) = (each for each in blocks(PAGE, "python") if "aom.env" in each)
    exec(example, names := {})
    assert names["env"].game.over
