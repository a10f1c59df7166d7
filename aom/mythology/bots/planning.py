"""Planning the rest of a turn: which cards to play, and in what order."""

from operator import itemgetter

from aom.core.bags import Bag, kinds, removed
from aom.mythology.bots.forecasts import Outcome, outcomes
from aom.mythology.bots.outlook import Outlook
from aom.mythology.bots.purses import Purse, total

Play = tuple[str, bool]
"""A card, and whether it is played rather than burned."""
Line = tuple[float, float, Purse, Bag, tuple[Play, ...], dict[str, float]]
"""Its score, its gain apart from resources, the purse and hand after it, its plays, and what each
of its actions gained."""

_DEPTH = 3
_BEAM = 3


def best_lines(outlook: Outlook, purse: Purse, plays: int, depth: int = _DEPTH) -> list[Line]:
    """The best ways to use so many plays, looking at most `depth` of them ahead; best first."""
    lines: list[Line] = [(outlook.hoard(plays > 0)[purse], 0.0, purse, outlook.hand, (), {})]
    for made in range(min(plays, depth)):
        longer: list[Line] = []
        # Every first play is followed up, since a Trade or a Gather pays off only afterwards.
        for line in lines if made < 2 else lines[:_BEAM]:
            _extend(outlook, line, plays - made - 1, longer)
        lines = sorted(longer, key=itemgetter(0), reverse=True)
    return lines


def _extend(outlook: Outlook, line: Line, plays_after: int, longer: list[Line]) -> None:
    _, so_far, purse, hand, plays, done = line
    weights, cards, hoard = outlook.weights, outlook.roster.cards, outlook.hoard(plays_after > 0)
    patience = weights.patience ** len(plays)
    exposure, plunder = weights.exposure * (1 - outlook.might), outlook.rules.rules.plunder
    idle = None
    for id in kinds(hand):
        rest, action, cost = removed(hand, id), cards[id].action, _cost_of_using(outlook, id)
        if idle is None or cost < idle[0]:
            idle = cost, id, rest
        for gain, left in outcomes(outlook, id, purse, hoard, rest if plays_after else ()):
            if left == purse and gain <= 0:
                continue
            net = gain + hoard[left] - hoard[purse]
            if net > 0:
                share = (
                    patience * weights.repeat if action in done and action != "gather" else patience
                )
                gain -= net * (1 - share)
            if action == "attack":
                gain += weights.drill * done.get("recruit", 0.0) + (0 if plays else _haste(outlook))
            gain += so_far - cost - exposure * min(plunder, total(left))
            longer.append(
                (gain + hoard[left], gain, left, rest, (*plays, (id, True)), {**done, action: net})
            )
    if idle is not None:
        cost, id, rest = idle
        gain = so_far - cost - exposure * min(plunder, total(purse))
        longer.append((gain + hoard[purse], gain, purse, rest, (*plays, (id, False)), done))


def _haste(outlook: Outlook) -> float:
    rivals = [outlook.rivals[each.seat] for each in outlook.neighbours]
    cubes = min([total(each.means.roster.spendable(each.purse)) for each in rivals])
    return outlook.weights.haste + outlook.weights.preempt * cubes


def _cost_of_using(outlook: Outlook, id: str) -> float:
    if id in outlook.rules.permanent_cards or not outlook.later_turns:
        return 0.0
    return outlook.weights.spend_card + outlook.weights.spend_god * bool(
        outlook.roster.cards[id].power
    )


def with_follow_up(outlook: Outlook, outcome: Outcome) -> float:
    """The worth of an outcome of the card under way, counting the best card to play after it."""
    gain, purse = outcome
    return gain + best_lines(outlook, purse, outlook.plays_left, 1)[0][0]


def promise(outlook: Outlook, id: str, purse: Purse) -> float:
    """What a card would gain in a coming turn, from the purse expected by then."""
    hoard = outlook.hoard(True)
    if outlook.roster.cards[id].action in ("gather", "attack"):
        purse = outlook.purse
    found = outcomes(outlook, id, purse, hoard, ())
    return max([gain + hoard[left] for gain, left in found]) - hoard[purse]
