"""A whole state that fits a view, with the unknown cards dealt anew."""

from collections import Counter

from aom.core.bags import Bag, bag_of
from aom.core.chance import Chance
from aom.core.errors import AomError
from aom.core.game import View
from aom.core.seats import Seat
from aom.games.dragonheart.model import HOLD, Rules
from aom.games.dragonheart.rules.memory import Memory, recall
from aom.games.dragonheart.rules.moves import plays
from aom.games.dragonheart.rules.sight import PlayerSight, Sight
from aom.games.dragonheart.rules.state import SEATS, Player, State
from aom.games.dragonheart.rules.turn import PlayCards


def redeal(view: View[Rules, Sight], chance: Chance) -> State:
    rules, sight, memory = view.rules, view.sight, recall(view)
    state = State(
        chance,
        rules,
        {},
        {space: tuple(memory.piles[space]) for space in rules.spaces},
        tuple(sorted(memory.piles[HOLD])),
        sight.sailings,
        sight.figure,
        sight.turn,
        sight.ending,
        sight.last_turn,
        steps=list(view.pending),
    )
    likely = _less_unaccounted(memory, chance)
    for seat in SEATS:
        choosing = view.pending[-1:] == (PlayCards(seat),)
        player = _deal(state, sight.players[seat], bag_of(likely[seat]), choosing)
        if player is None:
            # A given position may repeat cards, so what lies on the table proves nothing.
            player = _deal(state, sight.players[seat], bag_of(memory.unseen[seat]), choosing)
        if player is None:
            raise AomError(f"damaged data: no deal of {seat}'s cards fits this view")
        player.scored = tuple(sorted(memory.scored[seat]))
        state.players[seat] = player
    return state


def _less_unaccounted(memory: Memory, chance: Chance) -> dict[Seat, Counter[str]]:
    unseen = {seat: cards.copy() for seat, cards in memory.unseen.items()}
    for card in memory.unaccounted:
        if owners := [seat for seat in SEATS if unseen[seat][card] > 0]:
            unseen[chance.pick(owners)][card] -= 1
    return unseen


def _deal(state: State, seen: PlayerSight, unseen: Bag, choosing: bool) -> Player | None:
    """A player who looks like this one, if these cards can make one."""
    pool, draw = list(unseen), state.chance.draw
    hidden = 0 if seen.hand is not None else seen.hand_size + seen.put_back_count
    if len(pool) < hidden + (not seen.ran_out):
        return None
    hand, put_back = seen.hand, seen.put_back or ()
    if hand is None:
        cards = [draw(pool) for _ in range(seen.hand_size)]
        # The engine makes an only play, so a seat that is waited for must have a second one.
        if choosing and len(plays(state, sorted(cards))) < 2:
            others = [card for card in pool if card not in cards]
            if not others or len(cards) < 2:
                return None
            other = state.chance.pick(others)
            pool[pool.index(other)], cards[0] = cards[0], other
            pool.sort()
        hand = tuple(sorted(cards))
        put_back = tuple(draw(pool) for _ in range(seen.put_back_count))
    return Player(hand, () if seen.ran_out else tuple(pool), put_back)
