import pytest

from aom.core.errors import IllegalMove
from tests.dragonheart.tables import given

HAND = ["dwarf_1", "dwarf_1", "dwarf_3", "princess_1", "troll_2"]


@pytest.mark.parametrize(
    ("move", "reason"),
    [
        ("play", "you must play one or more cards of one kind now, such as 'play dwarf_1'"),
        ("take troll", "you must play one or more cards"),
        (
            "play troll",
            "'troll' is not a card: name each card with its value, such as 'play troll_2'",
        ),
        ("play dwarf_1 troll_2", "a play is of one kind, not both Dwarf and Troll"),
        ("play ship", "you have no ship in your hand"),
        ("play dwarf_3 dwarf_3", "you have only 1 dwarf_3 in your hand"),
        ("play dwarf_3 dwarf_1 dwarf_1", "the Dwarf space has room for only 2 more"),
    ],
)
def test_a_refusal_says_why(move, reason):
    game = given(spaces={"dwarf": {"dwarf_2": 2}}, p1={"hand": HAND})
    with pytest.raises(IllegalMove, match=reason):
        game.play(move)


def test_a_refused_take_lists_the_piles():
    game = given(p1={"hand": HAND})
    game.play("play princess_1")
    assert game.view("p1").explain("take troll") == (
        "the Princess space has fired: choose 'take treasure' or 'take stone_dragon'"
    )


def test_cards_are_laid_by_rising_value_and_the_last_is_on_top():
    game = given(spaces={"troll": ["troll_3"]}, p1={"hand": ["troll_1", "troll_2"]})
    game.play("play troll_2 troll_1")
    assert game.events("p2")[0].cards == ("troll_1", "troll_2")
    assert game.view("p2").sight.spaces["troll"] == ("troll_2",)


def test_the_events_tell_a_whole_last_round():
    game = given(
        sailings=2,
        hold=["knight_2"],
        figure="p1",
        p1={"hand": {"ship": 3, "dwarf_1": 3}},
        p2={"hand": ["princess_1", "troll_1"], "deck": ["dwarf_3"]},
    )
    for move in ("play ship ship ship", "play princess_1", "take stone_dragon"):
        game.play(move)
    assert [tuple(event.to_dict().values()) for event in game.events(None)] == [
        ("cards_played", "p1", "ship", ["ship"] * 3),
        ("pile_taken", "p1", "ship", "hold", False),
        ("space_cleared", "p1", "ship", "sail"),
        ("sailed", "p1", 3),
        ("end_triggered", "p1", "sailings", "p2"),
        ("cards_drawn", "p1", 3, None),
        ("cards_played", "p2", "princess", ["princess_1"]),
        ("pile_taken", "p2", "princess", "stone_dragon", True),
        ("figure_taken", "p2", "p1"),
        ("cards_put_back", "p1", 1, None),
        ("cards_drawn", "p2", 1, None),
        ("deck_ran_out", "p2"),
        ("game_ended", ["p2"], {"p1": 2, "p2": 3}, "p2", False),
    ]
