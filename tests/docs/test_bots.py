import shlex
import sys

from tests.docs.pages import blocks
from tests.running import run_aom


def test_the_ten_line_bot_takes_a_seat(tmp_path, monkeypatch):
    (source,), (command,) = blocks("docs/bots.md", "python"), blocks("docs/bots.md", "sh")
    assert len(source.splitlines()) <= 10
    (tmp_path / "my_bot.py").write_text(source, encoding="utf-8")
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(sys, "path", sys.path.copy())
    monkeypatch.delitem(sys.modules, "my_bot", raising=False)
    result = run_aom(*shlex.split(command)[1:])
    assert result.exit_code == 0, result.output
    assert "my_bot:Builder" in result.stdout
