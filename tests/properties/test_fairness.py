"""What scripted chance cannot show, on seeded samples of real games."""

from collections import Counter

import pytest

import aom
from aom.core.record import Drawn, Rolled
from tests.core.statistics import assert_fits

DUEL = {"p1": {"hand": ["attack"], "units": ["hoplite"]}, "p2": {"units": ["jarl"]}}


def entries(game, kind):
    return [each for each in game.record() if isinstance(each, kind)]


@pytest.mark.parametrize(
    ("mod", "hit_on"), [({}, 6), ("fast_battles", 5), ({"rules": {"hit_on": 2}}, 2)]
)
def test_the_dice_of_a_duel_are_fair_and_hit_from_hit_on_up(mod, hit_on):
    rules, faces, hits = aom.load_rules([mod]), Counter(), Counter()
    for seed in range(400):
        game = aom.new_game(rules, ["greek", "norse"], seed=seed, position=DUEL)
        for move in ("play attack", "target p2 city", "commit jarl"):
            game.play(move)
        rolls = entries(game, Rolled)
        for roll in rolls:
            assert roll.hits == sum(face >= hit_on for face in roll.faces)
            faces.update(roll.faces)
            hits.update(hit=roll.hits, miss=len(roll.faces) - roll.hits)
        assert bool(game.position()["p1"]["units"]) == (rolls[-2].hits > rolls[-1].hits)
    assert_fits(faces, dict.fromkeys(range(1, 7), 1))
    assert_fits(hits, {"hit": 7 - hit_on, "miss": hit_on - 1})


def test_every_tile_is_as_likely_to_be_drawn():
    rules, drawn = aom.load_rules(), Counter()
    for seed in range(400):
        drawn.update(entries(aom.new_game(rules, ["greek", "norse"], seed=seed), Drawn)[0].pieces)
    assert_fits(drawn, {id: tile.count for id, tile in rules.tiles.items()})


def test_every_random_card_is_as_likely_to_be_drawn():
    rules, drawn = aom.load_rules(), Counter()
    for seed in range(800):
        game = aom.new_game(rules, ["greek", "norse"], seed=seed, position={"phase": "draw"})
        game.play("done")
        drawn.update(game.position()["p1"]["hand"])
    deck = rules.cultures["greek"].random_cards
    assert_fits(drawn, {id: card.count for id, card in deck.items()})


def test_every_dragonheart_card_is_as_likely_to_be_dealt():
    rules, dealt = aom.load_rules(game="dragonheart"), Counter()
    for seed in range(400):
        for hand in entries(aom.new_game(rules, ["red", "green"], seed=seed), Drawn)[:2]:
            dealt.update(hand.pieces)
    assert_fits(dealt, Counter(rules.full_deck))
