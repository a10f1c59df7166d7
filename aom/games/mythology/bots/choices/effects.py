"""The decisions that gifts, raids and spoils ask for."""

from aom.core.moves import DONE, Move
from aom.games.mythology.bots.choices import Moves
from aom.games.mythology.bots.outlook import Outlook
from aom.games.mythology.bots.packed_resources import total
from aom.games.mythology.bots.pieces import (
    building_worths,
    tile_worth,
    unit_kill,
    unit_loss,
    unit_worths,
)
from aom.games.mythology.bots.powers import free_building_worth, razings, sacrifice_worth
from aom.games.mythology.bots.warfare import tile_thefts
from aom.games.mythology.rules.effects import gifts, raids


def _one_more(outlook: Outlook) -> dict[str, float]:
    """What the seat's resources would be worth with one more of each."""
    hoard, purse = outlook.hoard(outlook.plays_left > 0), outlook.purse
    return {each: hoard[purse + one] for each, one in outlook.almanac.purses.one.items()}


def gain_resource(outlook: Outlook, step: gifts.GainResources, moves: Moves) -> Move:
    worths = _one_more(outlook)
    return max(moves, key=lambda move: worths[move.args[0]])


def gain_unit(outlook: Outlook, step: gifts.GainUnits, moves: Moves) -> Move:
    return max(moves, key=lambda move: unit_worths(outlook)[move.args[0]])


def gain_building(outlook: Outlook, step: gifts.GainBuildings, moves: Moves) -> Move:
    return max(moves, key=lambda move: free_building_worth(outlook, move.args[0]))


def sacrifice_unit(outlook: Outlook, step: gifts.SacrificeUnits, moves: Moves) -> Move:
    return max(
        moves,
        key=lambda move: (
            0 if move == DONE else sacrifice_worth(outlook, move.args[0], step.becomes)
        ),
    )


def steal_resource(outlook: Outlook, step: raids.StealResources, moves: Moves) -> Move:
    worths = _one_more(outlook)

    def merit(move: Move) -> tuple[float, float]:
        rival, resource = outlook.rival(move.args[0]), move.args[1]
        left = rival.purse - outlook.almanac.purses.one[resource]
        hurt = rival.weight * (rival.hoard[rival.purse] - rival.hoard[left])
        # All must come from one victim, so that one has to have enough.
        return min(step.left, total(rival.purse)), worths[resource] + hurt

    return max(moves, key=merit)


def destroy_unit(outlook: Outlook, step: raids.DestroyUnits, moves: Moves) -> Move:
    def merit(move: Move) -> float:
        seat, units = move.args[0], move.args[1:]
        if seat == outlook.seat:
            return -unit_loss(outlook, units)
        return unit_kill(outlook, outlook.rival(seat), units)

    return max(moves, key=merit)


def destroy_building(outlook: Outlook, step: raids.DestroyBuildings, moves: Moves) -> Move:
    player = outlook.player
    own = building_worths(outlook, player, outlook.means, player.buildings)
    merits = {
        seat: razings(outlook, outlook.rival(seat)) for seat in step.victims if seat != player.seat
    }
    merits[player.seat] = {id: -worth for id, worth in own.items()}
    return max(moves, key=lambda move: merits[move.args[0]][move.args[1]])


def destroy_tile(outlook: Outlook, step: raids.DestroyTiles, moves: Moves) -> Move:
    def merit(move: Move) -> float:
        seat, tile = move.args
        weight = -1 if seat == outlook.seat else outlook.rival(seat).weight
        return weight * tile_worth(outlook, outlook.board.players[seat], tile)

    return max(moves, key=merit)


def steal_tile(outlook: Outlook, step: raids.StealTiles, moves: Moves) -> Move:
    merits = {seat: tile_thefts(outlook, outlook.rival(seat)) for seat in step.victims}
    return max(moves, key=lambda move: merits[move.args[0]][move.args[1]])


def exchange_tile(outlook: Outlook, step: raids.ExchangeTiles, moves: Moves) -> Move:
    def merit(move: Move) -> float:
        given, seat, taken = move.args
        rival = outlook.rival(seat)
        own, theirs = (
            tile_worth(outlook, player, taken) - tile_worth(outlook, player, given)
            for player in (outlook.player, rival.player)
        )
        return own + rival.weight * theirs

    return max(moves, key=merit)
