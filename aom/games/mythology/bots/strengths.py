"""One number for each unit, from the solver's duels, and a quick estimate of a battle from those.

A unit wins a duel in proportion to its strength, so an army's strength is the sum of its units'.
Plans use the estimate; the battle that is really fought goes to the solver.
"""

from functools import cache, lru_cache, partial
from itertools import pairwise
from math import exp, fsum, log, sqrt

from attrs import define

from aom.core.bags import Bag, counted, joined
from aom.games.mythology.bots.trials import FOE, OWN, bare_stage
from aom.games.mythology.model.rules import Rules
from aom.games.mythology.odds.attrition import Estimated
from aom.games.mythology.odds.solver import Battlefield
from aom.games.mythology.rules.board import Battle, Side

FRONT_LINE = 5
"""How many units usually fight."""

_SMALL, _LARGE = 4, 7
_SURE = 0.97
_PROBED, _LARGE_ROSTER = 9, 36
_SPARED = 0.7
"""What a duel counts for whose loser lives to fight another day."""
_RANKED = 12
_BRANCHES, _MANY_EFFECTS = 120, 120


def sigmoid(odds: float) -> float:
    return 1 / (1 + exp(-odds)) if odds > -50 else 0.0


def logit(chance: float) -> float:
    chance = min(0.999, max(0.001, chance))
    return log(chance / (1 - chance))


@define(eq=False)
class Force:
    """All of a player's units."""

    culture: str
    ranked: tuple[str, ...]
    """The strongest few, strongest first."""
    tiers: tuple[float, float, float]
    """The strength of a small army, of a large one, and of all the units."""


@define(eq=False)
class Clash:
    """Two armies, the attacker's first."""

    sizes: tuple[int, int]
    strengths: tuple[float, float]
    lead: float
    """The log of the attacker's strength over the defender's, with bonuses counted."""
    spread: float

    def chance(self, edge: float = 0.0) -> float:
        return sigmoid(1.7 * (self.lead + edge) / self.spread)

    def losses(self, edge: float = 0.0) -> tuple[float, float]:
        """The part of each army that a fight to the end would cost."""
        ratio = exp(self.lead + edge)
        lost = 1 / sqrt(1 + ratio * ratio)
        return lost, lost * ratio


class Strengths:
    def __init__(self, rules: Rules) -> None:
        self.rules = rules
        self.stage = cache(partial(bare_stage, rules))
        self.duel, self.of = cache(self._duel), cache(self._of)
        self.force, self.clash = lru_cache(2048)(self._force), lru_cache(2048)(self._clash)
        self.army, self.odds = lru_cache(2048)(self._army), lru_cache(2048)(self._odds)
        self.against = lru_cache(8192)(self._against)
        self._panel = cache(self._usual_foes)
        # With many effects that shift, each branch is slow and no duel can be kept.
        effects = 0 if rules.index.steady_battles else len(rules.index.clauses)
        self.crowded = effects > _MANY_EFFECTS
        most = round(_BRANCHES / max(1, effects / _MANY_EFFECTS) ** 2)
        panel = self._panel(next(iter(rules.cultures)))[:_PROBED]
        long = [self._field(*a, *b, most // 2).is_long(a[1], b[1]) for a, b in pairwise(panel)]
        self.branches = most if 3 * sum(long) <= len(long) else 0
        """Through the engine, for one duel. Where many duels are long, the dice must do."""

    def _usual_foes(self, culture: str) -> list[tuple[str, str]]:
        """The other cultures' ordinary units, and their starting ones again; or a sample."""
        rules, units = self.rules, list[tuple[str, str]]()
        others = [id for id, each in rules.cultures.items() if id != culture and each.units]
        for id in others[:2] or [culture]:
            roster = rules.cultures[id].units
            common = [unit for unit in roster if roster[unit].figures is None] or [*roster]
            units += [(id, unit) for unit in (*common, *rules.cultures[id].starting_units)]
        return units if len(units) < _LARGE_ROSTER else units[:: len(units) // 3 + 1]

    def typical_army(self, culture: str) -> Bag:
        """Three units: where it can, the first of each class."""
        units, firsts = self.rules.cultures[culture].units, {}
        for id, unit in reversed([*units.items()]):
            firsts[unit.class_] = id
        return tuple(sorted(([firsts[k] for k in self.rules.classes if k in firsts] * 3)[:3]))

    def _against(self, culture: str, unit: str, enemy: Force) -> float:
        """A unit's strength against one force, whose stronger units fight more duels."""
        own, wins, defeats = self.of(culture, unit), 0.0, 0.0
        for foe in enemy.ranked[:FRONT_LINE]:
            other = self.of(enemy.culture, foe)
            chance = self.duel(culture, unit, enemy.culture, foe)
            weight = other / (own + other)
            wins += weight * chance * other
            defeats += weight * (1 - chance)
        return wins / defeats if defeats else own

    def _field(self, culture: str, unit: str, other: str, foe: str, branches: int) -> Battlefield:
        battle = Battle("holding", Side(OWN, (unit,)), Side(FOE, (foe,)))
        stage = self.stage(culture, other)
        return Battlefield(self.rules, stage, battle, branches=branches, spared=_SPARED)

    def _duel(self, culture: str, unit: str, foe_culture: str, foe: str) -> float:
        chance = self._field(culture, unit, foe_culture, foe, self.branches).duel(unit, foe)
        return min(_SURE, max(1 - _SURE, chance))

    def _of(self, culture: str, unit: str) -> float:
        """1 is a unit that wins half of its duels with the units that it is likely to meet."""
        wins = fsum([self.duel(culture, unit, *foe) for foe in self._panel(culture)])
        return wins / (len(self._panel(culture)) - wins)

    def _force(self, culture: str, units: Bag) -> Force:
        strength = {id: self.of(culture, id) for id in counted(units)}
        ranked = sorted(units, key=strength.__getitem__, reverse=True)
        strengths = [*map(strength.__getitem__, ranked)]
        tiers = fsum(strengths[:_SMALL]), fsum(strengths[:_LARGE]), fsum(strengths)
        return Force(culture, tuple(ranked[:_RANKED]), tiers)

    def _army(self, culture: str, units: Bag, enemy: Force, most: int, sameness: float) -> Bag:
        """The best so many against an enemy. Each further copy counts for less."""
        merits = [
            (self.against(culture, id, enemy) ** 2 * sameness**copy, id)
            for id, count in counted(units).items()
            for copy in range(min(count, most))
        ]
        return joined((), [id for _, id in sorted(merits, reverse=True)[:most]])

    def _odds(self, culture: str, army: Bag, foe_culture: str, foes: Bag) -> float:
        """The solver's estimate on open ground, in log-odds. It is slower than a `clash`."""
        own, other = counted(army), counted(foes)
        duels = [tuple([self.duel(culture, id, foe_culture, foe) for foe in other]) for id in own]
        return logit(Estimated(tuple(duels), (*own.values(),), (*other.values(),)).chance)

    def _clash(self, first: Force, most: int, second: Force, enemy_most: int) -> Clash:
        armies = first.ranked[:most], second.ranked[:enemy_most]
        plain, shown, variance = [], [], 0.0
        for army, own, enemy in ((armies[0], first, second), (armies[1], second, first)):
            culture = own.culture
            # Each side's bonuses show in both sides' figures, so each counts half.
            now = [sqrt(self.of(culture, id) * self.against(culture, id, enemy)) for id in army]
            plain.append(fsum([self.of(culture, id) for id in army]))
            shown.append(fsum(now) or 1e-3)
            variance += fsum([each * each for each in now]) / shown[-1] ** 2 or 0.1
        sizes, lead = (len(armies[0]), len(armies[1])), log(shown[0] / shown[1])
        return Clash(sizes, (plain[0], plain[1]), lead, sqrt(variance))
