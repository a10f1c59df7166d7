"""The good ways to play one card with one purse."""

from math import fsum

from attrs import define

from aom.core.moves import Move
from aom.games.mythology.bots.appraisal import Appraisal
from aom.games.mythology.bots.goals import SOUGHT, Want, has_goals, lead_with, wants_of
from aom.games.mythology.bots.outlook import Outlook
from aom.games.mythology.bots.packed_cubes import Purse, total
from aom.games.mythology.bots.raids import Raid, raids_for
from aom.games.mythology.bots.survey import Means, Ware
from aom.games.mythology.bots.trials import played
from aom.games.mythology.model.notation import ADVANCE, BUY_VICTORY, GATHER
from aom.games.mythology.rules.cards import god_price
from aom.games.mythology.rules.production import ALL

_MOST_BOUGHT, _MOST_COMPARED = 8, 3
_NO_MOVES: tuple[Move, ...] = ()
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
    raid: Raid | None = None
    invokes: bool = False


@define(eq=False)
class Blessing:
    """What a card's effects or its god's power were found to do in this very position."""

    gain: float
    boost: float
    """What it adds to the card's action, if that is taken."""
    purse: Purse
    """What the seat's present one would become."""
    means: Means


class Plays:
    """In each method, `left` is how many plays the turn has after this one."""

    def __init__(self, outlook: Outlook) -> None:
        self.outlook, self.appraisal, self._w = outlook, outlook.appraisal, outlook.weights
        self._purses, self._bank = outlook.purses, outlook.purses.pack(outlook.board.bank)
        self.means = self.appraisal.own.means
        self._blessings: dict[tuple[str, bool], Blessing] = {}

    def of(self, id: str, stock: Stock, left: int) -> list[Play]:
        """With its god, and without."""
        card, outlook = self.means.cards[id], self.outlook
        if card.moment or outlook.forbids(id):
            return []
        if card.effects:
            plays = self._blessed(id, stock, left, god=False)
        else:
            plays = self._acting(id, self.means, stock, left)
        if card.power:
            price = self._purses.pack(god_price(outlook.rules, outlook.board, outlook.player, id))
            if self._purses.covers(stock.purse, price):
                plays += self._blessed(id, stock.holding(stock.purse - price), left, god=True)
        if outlook.mind.taste.seek == ("card", id):
            for play in (plays := [*plays, Play(0, stock)]):
                play.gain += 3 * SOUGHT * (play.invokes or not card.power)
        return plays

    def _blessed(self, id: str, stock: Stock, left: int, *, god: bool) -> list[Play]:
        blessing = self._blessings.get((id, god)) or self._blessing(id, god)
        purse = stock.purse + blessing.purse
        stock = stock.holding(purse - self._purses.lesser(purse, self.outlook.purse))
        plays = self._acting(id, blessing.means, stock, left)
        boost, plays = blessing.boost * bool(plays), plays or [Play(0, stock)]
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
        purse, means = self._purses.pack(now.resources), survey.means_of(player, id, god)
        return self._blessings.setdefault((id, god), Blessing(gain, boost, purse, means))

    def _acting(self, id: str, means: Means, stock: Stock, left: int) -> list[Play]:
        card, appraisal = means.cards[id], self.appraisal
        match card.action:
            case "gather":
                return self.gathers(means, card.collects or ALL, stock, left)
            case "attack":
                raids = raids_for(appraisal, self.outlook.board, means, card.limit or 1)
                return [Play(x.worth, stock, (x.move,), raid=x) for x in raids if x.tempts][:1]
            case "explore":
                gain = self._explored(len(appraisal.camps) + (card.extra_tiles or 0))
                return [Play(gain, stock)] if gain > 0 else []
            case "trade":
                return self.trades(means, means.fees.get(id, 0), stock, left)
            case "new_age":
                may = not (stock.ages or means.age_needs) and appraisal.noted(has_goals)
                return self.advances(means.age_prices[id][:may], stock)
        wants = appraisal.noted(wants_of, means, card.action, stock.purse)
        return self.shopping(wants, card.limit or 1, stock, left) if wants else []

    def _explored(self, drawn: int) -> float:
        appraisal, w, gain = self.appraisal, self._w, 0.0
        for camp in appraisal.camps.values() if self.outlook.board.pool else ():
            own = camp is appraisal.own
            worth = appraisal.rates["tiles"] + own * appraisal.mind.taste.tiles * appraisal.future
            chance = 1 - (1 - camp.land.fits) ** (drawn - (not own))
            gain += chance * worth * camp.weight * (w.explore if own else w.shared_explore)
        return gain

    def gathers(self, means: Means, collects: str, stock: Stock, left: int) -> list[Play]:
        hoard, found = self.outlook.hoard(left), []
        for cubes, gain, move in self.appraisal.noted(_harvests, means, collects):
            after = stock.purse + self._purses.lesser(cubes, self._bank)
            found.append((hoard(after) + gain, move, after, gain))
        best = sorted(found, reverse=True)[: 1 + (left > 0)]
        return [Play(gain, stock.holding(after), (move,)) for _, move, after, gain in best]

    def advances(self, prices: list[Purse], stock: Stock) -> list[Play]:
        paid = [x for x in prices if self._purses.covers(stock.purse, x)]
        afters = [Stock(stock.purse - price, 1, stock.bought) for price in paid]
        return [Play(self.outlook.wishes.age, after, (ADVANCE,)) for after in afters]

    def shopping(self, wants: list[Want], limit: int, stock: Stock, left: int) -> list[Play]:
        """Each time, the purchase that pays best among the first few that can be afforded."""
        purses, rank, purse = self._purses, self.means.rank + stock.ages, stock.purse
        bought, gain, hoard, moves = stock.bought, 0.0, self.outlook.hoard(left), _NO_MOVES
        while len(moves) < limit and len(moves) < _MOST_BOUGHT:
            best, most, cubes, tried = None, hoard(purse), total(purse), 0
            for want in wants:
                if (ware := want.ware).cost > cubes or ware.rank > rank:
                    continue
                paid, copies = purses.lesser(purse, ware.price), bought.count(ware)
                if total(paid) < ware.cost or copies >= want.room:
                    continue
                paid = purses.some(paid, ware.cost) if ware.discount else paid
                worth = want.worth * self._w.sameness**copies
                if (whole := worth + hoard(purse - paid)) > most:
                    best, most = (ware, worth, paid), whole
                # Where cubes will run out before the card does, the best for its price is enough.
                scarce = best and cubes < 2 * ware.cost and limit - len(moves) > 1
                if (tried := tried + 1) == _MOST_COMPARED or scarce:
                    break
            if best is None:
                break
            ware, worth, paid = best
            purse, gain = purse - paid, gain + worth
            bought, moves = (*bought, ware), (*moves, ware.move)
        return [Play(gain, Stock(purse, stock.ages, bought), moves)] if moves else []

    def trades(self, means: Means, fee: int, stock: Stock, left: int) -> list[Play]:
        """For a goal, or for what can be stored of its price, or for the most victory cubes."""
        purses, purse, outlook, plays = self._purses, stock.purse, self.outlook, []
        if (cubes := total(purse) - fee) <= fee:
            return []

        def shaped(aim: Purse) -> Purse:
            liked = purses.lesser(purse, means.storage), means.staples, means.storage
            return purses.some(purse + self._bank, cubes, aim, *liked)

        for goal in outlook.wishes.goals if self.appraisal.noted(has_goals) else ():
            aim = goal.price if left else purses.lesser(goal.price, means.storage)
            if not purses.covers(purse, aim) and (not left or purses.covers(shaped(aim), aim)):
                plays.append(Play(0, stock.holding(shaped(aim)), hope=goal.profit))
        if price := means.victory_price:
            count = min(cubes // total(price), outlook.board.victory_bank, _MOST_BOUGHT)
            if count and purses.covers(after := shaped(due := price * count), due):
                gain = count * self.appraisal.victory
                if count == outlook.board.victory_bank:  # The last ends the game this turn.
                    wins = self.appraisal.noted(lead_with, None) + count > 0
                    gain = self.appraisal.win / 4 if wins else 0
                plays.append(Play(gain, stock.holding(after - due), (BUY_VICTORY,) * count))
        return plays


def _harvests(appraisal: Appraisal, means: Means, collects: str) -> list[tuple[Purse, float, Move]]:
    """What each Gather brings, and what the others' share of it counts for."""
    player, rate = appraisal.own.player, appraisal.weights.shared_harvest * means.shares_harvest
    land, found = appraisal.survey.land(means, player.tiles, player.spaces), []
    for label in land.richest if collects == "choice" else (collects,):
        theirs = [c.weight * total(c.land.shared.get(label, 0)) for c in appraisal.rivals]
        found.append((land.harvests.get(label, means.income), rate * fsum(theirs), GATHER[label]))
    return found
