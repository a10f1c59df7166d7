import pytest

import aom
from aom.core.errors import PositionError, SeatingError
from aom.games.dragonheart.definition import DEFINITION
from tests.dragonheart.tables import RULES, given, random_game


def test_a_deck_is_fifty_cards_worth_79():
    assert (len(RULES.full_deck), RULES.worth(RULES.full_deck)) == (50, 79)


@pytest.mark.parametrize(
    ("seats", "reason"),
    [
        (["red"], "is for 2 players, not 1"),
        (["red", "blue"], "no colour 'blue'; the colours are red, green"),
        (["red", "red"], "only one seat can be red"),
    ],
)
def test_bad_seats_are_refused(seats, reason):
    with pytest.raises(SeatingError, match=reason):
        aom.new_game(RULES, seats)


@pytest.mark.parametrize(
    ("position", "path"),
    [
        ({"sailings": 3}, ("sailings",)),
        ({"spaces": {"knight": {"knight_1": 2}}}, ("spaces", "knight")),
        ({"p1": {"deck": []}}, ("p1", "deck")),
        ({"p1": {"hand": {"troll_1": 2}}}, ("p1", "hand")),
        ({"p1": {"hand": ["troll_1"], "deck": ["troll_1"]}}, ("p1", "deck")),
        ({"p1": {"scored": {"knight_2": 2}}, "hold": ["knight_2"]}, ("hold",)),
    ],
)
def test_a_position_that_the_cards_cannot_make_is_refused_at_its_key(position, path):
    with pytest.raises(PositionError) as refusal:
        given(**position)
    assert refusal.value.path == path


def test_a_default_deck_may_repeat_the_cards_on_the_table():
    game = given(spaces={"treasure": {"treasure_4": 2}}, p1={"hand": ["ship", "troll_1"]})
    assert game.position()["p1"]["deck"]["treasure_4"] == 1


def test_a_given_hand_cannot_offer_plays_without_bound():
    rules = aom.load_rules([{"deck": {"troll": list(range(1, 41))}}], game="dragonheart")
    with pytest.raises(PositionError, match="over 1024 ways"):
        given(rules, p1={"hand": [f"troll_{value}" for value in range(1, 41)]})


def test_the_summary_accounts_for_every_point_and_card():
    *_, game = random_game(3)
    summary = DEFINITION.summarise(game)
    assert {seat: sum(each.values()) for seat, each in summary.points.items()} == game.result.scores
    left = game.position()["p1"]
    played = sum(summary.used["p1"]["cards played"].values())
    assert played + sum(left["hand"].values()) + sum(left["deck"].values()) == 50
    assert summary.length == sum(event.kind == "cards_played" for event in game.events(None))
