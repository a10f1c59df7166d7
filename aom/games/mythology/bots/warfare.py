"""What an attack would bring: its spoils, its victory cubes and its casualties."""

from math import fsum

from attrs import frozen

from aom.core.bags import kinds
from aom.core.seats import Seat
from aom.games.mythology.bots.duels import Odds, fight_worth, matchup, odds_between
from aom.games.mythology.bots.outlook import Outlook, Rival
from aom.games.mythology.bots.packed_resources import Purse
from aom.games.mythology.bots.pieces import building_worths, tile_rates, unit_kill, unit_loss
from aom.games.mythology.bots.standing_effects import Means
from aom.games.mythology.model.references import AREAS, Area


@frozen
class Assault:
    worth: float
    target: Seat
    area: Area
    chance: float
    loot: Purse
    """The resources that winning would bring, which `worth` includes."""


def prize_cubes(outlook: Outlook) -> int:
    """The victory cubes that the next battle's winner takes."""
    cards = outlook.almanac.cards_won_by.get("battle", ())
    return sum(map(outlook.board.victory_cards.__getitem__, cards))


def prize(outlook: Outlook) -> float:
    share = outlook.weights.prize if outlook.later_turns else 1.0
    return prize_cubes(outlook) * outlook.victory_cube * share


def best_assault(outlook: Outlook, limit: int, god: str | None) -> Assault | None:
    """The best attack that a card with this limit allows, if any is better than none."""
    key = best_assault, limit, god
    if key not in outlook.notes:
        found = assaults(outlook, limit, god)
        best = max(found, key=lambda assault: assault.worth, default=None)
        outlook.notes[key] = best if best and best.worth > 0 else None
    known: Assault | None = outlook.notes[key]
    return known


def assaults(outlook: Outlook, limit: int, god: str | None) -> list[Assault]:
    """The attacks worth thinking about: of areas that are defended alike, only the richest."""
    means, units, found = outlook.means_with(god), outlook.player.units, []
    cubes, arms = prize(outlook), means.arms
    for seat in outlook.board.neighbours(outlook.seat) if units else ():
        rival = outlook.rival(seat)
        most = limit + means.army_size + rival.means.enemy_army_size
        enemy_most = limit + rival.means.army_size + means.enemy_army_size
        fronts: dict[Odds, list[Area]] = {}
        for area in AREAS:
            fronts.setdefault(odds_between(arms, rival.means.arms, area), []).append(area)
        for odds, areas in fronts.items():
            armies = matchup(odds, units, most, rival.player.units, enemy_most)
            if armies.victory < outlook.weights.nerve and outlook.later_turns:
                continue
            (spoils, loot), area = max(
                [(spoils_from(outlook, rival, area, arms.spoils[area]), area) for area in areas]
            )
            loss = unit_loss(outlook, armies.army)
            kill = unit_kill(outlook, rival, armies.enemy) if armies.enemy else 0.0
            stake = spoils + cubes * (1 + rival.weight)
            fought = fight_worth(
                armies.chance, len(armies.army), len(armies.enemy), loss, kill, stake
            )
            # A defender who would lose more by fighting stays at home.
            worth = min(
                fought - cubes * rival.weight, spoils + cubes + kill * outlook.weights.slaughter
            )
            found.append(Assault(worth, seat, area, armies.victory, loot))
    return found


def spoils_from(outlook: Outlook, rival: Rival, area: Area, due: int) -> tuple[float, Purse]:
    """The worth of the spoils from a rival's area, and the resources among them."""
    key = spoils_from, rival, area, due
    spoils: tuple[float, Purse] | None = outlook.notes.get(key)
    if spoils is None:
        weights, victim = outlook.weights, rival.player
        if area == "holding":
            loot = outlook.almanac.purses.top_up(outlook.purse, due, rival.purse)
            hoard = outlook.hoard(outlook.rounds_left > 0)
            gain = hoard[outlook.purse + loot] - hoard[outlook.purse]
            hurt = rival.hoard[rival.purse] - rival.hoard[rival.purse - loot]
            spoils = weights.plunder * (gain + rival.weight * hurt), loot
        elif area == "city":
            worths = building_worths(outlook, victim, rival.means, victim.buildings)
            razed = sorted(map(worths.__getitem__, victim.buildings))[-due:]
            race = outlook.building_race.harm(victim.seat, len(razed))
            spoils = weights.razing * rival.weight * fsum(razed) + race, 0
        else:
            best = max(tile_thefts(outlook, rival).values(), default=0.0)
            spoils = weights.land_grab * best * min(due, len(victim.tiles)), 0
        outlook.notes[key] = spoils
    return spoils


def tile_thefts(outlook: Outlook, rival: Rival) -> dict[str, float]:
    """The worth of taking each of a rival's tiles."""
    land, tiles = outlook.land(outlook.player), outlook.rules.tiles
    own = tile_rates(land, outlook.weights)
    theirs = tile_rates(outlook.land(rival.player), outlook.weights)
    turns = outlook.lasting
    return {
        id: turns * (rival.weight * theirs[id] + (own[id] if land.free[tiles[id].terrain] else 0))
        for id in kinds(rival.player.tiles)
    }


def spoils_conceded(outlook: Outlook, rival: Rival, means: Means, area: Area) -> float:
    """What the seat loses if a rival with these means wins an attack on its area."""
    weights, player, due = outlook.weights, outlook.player, means.arms.spoils[area]
    if area == "holding":
        loot = outlook.almanac.purses.top_up(rival.purse, due, outlook.purse)
        hoard = outlook.hoard(outlook.rounds_left > 0)
        gain = rival.hoard[rival.purse + loot] - rival.hoard[rival.purse]
        hurt = hoard[outlook.purse] - hoard[outlook.purse - loot]
        return weights.plunder * (hurt + rival.weight * gain)
    if area == "city":
        worths = building_worths(outlook, player, outlook.means, player.buildings)
        razed = sorted(map(worths.__getitem__, player.buildings))[-due:]
        return weights.razing * fsum(razed) - outlook.building_race.gain(-len(razed))
    rates = tile_rates(outlook.land(player), weights)
    taken = sorted(map(rates.__getitem__, player.tiles))[-due:]
    return weights.land_grab * fsum(taken) * outlook.lasting * (1 + rival.weight)
