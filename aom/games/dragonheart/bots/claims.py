"""Who is likely to take each pile. It depends on how many cards are where, not on their values."""

from typing import NamedTuple

from aom.games.dragonheart.bots.draw_odds import at_least
from aom.games.dragonheart.bots.outlook import Outlook


class Claim(NamedTuple):
    lost: float = 0
    """The chance that the opponent can take the pile next."""
    won: float = 0
    """The chance that they cannot, and the mover then can."""
    later: float = 0
    """The chance that neither can, times the `edge`."""
    edge: float = 0
    """How far the mover leads in unplayed cards that take it."""


class Claims(NamedTuple):
    piles: dict[str, Claim]
    """Those that can be won."""
    armed: float
    opponent_armed: float


class ClaimBook:
    """The claims in one outlook and in all that follow from it, each worked out once."""

    def __init__(self, first: Outlook) -> None:
        self._roles = {space: role for space, role in first.roles.items() if role.wins}
        self._limited = [space for space, role in self._roles.items() if role.limit]
        self._takers: dict[str, list[int]] = {}
        for at, role in enumerate(self._roles.values()):
            for pile in role.wins:
                self._takers.setdefault(pile, []).append(at)
        self._known: dict[object, Claims] = {}
        self._effort_of_each = 8 * len(first.roles) + sum(map(len, self._takers.values())) // 4

    @property
    def effort(self) -> int:
        """So far, in the units of `lookahead.MOST_EFFORT`."""
        return len(self._known) * self._effort_of_each

    def claims(self, outlook: Outlook) -> Claims:
        me, roles = outlook.mover, self._roles
        draws = outlook.draws if outlook.turns_left is None else None
        held = frozenset([(space, len(own)) for space, own in me.hand.items() if space in roles])
        key = me.seat, draws, held, *map(outlook.count.__getitem__, self._limited)
        if (found := self._known.get(key)) is None:
            found = self._known[key] = self._work_out(outlook, draws)
        return found

    def _work_out(self, outlook: Outlook, draws: int | None) -> Claims:
        """With None for `draws`, the mover has no more turns."""
        me, opponent, count = outlook.mover, outlook.waiter, outlook.count
        they_miss, i_miss, leads = [], [], []
        armed = opponent_armed = 0.0
        for space, role in self._roles.items():
            need = role.limit - count[space] if role.limit else 1
            held = len(me.hand.get(space, ()))
            unseen, others = me.unseen[space], opponent.unseen[space]
            theirs, mine = opponent.odds[space].get(need, 0.0), 0.0
            if draws is not None and need <= held + draws:
                mine = 1.0 if need <= held else at_least(need - held, unseen, me.unseen_size, draws)
                if role.limit and role.then != "scored":
                    mine *= 1 - theirs
                armed += role.haul * mine
            opponent_armed += role.haul * theirs
            they_miss.append(1 - theirs)
            i_miss.append(1 - mine)
            leads.append((held + unseen - others) / (held + unseen + others + 1))
        piles = {}
        for pile, takers in self._takers.items():
            safe, missed, edge = 1.0, 1.0, 0.0
            for at in takers:
                safe *= they_miss[at]
                missed *= i_miss[at]
                edge += leads[at]
            piles[pile] = Claim(1 - safe, safe * (1 - missed), safe * missed * edge, edge)
        return Claims(piles, armed, opponent_armed)
