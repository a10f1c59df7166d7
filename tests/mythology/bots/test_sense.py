"""Positions in which any decent player sees the move."""

import re
from itertools import islice
from operator import mul

import pytest
from attrs import evolve

import aom
from aom.games.mythology.bots import battles, policy
from aom.games.mythology.bots.goals import saving_pays
from aom.games.mythology.bots.levels import Normal, make
from aom.games.mythology.bots.mind import PLAIN, weights_for
from aom.games.mythology.bots.survey import survey_of
from aom.games.mythology.odds.matrix_game import solve_matrix
from aom.games.mythology.odds.solver import solve
from aom.games.mythology.rules.actions.gather import KeepOrArrange
from aom.games.mythology.rules.battle.duel import SendUnit
from aom.games.mythology.rules.events import DuelBegan
from aom.games.mythology.rules.production import best_placement
from aom.table.bots import advise
from tests.mythology.bots.playing import NOTHING, choice, given, rules, views, whole_card

RICH = dict.fromkeys(NOTHING, 10)
SKILLED = pytest.mark.parametrize("bot", ["normal", "hard"])
LAST_PLAY = {"round": 3, "bank": {"victory": 0}}


def test_a_cube_goes_where_the_bot_leads():
    position = {
        "phase": "victory",
        "bank": {"victory": 4},
        "p1": {"buildings": {"house": 7}, "units": []},
    }
    assert choice(given(position)) == "cube most_buildings"


def test_a_cube_is_not_given_to_an_opponent_who_leads_everywhere():
    position = {"phase": "victory", "p1": {"units": []}, "p2": {"buildings": {"house": 6}}}
    assert choice(given(position)) == "cube wonder"


@SKILLED
@pytest.mark.parametrize(("on_wonder", "builds"), [(9, True), (2, False)])
def test_the_wonder_is_built_only_if_it_wins(on_wonder, builds, bot):
    position = {
        "victory_cards": {"wonder": on_wonder},
        "p1": {"age": "mythic", "resources": RICH, "hand": ["build", "explore"]},
        "p2": {"victory": 5},
    }
    game = given(position)
    assert ("build wonder" in whole_card(game, bot)) == builds
    assert game.position()["winners"] == ["p1"] * builds


def test_it_trades_for_a_winning_wonder():
    position = {
        "victory_cards": {"wonder": 5},
        "p1": {
            "age": "mythic",
            "resources": {"food": 16, "wood": 14, "gold": 8, "favor": 4},
            "hand": ["build", "trade", "recruit"],
        },
        "p2": {"hand": []},
    }
    game = given(position)
    assert whole_card(game)[0] == "play trade"
    assert whole_card(game)[-1] == "build wonder"


@SKILLED
def test_it_buys_the_last_victory_cube_to_win(bot):
    position = {
        "round": 3,
        "bank": {"victory": 1},
        "p1": {
            "buildings": ["great_temple"],
            "resources": {"favor": 6},
            "hand": ["trade", "build"],
        },
        "p2": {"hand": []},
    }
    game = given(position)
    assert "buy victory" in whole_card(game, bot)
    assert game.position()["winners"] == ["p1"]


def test_it_advances_when_rich_early():
    position = {"round": 3, "p1": {"resources": RICH, "hand": ["new_age", "trade", "gather"]}}
    assert whole_card(given(position)) == ["play new_age", "advance"]


def test_it_gathers_what_helps_it_more_than_the_other():
    position = {
        "p1": {"resources": NOTHING, "tiles": ["forest_2_wood", "hills_2_gold"]},
        "p2": {"resources": NOTHING, "tiles": {"forest_2_wood": 4}},
    }
    assert choice(given(position, "play gather")) in ("gather gold", "gather hills")


def test_idle_workers_are_put_where_they_earn():
    tiles = ["forest_2_wood", "hills_2_gold"]
    game = given({"p1": {"buildings": ["house"], "tiles": tiles}}, "play gather", "gather gold")
    assert whole_card(game) == ["arrange", "place villager hills_2_gold"]


def test_its_last_play_takes_a_majority_with_cheap_units():
    position = {
        **LAST_PLAY,
        "victory_cards": {"largest_army": 8},
        "p1": {"units": {"hoplite": 4}, "hand": ["recruit_3", "build"]},
    }
    game = given(position)
    whole_card(game)
    assert sum(game.position()["p1"]["units"].values()) == 7


def test_it_attacks_the_defenceless_for_the_cubes():
    game = given(
        {
            "victory_cards": {"last_battle": 4},
            "p1": {"hand": ["attack", "explore"]},
            "p2": {"units": []},
        }
    )
    whole_card(game)
    assert game.position()["p1"]["victory"] == 4


def test_it_does_not_attack_a_far_stronger_army():
    position = {
        "p1": {"units": ["hoplite"], "hand": ["attack"]},
        "p2": {"units": {"frost_giant": 4}},
    }
    assert choice(given(position)) == "burn attack"


def test_it_keeps_its_units_out_of_a_hopeless_defence():
    position = {"p1": {"units": {"cyclops": 4}, "hand": ["attack"]}, "p2": {"units": ["jarl"]}}
    game = given(position, "play attack", "target p2 holding", *["commit cyclops"] * 3)
    assert (game.to_move, choice(game)) == ("p2", "done")


def test_it_picks_by_the_odds_and_varies_its_picks():
    def sent(enemy):
        position = {"p1": {"hand": ["attack"]}, "p2": {"units": enemy}}
        game = given(position, "play attack", "target p2 city", "commit hoplite", "commit toxotes")
        for move in ("commit hippokon", "done", *(f"commit {unit}" for unit in enemy)):
            game.play(move)
        return {choice(game, seed=seed) for seed in range(20)}

    assert sent(["jarl"]) == {"send hoplite"}
    assert len(sent(["jarl", "huskarl", "throwing_axeman"])) > 1


def test_it_recruits_by_a_mods_figures():
    bargain = {"name": "Titan", "class": "myth", "dice": 12, "cost": {"wood": 2}}
    mods = [{"cultures": {"greek": {"units": {"titan": bargain}}}}]
    game = given({"p1": {"hand": ["recruit"]}}, "play recruit", mods=mods)
    assert choice(game) == "recruit titan"


def test_it_destroys_an_opponents_building_rather_than_its_own():
    position = {"p1": {"hand": ["horus"], "buildings": ["market"]}, "p2": {"buildings": ["house"]}}
    game = given(position, "play horus", "invoke", seats=("egyptian", "norse"))
    assert choice(game) == "destroy p2 house"


def test_a_hint_advises_giving_way_and_leaves_the_odds_to_the_solver():
    position = {"p1": {"units": {"cyclops": 4}, "hand": ["attack"]}, "p2": {"units": ["jarl"]}}
    game = given(position, "play attack", "target p2 holding", *["commit cyclops"] * 3)
    assert re.fullmatch(r"[^%]*: give way[^%]*", advise(game.view("p2")).reason)


def test_it_places_workers_as_the_tables_best():
    game, checked = aom.new_game(rules(), ["greek", "norse"], seed=2), 0
    for view in views(game, aom.make_bot("builder", 1)):
        if isinstance(view.choice, KeepOrArrange) and checked < 4:
            board, after = view.sight.board, game.copy()
            best = best_placement(rules(), board, board.players[view.seat], view.choice.wanted)
            whole_card(after)
            assert after.state.board.players[view.seat].workers == best
            checked += 1
    assert checked


def test_it_does_not_throw_an_enemy_that_it_could_as_well_kill():
    position = {
        "p1": {"units": {"cyclops": 4}, "hand": ["attack"]},
        "p2": {"units": ["huskarl"], "resources": NOTHING},
    }
    moves = ["play attack", "target p2 city", *["commit cyclops"] * 3, "commit huskarl"]
    assert choice(given(position, *moves)) == "decline"


def test_reading_a_habit_never_risks_much(monkeypatch):
    game, leanings = aom.new_game(rules(), ["greek", "norse"], seed=4), []
    monkeypatch.setattr(battles, "_DUEL", 0)
    for view in islice(views(game, aom.make_bot("raider", 1)), 200):
        if isinstance(view.choice, SendUnit):
            question = Normal(1).question(view)
            payoffs = question.model.payoffs
            if view.seat != question.battle.attacker.seat:
                payoffs = [[1 - each for each in column] for column in zip(*payoffs, strict=True)]
            value, safe, _ = solve_matrix(payoffs)
            mix = [*policy.pick_mix(question).values()]
            worst = min(sum(map(mul, mix, column)) for column in zip(*payoffs, strict=True))
            assert worst >= value - PLAIN.risk - 1e-9
            leanings.append(mix != pytest.approx([*safe]))
    assert any(leanings)


def test_it_begins_with_the_solvers_mix_and_then_answers_an_obvious_habit(monkeypatch):
    monkeypatch.setattr(battles, "_DUEL", 0)
    own, enemy = ("hippokon", "hoplite", "toxotes"), ("huskarl", "huskarl", "jarl")
    moves = [*[f"commit {id}" for id in own], "done", *[f"commit {id}" for id in enemy]]
    position = {"p1": {"hand": ["attack"]}, "p2": {"units": [*enemy]}}
    view = given(position, "play attack", "target p2 city", *moves).view("p1")
    question, shown = make("hard", 1).question(view), view.events()[-1]

    def after(*picks):
        events = [x for id in picks for x in (shown, DuelBegan(1, "p1", own[0], "p2", id))]
        return policy.pick_mix(evolve(question, events=lambda: events))

    assert after() == pytest.approx(solve(rules(), question.board, 1000).picks[0].mix)
    assert after(*["jarl"] * 8)["hoplite"] > after(*["huskarl"] * 8)["hoplite"]


def test_it_does_not_choose_a_card_that_it_may_not_play():
    game = aom.new_game(aom.load_rules(["saga"]), ["greek", "norse"], seed=1)
    bots = {seat: Normal(1) for seat in game.seats}
    while game.state.board.phase != "actions":
        game.play(bots[game.to_move].choose(game.view(game.to_move)))
    assert not any("attack" in hand for hand in game.state.hands.values())


@pytest.mark.parametrize("culture", ["greek", "norse", "egyptian"])
def test_every_culture_looks_for_a_goal_where_an_age_pays(culture):
    printed, saga = (survey_of(x) for x in (rules(), aom.load_rules(["saga"])))
    assert saving_pays(saga, weights_for(3), culture)
    assert not saving_pays(printed, weights_for(3), culture)


def test_its_last_play_trades_cubes_that_would_spoil_for_those_of_its_goal():
    own = {"age": "mythic", "hand": ["trade"], "resources": NOTHING | {"food": 14}, "victory": 9}
    position = {"turn": 5, "round": 3, "p1": own, "p2": {"hand": ["build"], "units": []}}
    whole_card(game := given(position, mods=["saga"]))
    held = game.state.board.players["p1"].resources
    assert max(held.values()) <= 5 < sum(held.values())


def test_it_raids_for_a_good_tile_rather_than_a_cube():
    victim = {"units": ["jarl"], "tiles": ["fertile_2_food"], "resources": {**NOTHING, "wood": 1}}
    game = given({"p1": {"hand": ["attack"]}, "p2": victim}, "play attack")
    assert choice(game) == "target p2 production"


def test_a_defender_who_has_begun_to_commit_sends_a_whole_army():
    position = {"p1": {"units": {"cyclops": 4}, "hand": ["attack"]}, "p2": {"units": {"jarl": 2}}}
    moves = "play attack", "target p2 holding", *["commit cyclops"] * 3, "commit jarl"
    assert choice(given(position, *moves)) == "commit jarl"


def test_the_mystic_raises_an_army_before_it_advances():
    game = given({"p1": {"hand": ["recruit", "new_age"]}}, seats=("greek", "norse", "egyptian"))
    assert choice(game, "mystic") == "play recruit"


def test_the_mystic_advances_at_once_if_no_army_would_stop_either_neighbour():
    game = given({"p1": {"hand": ["recruit", "new_age"]}}, seats=("egyptian", "greek", "norse"))
    assert choice(game, "mystic") == "play new_age"


@pytest.mark.parametrize("leader", ["p2", "p3"])
def test_it_attacks_for_the_victory_cubes_that_a_house_rule_gives(leader):
    empty = {"units": [], "tiles": [], "resources": NOTHING}
    position = {"turn": 3, "p1": {"hand": ["attack"], "victory": 3}, "p2": empty, "p3": empty}
    position[leader] = empty | {"victory": 3}
    game = given(position, "play attack", seats=("greek", "norse", "egyptian"), mods=["saga"])
    assert choice(game).startswith(f"target {leader}")


def test_the_hint_is_to_give_way_at_one_chance_in_ten_for_a_few_cubes():
    own = {"units": {"hoplite": 2, "hippokon": 2, "toxotes": 1}, "resources": NOTHING | {"wood": 7}}
    army = {"frost_giant": 1, "nidhogg": 1, "huskarl": 2, "jarl": 2, "throwing_axeman": 2}
    position = {"start": "p2", "p1": own, "p2": {"hand": ["attack"], "units": army}}
    units = "frost_giant", "nidhogg", "jarl", "huskarl"
    game = given(position, "play attack", "target p1 holding", *[f"commit {id}" for id in units])
    assert choice(game) == "done"


def test_a_recruit_leaves_the_cubes_for_a_strong_second_one():
    # After a Troll or a Valkyrie, the Frost Giant would be out of reach.
    game = given({"start": "p2", "p2": {"hand": ["recruit"]}}, "play recruit")
    whole_card(game)
    assert {"frost_giant", "nidhogg"} <= {*game.state.board.players["p2"].units}


@pytest.mark.parametrize(("cubes", "area"), [({"food": 4, "favor": 2}, "holding"), ({}, "city")])
def test_a_raid_takes_the_cubes_that_would_buy_a_giant(cubes, area):
    own = {"hand": ["attack"], "units": {"hydra": 2, "medusa": 1, "minotaur": 1}}
    victim = {"resources": NOTHING | cubes, "buildings": {"house": 2, "granary": 1}}
    assert choice(given({"p1": own, "p2": victim}, "play attack")) == f"target p2 {area}"


def test_it_pays_to_slay_a_stronger_opponent_before_the_roll():
    effect = {"when": "duel", "pay": {"favor": 1}, "slay": "any", "target": "opponent"}
    mods = [{"cultures": {"greek": {"units": {"hoplite": {"effects": [effect]}}}}}]
    position = {"p1": {"units": ["hoplite"], "hand": ["attack"]}, "p2": {"units": ["frost_giant"]}}
    game = given(position, "play attack", "target p2 city", mods=mods)
    for move in ("commit hoplite", "commit frost_giant", "send hoplite", "send frost_giant"):
        if move in game.legal_moves():
            game.play(move)
    game.play(choice(game))
    assert not game.state.board.players["p2"].units
