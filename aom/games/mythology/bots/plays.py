"""The good ways to play one card with one purse."""

from collections.abc import Iterable
from math import fsum

from attrs import define, evolve

from aom.core.bags import Bag
from aom.core.chance import Chance
from aom.core.moves import Move
from aom.core.sharing import shared
from aom.games.mythology.bots.appraisal import Appraisal
from aom.games.mythology.bots.goals import SOUGHT, Want, lead_now, wishes
from aom.games.mythology.bots.outlook import Hoard, Outlook
from aom.games.mythology.bots.packed_cubes import Purse, Purses, total
from aom.games.mythology.bots.raids import Prospect, Raid, estimate, raids_on
from aom.games.mythology.bots.survey import Land, Means
from aom.games.mythology.bots.trials import played
from aom.games.mythology.model.notation import ADVANCE, BUY_VICTORY, GATHER
from aom.games.mythology.model.pieces import Card
from aom.games.mythology.rules.actions.attack import PickTarget
from aom.games.mythology.rules.cards import god_price
from aom.games.mythology.rules.offers import Piece
from aom.games.mythology.rules.production import ALL
from aom.games.mythology.rules.state import State

Basket = tuple[Want, ...]

_MOST_BOUGHT, _MOST_COMPARED, _MOST_COMBINED = 8, 3, 6
_COUNTED_ELSEWHERE = ("cubes", "might", "units")
"""What a god adds to a peaceful action in these shows in the means that it lends."""


@define(eq=False)
class Stock:
    """What a seat has at some point of a plan."""

    purse: Purse
    ages: int = 0
    """How many it has advanced on the way."""
    recruits: float = 0.0
    bought: Basket = ()
    first: bool = False
    """Whether nothing has been played yet."""

    def holding(self, purse: Purse) -> "Stock":
        return Stock(purse, self.ages, self.recruits, self.bought)


@define(eq=False)
class Play:
    gain: float
    """Apart from the cubes in hand."""
    after: Stock
    moves: tuple[Move, ...] = ()
    """Those of the action, as far as they are settled."""
    hope: float = 0.0
    """What it lets the next play gain, so that a plan does not drop it too soon."""
    raid: Raid | None = None
    invokes: bool = False


@define(eq=False)
class Blessing:
    """What a card's effects or its god's power were found to do in this very position."""

    gain: float
    boost: float
    """What it adds to the card's action, if that is taken."""
    given: Purse
    taken: Purse
    recruits: float
    means: Means


class Plays:
    def __init__(self, outlook: Outlook, later_cards: Bag) -> None:
        """`later_cards` are those that a Trade might prepare for."""
        self.outlook, self.appraisal, self._later = outlook, outlook.appraisal, later_cards
        self._w, self._purses = outlook.weights, outlook.purses
        self.means = self.appraisal.own.means
        self._bank = self._purses.pack(outlook.board.bank)
        self._attacks: dict[object, list[Prospect]] = {}
        self._blessings: dict[tuple[str, bool], Blessing] = {}
        self.prize = self.appraisal.prize * self.appraisal.victory * self._w.prize
        self._victims: dict[str, tuple[str, ...]] = {}

    def of(self, id: str, stock: Stock, hoard: Hoard) -> list[Play]:
        """With its god, and without."""
        card, outlook = self.means.cards[id], self.outlook
        if card.moment or outlook.forbids(id):
            return []
        if card.effects:
            plays = self._blessed(id, self._blessing(id, god=False), stock, hoard)
        else:
            plays = _ACTIONS.get(card.action, Plays._buy)(self, id, card, self.means, stock, hoard)
        if card.power:
            price = self._purses.pack(god_price(outlook.rules, outlook.board, outlook.player, id))
            if self._purses.covers(stock.purse, price):
                paid = evolve(stock, purse=stock.purse - price)
                plays = plays + self._blessed(id, self._blessing(id, god=True), paid, hoard)
        if (seek := self.outlook.mind.taste.seek) and seek == Piece("card", id):
            plays = [*plays, Play(0, stock.holding(stock.purse))]
            for play in plays:
                play.gain += SOUGHT * (play.invokes or not card.power)
        return plays

    def _blessed(self, id: str, blessing: Blessing, stock: Stock, hoard: Hoard) -> list[Play]:
        card, purse = blessing.means.cards[id], stock.purse + blessing.given
        purse -= self._purses.lesser(purse, blessing.taken)
        stock = evolve(stock, purse=purse, recruits=stock.recruits + blessing.recruits)
        plays = _ACTIONS.get(card.action, Plays._buy)(self, id, card, blessing.means, stock, hoard)
        boost, plays = blessing.boost * bool(plays), plays or [Play(0, stock.holding(purse))]
        for play in plays:
            play.gain += blessing.gain + boost
            play.invokes = blessing.means.board.invoked
        return plays

    def _blessing(self, id: str, *, god: bool) -> Blessing:
        if (id, god) not in self._blessings:
            outlook, purses, appraisal = self.outlook, self._purses, self.appraisal
            survey, player, card = appraisal.survey, outlook.player, outlook.cards[id]
            state = played(outlook.rules, outlook.board, outlook.seat, id, god=god)
            outlook.mind.work += 5
            now = state.board.players[outlook.seat]
            before, after = outlook.purse, purses.pack(now.resources)
            same, boost = purses.lesser(before, after), 0.0
            gives = survey.of_card(player.culture, player.age, id)
            for good, amount in gives.goods.get(card.action, {}).items():
                if card.action == "attack" or good not in _COUNTED_ELSEWHERE:
                    boost += appraisal.rates[good] * amount
            recruits = survey.strengths.force(now.culture, now.units).tiers[0]
            self._blessings[id, god] = Blessing(
                outlook.gain(state, own_cubes=False) + outlook.mind.taste.gods * god,
                boost if god or not card.power else 0,
                after - same,
                before - same,
                max(0, recruits - appraisal.own.force.tiers[0]),
                survey.means_of(player, id, god),
            )
        return self._blessings[id, god]

    def _explore(self, id: str, card: Card, means: Means, stock: Stock, hoard: Hoard) -> list[Play]:
        drawn = len(self.outlook.board.players) + (card.extra_tiles or 0)
        gain = self.appraisal.noted(_exploring, drawn) if self.outlook.board.pool else 0
        return [Play(gain, stock.holding(stock.purse))] if gain > 0 else []

    def _gather(self, id: str, card: Card, means: Means, stock: Stock, hoard: Hoard) -> list[Play]:
        return self.gathers(means, card.collects or ALL, stock, hoard)

    def gathers(self, means: Means, collects: str, stock: Stock, hoard: Hoard) -> list[Play]:
        lesser, purse, found = self._purses.lesser, stock.purse, []
        for label, cubes, cost in self.appraisal.noted(_harvests, means, collects):
            after = purse + lesser(cubes, self._bank)
            found.append((hoard[after] - cost, label, after, cost))
        found.sort(reverse=True)
        return [
            Play(-cost, stock.holding(after), (GATHER[label],))
            for _, label, after, cost in found[: 1 + hoard.playing]
        ]

    def _advance(self, id: str, card: Card, means: Means, stock: Stock, hoard: Hoard) -> list[Play]:
        prices = [] if stock.ages or means.age_needs else means.age_prices[id]
        if not (prices and self._purses.covers(stock.purse, prices[0])):
            return []
        after = Stock(stock.purse - prices[0], 1, stock.recruits, stock.bought)
        return [Play(self.outlook.wishes.age, after, (ADVANCE,))]

    def _buy(self, id: str, card: Card, means: Means, stock: Stock, hoard: Hoard) -> list[Play]:
        return self.shopping(self.wants(card.action, means), card.limit or 1, stock, hoard)

    def wants(self, action: str, means: Means) -> list[Want]:
        return self.appraisal.noted(wishes, means).wants.get(action, [])

    def shopping(self, wants: list[Want], limit: int, stock: Stock, hoard: Hoard) -> list[Play]:
        """Each time, the purchase that pays best among the first few that can be afforded."""
        purses, rank, purse = self._purses, self.means.rank + stock.ages, stock.purse
        bought, recruits, gain, moves = stock.bought, stock.recruits, 0.0, list[Move]()
        while len(moves) < limit and len(moves) < _MOST_BOUGHT:
            best, most, cubes, tried = None, hoard[purse], total(purse), 0
            for want in wants:
                if (ware := want.ware).cost > cubes or ware.rank > rank:
                    continue
                if total(paid := purses.lesser(purse, ware.price)) < ware.cost:
                    continue
                if (copies := bought.count(want)) >= want.room:
                    continue
                paid = purses.some(paid, ware.cost) if ware.discount else paid
                worth = want.worth * self._w.sameness**copies
                if worth + hoard[purse - paid] > most:
                    best, most = (want, worth, paid), worth + hoard[purse - paid]
                if (tried := tried + 1) == _MOST_COMPARED:
                    break
            if best is None:
                break
            want, worth, paid = best
            purse, recruits, gain = purse - paid, recruits + want.might, gain + worth
            bought += (want,)
            moves.append(want.ware.move)
        return [Play(gain, Stock(purse, stock.ages, recruits, bought), (*moves,))] if moves else []

    def basket(self, wants: list[Want], limit: int, purse: Purse, hoard: Hoard) -> Basket:
        """The best few purchases together, which taking the best one each time can miss."""
        covers, sameness = self._purses.covers, self._w.sameness
        wants = [want for want in wants if covers(purse, want.ware.price)][:_MOST_COMBINED]

        def best(start: int, purse: Purse, bought: Basket) -> tuple[float, Basket]:
            found = hoard[purse], bought
            for at in range(start, len(wants)) if len(bought) < min(limit, 4) else ():
                want = wants[at]
                if covers(purse, want.ware.price) and (copies := bought.count(want)) < want.room:
                    worth, whole = best(at, purse - want.ware.price, (*bought, want))
                    worth += want.worth * sameness**copies
                    found = (worth, whole) if worth > found[0] else found
            return found

        return best(0, purse, ())[1]

    def _trade(self, id: str, card: Card, means: Means, stock: Stock, hoard: Hoard) -> list[Play]:
        return self.trades(means, means.fees.get(id, 0), stock, hoard)

    def trades(self, means: Means, fee: int, stock: Stock, hoard: Hoard) -> list[Play]:
        """Each ends with the cubes for one aim, or for as many victory cubes as can be had."""
        purses, purse = self._purses, stock.purse
        cubes, plays = total(purse) - fee, []
        if cubes <= fee:
            return []
        to_be_had = purse + self._bank

        def shaped(aim: Purse) -> Purse:
            storable = purses.lesser(purse, means.storage)
            return purses.some(to_be_had, cubes, aim, storable, means.staples[0], means.storage)

        for aim, hope in self._aims(stock, cubes) if hoard.playing else ():
            if not purses.covers(purse, aim) and purses.covers(to_be_had, aim):
                plays.append(Play(0, stock.holding(shaped(aim)), hope=hope))
        if not hoard.playing and self.appraisal.later:
            goal = self.outlook.goal
            kept = purses.lesser(goal.price if goal else means.staples[1], means.storage)
            plays.append(Play(0, stock.holding(shaped(kept))))
        if price := means.victory_price:
            count = min(cubes // total(price), self.outlook.board.victory_bank, _MOST_BOUGHT)
            if count and purses.covers(after := shaped(price * count), price * count):
                left = stock.holding(after - price * count)
                gain = count * self.appraisal.victory
                if count == self.outlook.board.victory_bank:  # The last ends the game this turn.
                    wins = self.appraisal.noted(lead_now) + count > 0
                    gain = self.appraisal.win / 4 if wins else 0
                plays.append(Play(gain, left, (BUY_VICTORY,) * count))
        return plays

    def _aims(self, stock: Stock, cubes: int) -> Iterable[tuple[Purse, float]]:
        """What the later cards could buy with so many cubes of any kind, and the profit."""
        means, cards = self.means, self.means.cards
        for action, id in shared(_buying, means, self._later).items():
            aim, worth, left = 0, 0.0, min(cards[id].limit or 1, _MOST_BOUGHT)
            for price in means.age_prices.get(id, [])[: not stock.ages]:
                aim, worth = price, self.outlook.wishes.age * (total(price) <= cubes)
            wants = [w for w in self.wants(action, means) if w.ware.rank <= means.rank + stock.ages]
            for want in sorted(wants[:4], key=lambda want: want.ware.cost - want.worth):
                price = want.ware.price
                count = min(left, want.room, (cubes - total(aim)) // max(1, total(price)))
                aim, worth, left = aim + count * price, worth + count * want.worth, left - count
            if worth > total(aim):
                yield aim, (worth - total(aim)) * self._w.patience

    def _attack(self, id: str, card: Card, means: Means, stock: Stock, hoard: Hoard) -> list[Play]:
        found = self.attacks(means, card.limit or 1, stock.recruits, stock.first)
        if not found:
            return []
        gain, chance, raid = found[0]
        loot = 0
        # Only the cubes that can be counted on go towards the later plays.
        if count := int(raid.cubes * chance**3 + 0.3):
            held = self._purses.pack(self.outlook.board.players[raid.victim.player.seat].resources)
            goal, lesser = self.outlook.goal, self._purses.lesser
            aims = goal.price if goal else 0, means.staples[1]
            loot = self._purses.some(held, count, *[a - lesser(a, stock.purse) for a in aims])
        gain += self._w.haste * stock.first - total(loot)
        return [Play(gain, stock.holding(stock.purse + loot), (raid.move,), raid=raid)]

    def attacks(self, means: Means, limit: int, recruits: float, first: bool) -> list[Prospect]:
        """Those that are worth making, the best first."""
        key = means, limit, recruits, first
        if key not in self._attacks:
            appraisal, found = self.appraisal, []
            prize = self.prize * (1 if first else self._w.late_prize)
            for seat, areas in self.victims.items() if self.outlook.player.units else ():
                held = self._purses.pack(self.outlook.board.players[seat].resources)
                victim, most = appraisal.camps[seat], min(total(held), means.spoils["holding"])
                enemies = 0 if first else self._w.preempt * victim.means.recruits(held)
                for raid in appraisal.noted(raids_on, victim, means, limit, most, areas):
                    found.append(estimate(appraisal, raid, prize, recruits, enemies))
            self._attacks[key] = sorted([p for p in found if p.worth > 0], key=lambda p: -p.worth)
        return self._attacks[key]

    @property
    def victims(self) -> dict[str, tuple[str, ...]]:
        """The areas that may be attacked, by seat."""
        if not self._victims:
            outlook, limit = self.outlook, self.appraisal.survey.usual_army
            # Listing moves changes nothing, so the board need not be copied.
            state = State(Chance(0), outlook.rules, outlook.board, {}, {}, {})
            targets = shared(PickTarget, outlook.seat, limit).moves(state)
            self._victims = shared(_areas_by_seat, tuple(targets))
        return self._victims


_ACTIONS = {
    "explore": Plays._explore,
    "gather": Plays._gather,
    "trade": Plays._trade,
    "new_age": Plays._advance,
    "attack": Plays._attack,
}


def _buying(means: Means, hand: Bag) -> dict[str, str]:
    """The best card for each action that spends cubes."""
    ranked = sorted(hand, key=lambda id: (means.cards[id].limit or 0, id))
    best = {means.cards[id].action: id for id in ranked}
    return {
        action: id
        for action, id in best.items()
        if action not in ("explore", "gather", "trade", "attack")
    }


def _areas_by_seat(targets: tuple[Move, ...]) -> dict[str, tuple[str, ...]]:
    seats = [move.args[0] for move in targets if move.args]
    return {seat: tuple([m.args[1] for m in targets if m.args[:1] == (seat,)]) for seat in seats}


def _harvests(appraisal: Appraisal, means: Means, collects: str) -> list[tuple[str, Purse, float]]:
    """What can be named, what it brings, and what the others' share of it costs."""
    land = appraisal.survey.land(means, appraisal.own.player.tiles)
    labels = [collects]
    if collects == "choice":
        labels = shared(_richest, appraisal.survey.purses, land, means.staples[1])
    rate = appraisal.weights.shared_harvest * means.shares_harvest
    others = [(camp.land.shared, camp.weight * rate) for camp in appraisal.rivals]
    found = []
    for label in labels:
        cost = 0.0
        for theirs, weight in others:
            cost -= weight * total(theirs.get(label, 0))
        found.append((label, land.harvests.get(label, means.income), cost))
    return found


def _richest(purses: Purses, land: Land, useful: Purse) -> list[str]:
    sizes = {
        id: total(each + 2 * purses.lesser(each, useful)) for id, each in land.harvests.items()
    }
    return sorted(sizes.keys() - {ALL}, key=lambda id: (-sizes[id], id))[:5] or [*purses.one][:1]


def _exploring(appraisal: Appraisal, drawn: int) -> float:
    w, gains = appraisal.weights, []
    for camp in appraisal.camps.values():
        own = camp is appraisal.own
        chance, amount = appraisal.survey.best_tile(camp.land, drawn - (not own))
        worth = w.tile * (1 + w.tile_harvest / 2) * amount * appraisal.lasting * camp.weight
        liked = own * appraisal.mind.taste.tiles * appraisal.future
        worth += chance * (appraisal.swing(camp, "tile", 1) + liked)
        gains.append(worth * (w.explore if own else w.shared_explore))
    return fsum(gains)
