import os
import re
import shlex
import sysconfig
from pathlib import Path

from aom.content.reading.about import ABOUT
from tests.docs.pages import ROOT, blocks
from tests.running import run_aom

PAGE = "docs/sharing.md"


def test_the_commands_print_what_the_page_shows(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("PATH", sysconfig.get_path("scripts"), prepend=os.pathsep)
    Path("granaries").mkdir()
    Path("granaries/mod.yaml").write_text(blocks(PAGE, "yaml")[0], encoding="utf-8")
    for transcript in blocks(PAGE, "console")[0].split("$ aom ")[1:]:
        command, _, shown = transcript.partition("\n")
        printed = run_aom(*shlex.split(command)).stdout
        assert re.fullmatch(".*".join(map(re.escape, shown.split("..."))), printed, re.S), printed


def test_every_key_is_listed():
    text = (ROOT / PAGE).read_text(encoding="utf-8")
    assert re.findall(r"^\| `(\w+)` \|", text, re.MULTILINE) == list(ABOUT)
