import csv
import json
import os
import shlex
import signal
import subprocess
import sys
import time
from pathlib import Path
from types import SimpleNamespace

import pytest

import aom
from aom.simulation import processes
from tests.running import run_aom

ROOT = Path(__file__).parents[2]
QUICK = ["--mod", "short", "--seed", "5"]
RANDOM = ["greek:random", "norse:random", *QUICK]
FAULTY = "tests.simulation.faulty_bots"


def simulate(*args):
    return run_aom("simulate", *args)


def report(*args):
    result = simulate(*args, "--json")
    assert result.exit_code == 0, result.stderr
    return json.loads(result.stdout)


def rows(path):
    with path.open(newline="", encoding="utf-8") as file:
        return list(csv.DictReader(file))


def start(*args):
    command = [sys.executable, "-m", "aom", "simulate", *map(str, args)]
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE}
    if os.name != "nt":  # A job in the background would pass on its deafness to Ctrl-C.
        pipes["preexec_fn"] = lambda: signal.signal(signal.SIGINT, signal.SIG_DFL)
    return subprocess.Popen(command, text=True, cwd=ROOT, start_new_session=True, **pipes)


def test_the_report_adds_up_and_agrees_with_the_rows(tmp_path):
    data = report(*RANDOM, "egyptian:random", "--games", 12, "--jobs", 1, "--csv", tmp_path / "a")
    games = rows(tmp_path / "a")
    assert data["games"] == len(games) == 12
    assert [each["faction"] for each in data["players"]] == ["greek", "norse", "egyptian"]
    for rates in (data["players"], data["places"], data["factions"].values()):
        assert sum(each["win_rate"] for each in rates) == pytest.approx(1)
    for at, player in enumerate(data["players"], 1):
        wins = sum(float(game[f"player{at}_win"]) for game in games)
        assert player["win_rate"] == pytest.approx(wins / 12, abs=1e-3)
        assert sorted(game[f"player{at}_place"] for game in games) == sorted("123" * 4)
    scores = sum(each["mean_score"] for each in data["players"])
    assert sum(data["points"].values()) == pytest.approx(scores)
    assert data["length"] == {"mean": 6, "shortest": 6, "longest": 6}
    assert data["used"]["buildings built"]["wonder"]["users"] == 0


def test_a_row_names_the_seed_that_plays_its_game_again(tmp_path):
    report(*RANDOM, "--games", 2, "--jobs", 1, "--csv", tmp_path / "a")
    row = rows(tmp_path / "a")[1]
    seats = ["norse:random", "greek:random", "--mod", "short"]
    played = run_aom("play", *seats, "--seed", row["seed"], "--json")
    position = json.loads(played.stdout)
    scores = position["p2"]["victory"], position["p1"]["victory"]
    assert scores == (int(row["player1_score"]), int(row["player2_score"]))


def test_the_report_is_the_same_for_any_jobs():
    assert report(*RANDOM, "--games", 30, "--jobs", 1) == report(
        *RANDOM, "--games", 30, "--jobs", 3
    )


def test_a_culture_can_play_itself_and_the_default_bot_is_normal():
    data = report("greek", "greek:random", *QUICK, "--games", 2, "--jobs", 1)
    assert [each["bot"] for each in data["players"]] == ["normal", "random"]
    assert data["factions"]["greek"]["win_rate"] == 0.5


def test_the_other_game_uses_the_same_lab():
    result = simulate("red:random", "green:random", "--game", "dragonheart", "--games", 4)
    assert result.exit_code == 0
    assert "1 red:random" in result.stdout


def test_a_comparison_finds_a_real_change_and_invents_none(tmp_path):
    def real_changes(mod):
        (tmp_path / "mod.yaml").write_text(mod)
        data = report(*RANDOM, "--games", 40, "--jobs", 1, "--against", tmp_path / "mod.yaml")
        return {row["name"] for row in data["against"]["differences"] if row["beyond_chance"]}

    assert "2 norse:random" in real_changes("cultures: {norse: {starting_units: {nidhogg: 30}}}")
    assert real_changes("buildings: {wall: {name: Rampart}}") == set()


def test_wins_by_bot_and_how_open_games_stay(tmp_path):
    seats = ["greek:random", "norse:easy", "egyptian:random", *QUICK, "--games", 3, "--jobs", 1]
    data, games = report(*seats, "--csv", tmp_path / "a"), rows(tmp_path / "a")
    assert data["bots"]["easy"]["win_rate"] == data["players"][1]["win_rate"]
    assert data["bots"]["easy"]["win_rate"] + 2 * data["bots"]["random"]["win_rate"] == 1
    players = [
        (game[f"player{at}_win"], game[f"player{at}_score"]) for game in games for at in "123"
    ]
    losers = [score == "0" for win, score in players if not float(win)]
    assert data["openness"]["losers_with_nothing"]["mean"] == sum(losers) / len(losers)
    assert [*data["used"]["ages reached"]] == ["classical", "heroic", "mythic"]
    assert data["used"]["classes recruited"]["mortal"]["share"] > 0


def test_a_narrow_window_gets_every_figure():
    args = ["simulate", *RANDOM, "--games", 2, "--jobs", 1]
    for more in ([], ["--against", "boxed"]):
        whole, narrow = (run_aom(*args, *more, env={"COLUMNS": x}).stdout for x in (None, "40"))
        assert max(map(len, narrow.splitlines())) <= 40
        assert narrow.replace("█", "").split() == whole.replace("█", "").split()


def test_a_comparison_says_which_changed_pieces_were_hardly_used(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    mod = Path("mod.yaml")
    mod.write_text(
        "buildings: {folly: {name: Folly, cost: {gold: 99}}, wall: {name: Rampart}}\n"
        "cultures: {greek: {units: {hoplite: {dice: 4}}}}"
    )
    args = [*RANDOM, "--games", 4, "--jobs", 1, "--against", mod]
    pieces = report(*args)["against"]["pieces"]
    assert {each["id"]: each["hardly_used"] for each in pieces} == {"folly": True, "hoplite": False}
    text = simulate(*args).stdout
    assert "say little about: Folly (0% of games)." in text
    assert "aom probe mod.yaml --mod short" in text


def test_games_go_on_from_a_scenario_as_aom_play_would(tmp_path):
    scenario = tmp_path / "late.yaml"
    scenario.write_text(
        "seats: [greek, norse]\nmods: [short]\nsteps: [p1: play recruit]\n"
        "given: {turn: 5, bank: {victory: 2}, p1: {hand: [recruit]}, p2: {victory: 9}}"
    )
    args = ["--from", scenario, *RANDOM[:2]]
    data = report(*args, "--games", 4, "--jobs", 1, "--csv", tmp_path / "a")
    assert (data["players"][1]["win_rate"], data["length"]["longest"]) == (1, 6)
    games = rows(tmp_path / "a")
    assert {game["player1_place"] for game in games} == {"1"}
    played = json.loads(run_aom("play", *args, "--seed", games[3]["seed"], "--json").stdout)
    assert played["p2"]["victory"] == int(games[3]["player2_score"])
    assert "in order: greek norse" in simulate("--from", scenario, "norse", "greek").stderr


@pytest.mark.parametrize("seats", [RANDOM, ["red:random", "green:random", "--game", "dragonheart"]])
def test_events_are_streamed_and_a_save_gives_the_same(tmp_path, seats):
    def lines(text):
        return [json.loads(line) for line in text.splitlines()]

    sheet, stream, save = (tmp_path / name for name in ("a.csv", "a.jsonl", "a.json"))
    report(*seats, "--games", 2, "--jobs", 1, "--csv", sheet, "--events", stream)
    events, games = lines(stream.read_text()), rows(sheet)
    endings = [(each["game"], each["turn"]) for each in events if each["kind"] == "game_ended"]
    assert endings == [(int(game["game"]), int(game["turns"])) for game in games]
    starters = [(each["game"], each["faction"]) for each in events if each["seat"] == "p1"]
    assert [*dict.fromkeys(starters)] == [(1, seats[0][:-7]), (2, seats[1][:-7])]

    run_aom("play", *seats, "--seed", games[0]["seed"], "--save", save, "--json")
    stored, first = save.read_bytes(), [each for each in events if each["game"] == 1]
    for args in ([save, "--events"], ["--events", save]):
        assert lines(run_aom("replay", *args).stdout) == first
    run_aom("replay", save, "--events", stream)
    assert lines(stream.read_text()) == first
    assert run_aom("replay", save, "--events", save).exit_code == 2
    assert save.read_bytes() == stored


def test_the_events_of_a_game_under_way_keep_its_secrets(tmp_path):
    game = aom.new_game(aom.load_rules(game="dragonheart"), ["red", "green"], seed=1)
    aom.save(game, tmp_path / "a.json")
    told = run_aom("replay", tmp_path / "a.json", "--events").stdout.splitlines()
    assert [json.loads(line)["cards"] for line in told] == [None, None]


def test_excel_is_told_of_names_that_it_would_misread(tmp_path):
    mod = tmp_path / "mod.yaml"
    mod.write_text("cultures: {væringer: {extends: norse, name: V}}", encoding="utf-8")
    report("væringer:random", "greek:random", "--mod", mod, "--games", 1, "--csv", tmp_path / "a")
    assert (tmp_path / "a").read_bytes().startswith(b"\xef\xbb\xbfgame,")
    report(*RANDOM, "--games", 1, "--csv", tmp_path / "a")
    assert (tmp_path / "a").read_bytes().startswith(b"game,")


def test_windows_is_asked_for_no_more_processes_than_it_allows(monkeypatch):
    asked = []
    if os.name == "nt":
        assert report(*RANDOM, "--games", 2, "--jobs", 200)["games"] == 2
    monkeypatch.setattr(processes, "sys", SimpleNamespace(platform="win32"))
    monkeypatch.setattr(processes, "ProcessPoolExecutor", lambda jobs, **_: asked.append(jobs))
    assert [processes.Processes(200).count()] == asked == [61]


def test_a_cell_never_begins_like_a_formula(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    Path("=1+1.yaml").write_text("rules: {hit_on: 5}")
    result = simulate(*RANDOM, "--games", 1, "--against", "=1+1.yaml", "--csv", "games.csv")
    assert "at least 30 games" in result.stdout
    assert [row["against"] for row in rows(Path("games.csv"))] == ["", "'=1+1.yaml"]


@pytest.mark.parametrize(("name", "begins"), [("a.png", b"\x89PNG"), ("a.SVG", b"<?xml")])
def test_plots(tmp_path, name, begins):
    pytest.importorskip("matplotlib")
    simulate(*RANDOM, "--games", 2, "--jobs", 1, "--against", "boxed", "--plot", tmp_path / name)
    assert (tmp_path / name).read_bytes().startswith(begins)


@pytest.mark.parametrize(
    ("args", "status", "message"),
    [
        (["greek"], 2, "2 to 4"),
        (["greek", "nors"], 2, "did you mean 'norse'"),
        (["greek", "norse:human"], 2, "needs a bot"),
        (["greek", "norse:no.such:Bot"], 1, "no module no.such"),
        (["greek", "norse", "--plot", "a.gif"], 2, ".png or .svg"),
        (["greek", "norse", "--csv", "no/such/folder.csv"], 1, "cannot write no"),
    ],
)
def test_mistakes_are_refused_before_any_game(args, status, message):
    result = simulate(*args)
    assert (result.exit_code, result.stdout) == (status, "")
    assert message in result.stderr


def test_a_crash_comes_with_the_command_that_repeats_it():
    seats = ["greek:random", f"norse:{FAULTY}:CrashesWhenStarting"]
    result = simulate(*seats, *QUICK, "--games", 3, "--jobs", 1, "--json")
    assert result.exit_code == 1
    assert json.loads(result.stdout)["games"] == 2
    command = result.stderr.split("To play it again: ")[1].splitlines()[0]
    again = simulate(*shlex.split(command)[2:])
    assert "Game 2 crashed" in again.stderr
    assert "RuntimeError: oops" in again.stderr


def test_a_dead_worker_is_an_error_not_a_hang():
    lab = start("greek:random", f"norse:{FAULTY}:EndsItsProcess", "--jobs", 2)
    _, errors = lab.communicate(timeout=60)
    assert lab.returncode == 1
    assert "a worker process died" in errors
    assert "Traceback" not in errors


@pytest.mark.skipif(os.name == "nt", reason="needs Unix signals")
def test_ctrl_c_reports_what_has_finished(tmp_path):
    sheet = tmp_path / "games.csv"
    lab = start(*RANDOM, "--games", 10**6, "--jobs", 2, "--json", "--csv", sheet)
    while lab.poll() is None and not (sheet.exists() and sheet.stat().st_size):
        time.sleep(0.05)
    os.killpg(lab.pid, signal.SIGINT)
    output, errors = lab.communicate(timeout=60)
    assert lab.returncode == 130
    assert 0 < json.loads(output)["games"] == len(rows(sheet))
    assert "Traceback" not in errors


def test_a_cluster_gives_the_same_report_and_says_when_its_workers_are_gone(tmp_path, monkeypatch):
    distributed = pytest.importorskip("distributed")
    mod = tmp_path / "mod.yaml"
    mod.write_text("rules: {hit_on: 4}")
    args = [*RANDOM, "--games", 12, "--mod", mod]
    loopback = {"host": "127.0.0.1", "dashboard_address": "127.0.0.1:0"}
    with distributed.LocalCluster(n_workers=2, threads_per_worker=1, **loopback) as cluster:
        address = cluster.scheduler_address
        assert report(*args, "--cluster", address) == report(*args, "--jobs", 1)
        cluster.sync(cluster.scheduler.retire_workers, close_workers=True, names=[0, 1])
        monkeypatch.setattr("aom.simulation.cluster.PATIENCE_SECONDS", 1)
        result = simulate(*args, "--cluster", address)
    assert result.exit_code == 1
    assert "has no worker" in result.stderr


def test_a_cluster_that_cannot_be_used_leaves_an_earlier_sheet_alone(tmp_path, monkeypatch):
    monkeypatch.setitem(sys.modules, "distributed", None)
    (tmp_path / "games.csv").write_text("precious")
    result = simulate(*RANDOM, "--cluster", "tcp://127.0.0.1:1", "--csv", tmp_path / "games.csv")
    assert (result.exit_code, result.stdout) == (1, "")
    assert "--cluster needs Dask" in result.stderr
    assert (tmp_path / "games.csv").read_text() == "precious"
