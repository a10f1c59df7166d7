"""Victory cubes, and which cards to choose, play, invoke and keep."""

from aom.core.bags import kinds, removed
from aom.core.moves import DONE, Move
from aom.mythology.bots.choices import Moves
from aom.mythology.bots.duels import battle_chance, matchup, odds_between
from aom.mythology.bots.forecasts import action_outcomes, god_outcomes
from aom.mythology.bots.outlook import Outlook
from aom.mythology.bots.planning import Line, best_lines, promise, with_follow_up
from aom.mythology.bots.purses import Purse, total
from aom.mythology.cards import InvokeGod, PlayCard
from aom.mythology.hands import ChooseCards, DiscardCards
from aom.mythology.model.one_offs import Claim
from aom.mythology.notation import BURN, DECLINE, DISCARD, INVOKE, PLAY
from aom.mythology.production import ALL
from aom.mythology.turn import PlaceCube


def place_cube(outlook: Outlook, step: PlaceCube, moves: Moves) -> Move:
    return max(moves, key=lambda move: claim_on(outlook, move.args[0]))


def claim_on(outlook: Outlook, card: str) -> float:
    """From -1 to 1 or so: how much likelier the seat is than a rival to take a card's cubes."""
    weights = outlook.weights
    match outlook.rules.victory_cards[card].won_by:
        case "most_units":
            return outlook.unit_race.standing + weights.cube_on_units
        case "most_buildings":
            return outlook.building_race.standing + weights.cube_on_buildings
        case "most_tiles":
            return outlook.tile_race.standing
        case "battle":
            order = outlook.board.clockwise(outlook.board.start)
            early = 1 - 2 * order.index(outlook.seat) / (len(order) - 1)
            edge = 2 * _next_battle(outlook) - 1
            return edge + weights.cube_on_battle + weights.cube_initiative * early
        case _:
            return _claim_by_building(outlook, card)


def _next_battle(outlook: Outlook) -> float:
    """The chance of beating the weaker neighbour."""
    limit, chances = outlook.almanac.usual_army - 1, []
    for seat in outlook.board.neighbours(outlook.seat):
        rival = outlook.rivals[seat]
        armies = matchup(
            odds_between(outlook.means, rival.means, "holding"),
            outlook.player.units,
            limit + outlook.means.army_size,
            rival.player.units,
            limit + rival.means.army_size,
        )
        chances.append(battle_chance(armies.chance, len(armies.army), len(armies.enemy)))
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
    weights, cards, purse = outlook.weights, outlook.roster.cards, _expected_purse(outlook)
    held = [cards[id].action for id in outlook.hand]
    best, most = DONE, weights.crowding * (len(held) - 1)
    for move in moves[:-1]:
        action = cards[move.args[0]].action
        merit = promise(outlook, move.args[0], purse) - getattr(weights, f"choose_{action}")
        if action in held:
            merit = merit * weights.repeat - weights.duplicate
        if merit > most:
            best, most = move, merit
    return best


def discard_card(outlook: Outlook, step: DiscardCards, moves: Moves) -> Move:
    weights, cards, purse = outlook.weights, outlook.roster.cards, _expected_purse(outlook)
    worst, least = DONE, 0.0
    for id in kinds(outlook.hand):
        action = cards[id].action
        merit = promise(outlook, id, purse) - getattr(weights, f"keep_{action}")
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
    id, played = plans(outlook)[0][4][0]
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
