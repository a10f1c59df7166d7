"""What only Windows can show. `make test-wine` runs it."""

import subprocess
import sys

import pytest

pytestmark = pytest.mark.skipif(sys.platform != "win32", reason="needs a Windows console")

IN_A_CONSOLE = """
import atexit, sys
report = sys.stdout
sys.stdin, sys.stdout = open("CONIN$"), open("CONOUT$", "w")
from aom.cli import streams, windows_console
from aom.cli.plain.screen import Screen

def tell():
    print("escapes", bool(windows_console._mode(sys.stdout) & 4), file=report)

atexit.register(tell)
tell()
Screen()
tell()
print("typed", streams.input_waits(0.05), "NUL", streams.is_terminal(open("NUL")), file=report)
"""


def test_line_mode_switches_the_escape_codes_on_and_back_off(monkeypatch):
    monkeypatch.delenv("TERM", raising=False)
    command, own_console = [sys.executable, "-c", IN_A_CONSOLE], subprocess.CREATE_NO_WINDOW
    told = subprocess.check_output(command, text=True, creationflags=own_console)
    assert told.splitlines() == [
        "escapes False",
        "escapes True",
        "typed False NUL False",
        "escapes False",
    ]
