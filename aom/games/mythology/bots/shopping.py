"""Filling a basket with units or buildings."""

from functools import lru_cache

from aom.games.mythology.bots.outlook import Outlook
from aom.games.mythology.bots.packed_resources import Purse, Purses, total
from aom.games.mythology.bots.pieces import building_worths, ending_worth, unit_worths
from aom.games.mythology.bots.races import Race
from aom.games.mythology.bots.resource_worth import Hoard

Ware = tuple[float, str, float, Purse, int, int]
"""Its appeal, id, worth, price and discount, and how many more may be owned."""
Basket = tuple[float, Purse]
"""The worth of what is bought, and the purse afterwards."""

_FADE = 0.9
"""Each further copy in one basket, as a part of the one before."""


class Shop:
    def __init__(self, purses: Purses, race: Race, wares: list[Ware], room: int) -> None:
        self._purses, self._race, self._hope = purses, race, race.hope()
        self.wares, self._room = sorted(wares, reverse=True), room

    def basket(self, purse: Purse, limit: int, hoard: Hoard, first: Ware | None = None) -> Basket:
        """Buy greedily, for as long as a ware is worth more than the cubes that it costs."""
        guard, hope = self._purses.guard, self._hope
        limit, gain, bought = min(limit, self._room), 0.0, 0
        if first is not None:
            _, _, gain, price, discount, _ = first
            purse -= discounted(self._purses, price, purse, discount) if discount else price
            bought = 1
        for ware in self.wares:
            _, _, worth, listed, discount, copies = ware
            if ware is first:
                worth, copies = worth * _FADE, copies - 1
            while copies and bought < limit:
                price = discounted(self._purses, listed, purse, discount) if discount else listed
                if (purse + guard - price) & guard != guard:
                    break
                if worth + hope <= hoard[purse] - hoard[purse - price]:
                    break
                gain, purse, bought = gain + worth, purse - price, bought + 1
                worth, copies = worth * _FADE, copies - 1
        return (gain + self._race.gain(bought) if bought else 0.0), purse

    def wish(self, cubes: int, limit: int, ceiling: Purse) -> Purse:
        """The price of the best basket for so many cubes of any kinds, up to a ceiling of each."""
        wish, limit = 0, min(limit, self._room)
        for _, _, worth, price, discount, copies in self.wares:
            if discount:
                price = discounted(self._purses, price, ceiling, discount)
            size = total(price)
            while copies and limit and size <= cubes and worth + self._hope > size / 2:
                if not self._purses.covers(ceiling, wish + price):
                    break
                wish, cubes, limit, copies = wish + price, cubes - size, limit - 1, copies - 1
        return wish


@lru_cache(maxsize=8192)
def discounted(purses: Purses, price: Purse, purse: Purse, discount: int) -> Purse:
    """The price less the cubes that the purse can spare least."""
    held, ones = purses.counts(purse), list(purses.one.values())
    for _ in range(min(discount, total(price))):
        owed = enumerate(purses.counts(price))
        price -= ones[min([(held[at] - due, at) for at, due in owed if due])[1]]
    return price


def unit_shop(outlook: Outlook, god: str | None) -> Shop:
    shop: Shop | None = outlook.notes.get((unit_shop, god))
    if shop is None:
        player, rank = outlook.player, outlook.rules.index.age_rank
        worths, prices = unit_worths(outlook), outlook.means_with(god).prices
        hope, age, wares = outlook.unit_race.hope(), rank[player.age], []
        for id, unit in outlook.roster.units.items():
            if rank[unit.age] <= age:
                copies = 99 if unit.figures is None else unit.figures - player.units.count(id)
                appeal = (worths[id] + hope) / (total(prices[id]) + outlook.weights.slot)
                wares.append((appeal, id, worths[id], prices[id], 0, max(copies, 0)))
        shop = Shop(outlook.almanac.purses, outlook.unit_race, wares, 99)
        outlook.notes[unit_shop, god] = shop
    return shop


def building_shop(
    outlook: Outlook, god: str | None, discounts: dict[str, int] | None = None
) -> Shop:
    """`discounts` are those of a Build that is under way."""
    shop: Shop | None = outlook.notes.get((building_shop, god))
    if shop is None:
        almanac, player, rules = outlook.almanac, outlook.player, outlook.rules
        rank, owned = rules.index.age_rank, player.buildings
        copies = {
            id: left
            for id, building in rules.buildings.items()
            if (left := building.limit - owned.count(id)) > 0
            and rank[building.age] <= rank[player.age]
        }
        worths = building_worths(outlook, player, outlook.means, tuple(copies))
        for id in almanac.endings:
            if id in worths:
                worths[id] = ending_worth(outlook, rules.buildings[id].effects, True)
        if discounts is None:
            discounts = outlook.means_with(god).discounts
        hope, wares = outlook.building_race.hope(), []
        for id, worth in worths.items():
            price = almanac.building_prices[id]
            appeal = (worth + hope) / (total(price) + outlook.weights.slot)
            wares.append((appeal, id, worth, price, discounts.get(id, 0), copies[id]))
        room = rules.rules.city_spaces - len(owned)
        shop = outlook.notes[building_shop, god] = Shop(
            almanac.purses, outlook.building_race, wares, room
        )
    return shop
