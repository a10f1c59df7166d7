"""What passes, what fails and what is an error, and that each is explained."""

import pytest

from aom.core.game import Game
from tests.runner.running import DUEL, aom_test, duel, summary, write

FIGHT = DUEL["steps"][:3]
CHECK = {"expect": {"turn": 1}}
EXPLORE = {"given": {}, "rolls": None, "steps": [{"p1": "play explore"}, CHECK]}


def at_start(*steps, **changes):
    return {"rolls": None, "steps": list(steps), **changes}


def expecting(**position):
    return {"steps": [*FIGHT, {"expect": position}]}


def given(**position):
    return at_start(CHECK, given=position)


@pytest.fixture
def run(tmp_path):
    return lambda changes: aom_test(write(tmp_path / "s.yaml", duel(**changes)))


@pytest.mark.parametrize(
    "changes",
    [
        {"name": None},
        {"rolls": ["1 / 7", "0/3"]},
        {"rolls": ["1/7"], "seed": 0, "steps": [*FIGHT, CHECK]},
        {"seed": -1},
        EXPLORE | {"draws": ["Hills 2 Gold"], "seed": 5},
        at_start({"refuse": {"p2": "play attack"}}),
        at_start({"refuse": {"p1": "attack play"}}),
        at_start({"refuse": {"p1": "Recruit Throwing Axeman"}}),
        at_start({"refuse": {"P1": "build Wood Workshop"}}),
        at_start({"expect": {"options": ["BURN attack", "play attack"], "winners": []}}),
        at_start({"expect": {"round": 7}}, given={"phase": "draw"}),
        expecting(p1={"units": {"hoplite": 1, "hydra": 0}, "resources": {"gold": 4}}),
        expecting(discards={"norse": []}, p1={"workers": {"villager": []}}),
        at_start(
            {"p1": "burn build"},
            {"expect": {"to_move": None, "options": [], "winners": ["p2", "p1"]}},
            {"refuse": {"p1": "done"}},
            given={"round": 3, "bank": {"victory": 0}, "p2": {"hand": []}},
        ),
    ],
    ids=str,
)
def test_passes(run, changes):
    assert run(changes).stdout == "1 passed, 0 failed\n"


@pytest.mark.parametrize(
    ("changes", "explanation"),
    [
        (at_start({"p1": "play build"}, CHECK), "p1 cannot 'play build'"),
        (at_start({"p2": "play attack"}, CHECK), "it is p1's decision"),
        (at_start({"refuse": {"p1": "burn attack"}}), "to be refused, but it is legal"),
        (expecting(to_move="p1"), "to_move: expected p1, found p2"),
        (expecting(to_move=None), "to_move: expected nobody, found p2"),
        (expecting(round=2), "round: expected 2, found 1"),
        (expecting(winners=["p1"]), "winners: expected [p1], found []"),
        (expecting(bank={"gold": 0}), "bank.gold: expected 0, found 12"),
        (expecting(p1={"units": []}), "p1.units: expected [], found [hoplite]"),
        (expecting(p1={"units": {"hoplite": 0}}), "not expected: hoplite"),
        (expecting(p1={"units": {"hoplite": 2}}), "expected [hoplite x2], found [hoplite]"),
        (expecting(p2={"hand": ["build"]}), "not expected: explore, gather, trade"),
        (at_start({"expect": {"options": ["play attack"]}}), "not expected: burn attack"),
        (
            at_start({"expect": {"options": ["play attack", "burn attack", "done"]}}),
            "missing: done",
        ),
        (
            at_start({"expect": {"discards": {"greek": []}}}, given={"discards": {"norse": "tyr"}}),
            "discards.norse: expected [], found [tyr]",
        ),
        ({"rolls": ["1/6", "0/3"]}, "roll 1 is 1/6, but 7 dice"),
        ({"rolls": ["1/6"], "seed": 1}, "roll 1 is 1/6, but 7 dice"),
        ({"rolls": ["1/7"]}, "a roll of 3 dice is needed"),
        ({"rolls": ["1/7", "0/3", "2/4"]}, "rolls left over, which the game never asked for: 2/4"),
        ({"draws": ["zeus"], "seed": 1}, "draws left over"),
        (EXPLORE, "a draw is needed"),
        (at_start(CHECK, given=None), "a draw is needed"),
        (EXPLORE | {"draws": ["forest_1_food"] * 3}, "draw 3 is forest_1_food"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_fails(run, changes, explanation):
    result = run(changes)
    assert summary(result) == (1, "0 passed, 1 failed")
    assert result.stdout.startswith("FAILED duel")
    assert explanation in result.stdout


@pytest.mark.parametrize(
    ("changes", "explanation"),
    [
        ({"steps": FIGHT}, "checks nothing"),
        ({"steps": None}, "checks nothing"),
        ({"roll": []}, "did you mean 'rolls'"),
        ({"game": "chess"}, "unknown game"),
        ({"seats": None}, "`seats` is missing"),
        ({"seats": ["greek"]}, "2 to 4 seats"),
        ({"seats": ["greek", "norce"]}, "did you mean 'norse'"),
        ({"seats": ["greek", "greek"]}, "greek"),
        ({"mods": ["shrot"]}, "did you mean 'short'"),
        ({"mods": [{"rules": {"hit_on": 7}}]}, "hit_on"),
        ({"rolls": ["7/1"]}, "more hits than dice"),
        ({"rolls": [1]}, "HITS/DICE"),
        ({"draws": ["zeuss"]}, "did you mean 'zeus'"),
        ({"seed": "soon"}, "whole number"),
        (at_start({"refuse": {"p1": "play atack"}}), "did you mean 'attack'"),
        (at_start({"refuse": {"p2": "dance"}}), "unknown word 'dance'"),
        (at_start({"refuse": {"p3": "done"}}), "unknown seat 'p3'"),
        (at_start({"refuse": {}}), "cannot be empty"),
        (at_start({"p3": "done"}, CHECK), "unknown key 'p3'"),
        (at_start({"p1": "play attack", **CHECK}), "begin each step with a dash"),
        (at_start({"p1": "commit hoplite, commit hoplite"}, CHECK), "one move"),
        (at_start("play attack", CHECK), "`key: value`"),
        (expecting(optoins=[]), "did you mean 'options'"),
        (expecting(options=["play atack"]), "did you mean 'attack'"),
        (expecting(p3={}), "unknown key 'p3'"),
        (expecting(p1={"units": {"hoplit": 0}}), "did you mean 'hoplite'"),
        (given(to_move="p1"), "unknown key 'to_move'"),
        (given(phase="discard"), "unknown phase"),
        (given(round=4), "from 1 to 3"),
        (given(p1={"buildings": {"wall": 2}}), "too many wall"),
        (given(p1={"tiles": {"swamp_1_wood": 2}}), "too many swamp"),
        (given(p1={"resources": {"food": 17}}), "21 food"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_is_an_error(run, changes, explanation):
    result = run(changes)
    assert summary(result) == (1, "0 passed, 1 failed")
    assert result.stdout.startswith("ERROR duel")
    assert "s.yaml:" in result.stdout.splitlines()[1]
    assert explanation in result.stdout


def test_a_failure_gives_the_place_the_step_the_legal_moves_and_the_last_events(tmp_path):
    text = duel(**expecting(p1={"victory": 3}))
    line = text.splitlines().index("      victory: 3") + 1
    output = aom_test(write(tmp_path / "s.yaml", text)).stdout
    assert f"s.yaml:{line}:7: p1.victory: expected 3, found 0" in output
    assert "at step 4" in output
    assert "legal moves for p2: " in output
    assert "Jarl" in output.partition("last events:")[2]


def test_an_impossible_position_is_located_at_its_key(tmp_path):
    text = duel(**given(p1={}, p2={"buildings": {"wall": 2}}))
    line = text.splitlines().index("    buildings:") + 1
    assert f"s.yaml:{line}:5: error: too many" in aom_test(write(tmp_path / "s.yaml", text)).stdout


@pytest.mark.parametrize(
    ("changes", "is_forced"),
    [
        ({"steps": [*FIGHT[:2], {"p1": "commit hoplite"}, CHECK]}, True),
        ({"steps": [*FIGHT, {"p1": "send hoplite"}, CHECK]}, True),
        ({"steps": [*FIGHT[:2], {"p1": "commit hydra"}, CHECK]}, False),
        (
            at_start(
                *FIGHT[:2],
                *[{"p1": "commit hoplite"}] * 4,
                CHECK,
                given={"p1": {"hand": ["attack"], "units": {"hoplite": 4}}},
            ),
            True,
        ),
    ],
)
def test_a_scripted_forced_move_is_pointed_out(run, changes, is_forced):
    result = run(changes)
    assert result.exit_code == 1
    assert ("engine has already made" in result.stdout) == is_forced


def test_a_fault_in_the_engine_is_reported_and_stops_no_other_scenario(tmp_path, monkeypatch):
    monkeypatch.setattr(Game, "play", lambda game, move: 1 / 0)
    result = aom_test(write(tmp_path / "s.yaml", duel(), duel(**at_start(CHECK))))
    assert summary(result) == (1, "1 passed, 1 failed")
    assert "ZeroDivisionError" in result.stdout
