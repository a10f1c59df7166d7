"""What a seat with a perfect memory knows: every play is public, so the piles can be worked out."""

from collections import Counter

from attrs import define

from aom.core.events import Event
from aom.core.game import View
from aom.core.seats import Seat
from aom.games.dragonheart.model import HOLD, Rules
from aom.games.dragonheart.rules.events import CardsPlayed, PileTaken, SpaceCleared
from aom.games.dragonheart.rules.sight import Sight
from aom.games.dragonheart.rules.state import SEATS


@define
class Memory:
    piles: dict[str, list[str]]
    """The cards on each space, the top one last, and in the hold."""
    scored: dict[Seat, list[str]]
    unseen: dict[Seat, Counter[str]]
    """The cards that may be in each seat's deck or, if the viewer cannot see it, its hand."""
    unaccounted: list[str]
    """The cards in `piles` that no event accounts for, and so might be either seat's."""

    @staticmethod
    def blank(rules: Rules) -> "Memory":
        return Memory(
            {pile: [] for pile in (*rules.spaces, HOLD)},
            {seat: [] for seat in SEATS},
            {seat: Counter(rules.full_deck) for seat in SEATS},
            [],
        )

    def follow(self, event: Event) -> None:
        piles = self.piles
        if type(event) is CardsPlayed:
            piles[event.space] += event.cards
            for card in event.cards:
                self.unseen[event.seat][card] -= 1
        elif type(event) is PileTaken:
            self.scored[event.seat] += piles[event.source]
            piles[event.source] = []
        elif type(event) is SpaceCleared:
            if event.to == "scored":
                self.scored[event.seat] += piles[event.space]
            elif event.to == "hold":
                piles[HOLD] += piles[event.space]
            piles[event.space] = []


def recall(view: View[Rules, Sight]) -> Memory:
    """It agrees with the view even if events are missing or the game began from a position."""
    memory = Memory.blank(view.rules)
    for event in view.events():
        memory.follow(event)
    _correct_by_sight(memory, view)
    return memory


def _correct_by_sight(memory: Memory, view: View[Rules, Sight]) -> None:
    sight, piles = view.sight, memory.piles
    for space, shown in sight.spaces.items():
        all_shown = view.over or not shown or view.rules.spaces[space].limit
        if all_shown or piles[space][-1:] != list(shown):
            memory.unaccounted += (Counter(shown) - Counter(piles[space])).elements()
            piles[space] = list(shown)
    if sight.hold is not None or sight.hold_empty:
        piles[HOLD] = list(sight.hold or ())
    elif not piles[HOLD]:
        piles[HOLD] = [_likeliest_cargo(view.rules)]
        memory.unaccounted += piles[HOLD]
    for seat, player in sight.players.items():
        memory.unseen[seat] -= Counter((*(player.hand or ()), *(player.put_back or ())))
        if player.scored is not None:
            memory.scored[seat] = list(player.scored)


def _likeliest_cargo(rules: Rules) -> str:
    cargo = [
        card for card in rules.full_deck if rules.spaces[rules.cards[card].space].then == "hold"
    ]
    return Counter(cargo or rules.full_deck).most_common(1)[0][0]
