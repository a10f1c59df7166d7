"""However the program is started or stopped: the game saved, the terminal restored, no crash."""

import os
import select
import shlex
import signal
import subprocess
import sys
import time
from contextlib import suppress

import pytest

import aom

termios = pytest.importorskip("termios", reason="needs a Unix terminal")
fcntl = pytest.importorskip("fcntl")

ENTER, LEAVE, WAY_BACK = "\x1b[?1049h", "\x1b[?1049l", "aom resume"
AOM = [sys.executable, "-m", "aom"]
GAME = ["play", "--game", "dragonheart", "red", "green:random", "--seed", "1", "--save", "g.json"]


class Terminal:
    """A program in a session of its own, as a terminal window starts one."""

    def __init__(self, command, size=(24, 80), ignoring=(), **env):
        self.master, self.slave = os.openpty()
        termios.tcsetwinsize(self.slave, size)
        self.usual_modes = self.modes()

        def take_the_terminal():
            fcntl.ioctl(0, termios.TIOCSCTTY, 0)
            for number in (signal.SIGINT, signal.SIGHUP, signal.SIGQUIT):
                signal.signal(number, signal.SIG_IGN if number in ignoring else signal.SIG_DFL)

        settings = {"TERM": "xterm", "LC_ALL": "C.UTF-8", "COLUMNS": "", "LINES": "", "ENV": ""}
        self.process = subprocess.Popen(
            command,
            **dict.fromkeys(("stdin", "stdout", "stderr"), self.slave),
            env={**os.environ, **settings, "PYTHONIOENCODING": "", **env},
            start_new_session=True,
            preexec_fn=take_the_terminal,
        )

    def modes(self):
        return termios.tcgetattr(self.slave)

    def read(self, until):
        """What is shown from now until this is."""
        data = b""
        while until.encode() not in data:
            assert select.select([self.master], [], [], 60)[0], data
            data += os.read(self.master, 65536)
        assert b"Traceback" not in data
        return data.decode(errors="replace")

    def type(self, keys, until):
        os.write(self.master, keys if isinstance(keys, bytes) else keys.encode())
        return self.read(until)

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.process.kill()
        for descriptor in (self.master, self.slave):
            with suppress(OSError):
                os.close(descriptor)
        self.process.wait()


@pytest.fixture(autouse=True)
def in_a_scratch_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


@pytest.mark.parametrize(
    ("number", "flags", "ready"),
    [
        (signal.SIGTERM, [], "quit"),
        (signal.SIGQUIT, ["--plain"], "> "),
        (signal.SIGHUP, ["--plain"], "> "),
    ],
)
def test_a_signal_saves_and_restores(number, flags, ready):
    with Terminal([*AOM, *GAME, *flags]) as terminal:
        terminal.read(ready)
        terminal.process.send_signal(number)
        terminal.process.send_signal(number)
        assert (LEAVE in terminal.read(WAY_BACK)) == (not flags)
        assert terminal.process.wait(60) == 128 + number
        assert terminal.modes() == terminal.usual_modes
    assert aom.load("g.json").to_move == "p1"


def test_the_table_ends_with_its_terminal_even_if_hang_ups_are_ignored():
    with Terminal([*AOM, *GAME], ignoring=[signal.SIGHUP]) as terminal:
        terminal.read("quit")
        os.close(terminal.master)
        terminal.master = -1
        assert terminal.process.wait(60) == 128 + signal.SIGHUP
    assert aom.load("g.json").to_move == "p1"


def test_the_table_takes_any_bytes_and_any_layout_and_needs_no_stderr():
    with Terminal(["sh", "-c", f"exec {shlex.join([*AOM, *GAME])} 2>&-"]) as terminal:
        assert ENTER in terminal.read("quit")
        terminal.type(b"\xe9\x1b[MC\x90*\x1b[99999999u", until="")
        time.sleep(0.2)
        assert LEAVE in terminal.type("й", until=WAY_BACK)
        assert terminal.process.wait(60) == 0


def test_ctrl_z_suspends_the_whole_job_and_a_suspended_table_can_be_ended():
    # As under make, the shell's own child is another program.
    job = shlex.join(["sh", "-c", f"{shlex.join([*AOM, *GAME])}; true"])
    with Terminal(["sh", "-i"], PS1="ready$ ") as shell:
        shell.read("ready$ ")
        at_the_prompt = shell.modes()
        shell.type(f"{job}\n", until="quit")
        assert LEAVE in shell.type("\x1a", until="ready$ ")
        assert shell.modes() == at_the_prompt
        assert ENTER in shell.type("fg\n", until="quit")
        shell.type("\x1a", until="ready$ ")
        assert ENTER not in shell.type("kill %1; kill -CONT %1\n", until=WAY_BACK)
        assert shell.modes() == at_the_prompt
    assert aom.load("g.json").to_move == "p1"


@pytest.mark.parametrize(
    ("setting", "reason"),
    [
        ({"LC_ALL": "", "LC_CTYPE": "", "LANG": "xx_XX.ISO-8859-1"}, "this one is iso8859-1"),
        ({"size": (20, 100)}, "this window is 100x20"),
    ],
)
def test_where_the_table_cannot_be_drawn_line_mode_says_why(setting, reason):
    with Terminal([*AOM, "play"], **setting) as terminal:
        shown = terminal.read("> ")
        assert reason in " ".join(shown.split()) and ENTER not in shown


@pytest.mark.parametrize(
    ("arguments", "status"),
    [
        ("check short >&-", 0),
        ("--help >/dev/full", 1),
        (f"{shlex.join(GAME)} <&- >&- 2>&-", 0),
        (f"{shlex.join(GAME)} >/dev/full 2>/dev/full", 1),
    ],
)
def test_streams_may_be_closed_or_full(arguments, status):
    if "/dev/full" in arguments and sys.platform != "linux":
        pytest.skip("needs a device that is always full")
    run = subprocess.run(f"{shlex.join(AOM)} {arguments}", shell=True, capture_output=True)
    assert run.returncode == status and b"Traceback" not in run.stderr
    assert "play" not in arguments or aom.load("g.json").to_move == "p1"


def test_a_signal_ends_a_game_whose_output_nobody_reads():
    pipes = dict.fromkeys(("stdin", "stdout", "stderr"), subprocess.PIPE)
    reading, writing = os.pipe()
    with subprocess.Popen([*AOM, *GAME], **pipes | {"stdout": writing}) as process:
        process.stdin.write(b"help\n" * 500)
        process.stdin.flush()
        while select.select([], [writing], [], 0)[1] and process.poll() is None:
            time.sleep(0.02)
        process.terminate()
        assert process.wait(60) == 128 + signal.SIGTERM
    os.close(reading), os.close(writing)
    assert aom.load("g.json").to_move == "p1"
