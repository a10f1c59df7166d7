from random import Random

import pytest
from hypothesis import assume, given, settings
from hypothesis import strategies as st

import aom
from aom.content.loading import check_mods
from aom.games.dragonheart.definition import DEFINITION
from aom.games.dragonheart.rules.setup import MOST_PLAYS
from tests.dragonheart.tables import COLOURS, without_events
from tests.properties.dragonheart import SETTINGS


def space(**keys):
    return {"spaces": {"elf": {"name": "Elf", **keys}}, "deck": {"elf": [1, 2]}}


@pytest.mark.parametrize("mods", [[], ["wizards"]])
def test_what_ships_has_no_problems(mods):
    assert check_mods(DEFINITION, mods) == []


@pytest.mark.parametrize(
    ("mod", "severity", "words"),
    [
        (space(holds=2), "error", "once elf was full, nothing could be played there"),
        (space(takes=["elf"]), "error", "cannot take itself"),
        (space(takes=["troll", "troll"]), "error", "troll is listed twice"),
        (space(takes=["trol"]), "error", "troll"),
        ({"spaces": {"troll": "remove"}}, "error", "troll"),
        ({"spaces": {"hold": {"name": "Hold"}}}, "error", "give this space another id"),
        ({"spaces": {"troll_1": {"name": "T"}}, "deck": {"troll_1": [0]}}, "error", "id troll_1"),
        ({"deck": {"replace": True, "troll": [1] * 5}}, "error", "must outlast the first hand"),
        ({"rules": {"hand_size": 30}}, "error", "a move of its own"),
        ({"colours": {"red": "remove"}}, "error", "2"),
        (space(), "warning", "never scored: they stay"),
        (space(holds=5, then="scored"), "warning", "elf never fires"),
        (space(then="scored", figure=True), "warning", "never gives the figure"),
        ({"deck": {"troll": "remove"}}, "warning", "no card can be played on troll"),
        ({"spaces": {"ship": {"takes": []}}}, "warning", "no space takes the hold"),
        (
            {"spaces": {"knight": {"then": "scored"}, "huntress": {"then": "scored"}}},
            "warning",
            "the hold is always empty",
        ),
    ],
)
def test_a_faulty_mod_is_reported(mod, severity, words):
    problems = check_mods(DEFINITION, [mod])
    assert any(each.severity == severity and words in each.message for each in problems), problems


@st.composite
def mods(draw):
    """Whole new games, of which a few have a fault that the checks must catch."""
    ids = ["ant", "bee", "cat", "dog", "ant_1"][: draw(st.integers(1, 5))]
    spaces, deck = {"replace": True}, {"replace": True}
    for id in ids:
        holds = draw(st.sampled_from(["any", "any", 1, 2, 3, 9]))
        fates = ["scored", "hold", "sail"] * 3 + ["stay"] * (9 if holds == "any" else 1)
        piles = st.sampled_from([pile for pile in (*ids, "hold") if pile != id])
        spaces[id] = {
            "name": id.title(),
            "holds": holds,
            "takes": draw(st.lists(piles, unique=True, max_size=3)),
            "then": draw(st.sampled_from(fates)),
            "figure": draw(st.booleans()),
        }
        values = st.sampled_from([0, 1, 1, 2, 3, 10, 99])
        deck[id] = draw(st.lists(values, min_size=draw(st.sampled_from([5, 0])), max_size=10))
    return {"rules": draw(SETTINGS), "spaces": spaces, "deck": deck}


@settings(max_examples=2 * settings().max_examples)
@given(mods(), st.integers(0, 2**32))
def test_whatever_passes_the_checks_plays_to_the_end(mod, seed):
    assume(all(problem.severity == "warning" for problem in check_mods(DEFINITION, [mod])))
    rules, rng = aom.load_rules([mod], game="dragonheart"), Random(seed)
    game = aom.new_game(rules, COLOURS, seed=seed)
    bots = [aom.make_bot(level, seed) for level in ("random", "easy", "normal")]
    hard_at = rng.randrange(len(rules.full_deck))
    # Each card is played at most once, and is followed by at most one `take`.
    for decision in range(4 * len(rules.full_deck)):
        if game.over:
            break
        assert 2 <= len(game.legal_moves()) <= MOST_PLAYS
        seen = game.view(rng.choice(game.seats))
        seen = rng.choice([seen, without_events(seen)])
        assert seen.redeal(seed).view(seen.seat).to_dict() == seen.to_dict()
        bot = aom.make_bot("hard", seed) if decision == hard_at else rng.choice(bots)
        move = bot.choose(game.view(game.to_move))
        assert move in game.legal_moves()
        game.play(move)
    assert game.over
