"""What a seat would like to own, and which of those things it is working towards."""

from collections.abc import Sequence
from functools import lru_cache
from math import exp, fsum
from operator import attrgetter, mul

from attrs import define

from aom.core.bags import kinds
from aom.games.mythology.bots.appraisal import Appraisal, Camp
from aom.games.mythology.bots.mind import Mind, Weights
from aom.games.mythology.bots.packed_cubes import Purse, total
from aom.games.mythology.bots.raids import next_battle
from aom.games.mythology.bots.strengths import sigmoid
from aom.games.mythology.bots.survey import Means, Survey, Ware
from aom.games.mythology.bots.trials import FOE, OWN, run
from aom.games.mythology.bots.yields import OWNED
from aom.games.mythology.rules.ending import LAST_CUBE, end_game
from aom.games.mythology.rules.offers import Piece, give, offers, owned

SOUGHT = 150.0
"""What a bot that is made to go for a piece adds to its worth."""

_MOST_TURNS = 30.0
_USUAL_COST = 6
_UNUSUAL = 0.6
"""The profit, as a part of `war`, of a goal that is out of the ordinary."""
_VALUE, _MIGHT = attrgetter("value"), attrgetter("might")


@define(eq=False)
class Want:
    ware: Ware
    worth: float
    value: float
    """Its worth for its price."""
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
    wants: list[Want]
    age: float
    """The worth of reaching the next age."""
    goals: list[Goal]


def wants_of(appraisal: Appraisal, means: Means, action: str, purse: Purse) -> list[Want]:
    """At least those that a purse can buy, the best for its price first."""
    if appraisal.noted(has_goals):
        wants = [w for w in appraisal.noted(wishes, means).wants if w.ware.action == action]
    else:
        wants = appraisal.noted(_priced, means.within_reach(action, purse))
    return sorted([w for w in wants if w.worth > 0 and not w.ware.needs], key=_VALUE, reverse=True)


def has_goals(appraisal: Appraisal) -> bool:
    """Looking for one is slow, so at a full table a seat first asks whether saving can pay."""
    taste, own, survey = appraisal.mind.taste, appraisal.own, appraisal.survey
    if taste.ages or taste.seek or own.means.rank or survey.measures or len(appraisal.camps) == 2:
        return True
    return saving_pays(survey, appraisal.weights, own.player.culture)


@lru_cache(64)
def saving_pays(survey: Survey, weights: Weights, culture: str) -> bool:
    """Early in an ordinary game, for the stronger side and with cubes on every victory card."""
    board = survey.stage(culture, survey.ages[0]).board.copy()
    board.players[FOE].units = board.players[FOE].units[::2]
    board.victory_bank = survey.rules.rules.victory_cubes
    board.victory_cards = dict.fromkeys(board.victory_cards, 2)
    appraisal = Appraisal(Mind(survey, weights), board, OWN)
    found, great = wishes(appraisal, appraisal.own.means), _UNUSUAL * weights.war
    locked = any(want.ware.needs for want in found.wants) or appraisal.own.means.age_needs
    return bool(locked) or found.age > great / 3 or any(x.profit > great for x in found.goals)


def wishes(appraisal: Appraisal, means: Means) -> Wishes:
    """`means` may be those that a god lends."""
    w, rank, seek = appraisal.weights, means.rank, appraisal.mind.taste.seek
    sought = appraisal.survey.wares(means.board, seek) if seek else []
    wants = sorted(_priced(appraisal, [*kinds(means.wares + sought)]), key=_VALUE, reverse=True)
    at_hand = [each for each in wants if each.ware.rank <= rank and not each.ware.needs]
    usual = [each.value for each in at_hand[:5] if each.ware.cost <= _USUAL_COST][1:2]
    rate = max(1.0, w.going_rate * usual[0]) if usual else 1.0
    goals: list[Goal] = []
    unlocked: dict[int, tuple[float, Ware]] = {}
    for want in wants:
        ware = want.ware
        if want.value <= rate:
            break
        profit = want.worth - rate * (ware.cost + w.slot)
        if ware.rank > rank:
            profit *= w.promise * min(want.room, w.copies if ware.strength else 1)
            profit *= w.delay ** turns_to_afford(appraisal, appraisal.own, ware.cost, ware.price)
            if ware.rank not in unlocked or profit > unlocked[ware.rank][0]:
                unlocked[ware.rank] = profit, ware
        elif not ware.needs and ware.price:
            goals.append(Goal(ware, False, ware.price, profit))
        if ware.needs:
            _reward(at_hand, ware.needs, w.promise * profit)
        if ware.cost > total(means.storage) and ware.rank <= rank + 1:
            near = [each.ware for each in at_hand]
            stores = [each.piece for each in near if "storage" in each.gives.goods.get(OWNED, ())]
            _reward(at_hand, stores, w.promise * profit / 2)
    age = 0.0
    if price := means.ages_ahead:
        age, aim = _next_age(appraisal, means, unlocked, rate)
        profit = age - rate * (total(price[0]) + w.slot)
        if profit > 0 and means.age_needs:
            _reward(at_hand, means.age_needs, w.promise * profit)
        elif profit > 0 and price[0]:
            goals.append(Goal(aim, True, price[0], profit))
    goals.sort(key=attrgetter("profit"), reverse=True)
    return Wishes(wants, age, goals[:2])


def nearest_goal(appraisal: Appraisal, purse: Purse) -> Goal | None:
    """The one that pays best, counting the turns of saving up from this purse."""
    best, most = None, 0.0
    for goal in appraisal.noted(wishes, appraisal.own.means).goals:
        lacking = total(goal.price - appraisal.survey.purses.lesser(goal.price, purse))
        turns = turns_to_afford(appraisal, appraisal.own, lacking, goal.price)
        merit = goal.profit * appraisal.weights.delay**turns
        if merit > most and turns <= appraisal.later + 1:
            best, most = goal, merit
    return best


def _priced(appraisal: Appraisal, wares: Sequence[Ware]) -> list[Want]:
    w, own, mind, taste = appraisal.weights, appraisal.own, appraisal.mind, appraisal.mind.taste
    player, wants, foe = own.player, [], max(appraisal.rivals, key=_MIGHT).force
    if wares and not appraisal.rules.index.plain_market:
        # The others may have used a supply up, or forbidden something.
        board = appraisal.imagined().board
        allowed = {x.move for x in offers(mind.rules, board, board.players[player.seat]) if x.room}
        wares = [ware for ware in wares if ware.move in allowed]
    for ware in wares:
        (kind, id), liked = ware.piece, 0.0
        if kind == "unit":
            held, liked = player.units.count(id), taste.heroes * bool(ware.rank)
            might = w.recruit * ware.strength ** (w.elite - w.counter) * w.sameness ** min(held, 3)
            might *= mind.survey.strengths.against(player.culture, id, foe) ** w.counter
            worth = appraisal.swing(own, kind, 1) + w.body + appraisal.might_gain(own, might)
        elif kind == "building":
            held, liked = player.buildings.count(id), taste.buildings
            worth = appraisal.swing(own, kind, 1) + w.building
        else:
            held, worth = owned(player, ware.piece), 0.0
        worth += appraisal.worth_of(ware.gives)
        worth = mind.liking(id) * worth + liked * appraisal.future
        if ware.gives.claims or ware.gives.ends:
            worth += _claim_worth(appraisal, ware)
        if taste.seek and not held and ware.piece == taste.seek:
            worth = max(worth, 0) + SOUGHT * max(1, ware.cost / 4)
        if held < ware.most and ware.piece not in taste.shun:
            wants.append(Want(ware, worth, worth / (ware.cost + w.slot), ware.most - held))
    return wants


def _reward(wants: list[Want], needed: Sequence[Piece], profit: float) -> None:
    """What leads the way to a goal is worth more for it."""
    for want in wants:
        if want.ware.piece in needed:
            want.worth += profit / len(needed)
            want.value += profit / len(needed) / (want.ware.cost + 1)


def _next_age(
    appraisal: Appraisal, means: Means, unlocked: dict[int, tuple[float, Ware]], rate: float
) -> tuple[float, Ware | None]:
    """Its worth, with that of the ages beyond it, and the piece that counts for most in that."""
    w, own, taste = appraisal.weights, appraisal.own, appraisal.mind.taste
    prices, beyond, worth, aim = means.ages_ahead, 0.0, 0.0, None
    for step in reversed(range(min(len(prices), 1 + appraisal.later, 5))):
        rank = means.rank + 1 + step
        gives = appraisal.survey.of_age(own.player.culture, rank)
        profit, ware = unlocked.get(rank, (0.0, None))
        worth = appraisal.worth_of(gives) + taste.ages * appraisal.future
        worth += appraisal.windfall(appraisal.cubes_on(gives.claims)) * appraisal.victory
        worth += profit + beyond
        aim = ware if profit >= beyond else aim
        cost = total(prices[step])
        beyond = max(0, worth - rate * cost) * w.delay ** turns_to_afford(appraisal, own, cost, 0)
    return worth, aim


def turns_to_afford(appraisal: Appraisal, camp: Camp, cost: int, price: Purse) -> float:
    """From nothing. Of a `price` that is paid all at once, what cannot be stored takes longer."""
    output = camp.land.output
    turns = cost / (2 + 0.7 * output + 4 * camp.upper_hand)
    if beyond := price and price - appraisal.survey.purses.lesser(price, camp.means.storage):
        turns = min(_MOST_TURNS, turns + (total(beyond) / (3 + 1.5 * output)) ** 2)
    return turns


def turns_to_own(appraisal: Appraisal, camp: Camp, ware: Ware) -> float:
    means, prices, steps = camp.means, camp.means.ages_ahead, max(0, ware.rank - camp.means.rank)
    if steps > len(prices):
        return _MOST_TURNS
    cost = ware.cost + sum(map(total, prices[:steps]))
    in_hand = min(cost, total(means.storage) // 3)
    return steps / 2 + turns_to_afford(appraisal, camp, cost - in_hand, ware.price)


def _claim_worth(appraisal: Appraisal, ware: Ware) -> float:
    """For a piece that takes a victory card's cubes, or ends the game."""
    own, gives, victory = appraisal.own, ware.gives, appraisal.victory
    turns, liked = turns_to_own(appraisal, own, ware), appraisal.mind.taste.claims
    if turns > appraisal.later + 3 and ware.rank > own.means.rank:
        return 0.0
    if ware.rank <= own.means.rank + (turns < 1) and gives.ends:
        if appraisal.noted(lead_with, ware) > 0:
            return appraisal.win
        if turns < 1 or ware.cost <= total(own.means.storage):
            return -appraisal.win
    in_time = sigmoid(appraisal.later + 0.5 - turns)
    cubes = appraisal.cubes_on(gives.claims) + turns * bool(gives.claims) / 2
    if not gives.ends:
        worth = appraisal.windfall(cubes) * victory * (1 + appraisal.weights.envy / 2)
        return in_time * (worth + liked)
    lead = appraisal.noted(lead_with, None) + cubes
    gain = sigmoid(lead / (1 + turns / 2)) - sigmoid(appraisal.lead / (2 + appraisal.later / 2))
    return in_time * (max(0, gain) * appraisal.win + liked)


def lead_with(appraisal: Appraisal, last: Ware | None) -> int:
    """In victory cubes, if the game ended at once: by itself, or by this purchase."""
    state = appraisal.imagined()
    if last:
        give(state, state.board.players[appraisal.seat], last.piece)
    else:
        end_game(state, LAST_CUBE)
    run(state)
    scores = {seat: player.victory for seat, player in state.board.players.items()}
    lead = scores.pop(appraisal.seat) - max(scores.values())
    alone = state.result is not None and state.result.winners == (appraisal.seat,)
    return max(lead, 1) if alone else min(lead, 0)


def _claim_chances(appraisal: Appraisal, card: str) -> list[float]:
    """Each seat's chance of taking a victory card by a piece or an age."""
    order, times = appraisal.board.clockwise(appraisal.board.start), []
    for seat, camp in appraisal.camps.items():
        means, cost = camp.means, 0
        turns = [turns_to_own(appraisal, camp, w) for w in means.claims if card in w.gives.claims]
        for rank, price in enumerate(means.ages_ahead[:3], means.rank + 1):
            cost += total(price)
            if card in appraisal.survey.of_age(camp.player.culture, rank).claims:
                turns.append(turns_to_afford(appraisal, camp, cost, 0))
        times.append(min(turns, default=_MOST_TURNS) + order.index(seat) / 3)
    odds = [exp((min(times) - each) * 3 / (1 + min(times))) for each in times]
    # Setting out is a choice, and the longer the way the fewer take it.
    tries = [sigmoid(appraisal.later - 1.5 * each + 1) * 0.9**each / fsum(odds) for each in times]
    return [*map(mul, odds, tries)]


def cube_chances(appraisal: Appraisal, card: str) -> list[float]:
    """Each seat's chance of taking a victory card's cubes."""
    won_by = appraisal.rules.victory_cards[card].won_by
    if race := appraisal.races.get(won_by) or appraisal.races.get(card):
        return race.chances
    return next_battle(appraisal) if won_by == "battle" else _claim_chances(appraisal, card)


def cube_merit(appraisal: Appraisal, card: str) -> float:
    w, taste, chances = appraisal.weights, appraisal.mind.taste, cube_chances(appraisal, card)
    won_by = appraisal.rules.victory_cards[card].won_by
    liked = {"most_buildings": taste.buildings, "battle": taste.attacks}
    liked["claim"] = taste.claims * chances[appraisal.own.at]
    leaning = w.cube_on.get(won_by, 0) + 0.01 * liked.get(won_by, 0)
    return leaning + fsum(map(mul, chances, appraisal.stakes))
