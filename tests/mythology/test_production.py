from itertools import product

from hypothesis import given
from hypothesis import strategies as st

import aom
from aom.games.mythology.rules.production import ALL, best_placement, can_stand, forecast

RULES = aom.load_rules()
TILES = ["hills_2_gold", "hills_1_wood", "mountains_2_gold", "forest_1_gold", "forest_2_wood"]


def every_placement(workers, tiles):
    for standing in product([None, *set(workers)], repeat=len(tiles)):
        placed = [(worker, tile) for worker, tile in zip(standing, tiles, strict=True) if worker]
        enough = all(standing.count(worker) <= workers.count(worker) for worker in workers)
        if enough and all(can_stand(RULES, *pair) for pair in placed):
            yield tuple(sorted(placed))


@given(
    tiles=st.lists(st.sampled_from(TILES), min_size=1, unique=True),
    villagers=st.integers(0, 3),
    dwarves=st.integers(0, 2),
    gold=st.integers(0, 12),
    wanted=st.sampled_from([ALL, "gold", "wood", "hills", "forest"]),
)
def test_no_placement_collects_more_than_the_best(tiles, villagers, dwarves, gold, wanted):
    p1 = {"tiles": tiles, "buildings": {"house": villagers}, "units": {"dwarf": dwarves}}
    position = {"p1": p1, "bank": {"gold": gold}}
    board = aom.new_game(RULES, ["norse", "greek"], position=position).view("p1").sight.board

    def collected(placement):
        paid, _ = forecast(RULES, board, "p1", wanted, placement)["p1"]
        return sum(paid.values())

    placements = list(every_placement(["villager"] * villagers + ["dwarf"] * dwarves, tiles))
    best = best_placement(RULES, board, board.players["p1"], wanted)
    assert best in placements
    assert collected(best) == max(map(collected, placements))
