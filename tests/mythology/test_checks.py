"""Each case is a mod, and the one problem that it must have on the line marked `# here`."""

from random import Random

import pytest

import aom
from aom.content.loading import check_mods
from aom.games.mythology.definition import DEFINITION
from tests.properties.harness import lively_move


def god(action, *power):
    effects = "".join(f"\n          - {each}" for each in power)
    return (
        "cultures:\n  norse:\n    random_cards:\n      idun:\n"
        f"        <<: {{action: {action}}}\n        power:{effects}"
    )


def building(*effects):
    lines = "".join(f"\n      - {each}" for each in effects)
    return f"buildings:\n  hall:\n    name: Hall\n    cost: {{}}\n    effects:{lines}"


def ability(effect, more="name: Knack"):
    return (
        f"abilities:\n  knack:\n    <<: {{name: Knack}}\n    {more}\n"
        f"    effects:\n      - {effect}\n{unit('abilities: [knack]')}"
    )


def unit(text, id="jarl"):
    return f"cultures:\n  norse:\n    units:\n      {id}:\n        {text}"


def card(text):
    return f"cultures:\n  norse:\n    random_cards:\n      {text}"


def here(text):
    return f"{text}  # here"


ATTACK, GATHER, TACTIC = "attack, limit: 4", "gather, collects: all", "tactic: yes"
RECRUIT = "recruit, limit: 2"
NEW_UNIT = "{name: New, class: myth, dice: 2, cost: {}}"


def rule(effect):
    return f"house_rules:\n  law:\n    name: Law\n    effects:\n      - {here(effect)}"


def prize(text):
    return f"victory_cards:\n  prize:\n    name: Prize\n    {here(f'<<: {text}')}"


ERRORS = [
    (rule("{gain: gold, until: end_of_turn}"), "say `when`"),
    (rule("{when: turn_start, of: house, gain: gold}"), "such as `build`"),
    (rule("{when: build, of: jarl, gain: gold}"), "picks among buildings"),
    (rule("{when: turn_start, by: opponent, gain: gold}"), "to reach others, use `for`"),
    (rule("{when: build, steal: gold, whose: them}"), "needs `by: opponent`"),
    (rule("{when: build, for: enemy, lose: gold}"), "only in a battle"),
    (rule("{when: build, recruit: any, same: yes}"), "`same` needs"),
    (rule("{when: kill, by: opponent, banish: any}"), "a side in the battle"),
    (rule("{when: turn_end, extra_plays: 1}"), "have all been played"),
    (rule("{when: build, gain: gold, per: die}"), "needs a `roll`"),
    (rule("{when: build, gain: gold, per: cubes}"), "`count: cubes` needs"),
    (rule("{when: build, gain: gold, per: times}"), "whose comings"),
    (rule("{when: build, gain: gold, if: {at_least: 3}}"), "say what is counted"),
    (rule("{when: build, gain: gold, if: behnd}"), "did you mean 'behind'"),
    (rule("{storage: 1, per: {count: age, of: house}}"), "has no kinds"),
    (rule("{trade_fee: 0, per: age}"), "nothing to multiply"),
    (rule("{cheaper: 1, what: house, times_a_turn: 1}"), "the first building of a turn"),
    (rule("{cheaper: 1, what: attack}"), "'attack' is none of those"),
    (rule("{when: build, storage: 1, side: defending}"), "nobody is attacking"),
    (rule("{storage: 0}"), "0 changes nothing"),
    (rule("{when: kill, convert: mortal}"), "did you mean 'capture'"),
    (rule("{when: battle_won, heal: 1}"), "which, not how many"),
    (rule("{when: build, stash: pot}") + "\nmarkers: {pot: {name: Pot}}", "no such cubes"),
    (rule("{when: build, recruit: any, joins: army}"), "only at `armies_shown`"),
    (rule("{when: build, gain: gold, rank: units}"), "needs `for: leader`"),
    (rule("{when: build, gain: gold, per: fee}"), "workers, wounds"),
    (rule("{when: build, recruit: classical_hero}"), "'classical_greek_hero'"),
    (rule("{do: []}"), "no effects in it"),
    (rule("{do: [" * 6 + "{gain: gold}" + "]}" * 6), "at most 5 deep"),
    (prize("{won_by: first}"), "needs a `goal`"),
    (prize("{won_by: most, measure: score}"), "count: victory"),
    (here("cultures: {norse: {starting_buildings: {wall: 2}}}"), "its `limit` is 1"),
    (card(here("thor: {reacts_to: build}")), "needs `action: reaction`"),
    (god(GATHER, here("dice: 1")), "`dice` needs `action: attack`, not gather"),
    (god(GATHER, here("{when: kill, gain: gold}")), "needs `action: attack`"),
    (god(ATTACK, here("{when: advance, score: 1}")), "needs `action: new_age`"),
    (god(ATTACK, here("{when: turn_start, score: 1}")), "would never apply"),
    (god(ATTACK, here("storage: 2")), "would never apply"),
    (god(ATTACK, here("shut_out: opponents")), "`action: explore` or `gather`"),
    (god(ATTACK, here("{dice: 1, side: defending}")), "is attacking"),
    (god(ATTACK, here("{steal: any, whose: enemy}")), "an `enemy` needs a battle"),
    (god(ATTACK, here("banish: any")), "`banish` needs `when: armies_shown`"),
    (god(ATTACK, here("{when: battle_won, rout: enemy}")), "`rout` needs"),
    (god(ATTACK, here("grant: mine")), "mine's `worker` is no use"),
    (god(ATTACK, here("{recruit: mortal, of_current_age: yes}")), "has an `age`"),
    (god(ATTACK, here("{grant: spawn}")), "norse has no mummy unit"),
    (building(here("{when: killed, grow: 1}")), "`grow` needs `when: kill`"),
    (building(here("{gain: gold, side: attacking}")), "`side` needs a battle"),
    (building(here("{when: battle_won, score: 1, against: hero}")), "`against` needs"),
    (building(here("{spoils: 2, side: defending}")), "only an attacker"),
    (building(here("{discount: 1, but_not: any}")), "leaves no building"),
    (building(here("{discount: 1, buildings: wall, but_not: wall}")), "leaves no building"),
    (building("end: game", here("score: 1")), "has ended by now"),
    (building("{destroy_building: any, whose: own}", here("build: any")), "might never end"),
    (building(here("{sacrifice: any, becomes: mummy}")), "has no mummy for `becomes`"),
    (ability(here("gain: gold")), "an ability has no `now`"),
    (ability(here("grant: knack")), "cannot be granted"),
    (ability(here("{dice: 1, units: archer}")), "add `reach: army`"),
    (ability(here("{when: kill, recruit: hoplite}")), "norse has no hoplite unit"),
    (ability(here("army_size: 1"), TACTIC), "a tactic lasts for one duel"),
    (ability(here("substitute: any"), TACTIC), "a tactic lasts for one duel"),
    (ability(here("{dice: 1, reach: army}"), TACTIC), "only the unit that uses it"),
    (ability("dice: 1", here("cost: {gold: 1}")), "only for a tactic"),
    (ability("dice: 1", here("not_against: hero")), "only for a tactic"),
    (here("abilities:\n  throw: {not_against: any}"), "could never be used"),
    (here("abilities:\n  revive:\n    effects: [save: fenix]"), "did you mean 'phoenix'"),
    (unit(here("abilities: [spawn]")), "norse has no mummy unit"),
    (unit(here("figures: 1")), "starts with 2 jarl"),
    (unit(here("tags: [any]")), "selects everything"),
    (card(here("build_9: {action: build}")), "needs `limit`"),
    (god(GATHER, here("gain: {food: 3}")), "such as `amount`"),
    (card(here("build_2: {fee: 1}")), "`fee` does nothing"),
    (card(here("build_2: {cost: {favor: 1}}")), "price of its `power`"),
    (card(here("odin: {cost_of_each: {mythic: remove}}")), "the mythic age has no price"),
    (card(here("build: {action: build, limit: 2}")), "both a random and a permanent card"),
    (here("permanent_cards:\n  build: {count: 2}"), "just one of each"),
    (here("ages:\n  titanic: {name: Titanic, hand: 8}"), "the titanic age has no price"),
    (here("terrains:\n  gold: {name: gold}"), "both a resource and a terrain"),
    (here("terrains:\n  all: {name: all}"), "a Gather from every tile"),
    (here("tiles:\n  food: {extends: hills_2_gold}"), "both a tile and a resource"),
    (here("rules:\n  starting_resources: 8"), "4 players start with 32"),
    (here("rules:\n  stock_per_player: 1"), "their game has only 14"),
    (here("cultures: {greek: remove, norse: remove}"), "no game can start"),
    (here("buildings:\n  house: remove"), "still named by"),
    (here("cultures:\n  egyptian:\n    units:\n      wadjet: remove"), "still named by"),
    (god(ATTACK, here("draw: 2")), "did you mean 'draw_cards'?"),
    (god(ATTACK, here("destroy: wall")), "'destroy_tile', 'destroy_unit' or 'destroy_upgrade'"),
    (god(ATTACK, here("{when: kill, gain: gold, units: jarl}")), "put it in an ability"),
    (god(ATTACK, here("{gain: gold, zone: city}")), "its keys are gain, amount"),
    (god(ATTACK, here("dice: -1")), "use `weaken`"),
    (god(ATTACK, here("{dice: 1, units: [giant killer myth]}")), "commas: [giant_killer, myth]"),
    (card(here("thor: {power: [fly: 2]}")), "does not say what it does"),
    (card("thor:\n        cost: {favor: 2}\n        " + here("power: Gain 3 gold")), "pairs"),
    (card(here("thor: {effect: [score: 1]}")), "did you mean 'power'?"),
    (here("cultures:\n  norse:\n    gods: {}"), "did you mean 'random_cards'?"),
    (here("gods: {}"), "under cultures.ID.random_cards"),
    (here("cultures:\n  norse:\n    jarl: {cost: {gold: 1}}"), "further in, under units"),
    (here("cultures:\n  norse:\n    yeti: {name: Yeti, dice: 4}"), "further in, under units"),
    (here("jarl: remove"), "under cultures.norse.units"),
]
WARNINGS = [
    (rule("{when: turn_start, draw_cards: 1}"), "when: hands_filled"),
    (rule("{price: {food: 3}}"), "alternative: yes"),
    (rule("{when: build, may: yes, sacrifice: any}"), "nothing follows"),
    (building(here("sacrifice: any"), "score: 1"), "this is no price"),
    (ability(here("{dice: 2, when: kill}")), "grow: 1"),
    (here("upgrades: {axe: {name: Axe}}"), "no effect says `upgrade: axe`"),
    (unit(here("tags: [archer cavalry]")), "commas between them: [archer, cavalry]"),
    (unit(here("tags: [heavy cavalry]")), "does not count as 'cavalry'"),
    (unit(here("tags: [calvary]")), "did you mean 'cavalry'?"),
    (unit(here("tags: [archers]")), "did you mean 'archer'?"),
    (unit(here("tags: [giantkiller]")), "did you mean 'giant_killer'?"),
    (card(here("thor: {count: +1}")), "for 1 + 1, write 2"),
    (god(RECRUIT, here("{price: {}, units: myth}"), "price: {gold: 1}"), "a later `price`"),
    (god("gather, collects: food", here("{harvest: 2, tiles: gold}")), "never from gold tiles"),
    (god("gather, collects: food", here("worker: dwarf")), "collects only food"),
    (god(ATTACK, "spare: opponent", here("{when: kill, gain: gold}")), "`when: kill` never"),
    (god(ATTACK, "save: any", here("{when: killed, gain: gold}")), "`when: killed` never"),
    (god(ATTACK, here("{spoils: 2, area: city}"), "spoils: 3"), "do not add up"),
    (god(ATTACK, here("ties: win"), "ties: lose"), "also has `ties: lose`"),
    (god("trade, fee: 1", here("trade_fee: 1")), "this card's fee is only 1"),
    (building(here("trade_fee: 2")), "any card is only 2"),
    (building(here("trade_fee: 1"), "trade_fee: 0"), "only the lowest fee"),
    (god(ATTACK, here("{build: [wall, tower], amount: 3}")), "`limit` allows only 2"),
    (god(ATTACK, here("{recruit: hero, amount: 4}")), "`figures` allows only 3"),
    (unit(here("bonus: {replace: true, archr: 1}")), "did you mean 'archer'"),
    (unit(here("bonus: {replace: true, troll: 1}")), "not a unit"),
    (unit(here("abilities: [reap, reap]")), "twice adds nothing"),
    (unit(here("cost: {food: 31, gold: 0}")), "nobody can pay 31"),
    (here("cultures:\n  norse:\n    units:\n      giant: " + NEW_UNIT), "selects by both"),
    (here("buildings: {wonder: remove}"), "nobody can win the victory card wonder"),
    (here("resources:\n  salt: {name: salt}"), "no tile yields salt"),
    (here("workers:\n  ox: {name: Ox, adds: 1}"), "nobody can have this worker"),
    (here("abilities:\n  idle: {name: Idle, effects: [dice: 1]}"), "no unit has this"),
    (
        here("terrains: {sea: {name: sea}}\ntiles:\n  cod: {extends: hills_1_food, terrain: sea}"),
        "fits no board",
    ),
    (
        here("cultures:\n  plain:") + "\n    name: Plain\n    production_area: [[hills]]\n"
        f"    units: {{new: {NEW_UNIT}}}",
        "has no deck",
    ),
    (card(here("odin: {cost_of_each: {archaic: 1, classical: 1, heroic: 1, mythic: 1}}")), "start"),
    (card(here("thor: {action: build, limit: 2}")), "write `collects: remove`"),
    (building(here("{discover: 2, picks: 3}")), "only 2 can be picked"),
    (building(here("extra_plays: 6")), "allows only 5"),
    (building(here("{sacrifice: any, may_stop: yes}")), "is only 1"),
    (building(here("{spoils: 3, area: holding}")), "takes 5 without it"),
    ("rules: {spoilage: no}\n" + building(here("storage: 1")), "`spoilage` is off"),
    ("rules: {trade_fees: no}\n" + building(here("trade_fee: 1")), "`trade_fees` is off"),
]
ORDINARY = [
    *(f"cultures: {{{id}: remove}}" for id in ("egyptian", "greek", "norse")),
    "rules: {neighbours_differ: no}\ncultures: {egyptian: remove, greek: remove}",
    "buildings: {wall: remove, tower: remove, market: remove}",
    "cultures: {celt: {extends: norse, name: Celt, units: {dwarf: remove, jarl: {dice: 4}}}}",
    "rules: {new_age_cost: 2}\nages: {titanic: {name: Titanic, hand: 8}}",
    "ages: {archaic: remove}",
    unit("{name: Giant, class: myth, tags: giant, dice: 7, cost: {}}", "giant"),
    building("build: any"),
]


def problems_of(text, tmp_path):
    (tmp_path / "mod.yaml").write_text(text)
    return check_mods(DEFINITION, [tmp_path / "mod.yaml"])


@pytest.mark.parametrize(
    ("severity", "text", "words"),
    [*(("error", *each) for each in ERRORS), *(("warning", *each) for each in WARNINGS)],
    ids=[words for _, words in ERRORS + WARNINGS],
)
def test_a_problem_is_told_where_it_was_written(severity, text, words, tmp_path):
    problems = problems_of(text, tmp_path)
    told = [each for each in problems if each.severity in (severity, "error")]
    line = text[: text.index("# here")].count("\n") + 1
    assert {(each.severity, each.place[:2]) for each in told} == {
        (severity, (str(tmp_path / "mod.yaml"), line))
    }, told
    assert words in told[0].message


@pytest.mark.parametrize("text", ORDINARY)
def test_an_ordinary_mod_is_clean_and_plays(text, tmp_path):
    assert problems_of(text, tmp_path) == []
    rules = aom.load_rules([tmp_path / "mod.yaml", "short"])
    game, rng = aom.new_game(rules, (list(rules.cultures) * 2)[-2:], seed=1), Random(1)
    while not game.over:
        game.play(lively_move(game, rng))


@pytest.mark.parametrize(
    "text",
    [
        unit("tags: [cavalry, naval, undead]"),
        unit("{tags: [horse archer], bonus: {replace: true, horse archer: +2}}"),
        god(RECRUIT, "price: {gold: 1}", "{price: {}, units: myth}"),
        god("gather, collects: hills", "{harvest: 2, tiles: gold}"),
        god(ATTACK, "{spare: opponent, against: hero}", "{when: kill, gain: gold}"),
        god(ATTACK, "{spare: opponent, area: city}", "{when: kill, gain: gold}"),
        god(ATTACK, "{save: any, times: 2}", "{when: killed, gain: gold}"),
        god(ATTACK, "{build: house, amount: 3}", "{recruit: any, amount: 9}"),
        god(ATTACK, "{destroy_building: wall, amount: 2}"),
        god("trade, fee: 2", "trade_fee: 1"),
    ],
)
def test_what_is_only_like_a_slip_is_clean(text, tmp_path):
    assert problems_of(text, tmp_path) == []


def test_an_inherited_ability_that_loses_its_use_is_only_a_warning(tmp_path):
    text = "cultures:\n  kush: {extends: egyptian, name: Kush, units: {wadjet: remove}}"
    (problem,) = problems_of(text, tmp_path)
    assert (problem.severity, problem.place.line) == ("warning", 2)
    assert "kush has no wadjet" in problem.message


@pytest.mark.parametrize(
    "text",
    [
        card("build_9: {action: build, limt: 9}"),
        "buildings: {wonder: {effects: [clam: wonder]}}",
        "cultures:\n  celt: {extends: nors, name: Celt, units: {troll: remove, jarl: {dice: 4}}}",
    ],
)
def test_one_slip_is_one_problem(text, tmp_path):
    (problem,) = problems_of(text, tmp_path)
    assert "did you mean" in problem.message


def test_an_effect_after_a_faulty_one_is_blamed_at_its_own_place(tmp_path):
    first, second = problems_of(god(GATHER, "fly: 1", "score: 1", "dice: 1"), tmp_path)
    assert second.place.line == first.place.line + 2
    assert "power[3].dice" in second.message


def test_units_that_breed_stop_at_the_backstop(tmp_path):
    (tmp_path / "mod.yaml").write_text(ability("{when: turn_start, recruit: jarl, amount: 99}"))
    rules = aom.load_rules([tmp_path / "mod.yaml", {"rules": {"most_units": 50}}])
    game = aom.new_game(rules, ["norse", "greek"], 1, {"phase": "victory"})
    assert sum(game.position()["p1"]["units"].values()) == 50
