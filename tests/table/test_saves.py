import json
import random
from pathlib import Path

import pytest

import aom
from aom.table.saves.replay import Replay
from tests.table.playing import FACTIONS, pick, random_game, truth

SAMPLES = Path(__file__).parents[1] / "samples" / "saves"
ODD_VALUES = [None, True, -1, 3, 10**19, 1.5, "", "p9", "no_such_id", [], [[]], {}, {"x": 1}]


@pytest.fixture
def path(tmp_path):
    return tmp_path / "my game.json"


def edited(path, change):
    data = json.loads(path.read_text())
    change(data)
    path.write_text(json.dumps(data, indent=1, sort_keys=True))


def moves_in(data):
    return [entry for entry in data["log"] if entry["kind"] == "played"]


@pytest.mark.parametrize("name", FACTIONS)
def test_a_game_loads_as_it_was_saved_all_through(name, path):
    game = random_game(name, 0)
    while not game.over:
        aom.save(game, path)
        loaded = aom.load(path)
        assert truth(loaded) == truth(game)
        game = loaded
        for _ in range(13):
            if not game.over:
                game.play(pick(game.view(game.to_move)))
    assert truth(game) == truth(random_game(name, 10_000))


def test_a_save_needs_no_mod_file(path, tmp_path):
    mod = tmp_path / "mod.yaml"
    mod.write_text("cultures: {trojan: {extends: greek, name: Trojans}}")
    game = aom.new_game(aom.load_rules([mod]), ["trojan", "norse"], seed=2**70)
    aom.save(game, path)
    mod.unlink()
    assert truth(aom.load(path)) == truth(game)


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "utf-16-be"])
def test_a_save_that_an_editor_rewrote_reads_the_same(path, encoding):
    game = random_game("dragonheart", 10)
    aom.save(game, path)
    edited(path, lambda data: None)
    path.write_text(path.read_text(), encoding=encoding, newline="\r\n")
    assert truth(aom.load(path)) == truth(game)


def test_a_save_that_was_pasted_into_a_chat_reads_the_same(path):
    game = random_game("dragonheart", 10)
    aom.save(game, path)
    path.write_text(f"Look at this\n```json\n{path.read_text()}```\n")
    assert truth(aom.load(path)) == truth(game)


@pytest.mark.parametrize(
    ("spoil", "message"),
    [
        (lambda text: text[: len(text) // 2], "cut short"),
        (lambda text: "", "not a saved game"),
        (lambda text: '{"name": "a package"}', "not a saved game"),
        (lambda text: "\0\1\2" * 9, "not a text file"),
        (lambda text: text.replace('"version": 1', '"version": 2'), "newer aom.*Upgrade"),
        (lambda text: text.replace('"version": 1', '"version": ' + "9" * 9000), "too large"),
        (lambda text: text.replace('"log": [', '"log": ' + "[" * 99_999), "nested too deeply"),
        (lambda text: text.replace('"game": "dragonheart"', '"game": "chess"'), "no game 'chess'"),
        (lambda text: text.replace('"space":"', '"space":"x'), "damaged"),
        (lambda text: text.replace('"figure":"nobody"', '"figure":"p7"'), "damaged.*p7"),
        (lambda text: text + " " * 2**25, "too large"),
    ],
)
def test_a_bad_file_is_refused_by_name_and_left_alone(path, spoil, message):
    aom.save(random_game("dragonheart", 3), path)
    path.write_text(spoil(path.read_text()))
    before = path.read_bytes()
    with pytest.raises(aom.AomError, match=rf"(?s)my game\.json.*{message}"):
        aom.load(path)
    assert path.read_bytes() == before


@pytest.mark.filterwarnings("ignore:.*checkpoint")
@pytest.mark.parametrize(("name", "rounds"), [("mythology", 25), ("dragonheart", 120)])
def test_damage_anywhere_is_refused_or_harmless(name, rounds, path):
    aom.save(random_game(name, 45), path)
    clean, chance, refused = path.read_text(), random.Random(1), 0

    def damage(data):
        holder, key = data, chance.choice(list(data))
        while isinstance(inner := holder[key], dict | list) and inner and chance.random() < 0.85:
            keys = list(inner) if isinstance(inner, dict) else range(len(inner))
            holder, key = inner, chance.choice(keys)
        if chance.random() < 0.2:
            del holder[key]
        else:
            holder[key] = chance.choice(ODD_VALUES)

    for _ in range(rounds):
        path.write_text(clean)
        edited(path, damage)
        try:
            replay = Replay(path)
        except aom.AomError as error:
            assert path.name in str(error)
            refused += 1
            continue
        game = replay.saved.game
        game.play(pick(game.view(game.to_move)))
        aom.save(game, path)
    assert rounds / 2 < refused < rounds


def test_a_damaged_entry_is_named(path):
    aom.save(random_game("dragonheart", 5), path)
    edited(path, lambda data: data["log"][2].update(kind="PLAYED"))
    with pytest.raises(aom.AomError, match="no kind 'PLAYED', in entry 3 of its log"):
        aom.load(path)


def test_a_save_whose_rules_have_lost_an_id_is_refused(path):
    aom.save(random_game("mythology", 60), path)
    edited(path, lambda data: data["rules"]["permanent_cards"].pop("recruit"))
    with pytest.raises(aom.AomError, match="damaged"):
        aom.load(path)


def test_when_the_last_moves_are_forbidden_the_game_resumes_at_its_checkpoint(path):
    game = aom.new_game(aom.load_rules(), ["greek", "norse"], seed=1, position={})
    before = truth(game)
    game.play("play build")
    aom.save(game, path)
    edited(path, lambda data: moves_in(data)[-1].update(move="play attack"))
    with pytest.warns(UserWarning, match="goes on from its checkpoint"):
        assert truth(aom.load(path)) == before


@pytest.mark.parametrize("name", FACTIONS)
def test_a_replay_shows_every_decision_in_both_directions(name, path):
    aom.save(random_game(name, 30), path)
    replay = Replay(path)
    told = replay.new_events("p1")
    while replay.forward():
        told += replay.new_events("p1")
    assert (len(replay), tuple(told)) == (31, random_game(name, 30).events("p1"))
    for moves in range(29, 20, -1):
        assert replay.backward()
        view = random_game(name, moves).view("p2")
        assert replay.view("p2").to_dict() == view.to_dict()
        assert replay.view("p2").events() == view.events()


@pytest.mark.filterwarnings("ignore:.*checkpoint")
@pytest.mark.parametrize("forbidden", [[0], [40], [40, -1]])
def test_a_replay_retells_what_the_rules_now_forbid(path, forbidden):
    game = random_game("mythology", 70)
    aom.save(game, path)
    for at in forbidden:
        edited(path, lambda data, at=at: moves_in(data)[at].update(move="target p1 p1"))
    replay = Replay(path)
    told, exact = replay.new_events(None), []
    while replay.forward():
        told += replay.new_events(None)
        exact.append(replay.exact)
    assert tuple(told) == game.events(None) == replay.view(None).events()
    assert not all(exact)
    assert replay.view(None).sight == aom.load(path).view(None).sight


@pytest.mark.filterwarnings("ignore:.*checkpoint")
@pytest.mark.parametrize("sample", sorted(SAMPLES.glob("*.json")), ids=lambda path: path.stem)
def test_saves_of_every_released_version_open_retell_and_play_on(sample):
    stored = json.loads(sample.read_text())
    replay = Replay(sample)
    for event, as_stored in zip(replay.saved.events, stored["events"], strict=True):
        # A later release may give an event more keys.
        assert as_stored.items() <= event.to_dict().items()
    game = aom.load(sample)
    assert game.over == stored["over"]
    assert len(game.record()) >= stored["checkpoint"]["entries"] > 0
    while not game.over:
        game.play(pick(game.view(game.to_move)))


def test_the_sample_from_a_battle_opens_in_it():
    game = aom.load(SAMPLES / "v1-mythology-mid-battle.json")
    assert game.view("p1").sight.board.battle.duels >= 1
