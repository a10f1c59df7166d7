"""The judge, and how `hard` uses it."""

import json
from functools import cache
from itertools import islice
from operator import mul

import pytest

import aom
from aom.core.moves import DONE, Move
from aom.games.mythology.bots.judge import LARGEST, LEARNT, SCALE, Layer, judged, winning_chances
from aom.games.mythology.bots.levels import Hard, Normal
from aom.games.mythology.bots.search import Search
from aom.games.mythology.bots.signs import habits_in
from tests.mythology.bots.playing import NOTHING, given, rules, views, whole_card

THREE = "greek", "norse", "egyptian"


def shown(view):
    search = Search(Normal(1).question(view))
    search.move()
    return search.shown


def chances(game):
    found = shown(game.view(game.to_move))
    return {course: judged(seats)[0] for course, seats in found.items()}


@cache
def positions():
    game = aom.new_game(rules(), THREE, seed=1)
    seen = islice(views(game, Normal(1)), 0, None, 3)
    return [seats for view in seen for seats in shown(view).values()]


def test_a_layer_adds_up_products_of_either_sign():
    layer = Layer({"a": [1000, -2000, 0], "b": [-1, 500, -3000], "always": [0, 250, -250]})
    assert layer([("a", -1.5), ("b", 2), ("unknown", 9)]) == [-1.502, 4.25, -6.25]


def test_no_signs_can_overflow_a_layers_fields():
    for learnt in json.loads(LEARNT.read_bytes()):
        first = [LARGEST * sum(map(abs, x)) for x in zip(*learnt["signs"].values(), strict=True)]
        for weights in zip(*learnt["digest"].values(), strict=True):
            assert sum(map(mul, [*first, SCALE], map(abs, weights))) < 2**31


def test_the_judge_has_learnt_every_sign_that_the_printed_rules_show():
    names = {name for seats in positions() for signs in seats for name in signs}
    assert len(names) > 100
    assert names <= json.loads(LEARNT.read_bytes())[0]["signs"].keys()


def test_the_judge_answers_as_the_networks_that_were_fitted():
    np = pytest.importorskip("numpy")
    from benchmarks.judge_network import Network

    learnt, sample = json.loads(LEARNT.read_bytes()), positions()[::40]
    names = sorted(learnt[0]["signs"].keys() - {"always"})
    table = np.array([[[signs.get(id, 0) for id in names] for signs in seats] for seats in sample])
    expected = np.mean([Network.loaded(names, x).chances(table.clip(-4, 4)) for x in learnt], 0)
    assert np.allclose([judged(seats) for seats in sample], expected, atol=0.003)


@pytest.mark.parametrize("seats", [THREE[:2], THREE, (*THREE, "norse")])
def test_winning_chances_favour_the_stronger_and_add_up(seats):
    position = {"p1": {"units": {"medusa": 5}, "victory": 6}, "p2": {"resources": NOTHING}}
    found = winning_chances(given(position, seats=seats).view(None))
    assert found["p1"] > 1.5 / len(seats)
    assert sum(found.values()) == pytest.approx(1)


def test_an_attack_is_seen_to_pay_the_stronger_side():
    own, other = {"units": {"cyclops": 2}, "hand": ["attack"]}, {"units": ["jarl"]}
    found = chances(given({"p1": own, "p2": other}, "play attack"))
    assert found[Move("target p2 holding"),] > found[DONE,]


def test_hard_takes_the_cubes_of_the_last_battle_to_win():
    position = {
        "round": 3,
        "bank": {"victory": 0},
        "victory_cards": {"last_battle": 2},
        "p1": {"hand": ["attack", "build"], "units": {"cyclops": 4}},
        "p2": {"hand": [], "units": [], "victory": 1},
    }
    whole_card(game := given(position), "hard")
    assert game.result.winners == ("p1",)


def test_hard_does_not_think_of_retreat_while_it_is_ahead():
    game, weighed = aom.new_game(rules(), THREE, seed=2), set()
    for view in islice(views(game, aom.make_bot("raider", 1)), 300):
        if "retreat" in view.legal_moves():
            model = Normal(1).question(view).model
            ahead = (model.chance > 0.5) == (view.seat == view.sight.board.active)
            weighed.add((ahead, bool(shown(view))))
    assert weighed == {(True, False), (False, True)}


@pytest.mark.parametrize(("area", "plunders"), [("holding", 0.5), ("city", -0.5)])
def test_hard_notes_a_rivals_raids_and_cards(area, plunders):
    position = {"p1": {"hand": ["attack"]}, "p2": {"units": [], "resources": NOTHING}}
    view = given(position, "play attack", f"target p2 {area}").view("p2")
    habits = habits_in(Normal(1).question(view).outlook, view.events())
    assert habits == {"p1": {"played_attack": 1, "plunders": plunders}}


def test_a_hand_is_the_same_whether_or_not_hard_remembers_its_first_card():
    game, bot, held = aom.new_game(rules(), ["greek", "norse"], seed=2), Hard(4), set()
    while (view := game.view(game.to_move)).sight.board.turn < 4:
        if view.decision_kind == "choose_cards":
            bot.advise(view)
            assert Hard(4).choose(view) == bot.choose(view)
            held.add(len(rules().permanent_cards.keys() & view.sight.hand))
        game.play(bot.choose(view))
    assert held >= {0, 1, 2}
