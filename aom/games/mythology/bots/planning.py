"""Planning a turn: which card to play, which to choose and which to keep."""

from collections.abc import Iterable, Mapping
from operator import attrgetter

from attrs import define

from aom.core.bags import Bag, joined, kinds, without
from aom.games.mythology.bots.goals import SOUGHT, has_goals
from aom.games.mythology.bots.outlook import Outlook
from aom.games.mythology.bots.plays import Play, Plays, Stock

_PROMISE, _SCORE = attrgetter("promise"), attrgetter("score")
STAPLES = "gather", "recruit", "attack", "build"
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
    cards: tuple[str, ...] = ()
    """An empty id is the card in play."""
    plays: tuple[Play, ...] = ()


class Planner:
    def __init__(self, outlook: Outlook, hand: Bag, costs: Mapping[str, float]) -> None:
        """`costs` is what using each card gives up."""
        hand = tuple([id for id in hand if ("card", id) not in outlook.mind.taste.shun])
        self.outlook, self.hand, self.costs = outlook, hand, costs
        self.plays, self._idle = Plays(outlook), outlook.hoard(0)
        self._start = Line(self._idle(outlook.purse), 0, 0, Stock(outlook.purse))

    def lines(self, plays: int) -> list[Line]:
        """The first of so many plays, the best first. The last is to do nothing."""
        outlook, lines = self.outlook, self._longer(self._start, plays - 1)
        idle = outlook.hoard(plays - 1)(outlook.purse)
        if plays > 1 and len(outlook.board.players) == 2:  # With more, looking on gains nothing.
            idle = self._start.score
            for line in lines:
                line.promise = max([each.score for each in self.followed([line], plays - 1)])
        # A leaning only tells what to do first: it is no reason to burn a card that pays.
        paying = [line for line in lines if line.promise > idle]
        lines = paying and [line for line in lines if line in paying or line.plays[0].raid]
        for line in lines if len(lines) > 1 else ():
            if (play := line.plays[0]).moves:
                action = outlook.cards[line.cards[0]].action
                line.promise += outlook.leaning(outlook.weights.playing, action, play.raid)
        return [*sorted(lines, key=_PROMISE, reverse=True), self._start]

    def two_ahead(self, plays: int) -> Line:
        lines = self._longer(self._start, plays - 1)
        return max([self._start, *self.followed(lines, plays - 1)], key=_SCORE)

    def best_of(self, options: Iterable[Play], plays: int) -> Play:
        """Among the ways to go on with the card in play, given so many plays after it."""
        lines = [self._after(self._start, "", play, play.gain, plays) for play in options]
        return max(self.followed(lines, plays * (len(lines) > 1)), key=_SCORE).plays[0]

    def followed(self, lines: list[Line], left: int) -> list[Line]:
        """These lines, and the likeliest two with each play that could come next."""
        likeliest = sorted(lines, key=_PROMISE, reverse=True)[: 2 if left else 0]
        return [*lines, *[each for line in likeliest for each in self._longer(line, left - 1)]]

    def _longer(self, line: Line, left: int) -> list[Line]:
        outlook, stock, hoard, found = self.outlook, line.stock, self.outlook.hoard(left), []
        for id in kinds(without(self.hand, filter(None, line.cards))):
            for play in self.plays.of(id, stock, left):
                gain, purse = play.gain, play.after.purse
                if outlook.board.turn == 1:
                    gain *= outlook.mind.liking(outlook.cards[id].action)
                if line.plays and (profit := gain + hoard(purse) - hoard(stock.purse)) > 0:
                    gain -= profit * (1 - outlook.weights.patience)
                found.append(self._after(line, id, play, gain - self.costs.get(id, 0), left))
        return found

    def _after(self, line: Line, id: str, play: Play, gain: float, left: int) -> Line:
        gain, stock = gain + line.gain, play.after
        score = gain + self._idle(stock.purse)
        promise = gain + self.outlook.hoard(left)(stock.purse) + play.hope if left else score
        return Line(score, promise, gain, stock, (*line.cards, id), (*line.plays, play))


def cards_wanted(outlook: Outlook) -> list[str]:
    """The permanent cards to choose: those that a plan needs, and then the usual ones."""
    stock, fresh, hand = outlook.culture.permanent_cards, _deck_bonus(outlook), outlook.hand
    merits = {id: outlook.leaning(outlook.weights.holding, x.action) for id, x in stock.items()}
    costs = {id: fresh + max(0, -merit) for id, merit in merits.items()}
    if outlook.appraisal.noted(has_goals):
        planned = Planner(outlook, joined(hand, stock), costs).two_ahead(outlook.rounds).cards
    else:  # A plan is then needed only to find a use for the cards that are seldom held.
        rare = [id for id, card in stock.items() if card.action not in STAPLES or card.effects]
        planned = Planner(outlook, tuple(rare), costs).lines(outlook.rounds)[0].cards
    held = {outlook.cards[id].action for id in (*hand, *planned)}
    usual = [id for id in stock if merits[id] > fresh and stock[id].action not in held]
    usual = [id for id in sorted(usual, key=lambda id: -merits[id]) if not outlook.forbids(id)]
    return [id for id in planned if id in stock] + usual


def keeping(outlook: Outlook) -> dict[str, float]:
    """How much better than a fresh card each random one would be in the next turn."""
    w, cards, merits = outlook.weights, outlook.cards, {}
    for id in [id for id in kinds(outlook.hand) if id not in outlook.rules.permanent_cards]:
        merit = outlook.leaning(w.holding, action := cards[id].action) + w.keep.get(action, 0)
        merit = w.rates["cards"] if cards[id].moment else merit
        if action == "new_age" and (goal := outlook.goal) and goal.is_age:
            merit = max(merit, 0) + len(outlook.rules.resources) / 2
        merits[id] = merit + w.keep_power * power_of(outlook, id) - _deck_bonus(outlook)
    return merits


def power_of(outlook: Outlook, id: str) -> float:
    """What a card does besides its action, on an ordinary day."""
    taste, player, appraisal = outlook.mind.taste, outlook.player, outlook.appraisal
    if bent := (("card", id) == taste.seek) - (("card", id) in taste.shun):
        return SOUGHT * bent
    if not (outlook.cards[id].power or outlook.cards[id].effects):
        return 0.0
    gives = appraisal.survey.of_card(player.culture, player.age, id)
    rates, worth = appraisal.rates, taste.gods - sum(outlook.cards[id].cost.values())
    for goods in gives.goods.values():
        for good, amount in goods.items():
            worth += rates[good] * (appraisal.windfall(amount) if good == "victory" else amount)
    return max(0, worth + rates["might"] * max(gives.edges.values(), default=0))


def _deck_bonus(outlook: Outlook) -> float:
    """What a fresh card is worth beyond the usual, when the deck holds something great."""
    player, survey, seek = outlook.player, outlook.appraisal.survey, outlook.mind.taste.seek
    deck, discards, worth = outlook.culture.deck, outlook.board.discards[player.culture], 0.0
    sought = [seek.id] if seek and seek.kind == "card" else []
    for id in kinds(survey.great_cards(player.culture, player.age) + sought):
        if (copies := deck.count(id) - discards.count(id) - outlook.hand.count(id)) > 0:
            worth += copies * max(0, power_of(outlook, id) - _GREAT)
    return worth and 2 * worth / (len(deck) - len(discards))
