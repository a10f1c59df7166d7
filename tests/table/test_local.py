import os
from threading import Timer
from types import SimpleNamespace

import pytest

import aom
from aom.core.bots import RandomBot
from aom.core.errors import AomError, MoveError
from aom.table.local import Table
from aom.table.saves.files import SaveError, saves_folder
from aom.table.saves.loading import latest_save, list_saves
from aom.table.sitting import StaleMove
from tests.table.playing import pick, play_on, table_for, truth, until_asked

ARMIES = {
    "p1": {"hand": ["attack", "build"], "units": {"hoplite": 3, "toxotes": 3}},
    "p2": {"units": {"jarl": 2, "huskarl": 2}, "buildings": ["house"]},
}
SEATS = {"mythology": ("greek", "norse:random"), "dragonheart": ("red:random", "green")}


def answer(table, *moves, **options):
    table.submit(table.view(table.view(None).to_move), moves, **options)


def attacking(*seats):
    table = table_for(*seats, position=ARMIES)
    answer(table, "play attack")
    answer(table, "target p2 city")
    return table


@pytest.mark.parametrize("game", SEATS)
def test_a_game_resumed_again_and_again_goes_on_as_if_never_stopped(game):
    steady = table_for(*SEATS[game], game=game, autosave=False)
    play_on(steady)
    table = table_for(*SEATS[game], game=game)
    while play_on(table, 25 if game == "mythology" else 9):
        table = Table.resume(table.save_path)
    assert truth(table.game) == truth(steady.game) == truth(aom.load(table.save_path))
    assert len(list(saves_folder().iterdir())) == 1


def test_a_refused_answer_changes_nothing():
    table = attacking("greek", "norse")
    stale = table.view("p1")
    answer(table, "commit hoplite")
    before = truth(table.game)
    with pytest.raises(StaleMove):
        table.submit(stale, ["commit hoplite"])
    with pytest.raises(StaleMove, match="p1's decision"):
        table.submit(table.view("p2"), ["commit jarl"])
    for moves in ([], ["commit hoplite", "commit jarl"], ["done", "commit jarl"]):
        with pytest.raises(MoveError):
            answer(table, *moves)
    assert truth(table.game) == before


def test_nobody_can_answer_for_a_bot():
    table = table_for("greek:random", "norse:random")
    with pytest.raises(MoveError, match="not played at this terminal"):
        answer(table, pick(table.view(table.view(None).to_move)))


@pytest.mark.parametrize("resumed", [False, True])
def test_a_whole_choice_is_one_undo(resumed):
    table = attacking("greek", "norse")
    before = truth(table.game)
    answer(table, "commit hoplite", "commit toxotes", whole=True)
    assert table.view(None).to_move == "p2"
    table = Table.resume(table.save_path) if resumed else table
    table.undo("p1")
    assert truth(table.game) == before == truth(aom.load(table.save_path))


def test_undo_passes_over_what_the_front_end_chose():
    table = attacking("greek", "norse")
    answer(table, "commit hoplite", automatic=True)
    table.undo("p1")
    assert "target p2 city" in table.view("p1").legal_moves()


def test_undoing_a_stand_ins_move_never_brings_back_what_was_undone_before(monkeypatch):
    moves = iter(["play build", "build house"])
    builder = SimpleNamespace(choose=lambda _: next(moves))
    monkeypatch.setattr("aom.table.local.make_bot", lambda *_: builder)
    table = table_for("greek:remote", "norse:random", position=ARMIES, autosave=False)
    for move in ("play attack", "target p2 city"):
        table.answer("p1", table.view("p1").decision, [move], False, False)
    table.undo("p1")
    table.undo("p1")
    table.reseat("p1", stand_in="random")
    table.step()
    before = truth(table.game)
    table.step()
    table.reseat("p1", stand_in=None)
    table.undo("p1")
    assert truth(table.game) == before


def test_undo_stops_at_another_persons_decision():
    table = attacking("greek", "norse")
    answer(table, "commit hoplite", whole=True)
    answer(table, "commit jarl")
    assert "another person" in table.why_not_undo("p1")
    assert table.why_not_undo("p2") is None


def test_with_other_people_undo_stops_at_a_reveal_a_roll_and_a_draw():
    table = attacking("greek", "norse")
    answer(table, "commit hoplite", "commit toxotes", whole=True)
    answer(table, "commit jarl", "commit huskarl", whole=True)
    assert "revealed" in table.why_not_undo("p2")
    answer(table, "send hoplite")
    answer(table, "send jarl")
    with pytest.raises(AomError):
        table.undo("p2")
    table = table_for("greek", "norse", position={})
    answer(table, "play explore")
    assert "drawn" in table.why_not_undo("p1")


@pytest.mark.parametrize("game", SEATS)
def test_alone_undo_goes_back_to_the_start_and_the_dice_with_it(game):
    table = table_for(*SEATS[game], game=game)
    (seat,) = table.local_seats
    earlier = []
    while len(earlier) < 28 and (view := until_asked(table)):
        earlier.append(truth(table.game))
        table.submit(view, [pick(view)])
    table = Table.resume(table.save_path)
    while earlier:
        table.undo(seat)
        assert truth(table.game) == earlier.pop()
    assert table.why_not_undo(seat) == "there is nothing to undo"
    play_on(table, 5)
    assert truth(aom.load(table.save_path)) == truth(table.game)


def test_new_games_get_saves_of_their_own_and_the_last_is_the_latest():
    tables = [table_for("greek", "norse", seed=seed, mods=["short"]) for seed in range(3)]
    for age, table in enumerate(tables):
        os.utime(table.save(), (age, age))
    (saves_folder() / "notes.json").write_text("[]")
    os.utime(saves_folder() / "notes.json", (0, 0))
    assert [each.path for each in list_saves()] == [each.save_path for each in tables[::-1]]
    assert list_saves()[0].mods == ("short",)
    assert latest_save() == tables[-1].save_path


def test_bots_alone_are_saved_only_on_request(tmp_path):
    play_on(table_for("red:random", "green:random", game="dragonheart"))
    with pytest.raises(SaveError, match="no saved game"):
        latest_save()
    play_on(table_for("red:random", "green:random", game="dragonheart", save=tmp_path / "bots"))
    assert aom.load(tmp_path / "bots").over


def test_a_new_game_is_refused_a_file_with_something_in_it(tmp_path):
    path = tmp_path / "game.json"
    path.touch()
    assert table_for("greek", "norse", save=path).save() == path
    with pytest.raises(SaveError, match=r"game\.json already exists"):
        table_for("greek", "norse", save=path)


def test_two_sittings_of_one_save_both_keep_their_game():
    path = attacking("greek", "norse").save_path
    first, second = Table.resume(path), Table.resume(path)
    answer(first, "commit hoplite")
    answer(second, "commit toxotes")
    assert first.save_path == path != second.save_path
    assert str(second.save_path) in second.notices()[0]
    for table in first, second:
        assert truth(aom.load(table.save_path)) == truth(table.game)


def test_a_failed_write_warns_once_keeps_the_last_save_and_lets_play_go_on(monkeypatch):
    def full_disk(handle):
        raise OSError(28, "No space left on device")

    table = attacking("greek", "norse")
    good = table.save_path.read_bytes()
    with monkeypatch.context() as patch:
        patch.setattr(os, "fsync", full_disk)
        answer(table, "commit hoplite")
        answer(table, "commit hoplite")
    (warning,) = table.notices()
    assert "No space left" in warning
    assert [path.read_bytes() for path in saves_folder().iterdir()] == [good]
    table.close()
    assert truth(aom.load(table.save_path)) == truth(table.game)


def test_ctrl_c_in_the_middle_of_a_save_loses_nothing(monkeypatch):
    def ctrl_c(event):
        raise KeyboardInterrupt

    table = table_for("greek", "norse")
    play_on(table, 2)
    with monkeypatch.context() as patch, pytest.raises(KeyboardInterrupt):
        patch.setattr(aom.Event, "to_dict", ctrl_c)
        play_on(table, 1)
    table.close()
    assert sum(table.game.decisions.values()) == 3
    assert truth(aom.load(table.save_path)) == truth(table.game)


@pytest.mark.skipif(os.name == "nt", reason="needs a named pipe among files")
def test_only_an_ordinary_file_is_ever_replaced(tmp_path):
    os.mkfifo(tmp_path / "pipe")
    for path in (tmp_path / "pipe", tmp_path, tmp_path / "pipe" / "game.json"):
        with pytest.raises(SaveError, match="cannot save to"):
            table_for("greek", "norse", save=path).save()
    assert (tmp_path / "pipe").is_fifo()


def test_closing_wakes_a_waiting_step():
    table = table_for("greek", "norse")
    Timer(0.01, table.close).start()
    assert table.step(timeout=600) is False


def test_a_bot_that_is_still_thinking_when_the_table_closes_makes_no_move(monkeypatch, tmp_path):
    def close_meanwhile(bot, view):
        table.close()
        return view.legal_moves()[0]

    table = table_for("greek:random", "norse", save=tmp_path / "game.json")
    saved, before = table.save().read_bytes(), truth(table.game)
    monkeypatch.setattr(RandomBot, "choose", close_meanwhile)
    table.step()
    assert truth(table.game) == before
    assert table.save_path.read_bytes() == saved


def test_a_closed_table_takes_no_answer_and_no_undo():
    table = attacking("greek", "norse")
    table.close()
    saved = table.save_path.read_bytes()
    for late in (lambda: answer(table, "commit hoplite"), lambda: table.undo("p1")):
        with pytest.raises(AomError, match="you have left the game"):
            late()
    assert table.save_path.read_bytes() == saved
