import io
import time

import pytest

from aom.cli import progress


class Terminal(io.StringIO):
    def isatty(self):
        return True


@pytest.mark.parametrize(("total", "shown"), [(0, "Work: 0 s"), (4, "[#####---------------] 1/4")])
def test_slow_work_is_shown_and_then_wiped(monkeypatch, total, shown):
    monkeypatch.setattr("sys.stderr", terminal := Terminal())
    monkeypatch.setenv("COLUMNS", "80")
    monkeypatch.setattr(progress, "QUIET_SECONDS", 0)
    with progress.Progress("Work", total) as work:
        work.advance()
        while shown not in terminal.getvalue():
            time.sleep(0.01)
    assert terminal.getvalue().endswith(" " * len(shown) + "\r")


@pytest.mark.parametrize(("stream", "quiet"), [(Terminal, 60), (io.StringIO, 0)])
def test_quick_work_and_a_pipe_get_nothing(monkeypatch, stream, quiet):
    monkeypatch.setattr("sys.stderr", errors := stream())
    monkeypatch.setattr(progress, "QUIET_SECONDS", quiet)
    with progress.Progress("Work"):
        time.sleep(0.02)
    assert not errors.getvalue()
