"""Victory cubes, and which cards to choose, play, invoke and keep."""

from aom.core.bags import kinds, removed
from aom.core.moves import DONE, Move
from aom.games.mythology.bots.choices import Moves
from aom.games.mythology.bots.duels import matchup, odds_between
from aom.games.mythology.bots.forecasts import action_outcomes, god_outcomes
from aom.games.mythology.bots.outlook import Outlook
from aom.games.mythology.bots.packed_resources import Purse, total
from aom.games.mythology.bots.planning import Line, best_lines, promise, with_follow_up
from aom.games.mythology.bots.races import Race, standing
from aom.games.mythology.model.notation import BURN, DECLINE, DISCARD, INVOKE, PLAY
from aom.games.mythology.model.one_offs import Claim
from aom.games.mythology.rules.cards import InvokeGod, PlayCard
from aom.games.mythology.rules.hands import ChooseCards, DiscardCards
from aom.games.mythology.rules.production import ALL
from aom.games.mythology.rules.turn import PlaceCube


def place_cube(outlook: Outlook, step: PlaceCube, moves: Moves) -> Move:
    return max(moves, key=lambda move: claim_on(outlook, move.args[0]))


def claim_on(outlook: Outlook, card: str) -> float:
    """From -1 to 1 or so: how much likelier the seat is than a rival to take a card's cubes."""
    weights = outlook.weights
    match outlook.rules.victory_cards[card].won_by:
        case "most_units":
            return _hold_on(outlook, outlook.unit_race) + weights.cube_on_units
        case "most_buildings":
            return (
                _hold_on(outlook, outlook.building_race)
                + weights.cube_on_buildings * outlook.war_left
            )
        case "most_tiles":
            return _hold_on(outlook, outlook.tile_race)
        case "battle":
            order = outlook.board.clockwise(outlook.board.start)
            early = 1 - 2 * order.index(outlook.seat) / (len(order) - 1)
            edge = 2 * _next_battle(outlook) - 1
            return edge + weights.cube_on_battle + weights.cube_initiative * early
        case _:
            return _claim_by_building(outlook, card)


def _hold_on(outlook: Outlook, race: Race) -> float:
    weights = outlook.weights
    by_force = weights.cube_on_might * (2 * outlook.might - 1) * outlook.war_left
    return standing(race.lead, race.spread * weights.cube_caution) + by_force


def _next_battle(outlook: Outlook) -> float:
    """The chance of beating the weaker neighbour."""
    limit, chances = outlook.almanac.usual_army - 1, []
    for seat in outlook.board.neighbours(outlook.seat):
        rival = outlook.rival(seat)
        armies = matchup(
            odds_between(outlook.means.arms, rival.means.arms, "holding"),
            outlook.player.units,
            limit + outlook.means.army_size,
            rival.player.units,
            limit + rival.means.army_size,
        )
        chances.append(armies.victory)
    return max(chances)


def _claim_by_building(outlook: Outlook, card: str) -> float:
    """Such a card usually goes to nobody, which suits a seat that is behind everywhere."""
    rules, claim = outlook.rules, 0.0
    for id, building in rules.buildings.items():
        if any(type(effect) is Claim and effect.claim == card for effect in building.effects):
            price = max(total(outlook.almanac.building_prices[id]), 1)
            for player in outlook.board.players.values():
                if rules.index.age_rank[player.age] >= rules.index.age_rank[building.age]:
                    near = min(1, sum(player.resources.values()) / price) ** 2
                    claim += near if player is outlook.player else -near
    return claim


def _expected_purse(outlook: Outlook) -> Purse:
    purses = outlook.almanac.purses
    harvest = outlook.land(outlook.player).yields[ALL] + outlook.means.income
    share = outlook.weights.windfall
    return outlook.purse + sum(
        round(share * count) * one
        for count, one in zip(purses.counts(harvest), purses.one.values(), strict=True)
    )


def choose_card(outlook: Outlook, step: ChooseCards, moves: Moves) -> Move:
    merits = card_merits(outlook, moves)
    best = max(merits, key=merits.__getitem__)
    return best if merits[best] > outlook.weights.crowding * (len(outlook.hand) - 1) else DONE


def card_merits(outlook: Outlook, moves: Moves) -> dict[Move, float]:
    """How much better than a random card each permanent card on offer would be."""
    weights, cards, promises = outlook.weights, outlook.roster.cards, _promises(outlook)
    held, merits = [cards[id].action for id in outlook.hand], {}
    for move in moves[:-1]:
        action = cards[move.args[0]].action
        merit = promises[move.args[0]] - getattr(weights, f"choose_{action}")
        if action == "attack":
            merit += weights.choose_might * (2 * outlook.might - 1)
        merits[move] = merit * weights.repeat - weights.duplicate if action in held else merit
    return merits


_LATEST: list[tuple[object, dict[str, float]]] = [(None, {})]


def _promises(outlook: Outlook) -> dict[str, float]:
    """Of the permanent cards. The board stays the same while a whole hand is chosen."""
    setting, promises = _LATEST[0]
    if setting != (outlook.almanac, outlook.weights, outlook.seat, outlook.board):
        purse = _expected_purse(outlook)
        promises = {id: promise(outlook, id, purse) for id in outlook.rules.permanent_cards}
        setting = outlook.almanac, outlook.weights, outlook.seat, outlook.board.copy()
        _LATEST[0] = setting, promises
    return promises


def discard_card(outlook: Outlook, step: DiscardCards, moves: Moves) -> Move:
    weights, cards, purse = outlook.weights, outlook.roster.cards, _expected_purse(outlook)
    worst, least = DONE, 0.0
    for id in kinds(outlook.hand):
        action = cards[id].action
        merit = promise(outlook, id, purse) - getattr(weights, f"keep_{action}")
        merit += weights.keep_god * bool(cards[id].power)
        if any(cards[other].action == action for other in removed(outlook.hand, id)):
            merit = merit * weights.repeat - weights.duplicate / 2
        if merit < least:
            worst, least = DISCARD[id], merit
    return worst


def plans(outlook: Outlook) -> list[Line]:
    """For a seat that is about to play a card."""
    usual = outlook.board.round <= outlook.rules.rules.action_rounds
    return best_lines(outlook, outlook.purse, min(len(outlook.hand), outlook.plays_left + usual))


def play_card(outlook: Outlook, step: PlayCard, moves: Moves) -> Move:
    _, _, _, _, id, played, _ = plans(outlook)[0]
    return PLAY[id] if played else BURN[id]


def invoke_god(outlook: Outlook, step: InvokeGod, moves: Moves) -> Move:
    hoard, purse = outlook.hoard(outlook.plays_left > 0), outlook.purse
    after = outlook.hand if outlook.plays_left else ()
    blessed = god_outcomes(outlook, step.card, purse, hoard, after)
    plain = action_outcomes(outlook, outlook.roster.cards[step.card], None, purse, hoard, after)
    with_god, without = (
        max([with_follow_up(outlook, outcome) for outcome in found]) for found in (blessed, plain)
    )
    return INVOKE if with_god > without else DECLINE
