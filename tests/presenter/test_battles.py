"""The odds that are shown, and the ways through a battle."""

import threading
from itertools import combinations
from types import SimpleNamespace

import pytest

from aom.core.moves import Move
from aom.games.mythology.odds.solver import solve
from aom.presenter import intents
from aom.presenter.ending import gist
from aom.presenter.presenter import Presenter
from aom.text.stakes import AT_LEISURE, BRIEFLY
from tests.presenter.presenting import STUBBORN, answer, presenter_of, press, until_asked

ARMIES = {
    "p1": {"hand": ["attack", "trade"], "units": {"hoplite": 2, "toxotes": 2, "hippokon": 2}},
    "p2": {"hand": ["trade"], "units": {"jarl": 2, "huskarl": 2, "throwing_axeman": 2}},
}


def at_commit(enemy="norse:random", position=ARMIES, **options):
    presenter = presenter_of("greek", enemy, position=position, **options)
    answer(presenter, "play attack", "target p2 holding")
    return presenter


def at_first_duel(**options):
    presenter = at_commit(STUBBORN, **options)
    presenter.act(intents.Choose())
    until_asked(presenter)
    return presenter


def test_the_odds_are_of_the_whole_battle_and_become_exact():
    presenter = at_first_duel()
    rough = presenter.frame.forecast
    presenter.refine()
    view, forecast = presenter.frame.view, presenter.frame.forecast
    truth = solve(view.rules, view.sight.board, 10**6).attacker_wins
    assert forecast.now.exact and forecast.now.chance == pytest.approx(truth)
    assert at_commit().frame.stakes.odds.startswith("about ")
    assert rough.now.chance == pytest.approx(truth, abs=0.05)


@pytest.mark.parametrize(("scripted", "threads"), [(False, 1), (True, 0)])
def test_solvers_do_not_pile_up_behind_quick_answers(monkeypatch, scripted, threads):
    presenter, release = at_commit(scripted=scripted), threading.Event()
    rough, before = presenter.frame.forecast, set(threading.enumerate())

    def forecast(self, view, picks, patience):
        if patience == AT_LEISURE:
            release.wait(60)
        return rough

    monkeypatch.setattr(type(presenter.wording), "forecast", forecast)
    for _ in range(3):
        presenter.refine(BRIEFLY)
        presenter.step()
    started = set(threading.enumerate()) - before
    release.set()
    assert len(started) == threads


@pytest.mark.parametrize("leave", [lambda p: p.act(intents.Choose()), Presenter.stop_refining])
def test_the_solver_stops_when_its_decision_is_no_longer_shown(monkeypatch, leave):
    presenter, started, stopped = at_commit(), threading.Event(), threading.Event()
    usual, shown = type(presenter.wording).forecast, presenter.frame.draft.view

    def forecast(self, view, picks, patience):
        if patience < AT_LEISURE or view is not shown:
            return usual(self, view, picks, patience)
        started.set()
        try:
            while not stopped.is_set():
                usual(self, view, picks, patience)
        finally:
            stopped.set()

    monkeypatch.setattr(type(presenter.wording), "forecast", forecast)
    presenter.step()
    assert started.wait(60) and not stopped.is_set()
    leave(presenter)
    in_time = stopped.wait(60)
    stopped.set()
    assert in_time


def test_the_spoils_at_stake_are_no_more_than_is_there():
    purse = {"food": 0, "wood": 2, "gold": 0, "favor": 0}
    poor = {**ARMIES, "p2": {**ARMIES["p2"], "resources": purse}}
    spoils = at_commit(position=poor).frame.stakes.spoils
    assert spoils == "You would take Norse's 2 wood."
    assert "take 5 resources from Norse's 4 food" in at_commit().frame.stakes.spoils


def test_a_defender_is_told_the_most_that_any_secret_army_could_take():
    raiders = {"hand": ["attack"], "units": {"hippokon": 4, "hydra": 4, "minotaur": 1}}
    town = {"units": {"throwing_axeman": 4, "nidhogg": 2}, "buildings": {"house": 3}}
    presenter = presenter_of("greek", "norse", position={"p1": raiders, "p2": town}, scripted=True)
    answer(presenter, "play attack", "target p2 city")
    presenter.act(intents.Choose())
    presenter.act(intents.Curtain())
    stakes = presenter.frame.stakes
    assert "Minotaur" not in stakes.against and "could destroy 2 buildings" in stakes.spoils


@pytest.mark.parametrize("defenders", [{}, {"jarl": 2}])
def test_a_battle_that_turned_the_game_is_told_by_its_outcome(defenders):
    presenter = presenter_of("greek", "norse", position={**ARMIES, "p2": {"units": defenders}})
    game = presenter.sitting.game.copy()
    before = game.copy().view(None)
    game.play("play attack")
    while game.state.board.card:
        game.play(game.legal_moves()[0])
    told = gist(presenter.wording, before, game.view(None))
    assert "won the battle" in told and "brought" not in told


def test_an_even_duel_does_not_hide_a_hopeless_battle():
    lone = {**ARMIES, "p1": {"hand": ["attack"], "units": {"hoplite": 1}}}
    presenter = presenter_of("greek", "norse:random", position=lone)
    answer(presenter, "play attack")
    stakes = presenter.frame.forecast.after["target p2 holding"]
    assert stakes.chance < 0.1 and stakes.losses[0] > 0.9 and "Norse's best" in stakes.against


@pytest.mark.parametrize(("prize", "advised"), [(0, True), (20, False)])
def test_a_slim_chance_is_given_up_by_default_unless_the_prize_is_rich(prize, advised):
    few = {"hand": ["attack"], "units": {"hoplite": 2}}
    many = {"units": {"troll": 4}}
    position = {"p1": few, "p2": many, "victory_cards": {"last_battle": prize}}
    presenter = presenter_of("greek", STUBBORN, position=position)
    answer(presenter, "play attack")
    assert (presenter.frame.draft.row.move == "done") == advised
    answer(presenter, "target p2 holding")
    presenter.act(intents.Choose())
    frame = until_asked(presenter)
    assert 0.01 < frame.forecast.now.chance < 0.1
    assert (frame.draft.row.move == "retreat") == advised
    press(presenter, "Retreat")
    assert presenter.frame.question and presenter.frame.yes_first == advised


@pytest.mark.parametrize("scripted", [False, True])
def test_a_hopeless_defence_starts_with_no_army_except_for_a_script(scripted):
    giants = {"hand": ["attack"], "units": {"cyclops": 4}}
    position = {"p1": giants, "p2": {"units": {"jarl": 2}}}
    presenter = at_commit("norse", position, open_hands=True, scripted=scripted)
    presenter.act(intents.Choose())
    assert bool(presenter.frame.draft.picks) == scripted
    assert ("too slim" in presenter.frame.stakes.against) != scripted
    presenter.act(intents.Choose())
    assert presenter.frame.yes_first != scripted


def test_a_defenders_odds_do_not_depend_on_the_secret_army():
    def odds_after(*army):
        presenter = at_commit("norse")
        presenter.act(intents.Answer(army, whole=True))
        presenter.act(intents.Curtain())
        presenter.refine()
        return presenter.frame.stakes

    weak = odds_after("commit hoplite")
    assert weak == odds_after("commit toxotes", "commit toxotes", "commit hippokon")
    assert 0 < weak.chance < 1 and "Greek would take" in weak.spoils


def test_an_army_starts_as_the_best_and_its_odds_follow_each_change():
    presenter = at_commit()
    full = presenter.frame
    assert len(full.draft.picks) == 4 and full.draft.row is full.draft.confirmation
    press(presenter, next(row.label for row in full.draft.rows if row.picked))
    assert presenter.frame.stakes.chance < full.stakes.chance
    presenter.act(intents.UsePreset("best"))
    assert presenter.frame.draft.picks == full.draft.picks


def test_the_best_army_is_the_one_that_fares_best_against_the_best_answer():
    presenter = at_commit()

    def chance(*army):
        if army:
            presenter.act(intents.Suggest([Move(f"commit {unit}") for unit in army]))
        presenter.refine()
        return presenter.frame.stakes.chance

    ready, armies = chance(), set(combinations(["hoplite", "toxotes", "hippokon"] * 2, 4))
    chances = [chance(*army) for army in {tuple(sorted(each)) for each in armies}]
    assert ready == max(chances) > min(chances) + 0.1


def test_the_first_target_is_one_with_spoils():
    presenter = presenter_of("greek", "norse:random", position=ARMIES)
    answer(presenter, "play attack")
    assert presenter.frame.draft.row.move == "target p2 holding"


def test_giving_up_a_battle_asks_first_except_of_a_script():
    for scripted in (False, True):
        presenter = at_commit("norse", open_hands=True, scripted=scripted)
        presenter.act(intents.Answer(["commit hoplite"], whole=True))
        answer(presenter, "done")
        assert any(each.kind == "battle_won" for each in presenter.frame.news) == scripted
        assert bool(presenter.frame.question) != scripted
    presenter = at_commit("norse", open_hands=True)
    presenter.act(intents.Choose())
    for yes in (False, True):
        answer(presenter, "done")
        presenter.act(intents.Confirm(yes))
        assert not presenter.frame.question
        assert any(each.kind == "battle_won" for each in presenter.frame.news) == yes


def test_a_battle_can_be_fought_out_while_the_enemy_is_still_picking():
    presenter = at_commit(STUBBORN)
    presenter.act(intents.Choose())
    assert presenter.frame.view.to_move == "p2"
    presenter.act(intents.FightOut())
    assert "battle_won" in {each.kind for each in until_asked(presenter).news}


def test_fighting_it_out_does_not_give_way_at_fair_odds(monkeypatch):
    def timid(view):
        return SimpleNamespace(move=view.legal_moves()[-1], reason="")

    monkeypatch.setattr("aom.presenter.stand_ins.advise", timid)
    presenter = at_first_duel()
    presenter.act(intents.FightOut())
    assert sum(each.kind == "duel_won" for each in until_asked(presenter).news) > 1


def test_each_duel_is_one_line_of_the_digest_with_its_dice_folded_in():
    presenter = at_first_duel()
    presenter.act(intents.FightOut())
    frame = until_asked(presenter)
    duels = [line for line in frame.digest if any("rolled" in each.text for each in line.more)]
    assert len(duels) == sum(each.kind == "duel_won" for each in frame.news) > 0
    assert all(" killed " in line.text and "rolled" not in line.text for line in duels)


def hot_seat_battle(**options):
    """Each sends the last unit on offer. Gives the curtains, and the game's record."""
    presenter, curtains = at_commit("norse", **options), 0
    army = ["commit jarl", "commit throwing_axeman"] * 2
    presenter.act(intents.Answer(["commit hoplite", "commit toxotes"] * 2))
    while (frame := presenter.frame).view.choice.in_battle:
        if frame.curtain:
            assert frame.view.seat is None and not frame.view.sight.picked
            curtains += 1
            presenter.act(intents.Curtain())
        elif frame.view.choice.several:
            presenter.act(intents.Answer(army))
        else:
            assert frame.view.choice.secret <= (frame.view.seat == frame.holder == frame.focus)
            moves = [move for move in frame.draft.view.legal_moves() if move != "retreat"]
            answer(presenter, moves[-1])
    return curtains, presenter.sitting.game


def test_whoever_has_the_keyboard_picks_first_and_the_game_is_the_same():
    (few, game), (many, usual) = hot_seat_battle(), hot_seat_battle(scripted=True)
    duels = sum(each.kind == "duel_began" for each in game.events(None))
    assert game.record() == usual.record()
    assert few <= duels + 1 < many


def test_undo_takes_back_an_early_pick_and_shows_it_to_nobody():
    presenter = at_commit("norse")
    presenter.act(intents.Choose())
    presenter.act(intents.Curtain())
    presenter.act(intents.Choose())
    assert (presenter.frame.focus, presenter.sitting.game.to_move) == ("p2", "p1")
    presenter.act(intents.Choose())
    presenter.act(intents.Undo())
    assert presenter.frame.curtain and presenter.frame.focus == "p1"
    presenter.act(intents.Curtain())
    presenter.act(intents.Choose())
    assert presenter.frame.curtain and presenter.frame.focus == "p2"
