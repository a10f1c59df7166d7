"""A game as a player reckons it: piles as totals, hands as values, and the rest as odds.

It is many times cheaper to step than the engine's state, which is what lets `hard` look ahead.
"""

from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from typing import NamedTuple

from attrs import define

from aom.core.game import View
from aom.core.seats import Seat
from aom.games.dragonheart.bots.draw_odds import at_least
from aom.games.dragonheart.bots.space_roles import Role, roles_of
from aom.games.dragonheart.model import HOLD, Rules, Settings
from aom.games.dragonheart.rules.memory import Memory
from aom.games.dragonheart.rules.sight import Sight
from aom.games.dragonheart.rules.state import OPPONENT

_PILES_WEIGHED = 2
"""Of the piles that one space can take. A mod may offer thirty."""

Hand = dict[str, tuple[int, ...]]
"""The rising values held, for each space that has any."""

Odds = Mapping[str, Mapping[int, float]]
"""For each space, the chance of holding at least so many of its cards; absent if there is none."""


class Plan(NamedTuple):
    """A whole turn: the cards to play and, if the space fires, the pile to take."""

    space: str
    values: tuple[int, ...]
    source: str | None


@define(eq=False)
class Side:
    seat: Seat
    hand: Hand
    held: int
    deck_size: int
    unseen: Mapping[str, int]
    """How many cards of each space this side might still draw."""
    unseen_size: int
    odds: Odds
    """What the other side expects of this hand."""

    def holding(self, hand: Hand, held: int, deck_size: int) -> "Side":
        return Side(self.seat, hand, held, deck_size, self.unseen, self.unseen_size, self.odds)


@define(eq=False)
class Outlook:
    settings: Settings
    roles: Mapping[str, Role]
    worth: dict[str, int]
    count: dict[str, int]
    mover: Side
    waiter: Side
    lead: int
    """The mover's score less the waiter's."""
    figure: int
    """1 if the mover has it, -1 if the waiter has, else 0."""
    sailings: int
    turns_left: int | None
    """How many turns follow the mover's, once the end is triggered."""

    @property
    def draws(self) -> int:
        """How many cards the mover would draw now."""
        limit = self.settings.hand_size + self.settings.figure_cards * (self.figure > 0)
        return max(0, min(limit - self.mover.held, self.mover.deck_size))

    def needs(self, space: str) -> int:
        """How many cards would fire a space."""
        limit = self.roles[space].limit
        return limit - self.count[space] if limit else 1

    def plans(self) -> list[Plan]:
        """The turns worth weighing: any number of the lowest, or the highest, cards of a kind."""
        plans = []
        for space, values in self.mover.hand.items():
            role = self.roles[space]
            room = role.limit - self.count[space] if role.limit else len(values)
            for number in range(1, min(room, len(values)) + 1):
                lowest, highest = values[:number], values[-number:]
                fires = role.takes and (not role.limit or number == room)
                for source in self._richest(role.takes) if fires else (None,):
                    plans.append(Plan(space, lowest, source))
                    if highest != lowest:
                        plans.append(Plan(space, highest, source))
        return plans

    def stake(self, pile: str, side: int = 1) -> int:
        """How far taking a pile would move the lead: for the mover, or with -1 for the waiter."""
        swing = (1 - side * self.figure) * self.settings.figure_points
        return self.worth[pile] + swing * self.brings_figure(pile)

    def brings_figure(self, pile: str) -> bool:
        earned = self.count[pile] > 0 or self.settings.figure_from_empty_stack
        return pile != HOLD and self.roles[pile].figure and earned

    def _richest(self, piles: Sequence[str]) -> Sequence[str]:
        if len(piles) <= _PILES_WEIGHED:
            return piles
        return sorted(piles, key=self.stake, reverse=True)[:_PILES_WEIGHED]

    def after(self, plan: Plan) -> "Outlook":
        """The outlook when the plan has been carried out, before the mover draws."""
        space, values, source = plan
        mover, role = self.mover, self.roles[space]
        hand = mover.hand.copy()
        rest = list(hand.pop(space, ()))
        for value in values:
            rest.remove(value)
        if rest:
            hand[space] = tuple(rest)
        mover = mover.holding(hand, mover.held - len(values), mover.deck_size)
        then = self._with(mover, self.waiter, 1)
        then.worth, then.count = self.worth.copy(), self.count.copy()
        then.worth[space] += sum(values)
        then.count[space] += len(values)
        if source:
            then._take(source)
        if role.then != "stay" and then.count[space] >= (role.limit or 0):
            then._clear(space)
        last_cards = 0 if self.settings.turn_after_last_card else then.draws
        if then.turns_left is None and mover.deck_size <= last_cards:
            then.turns_left = 1
        return then

    def handed_over(self, mover: Side) -> "Outlook":
        """The other side's outlook, once the mover has drawn and become this."""
        theirs = self._with(self.waiter, mover, -1)
        theirs.turns_left = self.turns_left and self.turns_left - 1
        return theirs

    def _with(self, mover: Side, waiter: Side, sign: int) -> "Outlook":
        return Outlook(
            self.settings,
            self.roles,
            self.worth,
            self.count,
            mover,
            waiter,
            sign * self.lead,
            sign * self.figure,
            self.sailings,
            self.turns_left,
        )

    def _take(self, source: str) -> None:
        self.lead += self.stake(source)
        if self.brings_figure(source):
            self.figure = 1
        self.worth[source] = self.count[source] = 0

    def _clear(self, space: str) -> None:
        fate = self.roles[space].then
        if fate == "scored":
            self.lead += self.worth[space]
        elif fate == "hold":
            self.worth[HOLD] += self.worth[space]
        else:
            self.sailings += 1
            if self.turns_left is None and self.sailings >= self.settings.sailings:
                self.turns_left = 1
        self.worth[space] = self.count[space] = 0


def outlook_of(view: View[Rules, Sight], memory: Memory) -> Outlook:
    """The outlook of the seat whose view it is."""
    rules, sight, seat = view.rules, view.sight, view.seat
    assert seat is not None
    other = OPPONENT[seat]
    figure = (sight.figure == seat) - (sight.figure == other)
    lead = rules.worth(memory.scored[seat]) - rules.worth(memory.scored[other])
    return Outlook(
        rules.rules,
        roles_of(rules),
        {pile: rules.worth(cards) for pile, cards in memory.piles.items()},
        {pile: len(cards) for pile, cards in memory.piles.items()},
        _side(view, memory, seat),
        _side(view, memory, other),
        lead + figure * rules.rules.figure_points,
        figure,
        sight.sailings,
        None if sight.last_turn is None else int(sight.last_turn == other),
    )


def hand_of(rules: Rules, cards: Iterable[str], hand: Hand | None = None) -> Hand:
    """These cards as a hand, or added to one."""
    hand = dict(hand or {})
    for card in map(rules.cards.__getitem__, cards):
        hand[card.space] = tuple(sorted((*hand.get(card.space, ()), card.value)))
    return hand


def _side(view: View[Rules, Sight], memory: Memory, seat: Seat) -> Side:
    rules, seen = view.rules, view.sight.players[seat]
    hand, held = hand_of(rules, seen.hand or ()), seen.hand_size
    unseen = Counter(dict.fromkeys(rules.spaces, 0))
    for card, copies in memory.unseen[seat].items():
        unseen[rules.cards[card].space] += copies
    size, known = unseen.total(), len(seen.hand or ())
    odds = {}
    for space in rules.spaces:
        unplayed = unseen[space] + len(hand.get(space, ()))
        hits = range(1, min(unplayed, held) + 1)
        odds[space] = {n: at_least(n, unplayed, size + known, held) for n in hits}
    deck_size = 0 if seen.ran_out else max(1, size + known - held)
    return Side(seat, hand, held, deck_size, dict(unseen), size, odds)
