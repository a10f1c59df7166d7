"""What a seat would like to own, and which of those things it is working towards."""

from collections.abc import Hashable
from math import exp, fsum

from attrs import define

from aom.games.mythology.bots.appraisal import Appraisal, Camp
from aom.games.mythology.bots.purses import Purse, total
from aom.games.mythology.bots.strengths import sigmoid
from aom.games.mythology.bots.survey import Means, Ware
from aom.games.mythology.bots.trials import Routine, run
from aom.games.mythology.bots.yields import OWNED, Yield
from aom.games.mythology.odds.search import imagined
from aom.games.mythology.rules.ending import LAST_CUBE, end_game
from aom.games.mythology.rules.offers import give, offers, owned

WIN = 40.0
"""What ending the game as its winner is worth, in victory cubes."""
SOUGHT = 150.0
"""What a bot that is made to go for a piece adds to its worth."""

_MOST_TURNS = 30.0


@define(eq=False)
class Want:
    ware: Ware
    worth: float
    might: float
    """The strength that it adds."""
    room: int
    """How many more may be bought."""


@define(eq=False)
class Goal:
    """A purchase that is worth saving for: a piece, or else the next age."""

    ware: Ware | None
    """For an age, the piece that it leads to, if any."""
    is_age: bool
    price: Purse
    profit: float


@define(eq=False)
class Wishes:
    wants: dict[str, list[Want]]
    """By the action that buys them, and the best for its price first."""
    age: float
    """The worth of reaching the next age."""
    goals: list[Goal]


def wishes(appraisal: Appraisal, means: Means) -> Wishes:
    """`means` may be those that a god lends."""
    w, wants = appraisal.weights, _wants(appraisal, means)
    wants.sort(key=lambda want: -want.worth / (want.ware.cost + w.slot))
    at_hand = [each for each in wants if each.ware.rank <= means.rank and not each.ware.needs]
    usual = [each for each in at_hand if each.ware.cost < 7][1:2]
    rate = max([1.0, *[w.going_rate * each.worth / (each.ware.cost + w.slot) for each in usual]])
    goals: list[Goal] = []
    unlocked: dict[int, tuple[float, Ware]] = {}
    for want in wants:
        ware = want.ware
        profit = want.worth - rate * (ware.cost + w.slot)
        if profit <= 0:
            continue
        if ware.rank > means.rank:
            profit *= w.promise * min(want.room, w.copies if ware.strength else 1)
            profit *= w.delay ** turns_to_afford(appraisal, appraisal.own, ware.cost, ware.price)
            if profit > unlocked.get(ware.rank, (0.0, None))[0]:
                unlocked[ware.rank] = profit, ware
        elif not ware.needs and ware.price:
            goals.append(Goal(ware, False, ware.price, profit))
        _reward_the_way(appraisal, at_hand, ware, w.promise * profit)
    age = 0.0
    if price := means.ages_ahead:
        age, aim = _next_age(appraisal, means, price, unlocked, rate)
        if price[0] and (profit := age - rate * (total(price[0]) + w.slot)) > 0:
            goals.append(Goal(aim, True, price[0], profit))
    by_action: dict[str, list[Want]] = {}
    for want in wants:
        if want.worth > 0 and not want.ware.needs and want.ware.rank <= means.rank + 1:
            by_action.setdefault(want.ware.action, []).append(want)
    goals.sort(key=lambda goal: -goal.profit)
    return Wishes(by_action, age, goals[:4])


def _wants(appraisal: Appraisal, means: Means) -> list[Want]:
    mind, w, own = appraisal.mind, appraisal.weights, appraisal.own
    taste, player, strengths = mind.taste, own.player, appraisal.survey.strengths
    enemies = [appraisal.camps[seat].force for seat in appraisal.board.neighbours(player.seat)]
    weakest, future, wants = own.force.weakest, appraisal.future, []
    head, house = appraisal.head("unit") + w.body, appraisal.head("building") + w.building
    for ware in _wares(appraisal, means):
        piece, gives, might = ware.piece, ware.gives, 0.0
        if taste.shun and piece in taste.shun:
            continue
        if strength := ware.strength:
            held, shown = player.units.count(piece.id), 1.0
            for enemy in enemies:
                shown *= strengths.against(player.culture, piece.id, enemy) / strength
            strength = strength**w.elite * shown ** (w.counter / len(enemies))
            strength *= w.sameness ** min(held, 3)
            might = strength - (1 - w.bench) * min(strength, weakest)
            worth = head + appraisal.might_gain(own, might)
            worth += taste.heroes * future if ware.rank else 0
        else:
            held = owned(player, piece)
            worth = house + taste.buildings * future if piece.kind == "building" else 0
        worth += appraisal.yield_worth(gives)
        worth *= mind.liking(piece.id)
        if gives.claims or gives.ends:
            worth += _claim_worth(appraisal, ware)
        if not held and taste.seek and piece == taste.seek:
            worth = max(worth, 0) + SOUGHT
        if held < ware.most:
            wants.append(Want(ware, worth, might, ware.most - held))
    return wants


def _wares(appraisal: Appraisal, means: Means) -> list[Ware]:
    """A piece that is sought may have missed the shortlist."""
    seek = appraisal.mind.taste.seek
    if seek is None or any(ware.piece == seek for ware in means.wares):
        return means.wares
    player = appraisal.own.player
    found = offers(appraisal.rules, appraisal.board, player)
    sought = [appraisal.survey.ware(player, o) for o in found if o.piece == seek and o.room]
    return means.wares + sought


def _reward_the_way(appraisal: Appraisal, at_hand: list[Want], ware: Ware, profit: float) -> None:
    """What a piece needs first is worth more for it, and so is room to store its price."""
    means = appraisal.own.means
    too_dear = ware.cost > total(means.storage) and ware.rank <= means.rank + 1
    for want in at_hand if ware.needs or too_dear else ():
        if want.ware.piece in ware.needs:
            want.worth += profit / len(ware.needs)
        elif too_dear and "storage" in want.ware.gives.goods.get(OWNED, ()):
            want.worth += profit / 2


def _next_age(
    appraisal: Appraisal,
    means: Means,
    prices: list[Purse],
    unlocked: dict[int, tuple[float, Ware]],
    rate: float,
) -> tuple[float, Ware | None]:
    """Its worth, with that of the ages beyond it, and the piece that counts for most in that."""
    w, own, taste = appraisal.weights, appraisal.own, appraisal.mind.taste
    beyond, worth, aim = 0.0, 0.0, None
    for step in reversed(range(min(len(prices), 1 + appraisal.later, 5))):
        rank = means.rank + 1 + step
        gives = appraisal.survey.of_age(own.player.culture, rank)
        profit, ware = unlocked.get(rank, (0.0, None))
        worth = appraisal.yield_worth(gives) + (w.age + taste.ages) * appraisal.future
        worth += _cubes_on(appraisal, gives) * appraisal.victory + profit + beyond
        aim = ware if profit >= beyond else aim
        cost = total(prices[step])
        beyond = max(0, worth - rate * cost) * w.delay ** turns_to_afford(appraisal, own, cost, 0)
    return worth, aim


def turns_to_afford(appraisal: Appraisal, camp: Camp, cost: int, price: Purse) -> float:
    """From nothing. Of a `price` that is paid all at once, what cannot be stored takes longer."""
    output = appraisal.land(camp).output
    income = 2 + 0.7 * output + 4 * camp.upper_hand
    beyond_storage = total(price - appraisal.survey.purses.lesser(price, camp.means.storage))
    return min(_MOST_TURNS, cost / income + (beyond_storage / (3 + 1.5 * output)) ** 2)


def turns_to_own(appraisal: Appraisal, camp: Camp, ware: Ware) -> float:
    means = camp.means
    steps = max(0, ware.rank - means.rank)
    prices = means.ages_ahead
    if steps > len(prices):
        return _MOST_TURNS
    cost = ware.cost + sum(map(total, prices[:steps]))
    in_hand = min(cost, total(means.storage) // 3)
    return steps / 2 + turns_to_afford(appraisal, camp, cost - in_hand, ware.price)


def _cubes_on(appraisal: Appraisal, gives: Yield) -> int:
    return sum([appraisal.board.victory_cards[id] for id in gives.claims])


def _claim_worth(appraisal: Appraisal, ware: Ware) -> float:
    """For a piece that takes a victory card's cubes, or ends the game."""
    own, gives, victory = appraisal.own, ware.gives, appraisal.victory
    turns = turns_to_own(appraisal, own, ware)
    liked = appraisal.mind.taste.claims
    if ware.rank <= own.means.rank + (turns < 1) and gives.ends:
        if appraisal.noted(_wins_with, ware):
            return WIN * victory
        if turns < 1 or ware.cost <= total(own.means.storage):
            return -WIN * victory
    in_time = sigmoid(appraisal.later + 0.5 - turns)
    cubes = _cubes_on(appraisal, gives) + turns * bool(gives.claims) / 2
    if not gives.ends:
        return in_time * (cubes * victory * (1 + appraisal.weights.envy / 2) + liked)
    lead = appraisal.noted(lead_now) + cubes
    ahead = own.prospect - max([camp.prospect for camp in appraisal.rivals])
    gain = sigmoid(lead / (1 + turns / 2)) - sigmoid(ahead / (2 + appraisal.later / 2))
    return in_time * (max(0, gain) * WIN * victory + liked)


def _wins_with(appraisal: Appraisal, ware: Ware) -> bool:
    state = imagined(appraisal.rules, appraisal.board)
    # Cubes in hand break a tie, but an appraisal must not rest on them.
    for player in state.board.players.values():
        player.resources = dict.fromkeys(player.resources, 0)
    give(state, state.board.players[appraisal.seat], ware.piece)
    run(state, Routine())
    return state.result is not None and state.result.winners == (appraisal.seat,)


def lead_now(appraisal: Appraisal) -> int:
    """In victory cubes, if the game ended at once."""
    state = imagined(appraisal.rules, appraisal.board)
    end_game(state, LAST_CUBE)
    scores = {seat: player.victory for seat, player in state.board.players.items()}
    return scores.pop(appraisal.seat) - max(scores.values())


def claim_chances(appraisal: Appraisal, card: Hashable) -> list[float]:
    """Each seat's chance of taking a victory card by a piece or an age."""
    times = []
    for camp in appraisal.camps.values():
        means, turns = camp.means, [_MOST_TURNS]
        turns += [turns_to_own(appraisal, camp, w) for w in means.wares if card in w.gives.claims]
        prices = means.ages_ahead
        for step in range(min(len(prices), 3)):
            if card in appraisal.survey.of_age(camp.player.culture, means.rank + 1 + step).claims:
                cost = sum(map(total, prices[: step + 1]))
                turns.append(turns_to_afford(appraisal, camp, cost, 0))
        order = appraisal.board.clockwise(appraisal.board.start).index(camp.player.seat)
        times.append(min(turns) + order / 3)
    odds = [exp((min(times) - each) * 3 / (1 + min(times))) for each in times]
    # Setting out is a choice, and the longer the way the fewer take it.
    return [
        each / fsum(odds) * sigmoid(appraisal.later - 1.5 * turns + 1) * 0.9**turns
        for each, turns in zip(odds, times, strict=True)
    ]
