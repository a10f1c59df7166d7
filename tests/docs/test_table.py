import re

from aom.cli.tui.table.keys import HELP
from tests.docs.pages import ROOT


def test_the_page_has_every_key_that_the_help_lists():
    page = (ROOT / "docs/table.md").read_text(encoding="utf-8")
    assert [key.shown for key in HELP if f"| `{key.shown.split()[0]}`" not in page] == []


def test_the_screenshot_fetches_nothing():
    svg = (ROOT / "docs/screenshot.svg").read_text(encoding="utf-8")
    assert re.findall(r"\w+://[^\"\s]+", svg) == ["http://www.w3.org/2000/svg"]
