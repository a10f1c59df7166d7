"""No mod can make effects go on for ever, or fill a save with them."""

import pytest

import aom

CHURN = {"when": "turn_start", "sacrifice": "blob", "amount": 99, "becomes": "blob"}
BLOBS = {
    "starting_units": {"replace": True, "blob": 99},
    "units": {
        "blob": {"name": "Blob", "class": "mortal", "dice": 3, "cost": {}, "abilities": ["x"]}
    },
}
MODS = {
    "churn": {
        "abilities": {"x": {"name": "X", "effects": [CHURN] * 6}},
        "cultures": {"greek": BLOBS},
    },
    "loop": [
        {"when": "turn_start", "sacrifice": "jarl"},
        {"when": "lose_unit", "do": [{"recruit": "jarl"}, {"sacrifice": "jarl"}]},
    ],
    "nest": [
        {
            "when": "turn_start",
            "per": "victory_bank",
            "do": [
                {"per": "victory_bank", "do": [{"per": "victory_bank", "roll": [{"gain": "gold"}]}]}
            ],
        }
    ],
}


@pytest.mark.parametrize("name", MODS)
def test_effects_stop_at_the_backstop_and_the_game_goes_on(name):
    mod = MODS[name]
    if isinstance(mod, list):
        mod = {"house_rules": {"law": {"name": "Law", "effects": mod}}}
    rules = aom.load_rules([mod])
    game = aom.new_game(rules, ["greek", "norse"], 1, {"phase": "victory"})
    kinds = [event.kind for event in game.events(None)]
    assert kinds.count("effects_cut_short") == 1
    assert len(kinds) < 3 * rules.rules.most_effects
    assert game.legal_moves()[0].verb == "cube"


def law(*effects):
    return aom.load_rules([{"house_rules": {"law": {"name": "Law", "effects": list(effects)}}}])


def test_a_duel_ends_though_every_roll_is_overturned():
    rules = law({"when": "outrolled", "overturn": "reroll_own"})
    given = {"p1": {"hand": ["attack"], "units": ["hoplite"]}, "p2": {"units": ["troll"]}}
    game = aom.new_game(rules, ["greek", "norse"], 1, given)
    for move in ("play attack", "target p2 city", "commit troll"):
        game.play(move)
    kinds = [event.kind for event in game.events(None)]
    assert kinds.count("effects_cut_short") == kinds.count("duel_won") == 1


def test_a_player_cannot_keep_playing_at_once():
    rules = law({"when": "burn", "do": [{"draw_cards": 1}, {"extra_plays": 1, "at_once": True}]})
    game, plays = aom.new_game(rules, ["greek", "norse"], 1, {}), 0
    while game.to_move == "p1":
        game.play(game.legal_moves()[-1])
        plays += 1
    assert plays == 1 + rules.rules.extra_rounds
