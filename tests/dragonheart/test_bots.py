from itertools import islice

import pytest

import aom
from aom.core.chance import Chance, ScriptedChance
from aom.core.history import begin
from aom.games.dragonheart.bots import lookahead
from aom.games.dragonheart.bots.claims import ClaimBook
from aom.games.dragonheart.bots.evaluation import judge
from aom.games.dragonheart.bots.hand_reading import odds_from, read_hand
from aom.games.dragonheart.bots.hidden_cards import guesses
from aom.games.dragonheart.bots.levels import Easy, Hard, Normal
from aom.games.dragonheart.bots.outlook import outlook_of
from aom.games.dragonheart.bots.winning_chances import winning_chances
from aom.games.dragonheart.definition import MECHANICS
from aom.games.dragonheart.model import Card
from aom.games.dragonheart.rules.memory import recall
from tests.dragonheart.tables import COLOURS, RULES, given, random_game, without_events

LEVELS = [Easy, Normal, Hard]


def playing(game):
    return not game.over and game.legal_moves()[0].verb == "play"


def outlook(game, seat):
    view = game.view(seat)
    return outlook_of(view, recall(view))


@pytest.mark.parametrize("level", LEVELS)
def test_a_choice_depends_only_on_the_seed_and_the_view(level):
    for game in islice(random_game(4), 0, 60, 20):
        view = game.view(game.to_move)
        advice = level(7).advise(view)
        assert advice.move in view.legal_moves()
        assert advice.reason and "\n" not in advice.reason
        assert level(7).choose(view.redeal(9).view(view.seat)) == advice.move
        assert level(7).choose(without_events(view)) in view.legal_moves()


@pytest.mark.parametrize("level", LEVELS)
def test_a_bot_takes_what_wins_on_the_last_turn(level):
    game = given(
        sailings=2,
        spaces={"knight": ["knight_1"], "troll": ["troll_3"], "princess": ["princess_1"]},
        p1={"hand": {"ship": 3}},
        p2={"hand": ["knight_1", "troll_1", "dwarf_1"]},
    )
    game.play("play ship ship ship")
    advice = level(1).advise(game.view("p2"))
    assert (advice.move, advice.reason) == ("play knight_1", "It scores the Troll pile.")
    game.play(advice.move)
    assert level(1).choose(game.view("p2")) == "take troll"


@pytest.mark.parametrize("level", [Normal, Hard])
def test_a_bot_does_not_set_up_rich_dwarves_for_the_opponent(level):
    game = given(spaces={"dwarf": {"dwarf_3": 2}}, p1={"hand": ["dwarf_2", "ship", "treasure_1"]})
    assert level(1).choose(game.view("p1")) != "play dwarf_2"


@pytest.mark.parametrize("figure", ["p1", "p2"])
@pytest.mark.parametrize("stack", [2, 3, 4])
def test_normal_does_not_hand_over_a_rich_stack_when_it_has_a_safe_play(stack, figure):
    hand = ["stone_dragon_2", "stone_dragon_2", "huntress_1", "knight_1", "troll_1"]
    game = given(figure=figure, p1={"hand": {"stone_dragon_2": stack}}, p2={"hand": hand})
    game.play("play" + " stone_dragon_2" * stack)
    game.play(Normal(1).choose(game.view("p2")))
    assert len(game.state.spaces["stone_dragon"]) == stack


def crowded(reach):
    """Thirty spaces, of which each takes so many others and brings the figure."""
    ids = [f"s{number}" for number in range(30)]
    spaces = {
        id: {"name": id, "takes": (ids + ids)[at + 1 :][:reach], "figure": True}
        for at, id in enumerate(ids)
    }
    mod = {
        "rules": {"hand_size": 8},
        "spaces": {"replace": True, **spaces},
        "deck": {"replace": True, **{id: [1, 2, 3] for id in ids}},
    }
    return aom.load_rules([mod], "dragonheart")


@pytest.mark.parametrize(("reach", "most", "most_afresh"), [(2, 1500, 400), (29, 900, 200)])
def test_hard_judges_few_plans_however_many_a_mod_allows(reach, most, most_afresh, monkeypatch):
    game, judged = aom.new_game(crowded(reach), COLOURS, seed=1), []
    monkeypatch.setattr(lookahead, "judge", lambda *each: judged.append(each) or judge(*each))
    assert Hard(1).choose(game.view("p1")) in game.legal_moves()
    assert 0 < len(judged) < most
    assert len({id(book.claims(outlook)) for outlook, book in judged}) < most_afresh


def test_no_hand_is_read_as_holding_more_of_a_kind_than_it_has_cards():
    for game in islice(random_game(1, crowded(29)), 0, 200, 25):
        view = game.view("p1")
        holdings = read_hand(view, "p2", outlook(game, "p1"))
        assert max(map(max, holdings.values())) <= view.sight.players["p2"].hand_size


def test_remembered_claims_are_those_that_would_be_worked_out_afresh(monkeypatch):
    def compare(outlook, book):
        assert book.claims(outlook) == ClaimBook(outlook).claims(outlook)
        books.append(book)
        return judge(outlook, book)

    books = []
    monkeypatch.setattr(lookahead, "judge", compare)
    for game in islice(random_game(2), 0, None, 6):
        if not game.over:
            Hard(1).choose(game.view(game.to_move))
    assert len(books) > 100 * len(set(books)) > 0


@pytest.mark.parametrize(("better", "worse"), [("easy", "random"), ("normal", "easy")])
def test_each_level_beats_the_one_below(better, worse):
    wins = 0
    for seed in range(10):
        game = aom.new_game(RULES, COLOURS, seed=seed)
        seat = game.seats[seed % 2]
        while not game.over:
            bot = aom.make_bot(better if game.to_move == seat else worse, seed)
            game.play(bot.choose(game.view(game.to_move)))
        wins += game.result.winners == (seat,)
    assert wins >= 8


@pytest.mark.parametrize("switches", [True, False])
@pytest.mark.parametrize("seed", range(3))
def test_an_outlook_steps_as_the_engine_does(seed, switches):
    settings = {"figure_from_empty_stack": switches, "turn_after_last_card": switches}
    rules = aom.load_rules(["wizards", {"rules": settings}], game="dragonheart")
    for game in random_game(seed, rules):
        if not playing(game):
            continue
        seat, before = game.to_move, outlook(game, game.to_move)
        plan = before.plans()[-1]
        real = game.copy()
        real.play(" ".join(["play", *(Card(plan.space, value).id for value in plan.values)]))
        if f"take {plan.source}" in real.legal_moves() and real.state.turn == game.state.turn:
            real.play(f"take {plan.source}")
        if real.state.turn == game.state.turn + 1 and playing(real):
            reckoned, found = before.after(plan), outlook(real, seat)
            assert (reckoned.worth, reckoned.lead) == (found.worth, found.lead)
            assert (reckoned.figure, reckoned.sailings) == (found.figure, found.sailings)
            assert reckoned.turns_left == found.turns_left


def test_who_leaves_a_rich_pile_is_read_as_unable_to_take_it():
    hands = ["treasure_4", "treasure_3", "treasure_3", "treasure_2", "ship"]
    hands += ["ship", "ship", "dwarf_1", "dwarf_1", "troll_1"]
    game = begin(MECHANICS, RULES, COLOURS, ScriptedChance(1, hands, (), improvise=True))
    game.play("play treasure_2 treasure_3 treasure_3 treasure_4")
    game.play("play ship")
    view, reckoned = game.view("p1"), outlook(game, "p1")
    holdings = read_hand(view, "p2", reckoned)
    read = odds_from(holdings)["fire_dragon"][1]
    assert read < reckoned.waiter.odds["fire_dragon"][1] / 2
    guessed = [each.hand for each in islice(guesses(view, recall(view), holdings, Chance(1)), 300)]
    assert {len(hand) for hand in guessed} == {5}
    with_dragon = [hand for hand in guessed if "fire_dragon" in RULES.by_space(hand)]
    assert len(with_dragon) / len(guessed) == pytest.approx(read, abs=0.08)


def test_winning_chances_are_alike_for_all_and_come_to_favour_the_winner():
    game, chances = aom.new_game(RULES, COLOURS, seed=1), []
    bots = {"p1": aom.make_bot("random", 1), "p2": Normal(1)}
    while not game.over:
        if playing(game):
            chances.append(winning_chances(game.view(None)))
            assert all(winning_chances(game.view(seat)) == chances[-1] for seat in game.seats)
        game.play(bots[game.to_move].choose(game.view(game.to_move)))
    assert game.result.winners == ("p2",)
    assert 0.4 < chances[0]["p2"] < 0.6 and chances[-1]["p2"] > 0.9
