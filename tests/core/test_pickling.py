import pickle
from concurrent.futures import ProcessPoolExecutor
from multiprocessing import get_context
from random import Random

import pytest

import aom
from tests.properties.harness import told, truth

TABLES = [
    (["atlantean"], "mythology", ["atlantean", "norse", "greek"]),
    (["wizards"], "dragonheart", ["red", "green"]),
]


def sent(value, protocol=pickle.DEFAULT_PROTOCOL):
    return pickle.loads(pickle.dumps(value, protocol))


@pytest.mark.parametrize(("mods", "name", "seats"), TABLES)
def test_a_game_that_is_pickled_as_it_goes_stays_the_same_game(mods, name, seats, tmp_path):
    game, rng = aom.new_game(aom.load_rules(mods, name), seats, seed=1), Random(1)
    twin = sent(game, 0)
    while not game.over:
        move = rng.choice(game.legal_moves())
        game.play(move)
        twin.play(move)
        if game.over or rng.random() < 0.03:
            twin, view = sent(twin), sent(game.view("p1"))
            assert truth(twin) == truth(game)
            assert told(twin, "p1") == told(game, "p1") == (view.to_dict(), view.events())
            assert truth(sent(view.redeal(1))) == truth(game.view("p1").redeal(1))
    aom.save(twin, tmp_path / "game.json")
    assert sent(aom.load(tmp_path / "game.json")).position() == game.position()


def test_a_pickled_view_holds_no_secret_of_another_seat():
    rules = aom.load_rules(game="dragonheart")
    view = aom.new_game(rules, ["red", "green"], seed=1).view("p1")
    drawn = [event.cards for event in sent(view).events() if event.seat == "p2"]
    assert drawn == [None] and b"generator" not in pickle.dumps(view)


def test_rules_that_are_sent_again_arrive_as_the_same_object():
    rules = aom.load_rules(["short"])
    assert sent(rules) == rules and sent(rules) is sent(rules)


def test_a_fresh_process_can_work_with_them():
    game = aom.new_game(aom.load_rules(), ["greek", "norse"], seed=1)
    with ProcessPoolExecutor(1, get_context("spawn")) as pool:
        dealt = pool.submit(aom.View.redeal, game.view("p1"), 3).result()
    assert truth(dealt) == truth(game.view("p1").redeal(3))
