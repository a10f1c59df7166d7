from collections import Counter
from itertools import permutations, product

import pytest

from aom.core.chance import Chance, ScriptedChance, ScriptedRoll
from aom.core.errors import ScriptError
from tests.core.statistics import assert_fits

FACES = range(1, 7)


def test_the_generator_is_splitmix64():
    chance = Chance.seeded(0)
    assert [chance.bits(), chance.bits()] == [0xE220A8397B1DCDAF, 0x6E789E6AA1B965F4]


def test_streams_of_one_seed_differ():
    streams = [(), (0,), (1,), (0, 0), (0, 1), (1, 0)]
    assert len({Chance.seeded(5, *stream).bits() for stream in streams}) == len(streams)


@pytest.mark.parametrize("dice", [(0, 1), (10, 11), (11, 12), (0, 12), (28, 29)])
def test_dice_are_fair_and_independent_however_many_are_rolled(dice):
    chance = Chance.seeded(1)
    rolls = (chance.roll(30, 6) for _ in range(2000))
    pairs = Counter((roll[dice[0]], roll[dice[1]]) for roll in rolls)
    assert_fits(pairs, dict.fromkeys(product(FACES, FACES), 1))


def test_every_order_of_draws_is_as_likely_even_from_neighbouring_seeds():
    def order(seed):
        chance, pool = Chance.seeded(seed), list("abcd")
        return tuple(chance.draw(pool) for _ in "abcd")

    assert_fits(Counter(map(order, range(5000))), dict.fromkeys(permutations("abcd"), 1))


def test_the_test_of_fit_catches_a_loaded_die():
    with pytest.raises(AssertionError):
        assert_fits({**dict.fromkeys(FACES, 1000), 6: 1250}, dict.fromkeys(FACES, 1))


@pytest.mark.parametrize("hit_on", range(2, 7))
def test_a_scripted_roll_has_faces_that_match_its_hits(hit_on):
    script = ScriptedChance(1, [], [ScriptedRoll(hits, 20) for hits in range(21)])
    for hits in range(21):
        faces = script.roll(20, hit_on)
        assert (len(faces), sum(face >= hit_on for face in faces)) == (20, hits)
        assert set(faces) <= set(FACES)


def test_a_script_steps_the_generator_as_real_chance_does_and_then_improvises():
    real, script = Chance(9), ScriptedChance(9, ["b"], [ScriptedRoll(0, 13)], improvise=True)
    assert script.draw(["a", "b"]) == "b"
    script.roll(13, 6)
    real.draw(["a", "b"])
    real.roll(13, 6)
    assert script.roll(9, 6) == real.roll(9, 6)
    assert script.draw(list("abcdefgh")) == real.draw(list("abcdefgh"))


@pytest.mark.parametrize(
    ("draws", "rolls", "ask", "reason"),
    [
        ([], [], lambda script: script.draw(["a"]), "a draw is needed"),
        (["b"], [], lambda script: script.draw(["a"]), "draw 1 is b"),
        ([], [], lambda script: script.roll(3, 6), "3 dice is needed"),
        ([], [ScriptedRoll(1, 4)], lambda script: script.roll(3, 6), "1/4, but 3 dice"),
    ],
)
def test_a_script_that_does_not_match_the_game_is_an_error(draws, rolls, ask, reason):
    with pytest.raises(ScriptError, match=reason):
        ask(ScriptedChance(0, draws, rolls))
