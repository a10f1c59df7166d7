"""What `hard` expects of its rivals: the cards that they hold, and what they do with them.

A plunderer's common decisions are drawn by a few signs for each move: a rival who was imagined to
plan would be more predictable than any real one is. `python -m benchmarks.fit_plunderer` fits them.
"""

from bisect import bisect
from collections import Counter
from collections.abc import Callable
from itertools import accumulate
from math import exp, fsum, log

from aom.core.moves import DONE, Move
from aom.core.seats import Seat
from aom.games.mythology.bots import battles, policy
from aom.games.mythology.bots.judge import Signs
from aom.games.mythology.bots.outlook import Outlook
from aom.games.mythology.bots.packed_cubes import total
from aom.games.mythology.bots.policy import Question
from aom.games.mythology.bots.raids import clash_of, edge_of
from aom.games.mythology.bots.weights import fitted, table_for
from aom.games.mythology.model import notation as say
from aom.games.mythology.rules import events as e
from aom.games.mythology.rules.actions.attack import CommitUnits, PickTarget
from aom.games.mythology.rules.actions.gather import NameHarvest
from aom.games.mythology.rules.actions.recruit import BuyUnits
from aom.games.mythology.rules.cards import PlayCard
from aom.games.mythology.rules.effects.raids import StealResources
from aom.games.mythology.rules.hands import ChooseCards
from aom.games.mythology.rules.production import ALL
from aom.games.mythology.rules.sight import View

Options = dict[tuple[Move, ...], Signs]
"""What speaks for each way to go on. An empty one is to fight."""
Past = dict[Move, float]
"""How often a seat has named each harvest and bought each unit. Earlier turns count for less."""

_FADING = 0.7
_SHARPNESS = 1.5
"""Above 1, so that the few games which there is time to imagine are the likelier ones."""
_STAPLE_ACTIONS = "attack", "gather", "recruit"


def plunderers(view: View) -> dict[Seat, Past]:
    """A rival is taken for one, unless many of their raids have not been for cubes."""
    raids = [each for each in view.events() if type(each) is e.Attacked]
    areas = {id: [each.area for each in raids if each.seat == id] for id in view.seats}
    keen = [id for id, each in areas.items() if 4 * each.count("holding") + 1 >= 3 * len(each)]
    return {id: past_of(view, id) for id in keen if id != view.seat}


def past_of(view: View, seat: Seat) -> Past:
    past: Past = {}
    for event in view.events():
        if type(event) is e.TurnBegan:
            past = {move: count * _FADING for move, count in past.items()}
        elif type(event) is e.GatherBegan and event.seat == seat:
            past[say.GATHER[event.wanted]] = past.get(say.GATHER[event.wanted], 0) + 1
        elif type(event) is e.Recruited and event.seat == seat:
            past[say.RECRUIT[event.unit]] = past.get(say.RECRUIT[event.unit], 0) + 1
    return past


def likings(view: View) -> dict[Seat, dict[str, float]]:
    """For each other seat: how likely it is to hold each permanent card not yet seen this turn."""
    used, spent = Counter[tuple[Seat, str]](), set[tuple[Seat, str]]()
    cards = view.rules.permanent_cards
    for event in view.events():
        if type(event) is e.TurnBegan:
            spent.clear()
        elif type(event) is e.CardPlayed or type(event) is e.CardBurned:
            used[event.seat, event.card] += 1
            spent.add((event.seat, event.card))
    usual = {id: card.action in _STAPLE_ACTIONS for id, card in cards.items()}
    return {
        seat: {id: 0.2 + usual[id] + used[seat, id] for id in cards if (seat, id) not in spent}
        for seat in view.seats
        if seat != view.seat
    }


def as_plunderer(question: Question, past: Past) -> Move:
    kind, options = type(question.step), options_of(question, past)
    if options and (moves := _drawn(question, options)):
        return moves[0]
    if kind is ChooseCards:
        cards = question.outlook().cards
        lacking = {*_STAPLE_ACTIONS, "build"} - {cards[id].action for id in question.hand}
        wanted = (move for move in question.moves if move.args)
        return next((move for move in wanted if cards[move.args[0]].action in lacking), DONE)
    if kind is CommitUnits:
        return policy.next_to_commit(question)
    return policy.decide(question)


def _drawn(question: Question, options: Options) -> tuple[Move, ...]:
    if len(options) == 1:
        return next(iter(options))
    figures = fitted()[f"plunderer_{question.step.kind}"][table_for(len(question.board.players))]
    scores = [fsum([figures.get(n, 0) * x for n, x in each.items()]) for each in options.values()]
    best = max(scores)
    bounds = [*accumulate(exp(_SHARPNESS * (score - best)) for score in scores)]
    return [*options][bisect(bounds, question.luck().below(1 << 30) / (1 << 30) * bounds[-1])]


def options_of(question: Question, past: Past) -> Options:
    """Empty for a decision that is not made by habit."""
    listing = _LISTINGS.get(type(question.step))
    options = listing(question, past) if listing else {}
    return {m: signs for m, signs in options.items() if not m or m[0] in question.moves}


def _cards(question: Question, past: Past) -> Options:
    """The best card for each action, an attack going with each target; and a card to burn."""
    outlook = question.outlook()
    appraisal, purse, cards = outlook.appraisal, outlook.purse, outlook.cards
    own, permanent, covers = appraisal.own, outlook.rules.permanent_cards, outlook.purses.covers
    hand = sorted(outlook.hand, key=lambda id: (cards[id].limit or 0, id not in permanent))
    best = {cards[id].action: id for id in hand}
    recruits, harvest = own.means.recruits(purse), own.land.best
    shared = {
        "any": 1.0,
        "first": outlook.board.round == 1,
        "last": not outlook.plays_left,
        "opening": outlook.board.turn == 1,
        "ending": not appraisal.later,
        "cubes": min(total(purse), 12) / 6,
        "strength": own.upper_hand,
        "recruits": min(1, recruits / own.might),
        "before_gather": "gather" in best and outlook.plays_left > 0,
    }
    spare = min(hand, key=lambda id: (cards[id].action in _STAPLE_ACTIONS, id not in permanent))
    found: Options = {(say.BURN[spare],): {}}
    for action, id in best.items():
        signs = shared | {"random": id not in permanent}
        if action == "attack":
            signs = {f"attack_{name}": x for name, x in signs.items()}
            raids = _raids(outlook, cards[id].limit or 1)
            found |= {(say.PLAY[id], *move): signs | more for move, more in raids.items()}
            continue
        if action in ("build", "recruit"):
            wares = [w for w in own.means.wares if w.action == action and w.rank <= own.means.rank]
            if not any(covers(purse, ware.price) for ware in wares):
                continue
        elif action == "new_age":
            if not any(covers(purse, price) for price in own.means.age_prices[id][:1]):
                continue
        elif action == "gather":
            signs["harvest"] = harvest / 5
        elif action not in ("trade", "explore"):
            continue
        found[(say.PLAY[id],)] = {f"{action}_{name}": x for name, x in signs.items()}
    return found


def _raids(outlook: Outlook, limit: int) -> Options:
    appraisal, purses, found = outlook.appraisal, outlook.purses, Options()
    own, means, prize = appraisal.own, outlook.lent_means(), min(appraisal.prize, 4)
    for seat in outlook.board.neighbours(outlook.seat) if outlook.player.units else ():
        victim, purse = appraisal.camps[seat], purses.pack(outlook.board.players[seat].resources)
        clash = clash_of(appraisal, means, own, victim, limit)
        chance = clash.chance(edge_of(means, victim.means, "holding")) if clash.sizes[1] else 1.0
        loot = min(total(purse), means.spoils["holding"])
        found[(say.TARGET[seat, "holding" if loot else "production"],)] = {
            "chance": chance,
            "hope": min(chance, 0.5),
            "nerve": min(chance, 0.35),
            "loot": loot,
            "likely_loot": chance * loot,
            "staples": min(loot, total(purses.lesser(purse, means.staples[1]))),
            "their_staples": min(loot, total(purses.lesser(purse, victim.means.staples[1]))),
            "prize": prize,
            "likely_prize": chance * prize,
            "leader": victim.share,
            "their_strength": victim.upper_hand,
            "their_recruits": min(1, victim.means.recruits(purse) / victim.might),
        }
    return found


def _harvests(question: Question, past: Past) -> Options:
    outlook = question.outlook()
    appraisal, lesser, purse = outlook.appraisal, outlook.purses.lesser, outlook.purse
    means, found = appraisal.own.means, Options()
    others = [camp.land.shared for camp in appraisal.rivals]
    for label, cubes in appraisal.own.land.harvests.items():
        if label != ALL:
            found[(say.GATHER[label],)] = {
                "cubes": total(cubes),
                "kept": total(lesser(purse + cubes, means.storage)),
                "staples": total(lesser(purse + cubes, means.staples[1])),
                "recruits": min(1, means.recruits(purse + cubes) / appraisal.own.might),
                "shared": sum([total(each.get(label, 0)) for each in others]) / len(others),
                "habit": past.get(say.GATHER[label], 0),
            }
    return found


def _recruits(question: Question, past: Past) -> Options:
    outlook = question.outlook()
    appraisal, player, purse = outlook.appraisal, outlook.player, outlook.purse
    means, against = outlook.lent_means(), appraisal.survey.strengths.against
    enemies = [appraisal.camps[seat].force for seat in outlook.board.neighbours(outlook.seat)]
    found: Options = {(DONE,): {"done": 1, "done_ending": not appraisal.later}}
    for ware in means.wares:
        if ware.strength and ware.move in question.moves:
            shown = [against(player.culture, ware.piece.id, enemy) for enemy in enemies]
            left = purse - outlook.purses.lesser(purse, ware.price)
            found[(ware.move,)] = {
                "strength": log(ware.strength),
                "shown": log(fsum(shown) / len(shown)),
                "cost": ware.cost,
                "cost_ending": ware.cost * (appraisal.later < 2),
                "held": min(3, player.units.count(ware.piece.id)),
                "next": question.step.left > 1 and min(2, means.recruits(left)),
                "favourite": ware.piece.id in means.favourites,
                "habit": min(2, past.get(ware.move, 0)),
            }
    return found


def _thefts(question: Question, past: Past) -> Options:
    outlook, found = question.outlook(), Options()
    camps, unpack = outlook.appraisal.camps, outlook.purses.unpack
    wanted, held = unpack(camps[outlook.seat].means.staples[1]), outlook.player.resources
    for move in question.moves:
        seat, id = move.args
        theirs = question.board.players[seat].resources[id]
        found[(move,)] = {
            "wanted": wanted[id] > held[id],
            "staple": wanted[id],
            "held": held[id],
            "theirs": theirs,
            "their_staple": unpack(camps[seat].means.staples[1])[id],
        }
    return found


def _defence(question: Question, past: Past) -> Options:
    if question.picked or question.step.least:
        return {}
    battle = battles.armies(outlook := question.outlook(), question.step)
    loot = min(total(outlook.purse), outlook.rules.rules.plunder)
    despair = {
        "any": 1,
        "chance": battles.fight(outlook, battle).chance,
        "loot": loot * (battle.area == "holding"),
        "land": battle.area == "production",
        "prize": min(outlook.appraisal.prize, 4),
        "ending": not outlook.appraisal.later,
    }
    return {(): {}, (DONE,): despair}


_LISTINGS: dict[type, Callable[[Question, Past], Options]] = {
    PlayCard: _cards,
    PickTarget: lambda question, past: _raids(question.outlook(), question.step.limit),
    NameHarvest: _harvests,
    BuyUnits: _recruits,
    StealResources: _thefts,
    CommitUnits: _defence,
}
