import json
from itertools import islice, product
from math import comb

import pytest

from aom import load_rules
from aom.games.mythology.odds.matchup import Force, Matchup
from aom.games.mythology.rules.battle.odds import chance_between, win_chance
from tests.running import run_aom


def odds(line):
    return run_aom("odds", *line.split())


def answer(line):
    return json.loads(odds(f"{line} --json").stdout)


@pytest.mark.parametrize("tie_lead", [-1, 0, 1])
def test_the_formula_agrees_with_counting_every_roll(tie_lead):
    margins = [
        sum(face >= 5 for face in faces[:3]) - sum(face >= 5 for face in faces[3:]) or tie_lead
        for faces in product(range(1, 7), repeat=5)
    ]
    decided = [margin > 0 for margin in margins if margin]
    assert win_chance(3, 2, tie_lead, 5) == pytest.approx(sum(decided) / len(decided))


@pytest.mark.parametrize("hit_on", [2, 6])
def test_many_dice_agree_with_the_binomial_formula(hit_on):
    hit = (7 - hit_on) / 6
    own, theirs = (
        [comb(dice, k) * hit**k * (1 - hit) ** (dice - k) for k in range(dice + 1)]
        for dice in (310, 300)
    )
    wins = sum(chance * sum(theirs[:hits]) for hits, chance in enumerate(own))
    assert win_chance(310, 300, -1, hit_on) == pytest.approx(wins, abs=1e-12)


def test_millions_of_dice_have_odds():
    assert win_chance(2_000_000, 2_000_000, 0, 4) == 0.5
    assert (win_chance(2_000_000, 1, 0, 6), win_chance(1, 2_000_000, 1, 6)) == (1, 0)


def test_a_duel_is_exact():
    assert answer("hoplite jarl")["attacker_wins"] == pytest.approx(0.7849, abs=5e-5)
    assert answer("Hoplite norse.jarl --mod fast_battles")["attacker_wins"] == pytest.approx(
        0.8702, abs=5e-5
    )
    assert "7 dice = 3 Hoplite, +3 vs cavalry, +1 vs mortal" in odds("hoplite jarl").stdout


@pytest.mark.parametrize(
    ("line", "dice"),
    [
        ("hoplite jarl --behind wall", (7, 5)),
        ("hoplite jarl --behind tower", (7, 5)),
        ("hoplite jarl --behind wall --area production", (7, 3)),
        ("hoplite jarl --behind wall --attacker-has siege_engine_workshop", (7, 3)),
        ("cyclops huskarl --attacker-tactic throw --defender-tactic berserk", (13, 5)),
        ("hoplite hoplite", (4, 4)),
    ],
)
def test_options_change_the_dice(line, dice):
    data = answer(line)
    assert (data["attacker"]["dice"], data["defender"]["dice"]) == dice


def test_playing_a_duel_out_in_the_engine_agrees_with_the_formula():
    rules = load_rules()
    berserker = Force("norse", ("huskarl",), ("wall",), "berserk")
    matchup = Matchup(rules, Force("greek", ("toxotes",)), berserker, "city")
    battles = list(islice(matchup.random_battles(seed=1), 1500))
    won = sum(each.attacker_won for each in battles)
    exact = chance_between(rules, *matchup.duel())
    assert won / 1500 == pytest.approx(exact, abs=0.04)
    assert sum(each.killed == [(1, "huskarl")] for each in battles) == won


def test_armies_get_an_interval_and_losses():
    data = answer("hoplite,hoplite,toxotes jarl,troll --battles 300")
    assert data["interval"][0] < data["attacker_wins"] < data["interval"][1]
    assert sum(data["defender_losses"].values()) >= 2 * data["attacker_wins"]
    assert sum(data["attacker_losses"].values()) >= 3 * (1 - data["attacker_wins"])


def test_best_play_is_solved_with_the_mix_for_the_first_pick():
    line = "hoplite,hippokon,toxotes jarl,throwing_axeman,troll --best"
    data = answer(line)
    assert (data["attacker_wins"], data["exact"]) == (pytest.approx(0.35774, abs=5e-6), True)
    mix, chances = data["attacker_mix"], data["attacker_chances"]
    assert sum(mix.values()) == pytest.approx(1)
    assert sum(mix[unit] * chances[unit] for unit in mix) == pytest.approx(data["attacker_wins"])
    assert "exactly (0.35774)" in odds(line).stdout


def test_best_play_says_when_it_estimates(monkeypatch):
    line = "hoplite*4,toxotes*4 jarl*4,troll*2 --best"
    solved = answer(line)["attacker_wins"]
    monkeypatch.setattr("aom.cli.lab.odds.EFFORT", 20)
    data = answer(line)
    assert (data["attacker_wins"], data["exact"]) == (pytest.approx(solved, abs=0.1), False)
    assert "an estimate" in odds(line).stdout


def test_a_god_is_followed_with_and_without_best_play():
    # Aphrodite takes one unit out of the battle, which leaves a single duel.
    duel = answer("hoplite jarl")["attacker_wins"]
    line = "hoplite jarl*2 --god Aphrodite"
    assert answer(f"{line} --best")["attacker_wins"] == pytest.approx(duel)
    assert answer(f"{line} --battles 600")["attacker_wins"] == pytest.approx(duel, abs=0.05)


def test_the_table_can_follow_best_play():
    plain, best = (answer(f"--table greek norse {x}")["attacker_wins"] for x in ("", "--best"))
    assert best["hoplite"]["jarl"] == pytest.approx(plain["hoplite"]["jarl"])
    assert best["cyclops"]["jarl"] > plain["cyclops"]["jarl"]


@pytest.mark.parametrize(
    "line",
    [
        "hoplite jarl --behind wall",
        "hoplite,toxotes jarl,troll --battles 20",
        "hoplite,toxotes jarl,throwing_axeman --best",
        "--table greek norse",
    ],
)
def test_a_narrow_window_gets_every_figure(line):
    narrow = run_aom("odds", *line.split(), env={"COLUMNS": "32"}).stdout
    assert max(map(len, narrow.splitlines())) <= 32
    assert set(narrow.split()) == set(odds(line).stdout.split())


def test_the_table_holds_every_duel():
    matrix = answer("--table greek norse")["attacker_wins"]
    assert (len(matrix), len(matrix["hydra"])) == (12, 11)
    assert matrix["hoplite"]["jarl"] == answer("hoplite jarl")["attacker_wins"]
    assert max(map(len, odds("--table greek egyptian").stdout.splitlines())) <= 80


@pytest.mark.parametrize(
    ("line", "message"),
    [
        ("hoplit jarl", "did you mean 'hoplite'"),
        ("hoplite,jarl troll", "an army is of one culture"),
        ("priest,priest troll", "too many priest"),
        ("cyclops hydra --attacker-tactic throw", "cannot use throw against hydra"),
        ("hoplite jarl --behind moat", "nothing called 'moat'"),
        ("hoplite jarl --god zeus", "not a god on a Greek Attack card; those are aphrodite"),
        ("a b --game dragonheart", "does not apply"),
    ],
)
def test_mistakes_are_named(line, message):
    result = odds(line)
    assert result.exit_code == 1
    assert message in result.stderr


def test_a_unit_that_two_cultures_have_needs_its_culture(tmp_path):
    mod = tmp_path / "mod.yaml"
    mod.write_text("cultures: {danes: {extends: norse, name: Danes, units: {jarl: {dice: 5}}}}")
    assert "norse.jarl, danes.jarl" in odds(f"hoplite jarl --mod {mod}").stderr
    assert answer(f"hoplite danes.jarl --mod {mod}")["defender"]["dice"] == 5


@pytest.mark.parametrize("army", ["hoplite X2", "hoplite ×2", "hoplite*2"])
def test_an_army_is_counted_as_in_line_mode(army):
    result = run_aom("odds", army, "jarl", "--battles", 20)
    assert result.stdout == odds("hoplite,hoplite jarl --battles 20").stdout != ""


@pytest.mark.parametrize(("count", "reason"), [(0, "begins at x1"), (100, "goes up to x99")])
def test_a_count_out_of_range_is_refused(count, reason):
    result = run_aom("odds", f"hoplite x{count}, toxotes", "jarl")
    assert result.exit_code == 1
    assert reason in result.stderr


def test_odds_follow_the_rule_in_force():
    sums = [first + second for first in range(1, 7) for second in range(1, 7)]
    leads = [own + 7 - theirs - 3 for own in sums for theirs in sums]
    chance = sum(lead > 0 for lead in leads) / sum(lead != 0 for lead in leads)
    for best in ([], ["--best"]):
        told = run_aom("odds", "hoplite", "jarl", "--mod", "two_dice", "--json", *best).stdout
        assert json.loads(told)["attacker_wins"] == pytest.approx(chance)


def test_odds_count_upgrades_and_what_lasts_from_the_start(tmp_path):
    mod = tmp_path / "mod.yaml"
    mod.write_text(
        "upgrades: {mail: {name: Mail, cost: {gold: 1}, effects: [{dice: 1}]}}\n"
        "house_rules: {zeal: {name: Zeal, effects: [{dice: 2, until: end_of_turn}]}}"
    )
    told = run_aom("odds", "hippokon", "jarl", "--mod", mod, "--attacker-has", "mail", "--json")
    answer = json.loads(told.stdout)
    assert (answer["attacker"]["dice"], answer["defender"]["dice"]) == (6, 5)
