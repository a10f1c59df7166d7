"""What a production area yields, and where its workers should stand."""

from functools import lru_cache
from math import fsum

from aom.core.bags import Bag
from aom.games.mythology.bots.packed_resources import Purse
from aom.games.mythology.bots.rule_tables import Almanac
from aom.games.mythology.model.index import selects
from aom.games.mythology.model.modifiers import Harvest
from aom.games.mythology.rules.board import Placement
from aom.games.mythology.rules.production import ALL, can_stand

Yields = dict[str, Purse]
"""By what a Gather can name: a resource, a terrain or ALL."""


class Land:
    def __init__(self, almanac: Almanac, culture: str, tiles: Bag) -> None:
        rules, one = almanac.rules, almanac.purses.one
        self.almanac, self.culture, self.tiles = almanac, culture, tiles
        self.free = dict.fromkeys(rules.terrains, 0) | rules.index.cultures[culture].spaces
        self.yields: Yields = dict.fromkeys((ALL, *rules.resources, *rules.terrains), 0)
        for id in tiles:
            tile = rules.tiles[id]
            self.free[tile.terrain] -= 1
            for name in (ALL, tile.resource, tile.terrain):
                self.yields[name] += tile.amount * one[tile.resource]
        self.output = dict(zip(one, almanac.purses.counts(self.yields[ALL]), strict=True))


land_of = lru_cache(maxsize=512)(Land)


@lru_cache(maxsize=512)
def yields_as_placed(land: Land, workers: Placement, harvests: tuple[Harvest, ...]) -> Yields:
    rules, one = land.almanac.rules, land.almanac.purses.one
    extras = [(id, rules.workers[worker].adds) for worker, id in workers]
    for effect in harvests:
        labels = rules.index.tile_labels
        extras += [(id, effect.harvest) for id in land.tiles if selects(effect.tiles, labels[id])]
    yields = land.yields.copy()
    for id, amount in extras:
        tile = rules.tiles[id]
        for name in (ALL, tile.resource, tile.terrain):
            yields[name] += amount * one[tile.resource]
    return yields


@lru_cache(maxsize=512)
def yields_at_best(land: Land, workers: Bag, harvests: tuple[Harvest, ...]) -> Yields:
    """With the workers moved to suit whatever is named."""
    rules, one = land.almanac.rules, land.almanac.purses.one
    yields = yields_as_placed(land, (), harvests).copy()
    if workers:
        for name, purse in yields.items():
            if purse:
                for worker, id in _earning(land, workers, name):
                    yields[name] += rules.workers[worker].adds * one[rules.tiles[id].resource]
    return yields


def placement_for(land: Land, workers: Bag, name: str) -> Placement:
    """Those that cannot earn in this Gather stand wherever they can, ready for the next."""
    placed = _earning(land, workers, name)
    idle, empty = list(workers), list(_sites(land)[ALL])
    for worker, tile in placed:
        idle.remove(worker)
        empty.remove(tile)
    return tuple(sorted(placed + _assign(land.almanac, tuple(idle), empty)))


def _earning(land: Land, workers: Bag, name: str) -> list[tuple[str, str]]:
    return _assign(land.almanac, workers, list(_sites(land)[name]))


def _assign(almanac: Almanac, workers: Bag, empty: list[str]) -> list[tuple[str, str]]:
    placed = []
    for worker, suitable in _best_first(almanac, workers):
        for tile in empty:
            if tile in suitable:
                placed.append((worker, tile))
                empty.remove(tile)
                break
    return placed


@lru_cache(maxsize=256)
def _best_first(almanac: Almanac, workers: Bag) -> list[tuple[str, frozenset[str]]]:
    rules = almanac.rules
    return [
        (worker, frozenset(tile for tile in rules.tiles if can_stand(rules, worker, tile)))
        for worker in sorted(workers, key=lambda worker: -rules.workers[worker].adds)
    ]


@lru_cache(maxsize=64)
def _sites(land: Land) -> dict[str, list[str]]:
    """The tiles that each name collects from, in the order that evens out the resources."""
    tiles, output = land.almanac.rules.tiles, land.output.copy()
    ranked = []
    for id in land.tiles:
        output[tiles[id].resource] += 1
        ranked.append((output[tiles[id].resource], id))
    sites: dict[str, list[str]] = {name: [] for name in land.yields}
    for _, id in sorted(ranked):
        for name in (ALL, tiles[id].resource, tiles[id].terrain):
            sites[name].append(id)
    return sites


def expected_find(land: Land, drawn: int) -> float:
    """The yield of the best tile that fits among so many drawn."""
    open_terrains = tuple([terrain for terrain, free in land.free.items() if free])
    return _expected_find(land.almanac, open_terrains, drawn)


@lru_cache(maxsize=1024)
def _expected_find(almanac: Almanac, terrains: tuple[str, ...], drawn: int) -> float:
    tiles, pool = almanac.rules.tiles, almanac.rules.index.pool
    amounts = [tiles[id].amount for id in pool if tiles[id].terrain in terrains]
    return fsum(
        1 - (1 - sum(amount > level for amount in amounts) / len(pool)) ** max(drawn, 0)
        for level in range(max(amounts, default=0))
    )
