"""What playing a card would come to, from any purse that the seat might have by then."""

from math import fsum

from aom.core.bags import Bag, kinds
from aom.games.mythology.bots.land import expected_find, yields_as_placed, yields_at_best
from aom.games.mythology.bots.outlook import Outlook, projected_scores
from aom.games.mythology.bots.packed_resources import Purse, total
from aom.games.mythology.bots.pieces import age_worth
from aom.games.mythology.bots.powers import invoked
from aom.games.mythology.bots.resource_worth import Hoard
from aom.games.mythology.bots.shopping import Shop, building_shop, unit_shop
from aom.games.mythology.bots.warfare import best_assault
from aom.games.mythology.model.pieces import Card
from aom.games.mythology.rules.actions.new_age import price_of_age
from aom.games.mythology.rules.production import ALL

Outcome = tuple[float, Purse]
"""What is gained apart from resources, and the purse afterwards."""

_HARVESTS_PLANNED = 2
_CLOSING = 3
"""What it is worth, in victory cubes, to end the game early while ahead."""
_LIKELY = 0.65
"""From this chance of winning on, an attack's loot is planned with."""


def outcomes(outlook: Outlook, id: str, purse: Purse, hoard: Hoard, after: Bag) -> list[Outcome]:
    """The few ways of playing a card that are worth planning with, given the cards `after` it."""
    card = outlook.roster.cards[id]
    found = action_outcomes(outlook, card, None, purse, hoard, after)
    if card.power and outlook.almanac.purses.covers(purse, outlook.roster.god_prices[id]):
        blessed = god_outcomes(outlook, id, purse, hoard, after)
        if best_of(blessed, hoard) > best_of(found, hoard):
            return blessed
    return found


def best_of(found: list[Outcome], hoard: Hoard) -> float:
    return max([gain + hoard[purse] for gain, purse in found])


def god_outcomes(
    outlook: Outlook, id: str, purse: Purse, hoard: Hoard, after: Bag
) -> list[Outcome]:
    gift, purse = invoked(outlook, id, purse)
    god = id if id in outlook.roster.lasting_gods else None
    found = action_outcomes(outlook, outlook.roster.cards[id], god, purse, hoard, after)
    return [(gift + gain, left) for gain, left in found]


def action_outcomes(
    outlook: Outlook, card: Card, god: str | None, purse: Purse, hoard: Hoard, after: Bag
) -> list[Outcome]:
    purses = outlook.almanac.purses
    match card.action:
        case "gather":
            best = harvests(outlook, card.collects or ALL, god)[:_HARVESTS_PLANNED]
            ceiling = outlook.ceiling
            return [(-shared, purses.lesser(purse + own, ceiling)) for _, _, own, shared in best]
        case "recruit" | "build":
            return [_shop(outlook, card, god).basket(purse, card.limit or 1, hoard)]
        case "attack":
            assault = best_assault(outlook, card.limit or 1, god)
            if assault is None:
                return [(0.0, purse)]
            if assault.chance < _LIKELY or not assault.loot:
                return [(assault.worth, purse)]
            counted = hoard[outlook.purse + assault.loot] - hoard[outlook.purse]
            return [(assault.worth - counted, purse + assault.loot)]
        case "explore":
            return [(_exploring(outlook, card, god), purse)]
        case "trade":
            fee = min(card.fee or 0, outlook.means_with(god).highest_fee)
            deals = trades(outlook, total(purse) - fee, god, after)
            return [(gain, left) for gain, left, _ in deals] or [(0.0, purse)]
        case "new_age":
            price = _age_price(outlook, card)
            if price is not None and purses.covers(purse, price):
                gain = age_worth(outlook)
                if gain > hoard[purse] - hoard[purse - price]:
                    return [(gain, purse - price)]
            return [(0.0, purse)]


def _shop(outlook: Outlook, card: Card, god: str | None) -> Shop:
    return unit_shop(outlook, god) if card.action == "recruit" else building_shop(outlook, god)


def _age_price(outlook: Outlook, card: Card) -> Purse | None:
    age = outlook.rules.index.next_age.get(outlook.player.age)
    return (
        None if age is None else outlook.almanac.purses.pack(price_of_age(outlook.rules, card, age))
    )


Harvest = tuple[float, str, Purse, float]
"""A Gather's merit, what it names, what the seat collects, and the worth of the others' share."""


def harvests(outlook: Outlook, collects: str, god: str | None) -> list[Harvest]:
    """The Gathers that a card allows, the best first."""
    found: list[Harvest] | None = outlook.notes.get((harvests, collects, god))
    if found is not None:
        return found
    means, lesser = outlook.means_with(god), outlook.almanac.purses.lesser
    yields = yields_at_best(outlook.land(outlook.player), means.workers, means.harvests)
    names = [name for name in yields if name != ALL] if collects == "choice" else [collects]
    others = [
        (
            each,
            yields_as_placed(outlook.land(each.player), each.player.workers, each.means.harvests),
        )
        for each in (() if means.alone else outlook.rivals)
    ]
    hoard, purse, found = outlook.hoard(outlook.rounds_left > 0), outlook.purse, []
    for name in [name for name in names if yields[name]] or names:
        own, shared = yields[name] + means.income, 0.0
        after = lesser(purse + own, outlook.ceiling)
        bank = outlook.ceiling - after
        for rival, theirs in others:
            if theirs[name]:
                taken = lesser(theirs[name], bank)
                bank -= taken
                shared += rival.weight * (
                    rival.hoard[rival.purse + taken] - rival.hoard[rival.purse]
                )
        shared *= outlook.weights.shared_harvest
        found.append((hoard[after] - shared, name, own, shared))
    found.sort(reverse=True)
    outlook.notes[harvests, collects, god] = found
    return found


def _exploring(outlook: Outlook, card: Card, god: str | None) -> float:
    key = _exploring, card.extra_tiles, god
    gain: float | None = outlook.notes.get(key)
    if gain is None:
        means, land, weights = (
            outlook.means_with(god),
            outlook.land(outlook.player),
            outlook.weights,
        )
        drawn = min(len(outlook.board.players) + (card.extra_tiles or 0), len(outlook.board.pool))
        found = fsum([expected_find(land, drawn - 2 * pick) for pick in range(means.picks)])
        found *= 1 + weights.sated * (1 - len(land.tiles) / 8)
        drawn -= means.picks
        for at, rival in enumerate(() if means.alone else outlook.rivals):
            theirs = expected_find(outlook.land(rival.player), drawn - at)
            found -= weights.shared_explore * rival.weight * theirs
        gain = outlook.notes[key] = found * weights.explore * weights.tile * outlook.lasting
    return gain


Deal = tuple[float, Purse, Purse]
"""A Trade's gain, the purse afterwards, and the cubes paid for victory cubes on the way."""


def trades(outlook: Outlook, cubes: int, god: str | None, after: Bag) -> list[Deal]:
    """Ways to hold this many cubes: evenly, or with the price of what a later card could buy."""
    if cubes < 0:
        return []
    purses, ceiling = outlook.almanac.purses, outlook.ceiling
    wishes = [0]
    for id in kinds(after):
        card = outlook.roster.cards[id]
        if card.action in ("recruit", "build"):
            wishes.append(_shop(outlook, card, None).wish(cubes, card.limit or 1, ceiling))
        elif card.action == "new_age":
            price = _age_price(outlook, card)
            if price and total(price) <= cubes and purses.covers(ceiling, price):
                wishes.append(price)
    deals = [
        (0.0, wish + purses.spread(cubes - total(wish), ceiling - wish), 0)
        for wish in dict.fromkeys(wishes)
    ]
    price = outlook.means_with(god).victory_price
    if price is not None and outlook.board.victory_bank and purses.covers(ceiling, price):
        bought = min(outlook.board.victory_bank, cubes // max(total(price), 1))
        for count in range(max(1, bought - 2), bought + 1):
            left = purses.spread(cubes - count * total(price), ceiling - price)
            deals.append((_victory_bought(outlook, count), left, price))
    return deals


def _victory_bought(outlook: Outlook, count: int) -> float:
    """Buying the bank's last cubes makes this turn the last, which suits only the leader."""
    cubes = count
    if count == outlook.board.victory_bank:
        scores = projected_scores(outlook.almanac, outlook.board)
        own = scores.pop(outlook.seat) + count
        cubes += _CLOSING if own > max(scores.values()) else -_CLOSING
    return cubes * outlook.victory_cube
