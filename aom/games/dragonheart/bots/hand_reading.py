"""Reading the opponent's hand from their play: who passes up a rich pile cannot have taken it."""

from collections import Counter
from collections.abc import Mapping
from math import exp, fsum

from aom.core.game import View
from aom.core.seats import Seat
from aom.games.dragonheart.bots.draw_odds import exactly
from aom.games.dragonheart.bots.outlook import Odds, Outlook
from aom.games.dragonheart.bots.space_roles import Role
from aom.games.dragonheart.model import Rules
from aom.games.dragonheart.rules.events import CardsDrawn, CardsPlayed, CardsPutBack
from aom.games.dragonheart.rules.memory import Memory
from aom.games.dragonheart.rules.sight import Sight

Holding = dict[int, float]
"""The chance of each number of cards of one space in a hand."""

_EVENTS_READ = 300
"""More than a printed game has. In a longer one, older plays say little about the hand."""

# How players tend to play, fitted to the hands that `normal` really held.
_DOUBT = 0.02
"""Any play might be a whim or a bluff, so none rules a hand out."""
_PATIENCE = 5.0
"""Over how many points a pile goes from easy to hard to pass up."""
_PRICE = 0.2
"""The share of its space's usual haul for which a card is spent."""
_IDLE = 0.6
"""How likely a card that can never score is to sit out a turn."""
_KEPT, _KEPT_IDLE = 0.6, 0.2
"""How likely a card that can score, or cannot, is to be kept when others like it are played."""


def read_hand(view: View[Rules, Sight], seat: Seat, outlook: Outlook) -> dict[str, Holding]:
    """What the waiting seat holds of each space: by chance alone, if the deal was not seen."""
    side = outlook.waiter
    return _follow_hand(view, seat, outlook.roles) or {
        space: _drawn({0: 1.0}, unseen, side.unseen_size, side.held)
        for space, unseen in side.unseen.items()
    }


def effort_of_reading(view: View[Rules, Sight]) -> int:
    """Of recalling the game and reading the hand, in the units of `lookahead.MOST_EFFORT`."""
    events = len(view.events())
    return 12 * events + 6 * len(view.rules.spaces) * min(events, _EVENTS_READ)


def odds_from(holdings: Mapping[str, Holding]) -> Odds:
    return {
        space: {
            least: fsum(p for n, p in holding.items() if n >= least)
            for least in range(1, max(holding) + 1)
        }
        for space, holding in holdings.items()
    }


def _follow_hand(
    view: View[Rules, Sight], seat: Seat, roles: Mapping[str, Role]
) -> dict[str, Holding] | None:
    rules, memory = view.rules, Memory.blank(view.rules)
    unplayed = Counter(rules.cards[card].space for card in rules.full_deck)
    holdings: dict[str, Holding] = {}
    held, events = 0, view.events()
    for to_come, event in zip(range(len(events), 0, -1), events, strict=True):
        if not holdings and to_come <= _EVENTS_READ:
            size = unplayed.total()
            holdings = {x: _drawn({0: 1.0}, unplayed[x], size, held) for x in rules.spaces}
        if type(event) is CardsDrawn and event.seat == seat:
            deck_size = unplayed.total() - held
            for space, holding in holdings.items():
                holdings[space] = _drawn(holding, unplayed[space], deck_size, event.count)
            held += event.count
        elif type(event) is CardsPutBack and event.seat == seat:
            holdings = {space: _lost(each, held, event.count) for space, each in holdings.items()}
            held -= event.count
        elif type(event) is CardsPlayed and event.seat == seat:
            if len(event.cards) > held:
                return None
            held -= len(event.cards)
            if holdings:
                _weigh_play(holdings, event, _chances_to_score(rules, roles, memory), roles)
                holdings = {space: _at_most(held, each) for space, each in holdings.items()}
            unplayed[event.space] -= len(event.cards)
        memory.follow(event)
    return holdings if held == view.sight.players[seat].hand_size else None


def _chances_to_score(
    rules: Rules, roles: Mapping[str, Role], memory: Memory
) -> dict[str, tuple[int, int]]:
    """For each space that can score: how many cards would fire it, and for how many points."""
    worth = {pile: rules.worth(cards) for pile, cards in memory.piles.items()}
    return {
        space: (
            role.limit - len(memory.piles[space]) if role.limit else 1,
            max(worth[pile] for pile in role.wins),
        )
        for space, role in roles.items()
        if role.wins
    }


def _weigh_play(
    holdings: dict[str, Holding],
    play: CardsPlayed,
    chances: Mapping[str, tuple[int, int]],
    roles: Mapping[str, Role],
) -> None:
    played = len(play.cards)
    need, points = chances.get(play.space, (0, 0))
    fired = 0 < need <= played
    gain = max(0, points - _PRICE * roles[play.space].haul) if fired else 0
    for space, holding in holdings.items():
        enough, offer = chances.get(space, (0, 0))
        temptation = (offer - _PRICE * roles[space].haul - gain) / _PATIENCE
        resisted = _DOUBT + 1 / (1 + exp(min(temptation, 20)))
        if space != play.space:
            idle = 1 if enough else _IDLE
            holding = {
                n: p * (resisted if 0 < enough <= n else idle**n) for n, p in holding.items()
            }
        else:
            kept = _KEPT if enough else _KEPT_IDLE
            holding = {
                n - played: p * (resisted if played < enough <= n else 1) * kept ** (n - played)
                for n, p in holding.items()
                if n >= played
            }
        holdings[space] = holding


def _drawn(holding: Holding, unplayed: int, deck_size: int, draws: int) -> Holding:
    after: Holding = {}
    for held, chance in holding.items():
        for hits, odds in enumerate(exactly(max(0, unplayed - held), deck_size, draws)):
            after[held + hits] = after.get(held + hits, 0) + chance * odds
    return after


def _lost(holding: Holding, hand_size: int, losses: int) -> Holding:
    after: Holding = {}
    for held, chance in holding.items():
        for hits, odds in enumerate(exactly(held, hand_size, losses)):
            after[held - hits] = after.get(held - hits, 0) + chance * odds
    return after


def _at_most(hand_size: int, holding: Holding) -> Holding:
    holding = {n: chance for n, chance in holding.items() if n <= hand_size}
    total = fsum(holding.values())
    return {n: chance / total for n, chance in holding.items()} if total else {0: 1.0}
