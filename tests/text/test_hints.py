"""A hint's reason is true of the whole choice that it fills in."""

import pytest

from aom.games.mythology.bots.levels import Normal
from aom.games.mythology.text.hints import reason_for
from aom.games.mythology.text.naming import price_phrase
from aom.presenter.stand_ins import whole_advice
from tests.mythology.bots.playing import NOTHING, given


def follow_hint(game):
    tip = whole_advice(game.view("p1"))
    for move in tip.moves:
        game.play(move)
    return tip.reason


def test_a_gain_of_several_is_named_whole():
    gift = {"name": "Gift", "effects": [{"when": "burn", "gain": "any", "amount": 3}]}
    position = {"p1": {"resources": NOTHING, "hand": ["explore", "build"]}}
    game = given(position, "burn explore", mods=[{"house_rules": {"gift": gift}}])
    reason, held = follow_hint(game), game.state.board.players["p1"].resources
    assert sum(held.values()) == 3
    assert f"you gain {price_phrase(game.rules, held)}," in reason


@pytest.mark.parametrize("rich_in", NOTHING)
@pytest.mark.parametrize("then", ["build", "recruit"])
def test_a_trade_ends_as_it_is_said_to(rich_in, then):
    position = {"p1": {"resources": {**NOTHING, rich_in: 16}, "hand": ["trade", then]}}
    game = given(position, "play trade")
    reasons = follow_hint(game), follow_hint(game)
    held = price_phrase(game.rules, game.state.board.players["p1"].resources)
    assert all(f"leave you with {held}" in reason for reason in reasons)


def test_an_upgrade_counts_for_no_majority():
    prize = {"name": "Prize", "cost": {"gold": 1}, "effects": [{"score": 3, "extra": True}]}
    position = {
        "round": 3,
        "bank": {"victory": 0},
        "p1": {"resources": {**NOTHING, "gold": 1}, "hand": ["build"]},
    }
    game = given(position, "play build", mods=[{"upgrades": {"prize": prize}}])
    question = Normal(1).question(game.view("p1"))
    (move,) = (each for each in question.moves if each.args == ("prize",))
    assert reason_for(question, move) == "It is the best value."
