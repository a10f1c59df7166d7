"""Planning the rest of a turn: which cards to play, and in what order."""

from collections.abc import Iterable, Mapping

from attrs import define

from aom.core.bags import Bag, joined, kinds, removed
from aom.games.mythology.bots.goals import SOUGHT
from aom.games.mythology.bots.outlook import Outlook
from aom.games.mythology.bots.packed_cubes import total
from aom.games.mythology.bots.plays import Play, Plays, Stock
from aom.games.mythology.model.pieces import Card
from aom.games.mythology.rules.offers import Piece

_WIDEST_HAND = 8
_WORTH_WAITING = 5.0
_GREAT = 12.0
"""A power that is worth more than this is worth drawing cards for."""


@define(eq=False)
class Line:
    """Some plays in order."""

    score: float
    """If the turn stopped here."""
    promise: float
    """If it goes on."""
    gain: float
    stock: Stock
    hand: Bag
    cards: tuple[str, ...]
    """An empty id is the card in play, or a card burned in order to wait."""
    plays: tuple[Play, ...]
    risked: float = 0.0
    """What raids are expected to cost it."""
    safe: float = 1.0
    """The part of its cubes that no raid will have taken by the next play."""


class Planner:
    def __init__(self, outlook: Outlook, hand: Bag, costs: Mapping[str, float]) -> None:
        """`costs` is what using each card gives up."""
        if shunned := outlook.mind.taste.shun:
            hand = tuple([id for id in hand if Piece("card", id) not in shunned])
        self.outlook, self.hand, self.costs = outlook, hand, costs
        self.plays, self._idle = Plays(outlook, hand), outlook.hoard(0)
        stock = Stock(outlook.purse, first=True)
        self._start = Line(self._idle[outlook.purse], 0, 0, stock, hand, (), ())

    def lines(self, plays: int) -> list[Line]:
        """The ways to use up to so many plays, the best first. One of them is to do nothing."""
        outlook, start = self.outlook, self._start
        lines = self._search([start], plays, 0)
        if plays > 2 and lines[0].risked > _WORTH_WAITING:
            # It may be better to let the raiders come first, and gather once they have been.
            waited = self._after(
                start, "", Play(0, start.stock.holding(outlook.purse)), 0, plays - 1
            )
            lines += self._search([waited], plays - 1, 1)
            lines.sort(key=lambda line: -line.score)
        return lines

    def best_of(self, options: Iterable[Play], plays: int) -> Play:
        """Among the ways to go on with the card in play, given so many plays after it."""
        lines = [self._after(self._start, "", play, 0, plays) for play in options]
        if len(lines) > 1:
            lines.sort(key=lambda line: -line.promise)
            lines = self._search(lines, min(plays, 1), 1, more=plays > 1)
        return lines[0].plays[0]

    def _search(self, lines: list[Line], plays: int, made: int, more: bool = False) -> list[Line]:
        outlook, found = self.outlook, [*lines]
        widths = (1, *outlook.mind.budget.beam)[made : made + plays]
        for depth, width in enumerate(widths):
            left = plays - depth - 1 + more
            hoard, longer = outlook.hoard(left), []
            for line in lines[:width]:
                for id in kinds(line.hand):
                    for play in self.plays.of(id, line.stock, hoard):
                        longer.append(self._after(line, id, play, made + depth, left))
            found += longer
            outlook.mind.work += len(longer)
            lines = sorted(longer, key=lambda line: -line.promise)
            if len(self.hand) > _WIDEST_HAND:
                self._narrow(lines)
        return sorted(found, key=lambda line: -line.score)

    def _after(self, line: Line, id: str, play: Play, made: int, left: int) -> Line:
        outlook, w, purse, gain = self.outlook, self.outlook.weights, play.after.purse, play.gain
        hoard = outlook.hoard(left) if left else self._idle
        worth, cubes, before = hoard[purse], total(purse), total(line.stock.purse)
        risked, safe = line.risked, line.safe
        if outlook.board.turn == 1 and id:
            gain *= outlook.mind.liking(outlook.cards[id].action)
        if made and (profit := gain + worth - hoard[line.stock.purse]) > 0:
            kept, action = w.patience**made, outlook.cards[id].action
            for earlier in filter(None, line.cards):
                kept *= w.repeat if outlook.cards[earlier].action == action != "gather" else 1
            if cubes < before:
                risked += profit * kept * (1 - safe)
                kept *= safe
            gain -= profit * (1 - kept)
        gain += line.gain - self.costs.get(id, 0)
        if id and outlook.appraisal.later and id not in outlook.rules.permanent_cards:
            gain -= w.spend_card
        score = gain + self._idle[purse]
        if left and cubes:
            usual, more = hoard.waiting
            risk, loot = usual + more * (left >= outlook.rounds - 1), outlook.rules.rules.plunder
            safe = 1 - (1 - safe) * before / cubes if before < cubes else safe
            safe *= 1 - (risk if risk < 1 else 1) * (loot / cubes if loot < cubes else 1)
        promise, hand = gain + worth + play.hope, removed(line.hand, id) if id else line.hand
        cards, plays = (*line.cards, id), (*line.plays, play)
        return Line(score, promise, gain, play.after, hand, cards, plays, risked, safe)

    def _narrow(self, lines: list[Line]) -> None:
        """A very large hand is cut down to one card for each action, the likeliest."""
        cards = self.outlook.cards
        ranked = [*[line.cards[-1] for line in lines], *self.hand]
        for line in lines[:_WIDEST_HAND]:
            best = {cards[id].action: id for id in reversed(ranked) if id in line.hand}
            line.hand = joined((), best.values())


def keeping(outlook: Outlook, hand: Bag) -> dict[str, float]:
    """How much better than a fresh card each random one would be in the next turn."""
    appraisal, w, cards = outlook.appraisal, outlook.weights, outlook.cards
    permanent, merits, seen = outlook.rules.permanent_cards, {}, []
    fresh = deck_bonus(outlook)
    for id in [id for id in kinds(hand) if id not in permanent]:
        card = cards[id]
        merit = getattr(w, f"keep_{card.action}", w.keep_build) - fresh
        if card.moment:
            merit = w.card - fresh
        elif card.action == "attack":
            merit += w.keep_might * (2 * appraisal.own.upper_hand - 1)
        elif card.action in ("build", "recruit"):
            merit += w.keep_cubes * (min(total(outlook.purse), 12) / 6 - 1)
        elif card.action == "new_age" and (goal := outlook.goal) and goal.is_age:
            merit = max(merit, 0) + len(outlook.rules.resources) / 2
        merits[id] = merit + w.keep_power * _power(outlook, id)
    for id in sorted(merits, key=lambda id: -merits[id]):
        merits[id] -= w.keep_twin * (cards[id].action in seen or hand.count(id) > 1)
        seen.append(cards[id].action)
    return merits


def _power(outlook: Outlook, id: str) -> float:
    """What a card does besides its action, on an ordinary day."""
    taste, player, appraisal = outlook.mind.taste, outlook.player, outlook.appraisal
    if taste.seek or taste.shun:
        piece = Piece("card", id)
        if piece == taste.seek or piece in taste.shun:
            return SOUGHT * (1 if piece == taste.seek else -1)
    if not (outlook.cards[id].power or outlook.cards[id].effects):
        return 0.0
    gives = appraisal.survey.of_card(player.culture, player.age, id)
    rates, worth = appraisal.rates, taste.gods - sum(outlook.cards[id].cost.values())
    for goods in gives.goods.values():
        for good, amount in goods.items():
            worth += rates[good] * (appraisal.windfall(amount) if good == "victory" else amount)
    return max(0, worth + rates["might"] * max(gives.edges.values(), default=0))


def deck_bonus(outlook: Outlook) -> float:
    """What a fresh card is worth beyond the usual, when the deck holds something great."""
    player, survey, seek = outlook.player, outlook.appraisal.survey, outlook.mind.taste.seek
    deck = outlook.rules.index.cultures[player.culture].deck
    great = survey.great_cards(player.culture, player.age)
    if seek and seek.kind == "card" and seek.id not in great:
        great = [*great, seek.id]
    discards = outlook.board.discards[player.culture]
    worth = 0.0
    for id in great:
        if (copies := deck.count(id) - discards.count(id) - outlook.hand.count(id)) > 0:
            worth += copies * max(0, _power(outlook, id) - _GREAT)
    return worth and 2 * worth / (len(deck) - len(discards))


def _stock(outlook: Outlook) -> dict[str, Card]:
    return outlook.rules.index.cultures[outlook.player.culture].permanent_cards


def turn_ahead(outlook: Outlook) -> Line:
    """The best plan for the coming turn, if any permanent card may join the outlook's hand."""
    w, stock, fresh = outlook.weights, _stock(outlook), deck_bonus(outlook)
    costs = {id: fresh + getattr(w, f"choose_{c.action}", 0) for id, c in stock.items()}
    return Planner(outlook, joined(outlook.hand, stock), costs).lines(outlook.rounds)[0]


def cards_wanted(outlook: Outlook) -> list[str]:
    """The permanent cards in the turn's plan, and then spares in case a raid upsets it."""
    w, stock, planned = outlook.weights, _stock(outlook), turn_ahead(outlook).cards
    held = {outlook.cards[id].action for id in (*outlook.hand, *planned) if id}
    fresh, spares = deck_bonus(outlook), {}
    for id, card in stock.items():
        merit = getattr(w, f"spare_{card.action}", 0) - fresh
        if card.action == "attack":
            merit += w.keep_might * (2 * outlook.appraisal.own.upper_hand - 1)
        if merit > 0 and card.action not in held and not outlook.forbids(id):
            spares[id] = merit
    return [id for id in planned if id in stock] + sorted(spares, key=lambda id: -spares[id])
