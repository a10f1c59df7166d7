import pytest

from tests.runner.running import aom_test, duel, summary, write

PASSED = (0, "1 passed, 0 failed")
RICH = {"hand": ["recruit", "trade"], "units": [], "resources": {"food": 3, "wood": 3}}
RECRUIT = {"p1": "play recruit"}


@pytest.fixture
def run(tmp_path):
    def run(*steps, **keys):
        keys = {"given": {"p1": RICH}, "rolls": None} | keys
        return aom_test(write(tmp_path / "s.yaml", duel(steps=list(steps), **keys)))

    return run


def after(units, to_move):
    return {"expect": {"p1": {"units": units}, "to_move": to_move}}


@pytest.mark.parametrize("move", ["recruit hoplite x2", "Recruit Hoplite*2", "recruit hoplite ×2"])
def test_a_count_repeats_the_move(run, move):
    assert summary(run(RECRUIT, {"p1": move}, after({"hoplite": 2}, "p2"))) == PASSED


def test_a_list_names_the_pieces_of_one_verb(run):
    step = {"p1": "recruit hoplite, Toxotes x1"}
    assert summary(run(RECRUIT, step, after(["hoplite", "toxotes"], "p2"))) == PASSED


def test_a_count_ends_the_choice_unless_the_next_move_goes_on_with_it(run):
    one = {"p1": "recruit hoplite x1"}
    assert summary(run(RECRUIT, one, after(["hoplite"], "p2"))) == PASSED
    for more, units in (("done", ["hoplite"]), ("recruit toxotes", ["hoplite", "toxotes"])):
        result = run(RECRUIT, one, after(["hoplite"], "p1"), {"p1": more}, after(units, "p2"))
        assert summary(result) == PASSED


def test_a_count_that_is_too_large_fails_and_can_be_refused(run):
    three = {"p1": "recruit hoplite x3"}
    assert "one too many" in run(RECRUIT, three, after([], "p2")).stdout
    result = run(RECRUIT, {"refuse": three}, after([], "p1"))
    assert (summary(result), result.stderr) == (PASSED, "")


def test_in_dragonheart_a_count_is_one_move(run):
    given = {
        "p1": {"hand": ["treasure_2", "treasure_2", "ship"]},
        "p2": {"hand": ["ship", "troll_1"]},
    }
    expect = {"expect": {"spaces": {"treasure": {"treasure_2": 2}}}}
    keys = {"game": "dragonheart", "seats": ["red", "green"], "given": given, "seed": 1}
    assert summary(run({"p1": "play treasure_2 x2"}, expect, **keys)) == PASSED


def test_an_id_that_looks_like_a_count_or_has_accents_is_an_id(run):
    units = {name: {"extends": "hoplite", "name": name} for name in ("hoplite_x2", "ægür")}
    steps = RECRUIT, {"p1": "recruit hoplite x2"}, {"p1": "recruit aegur"}
    mods = [{"cultures": {"greek": {"units": units}}}]
    assert summary(run(*steps, after(["hoplite_x2", "ægür"], "p2"), mods=mods)) == PASSED


@pytest.mark.parametrize(
    "step",
    [
        {"refuse": {"p1": "recruit jarl", "because": "Is Not"}},
        {"refuse": {"reason": "is not", "p1": "recruit jarl"}},
        {"refuse": {"p1": "recruit jarl"}, "because": "is not"},
        {"refuse": {"p2": "recruit jarl", "because": "p1’s decision"}},
        {"refuse": {"p1": "recruit jarl"}},
    ],
)
def test_a_refusal_with_a_point_passes_quietly(run, step):
    result = run(RECRUIT, step)
    assert (summary(result), result.stderr) == (PASSED, "")


def test_a_refusal_for_another_reason_fails_and_gives_the_real_one(run):
    result = run(RECRUIT, {"refuse": {"p2": "recruit jarl", "because": "costs"}})
    assert result.exit_code == 1
    assert "is refused, but not because 'costs': it is p1's decision" in result.stdout


@pytest.mark.parametrize(
    ("steps", "cause"),
    [
        ([RECRUIT, {"refuse": {"p2": "recruit jarl"}}], "the wrong seat"),
        ([{"refuse": {"p1": "recruit hoplite"}}], "the wrong kind of decision"),
        ([RECRUIT, {"refuse": {"p1": "gain hoplite"}}], "the wrong kind of decision"),
        ([{"p1": "play trade"}, {"refuse": {"p1": "build wall"}}], "the wrong kind of decision"),
    ],
)
def test_a_refusal_that_tests_no_rule_is_warned_of(run, steps, cause):
    result = run(*steps)
    assert summary(result) == PASSED
    assert f"warning: this `refuse` passes only because it is {cause}" in result.stderr


def test_a_roll_that_a_word_processor_made_a_fraction_is_a_roll(tmp_path):
    assert summary(aom_test(write(tmp_path / "s.yaml", duel(rolls=["⅐", "0/3"])))) == PASSED
