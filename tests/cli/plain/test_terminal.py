"""Line mode on a real terminal: hand-overs, colour and Ctrl-C."""

import os
import select
import signal
import subprocess
import sys

import pytest

import aom
from tests.table.playing import play_on, table_for

pty = pytest.importorskip("pty")

CLEAR = "\x1b[2J\x1b[3J"


class Terminal:
    def __init__(self, *arguments, **env):
        self.master, slave = pty.openpty()
        self.process = subprocess.Popen(
            [sys.executable, "-m", "aom", *arguments, "--plain"],
            stdin=slave,
            stdout=slave,
            stderr=slave,
            env={**os.environ, "TERM": "xterm", "COLUMNS": "100", "NO_COLOR": "", **env},
            preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),
        )
        os.close(slave)
        self.shown = self.read()

    def read(self, until="\n> "):
        data = b""
        while until.encode() not in data.replace(b"\x1b[?2004h", b""):
            assert select.select([self.master], [], [], 60)[0], data
            data += os.read(self.master, 65536)
        return data.decode()

    def type(self, line):
        """What is on the screen or in its scrollback afterwards."""
        os.write(self.master, f"{line}\n".encode())
        self.shown = (self.shown + self.read()).rpartition(CLEAR)[2]
        return self.shown

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.process.kill()
        self.process.wait()
        os.close(self.master)


HOT_SEAT = ["play", "greek", "norse", "--mod", "basic", "--name", "Ann", "--name", "Bo"]


def test_secrets_are_shown_only_between_hand_overs():
    with Terminal(*HOT_SEAT, NO_COLOR="1") as terminal:
        assert "Bo: Which victory card" in terminal.type("1")
        assert "Only Ann may look" in terminal.type("1")
        assert "Ann: Which permanent cards" in terminal.type("")
        shown = terminal.type("attack, trade, explore, gather")
        assert "Only Bo may look" in shown and "Ann chose 4 permanent cards" in shown
        assert "Attack" not in shown and "attack" not in shown
        assert "Attack" not in terminal.type("log")
        terminal.type("")
        assert "Only Ann may look" in terminal.type("build, recruit, trade, gather")
        shown = terminal.type("")
        assert "Play Attack" in shown and "Recruit" not in shown and "\x1b[1m" not in shown
        assert "Only Bo may look" in terminal.type("burn trade")
        assert "Only Ann may look" in terminal.type("undo")
        assert "Burn Trade" in terminal.type("")


def test_a_turning_points_number_replays_from_there(tmp_path):
    save = tmp_path / "game.json"
    play_on(table_for("red", "green:random", game="dragonheart", save=save))
    with Terminal("resume", save, NO_COLOR="1") as terminal:
        outcome = " ".join(terminal.shown.partition("  1. Turn ")[2].split())
        terminal.shown = ""
        replayed = " ".join(terminal.type("1").split())
        assert "The board" in replayed and outcome.split(". ")[1] in replayed
        assert "Turning points" not in terminal.type("")
        assert "Turning points" in terminal.type("q")
        os.write(terminal.master, b"\n")
        assert terminal.process.wait(60) == 0


def test_open_hands_never_pause_and_ctrl_c_saves(tmp_path):
    save = tmp_path / "my game.json"
    with Terminal(*HOT_SEAT, "--open-hands", "--save", str(save)) as terminal:
        for line in ("1", "1", "attack x1"):
            shown = terminal.type(line)
        assert "Choose Attack" in shown and "may look" not in shown and "\x1b[1m" in shown
        terminal.process.send_signal(signal.SIGINT)
        assert f"aom resume '{save}'" in terminal.read(until=".json'")
        assert terminal.process.wait(60) == 130
    assert aom.load(save).to_move == "p2"
