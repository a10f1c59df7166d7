"""Real `aom host` and `aom join` processes, on loopback."""

import json
import os
import re
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor

import pytest
import trustme

import aom
from tests.docs.pages import blocks
from tests.table.network.wire import PATIENCE, eventually

ALWAYS_THE_FIRST = "1\n" * 3000
GAME = ["--game", "dragonheart", "--seed", "1", "--port", "0"]


class Process:
    def __init__(self, output, arguments):
        self._output, self._typist = output, ThreadPoolExecutor(1)
        with output.open("w") as file:
            streams = {"stdin": subprocess.PIPE, "stdout": file, "stderr": file}
            self._process = subprocess.Popen([sys.executable, *arguments], **streams)

    def said(self):
        return self._output.read_text()

    def type(self, text):
        """Without waiting for it to be read: a pipe on Windows holds only 4 kB."""
        self._typist.submit(os.write, self._process.stdin.fileno(), text.encode())
        return self

    def urls(self):
        """Each remote seat's, and then the spectators'."""
        eventually(lambda: "To watch" in self.said())
        return re.findall(r"wss?://\S+", self.said())

    def status(self):
        status = self._process.wait(PATIENCE)
        assert "Traceback" not in self.said()
        return status

    def close(self):
        self._process.kill()
        self._typist.shutdown()
        self._process.communicate()


@pytest.fixture
def start(tmp_path, kept):
    def process(*arguments, module=("-m", "aom")):
        output = tmp_path / f"output-{len(list(tmp_path.glob('output-*')))}"
        return kept(Process(output, [*module, *map(str, arguments)]))

    return process


def test_a_whole_game_over_tls_with_a_mod_that_only_the_host_has(start, tmp_path):
    authority = trustme.CA()
    authority.cert_pem.write_to_path(ca := tmp_path / "ca.pem")
    issued = authority.issue_cert("127.0.0.1")
    issued.private_key_and_cert_chain_pem.write_to_path(pem := tmp_path / "host.pem")
    mod = tmp_path / "mod.yaml"
    brief = "rules: {victory_cubes: 3, draft_picks: 2}"
    mod.write_text(brief + "\ncultures: {trojan: {extends: greek, name: Trojans}}")
    seats = ["trojan:remote", "norse", "egyptian:random", "--mod", mod, "--seed", 1]
    host = start("host", *seats, "--port", 0, "--cert", pem, "--key", pem)
    seat, watching = host.urls()
    assert re.findall(r"aom join (\S+)", host.said()) == [seat]
    mod.unlink()
    spectator = start("join", watching, "--ca", ca)
    player = start("join", seat, "--ca", ca, "--plain")
    eventually(lambda: spectator.said() and player.said())
    host.type(ALWAYS_THE_FIRST)
    player.type(ALWAYS_THE_FIRST)
    assert [each.status() for each in (host, player, spectator)] == [0, 0, 0]
    assert seat.startswith("wss://")
    assert "Trojans" in spectator.said()


def test_a_game_outlives_a_killed_client_and_a_killed_host(start, tmp_path):
    save = tmp_path / "game.json"
    host = start("host", "red:remote", "green:remote", *GAME, "--save", save)
    urls = host.urls()

    def moves():
        return sum(aom.load(save).decisions.values())

    steady = start("-c", blocks("docs/network.md", "python")[0], urls[1], module=())
    doomed = start("join", urls[0]).type("1\n1\n")
    wrong = start("join", urls[0][:-1])
    eventually(lambda: aom.load(save).decisions["p1"] == 2 and aom.load(save).to_move == "p1")
    doomed.close()
    assert wrong.status() == 1
    patient = start("join", urls[0])
    eventually(lambda: host.said().count("(p1) has joined") == 2 and patient.said())
    before = moves()
    host.close()
    steady.close()
    patient.type(ALWAYS_THE_FIRST)
    host = start("resume", save)
    assert host.urls() == urls
    eventually(lambda: moves() > before)
    steady = start("-c", blocks("docs/network.md", "python")[0], urls[1], module=())
    assert [each.status() for each in (host, patient, steady)] == [0, 0, 0]
    assert "Winners: p" in steady.said()
    assert aom.load(save).over
    retold = start("replay", save, "--scenario")
    assert retold.status() == 0
    assert not [url for url in urls if url[-32:] in retold.said()]


@pytest.mark.parametrize("seat", ["P1", "red"])
def test_a_host_with_no_table_can_hand_a_seat_to_a_bot(start, tmp_path, seat):
    save = tmp_path / "game.json"
    host = start("host", "red:remote", "green:random", *GAME, "--save", save)
    assert host.type(f"bot {seat} random\n").status() == 0
    assert json.loads(save.read_text())["over"]


@pytest.mark.parametrize("stdin", ["half a line", "unreadable"])
def test_a_host_with_no_table_moves_its_bots_whatever_its_input_is(tmp_path, stdin):
    command = [sys.executable, "-m", "aom", "host", "red:random", "green:random", *GAME]
    reading, writing = os.pipe()
    os.write(writing, b"bot p")
    # nohup opens the null device for writing only.
    with open(os.devnull, "w") as null, open(reading) as pipe, open(writing, "w"):  # noqa: PTH123
        given = null if stdin == "unreadable" else pipe
        host = subprocess.run(command, stdin=given, capture_output=True, timeout=PATIENCE)
    assert host.returncode == 0, host.stderr
