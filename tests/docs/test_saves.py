import json
import re

from tests.docs.pages import ROOT, blocks


def test_the_example_runs_and_the_page_names_every_key_of_its_save(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (example,) = blocks("docs/saves.md", "python")
    exec(example, {})
    table = (ROOT / "docs/saves.md").read_text(encoding="utf-8").partition("## The format")[2]
    first_column = "".join(re.findall(r"^\| (`.*?) \|", table, re.MULTILINE))
    keys = json.loads((tmp_path / "game.json").read_text())
    assert set(re.findall(r"`(\w+)`", first_column)) == set(keys)
