"""The measuring is cut short only where that changes nothing, and its work is bounded."""

from pathlib import Path

import pytest

import aom
from aom.core.moves import DONE
from aom.games.mythology.bots import trials, yields
from aom.games.mythology.bots.survey import Survey
from aom.games.mythology.bots.trials import FOE, OWN, bare_stage
from aom.games.mythology.model.notation import BUY_VICTORY
from aom.games.mythology.odds.search import Search
from aom.games.mythology.odds.solver import Battlefield
from aom.games.mythology.rules.actions.trade import SwapCubes
from aom.games.mythology.rules.board import Battle, Side
from aom.games.mythology.rules.offers import Piece
from tests.mythology.bots.playing import choice

SAMPLES = Path(__file__).parents[2] / "samples" / "mods"
LUCK = {"when": "outrolled", "pay": {"favor": 1}, "overturn": "reroll_own"}
LONG_DUELS = {"lives": 3}, LUCK, {"dice": 1, "per": {"count": "fallen"}}


def house_rule(*effects):
    return {"house_rules": {"custom": {"name": "Custom", "effects": [*effects]}}}


def measured(rules, culture="norse"):
    survey = Survey(rules)
    pieces = [Piece("building", id) for id in rules.buildings]
    pieces += [Piece("upgrade", id) for id in rules.upgrades]
    pieces += [Piece("unit", id) for id, x in rules.cultures[culture].units.items() if x.abilities]
    clauses = rules.index.cultures[culture].unit_clauses
    return {
        piece: (gives.goods, gives.edges)
        for piece in pieces
        if piece.kind != "unit" or clauses[piece.id]
        for gives in [survey.of_piece(culture, "classical", piece)]
    }


@pytest.mark.parametrize(
    "mods",
    [
        [],
        ["saga"],
        [SAMPLES / "v1"],
        [SAMPLES / "language"],
        [house_rule({"when": "gather", "gain": "gold", "per": "buildings"})],
        [house_rule({"when": "turn_start", "do": [{"if": {"has": "wall"}, "score": 1}]})],
    ],
)
def test_a_trial_that_is_skipped_would_have_shown_nothing(mods, monkeypatch):
    rules = aom.load_rules(mods)
    quick = measured(rules)
    every_topic = {each.topic for each in rules.index.clauses.values()}
    monkeypatch.setattr(trials, "topics_of", lambda *_: every_topic)
    assert measured(rules) == quick


@pytest.mark.parametrize(
    ("effect", "goods"),
    [
        ({"when": "turn_start", "score": 1}, {"turn": {"victory": 1}}),
        ({"when": "turn_start", "if": "greek", "score": 1}, {}),
        ({"income": "gold"}, {"gather": {"cubes": 1}}),
    ],
)
def test_a_piece_is_measured_on_the_occasion_on_which_it_pays(effect, goods):
    hall = {"name": "Hall", "cost": {"wood": 1}, "effects": [effect]}
    survey = Survey(aom.load_rules([{"buildings": {"hall": hall}}]))
    assert survey.of_piece("norse", "archaic", Piece("building", "hall")).goods == goods


def test_long_duels_do_not_make_the_first_move_long(monkeypatch):
    branches, branch = [], Search._branch
    monkeypatch.setattr(Search, "_branch", lambda *both: branches.append(1) or branch(*both))
    choice(aom.new_game(aom.load_rules([house_rule(*LONG_DUELS)]), ["greek", "norse"], seed=1))
    assert 0 < len(branches) < 4000


@pytest.mark.parametrize("wounds", [(), ("jarl",)])
def test_a_duel_that_is_too_long_goes_by_dice_and_lives(wounds):
    rules = aom.load_rules([house_rule({"lives": 3, "side": "defending"}, {"lives": 2})])
    battle = Battle("holding", Side(OWN, ("hoplite",)), Side(FOE, ("jarl",), wounds=wounds))
    board = bare_stage(rules, "greek", "norse")
    solved, hurried = (Battlefield(rules, board, battle, branches=n) for n in (400, 0))
    assert hurried.is_long("hoplite", "jarl") and not solved.is_long("hoplite", "jarl")
    assert hurried.duel("hoplite", "jarl") == pytest.approx(solved.duel("hoplite", "jarl"))


def test_a_unit_is_not_rated_for_the_foes_that_it_only_throws():
    plain = {"cultures": {"greek": {"units": {"cyclops": {"abilities": ["breach"]}}}}}
    printed, without = (
        Survey(aom.load_rules(mods)).strengths.of("greek", "cyclops") for mods in ([], [plain])
    )
    assert printed == pytest.approx(without, rel=0.05)


def test_a_unit_is_rated_against_the_other_cultures_and_not_its_own():
    titans = {"cultures": {"greek": {"units": {"hoplite": {"dice": 12}}}}}
    printed, modded = (Survey(aom.load_rules(mods)).strengths for mods in ([], [titans]))
    assert modded.of("greek", "hydra") == printed.of("greek", "hydra")
    assert modded.of("norse", "troll") < printed.of("norse", "troll")


def test_a_unit_is_rated_against_its_own_culture_if_no_other_has_units():
    cultures = aom.load_rules().cultures
    unarmed = {
        id: {
            part: dict.fromkeys(getattr(cultures[id], part), "remove")
            for part in ("units", "starting_units", "random_cards")
        }
        for id in ("norse", "egyptian")
    }
    strengths = Survey(aom.load_rules([{"cultures": unarmed}])).strengths
    assert strengths.of("greek", "hydra") > 1 > strengths.of("greek", "hoplite")


@pytest.mark.parametrize("bot", ["normal", "hard"])
def test_a_tile_may_lie_on_a_space_that_the_culture_gained(bot):
    rules = aom.load_rules([house_rule({"when": "turn_start", "add_space": "mountains"})])
    assert "mountains" not in rules.index.cultures["egyptian"].spaces
    game = aom.new_game(rules, ["egyptian", "norse"], seed=1)
    while not game.state.board.players["p1"].spaces:
        game.play(choice(game))
    tile = next(id for id, each in rules.tiles.items() if each.terrain == "mountains")
    game.state.board.players["p1"].tiles = (tile,)
    assert choice(game, bot) in game.legal_moves()


def test_a_tile_is_measured_for_a_culture_that_has_no_space_for_it():
    mine = {"terrain": "mountains", "resource": "gold", "amount": 1, "count": 1}
    mine["effects"] = [{"when": "turn_start", "score": 1}]
    survey = Survey(aom.load_rules([{"tiles": {"mine": mine}}]))
    assert survey.of_tile("egyptian", "mine").goods["turn"] == {"victory": 1}


def test_a_trial_plays_no_card_of_a_culture_that_is_not_on_the_stage():
    effects = (
        {"when": "turn_start", "steal_card": 1},
        {"when": "after_card", "recover_card": "any"},
    )
    mod = {
        **house_rule(*effects),
        "cultures": {"greek": {"random_cards": {"gather_all": "remove"}}},
    }
    survey = Survey(aom.load_rules([mod]))
    assert survey.of_piece("greek", "archaic", Piece("building", "granary")).goods["gather"]


def test_a_duel_imagined_before_the_armies_are_shown_is_as_one_after():
    hoplite = {"effects": [{"when": "duel", "transform": "cyclops", "target": "fighter"}]}
    mod = {"cultures": {"greek": {"units": {"hoplite": hoplite}}}}

    def chance(shown):
        rules = aom.load_rules([mod])
        battle = Battle("holding", Side(OWN, ("hoplite",)), Side(FOE, ("troll",)), shown=shown)
        field = Battlefield(rules, bare_stage(rules, "greek", "norse"), battle)
        return field.duel("hoplite", "troll")

    assert chance(shown=False) == chance(shown=True) > 0.4


def test_a_purchase_that_pays_for_itself_does_not_fill_a_trial():
    step, routine = SwapCubes(OWN), trials.Routine()
    moves = [routine(step, (BUY_VICTORY, DONE)) for _ in range(50)]
    assert (moves[0], moves[-1]) == (BUY_VICTORY, DONE)


def test_a_battle_that_does_not_end_is_not_tried_with_each_piece(monkeypatch):
    runs, run = [], yields.run
    monkeypatch.setattr(
        yields, "run", lambda x, *a, **k: runs.append(bool(x.picks)) or run(x, *a, **k)
    )
    endless = house_rule({"when": "outrolled", "overturn": "reroll_both"})
    for mods, battles in (([], 4), ([endless], 0)):
        survey = Survey(aom.load_rules(mods))
        assert survey.of_piece("norse", "archaic", Piece("building", "tower")).edges
        runs.clear()
        assert survey.of_piece("norse", "archaic", Piece("building", "wall")).edges
        assert sum(runs) == battles
