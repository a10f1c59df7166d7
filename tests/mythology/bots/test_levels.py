"""What holds for the bots in any game."""

import re
import subprocess
import sys
from itertools import islice
from pathlib import Path

import pytest
from attrs import evolve

import aom
from aom.core.game import view_from_dict
from aom.games.mythology import bots
from aom.games.mythology.bots.levels import Easy, Hard, Normal
from tests.mythology.bots.playing import given, rules, views
from tests.mythology.mod_maker import CULTURES
from tests.mythology.test_generated_mods import generated

SAMPLES = Path(__file__).parents[2] / "samples" / "mods"


@pytest.mark.parametrize(
    ("mods", "seats"),
    [
        ([], ["greek", "norse", "egyptian", "norse"]),
        (["atlantean", "short"], ["atlantean", "egyptian", "greek"]),
        (["basic", "short"], ["norse", "egyptian"]),
        ([SAMPLES / "language", "short"], ["norse", "egyptian", "greek"]),
    ],
)
def test_advice_is_the_bots_move_with_a_line_of_reason(mods, seats):
    game = aom.new_game(aom.load_rules(mods), seats, seed=3)
    for view in islice(views(game, Easy(1)), 0, 120, 2):
        advice = Normal(2).advise(view)
        assert advice.move == Normal(2).choose(view)
        assert re.fullmatch(r"[A-Z0-9][^\n{}_]{15,240}\.", advice.reason)


def test_all_levels_play_a_generated_mod():
    game = aom.new_game(generated(3)[1], CULTURES, seed=3)
    for at, view in enumerate(islice(views(game, Easy(3)), 40)):
        assert (Normal if at % 5 else Hard)(3).choose(view) in view.legal_moves()


@pytest.mark.parametrize(("level", "every"), [(Easy, 3), (Normal, 1), (Hard, 4)])
def test_a_choice_depends_only_on_the_seed_and_the_view(level, every):
    game = aom.new_game(rules(), ["egyptian", "norse"], seed=5)
    seen = list(islice(views(game, Normal(1)), 0, 150, every))
    bot = level(7)
    moves = [bot.choose(view) for view in seen]
    # Other rules, though equal, share no cache; and the views come as JSON, in another order.
    fresh = evolve(rules())
    for view, move in reversed(list(zip(seen, moves, strict=True))):
        rebuilt = view_from_dict(view.mechanics, fresh, view.to_dict(), view.events())
        assert level(7).choose(rebuilt) == move


def test_thinking_leaves_the_view_as_it_was():
    view = given({"p1": {"hand": ["attack", "recruit", "gather"]}}).view("p1")
    before = view.to_dict()
    Hard(1).choose(view)
    Normal(1).advise(view)
    assert view.to_dict() == before


@pytest.mark.parametrize("level", ["easy", "normal"])
def test_a_level_beats_random(level):
    for seed in range(2):
        game = aom.new_game(rules(), ["egyptian", "greek"], seed=seed)
        players = {"p1": aom.make_bot("random", seed), "p2": aom.make_bot(level, seed)}
        while not game.over:
            game.play(players[game.to_move].choose(game.view(game.to_move)))
        assert game.result.winners == ("p2",)


def test_no_bot_names_a_piece():
    data = rules()
    pieces = {*data.cultures, *data.buildings, *data.tiles, *data.abilities, *data.resources}
    pieces.update(unit for culture in data.cultures.values() for unit in culture.units)
    for path in Path(bots.__file__).parent.rglob("*.py"):
        assert not pieces & set(re.findall(r'"(\w+)"', path.read_text(encoding="utf-8"))), path


def test_loading_rules_does_not_load_the_bots():
    code = "import aom, sys; aom.load_rules()\n"
    code += "sys.exit(any('bots.policy' in m for m in sys.modules))"
    assert subprocess.run([sys.executable, "-c", code], check=False).returncode == 0
