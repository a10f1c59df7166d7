"""Why a bot makes a play, in a line. Like the table, it gives no totals: piles are not counted."""

from aom.games.dragonheart.bots.outlook import Outlook, Plan
from aom.games.dragonheart.model import HOLD, Rules

_UNLIKELY = 0.35


def reason_for(rules: Rules, before: Outlook, plan: Plan) -> str:
    after = before.after(plan)
    gains = []
    if plan.source and before.worth[plan.source]:
        gains.append(f"scores the {_pile(rules, plan.source)}")
    if before.roles[plan.space].then == "scored" and not after.count[plan.space]:
        gains.append(f"scores the {_pile(rules, plan.space)}")
    if after.figure > before.figure:
        gains.append("steals the figure" if before.figure else "takes the figure")
    if after.sailings > before.sailings and before.turns_left is None and after.turns_left:
        gains.append("triggers the end")
    return f"It {' and '.join(gains)}." if gains else _quiet_reason(rules, after, plan)


def _quiet_reason(rules: Rules, after: Outlook, plan: Plan) -> str:
    if after.turns_left == 0:
        return "Nothing can be scored on this last turn."
    if not plan.values:
        return "It scores nothing, but no other pile is worth taking now."
    role = after.roles[plan.space]
    takers = [space for space, each in after.roles.items() if plan.space in each.wins]
    for space in takers:
        if len(after.mover.hand.get(space, ())) >= after.needs(space) and not after.turns_left:
            return f"You hold the {rules.spaces[space].name} cards to score this pile next turn."
    threats = [*takers, plan.space] if role.limit and role.wins else takers
    if all(after.waiter.odds[space].get(after.needs(space), 0) < _UNLIKELY for space in threats):
        return "Your opponent is unlikely to hold the cards to profit from it."
    if len(plan.values) > 1 and after.draws > 1:
        return f"It gives little away, for {after.draws} new cards."
    return "It costs least, and keeps your better cards."


def _pile(rules: Rules, pile: str) -> str:
    return HOLD if pile == HOLD else f"{rules.spaces[pile].name} pile"
