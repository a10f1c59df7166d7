"""What one-off effects would do just now: a god's power, or one piece of a raid or a gift."""

from math import fsum

from aom.core.bags import kinds
from aom.games.mythology.bots.land import expected_find
from aom.games.mythology.bots.outlook import Outlook, Rival
from aom.games.mythology.bots.packed_resources import Purse
from aom.games.mythology.bots.pieces import (
    building_worths,
    ending_worth,
    rough_worth,
    tile_worth,
    unit_kill,
    unit_loss,
    unit_worths,
)
from aom.games.mythology.bots.warfare import tile_thefts
from aom.games.mythology.model import battle_effects, one_offs
from aom.games.mythology.model.index import selects, selects_id
from aom.games.mythology.model.references import ANY
from aom.games.mythology.rules.holdings import may_have_building, may_have_unit


def invoked(outlook: Outlook, god: str, purse: Purse) -> tuple[float, Purse]:
    """The gain and the purse once a god is paid and its one-off effects are over.

    Most of its standing effects show in the action instead.
    """
    key = invoked, god
    if key not in outlook.notes:
        outlook.notes[key] = _power(outlook, god)
    gain, gift, loot = outlook.notes[key]
    purse -= outlook.roster.god_prices[god]
    return gain, outlook.almanac.purses.lesser(purse + gift, outlook.ceiling) + loot


def _power(outlook: Outlook, god: str) -> tuple[float, Purse, Purse]:
    purses, gain, gift, loot = outlook.almanac.purses, 0.0, 0, 0
    for effect in outlook.roster.cards[god].power:
        match effect:
            case one_offs.Gain(when="now"):
                stock = _only(outlook, effect.gain, outlook.ceiling - outlook.purse)
                gift += purses.top_up(outlook.purse + gift, effect.amount, stock)
            case one_offs.Steal(when="now"):
                hurt, taken = max(_theft(outlook, each, effect) for each in outlook.rivals)
                gain, loot = gain + hurt, loot + taken
            case one_offs.End(when="now"):
                gain += ending_worth(outlook, outlook.roster.cards[god].power, False)
            case one_offs.OneOff(when="now"):
                gain += _worth(outlook, effect)
            case one_offs.OneOff() | battle_effects.Save() | battle_effects.Substitute():
                gain += outlook.weights.battle_power
    return gain, gift, loot


def _only(outlook: Outlook, selector: tuple[str, ...], purse: Purse) -> Purse:
    if ANY in selector:
        return purse
    purses = outlook.almanac.purses
    return purses.pack({resource: purses.count(purse, resource) for resource in selector})


def _theft(outlook: Outlook, rival: Rival, effect: one_offs.Steal) -> tuple[float, Purse]:
    stock = _only(outlook, effect.steal, rival.purse)
    loot = outlook.almanac.purses.top_up(outlook.purse, effect.amount, stock)
    return rival.weight * (rival.hoard[rival.purse] - rival.hoard[rival.purse - loot]), loot


def _worth(outlook: Outlook, effect: one_offs.OneOff) -> float:
    rules, player, weights, roster = outlook.rules, outlook.player, outlook.weights, outlook.roster
    rivals, tile_labels = outlook.rivals, rules.index.tile_labels
    match effect:
        case one_offs.Recruit():
            worths = [
                worth
                for id, worth in unit_worths(outlook).items()
                if selects(effect.recruit, roster.labels[id])
                and may_have_unit(rules, player, id)
                and (not effect.of_current_age or roster.units[id].age == player.age)
            ]
            return (
                max(worths) * effect.amount + outlook.unit_race.gain(effect.amount) if worths else 0
            )
        case one_offs.Sacrifice():
            owned = [id for id in player.units if selects(effect.sacrifice, roster.labels[id])]
            worths = sorted([sacrifice_worth(outlook, id, effect.becomes) for id in owned])
            return fsum(worths[-effect.amount :])
        case one_offs.Build():
            options = [
                free_building_worth(outlook, id)
                for id in rules.buildings
                if selects_id(effect.build, id) and may_have_building(rules, player, id)
            ]
        case one_offs.Destroy(whose="own"):
            return rough_worth(weights, effect)
        case one_offs.DestroyUnit():
            options = [
                unit_kill(outlook, rival, (id,))
                for rival in rivals
                for id in kinds(rival.player.units)
                if selects(effect.destroy_unit, rival.means.roster.labels[id])
            ]
        case one_offs.DestroyBuilding():
            options = [
                worth
                for rival in rivals
                for id, worth in razings(outlook, rival).items()
                if selects_id(effect.destroy_building, id)
            ]
        case one_offs.DestroyTile():
            options = [
                rival.weight * tile_worth(outlook, rival.player, id)
                for rival in rivals
                for id in kinds(rival.player.tiles)
                if selects(effect.destroy_tile, tile_labels[id])
            ]
        case one_offs.StealTile():
            options = [
                worth
                for rival in rivals
                for id, worth in tile_thefts(outlook, rival).items()
                if selects(effect.steal_tile, tile_labels[id])
            ]
        case one_offs.ExchangeTile():
            return weights.tile * outlook.lasting
        case one_offs.Discover():
            found = expected_find(outlook.land(player), effect.discover)
            return found * min(effect.picks, effect.discover) * weights.tile * outlook.lasting
        case one_offs.ExtraPlays():
            spare = (
                len(outlook.hand) - outlook.plays_left if outlook.board.phase == "actions" else 1
            )
            return weights.extra_play * min(effect.extra_plays, max(spare, 0))
        case one_offs.Claim():
            return outlook.victory_cube * outlook.board.victory_cards[effect.claim]
        case _:
            return rough_worth(weights, effect)
    return max(options, default=0.0) * effect.amount


def sacrifice_worth(outlook: Outlook, unit: str, becomes: str | None) -> float:
    if becomes is None:
        return -unit_loss(outlook, (unit,))
    worths = unit_worths(outlook)
    return worths[becomes] - worths[unit]


def free_building_worth(outlook: Outlook, building: str) -> float:
    if building in outlook.almanac.endings:
        return ending_worth(outlook, outlook.rules.buildings[building].effects, True)
    worth = building_worths(outlook, outlook.player, outlook.means, (building,))[building]
    return worth + outlook.building_race.gain(1)


def razings(outlook: Outlook, rival: Rival) -> dict[str, float]:
    """The worth of destroying each of a rival's buildings."""
    race = outlook.building_race.harm(rival.player.seat, 1)
    worths = building_worths(outlook, rival.player, rival.means, rival.player.buildings)
    return {id: rival.weight * worth + race for id, worth in worths.items()}
