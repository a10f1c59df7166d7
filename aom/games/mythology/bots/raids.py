"""What an attack would bring: its spoils, its victory cubes and its casualties."""

from math import fsum
from operator import mul
from typing import NamedTuple

from attrs import define

from aom.core.moves import Move
from aom.games.mythology.bots.appraisal import Appraisal, Camp
from aom.games.mythology.bots.strengths import Clash
from aom.games.mythology.bots.survey import Means
from aom.games.mythology.bots.trials import conquest, rewards_conquest
from aom.games.mythology.bots.yields import Front
from aom.games.mythology.model.notation import TARGET
from aom.games.mythology.model.references import AREAS, Area
from aom.games.mythology.rules.board import Battle, Side

_HOPELESS = 0.25
_FRONTS = {area: (Front(True, area), Front(False, area)) for area in AREAS}


@define(eq=False)
class Raid:
    """An attack that could be made."""

    victim: Camp
    area: Area
    clash: Clash
    edge: float
    spoils: float
    """Their worth, apart from the cubes that they put in hand."""
    cubes: int
    loss: float
    """The worth of the whole attacking army."""
    kill: float
    richest: bool
    """Of the victim's areas that are defended alike."""

    @property
    def move(self) -> Move:
        return TARGET[self.victim.player.seat, self.area]


class Prospect(NamedTuple):
    worth: float
    chance: float
    raid: Raid

    @property
    def tempts(self) -> bool:
        return self.worth > 0 or self.chance > 0.5


def bounty(appraisal: Appraisal, attacker: Camp, victim: Camp) -> float:
    """What the victory cubes are worth that effects give or take for an attack that succeeds."""
    if not (attacker.force.ranked and rewards_conquest(appraisal.rules)):
        return 0.0
    sides = Side(attacker.player.seat, attacker.force.ranked[:1]), Side(victim.player.seat)
    gains = conquest(appraisal.imagined(), Battle("holding", *sides))
    return appraisal.victory * fsum(map(mul, gains.values(), appraisal.stakes))


def edge_of(attacker: Means, defender: Means, area: Area) -> float:
    attacking, defending = _FRONTS[area]
    return attacker.edges[attacking] - defender.edges[defending]


def clash_of(appraisal: Appraisal, means: Means, attacker: Camp, victim: Camp, limit: int) -> Clash:
    most = limit + means.army + victim.means.enemy_army
    enemy_most = limit + victim.means.army + means.enemy_army
    return appraisal.survey.strengths.clash(attacker.force, most, victim.force, enemy_most)


def army_worth(appraisal: Appraisal, camp: Camp, size: int, strength: float) -> float:
    """What it costs this seat if so much of a player's army is killed: negative for a rival's."""
    if not size:
        return 0.0
    w = appraisal.weights
    # Not the rate for a little strength: the stronger side can spare one unit, but not an army.
    worth = (w.body * size - 2 * appraisal.might_gain(camp, -strength / 2)) * camp.weight
    worth -= appraisal.swing(camp, "unit", -2) * size / 2
    return worth * (w.loss if camp is appraisal.own else w.kill)


def spoils_worth(appraisal: Appraisal, attacker: Camp, victim: Camp, area: Area, due: int) -> float:
    """To this seat, whichever side it is on. For a holding area, that of each cube."""
    w, player = appraisal.weights, victim.player
    if area == "holding":
        return appraisal.future * (w.plunder * attacker.weight - w.hurt * victim.weight)
    if area == "city":
        flows = map(appraisal.mind.flow, victim.means.buildings[:due])
        worths = [w.building + appraisal.flow_worth(flow, gained=False) for flow in flows]
        swing = appraisal.swing(victim, "building", -len(worths)) if worths else 0
        return swing - w.razing * victim.weight * fsum(worths)
    free, tiles = attacker.land.free, appraisal.rules.tiles
    if not (due := min(due, len(player.tiles))):
        return 0.0
    best = max(
        player.tiles, key=lambda id: tiles[id].amount << (free.get(tiles[id].terrain, 0) > 0)
    )
    fits = free.get(tiles[best].terrain, 0) > 0
    worth = (fits * attacker.weight - victim.weight) * appraisal.tile_worth(victim, best)
    swing = appraisal.swing(victim, "tile", -due) + fits * appraisal.swing(attacker, "tile", due)
    return swing + w.land_grab * worth * due


def raids_on(
    appraisal: Appraisal, victim: Camp, means: Means, limit: int, held: int, areas: tuple[Area, ...]
) -> list[Raid]:
    """On a rival who holds so many cubes."""
    own, clash = appraisal.own, clash_of(appraisal, means, appraisal.own, victim, limit)
    if appraisal.later and clash.chance(0.3 + max(means.edges.values())) < _HOPELESS:
        return []
    loss = army_worth(appraisal, own, clash.sizes[0], clash.strengths[0])
    kill = -army_worth(appraisal, victim, clash.sizes[1], clash.strengths[1])
    reward, found, edges = appraisal.noted(bounty, own, victim), [], set()
    for area in areas:
        spoils = appraisal.noted(spoils_worth, own, victim, area, due := means.spoils[area])
        cubes = min(due, held) if area == "holding" else 0
        spoils = reward + spoils * (cubes if area == "holding" else 1)
        edge = edge_of(means, victim.means, area)
        found.append(Raid(victim, area, clash, edge, spoils, cubes, loss, kill, False))
    for raid in sorted(found, key=lambda raid: -raid.spoils - raid.cubes):
        raid.richest = raid.edge not in edges
        edges.add(raid.edge)
    return found


def raid_worth(
    appraisal: Appraisal, raid: Raid, prize: float, chance: float, lost: float, killed: float
) -> float:
    """Given the chance of winning a fight, and the parts of the two armies that it would cost."""
    won = raid.spoils + raid.cubes + prize + appraisal.mind.taste.attacks
    beaten = prize * appraisal.stakes[raid.victim.at]
    return chance * won + (1 - chance) * beaten + killed * raid.kill - lost * raid.loss


def estimate(appraisal: Appraisal, raid: Raid, prize: float) -> Prospect:
    chance = raid.clash.chance(raid.edge) if raid.clash.sizes[1] else 1.0
    worth = raid_worth(appraisal, raid, prize, chance, *raid.clash.losses(raid.edge))
    return Prospect(worth, chance, raid)


def next_battle(appraisal: Appraisal) -> list[float]:
    """Each seat's chance of winning the turn's first battle."""
    board, camps, w = appraisal.board, appraisal.camps, appraisal.weights
    chances, quiet = [0.0] * len(camps), 1.0
    for seat in board.clockwise(board.start):
        camp = camps[seat]
        victim = min([camps[each] for each in board.neighbours(seat)], key=lambda c: c.might)
        chance = usual_chance(appraisal, camp, victim)
        attacks = quiet * chance**w.boldness
        chances[camp.at] += attacks * chance
        chances[victim.at] += attacks * (1 - chance)
        quiet -= attacks
    return chances


def usual_chance(appraisal: Appraisal, attacker: Camp, victim: Camp) -> float:
    """Of an attack on a holding area, with the card that is always to be had."""
    clash = clash_of(appraisal, attacker.means, attacker, victim, appraisal.survey.usual_army)
    return clash.chance(edge_of(attacker.means, victim.means, "holding")) if clash.sizes[0] else 0


def threat(appraisal: Appraisal) -> float:
    """The chance that the seat's most dangerous neighbour would win a raid."""
    neighbours = map(appraisal.camps.__getitem__, appraisal.board.neighbours(appraisal.seat))
    return max([usual_chance(appraisal, camp, appraisal.own) for camp in neighbours])
