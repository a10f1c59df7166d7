"""Planning the rest of a turn: which cards to play, and in what order."""

from operator import itemgetter

from aom.core.bags import Bag
from aom.games.mythology.bots.forecasts import Outcome, outcomes
from aom.games.mythology.bots.outlook import Outlook
from aom.games.mythology.bots.packed_resources import Purse, total

Line = tuple[float, float, Purse, Bag, str, bool, dict[str, float]]
"""Its score; its gain apart from resources; the purse and hand after it; its first card, and
whether that is played rather than burned; and what each of its actions has gained."""

_BEAMS = (1, 4, 2)
"""How many lines are taken on to a first, a second and a third play."""


def best_lines(outlook: Outlook, purse: Purse, plays: int, depth: int = len(_BEAMS)) -> list[Line]:
    """The best ways to use so many plays, looking at most `depth` of them ahead; best first."""
    lines: list[Line] = [(outlook.hoard(plays > 0)[purse], 0.0, purse, outlook.hand, "", False, {})]
    for made, beam in enumerate(_BEAMS[: min(plays, depth)]):
        # A Trade pays off only in the play after it, so it cannot be judged before then.
        traded = [line for line in lines[beam:] if "trade" in line[-1]] if made == 1 else []
        lines = _longer(outlook, lines[:beam] + traded, made, plays - made - 1)
        lines.sort(key=itemgetter(0), reverse=True)
    return lines


def _longer(outlook: Outlook, lines: list[Line], made: int, plays_after: int) -> list[Line]:
    """Each line with one more play, in each way."""
    weights, hoard, cards = outlook.weights, outlook.hoard(plays_after > 0), outlook.roster.cards
    costs, patience = _costs_of_using(outlook), weights.patience**made
    exposure, plunder = weights.exposure * (1 - outlook.might), outlook.rules.rules.plunder
    longer: list[Line] = []
    for _, so_far, purse, hand, first, played, done in lines:
        before, previous, spare = hoard[purse], None, None
        for at, id in enumerate(hand):
            if id == previous:
                continue
            previous, rest, action = id, hand[:at] + hand[at + 1 :], cards[id].action
            if spare is None or costs[id] < costs[spare[0]]:
                spare = id, rest
            for gain, left in outcomes(outlook, id, purse, hoard, rest if plays_after else ()):
                if left == purse and gain <= 0:
                    continue
                after, cubes = hoard[left], total(left)
                net = gain + after - before
                if net > 0:
                    repeated = action in done and action != "gather"
                    gain -= net * (1 - (patience * weights.repeat if repeated else patience))
                if action == "attack":
                    gain += weights.drill * done.get("recruit", 0.0) if made else _haste(outlook)
                gain += so_far - costs[id] - exposure * (cubes if cubes < plunder else plunder)
                gains = {**done, action: net} if plays_after else done
                longer.append(
                    (gain + after, gain, left, rest, first or id, played or not made, gains)
                )
        if spare is not None:
            gain = so_far - costs[spare[0]] - exposure * min(plunder, total(purse))
            longer.append((gain + before, gain, purse, spare[1], first or spare[0], played, done))
    return longer


def _haste(outlook: Outlook) -> float:
    """For attacking at once, before the target can turn its cubes into units."""
    rivals = [outlook.rival(each.seat) for each in outlook.neighbours]
    cubes = min([total(each.means.roster.spendable(each.purse)) for each in rivals])
    return outlook.weights.haste + outlook.weights.preempt * cubes


def _costs_of_using(outlook: Outlook) -> dict[str, float]:
    """A random card that is not used can be kept for a later turn."""
    weights, cards, costs = outlook.weights, outlook.roster.cards, dict.fromkeys(outlook.hand, 0.0)
    for id in costs if outlook.later_turns else ():
        if id not in outlook.rules.permanent_cards:
            costs[id] = weights.spend_card + weights.spend_god * bool(cards[id].power)
    return costs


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
