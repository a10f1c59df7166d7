"""What tiles, units, buildings and ages are worth, apart from the races that they count in."""

from functools import lru_cache
from math import fsum
from operator import mul

from attrs import define

from aom.core.bags import Bag
from aom.games.mythology.bots.duels import Odds, open_odds
from aom.games.mythology.bots.land import Land
from aom.games.mythology.bots.outlook import Outlook, Rival, projected_scores
from aom.games.mythology.bots.packed_resources import total
from aom.games.mythology.bots.resource_worth import resource_prices
from aom.games.mythology.bots.rule_tables import Almanac
from aom.games.mythology.bots.standing_effects import Means
from aom.games.mythology.bots.weights import Weights
from aom.games.mythology.model import battle_effects, modifiers, one_offs
from aom.games.mythology.model.pieces import Effect
from aom.games.mythology.rules.board import Player

WIN = 1000.0
"""More than anything else on the table."""
_IDLE = 0.2
"""What is left of a worker's worth when there is no tile for it."""
_RARELY = 0.3
"""How often, in a turn, a trigger other than the turn's start fires."""


@lru_cache(maxsize=256)
def tile_rates(land: Land, weights: Weights) -> dict[str, float]:
    """What each kind of tile would add to this land, a turn."""
    rules = land.almanac.rules
    prices = resource_prices(land.almanac, weights, land.culture)
    need = {
        resource: price * (1 + weights.tile_scarcity * (3 - made) / (3 + made) / 2)
        for (resource, made), price in zip(land.output.items(), prices, strict=True)
    }
    purses, rates = land.almanac.purses, {}
    for id, tile in rules.tiles.items():
        beside = land.yields[tile.terrain]
        others = total(beside) - purses.count(beside, tile.resource)
        cluster = weights.tile_cluster * total(beside) + weights.tile_pair * others
        rates[id] = weights.tile * tile.amount * (need[tile.resource] + cluster)
    return rates


def tile_worth(outlook: Outlook, player: Player, tile: str) -> float:
    return tile_rates(outlook.land(player), outlook.weights)[tile] * outlook.lasting


@lru_cache(maxsize=512)
def _chances_against(odds: Odds, almanac: Almanac, culture: str, units: Bag) -> list[float]:
    """For each unit of a roster, its chance against these. Dear units are met more often."""
    cubes = almanac.rosters[culture].cubes
    met = [(cubes[unit] + 1) ** 2 for unit in units]
    scale = 1 / (sum(met) or 1)
    return [
        scale * fsum(map(mul, map(row.__getitem__, units), met)) for row in odds.chances.values()
    ]


@lru_cache(maxsize=256)
def _strengths(
    almanac: Almanac, weights: Weights, culture: str, enemies: tuple[tuple[str, Bag], ...]
) -> dict[str, float]:
    """How strong each unit is against these armies; the average of its roster is 1."""
    units = almanac.rosters[culture].units
    chances = [0.0] * len(units)
    for other, army in enemies:
        odds, roster = open_odds(almanac, culture, other), tuple(almanac.rosters[other].units)
        now = _chances_against(odds, almanac, other, army or roster)
        later = _chances_against(odds, almanac, other, roster)
        for at in range(len(units)):
            chances[at] += (now[at] + weights.foresight * (later[at] - now[at])) / len(enemies)
    strengths = [((each + 0.01) / (1.01 - each)) ** weights.elite for each in chances]
    scale = len(units) / (fsum(strengths) or 1)
    return {unit: strength * scale for unit, strength in zip(units, strengths, strict=True)}


def unit_worths(outlook: Outlook) -> dict[str, float]:
    """Of one more of each unit."""
    known: dict[str, float] | None = outlook.notes.get(unit_worths)
    if known is not None:
        return known
    weights, owned = outlook.weights, outlook.player.units
    enemies = tuple([(each.culture, each.units) for each in outlook.neighbours])
    strengths = _strengths(outlook.almanac, weights, outlook.player.culture, enemies)
    front = sorted(map(strengths.__getitem__, owned), reverse=True)[
        outlook.almanac.usual_army - 1 :
    ]
    weakest = front[0] if front else 0.0
    war = outlook.war_left
    scale = weights.strength * war * (1 + weights.complacency * (1 - 2 * outlook.might))
    talents, variety, bench = outlook.roster.talents, 1 - weights.sameness, weights.bench
    worths = outlook.notes[unit_worths] = {
        unit: scale * (strength - bench * (strength if strength < weakest else weakest))
        for unit, strength in strengths.items()
    }
    for unit in owned:
        worths[unit] *= variety
    for unit, count in talents.items():
        worths[unit] += war * weights.talent * count
    return worths


def unit_loss(outlook: Outlook, army: Bag) -> float:
    """What it costs to lose one unit of this army of the seat's own."""
    cubes = sum(map(outlook.roster.cubes.__getitem__, army)) / max(1, len(army))
    return (
        cubes + outlook.weights.body
    ) * outlook.weights.loss * outlook.war_left - outlook.unit_race.gain(-2) / 2


def unit_kill(outlook: Outlook, rival: Rival, army: Bag) -> float:
    cubes = sum(map(rival.means.roster.cubes.__getitem__, army)) / len(army)
    hurt = (cubes + outlook.weights.body) * outlook.weights.kill * outlook.war_left * rival.weight
    return hurt + outlook.unit_race.harm(rival.player.seat, 2) / 2


@define
class _Use:
    """A building's worth: once, and then a turn."""

    once: float = 0.0
    always: float = 0.0
    with_a_tile: float = 0.0
    when_stronger: float = 0.0
    when_weaker: float = 0.0

    def add(self, almanac: Almanac, weights: Weights, effect: Effect) -> None:
        match effect:
            case modifiers.Worker():
                self.with_a_tile += weights.worker * almanac.rules.workers[effect.worker].adds
            case modifiers.Income():
                self.always += weights.income * effect.amount
            case modifiers.Harvest():
                self.always += weights.tile * effect.harvest * 2
            case modifiers.Storage():
                self.always += weights.storage * effect.storage * almanac.rules.rules.spoilage
            case modifiers.Discount():
                self.always += weights.discount * effect.discount
            case modifiers.TradeFee():
                self.always += weights.free_trade * almanac.rules.rules.trade_fees
            case modifiers.BuyVictory():
                self.always += weights.victory_market * 8 / max(1, sum(effect.buy_victory.values()))
            case modifiers.HandSize():
                self.always += weights.age * effect.hand_size
            case battle_effects.ArmySize():
                self.always += weights.army_size * (
                    2 if effect.army_size == "unlimited" else effect.army_size
                )
            case battle_effects.BattleModifier():
                dice = effect.dice if isinstance(effect, battle_effects.Dice) else 1
                size = dice * (1 if effect.area else 2)
                self.when_weaker += weights.defence * size * (effect.side != "attacking")
                self.when_stronger += weights.offence * size * (effect.side != "defending")
            case one_offs.OneOff(when="now"):
                self.once += rough_worth(weights, effect)
            case one_offs.OneOff():
                often = 1 if effect.when == "turn_start" else _RARELY
                self.always += often * rough_worth(weights, effect)
            case _:
                self.always += weights.perk


def rough_worth(weights: Weights, effect: one_offs.OneOff) -> float:
    """Of a one-off effect, in no position in particular."""
    piece = weights.strength / 2
    match effect:
        case one_offs.Gain():
            return 0.8 * effect.amount
        case one_offs.Steal():
            return (0.8 + weights.rivalry) * effect.amount
        case one_offs.Score():
            return weights.victory_cube * effect.score
        case one_offs.ExtraPlays():
            return weights.extra_play * effect.extra_plays
        case one_offs.Sacrifice():
            return effect.amount * (piece / 2 if effect.becomes else -piece)
        case one_offs.Destroy():
            return piece * effect.amount * (-1 if effect.whose == "own" else weights.rivalry)
        case one_offs.Recruit() | one_offs.Build() | one_offs.StealTile():
            return piece * effect.amount
        case one_offs.End():
            return 0.0
        case _:
            return weights.battle_power


@lru_cache(maxsize=16)
def _uses(almanac: Almanac, weights: Weights) -> dict[str, _Use]:
    uses = {id: _Use(weights.building) for id in almanac.rules.buildings}
    for id, use in uses.items():
        for effect in almanac.rules.buildings[id].effects:
            use.add(almanac, weights, effect)
    return uses


def building_worths(
    outlook: Outlook, player: Player, means: Means, buildings: Bag
) -> dict[str, float]:
    """Of each of these buildings to a player."""
    uses, turns = _uses(outlook.almanac, outlook.weights), outlook.lasting
    strong = outlook.might if player is outlook.player else 1 - outlook.might
    room = 1.0 if len(means.workers) < len(player.tiles) else _IDLE
    worths = {}
    for id in buildings:
        use = uses[id]
        in_war = strong * use.when_stronger + (1 - strong) * use.when_weaker
        worths[id] = use.once + turns * (use.always + room * use.with_a_tile + in_war)
    return worths


def ending_worth(outlook: Outlook, effects: tuple[Effect, ...], builds: bool) -> float:
    """Of effects that end the game: everything if that wins it, else less than nothing."""
    scores = projected_scores(outlook.almanac, outlook.board, outlook.seat if builds else None)
    own = scores.pop(outlook.seat)
    for effect in effects:
        if type(effect) is one_offs.Claim:
            own += outlook.board.victory_cards[effect.claim]
    return WIN if own > max(scores.values()) else -WIN


def age_worth(outlook: Outlook) -> float:
    """Of the next age."""
    rank, weights = outlook.rules.index.age_rank[outlook.player.age], outlook.weights
    return weights.age * weights.later_age**rank * outlook.later_turns
