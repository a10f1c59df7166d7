"""Bots find the pieces that win, whatever those do, and follow their taste."""

from functools import cache
from itertools import takewhile
from pathlib import Path

import pytest

import aom
from aom.games.mythology.bots import restricted
from aom.games.mythology.rules.offers import Piece, owned
from tests.mythology.bots.playing import choice, given, rules, views, whole_card

LOPSIDED = Path(__file__).parents[2] / "samples" / "lopsided"
SEATS = ["greek", "norse"]


@cache
def lopsided(name):
    return aom.load_rules([LOPSIDED / f"{name}.yaml"])


def is_taken(game, bot, piece, turns):
    for view in views(game, bot):
        if any(owned(player, piece) for player in view.sight.board.players.values()):
            return True
        if view.sight.board.turn > turns:
            return False
    return any(owned(player, piece) for player in game.state.board.players.values())


@pytest.mark.parametrize(
    ("mod", "piece"),
    [
        ("champion_behind_an_age", Piece("unit", "champion")),
        ("shrine_behind_an_age", Piece("building", "shrine")),
        ("undying_unit", Piece("unit", "ghost")),
        ("unit_that_scores", Piece("unit", "taxman")),
        ("income_without_tiles", Piece("building", "cornucopia")),
        ("fortress_in_a_late_age", Piece("building", "fortress")),
        ("cheap_wonder", Piece("building", "wonder")),
        ("upgrade_with_a_need", Piece("upgrade", "renown")),
    ],
)
def test_normal_takes_the_piece_that_wins(mod, piece):
    game = aom.new_game(lopsided(mod), SEATS, seed=1)
    assert is_taken(game, aom.make_bot("normal", 1), piece, turns=8)


def test_normal_keeps_a_great_god_and_invokes_it():
    position = {"p1": {"hand": ["tyche", "recruit", "gather"]}, "round": 3}
    game = aom.new_game(lopsided("god_that_scores"), SEATS, 1, position)
    assert whole_card(game)[:2] == ["play tyche", "invoke"]


def test_it_plays_a_reaction_that_turns_a_duel():
    card = {"name": "Rally", "action": "reaction", "effects": [{"dice": 9}]}
    position = {
        "p1": {"units": ["hoplite"], "hand": ["attack"]},
        "p2": {"units": ["jarl"], "hand": ["rally"]},
    }
    mods = [{"cultures": {"norse": {"random_cards": {"rally": card}}}}]
    game = given(position, "play attack", "target p2 holding", mods=mods)
    assert choice(game) == "play rally"


def test_it_races_for_a_goal():
    goal = {"name": "Scholar", "won_by": "first", "goal": {"count": "age", "at_least": 1}}
    position = {"victory_cards": {"scholar": 15}, "p1": {"hand": ["new_age", "recruit"]}}
    game = given(position, mods=[{"victory_cards": {"scholar": goal}}])
    whole_card(game)
    assert game.position()["p1"]["victory"] == 15


def test_a_restricted_bot_goes_for_a_poor_piece():
    piece = Piece("building", "great_temple")
    game = aom.new_game(rules(), SEATS, seed=1)
    assert is_taken(game, restricted(1, seek=piece), piece, turns=3)


def test_a_restricted_bot_leaves_a_great_piece_alone():
    piece = Piece("unit", "taxman")
    game = aom.new_game(lopsided("unit_that_scores"), SEATS, seed=1)
    assert not is_taken(game, restricted(1, shun=[piece]), piece, turns=3)


def test_a_restricted_bot_seeks_or_shuns_a_card():
    view = given({"p1": {"hand": ["hephaestos", "recruit"]}}).view("p1")
    assert restricted(1, seek=Piece("card", "hephaestos")).choose(view) == "play hephaestos"
    assert restricted(1, shun=[Piece("card", "recruit")]).choose(view) != "play recruit"


@pytest.mark.parametrize(
    ("style", "card"), [("raider", "recruit"), ("builder", "build"), ("mystic", "new_age")]
)
def test_each_style_spends_its_cubes_in_its_own_way(style, card):
    own = {"hand": ["recruit", "build_3", "new_age"], "units": {"medusa": 3, "cyclops": 1}}
    game = given({"turn": 2, "round": 3, "p1": own}, seats=("greek", "norse", "egyptian"))
    assert choice(game, style).startswith(f"play {card}")


@pytest.mark.parametrize("style", ["normal", "raider", "builder", "mystic"])
def test_openings_vary_with_the_seed(style):
    openings = set()
    for seed in range(6):
        game, bot = aom.new_game(rules(), SEATS, seed=1), aom.make_bot(style, seed)
        opening = takewhile(lambda view: view.sight.board.round < 3, views(game, bot))
        own = [*opening][-1].sight.board.players["p1"]
        openings.add((own.units, own.buildings, own.age))
    assert len(openings) > 1


def test_a_style_is_refused_in_a_game_that_lacks_it():
    view = aom.new_game(aom.load_rules(game="dragonheart"), ["red", "green"], 1).view("p1")
    with pytest.raises(aom.AomError, match="Dragonheart has no mystic bot"):
        aom.make_bot("mystic", 1).choose(view)
