"""Turns one-off effects into the steps that carry them out."""

from collections.abc import Iterable
from typing import Any, assert_never

from aom.core.seats import Seat
from aom.games.mythology.model import one_offs
from aom.games.mythology.model.index import Clause
from aom.games.mythology.model.one_offs import AnyOneOff, OneOff, Owners, Trigger
from aom.games.mythology.model.references import ANY
from aom.games.mythology.rules.actions.explore import DrawTiles
from aom.games.mythology.rules.board import Board, Side
from aom.games.mythology.rules.effects import gifts, manoeuvres, raids
from aom.games.mythology.rules.effects.in_force import in_battle, may_have, standing
from aom.games.mythology.rules.hands import DrawCards
from aom.games.mythology.rules.state import State, Step


def steps_for(
    state: State, seat: Seat, clauses: Iterable[Clause[Any]], trigger: Trigger
) -> list[Step]:
    """The steps for those of the clauses that wait for this trigger."""
    return [
        step_for(state.board, seat, clause)
        for clause in clauses
        if isinstance(clause.effect, OneOff) and clause.effect.when == trigger
    ]


def triggered(state: State, seat: Seat, trigger: Trigger) -> list[Step]:
    """The steps for all that a player has waiting for a trigger outside battles."""
    clauses = standing(state.rules, state.board, state.board.players[seat], trigger)
    return steps_for(state, seat, clauses, trigger) if clauses else []


def triggered_in_battle(state: State, side: Side, trigger: Trigger) -> list[Step]:
    if not may_have(state.rules, state.board.players[side.seat], trigger):
        return []
    clauses = in_battle(state.rules, state.board, state.battle, side)
    return steps_for(state, side.seat, clauses, trigger)


def step_for(board: Board, seat: Seat, clause: Clause[AnyOneOff]) -> Step:
    effect, source = clause.effect, clause.source
    match effect:
        case one_offs.Gain(gain=(resource,)) if resource != ANY:
            return gifts.ReceiveResource(seat, resource, effect.amount, source)
        case one_offs.Gain():
            return gifts.GainResources(seat, effect.gain, effect.amount, source)
        case one_offs.Recruit():
            age = board.players[seat].age if effect.of_current_age else None
            return gifts.GainUnits(seat, effect.recruit, age, effect.amount, source)
        case one_offs.Build():
            return gifts.GainBuildings(seat, effect.build, effect.amount, source)
        case one_offs.Sacrifice():
            return gifts.SacrificeUnits(
                seat, effect.sacrifice, effect.amount, effect.may_stop, effect.becomes, source
            )
        case one_offs.ExtraPlays():
            return gifts.ReceiveExtraPlays(seat, effect.extra_plays)
        case one_offs.Score():
            return gifts.ReceiveVictory(seat, effect.score, source)
        case one_offs.Claim():
            return gifts.ClaimVictoryCard(seat, effect.claim)
        case one_offs.End():
            return gifts.EndGame(source)
        case one_offs.Discover():
            return DrawTiles(effect.discover, (seat,) * effect.picks)
        case one_offs.DrawCards():
            return DrawCards(seat, effect.draw_cards)
        case one_offs.Steal():
            victims = _reached(board, seat, effect.whose)
            return raids.StealResources(seat, victims, effect.steal, effect.amount)
        case one_offs.StealTile():
            victims = _reached(board, seat, effect.whose)
            return raids.StealTiles(seat, victims, effect.steal_tile, effect.amount)
        case one_offs.ExchangeTile():
            victims = _reached(board, seat, effect.whose)
            return raids.ExchangeTiles(seat, victims, effect.exchange_tile)
        case one_offs.DestroyUnit():
            victims = _reached(board, seat, effect.whose)
            return raids.DestroyUnits(seat, victims, effect.destroy_unit, effect.amount)
        case one_offs.DestroyBuilding():
            victims = _reached(board, seat, effect.whose)
            return raids.DestroyBuildings(seat, victims, effect.destroy_building, effect.amount)
        case one_offs.DestroyTile():
            victims = _reached(board, seat, effect.whose)
            return raids.DestroyTiles(seat, victims, effect.destroy_tile, effect.amount)
        case one_offs.Banish():
            return manoeuvres.BanishUnits(seat, effect.banish, effect.amount, source)
        case one_offs.Reinforce():
            return manoeuvres.ReinforceArmy(seat, effect.reinforce, source)
        case one_offs.Rout():
            return manoeuvres.RoutEnemy(seat, source)
        case one_offs.Grow():
            return manoeuvres.GrowFighter(seat, effect.grow)
        case _:
            assert_never(effect)


def _reached(board: Board, seat: Seat, whose: Owners) -> tuple[Seat, ...]:
    match whose:
        case "own":
            return (seat,)
        case "anyone":
            return (*board.clockwise(seat)[1:], seat)
        case "opponent":
            return board.clockwise(seat)[1:]
        case "neighbour":
            return board.neighbours(seat)
        case "enemy":
            return (board.battle.sides(seat)[1].seat,) if board.battle else ()
