"""Whom a player may attack, and with what."""

from collections.abc import Iterator
from typing import TypeVar

from aom.core.bags import Bag, kinds, without
from aom.core.seats import Seat
from aom.games.mythology.model.battle_effects import ArmySize, KeepHome, Places, Scout, Targets
from aom.games.mythology.model.index import selects
from aom.games.mythology.model.references import AREAS, Area
from aom.games.mythology.model.rules import Rules
from aom.games.mythology.rules.board import Battle, Board, Player, Side
from aom.games.mythology.rules.effects.in_force import in_battle, may_have, protects, standing

M = TypeVar("M", ArmySize, KeepHome)


def within_reach(rules: Rules, board: Board, seat: Seat) -> tuple[Seat, ...]:
    if standing(rules, board, board.players[seat], Targets):
        return board.opponents(seat)
    return board.neighbours(seat)


def targets(rules: Rules, board: Board, seat: Seat, limit: int) -> Iterator[tuple[Seat, Area]]:
    for enemy in within_reach(rules, board, seat):
        for area in AREAS:
            if not why_safe(rules, board, Battle(area, Side(seat), Side(enemy)), limit):
                yield enemy, area


def why_safe(rules: Rules, board: Board, battle: Battle, limit: int) -> str | None:
    """Why an imagined attack on a player within reach cannot be made."""
    seat, defender = battle.attacker.seat, board.players[battle.defender.seat]
    if protects(rules, board, defender, seat, "areas", battle.area):
        return "that area is protected"
    return (
        None
        if can_march(rules, board, battle, limit)
        else "none of your units could join that attack"
    )


def can_march(rules: Rules, board: Board, battle: Battle, limit: int) -> bool:
    seat = battle.attacker.seat
    return bool(
        joiners(rules, board, battle, seat, (), room_for(rules, board, battle, seat, limit))
    )


def scouts(rules: Rules, board: Board, battle: Battle, seat: Seat) -> bool:
    """Asked before any army is picked, so that every unit that the player owns counts."""
    player = board.players[seat]
    if not may_have(rules, player, Scout):
        return False
    imagined = battle.copy()
    side = imagined.sides(seat)[0]
    side.army = player.units
    return any(
        type(each.effect) is Scout and each.effect.scout == "army"
        for each in in_battle(rules, board, imagined, side)
    )


def room_for(rules: Rules, board: Board, battle: Battle, seat: Seat, limit: int) -> int:
    """The places that a side's army can fill, under a card's limit."""
    player = board.players[seat]
    whole = len(player.units)
    if Places in rules.index.used:
        whole = places_of(rules, board, player, player.units)
    for effect in _bearing_on(rules, board, battle, seat, ArmySize):
        if effect.army_size == "unlimited":
            return whole
        limit += effect.army_size
    return min(limit if limit > 0 else int(seat == battle.attacker.seat), whole)


def places_of(rules: Rules, board: Board, player: Player, units: Bag) -> int:
    if not may_have(rules, player, Places):
        return len(units)
    labels = rules.index.cultures[player.culture].unit_labels
    effects = [clause.effect for clause in standing(rules, board, player, Places)]
    return sum(
        max((each.places for each in effects if selects(each.units, labels[unit])), default=1)
        for unit in units
    )


def joiners(
    rules: Rules, board: Board, battle: Battle, seat: Seat, army: Bag, room: int
) -> list[str]:
    """The kinds of unit that could be added to an army that has so many places."""
    player = board.players[seat]
    left = room - places_of(rules, board, player, army)
    return [
        unit
        for unit in allowed(rules, board, battle, seat, without(player.units, army), army)
        if places_of(rules, board, player, (unit,)) <= left
    ]


def allowed(
    rules: Rules, board: Board, battle: Battle, seat: Seat, units: Bag, army: Bag
) -> list[str]:
    """The kinds among these that nothing keeps from joining an army."""
    labels = rules.index.cultures[board.players[seat].culture].unit_labels
    kept = [
        word
        for each in _bearing_on(rules, board, battle, seat, KeepHome)
        if sum(selects(each.keep_home, labels[unit]) for unit in army) >= each.beyond
        for word in each.keep_home
    ]
    return [unit for unit in kinds(units) if not selects(kept, labels[unit])]


def _bearing_on(rules: Rules, board: Board, battle: Battle, seat: Seat, kind: type[M]) -> list[M]:
    """The effects of either side that hold for this seat's army."""
    found, (own, enemy) = [], battle.sides(seat)
    for side, army in ((own, "own"), (enemy, "enemy")):
        for clause in standing(rules, board, board.players[side.seat], kind, battle):
            effect, role = clause.effect, "attacking" if side is battle.attacker else "defending"
            reaches = effect.army == army or getattr(effect, "both_sides", False)
            if reaches and effect.side in ("either", role) and effect.area in (None, battle.area):
                found.append(effect)
    return found
