"""The good ways to play one card with one purse."""

from collections.abc import Callable, Iterable, Sequence
from functools import cached_property, lru_cache
from math import fsum

from attrs import define, evolve

from aom.core.chance import Chance
from aom.core.moves import Move
from aom.core.sharing import shared
from aom.games.mythology.bots.appraisal import Appraisal, Camp
from aom.games.mythology.bots.goals import SOUGHT, WIN, Want, lead_now, wishes
from aom.games.mythology.bots.outlook import Hoard, Outlook
from aom.games.mythology.bots.purses import Purse, total
from aom.games.mythology.bots.raids import Prospect, Raid, estimate, prize_cubes, raids_on
from aom.games.mythology.bots.survey import Means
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
    def __init__(self, outlook: Outlook, later_cards: Sequence[str]) -> None:
        """`later_cards` are those that a Trade might prepare for."""
        self.outlook, self.appraisal, self._later = outlook, outlook.appraisal, later_cards
        self._w, self._purses, self.means = (
            outlook.weights,
            outlook.purses,
            self.appraisal.own.means,
        )
        self._bank = self._purses.pack(outlook.board.bank)
        self._attacks: dict[object, list[Prospect]] = {}
        self._targets: list[tuple[Camp, tuple[str, ...]]] | None = None
        self._blessings: dict[tuple[str, bool], Blessing] = {}
        self._actions: dict[str, Callable[[str, Card, Means, Stock, Hoard], list[Play]]] = {
            "explore": self._explore,
            "gather": self._gather,
            "trade": self._trade,
            "new_age": self._advance,
            "attack": self._attack,
        }

    def of(self, id: str, stock: Stock, hoard: Hoard) -> list[Play]:
        """With its god, and without."""
        card = self.means.cards[id]
        if card.moment:
            return []
        if card.effects:
            plays = self._blessed(id, self._blessing(id, god=False), stock, hoard)
        else:
            plays = self._actions.get(card.action, self._buy)(id, card, self.means, stock, hoard)
        if card.power:
            outlook = self.outlook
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
        stock = Stock(
            purse, stock.ages, stock.recruits + blessing.recruits, stock.bought, stock.first
        )
        plays = self._actions.get(card.action, self._buy)(id, card, blessing.means, stock, hoard)
        for play in (plays := plays or [Play(0, stock.holding(purse))]):
            play.gain += blessing.gain + blessing.boost * bool(
                play.moves or card.action == "explore"
            )
            play.invokes = blessing.means.estate.invoked
        return plays

    def _blessing(self, id: str, *, god: bool) -> Blessing:
        if (id, god) not in self._blessings:
            outlook, purses, appraisal = self.outlook, self._purses, self.appraisal
            survey, player, card = appraisal.survey, outlook.player, outlook.cards[id]
            state = played(outlook.rules, outlook.board, outlook.seat, id, god=god)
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
            for _, label, after, cost in found[: 1 + (hoard is self.outlook.open_hoard)]
        ]

    def _advance(self, id: str, card: Card, means: Means, stock: Stock, hoard: Hoard) -> list[Play]:
        prices = means.age_prices.get(id)
        if (
            stock.ages
            or means.age_needs
            or not prices
            or not self._purses.covers(stock.purse, prices[0])
        ):
            return []
        after = Stock(stock.purse - prices[0], 1, stock.recruits, stock.bought)
        return [Play(self.outlook.wishes.age, after, (ADVANCE,))]

    def _buy(self, id: str, card: Card, means: Means, stock: Stock, hoard: Hoard) -> list[Play]:
        return self.shopping(self.wants(card.action, means), card.limit or 1, stock, hoard)

    def wants(self, action: str, means: Means) -> list[Want]:
        found: list[Want] = self.appraisal.noted(wishes, means).wants.get(action, [])
        return found

    def shopping(self, wants: list[Want], limit: int, stock: Stock, hoard: Hoard) -> list[Play]:
        """Each time, the purchase that pays best among the first few that can be afforded."""
        purses, rank = self._purses, self.means.rank + stock.ages
        purse, bought, recruits, gain = stock.purse, stock.bought, stock.recruits, 0.0
        moves: list[Move] = []
        while len(moves) < min(limit, _MOST_BOUGHT):
            best, most, tried, cubes = None, hoard[purse], 0, total(purse)
            # With one more place on the card, the cubes that are left can still buy something.
            spare = self._w.thrift if len(moves) + 1 < limit else 0.0
            for want in wants:
                ware = want.ware
                if ware.cost > cubes or ware.rank > rank:
                    continue
                if ware.discount:
                    paid = purses.lesser(purse, ware.price)
                    if total(paid) < ware.cost:
                        continue
                    paid = purses.some(paid, ware.cost)
                elif not purses.covers(purse, paid := ware.price):
                    continue
                worth = want.worth
                if want in bought:
                    if (copies := bought.count(want)) >= want.room:
                        continue
                    worth *= self._w.sameness**copies
                score = worth + hoard[purse - paid]
                if best:
                    score += (
                        spare * (best[0].ware.cost - ware.cost) * min(best[0].value, want.value)
                    )
                if score > most:
                    best, most = (want, worth, paid), worth + hoard[purse - paid]
                if (tried := tried + 1) == _MOST_COMPARED:
                    break
            if best is None:
                break
            want, worth, paid = best
            purse, bought, gain = purse - paid, (*bought, want), gain + worth
            recruits += want.might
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

        playing = hoard is self.outlook.open_hoard
        for aim, hope in self._aims(stock, cubes) if playing else ():
            if not purses.covers(purse, aim) and purses.covers(to_be_had, aim):
                plays.append(Play(0, stock.holding(shaped(aim)), hope=hope))
        if not playing and self.appraisal.later:
            goal = self.outlook.goal
            kept = purses.lesser(goal.price if goal else means.staples[1], means.storage)
            plays.append(Play(0, stock.holding(shaped(kept))))
        if price := means.victory_price:
            count = min(cubes // total(price), self.outlook.board.victory_bank, _MOST_BOUGHT)
            if count and purses.covers(after := shaped(price * count), price * count):
                left = stock.holding(after - price * count)
                plays.append(Play(self._scoring(count), left, (BUY_VICTORY,) * count))
        return plays

    def _scoring(self, count: int) -> float:
        """The bank's last victory cube ends the game with this turn."""
        appraisal, worth = self.appraisal, float(count)
        if count == appraisal.board.victory_bank:
            worth += WIN / 4 if appraisal.noted(lead_now) + count > 0 else -count
        return worth * appraisal.victory

    def _aims(self, stock: Stock, cubes: int) -> Iterable[tuple[Purse, float]]:
        """What the later cards could buy with so many cubes of any kind, and the profit."""
        outlook, means = self.outlook, self.means
        for action, id in self._buyers.items():
            aim, worth = 0, 0.0
            if action == "new_age":
                for price in means.age_prices[id][: not stock.ages]:
                    aim, worth = (price, outlook.wishes.age) if total(price) <= cubes else (0, 0)
            else:
                left = min(means.cards[id].limit or 1, _MOST_BOUGHT)
                wants = [
                    w for w in self.wants(action, means) if w.ware.rank <= means.rank + stock.ages
                ]
                for want in sorted(wants[:4], key=lambda want: want.ware.cost - want.worth):
                    ware = want.ware
                    count = min(left, want.room, (cubes - total(aim)) // max(1, total(ware.price)))
                    aim, worth, left = (
                        aim + count * ware.price,
                        worth + count * want.worth,
                        left - count,
                    )
            if worth > total(aim):
                yield aim, (worth - total(aim)) * self._w.patience

    @cached_property
    def _buyers(self) -> dict[str, str]:
        """For each action that spends cubes, the later card that does so best."""
        cards = self.outlook.cards
        ranked = sorted(self._later, key=lambda id: (cards[id].limit or 0, id))
        return {
            cards[id].action: id
            for id in ranked
            if cards[id].action in ("build", "recruit", "new_age")
        }

    def _attack(self, id: str, card: Card, means: Means, stock: Stock, hoard: Hoard) -> list[Play]:
        found = self.attacks(means, card.limit or 1, stock.recruits, stock.first)
        if not found:
            return []
        gain, chance, raid = found[0]
        loot = 0
        if raid.cubes and chance > 0.5:
            held = self._purses.pack(self.outlook.board.players[raid.victim.player.seat].resources)
            loot = (
                held
                if total(held) == raid.cubes
                else self._purses.some(held, raid.cubes, *self._lacking(stock.purse))
            )
        gain += self._w.haste * stock.first - total(loot)
        return [Play(gain, stock.holding(stock.purse + loot), (raid.move,), raid=raid)]

    def attacks(self, means: Means, limit: int, recruits: float, first: bool) -> list[Prospect]:
        """Those that are worth making, the best first."""
        key = means, limit, recruits, first
        if key not in self._attacks:
            appraisal, found = self.appraisal, []
            prize = self.prize * (1 if first else self._w.late_prize)
            for victim, areas in self._victims(limit) if self.outlook.player.units else ():
                held = sum(self.outlook.board.players[victim.player.seat].resources.values())
                most = min(held, means.spoils["holding"])
                for raid in appraisal.noted(raids_on, victim, means, limit, most, areas):
                    found.append(estimate(appraisal, raid, prize, recruits))
            self._attacks[key] = sorted([p for p in found if p.worth > 0], key=lambda p: -p.worth)
        return self._attacks[key]

    @cached_property
    def prize(self) -> float:
        return prize_cubes(self.appraisal) * self.appraisal.victory * self._w.prize

    def _lacking(self, purse: Purse) -> list[Purse]:
        goal, lesser = self.outlook.goal, self._purses.lesser
        return [
            each - lesser(each, purse)
            for each in (goal.price if goal else 0, self.means.staples[1])
        ]

    def _victims(self, limit: int) -> list[tuple[Camp, tuple[str, ...]]]:
        if self._targets is None:
            outlook = self.outlook
            # Listing moves changes nothing, so the board need not be copied.
            state = State(Chance(0), outlook.rules, outlook.board, {}, {}, {})
            areas = _areas_by_seat(tuple(shared(PickTarget, outlook.seat, limit).moves(state)))
            self._targets = [(self.appraisal.camps[seat], each) for seat, each in areas.items()]
        return self._targets


@lru_cache(256)
def _areas_by_seat(targets: tuple[Move, ...]) -> dict[str, tuple[str, ...]]:
    seats = [move.args[0] for move in targets if move.args]
    return {seat: tuple([m.args[1] for m in targets if m.args[:1] == (seat,)]) for seat in seats}


def _harvests(appraisal: Appraisal, means: Means, collects: str) -> list[tuple[str, Purse, float]]:
    """What can be named, what it brings, and what the others' share of it costs."""
    harvests = appraisal.survey.land(means, appraisal.own.player.tiles).harvests
    labels = [collects]
    if collects == "choice":
        lesser, useful = appraisal.survey.purses.lesser, means.staples[1]
        sizes = {id: total(each + 2 * lesser(each, useful)) for id, each in harvests.items()}
        labels = sorted(sizes.keys() - {ALL}, key=lambda id: (-sizes[id], id))[:5]
        labels = labels or [*appraisal.rules.resources][:1]
    rate = appraisal.weights.shared_harvest * means.shares
    others = [(appraisal.land(camp).shared, camp.weight * rate) for camp in appraisal.rivals]
    found = []
    for label in labels:
        cost = 0.0
        for theirs, weight in others:
            cost -= weight * total(theirs.get(label, 0))
        found.append((label, harvests.get(label, means.income), cost))
    return found


def _exploring(appraisal: Appraisal, drawn: int) -> float:
    w, gains = appraisal.weights, []
    for camp in appraisal.camps.values():
        own = camp is appraisal.own
        chance, amount = appraisal.survey.best_tile(appraisal.land(camp), drawn - (not own))
        worth = w.tile * (1 + w.tile_scarcity / 2) * amount * appraisal.lasting * camp.weight
        worth += chance * (
            appraisal.swing(camp, "tile", 1) + own * appraisal.mind.taste.tiles * appraisal.future
        )
        gains.append(worth * (w.explore if own else w.shared_explore))
    return fsum(gains)
