import re
import shlex

import pytest

from aom import load_rules
from tests.docs.pages import ROOT, blocks
from tests.running import run_aom

PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]


def test_the_commands_run(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (block,) = blocks("README.md", "console")
    commands = [shlex.split(line, comments=True)[2:] for line in block.splitlines()]
    # Hosting waits for a friend; the network's own page has it tested.
    for args in (each for each in commands if each[0] != "host"):
        fewer_games = ["--games", "1"] if args[0] == "simulate" else []
        result = run_aom(*args, *fewer_games)
        assert result.exit_code == 0, (args, result.output)


def test_the_house_rule_loads(tmp_path):
    (mod,) = blocks("README.md", "yaml")
    (tmp_path / "mod.yaml").write_text(mod)
    assert load_rules([tmp_path / "mod.yaml"]).rules.storage == 7
    own = load_rules([tmp_path / "mod.yaml"]).house_rules
    assert own.keys().isdisjoint(load_rules(["saga"]).house_rules)


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_every_link_leads_somewhere(page):
    for path, anchor in re.findall(r"\]\((?!http)([^)#]*)#?([^)]*)\)", page.read_text("utf-8")):
        target = page.parent / path if path else page
        assert target.exists(), path
        if anchor:
            headings = re.findall(r"^#+ (.*)", target.read_text("utf-8").lower(), re.MULTILINE)
            assert anchor in [re.sub(r"[^\w -]", "", each).replace(" ", "-") for each in headings]


def test_every_page_is_listed():
    readme = PAGES[0].read_text("utf-8")
    assert not [page.name for page in PAGES[1:] if f"docs/{page.name}" not in readme]
