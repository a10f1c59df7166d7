import json
import shlex

import pytest

from aom.simulation.changed_pieces import changed_pieces, tree_without_change
from aom.simulation.plan import Plan, rules_to_compare, tree_of
from aom.simulation.playing import Finished, Outcome, Showing
from aom.simulation.probe import Probe
from tests.running import run_aom

BRIEF = {"rules": {"victory_cubes": 9}}
LEVY = {"name": "Levy", "class": "mortal", "dice": 2, "cost": {"food": 1}}
NEW_UNIT = {"cultures": {"greek": {"units": {"levy": LEVY}}}}
CHANGED_UNIT = {"cultures": {"greek": {"units": {"hoplite": {"dice": 9}}}}}
COPY = {"cultures": {"greek": {"units": {"guard": {"extends": "hoplite", "name": "Guard"}}}}}
MINT = {"name": "Mint", "cost": {"wood": 1}, "effects": [{"score": 16}]}

GOD = {"name": "Tyche", "action": "explore", "extra_tiles": 0, "count": 1, "power": [{"score": 12}]}
NEW_GOD = {"cultures": {"greek": {"random_cards": {"tyche": GOD}}}}
CHANGED_GOD = {"cultures": {"greek": {"random_cards": {"zeus": {"cost": {"favor": 1}}}}}}
LYDIAN = {"extends": "greek", "name": "Lydian"}
NEW_CULTURE = {"cultures": {"lydian": LYDIAN}}
CULTURE_WITH_A_UNIT = {"cultures": {"lydian": {**LYDIAN, "units": {"levy": LEVY}}}}


def plan_of(mod):
    trees = tuple(map(tree_of, rules_to_compare("mythology", [], mod)))
    return Plan("mythology", trees, (), 1, range(1, 101))


def verdict(mod, wins, control=0.33, reached=1.0, reached_alone=0.0):
    """Of a mod's last piece, had the games gone like this."""

    def play(matches, is_control):
        for match in matches:
            alone = match.plan.entrants[match.watched].seek is None
            for number in match.plan.numbers:
                won = number <= 100 * (control if is_control else wins)
                had = {match.piece} if number <= 100 * (reached_alone if alone else reached) else ()
                showing = Showing(1, won, 0, {}, {}, (), frozenset(had))
                yield match, Finished(number, (Outcome(1, "", (showing,) * 3),))

    probe = Probe(plan_of(mod))
    *_, finding = findings = [*probe.findings(play)]
    assert len(findings) == 1 + (mod is CULTURE_WITH_A_UNIT)
    assert finding.verdict == "too_strong" or not finding.may_be_its_faction
    return "may be its faction" if finding.may_be_its_faction else finding.verdict


@pytest.mark.parametrize(
    ("mod", "games", "expected"),
    [
        (NEW_UNIT, {"wins": 0.9}, "too_strong"),
        (NEW_UNIT, {"wins": 0.45}, "fair"),
        (NEW_UNIT, {"wins": 0.1}, "weak"),
        (NEW_UNIT, {"wins": 0.1, "reached": 0.02}, "never_reached"),
        (NEW_UNIT, {"wins": 0.7, "control": 0.7}, "fair"),
        (NEW_UNIT, {"wins": 0.1, "control": 0.1}, "fair"),
        (NEW_UNIT, {"wins": 0.9, "control": 0.9, "reached_alone": 1}, "too_strong"),
        (CHANGED_UNIT, {"wins": 0.9}, "too_strong"),
        (CHANGED_UNIT, {"wins": 0.9, "control": 0.9}, "fair"),
        (COPY, {"wins": 0.9}, "fair"),
        (NEW_GOD, {"wins": 0.3, "reached": 0.3, "control": 0.1}, "too_strong"),
        (NEW_GOD, {"wins": 0.3, "reached": 0.6}, "fair"),
        (NEW_GOD, {"wins": 0.3, "reached": 0.3, "control": 0.9}, "fair"),
        (NEW_UNIT, {"wins": 0.3, "reached": 0.3}, "fair"),
        (CHANGED_GOD, {"wins": 0.3, "reached": 0.3, "control": 0.1}, "too_strong"),
        (CHANGED_GOD, {"wins": 0.3, "reached": 0.3, "control": 0.3}, "fair"),
        (CULTURE_WITH_A_UNIT, {"wins": 0.9}, "too_strong"),
        (
            CULTURE_WITH_A_UNIT,
            {"wins": 0.9, "control": 0.9, "reached_alone": 1},
            "may be its faction",
        ),
    ],
)
def test_a_verdict_allows_for_what_the_same_side_wins_anyway(mod, games, expected):
    assert verdict(mod, **games) == expected


def test_only_the_seeker_may_have_the_piece_and_nobody_the_other_new_ones():
    probe = Probe(plan_of({**NEW_UNIT, "buildings": {"mint": MINT}}))
    levy, mint = ("unit", "levy"), ("building", "mint")
    matches = probe.matches(next(each for each in probe.pieces if each.piece == mint))
    assert [len(each.plan.numbers) for each in matches] == [34, 33, 33]
    assert [(each.seek, each.shun) for each in matches[0].plan.entrants] == [
        (mint, set()),
        (None, {mint, levy}),
        (None, {mint}),
    ]


@pytest.mark.parametrize(("won", "expected"), [(30, "too_strong"), (12, "fair"), (2, "weak")])
def test_a_new_culture_is_judged_by_its_wins_at_three_tables_of_33_games(won, expected):
    assert verdict(NEW_CULTURE, wins=won / 100) == expected


def test_a_new_culture_meets_every_pair_and_leaves_the_pieces_that_all_gain_alone():
    probe = Probe(plan_of({**CULTURE_WITH_A_UNIT, "buildings": {"mint": MINT}}))
    tables = [(each.plan.entrants, each.watched) for each in probe.matches(probe.pieces[0])]
    assert all(table[watched].faction == "lydian" for table, watched in tables)
    assert len({frozenset(each.faction for each in table) for table, _ in tables}) == 3
    assert {(x.seek, x.shun) for table, _ in tables for x in table} == {
        (None, frozenset({("building", "mint")}))
    }


def test_the_seeker_may_have_what_leads_to_the_piece():
    gift = {"name": "Camp", "cost": {"wood": 1}, "effects": [{"recruit": "levy"}]}
    unit = {**LEVY, "for_sale": False}
    mod = {
        "cultures": {"greek": {"units": {"levy": unit}}},
        "buildings": {"camp": {**gift, "needs": "mint"}, "mint": MINT},
    }
    needs = {each.piece[1]: {id for _, id in each.needs} for each in changed_pieces(plan_of(mod))}
    assert needs["levy"] >= {"camp", "mint"} and not needs["mint"]


def test_a_changed_piece_is_set_against_the_same_mod_without_that_change():
    plan = plan_of({**BRIEF, **CHANGED_UNIT, "buildings": {"house": {"cost": {"wood": 1}}}})
    (hoplite,) = (each for each in changed_pieces(plan) if each.name == "Hoplite")
    tree = json.loads(tree_without_change(plan, hoplite))
    assert tree["cultures"]["greek"]["units"]["hoplite"]["dice"] == 3
    assert (tree["buildings"]["house"]["cost"]["wood"], tree["rules"]["victory_cubes"]) == (1, 9)


def write(folder, name, mod):
    (path := folder / f"{name}.yaml").write_text(json.dumps(mod), encoding="utf-8")
    return path


def test_a_piece_that_wins_is_flagged_and_its_game_can_be_replayed(tmp_path):
    mod = write(tmp_path, "my mod", {**BRIEF, "buildings": {"mint": MINT}})
    result = run_aom("probe", mod, "--games", 6, "--seed", 1, "--jobs", 1, "--json")
    (piece,) = json.loads(result.stdout)["pieces"]
    assert (result.exit_code, piece["id"], piece["verdict"]) == (0, "mint", "too_strong")
    assert piece["interval"][0] < piece["win_rate"] <= piece["interval"][1]
    story = run_aom(*shlex.split(piece["replay"])[1:]).stdout
    assert "seeker built Mint" in story


def test_a_culture_with_no_new_piece_is_played_and_its_commands_work(tmp_path):
    rich = {**LYDIAN, "effects": [{"when": "turn_start", "score": 9, "extra": True}]}
    mod = write(tmp_path, "lydia", {**BRIEF, "cultures": {"lydian": rich}})
    text = run_aom("probe", mod, "--games", 6, "--seed", 1, "--jobs", 1).stdout
    assert "Lydian (new culture): too strong" in text
    replay, simulate = (shlex.split(x)[1:] for x in text.splitlines() if "  aom " in x)
    assert "Lydian seeker" in run_aom(*replay).stdout
    assert "lydian:normal" in run_aom(*simulate, "--games", 1, "--jobs", 1).stdout
    report = json.loads(run_aom("probe", mod, "--games", 1, "--jobs", 1, "--json").stdout)
    assert (report["pieces"], [each["id"] for each in report["cultures"]]) == ([], ["lydian"])
    assert report["comparison"]["games"] == 1


def test_the_report_is_the_same_for_any_jobs_and_names_what_no_seat_can_have(tmp_path):
    mod = write(tmp_path, "mod", {**BRIEF, **NEW_UNIT, "buildings": {"mint": MINT}})
    words = ["probe", mod, "norse", "egyptian", "--games", 2, "--seed", 1]
    text = run_aom(*words, "--jobs", 1).stdout
    assert text == run_aom(*words, "--jobs", 2).stdout
    assert "Levy (new unit; greek): never reached" in text and "no seat can have it" in text


@pytest.mark.parametrize(
    ("words", "reason"),
    [
        (["short", "greek:random", "norse:random"], "changes no piece"),
        (["wizards", "--game", "dragonheart"], "nobody chooses their pieces"),
    ],
)
def test_with_no_piece_to_go_for_the_whole_mod_is_compared(words, reason):
    words = ["probe", *words, "--games", 2, "--jobs", 1]
    text, data = run_aom(*words).stdout, json.loads(run_aom(*words, "--json").stdout)
    assert reason in text and "Wins by player" in text
    assert (data["pieces"], data["comparison"]["against"]["games"]) == ([], 2)


@pytest.mark.parametrize(
    ("words", "status", "message"),
    [
        (["no_such_mod"], 1, "no_such_mod"),
        (["short", "greek"], 2, "2 to 4 seats"),
        (["short", "greek:human", "norse"], 2, "needs a bot"),
        (["atlantean", "--replay", "x"], 2, "needs the --seed"),
        (["atlantean", "--seed", 1, "--replay", "unit:x:1:1"], 2, "names a game"),
    ],
)
def test_a_mistake_is_explained(words, status, message):
    result = run_aom("probe", *words)
    assert result.exit_code == status and message in result.stderr
