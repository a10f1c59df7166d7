"""A refused move or seating says why, in words that a player can act on."""

import pytest

import aom

RULES = aom.load_rules()


@pytest.mark.parametrize(
    ("p1", "moves", "reason"),
    [
        ({}, "play attack", "you hold no attack card"),
        ({"hand": ["recruit"]}, "play recruit; recruit jarl", "jarl is not a Greek unit"),
        (
            {"hand": ["recruit"]},
            "play recruit; recruit heroic_greek_hero",
            "a Heroic Greek Hero needs the Heroic age; you are in the Archaic age",
        ),
        (
            {"hand": ["recruit"], "age": "heroic", "units": ["heroic_greek_hero"]},
            "play recruit; recruit heroic_greek_hero",
            "you may have no more than 1 Heroic Greek Hero",
        ),
        (
            {"resources": {"wood": 2, "gold": 0}},
            "play build; build armory",
            "an Armory costs 3 wood and 2 gold; you have 2 and 0",
        ),
        ({"buildings": ["wall"]}, "play build; build wall", "you already have a Wall"),
        (
            {"buildings": ["quarry"], "resources": {"gold": 1}},
            "play build; build wall",
            "a Wall costs 3 gold; you have 1, and your discount is only 1",
        ),
        (
            {"buildings": ["quarry"]},
            "play build; build house; waive gold",
            "the House's price has no gold left in it",
        ),
        ({}, "play trade; swap food wood", "the fee comes first: 2 more to pay"),
        (
            {"buildings": ["market"]},
            "play trade; swap food wood; swap wood gold",
            "you received wood in this trade, so you cannot swap it away",
        ),
        (
            {"buildings": ["market", "great_temple"]},
            "play trade; buy victory",
            "a victory cube costs 8 favor; you have 4",
        ),
        (
            {"hand": ["attack"]},
            "play attack; target p2 city; done",
            "an attacker must commit at least one unit",
        ),
        (
            {"hand": ["attack"]},
            "play attack; target p2 city; commit hoplite; commit hoplite; commit hoplite",
            "you have only 2 Hoplite",
        ),
    ],
)
def test_a_refusal_says_why(p1, moves, reason):
    game = aom.new_game(RULES, ["greek", "norse"], seed=1, position={"p1": p1})
    *allowed, refused = moves.split("; ")
    for move in allowed:
        game.play(move)
    with pytest.raises(aom.IllegalMove) as refusal:
        game.play(refused)
    assert str(refusal.value) == game.view("p1").explain(refused) == reason


@pytest.mark.parametrize(
    ("seats", "advice"),
    [
        ("greek greek", "this seating works: greek egyptian"),
        ("greek greek norse norse", "this seating works: greek norse greek norse"),
        ("greek norse greek", "this seating works: greek norse egyptian"),
        ("greek", "2 to 4 seats"),
        ("greek nors", "did you mean"),
    ],
)
def test_a_forbidden_seating_comes_with_one_that_works(seats, advice):
    with pytest.raises(aom.AomError, match=advice):
        aom.new_game(RULES, seats.split())
