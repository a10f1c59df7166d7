"""What the judge is shown of a position. No sign names a piece, so it can judge under any rules.

Each is scaled to be about 1 at most. A change here needs `python -m benchmarks.fit_judge`.
"""

from collections.abc import Iterator, Sequence
from functools import lru_cache
from itertools import combinations_with_replacement
from math import fsum, log, log1p, sqrt, tanh

from aom.core.bags import Bag
from aom.core.events import Event
from aom.core.seats import Seat
from aom.games.mythology.bots import battles
from aom.games.mythology.bots.appraisal import Appraisal, Camp, Race
from aom.games.mythology.bots.outlook import Outlook
from aom.games.mythology.bots.packed_cubes import Purse, total
from aom.games.mythology.bots.planning import power_of
from aom.games.mythology.bots.raids import bounty, clash_of
from aom.games.mythology.bots.strengths import Clash, sigmoid
from aom.games.mythology.bots.survey import Land, Means
from aom.games.mythology.rules import events as e
from aom.games.mythology.rules.actions.attack import CommitUnits
from aom.games.mythology.rules.board import Battle
from aom.games.mythology.rules.production import ALL

Signs = dict[str, float]


def signs_for(outlook: Outlook, step: object, habits: dict[Seat, Signs]) -> list[Signs]:
    """Each seat's, clockwise from the one whose outlook it is, when this step is next."""
    board, signs = outlook.board, open_signs(outlook)
    signs[outlook.seat] |= _hand(outlook, signs[outlook.seat])
    more = [*habits.items()] if board.phase == "actions" else []
    if board.battle and (type(step) is CommitUnits or not board.battle.decided):
        more += _battle(outlook, board.battle, step)
    for seat, each in more:
        signs[seat] |= each
    return [signs[seat] for seat in board.clockwise(outlook.seat)]


def habits_in(outlook: Outlook, events: Sequence[Event]) -> dict[Seat, Signs]:
    """Which areas each rival has raided, and which actions they have taken in this turn."""
    found = {}
    for seat in outlook.board.clockwise(outlook.seat)[1:]:
        cards, areas, taken = outlook.appraisal.camps[seat].means.cards, [], Signs()
        for event in events:
            if type(event) is e.TurnBegan:
                taken = {}
            elif type(event) is e.Attacked and event.seat == seat:
                areas.append(event.area)
            elif type(event) is e.CardPlayed and event.seat == seat:
                taken[f"played_{cards[event.card].action}"] = 1
        found[seat] = taken | {"plunders": (2 * areas.count("holding") + 1) / (len(areas) + 1) - 1}
    return found


def open_signs(outlook: Outlook) -> dict[Seat, Signs]:
    """For each seat, from the open board."""
    appraisal, board, found = outlook.appraisal, outlook.board, {}
    order, rounds = board.clockwise(board.start), max(1, outlook.rounds)
    left = {seat: outlook.plays_of(board.players[seat], rounds) for seat in order}
    left = dict.fromkeys(order, 0) if board.phase == "discard" else left
    if board.active and not board.card:
        left[board.active] += board.round <= rounds
    queue = board.clockwise(board.active or order[board.phase == "discard"])
    turns = appraisal.later + (to_play := sum(left.values()) / len(order) / rounds)
    table: Signs = {board.phase: 1, "two": len(order) == 2, "opening": board.turn <= 1}
    table |= {"turns": min(turns, 10) / 5, "near": 2 / (2 + turns), "end": 1 / (1 + 3 * turns)}
    table |= {"to_play": to_play, "last": not appraisal.later, "prize": tanh(appraisal.prize / 3)}
    scores = _scores(appraisal, turns)
    for seat, camp in appraisal.camps.items():
        player, at = board.players[seat], order.index(seat)
        signs = found[seat] = table | scores[camp.at] | appraisal.noted(_forces, camp)
        signs |= _wealth(camp.means, camp.land, outlook.purses.pack(player.resources))
        for name in ("arms", "arms_fully", "arms_soon", "arms_fully_soon", "arms_with_all"):
            signs[name] = log1p(signs[name] / camp.might)
        signs |= {"plays": min(left[seat], 3) / 2, "any_play": left[seat] > 0}
        signs |= {"wait": queue.index(seat) / (len(order) - 1), "first": not at, "second": at == 1}
        signs |= {"permanent": player.permanent_cards / 2, "random": player.random_cards / 2}
    return found


def _scores(appraisal: Appraisal, turns: float) -> list[Signs]:
    camps, found = [*appraisal.camps.values()], [Signs() for _ in appraisal.camps]
    final = [float(camp.player.victory) for camp in camps]
    hoped = [camp.player.victory + camp.means.scoring * turns for camp in camps]
    for name, race in appraisal.races.items():
        cubes = appraisal.cubes_on(appraisal.survey.races[name])
        # Less sure than the race that a bot plays by, as anyone who has a card left may yet reply.
        chances = Race(race.counts, 0.4 + 1.5 * sqrt(turns), 0).chances
        for at, lead in enumerate(_leads([appraisal.count(name, camp) for camp in camps])):
            final[at] += cubes * (lead > 0)
            hoped[at] += race.cubes * chances[at]
            found[at] |= {name: cubes / 8, f"{name}_lead": tanh(lead / 4)}
            found[at][f"{name}_edge"] = max(-1.5, min(lead - 0.5, 1.5)) / (1 + turns)
    for camp, lead, margin in zip(camps, _leads(hoped), _leads(final), strict=True):
        found[camp.at] |= {"victory": camp.player.victory / 6, "hoped": hoped[camp.at] / 6}
        found[camp.at] |= {"lead": lead / (abs(lead) + 1 + turns), "margin": tanh(margin / 5)}
        found[camp.at]["winning"] = max(-1, min(margin, 1)) / (1 + 3 * turns)
    return found


def _leads(counts: list[float]) -> list[float]:
    return [own - max(counts[:at] + counts[at + 1 :]) for at, own in enumerate(counts)]


def _forces(appraisal: Appraisal, camp: Camp) -> Signs:
    player, force, means = camp.player, camp.force, camp.means
    signs = {f"tier_{at}": log1p(strength) for at, strength in enumerate(force.tiers)}
    signs |= {"might": log(camp.might), "upper_hand": 2 * camp.upper_hand - 1}
    signs |= {"units": sqrt(len(player.units)) / 2, "mixed": len({*force.ranked[:4]}) / 3}
    signs |= {"buildings": sqrt(1 + len(player.buildings)), "tiles": len(player.tiles) / 6}
    signs |= {f"{area}_defence": x for (attacks, area), x in means.edges.items() if not attacks}
    signs |= {"army": min(means.army, 2), "age": means.rank, "razes": means.spoils["city"] - 1}
    neighbours = [appraisal.camps[seat] for seat in appraisal.board.neighbours(player.seat)]
    for name, rival in (("next", neighbours[0]), ("last", neighbours[-1])):
        for more in (0, 2):
            clash = clash_of(appraisal, means, camp, rival, appraisal.survey.usual_army + more)
            signs[f"beats_{name}_{more}"] = 2 * _chance(appraisal, camp, rival, clash, 0)[0] - 1
        share = camp.land.shared.get(rival.land.richest[0], 0)
        signs[f"share_of_{name}"] = total(share + means.purses.lesser(share, means.staples)) / 6
    return signs


def _chance(
    appraisal: Appraisal, attacker: Camp, victim: Camp, clash: Clash, edge: float
) -> tuple[float, tuple[Bag, Bag]]:
    """The attacker's, and the two armies. It is closer than the clash's own."""
    first, second = battles.armies(appraisal, attacker, victim, clash)
    if not (first and second):
        return clash.chance(edge), (first, second)
    cultures = attacker.force.culture, victim.force.culture
    odds = appraisal.survey.strengths.odds(cultures[0], first, cultures[1], second)
    return sigmoid(odds + 1.7 * edge / clash.spread), (first, second)


@lru_cache(1024)
def _baskets(means: Means, purse: Purse) -> tuple[float, int, int]:
    """Of up to four pieces: the strength of the best units, and how many units and buildings."""
    strong, units, buildings = (means.purses.spend(purse, each, 4) for each in means.shelves)
    return fsum(strong), len(units), len(buildings)


@lru_cache(1024)
def _wealth(means: Means, land: Land, purse: Purse) -> Signs:
    """Cubes count by what they buy: now, after a Gather, and from nothing after two."""
    lesser, everything = means.purses.lesser, land.harvests[ALL]
    harvests = [land.harvests.get(label, means.income) for label in land.richest[:4]]

    def most(*purses: Purse) -> Iterator[float]:
        return map(max, zip(*[_baskets(means, each) for each in purses], strict=True))

    signs = {"fewest": min(4, *means.purses.unpack(purse).values()) / 3}
    for when, purses in (("", [purse]), ("_soon", [purse + each for each in harvests])):
        signs[f"arms{when}"] = max(map(means.recruits, purses))
        signs[f"arms_fully{when}"], units, buildings = most(*purses)
        signs |= {f"bodies{when}": units / 3, f"builds{when}": buildings / 2}
    signs["arms_with_all"] = _baskets(means, purse + everything)[0]
    pairs = [first + second for first, second in combinations_with_replacement(harvests, 2)]
    for how, purses in (("two", pairs), ("all", [2 * everything])):
        strength, _, buildings = most(*purses)
        signs |= {f"{how}_arm": log(2 + strength), f"{how}_build": buildings / 2}
    stored = total(lesser(purse, means.storage))
    signs |= {"cubes": stored / 8, "spoiling": min(8, total(purse) - stored) / 4}
    signs |= {"loot": min(5, total(purse)) / 5, "useful": total(lesser(purse, means.staples)) / 6}
    signs |= {"output": log(3 + land.output), "harvest": max(map(total, harvests)) / 5}
    signs["staples"] = max([total(lesser(each, means.staples)) for each in harvests]) / 5
    return signs | {"income": total(means.income) / 4, "fits": land.fits}


def _hand(outlook: Outlook, own: Signs) -> Signs:
    """`own` are the seat's open signs."""
    signs, plays = Signs(self=1, permanent=0, random=0), own["any_play"] or "discard" in own
    attack = max(own["beats_next_0"], own["beats_last_0"])
    uses = {"recruit": own["arms"], "build": min(1, 2 * own["builds"]), "attack": attack}
    uses["gather"] = own["arms_soon"] - own["arms"]
    for id in outlook.hand:
        action, limit = (card := outlook.cards[id]).action, card.limit or 3 * (card.collects == ALL)
        found: Signs = {"kept": id not in outlook.rules.permanent_cards}
        if plays:
            found |= {"holds": 1, "twice": f"holds_{action}" in signs, "size": min(limit, 8) / 4}
            found |= {"power": tanh(power_of(outlook, id) / 10), "use": uses.get(action, 0)}
        for name, amount in found.items():
            signs[f"{name}_{action}"] = max(amount, signs.get(f"{name}_{action}", -1))
    if outlook.board.phase in ("draw", "discard"):
        room = outlook.rules.ages[outlook.player.age].hand - len(outlook.hand)
        signs["to_draw"] = min(4, room) / 3
    return signs


def _battle(outlook: Outlook, battle: Battle, step: object) -> Iterator[tuple[Seat, Signs]]:
    appraisal = outlook.appraisal
    camps = appraisal.camps[battle.attacker.seat], appraisal.camps[battle.defender.seat]
    if type(step) is CommitUnits:
        clash, edge = battles.foreseen(outlook, battle, step)
        (chance, armies), losses = _chance(appraisal, *camps, clash, edge), clash.losses(edge)
    else:
        armies, strengths = (battle.attacker.army, battle.defender.army), appraisal.survey.strengths
        first, second = map(strengths.force, [each.player.culture for each in camps], armies)
        clash = strengths.clash(first, len(armies[0]), second, len(armies[1]))
        fought = battles.fight(outlook, battle)
        chance, losses = fought.chance, fought[1:]
    loot = min(5, sum(outlook.board.players[battle.defender.seat].resources.values())) / 5
    prize = min(appraisal.prize + appraisal.noted(bounty, *camps) / appraisal.victory, 6) / 3
    for at, (camp, wins) in enumerate(zip(camps, (chance, 1 - chance), strict=True)):
        side, risked = ("attacks", "defends")[at], clash.strengths[at] / camp.might
        signs = {side: 1, "odds": 2 * wins - 1, "doubt": 4 * wins * (1 - wins), "risked": risked}
        signs |= {"weakened": -log(max(0.1, 1 - 0.8 * losses[at] * risked)), "shown": battle.shown}
        signs |= {"dead": losses[at] * clash.sizes[at] / 4, "takes_prize": wins * prize}
        signs[f"{side}_{battle.area}"] = chance * (loot if battle.area == "holding" else 1)
        signs["varied"] = (min(len({*armies[at]}), 5) - 3) * signs["doubt"] / 2
        yield camp.player.seat, signs
