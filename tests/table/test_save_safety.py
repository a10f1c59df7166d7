"""Saves against JSON tools, editors, kills, rivals for the file, and games that grow too large."""

import json
import os
import shutil
import sys
import tracemalloc
from concurrent.futures import ThreadPoolExecutor
from threading import Barrier, Timer

import pytest

import aom
from aom.content.stored_rules import rules_to_tree
from aom.table.local import Table
from aom.table.network.client_view import Picture
from aom.table.network.guests import Guests
from aom.table.network.messages import read_report
from aom.table.saves import files, format, loading, parsing
from aom.table.saves.loading import latest_save
from tests.running import run_aom
from tests.table.playing import FACTIONS, pick, play_on, random_game, table_for, truth

FIFTH_AGE = {"rules": {"new_age_cost": 5}, "ages": {"golden": {"name": "Golden", "hand": 8}}}
NEW_UNIT = {"cultures": {"greek": {"units": {"archon": {"extends": "hoplite"}}}}}


@pytest.fixture
def path(tmp_path):
    return tmp_path / "game.json"


def rewrite(path, change=lambda data: None, **options):
    data = json.loads(path.read_text(), **options)
    change(data)
    path.write_text(json.dumps(data, sort_keys=True))


def saved_with(path, *mods):
    game = aom.new_game(aom.load_rules(mods), FACTIONS["mythology"], seed=1)
    aom.save(game, path)
    return game


def in_full(game):
    return json.dumps(rules_to_tree(game.rules)), truth(game)


class Listener:
    def __init__(self, hear):
        self.deliver = lambda texts: [hear(text) for text in texts]


def test_sorted_keys_and_numbers_with_a_point_change_nothing(path):
    game = saved_with(path, FIFTH_AGE, "atlantean")
    rewrite(path, parse_int=float)
    assert '"version": 1.0' in path.read_text()
    assert in_full(aom.load(path)) == in_full(game)


@pytest.mark.parametrize("mods", [[], [NEW_UNIT]])
def test_a_sorted_save_from_before_order_was_stored_is_mended(path, mods):
    game = saved_with(path, *mods)
    rewrite(path, lambda data: data.pop("order"))
    loaded = aom.load(path)
    assert truth(loaded) == truth(game) and list(loaded.rules.ages) == list(game.rules.ages)
    assert list(loaded.rules.cultures["greek"].units) == list(game.rules.cultures["greek"].units)


def test_it_is_refused_if_its_order_cannot_be_told(path):
    saved_with(path, FIFTH_AGE)
    rewrite(path, lambda data: data.pop("order"))
    with pytest.raises(aom.AomError, match="order of its ages is lost"):
        aom.load(path)


@pytest.mark.parametrize("game", FACTIONS)
def test_sorted_messages_give_a_guest_the_same_game(game):
    first, second = FACTIONS[game]
    mods = [FIFTH_AGE] * (game == "mythology")
    started = aom.new_game(aom.load_rules(mods, game), FACTIONS[game], 1)
    table = Table.start(started, table_for(f"{first}:remote", second, game=game).players)
    heard = []
    Guests(table, ["p1"]).admit("p1", Listener(heard.append))
    welcome, seating, update = (
        read_report(json.dumps(json.loads(text), sort_keys=True)) for text in heard
    )
    picture = Picture(welcome, seating.players, update, None)
    assert json.dumps(rules_to_tree(picture.rules)) == in_full(started)[0]
    assert picture.view.redeal(0).legal_moves() == started.legal_moves()
    assert json.dumps(picture.view.to_dict()) == json.dumps(started.view("p1").to_dict())


def test_a_host_tells_nothing_that_it_has_not_saved(path):
    table, stored, heard = table_for("greek:random", "norse:random", save=path), [], []
    table.audience = guests = Guests(table, [])
    guests.admit(None, Listener(heard.append))
    for _ in range(5):
        table.step()
        stored.append(aom.load(path).events(None) == table.view(None).events())
    assert all(stored) and len(heard) > 5


def test_a_game_too_large_to_open_is_never_written(path, monkeypatch):
    table = table_for("greek", "norse", save=path)
    play_on(table, 1)
    monkeypatch.setattr(format, "LARGEST_SAVE", path.stat().st_size + 2000)
    play_on(table, 30)
    (warning,) = table.notices()
    assert "outgrown" in warning and "last good save is kept" in warning
    assert path.stat().st_size <= format.LARGEST_SAVE and aom.load(path)


def test_two_resumes_that_answer_at_once_keep_both_games(tmp_path):
    for attempt in range(8):
        path, start = tmp_path / f"game{attempt}.json", Barrier(2)
        saved_with(path)
        tables = [Table.resume(path) for _ in range(2)]

        def answer(table, move, start=start):
            view = table.view("p1")
            start.wait()
            table.submit(view, [view.legal_moves()[move]])

        with ThreadPoolExecutor() as pool:
            list(pool.map(answer, tables, (0, 1)))
        for table in tables:
            assert aom.load(table.save_path).record() == table.game.record()


@pytest.mark.parametrize("name", FACTIONS)
def test_an_edited_event_is_refused_or_told_but_never_a_crash(name, path):
    aom.save(random_game(name, 150), path)
    original, refused = json.loads(path.read_text()), 0
    firsts = {event["kind"]: at for at, event in reversed(list(enumerate(original["events"])))}
    for at in firsts.values():
        data = json.loads(json.dumps(original))
        event = data["events"][at]
        event |= {k: "no_such" for k, v in event.items() if k != "kind" and isinstance(v, str)}
        texts = [*format._keys_in(data["rules"]), *map(format._canonical, data["events"])]
        path.write_text(json.dumps({**data, "checksum": format._checksum(texts)}))
        result = run_aom("replay", path, "--plain")
        assert result.exit_code == 0 or "is damaged" in result.output
        refused += "cannot have happened" in result.output
    assert refused


@pytest.mark.parametrize("key", ["log", "rules"])
@pytest.mark.parametrize(
    ("opening", "junk", "closing"),
    [
        ("", "[],", "0"),
        ("", '"kind","ab",', "0"),
        ('"', "😀", '"'),
        ('"😀', "a", '"'),
        (r'"\ud83d\ude00', "a", '"'),
        ('{"kind": [', "0.5,", "0]}"),
    ],
)
def test_junk_is_refused_without_being_built(path, monkeypatch, key, opening, junk, closing):
    size = 300_000
    monkeypatch.setattr(parsing, "_MOST_TOKENS", 1000)
    monkeypatch.setattr(parsing, "_ENTRY_REACH", [1000])
    monkeypatch.setattr(parsing, "_CHUNK", 1000)
    monkeypatch.setattr(parsing, "LARGEST_SAVE", size)
    monkeypatch.setattr(loading, "LARGEST_SAVE", size)
    body = opening + junk * ((size - 100) // len(junk.encode())) + closing
    path.write_text(f'{{"{key}": [{body}], "format": "aom-save"}}', encoding="utf-8")
    tracemalloc.start()
    try:
        with pytest.raises(aom.AomError, match=r"game\.json.*(far larger|no kind|too large)"):
            aom.load(path)
        assert tracemalloc.get_traced_memory()[1] < 3.5 * size
    finally:
        tracemalloc.stop()


def test_names_outside_ascii_survive_a_tool_that_does_not_escape_them(path):
    table = table_for("greek", "norse", names=["Zoë 😀", "Иван"], save=path)
    table.save()
    text = json.dumps(json.loads(path.read_text()), ensure_ascii=False, indent="\t")
    path.write_text(text, encoding="utf-8")
    assert Table.resume(path).players == table.players


@pytest.fixture
def hold_open(path, monkeypatch):
    """Opens the save as another program would. Other systems are made to mind, as Windows does."""
    readers, replace = [], os.replace

    def replace_unless_open(draft, target):
        if target == path and not all(each.closed for each in readers):
            raise PermissionError(13, "Access is denied")
        replace(draft, target)

    def hold():
        readers.append(path.open())
        return readers[-1]

    if sys.platform != "win32":
        monkeypatch.setattr(os, "replace", replace_unless_open)
    yield hold
    for each in readers:
        each.close()


def test_a_save_waits_for_a_program_that_has_the_file_open(path, hold_open):
    table = table_for("greek", "norse", save=path)
    play_on(table, 1)
    Timer(0.1, hold_open().close).start()
    play_on(table, 1)
    assert not table.notices() and aom.load(path).record() == table.game.record()


def test_a_save_moves_aside_for_a_program_that_keeps_the_file_open(path, hold_open, monkeypatch):
    monkeypatch.setattr(files, "PATIENCE_SECONDS", 0.05)
    table = table_for("greek", "norse", save=path)
    play_on(table, 1)
    hold_open()
    with pytest.raises(aom.AomError, match="another program has it open"):
        aom.save(table.game, path)
    play_on(table, 2)
    (notice,) = table.notices()
    assert notice.endswith("game-2.json.") and not list(path.parent.glob(".aom-*"))
    assert aom.load(table.save_path).record() == table.game.record()


def test_a_folder_that_denies_writing_is_tried_once(path, monkeypatch):
    tried = []

    def deny(name, *_):
        tried.append(name)
        assert len(tried) < 5
        raise PermissionError(13, "Permission denied")

    game = saved_with(path)
    with monkeypatch.context() as patch, pytest.raises(aom.AomError, match="Permission denied"):
        patch.setattr(os, "open", deny)
        aom.save(game, path)


def test_what_a_kill_left_behind_is_removed(path):
    saved_with(path)
    (path.parent / ".aom-k1lled.tmp").write_text("{")
    Table.resume(path)
    assert not list(path.parent.glob(".aom-*"))


@pytest.mark.skipif(sys.platform == "win32", reason="Windows cannot delete a working folder")
def test_the_game_is_saved_again_when_the_working_folder_is_deleted(tmp_path, monkeypatch):
    (folder := tmp_path / "work").mkdir()
    monkeypatch.chdir(folder)
    table = table_for("greek", "norse", save=type(folder)("game.json"))
    play_on(table, 1)
    shutil.rmtree(folder)
    assert table.save_path is None
    play_on(table, 1)
    assert aom.load(folder / "game.json").record() == table.game.record()


def test_the_latest_game_is_found_wherever_it_was_saved(path):
    usual, elsewhere = table_for("greek", "norse"), table_for("greek", "norse", save=path)
    for table in (usual, elsewhere):
        table.submit(view := table.view("p1"), [pick(view)])
    os.utime(usual.save_path, (0, 0))
    assert latest_save() == path
    path.unlink()
    assert latest_save() == usual.save_path
