"""A battle outside any game, for working out odds."""

from collections import Counter
from collections.abc import Sequence

from attrs import frozen

from aom.core.bags import counted
from aom.core.chance import Chance
from aom.core.driver import Origin
from aom.core.errors import AomError
from aom.core.game import Game
from aom.core.linked_lists import unwound
from aom.core.mechanics import Position
from aom.core.moves import Move
from aom.core.seats import Seat
from aom.games.mythology.definition import DEFINITION
from aom.games.mythology.model.battle_effects import BattleModifier
from aom.games.mythology.model.notation import DECLINE, SEND, USE
from aom.games.mythology.model.references import Area
from aom.games.mythology.model.rules import Rules
from aom.games.mythology.rules.actions.attack import ShowArmies
from aom.games.mythology.rules.battle.strength import Fighter, Strength, strengths, tactics
from aom.games.mythology.rules.board import Battle, Side
from aom.games.mythology.rules.events import BattleWon, UnitKilled
from aom.games.mythology.rules.setup import set_up
from aom.games.mythology.rules.state import State

SEATS = ATTACKER, DEFENDER = "p1", "p2"
_PLENTY = 999


@frozen
class Force:
    """One side of a matchup."""

    culture: str
    units: tuple[str, ...]
    buildings: tuple[str, ...] = ()
    tactic: str | None = None
    """Used in every duel that allows it."""


@frozen
class Record:
    """The outcomes of many battles."""

    battles: int
    attacker_won: int
    killed: tuple[Counter[str], Counter[str]]
    """The attacker's units, then the defender's, over all the battles."""


def guarded_area(rules: Rules, buildings: Sequence[str]) -> Area:
    """Where the first of these buildings that guards an area does so; else the holding area."""
    for building in buildings:
        for effect in rules.buildings[building].effects:
            if isinstance(effect, BattleModifier) and effect.area is not None:
                return effect.area
    return "holding"


class Matchup:
    """The rules must let a culture sit beside itself, if it is to fight itself."""

    def __init__(self, rules: Rules, attacker: Force, defender: Force, area: Area) -> None:
        self._rules, self.forces, self._area = rules, (attacker, defender), area
        position: Position = {
            seat: {
                "units": counted(force.units),
                "buildings": counted(force.buildings),
                "resources": dict.fromkeys(rules.resources, _PLENTY),
            }
            for seat, force in zip(SEATS, self.forces, strict=True)
        }
        position["bank"] = dict.fromkeys(rules.resources, _PLENTY)
        self._cultures = attacker.culture, defender.culture
        self._state = set_up(rules, self._cultures, Chance(0), position)

    def check_tactics(self) -> None:
        """Refuse a tactic that would never be used."""
        for seat, force, enemy in zip(SEATS, self.forces, self.forces[::-1], strict=True):
            if force.tactic is not None and not self._may_use_tactic(seat):
                units, opponents = ", ".join(force.units), ", ".join(enemy.units)
                raise AomError(f"{units} cannot use {force.tactic} against {opponents}")

    def duel(self) -> tuple[Strength, Strength]:
        """The strength of each side's first unit."""
        first, second = (
            Fighter(force.units[0], force.tactic if self._may_use_tactic(seat) else None)
            for seat, force in zip(SEATS, self.forces, strict=True)
        )
        return strengths(self._rules, self._state.board, self._shown(), first, second)

    def play_out(self, battles: int, seed: int) -> Record:
        """Each side sends its units at random, never retreats, and declines all but its tactic."""
        chance = Chance.seeded(seed)
        won, killed = 0, (Counter[str](), Counter[str]())
        for _ in range(battles):
            for event in unwound(self._fight(chance).log):
                if type(event) is UnitKilled:
                    killed[SEATS.index(event.seat)][event.unit] += 1
                elif type(event) is BattleWon:
                    won += event.attacking
        return Record(battles, won, killed)

    def _fight(self, chance: Chance) -> State:
        state = self._state.copy()
        state.chance, state.steps = chance, [ShowArmies()]
        state.board.battle = Battle(self._area, Side(ATTACKER), Side(DEFENDER))
        state.picks = {seat: player.units for seat, player in state.board.players.items()}
        origin = Origin(DEFINITION.mechanics, self._rules, self._cultures, None)
        game = Game(origin, state, dict.fromkeys(SEATS, 0))
        game.run()
        while game.to_move is not None:
            game.play(self._move(state, game.to_move, game.legal_moves()))
        return state

    def _move(self, state: State, seat: Seat, moves: Sequence[Move]) -> Move:
        if moves[0].verb == SEND.verb:
            return SEND[state.chance.pick(state.battle.sides(seat)[0].army)]
        tactic = self.forces[SEATS.index(seat)].tactic
        if tactic is not None and USE[tactic] in moves:
            return USE[tactic]
        return DECLINE if DECLINE in moves else state.chance.pick(moves)

    def _shown(self) -> Battle:
        players = self._state.board.players
        attacker, defender = (Side(seat, players[seat].units) for seat in SEATS)
        return Battle(self._area, attacker, defender)

    def _may_use_tactic(self, seat: Seat) -> bool:
        battle, tactic = self._shown(), self.forces[SEATS.index(seat)].tactic
        side, enemy = battle.sides(seat)
        return any(
            tactic in tactics(self._rules, self._state.board, battle, side, unit, opponent)
            for unit in side.army
            for opponent in enemy.army
        )
