"""Line mode through a pipe: scripts, commands, workers, and what is printed."""

import random

import pytest
from click.testing import CliRunner

import aom
from aom.cli.launch import FrontEnd
from aom.core.errors import AomError
from aom.table.local import Table
from aom.table.players import seat_players
from tests.cli.plain.driving import WEALTHY, play_given
from tests.running import run_aom

SEATS = {"mythology": ["greek", "norse", "egyptian"], "dragonheart": ["red", "green"]}
BRIEF = {"mythology": "{victory_cubes: 9, draft_picks: 2}", "dragonheart": "{sailings: 1}"}


@pytest.mark.parametrize("name", SEATS)
def test_a_script_in_the_engines_notation_plays_the_same_game(tmp_path, name):
    mods = [tmp_path / "brief.yaml"]
    mods[0].write_text(f"rules: {BRIEF[name]}")
    game = aom.new_game(aom.load_rules(mods, game=name), SEATS[name], seed=4)
    chance, script = random.Random(4), []
    while not game.over:
        moves = game.legal_moves()
        wanted = [each for each in moves if each.endswith(("build", "house", "gather"))]
        if "keep" in moves:
            wanted = ["keep" if "arrange" in script else "arrange"]
        script.append(chance.choice([each for each in wanted or moves if "burn" not in each]))
        game.play(script[-1])
    save = tmp_path / "game.json"
    options = ["--game", name, "--seed", 4, "--save", save, *(f"--mod={each}" for each in mods)]
    result = run_aom("play", *SEATS[name], *options, typed=script)
    assert "No:" not in result.stdout and "Final score" in result.stdout
    assert aom.load(save).position() == game.position()
    assert name == "dragonheart" or {"keep", "arrange"} <= set(script)


def test_workers_are_placed_for_the_best_yield_unasked(tmp_path):
    printed, game = play_given(tmp_path, ["play gather", "gather hills"])
    assert "Greek collected 2 wood, 3 gold." in printed
    assert "Do you move your workers?" not in printed
    assert game.to_move == "p2"


def test_a_script_may_place_the_workers_itself(tmp_path):
    script = ["play gather", "gather hills", "", "# by hand", "Arrange"]
    printed, _ = play_given(tmp_path, [*script, "place villager hills_1_wood", "done"])
    assert "Greek collected 2 wood, 2 gold." in printed


def test_a_player_can_ask_to_place_the_workers(tmp_path):
    printed, _ = play_given(tmp_path, ["workers", "play gather", "gather hills", "1"])
    assert "Greek collected 1 wood, 2 gold." in printed


def test_undo_passes_over_the_placing_of_workers(tmp_path):
    script = ["play gather", "gather hills", "undo"]
    _, game = play_given(tmp_path, script, seats=("greek", "norse:random"))
    assert "gather hills" in game.legal_moves()


def test_the_gather_menu_leads_with_what_pays_and_says_who_gets_what(tmp_path):
    printed, _ = play_given(tmp_path, ["play gather"], p2={"tiles": {"hills_1_food": 1}})
    assert " 1. Gather hills - You get 2 wood, 3 gold; Norse gets 1 food." in printed


def test_a_card_that_could_do_nothing_says_so_and_comes_last(tmp_path):
    printed, _ = play_given(tmp_path, [])
    (line,) = [each for each in printed.splitlines() if "Play New Age" in each]
    assert line.startswith("  6.") and line.endswith("too few resources for the next age.")


def test_a_refused_list_plays_none_of_itself(tmp_path):
    _, game = play_given(tmp_path, ["play recruit_5", "hoplite x2, cyclops"])
    assert game.position()["p1"]["units"]["hoplite"] == 2


def test_a_battle_shows_odds_and_dice_and_forced_moves(tmp_path):
    p1, p2 = {**WEALTHY, "units": {"hoplite": 2}}, {"units": {"jarl": 1}}
    script = ["play attack", "target p2 city", "hoplite x2", "jarl"]
    printed, game = play_given(tmp_path, script, p1, p2)
    assert "In a duel it beats Jarl 78%" in printed
    assert "committed Hoplite (the only choice)" in printed
    roll = next(each for each in game.events(None) if each.kind == "dice_rolled")
    assert "rolled " + " ".join("[6]" if n == 6 else str(n) for n in roll.faces) in printed


def test_undo_does_not_pass_another_person_but_they_can_undo(tmp_path):
    printed, game = play_given(tmp_path, ["burn trade", "undo", "undo p1"])
    assert "Greek can still say 'undo p1'" in printed
    assert "burn trade" in game.legal_moves() and game.to_move == "p1"


@pytest.mark.parametrize(
    ("command", "expected"),
    [
        ("HELP", "info THING"),
        ("board", "Largest Army"),
        ("board nor", "mountains: 4 free spaces"),
        ("board p9", "say p1 (Greek) or p2 (Norse)"),
        ("hand", "Hermes: Trade"),
        ("info throwing axeman", "Throwing Axeman (Norse unit)"),
        ("info jarll", "did you mean"),
        ("log", "Nothing has happened yet."),
        ("log -1", "a number of lines"),
        ("hint", "Hint: "),
        ("undo", "nothing to undo"),
        ("save", "Saved to "),
    ],
)
def test_each_command_answers_and_changes_nothing(tmp_path, command, expected):
    printed, game = play_given(tmp_path, [command])
    assert expected in printed.partition(f"> {command}")[2]
    assert not game.record()


def test_quit_reads_no_further(tmp_path):
    printed, game = play_given(tmp_path, ["quit", "burn trade"])
    assert not game.record() and "aom resume" in printed


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_a_script_reads_alike_however_it_was_saved(tmp_path, encoding):
    script = "play trade \r\n\r\n# the fee\r\npay food x2  # both\r\n\tswap gold favor"
    _, game = play_given(tmp_path, script.encode(encoding))
    assert game.position()["p1"]["resources"] == {"food": 7, "wood": 9, "gold": 8, "favor": 2}


@pytest.mark.parametrize("name", SEATS)
def test_nothing_is_wider_than_forty_columns(name):
    first, second, *_ = SEATS[name]
    script = ["help", "board", *["1"] * 25, "log", "hand"]
    arguments = ["play", "--game", name, first, f"{second}:random", "--name", "龍" * 25]
    printed = run_aom(*arguments, "--seed", 2, typed=script, env={"COLUMNS": "40"}).stdout
    lines = [line for line in printed.splitlines() if "aom re" not in line]
    assert max(len(line) + line.count("龍") for line in lines) <= 40


@pytest.mark.parametrize(
    ("charset", "shown"),
    [("utf-8", "[/b] Ægir 龍"), ("cp1252", r"[/b] Ægir \u9f8d"), ("ascii", r"[/b] \xc6gir \u9f8d")],
)
def test_names_are_printed_as_typed_as_far_as_the_pipe_allows(charset, shown):
    names = ["--name", "[/b] Ægir 龍", "--name", "a\x1b[2Jb\x07"]
    result = run_aom("play", "greek", "norse", *names, typed=["1", "1", "1"], charset=charset)
    assert f"{shown} took" in result.stdout and "a?[2Jb? took" in result.stdout
    assert not {"\x1b", "\x07"} & set(result.stdout)


def test_an_ascii_pipe_gets_only_ascii():
    result = run_aom("play", "greek", "norse", typed="龍\n".encode(), charset="ascii")
    assert result.stdout_bytes.isascii() and "is not a choice" in result.stdout


class LostTable(Table):
    """Fails for good at the first move, as a joined game does when its host has gone."""

    lost = False

    def submit(self, *_, **__):
        self.lost = True
        raise AomError("the host has gone")

    def step(self, timeout=0):
        if self.lost:
            raise AomError("the host has gone")
        return False

    wait_for_news = step


def test_a_lost_host_ends_the_game_though_the_script_goes_on():
    rules = aom.load_rules()
    players = seat_players(rules, ["greek", "norse:remote"], remote=True)
    table = LostTable.start(aom.new_game(rules, ["greek", "norse"], seed=1), players)
    with CliRunner().isolation(input="1\n" * 50), pytest.raises(AomError, match="has gone"):
        FrontEnd(plain=True).run(table)


def test_a_battle_can_be_fought_out(tmp_path):
    typed = ["play attack", "target p2 holding", "fight"]
    shown, _ = play_given(tmp_path, typed, seats=("greek", "norse:random"))
    assert "won the battle" in shown


@pytest.mark.parametrize(
    "spelt", [["keep"], ["arrange", "place villager hills_1_wood", "done"], []]
)
def test_a_script_plays_the_same_game_however_late_its_lines_come(tmp_path, monkeypatch, spelt):
    typed = ["play gather", "gather hills", *spelt, "burn trade"]
    records = []
    for folder in (tmp_path / "prompt", tmp_path / "late"):
        folder.mkdir()
        records.append(play_given(folder, typed, seats=("greek", "norse:random"))[1].record())
        # From here on, no line has come until it is waited for.
        monkeypatch.setattr("aom.cli.plain.keyboard.CHUNK", 1)
        monkeypatch.setattr("aom.cli.plain.keyboard.input_waits", lambda patience: False)
    assert records[0] == records[1]
    moves = [getattr(entry, "move", None) for entry in records[1]]
    assert "burn trade" in moves and moves[2 : 2 + len(spelt)] == spelt


def test_a_battle_leads_with_its_odds_and_takes_the_best_army(tmp_path):
    printed, game = play_given(
        tmp_path, ["play attack", "target p2 holding", "best", "last", "armies"]
    )
    assert printed.count("You win the battle: 54%") == 3
    assert "Picked: Hoplite x2, Hippokon, Toxotes." in printed and game.to_move == "p2"
    assert "No: there is no such ready-made choice" in printed
    assert "Greek's units: Hippokon x2" in printed.rpartition("> armies")[2]


@pytest.mark.parametrize(("answer", "over"), [("", True), ("yes", True), ("no", False)])
def test_a_script_can_resign(tmp_path, answer, over):
    printed, _ = play_given(tmp_path, ["name Ann", "resign", answer])
    replayed = run_aom("replay", tmp_path / "game.json").stdout
    for told in (printed, replayed):
        assert ("Ann resigned. Norse won the game." in told) == over
