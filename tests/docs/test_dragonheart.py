import re
import shlex

import attrs
import pytest
import yaml

import aom
from aom.content.loading import check_mods
from aom.games.dragonheart.definition import DEFINITION
from aom.games.dragonheart.model import Space
from tests.docs.pages import ROOT, blocks
from tests.running import run_aom

PAGE = "docs/dragonheart.md"
TEXT = (ROOT / PAGE).read_text(encoding="utf-8")
RULES = aom.load_rules(game="dragonheart")


def row(name):
    (line,) = re.findall(rf"^\| `{re.escape(name)}` \|(.*)\|$", TEXT, re.MULTILINE)
    return [cell.strip() for cell in line.split("|")]


@pytest.mark.parametrize("id", RULES.spaces)
def test_the_table_of_spaces_is_the_data(id):
    values, limit, takes, fate = row(id)
    space = RULES.spaces[id]
    assert tuple(map(int, values.split())) == RULES.deck[id]
    assert limit == str(space.limit or "")
    assert tuple(re.findall(r"`(\w+)`", takes)) == space.takes
    assert space.then in fate


def test_every_setting_and_key_is_listed():
    for name, value in attrs.asdict(RULES.rules).items():
        assert row(name)[0] == str(value).lower()
    for key in attrs.fields_dict(Space):
        assert row(f"spaces.ID.{key}")


def test_the_example_mod_is_clean_and_plays():
    (mod,) = map(yaml.safe_load, blocks(PAGE, "yaml"))
    assert check_mods(DEFINITION, [mod]) == []
    game = aom.new_game(aom.load_rules([mod], game="dragonheart"), ["blue", "red"], seed=1)
    while not game.over:
        game.play(aom.make_bot("normal", 1).choose(game.view(game.to_move)))
    assert any(event.kind == "pile_taken" and event.space == "thief" for event in game.events(None))


def test_the_first_command_plays_a_game():
    (command,) = blocks(PAGE, "sh")
    result = run_aom(*shlex.split(command)[1:], typed=[1] * 100)
    assert result.exit_code == 0, result.output
    assert "win" in result.output
