"""What a player is told before a choice, so that nothing has to be tried and taken back."""

import pytest

from aom.presenter import intents
from aom.presenter.presenter import Presenter
from tests.presenter.presenting import STUBBORN, answer, press, until_asked
from tests.table.playing import table_for

NOTHING = dict.fromkeys(("food", "wood", "gold", "favor"), 0)


def seated(own, enemy=None, mods=(), turn=3, **options):
    position = {"turn": turn, "p1": own, "p2": {"hand": ["trade"], **(enemy or {})}}
    table = table_for("greek", STUBBORN, position=position, mods=mods, autosave=False)
    return Presenter(table, **options)


def test_an_attack_card_leads_with_the_chance_that_its_targets_will_show():
    presenter = seated({"hand": ["attack", "trade"], "units": ["cyclops"]}, {"units": ["jarl"]})
    effect = presenter.frame.draft.row.option.effect
    answer(presenter, "play attack")
    chance = presenter.frame.forecast.after["target p2 holding"].chance
    assert effect.startswith(f"Your rough chance: {chance:.0%} against Norse.")


def test_a_gods_power_shows_what_it_does_to_the_chance():
    own = {"hand": ["ares"], "units": {"hoplite": 8}, "resources": NOTHING | {"favor": 3}}
    presenter = seated(own, {"units": {"huskarl": 8}})
    answer(presenter, "play ares")
    invoked, declined = (row.detail.partition("chance: ")[2] for row in presenter.frame.draft.rows)
    assert int(invoked[:2]) > int(declined[:2])


def test_a_build_card_says_what_can_be_afforded():
    presenter = seated({"hand": ["build", "gather"], "resources": NOTHING | {"food": 2, "wood": 2}})
    assert "You can afford House." in presenter.frame.draft.row.detail


def test_new_age_tells_what_a_house_rule_gives_for_it():
    detail = seated({"hand": ["new_age", "trade"]}, mods=["saga"]).frame.draft.row.detail
    assert "gain 3 extra victory cubes" in detail and "gain a hero" in detail


def test_a_banned_card_has_one_row_which_gives_the_rule():
    presenter = seated({"hand": ["attack", "trade"]}, mods=["saga"], turn=1)
    (row,) = (row for row in presenter.frame.draft.rows if "Attack" in row.label)
    assert row.move == "burn attack" and "Peace of the First Days" in row.detail


@pytest.mark.parametrize(("their_cubes", "points"), [(0, 0), (1, 3)])
def test_the_stakes_count_what_a_house_rule_gives_the_winner(their_cubes, points):
    own = {"hand": ["attack", "trade"], "victory": 1}
    presenter = seated(own, {"victory": their_cubes}, mods=["saga"])
    answer(presenter, "play attack", "target p2 holding")
    stakes = presenter.frame.stakes
    assert stakes.points == points
    assert ("You would gain 3 victory cubes for beating Norse." in stakes.prize) == bool(points)


def test_the_cursor_waits_on_a_choice_until_it_can_be_confirmed():
    presenter = seated({"hand": ["attack", "trade"]}, {"units": []})
    answer(presenter, "play attack", "target p2 holding")
    presenter.act(intents.Choose())
    draft = until_asked(presenter).draft
    presenter.act(intents.Suggest(()))
    press(presenter, draft.rows[1].label)
    assert presenter.frame.draft.cursor == 1


def test_a_battle_that_ends_a_turn_is_not_shown_again_after_the_discards():
    position = {
        "round": 3,
        "p1": {"hand": ["zeus", "ares", "trade"], "units": []},
        "p2": {"hand": ["attack"]},
    }
    table = table_for("greek", STUBBORN, position=position, autosave=False)
    presenter = Presenter(table, interludes=True)
    answer(presenter, "burn trade")
    while not presenter.frame.interlude:
        presenter.step()
    presenter.act(intents.GoOn())
    answer(presenter, "discard zeus")
    assert presenter.frame.draft and not presenter.frame.interlude


def test_a_bystander_is_told_who_died_in_the_line_that_ends_a_battle():
    position = {
        "start": "p2",
        "p1": {"hand": ["trade"]},
        "p2": {"hand": ["attack"], "units": ["jarl"]},
        "p3": {"units": ["spearman"]},
    }
    table = table_for("greek", "norse", "egyptian", position=position, autosave=False)
    presenter = Presenter(table, open_hands=True)
    answer(presenter, "play attack", "target p3 city", "commit spearman")
    told = presenter.wording.digest(table.view("p1").events(), "p1")
    (ending,) = (line.text for line in told if "won the battle" in line.text)
    assert ending.endswith(("Killed: Norse's Jarl.", "Killed: Egyptian's Spearman."))


def test_an_attack_at_long_odds_is_not_the_first_row_but_keeps_its_number_for_scripts():
    own = {"hand": ["attack", "trade"], "units": ["hoplite"]}
    draft = seated(own, {"units": {"frost_giant": 4}}).frame.draft
    assert [(row.move, row.option.note) for row in draft.rows] == [
        ("play trade", ""),
        ("play attack", "long odds"),
    ]
    assert draft.decision.options[0].move == "play attack"
