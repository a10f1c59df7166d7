"""What spares a person key presses, and never a script its questions."""

import pytest

from aom.presenter import intents
from tests.presenter.presenting import STUBBORN, answer, presenter_of, press, until_asked

RICH = dict.fromkeys(("food", "wood", "gold", "favor"), 9)


def holding(*hand, enemy=None, options=None, **more):
    position = {"p1": {"hand": list(hand), **more}, "p2": {"hand": ["trade"], **(enemy or {})}}
    return presenter_of("greek", "norse:random", position=position, **options or {})


def test_a_card_has_one_row_and_burning_is_its_second_action():
    presenter = holding("explore", "trade")
    rows = presenter.frame.draft.rows
    assert [(row.key, row.second.move) for row in rows] == [
        ("1", "burn explore"),
        ("2", "burn trade"),
    ]
    press(presenter, "Play Trade", second=True)
    assert presenter.frame.digest[0].text.startswith("You burned Trade")


@pytest.mark.parametrize("scripted", [False, True])
def test_new_age_is_not_asked_again_after_its_card(scripted):
    presenter = holding("new_age", "trade", resources=RICH, options={"scripted": scripted})
    assert "Costs 4 food" in presenter.frame.draft.row.detail
    answer(presenter, "play new_age")
    assert [each.kind for each in presenter.frame.moments] == ["age"] * (not scripted)
    presenter.act(intents.Undo())
    assert "new_age" in presenter.frame.view.sight.hand


@pytest.mark.parametrize("tile", ["fertile_2_food", "forest_2_wood"])
def test_workers_who_already_stand_best_are_not_asked_about(tile):
    presenter = holding(
        "gather",
        "trade",
        tiles=["fertile_2_food", "forest_2_wood"],
        buildings={"house": 1},
        workers={"villager": [tile]},
        options={"by_hand": True},
    )
    answer(presenter, "play gather", "gather food")
    assert (presenter.frame.view.to_move == "p1") == (tile == "forest_2_wood")


def test_a_hand_is_picked_by_its_keys_and_offered_again_next_turn():
    presenter = presenter_of("greek", "norse:random", position={"phase": "draw"})
    assert [each.id for each in presenter.frame.draft.presets] == ["best"]
    for label in ("Gather", "Trade", "Build", "Trade"):
        press(presenter, label)
    presenter.act(intents.Choose())
    while until_asked(presenter).view.choice.kind != "choose_cards":
        answer(presenter, presenter.frame.view.legal_moves()[-1])
    presenter.act(intents.UsePreset("last"))
    assert sorted(presenter.frame.draft.picks) == ["choose build", "choose gather"]


def test_a_trade_is_what_is_given_and_then_what_is_taken():
    presenter = holding("trade", "explore", buildings={"market": 1})
    answer(presenter, "play trade")
    for label in ("food", "gold", "food", "wood"):
        press(presenter, label)
    presenter.act(intents.Choose())
    assert presenter.frame.digest[0].text == "You swapped 2 food for 1 wood, 1 gold."


def test_the_spoils_start_on_a_tile_that_fits_and_say_which_do_not():
    enemy = {"units": {}, "tiles": ["desert_1_gold", "forest_2_wood"]}
    presenter = holding("attack", "trade", tiles=["desert_1_gold"], enemy=enemy)
    answer(presenter, "play attack", "target p2 production")
    presenter.act(intents.Choose())
    rows = presenter.frame.draft.rows
    assert [(row.move.args[1], row.option.note) for row in rows] == [
        ("forest_2_wood", ""),
        ("desert_1_gold", "no space"),
    ]


def test_a_power_that_cannot_be_used_says_why():
    assert "no hero of the Archaic age" in holding("zeus").frame.draft.row.detail
    poor = holding("zeus", resources={"favor": 1})
    assert "you are 1 favor short" in poor.frame.draft.row.detail


def test_taking_the_same_again_repeats_a_swap():
    cubes = {"food": 0, "wood": 0, "gold": 0, "favor": 2}
    presenter = holding("trade", "gather", resources=cubes, buildings={"market": 1})
    answer(presenter, "play trade")
    for label in ("favor", "food", "food", "food"):
        press(presenter, label)
    values = [row.value.strip() for row in presenter.frame.draft.rows]
    assert values == ["take 2", "keep", "keep", "give 2"]


def test_whoever_gives_a_battle_up_is_not_stopped_to_see_it_lost():
    position = {"start": "p2", "p1": {"hand": ["trade"]}, "p2": {"hand": ["attack"]}}
    presenter = presenter_of("greek", STUBBORN, position=position, interludes=True)
    until_asked(presenter)
    answer(presenter, "done")
    presenter.act(intents.Confirm())
    frame = until_asked(presenter)
    assert (frame.interlude, frame.view.decision_kind) == ((), "play_card")
    assert any("Norse won the battle" in line.text for line in frame.digest)


@pytest.mark.parametrize("overtaken", [False, True])
def test_a_step_that_crosses_with_an_answer_leaves_the_battle_on_show(overtaken):
    position = {"p1": {"hand": ["attack", "trade"]}, "p2": {"hand": ["trade"], "units": []}}
    presenter = presenter_of("greek", STUBBORN, position=position, interludes=True)
    answer(presenter, "play attack")
    while not presenter.frame.interlude:
        frame = until_asked(presenter)
        answer(presenter, frame.draft.view.legal_moves()[0])
    shown = presenter.frame
    assert shown.view.to_move == "p2"
    if overtaken:
        presenter.frame = frame  # As a step has it that began just before the answer.
    presenter.step()
    assert presenter.frame.interlude == shown.interlude
    assert presenter.frame.view.events() == shown.view.events()
