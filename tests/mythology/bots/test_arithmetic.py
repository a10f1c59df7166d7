"""The sums that the bots' judgement stands on."""

import pytest
from hypothesis import given as for_all
from hypothesis import strategies as st

import aom
from aom.games.mythology.bots.duels import fight_worth, odds_between, victory_chance
from aom.games.mythology.bots.judgement import win_chances
from aom.games.mythology.bots.land import yields_as_placed, yields_at_best
from aom.games.mythology.bots.levels import Easy, Normal
from aom.games.mythology.bots.packed_resources import Purses, total
from aom.games.mythology.bots.picks import mixed_reply
from aom.games.mythology.bots.rule_tables import almanac_for
from aom.games.mythology.bots.standing_effects import means_of
from aom.games.mythology.rules.production import best_placement, yield_of
from tests.mythology.bots.playing import given, rules, views

PURSES = Purses("abcd")
COUNTS = st.lists(st.integers(0, 999), min_size=4, max_size=4)


def pack(counts):
    return PURSES.pack(dict(zip("abcd", counts, strict=True)))


@for_all(COUNTS, COUNTS, st.integers(0, 60))
def test_purses_add_up_as_their_counts_do(first, second, cubes):
    assert total(pack(first)) == sum(first)
    assert PURSES.counts(PURSES.lesser(pack(first), pack(second))) == list(map(min, first, second))
    assert PURSES.covers(pack(first), pack(second)) == (list(map(min, first, second)) == second)
    for taken in (
        PURSES.spread(cubes, pack(second)),
        PURSES.top_up(pack(first), cubes, pack(second)),
    ):
        assert total(taken) == min(cubes, sum(second))
        assert PURSES.covers(pack(second), taken)


def test_yields_are_the_engines():
    game = aom.new_game(rules(), ["norse", "greek", "egyptian"], seed=2)
    pack, with_workers = almanac_for(rules()).purses.pack, 0
    for view in views(game, Easy(1)):
        if view.legal_moves()[0].verb == "cube":
            outlook = Normal(1).outlook(view)
            board, player = outlook.board, outlook.player
            land = outlook.land(player)
            with_workers += bool(player.workers)
            for name, purse in yields_as_placed(land, player.workers, ()).items():
                assert purse == pack(yield_of(rules(), board, player, name, player.workers))
                placed = best_placement(rules(), board, player, name)
                best = yields_at_best(land, outlook.means.workers, ())[name]
                assert total(best) >= sum(yield_of(rules(), board, player, name, placed).values())
    assert with_workers


def test_odds_count_a_wall_only_where_it_holds():
    def chance(area, attacker=()):
        game = given({"p1": {"buildings": list(attacker)}, "p2": {"buildings": ["wall"]}})
        arms = [
            means_of(almanac_for(rules()), each).arms for each in game.state.board.players.values()
        ]
        return odds_between(*arms, area).chances["hoplite"]["jarl"]

    assert chance("holding") == pytest.approx(0.7849, abs=1e-4)
    assert chance("city") < chance("holding") == chance("city", ["siege_engine_workshop"])


def test_a_battle_is_a_race_of_duels():
    assert victory_chance(0.5, 3, 3) == pytest.approx(0.5)
    assert victory_chance(0.6, 2, 1) == pytest.approx(1 - 0.4**2)
    assert fight_worth(0.6, 4, 3, 0, 0, 10) == pytest.approx(10 * victory_chance(0.6, 4, 3))
    # Having lost the one duel that it must fight, a hopeless army retreats.
    assert fight_worth(0.0, 4, 4, 3, 3, 10) == -3


def test_picks_mix_unless_the_enemy_can_be_trusted():
    cycle = [[0, -1, 1], [1, 0, -1], [-1, 1, 0]]
    assert set(mixed_reply(cycle, [1, 0, 0], 0.0)) == {0, 1, 2}
    assert set(mixed_reply(cycle, [1, 0, 0], 0.9)) == {1}


@pytest.mark.parametrize("seats", [("greek", "norse"), ("greek", "norse", "egyptian")])
def test_the_judge_favours_the_side_with_everything(seats):
    ahead = {"victory": 6, "units": {"cyclops": 6}, "buildings": {"house": 4}}
    for cubes_left in (2, 20):
        game = given(
            {"phase": "victory", "bank": {"victory": cubes_left}, "p1": ahead}, seats=seats
        )
        chances = win_chances(almanac_for(rules()), game.state.board)
        assert chances["p1"] > 0.8
        assert sum(chances.values()) == pytest.approx(1)
