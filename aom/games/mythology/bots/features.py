"""What `hard` measures in a position between two turns, to judge who is winning."""

from math import fsum, log, sqrt

from aom.games.mythology.bots.duels import matchup, odds_between
from aom.games.mythology.bots.land import yields_at_best
from aom.games.mythology.bots.outlook import Outlook
from aom.games.mythology.bots.packed_resources import total
from aom.games.mythology.bots.races import standing
from aom.games.mythology.rules.ending import MEASURES
from aom.games.mythology.rules.production import ALL


def features(outlook: Outlook) -> dict[str, float]:
    """Of the outlook's seat."""
    player, board, almanac, means = outlook.player, outlook.board, outlook.almanac, outlook.means
    land, turns = outlook.land(player), outlook.turns
    near, far = (_battles(outlook, almanac.usual_army + more) for more in (-1, 1))
    prices = [1 + demand for demand in outlook.roster.demand]
    army = sum(map(outlook.roster.cubes.__getitem__, player.units))
    yields = yields_at_best(land, means.workers, means.harvests)
    first = board.start == player.seat
    found = {
        "victory": player.victory / 4,
        "prize": _cubes(outlook, "battle") * (near - 0.5) / 4,
        "small_battle": near,
        "large_battle": far,
        "might": outlook.might,
        "army": army / 20,
        "army_root": sqrt(army) / 3,
        "units": log(2 + len(player.units)),
        "buildings": sqrt(1 + len(player.buildings)),
        "income": (total(means.income) + len(means.workers)) / 4,
        "army_size": min(means.army_size, 2),
        "defences": len(means.arms.clauses) / 2,
        "output": sum(land.output.values()) / 10,
        "useful_output": fsum(
            p * sqrt(n) for p, n in zip(prices, land.output.values(), strict=True)
        )
        / 4,
        "best_gather": max(
            total(purse) + total(outlook.roster.spendable(purse))
            for name, purse in yields.items()
            if name != ALL
        )
        / 10,
        "spendable": total(outlook.roster.spendable(outlook.purse)) / 5,
        "resources": sum(player.resources.values()) / 10,
        "useful_resources": fsum(
            p * sqrt(n) for p, n in zip(prices, player.resources.values(), strict=True)
        )
        / 4,
        "guarded_resources": sum(player.resources.values()) * (outlook.might - 0.5) / 10,
        "age": outlook.rules.index.age_rank[player.age],
        "cards": player.random_cards / 2,
        "first": first,
        "first_strike": first * (near - 0.5),
        **dict.fromkeys(
            ("army_lead", "army_cubes", "city_lead", "city_cubes", "cubes_by_force"), 0.0
        ),
    }
    for won_by, measure in MEASURES.items():
        counts = [measure(each) for each in board.players.values() if each is not player]
        hold = standing(measure(player) - max(counts), 0.5 + sqrt(turns))
        # A card for most tiles, which only mods have, is much like that for most buildings.
        kind = "army" if won_by == "most_units" else "city"
        if won_by in almanac.cards_won_by:
            found[f"{kind}_lead"] += hold
            found[f"{kind}_cubes"] += hold * _cubes(outlook, won_by) / 4
            found["cubes_by_force"] += (outlook.might - 0.5) * _cubes(outlook, won_by) / 4
    return found


def _cubes(outlook: Outlook, won_by: str) -> int:
    cards = outlook.almanac.cards_won_by.get(won_by, ())
    return sum(map(outlook.board.victory_cards.__getitem__, cards))


def _battles(outlook: Outlook, limit: int) -> float:
    """The chance of beating a neighbour in a battle with this limit."""
    means, chance = outlook.means, 0.0
    for player in outlook.neighbours:
        other = outlook.rival(player.seat).means
        odds = odds_between(means.arms, other.arms, "holding")
        most, enemy_most = limit + means.army_size, limit + other.army_size
        chance += matchup(odds, outlook.player.units, most, player.units, enemy_most).victory
    return chance / len(outlook.neighbours)
