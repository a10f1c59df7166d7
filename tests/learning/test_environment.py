import pickle
import sys
from copy import copy
from random import Random

import pytest
from attrs import fields
from hypothesis import given

import aom
from aom.games import GAMES, definition_of
from tests.mythology.mod_maker import CULTURES
from tests.mythology.test_generated_mods import SEEDS, generated, well_off
from tests.properties.harness import at_most, lively_move, subject

np = pytest.importorskip("numpy")
pettingzoo_test = pytest.importorskip("pettingzoo.test")
pytestmark = pytest.mark.filterwarnings("ignore::UserWarning", "ignore::DeprecationWarning")

BRIEF = {"rules": {"victory_cubes": 4}}
MANY_VALUES = {"deck": {"treasure": list(range(100))}, "rules": {"hand_size": 3}}
TABLES = [
    (["greek", "norse"], [BRIEF], "mythology"),
    (["norse:random", "atlantean", "greek"], ["atlantean", BRIEF], "mythology"),
    (["red", "green"], ["wizards"], "dragonheart"),
    (["red:easy", "green"], [MANY_VALUES], "dragonheart"),
]


def named(env, agent):
    return dict(zip(env.observation_names, env.observe(agent)["observation"], strict=True))


def allowed(env):
    return np.flatnonzero(env.observe(env.agent_selection)["action_mask"]).tolist()


@pytest.mark.parametrize("table", TABLES)
def test_it_passes_pettingzoos_own_tests(table):
    pettingzoo_test.api_test(aom.env(*table), num_cycles=300)
    pettingzoo_test.seed_test(lambda: aom.env(*table), num_cycles=50)


@at_most(3)
@given(SEEDS)
def test_every_legal_move_of_a_generated_mod_has_an_action(seed):
    rng = Random(seed)
    env = aom.env(list(CULTURES), [generated(seed)[0]])
    game = aom.new_game(env.rules, CULTURES, seed, well_off(env.rules, CULTURES, rng))
    actions = set(env.action_names)
    while not game.over:
        assert actions.issuperset(game.legal_moves())
        if rng.random() < 0.1:
            assert len(env._observer.row(game.view(game.to_move))) == len(env.observation_names)
        game.play(lively_move(game, rng))


@pytest.mark.parametrize("table", TABLES[:3])
def test_the_mask_is_the_legal_moves_and_the_winner_is_paid(table):
    env, rng = aom.env(*table), Random(1)
    env.reset(seed=5)
    paid = {}
    for agent in env.agent_iter():
        _, paid[agent], over, _, _ = env.last()
        assert {env.action_names[each] for each in allowed(env)} == set(env.game.legal_moves())
        others = set(env.agents) - {agent}
        assert not any(env.observe(other)["action_mask"].any() for other in others)
        env.step(None if over else rng.choice(allowed(env)))
    assert paid == {x: 1 if x in env.game.result.winners else -1 for x in env.possible_agents}


def test_moves_too_many_to_list_are_spelt_out_and_each_can_be_reached():
    env = aom.env(["red", "green"], [MANY_VALUES], "dragonheart")
    env.reset(seed=1)

    def reached(env):
        for action in allowed(env):
            after = pickle.loads(pickle.dumps(env))
            after.step(action)
            if after.game.decisions["p1"]:
                yield next(each.move for each in after.game.record() if hasattr(each, "move"))
            else:
                assert named(after, "p1")[env.action_names[action]] >= 1
                yield from reached(after)

    assert sorted(reached(env)) == sorted(env.game.legal_moves())


def test_each_position_is_named_for_what_it_holds():
    env = aom.env(["greek", "norse"])
    env.reset(seed=1)
    seen, board = named(env, "p2"), env.game.view("p2").sight.board
    assert seen["seat.p2"] == seen["decision_kind.pick_tile"] == seen["choice.seat.p1"] == 1
    assert seen["sight.board.players.p1.units.hoplite"] == 2
    assert seen["sight.board.players.p2.resources.gold"] == 4
    assert seen["sight.board.victory_bank"] == 30
    assert all(seen[f"sight.board.offer.{x}"] == board.offer.count(x) for x in env.rules.tiles)
    for prefix, record in [("", board), (".players.p1", board.players["p1"])]:
        for field in fields(type(record)):
            assert any(name.startswith(f"sight.board{prefix}.{field.name}") for name in seen)


@pytest.mark.parametrize("table", TABLES[1:3])
def test_an_observation_owes_nothing_to_those_before_it(table):
    env, rng = aom.env(*table), Random(1)
    env.reset(seed=3)
    while not env.game.over:
        agent = rng.choice(env.agents)
        seen = env.observe(agent)["observation"]
        if rng.random() < 0.1:
            assert list(seen) == list(copy(env).observe(agent)["observation"])
        env.step(rng.choice(allowed(env)))


@pytest.mark.parametrize("game", GAMES)
def test_an_observation_shows_no_secret(game):
    factions = list(definition_of(game).factions(aom.load_rules(game=game)))[:2]
    env, rng = aom.env(factions, game=game), Random(1)
    env.reset(seed=2)
    for _ in range(200):
        if env.game.over:
            break
        twin = env.game.copy()
        subject(game).vary_secrets(twin.state, "p1", rng)
        assert list(env._observer.row(twin.view("p1"))) == list(env.observe("p1")["observation"])
        env.step(rng.choice(allowed(env)))


def test_a_seed_gives_the_game_of_new_game_and_then_a_series():
    env = aom.env(["greek", "norse"])
    series = []
    for seed in (7, None, None, np.int64(7), None, None):
        env.reset(seed=seed)
        series.append(env.game.view(None).sight.board.offer)
    assert series[0] == aom.new_game(env.rules, ["greek", "norse"], 7).view(None).sight.board.offer
    assert series[:3] == series[3:] and len(set(series)) == 3


@pytest.mark.parametrize(
    ("action", "words"),
    [(0, "ruled out"), (-1, "run from 0"), (10**6, "run from 0"), (None, "whole"), (1.5, "whole")],
)
def test_a_wrong_action_is_refused_and_changes_nothing(action, words):
    env = aom.env(["greek", "norse"])
    env.reset(seed=1)
    before = env.game.position()
    with pytest.raises(aom.IllegalMove, match=words):
        env.step(action)
    assert env.game.position() == before


@pytest.mark.parametrize(
    ("use", "words"),
    [
        (lambda: aom.env("greek norse"), "must be a list"),
        (lambda: aom.env(["greek"]), "2 to 4 seats"),
        (lambda: aom.env(["greek:easy", "norse:easy"]), "at least one for an agent"),
        (lambda: aom.env(["greek", "norse:no.such:Bot"]), "no module"),
        (lambda: aom.env(["greek", "norse"], render_mode="human"), "'ansi'"),
        (lambda: aom.env(["greek", "norse"]).step(0), "reset"),
    ],
)
def test_a_wrong_use_is_explained(use, words):
    with pytest.raises(aom.AomError, match=words):
        use()


def test_without_its_extra_it_says_what_to_install(monkeypatch):
    monkeypatch.delitem(sys.modules, "aom.learning.environment", raising=False)
    monkeypatch.setitem(sys.modules, "pettingzoo", None)
    with pytest.raises(aom.AomError, match=r"pettingzoo.*\[learn\]"):
        aom.env(["greek", "norse"])


def test_it_renders_the_board():
    env = aom.env(["greek", "norse"], render_mode="ansi")
    env.reset(seed=1)
    assert "Hoplite" in env.render()
