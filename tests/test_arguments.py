"""A program that passes the wrong thing gets an AomError that names it."""

import pytest

import aom

RULES = aom.load_rules()
SEATS = ["greek", "norse"]
GAME = aom.new_game(RULES, SEATS, seed=1)


@pytest.mark.parametrize(
    ("call", "message"),
    [
        (lambda: aom.load_rules(3), "mods must be"),
        (lambda: aom.new_game(None, SEATS), "rules must be"),
        (lambda: aom.new_game(RULES, set(SEATS)), "seats must be a list"),
        (lambda: aom.new_game(RULES, ["greek", []]), "each seat must be"),
        (lambda: aom.new_game(RULES, SEATS, seed="1"), "seed must be a whole number, not str"),
        (lambda: GAME.view([]), "there is no seat"),
        (lambda: GAME.view("p1").redeal(None), "seed must be"),
        (lambda: GAME.view("p1").preview("pass"), "moves must be a list"),
        (lambda: aom.save("game.json", GAME), "game must be a Game"),
        (lambda: aom.load(None), "path must be"),
        (lambda: aom.make_bot(None), "level must be"),
        (lambda: aom.make_bot("normal").choose(GAME), "must be a seat's view"),
        (lambda: aom.make_bot("random").choose(GAME.view("p2")), "nothing to decide"),
        (lambda: aom.make_bot("hard").choose(GAME.view(None)), "nothing to decide"),
    ],
)
def test_a_wrong_argument_is_named(call, message):
    with pytest.raises(aom.AomError, match=message):
        call()


def test_dir_lists_the_public_names_and_no_others():
    assert [name for name in dir(aom) if not name.startswith("__")] == sorted(aom.__all__)
    assert all(hasattr(aom, name) for name in dir(aom))
