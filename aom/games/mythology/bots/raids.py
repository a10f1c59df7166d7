"""What an attack would bring: its spoils, its victory cubes and its casualties."""

from math import fsum
from operator import attrgetter, mul
from typing import NamedTuple

from aom.core.moves import Move
from aom.games.mythology.bots.appraisal import Appraisal, Camp
from aom.games.mythology.bots.strengths import Clash
from aom.games.mythology.bots.survey import Means
from aom.games.mythology.bots.trials import conquest, rewards_conquest
from aom.games.mythology.model.notation import TARGET
from aom.games.mythology.model.references import AREAS, Area
from aom.games.mythology.rules.battle.mustering import targets
from aom.games.mythology.rules.board import Battle, Board, Side

_HOPELESS = 0.25


class Raid(NamedTuple):
    """An attack that could be made."""

    victim: Camp
    area: Area
    clash: Clash
    edge: float
    spoils: float
    loss: float
    """The worth of the whole attacking army."""
    kill: float
    chance: float = 0
    worth: float = 0

    @property
    def move(self) -> Move:
        return TARGET[self.victim.player.seat, self.area]

    @property
    def tempts(self) -> bool:
        return self.worth > 0 or self.chance > 0.5

    def weighed(self, appraisal: Appraisal, chance: float, lost: float, killed: float) -> "Raid":
        """Given the chance of winning, and the parts of the two armies that it would cost."""
        prize = appraisal.prize * appraisal.victory * appraisal.weights.prize
        worth = chance * (self.spoils + prize + appraisal.mind.taste.attacks)
        worth += (1 - chance) * prize * appraisal.stakes[self.victim.at]
        return Raid(*self[:-2], chance, worth + killed * self.kill - lost * self.loss)


def bounty(appraisal: Appraisal, attacker: Camp, victim: Camp) -> float:
    """What the victory cubes are worth that effects give or take for an attack that succeeds."""
    if not (attacker.force.ranked and rewards_conquest(appraisal.rules)):
        return 0.0
    sides = Side(attacker.player.seat, attacker.force.ranked[:1]), Side(victim.player.seat)
    gains = conquest(appraisal.imagined(), Battle("holding", *sides))
    return appraisal.victory * fsum(map(mul, gains.values(), appraisal.stakes))


def edge_of(attacker: Means, defender: Means, area: Area) -> float:
    return attacker.edges[True, area] - defender.edges[False, area]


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
    """To this seat, whichever side it is on."""
    w, player = appraisal.weights, victim.player
    if area == "holding":
        each = appraisal.future * (w.plunder * attacker.weight - w.hurt * victim.weight)
        return due * (each + (1 if attacker is appraisal.own else -1))
    if area == "city":
        razed = victim.means.buildings[:due]
        worths = [w.building + appraisal.worth_of(gives, gained=False) for gives in razed]
        swing = appraisal.swing(victim, "building", -len(worths)) if worths else 0
        return swing - w.razing * victim.weight * fsum(worths)
    free, tiles = attacker.land.free, appraisal.rules.tiles
    if not (due := min(due, len(player.tiles))):
        return 0.0
    best = max(player.tiles, key=lambda id: tiles[id].amount << bool(free.get(tiles[id].terrain)))
    fits = bool(free.get(tiles[best].terrain))
    worth = (fits * attacker.weight - victim.weight) * appraisal.tile_worth(victim, best)
    swing = appraisal.swing(victim, "tile", -due) + fits * appraisal.swing(attacker, "tile", due)
    return swing + w.land_grab * worth * due


def raids_for(appraisal: Appraisal, board: Board, means: Means, limit: int) -> list[Raid]:
    """With an attack card of this limit, by the quick estimate; the best first."""
    rules, seat, found = appraisal.rules, appraisal.seat, []
    allowed = dict.fromkeys(board.neighbours(seat) if board.players[seat].units else (), AREAS)
    if not rules.index.musters_freely:
        pairs = [*targets(rules, board, seat, appraisal.survey.usual_army)]
        allowed = {seat: tuple([area for id, area in pairs if id == seat]) for seat, _ in pairs}
    for victim, areas in allowed.items():
        loot = min(sum(board.players[victim].resources.values()), means.spoils["holding"])
        found += appraisal.noted(_raids_on, appraisal.camps[victim], means, limit, loot, areas)
    return sorted(found, key=attrgetter("worth"), reverse=True)


def _raids_on(
    appraisal: Appraisal, victim: Camp, means: Means, limit: int, loot: int, areas: tuple[Area, ...]
) -> list[Raid]:
    own, clash = appraisal.own, clash_of(appraisal, means, appraisal.own, victim, limit)
    if appraisal.later and clash.chance(0.3 + max(means.edges.values())) < _HOPELESS:
        return []
    loss = army_worth(appraisal, own, clash.sizes[0], clash.strengths[0])
    kill = -army_worth(appraisal, victim, clash.sizes[1], clash.strengths[1])
    reward, found = appraisal.noted(bounty, own, victim), []
    for area in areas:
        due = loot if area == "holding" else means.spoils[area]
        spoils = reward + appraisal.noted(spoils_worth, own, victim, area, due)
        edge = edge_of(means, victim.means, area)
        raid = Raid(victim, area, clash, edge, spoils, loss, kill)
        chance = clash.chance(edge) if clash.sizes[1] else 1.0
        found.append(raid.weighed(appraisal, chance, *clash.losses(edge)))
    return found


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
