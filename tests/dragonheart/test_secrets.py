from collections import Counter

import pytest

from tests.dragonheart.tables import RULES, given, random_game, without_events
from tests.properties.harness import told


def test_a_forced_play_looks_like_a_chosen_one():
    mine = {"hand": ["troll_1", "troll_2"], "deck": ["dwarf_1"]}
    table = {"spaces": {"knight": ["knight_2"]}, "start": "p2", "p1": mine}
    forced = given(**table, p2={"hand": ["knight_1", "knight_1"]})
    chosen = given(**table, p2={"hand": ["knight_1", "ship"]})
    chosen.play("play knight_1")
    assert told(forced, "p1") == told(chosen, "p1")
    assert forced.events("p2")[0].kind == "forced"


def test_only_its_owner_learns_which_card_a_theft_puts_back():
    game = given(figure="p2", p1={"hand": ["princess_1", "ship"]}, p2={"hand": {"dwarf_1": 6}})
    game.play("play princess_1")
    game.play("take stone_dragon")
    assert game.view("p2").sight.players["p2"].put_back == ("dwarf_1",)
    seen = game.view("p1").sight.players["p2"]
    assert (seen.put_back_count, seen.put_back) == (1, None)
    put_back = [event for event in game.events("p1") if event.kind == "cards_put_back"]
    assert [event.cards for event in put_back] == [None]


def test_a_preview_does_not_count_the_scores():
    game = given(sailings=2, p1={"hand": {"ship": 3}}, p2={"hand": {"dwarf_1": 6}})
    game.play("play ship ship ship")
    preview = game.view("p2").preview(["play dwarf_1"])
    assert not preview.view.over
    assert [event.kind for event in preview.events] == ["cards_played"]


def test_the_piles_are_shown_once_the_game_is_over():
    *_, game = random_game(1)
    sight, truth = game.view(None).sight, game.position()
    assert Counter(sight.players["p1"].scored) == truth["p1"]["scored"]
    assert {space: Counter(cards) for space, cards in sight.spaces.items()} == truth["spaces"]
    assert sight.players["p1"].hand is None


@pytest.mark.parametrize("seed", range(3))
def test_a_redeal_keeps_all_that_the_events_imply(seed):
    for game in random_game(seed):
        truth, dealt = game.position(), game.view("p1").redeal(seed).position()
        for position in (truth, dealt):
            other = position["p2"]
            other["hand"] = Counter(other["hand"]) + Counter(other.pop("deck"))
            del position["options"]
        assert dealt == truth


def test_a_redeal_draws_the_other_hand_anew():
    view = next(random_game(1)).view("p1")
    assert len({view.redeal(seed).state.players["p2"].hand for seed in range(10)}) == 10


def test_a_redeal_without_events_gives_the_view_back_and_invents_no_cards():
    stock = Counter(RULES.full_deck * 2)
    for game in random_game(2):
        view = without_events(game.view("p2"))
        dealt = view.redeal(1)
        assert dealt.view("p2").to_dict() == view.to_dict()
        piles = [dealt.state.hold, *dealt.state.spaces.values()]
        piles += [each.hand + each.deck + each.put_back for each in dealt.state.players.values()]
        assert Counter(card for pile in piles for card in pile) <= stock


def test_a_seat_that_is_waited_for_is_never_dealt_an_only_play():
    game = given(spaces={"dwarf": {"dwarf_2": 3}}, p1={"hand": ["ship", "troll_1"]})
    view = game.view("p2")
    assert all(view.redeal(seed).view("p2").to_dict() == view.to_dict() for seed in range(200))
