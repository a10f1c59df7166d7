"""The good ways to play one card with one purse."""

from collections.abc import Iterator
from math import fsum

from attrs import define

from aom.core.bags import Bag, kinds
from aom.core.moves import Move
from aom.games.mythology.bots.appraisal import Appraisal
from aom.games.mythology.bots.goals import SOUGHT, Want, has_goals, lead_with, wants_of
from aom.games.mythology.bots.outlook import Hoard, Outlook
from aom.games.mythology.bots.packed_cubes import Purse, total
from aom.games.mythology.bots.raids import Prospect, Raid, estimate, raids_on
from aom.games.mythology.bots.survey import Means, Ware
from aom.games.mythology.bots.trials import played
from aom.games.mythology.model.notation import ADVANCE, BUY_VICTORY, GATHER
from aom.games.mythology.model.pieces import Card
from aom.games.mythology.model.references import AREAS, Area
from aom.games.mythology.rules.battle.mustering import targets
from aom.games.mythology.rules.cards import god_price
from aom.games.mythology.rules.offers import Piece
from aom.games.mythology.rules.production import ALL

_MOST_BOUGHT, _MOST_COMPARED = 8, 3
_COUNTED_ELSEWHERE = ("cubes", "might", "units")
"""What a god adds to a peaceful action in these shows in the means that it lends."""


@define(eq=False)
class Stock:
    """What a seat has at some point of a plan."""

    purse: Purse
    ages: int = 0
    """How many it has advanced on the way."""
    bought: tuple[Ware, ...] = ()

    def holding(self, purse: Purse) -> "Stock":
        return Stock(purse, self.ages, self.bought)


@define(eq=False)
class Play:
    gain: float
    """Apart from the cubes in hand."""
    after: Stock
    moves: tuple[Move, ...] = ()
    """Those of the action, as far as they are settled."""
    hope: float = 0.0
    """What it lets the next play gain, so that a plan does not drop it too soon."""
    raid: Prospect | None = None
    invokes: bool = False


@define(eq=False)
class Blessing:
    """What a card's effects or its god's power were found to do in this very position."""

    gain: float
    boost: float
    """What it adds to the card's action, if that is taken."""
    given: Purse
    taken: Purse
    means: Means


class Plays:
    def __init__(self, outlook: Outlook, later_cards: Bag) -> None:
        """`later_cards` are those that a Trade might prepare for."""
        self.outlook, self.appraisal, self._later = outlook, outlook.appraisal, later_cards
        self._w, self._purses = outlook.weights, outlook.purses
        self.means = self.appraisal.own.means
        self._bank = self._purses.pack(outlook.board.bank)
        self._blessings: dict[tuple[str, bool], Blessing] = {}
        self.prize = self.appraisal.prize * self.appraisal.victory * self._w.prize

    def of(self, id: str, stock: Stock, hoard: Hoard) -> list[Play]:
        """With its god, and without."""
        card, outlook = self.means.cards[id], self.outlook
        if card.moment or outlook.forbids(id):
            return []
        if card.effects:
            plays = self._blessed(id, stock, hoard, god=False)
        else:
            plays = _ACTIONS.get(card.action, Plays._buy)(self, id, card, self.means, stock, hoard)
        if card.power:
            price = self._purses.pack(god_price(outlook.rules, outlook.board, outlook.player, id))
            if self._purses.covers(stock.purse, price):
                plays += self._blessed(id, stock.holding(stock.purse - price), hoard, god=True)
        if (seek := self.outlook.mind.taste.seek) and seek == Piece("card", id):
            plays = [*plays, Play(0, stock.holding(stock.purse))]
            for play in plays:
                play.gain += 3 * SOUGHT * (play.invokes or not card.power)
        return plays

    def _blessed(self, id: str, stock: Stock, hoard: Hoard, *, god: bool) -> list[Play]:
        blessing = self._blessings.get((id, god)) or self._blessing(id, god)
        card, purse = blessing.means.cards[id], stock.purse + blessing.given
        purse -= self._purses.lesser(purse, blessing.taken)
        stock = stock.holding(purse)
        plays = _ACTIONS.get(card.action, Plays._buy)(self, id, card, blessing.means, stock, hoard)
        boost, plays = blessing.boost * bool(plays), plays or [Play(0, stock.holding(purse))]
        for play in plays:
            play.gain, play.invokes = play.gain + blessing.gain + boost, god
        return plays

    def _blessing(self, id: str, god: bool) -> Blessing:
        outlook, appraisal, survey = self.outlook, self.appraisal, self.appraisal.survey
        state = played(outlook.rules, outlook.board, outlook.seat, id, god=god)
        player, now, card = outlook.player, state.board.players[outlook.seat], outlook.cards[id]
        gain, boost = outlook.gain(state, own_cubes=False) + outlook.mind.taste.gods * god, 0.0
        goods = survey.of_card(player.culture, player.age, id).goods.get(card.action, {})
        for good, amount in goods.items() if god or not card.power else ():
            if card.action == "attack" or good not in _COUNTED_ELSEWHERE:
                boost += appraisal.rates[good] * amount
        same = self._purses.lesser(outlook.purse, after := self._purses.pack(now.resources))
        cubes, means = (after - same, outlook.purse - same), survey.means_of(player, id, god)
        found = self._blessings[id, god] = Blessing(gain, boost, *cubes, means)
        return found

    def _explore(self, id: str, card: Card, means: Means, stock: Stock, hoard: Hoard) -> list[Play]:
        appraisal, w, gain = self.appraisal, self._w, 0.0
        drawn = len(appraisal.camps) + (card.extra_tiles or 0)
        for camp in appraisal.camps.values() if self.outlook.board.pool else ():
            own = camp is appraisal.own
            worth = appraisal.rates["tiles"] + own * appraisal.mind.taste.tiles * appraisal.future
            chance = 1 - (1 - camp.land.fits) ** (drawn - (not own))
            gain += chance * worth * camp.weight * (w.explore if own else w.shared_explore)
        return [Play(gain, stock.holding(stock.purse))] if gain > 0 else []

    def _gather(self, id: str, card: Card, means: Means, stock: Stock, hoard: Hoard) -> list[Play]:
        return self.gathers(means, card.collects or ALL, stock, hoard)

    def gathers(self, means: Means, collects: str, stock: Stock, hoard: Hoard) -> list[Play]:
        lesser, purse, found = self._purses.lesser, stock.purse, []
        for label, cubes, cost in self.appraisal.noted(_harvests, means, collects):
            after = purse + lesser(cubes, self._bank)
            cost += self._armed(label) if self._w.arming and means.shares_harvest else 0
            found.append((hoard[after] - cost, label, after, cost))
        found.sort(reverse=True)
        best = found[: 1 + hoard.playing]
        return [Play(-cost, stock.holding(after), (GATHER[id],)) for _, id, after, cost in best]

    def _armed(self, label: str) -> float:
        """What it costs that the rivals could buy units with their share of a harvest."""
        cost = 0.0
        for camp in self.appraisal.rivals:
            if share := camp.land.shared.get(label):
                held = self._purses.pack(self.outlook.board.players[camp.player.seat].resources)
                cost += camp.share * (camp.means.recruits(held + share) - camp.means.recruits(held))
        return self._w.arming * self._w.spite * cost

    def _advance(self, id: str, card: Card, means: Means, stock: Stock, hoard: Hoard) -> list[Play]:
        prices = [] if stock.ages or means.age_needs else means.age_prices[id]
        prices = prices if self.appraisal.noted(has_goals) else []
        if not (prices and self._purses.covers(stock.purse, prices[0])):
            return []
        after = Stock(stock.purse - prices[0], 1, stock.bought)
        return [Play(self.outlook.wishes.age, after, (ADVANCE,))]

    def _buy(self, id: str, card: Card, means: Means, stock: Stock, hoard: Hoard) -> list[Play]:
        wants = self.appraisal.noted(wants_of, means, card.action, stock.purse)
        return self.shopping(wants, card.limit or 1, stock, hoard) if wants else []

    def shopping(self, wants: list[Want], limit: int, stock: Stock, hoard: Hoard) -> list[Play]:
        """Each time, the purchase that pays best among the first few that can be afforded."""
        purses, rank, purse = self._purses, self.means.rank + stock.ages, stock.purse
        bought, gain, moves = stock.bought, 0.0, list[Move]()
        while len(moves) < limit and len(moves) < _MOST_BOUGHT:
            best, most, cubes, tried = None, hoard[purse], total(purse), 0
            for want in wants:
                if (ware := want.ware).cost > cubes or ware.rank > rank:
                    continue
                if total(paid := purses.lesser(purse, ware.price)) < ware.cost:
                    continue
                if (copies := bought.count(ware)) >= want.room:
                    continue
                paid = purses.some(paid, ware.cost) if ware.discount else paid
                worth = want.worth * self._w.sameness**copies
                if worth + hoard[purse - paid] > most:
                    best, most = (want, worth, paid), worth + hoard[purse - paid]
                # Where cubes will run out before the card does, the best for its price is enough.
                scarce = best and cubes < 2 * ware.cost and limit - len(moves) > 1
                if (tried := tried + 1) == _MOST_COMPARED or scarce:
                    break
            if best is None:
                break
            want, worth, paid = best
            purse, gain, bought = purse - paid, gain + worth, (*bought, want.ware)
            moves.append(want.ware.move)
        return [Play(gain, Stock(purse, stock.ages, bought), (*moves,))] if moves else []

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
            return purses.some(to_be_had, cubes, aim, storable, means.staples, means.storage)

        for aim, worth in dict(self._aims(stock, cubes)).items() if hoard.playing else ():
            hope = (worth - total(aim)) * self._w.patience
            if hope > 0 and not purses.covers(purse, aim) and purses.covers(to_be_had, aim):
                plays.append(Play(0, stock.holding(shaped(aim)), hope=hope))
        if not hoard.playing and self.appraisal.later:
            goal = self.outlook.goal
            kept = purses.lesser(goal.price if goal else means.staples, means.storage)
            plays.append(Play(0, stock.holding(shaped(kept))))
        if price := means.victory_price:
            count = min(cubes // total(price), self.outlook.board.victory_bank, _MOST_BOUGHT)
            if count and purses.covers(after := shaped(price * count), price * count):
                left = stock.holding(after - price * count)
                gain = count * self.appraisal.victory
                if count == self.outlook.board.victory_bank:  # The last ends the game this turn.
                    wins = self.appraisal.noted(lead_with, None) + count > 0
                    gain = self.appraisal.win / 4 if wins else 0
                plays.append(Play(gain, left, (BUY_VICTORY,) * count))
        return plays

    def _aims(self, stock: Stock, cubes: int) -> Iterator[tuple[Purse, float]]:
        """What each later card could buy with so many cubes of any kind, and its worth."""
        means, rank = self.means, self.means.rank + stock.ages
        for id in kinds(self._later):
            card = means.cards[id]
            for price in means.age_prices.get(id, [])[: not stock.ages]:
                if total(price) <= cubes:
                    yield price, self.outlook.wishes.age
            if card.action in _ACTIONS:
                continue
            wants = self.appraisal.noted(wants_of, means, card.action, self._purses.boundless)
            wants = [w for w in wants if w.ware.rank <= rank and 0 < total(w.ware.price) <= cubes]
            if want := max(wants[:4], key=lambda want: want.worth, default=None):
                count = min(card.limit or 1, want.room, cubes // total(want.ware.price), 2)
                yield want.ware.price * count, want.worth * count

    def _attack(self, id: str, card: Card, means: Means, stock: Stock, hoard: Hoard) -> list[Play]:
        if not (found := self.attacks(means, card.limit or 1)):
            return []
        (gain, chance, raid), loot = found[0], 0
        # Only the cubes that can be counted on go towards the later plays.
        if count := int(raid.cubes * chance**3 + 0.3):
            held = self._purses.pack(self.outlook.board.players[raid.victim.player.seat].resources)
            goal, lesser = self.outlook.goal, self._purses.lesser
            aims = goal.price if goal else 0, means.staples
            loot = self._purses.some(held, count, *[a - lesser(a, stock.purse) for a in aims])
        after = stock.holding(stock.purse + loot)
        return [Play(gain - total(loot), after, (raid.move,), raid=found[0])]

    def attacks(self, means: Means, limit: int) -> list[Prospect]:
        """Those that may be worth making, the best first."""
        raids = [raid for raid in self.raids(means, limit) if raid.richest]
        found = [estimate(self.appraisal, raid, self.prize) for raid in raids]
        return sorted([each for each in found if each.tempts], key=lambda each: -each.worth)

    def raids(self, means: Means, limit: int) -> list[Raid]:
        appraisal, players, found = self.appraisal, self.outlook.board.players, []
        for seat, areas in _victims(self.outlook).items():
            held = min(sum(players[seat].resources.values()), means.spoils["holding"])
            found += appraisal.noted(raids_on, appraisal.camps[seat], means, limit, held, areas)
        return found


_ACTIONS = {
    "explore": Plays._explore,
    "gather": Plays._gather,
    "trade": Plays._trade,
    "new_age": Plays._advance,
    "attack": Plays._attack,
}


def _victims(outlook: Outlook) -> dict[str, tuple[Area, ...]]:
    """The areas that may be attacked, by seat."""
    rules, board = outlook.rules, outlook.board
    if rules.index.musters_freely:
        return dict.fromkeys(board.neighbours(outlook.seat) if outlook.player.units else (), AREAS)
    found = [*targets(rules, board, outlook.seat, outlook.appraisal.survey.usual_army)]
    return {seat: tuple([area for id, area in found if id == seat]) for seat, _ in found}


def _harvests(appraisal: Appraisal, means: Means, collects: str) -> list[tuple[str, Purse, float]]:
    """What can be named, what it brings, and what the others' share of it costs."""
    land, found = appraisal.survey.land(means, appraisal.own.player.tiles), []
    rate = appraisal.weights.shared_harvest * means.shares_harvest
    for label in land.richest if collects == "choice" else (collects,):
        theirs = [c.weight * total(c.land.shared.get(label, 0)) for c in appraisal.rivals]
        found.append((label, land.harvests.get(label, means.income), -rate * fsum(theirs)))
    return found
