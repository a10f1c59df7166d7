import pytest

import aom
from aom.games import GAMES
from aom.text.catalogue import catalogue_of

CELT = {"cultures": {"celt": {"extends": "norse", "name": "Celt"}}}
BASE, WITH_CELTS = catalogue_of(aom.load_rules()), catalogue_of(aom.load_rules([CELT]))


@pytest.mark.parametrize(
    ("text", "key"),
    [
        ("jarl", "norse.jarl"),
        ("Throwing Axeman", "norse.throwing_axeman"),
        ("SCORPION-MAN", "egyptian.scorpion_man"),
        ("Norse Jarl", "norse.jarl"),
        ("norse.ja", "norse.jarl"),
        ("valk", "norse.valkyrie"),
        ("thr ax", "norse.throwing_axeman"),
        ("build", "card.build"),
        ("wonder", "building.wonder"),
        ("The Wonder", "victory_card.wonder"),
        ("hit on", "setting.hit_on"),
        ("burn", "term.burn"),
        ("holding", "term.holding_area"),
    ],
)
def test_what_people_type_is_found(text, key):
    assert BASE.find(text).key == key


@pytest.mark.parametrize("game", GAMES)
def test_every_entry_is_found_by_its_key(game):
    catalogue = catalogue_of(aom.load_rules(game=game))
    assert all(catalogue.find(entry.key) == entry for entry in catalogue.entries)


def test_a_namesake_of_another_kind_is_pointed_to():
    assert BASE.find("dwarf").lines[-1] == "See also: worker.dwarf"


@pytest.mark.parametrize(
    ("text", "answer"),
    [
        ("jarl", "could mean norse.jarl, celt.jarl"),
        ("ho", "could mean greek.hoplite, house"),
        ("hoplight", "did you mean 'hoplite'"),
        ("", "there is nothing called ''"),
    ],
)
def test_what_is_unclear_is_refused_with_help(text, answer):
    with pytest.raises(aom.AomError, match=answer):
        WITH_CELTS.find(text)


def test_the_asker_means_their_own_culture():
    assert WITH_CELTS.find("jarl", "celt").title == "Jarl (Celt unit)"
    assert WITH_CELTS.find("hoplite", "celt").title == "Hoplite (Greek unit)"


def test_a_card_that_several_decks_hold_is_one_entry():
    assert WITH_CELTS.find("thor").lines[-1] == "Copies in the deck: Norse 1, Celt 1."


@pytest.mark.parametrize(
    ("term", "setting", "usual", "changed"),
    [
        ("spoilage", {"storage": 8}, "over 5", "over 8"),
        ("spoilage", {"spoilage": False}, "you lose", "never spoil"),
        ("retreat", {"retreat_before_first_duel": True}, "but the first", "any duel, "),
        ("hit", {"hit_on": 5}, "shows 6", "5 or more"),
        ("term.trade", {"trade_fees": False}, "fee", "Swap"),
    ],
)
def test_a_term_follows_the_settings(term, setting, usual, changed):
    text = catalogue_of(aom.load_rules([{"rules": setting}])).find(term).summary
    assert usual in BASE.find(term).summary
    assert changed in text and usual not in text
