"""Each seat's chance of winning, as an onlooker with a perfect memory would put it."""

from math import sqrt, tanh

from attrs import evolve

from aom.core.game import View
from aom.core.seats import Seat
from aom.games.dragonheart.bots.claims import ClaimBook
from aom.games.dragonheart.bots.evaluation import judge
from aom.games.dragonheart.bots.outlook import outlook_of
from aom.games.dragonheart.model import Rules
from aom.games.dragonheart.rules.memory import recall
from aom.games.dragonheart.rules.sight import Sight
from aom.games.dragonheart.rules.state import OPPONENT

# In points. They are fitted to the winners of games between two `normal` bots.
_FLATTERY = 2.0
"""By how much `judge` overrates a hand that is yet to be drawn."""
_LAST_DOUBT, _DOUBT_A_CARD = 4.0, 3.0


def winning_chances(view: View[Rules, Sight]) -> dict[Seat, float]:
    """Between turns. No hand is looked at, so any view gives the same answer."""
    if view.result:
        winners = view.result.winners
        return {seat: (seat in winners) / len(winners) for seat in view.seats}
    lead, cards_left = _prospects(view)
    share = (1 + tanh(lead / (_LAST_DOUBT + _DOUBT_A_CARD * sqrt(cards_left)))) / 2
    return {seat: 1 - share if seat == view.to_move else share for seat in view.seats}


def _prospects(view: View[Rules, Sight]) -> tuple[float, int]:
    """The final lead that whoever moved last can expect, and the cards in the shorter deck."""
    unseen = {seat: evolve(p, hand=None, put_back=None) for seat, p in view.sight.players.items()}
    view = evolve(view, seat=OPPONENT[view.to_move or ""], sight=evolve(view.sight, players=unseen))
    outlook = outlook_of(view, recall(view))
    own, going_on = outlook.mover, outlook.turns_left is None
    # A hand that nobody has seen is as good as one that is still in the deck.
    outlook.mover = own.holding({}, 0, own.deck_size + own.held)
    cards_left = min(own.deck_size, outlook.waiter.deck_size)
    return judge(outlook, ClaimBook(outlook)) - going_on * _FLATTERY, going_on * cards_left
