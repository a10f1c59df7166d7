"""What a house rule forbids is explained, and so is the rule."""

import pytest
from attrs import evolve

import aom
from aom.cli.plain.reading import Reader
from aom.cli.tui.mythology import rules_summary
from aom.cli.web.drawing import render
from aom.cli.web.scene import look_of
from aom.core.errors import IllegalMove
from aom.text.wording import wording_for
from tests.running import run_aom

BAN = "house_rules: {truce: {name: Long Truce, effects: [forbid: attack]}}"


def test_line_mode_warns_when_a_card_is_chosen_and_says_why_it_cannot_be_played(tmp_path):
    (mod := tmp_path / "ban.yaml").write_text(BAN)
    typed = ["?", *["pass"] * 6, "1", "attack, explore, gather, build"]
    result = run_aom("play", "greek", "norse:random", "--mod", mod, "--seed", 1, typed=typed)
    text = " ".join(result.stdout.split())
    assert "Choose Attack - Forbidden just now by Long Truce." in text
    assert "Play Attack: attack is forbidden to you by the house rule Long Truce" in text
    assert "House rule: Long Truce. You cannot" in text


def test_the_table_and_the_page_give_the_house_rules_in_their_help(tmp_path):
    (mod := tmp_path / "ban.yaml").write_text(BAN)
    rules = aom.load_rules([mod])
    assert "House rule: Long Truce" in dict(rules_summary(rules))
    scene = {"wording": wording_for(rules, ["greek", "norse"])}
    assert "House rule: Long Truce" in render("help.html", look=look_of(rules), scene=scene)


def test_a_banned_cards_name_alone_burns_it_only_in_a_script():
    position = {"p1": {"hand": ["attack", "gather"]}}
    view = aom.new_game(aom.load_rules(["saga"]), ["greek", "norse"], position=position).view("p1")
    wording = wording_for(view.rules, view.factions)
    script = Reader(wording, view, wording.decision(view))
    person = evolve(script, careful=True)
    assert script.read("attack").moves == person.read("burn attack").moves == ("burn attack",)
    with pytest.raises(IllegalMove, match="Peace of the First Days"):
        person.read("attack")
