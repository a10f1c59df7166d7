"""A battle outside any game, for working out odds."""

from collections import Counter
from collections.abc import Iterator, Sequence

from attrs import frozen

from aom.core.bags import Bag, bag_of, counted
from aom.core.chance import Chance
from aom.core.errors import AomError
from aom.core.linked_lists import unwound
from aom.core.mechanics import Position
from aom.core.moves import Move
from aom.core.playout import play_out
from aom.core.seats import Seat
from aom.core.steps import Choice
from aom.games.mythology.model.battle_effects import BattleModifier
from aom.games.mythology.model.clauses import Leave
from aom.games.mythology.model.notation import DECLINE, SEND, USE
from aom.games.mythology.model.references import Area
from aom.games.mythology.model.rules import Rules
from aom.games.mythology.odds.search import Odds, imagined
from aom.games.mythology.odds.solver import solve_state
from aom.games.mythology.rules.actions.attack import ShowArmies, alarm
from aom.games.mythology.rules.battle.duel import sendable
from aom.games.mythology.rules.battle.strength import Fighter, Strength, strengths, tactics
from aom.games.mythology.rules.board import Battle, Side
from aom.games.mythology.rules.effects.resolving import Resolve
from aom.games.mythology.rules.effects.triggers import steps_for, triggered_for_all
from aom.games.mythology.rules.events import BattleWon, UnitKilled
from aom.games.mythology.rules.setup import set_up
from aom.games.mythology.rules.state import State, Task

SEATS = "p1", "p2"
ATTACKER = SEATS[0]
_PLENTY = 999


@frozen
class Force:
    """One side of a matchup."""

    culture: str
    units: tuple[str, ...]
    buildings: tuple[str, ...] = ()
    """And upgrades."""
    tactic: str | None = None
    """Used in every duel that allows it."""
    god: str | None = None
    """The attacker's card, if its god has been invoked."""


@frozen
class Fought:
    attacker_won: bool
    killed: list[tuple[int, str]]
    """Each dead unit, after 0 if it was the attacker's and 1 if the defender's."""


@frozen
class _SetOut(Task):
    """All that comes before the armies are picked: the god's deeds, and the alarm."""

    def run(self, state: State) -> None:
        board, sides = state.board, (state.battle.attacker, state.battle.defender)
        armies = sides[0].army, sides[1].army
        power = state.rules.index.cultures[board.players[ATTACKER].culture].powers
        deeds = steps_for(state, ATTACKER, power[board.card], "now") if board.card else []
        state.battle.shown, sides[0].army, sides[1].army = False, (), ()
        state.then(*deeds, *alarm(state), _March(armies), ShowArmies())


@frozen
class _March(Task):
    """Each side commits whatever is left of these."""

    armies: tuple[Bag, Bag]

    def run(self, state: State) -> None:
        for seat, army in zip(SEATS, self.armies, strict=True):
            owned = Counter(state.board.players[seat].units)
            state.picks[seat] = bag_of(owned & Counter(army))


def guarded_area(rules: Rules, buildings: Sequence[str]) -> Area:
    """Where the first of these buildings that guards an area does so; else the holding area."""
    for building in buildings:
        for effect in (rules.buildings.get(building) or rules.upgrades[building]).effects:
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
                "buildings": counted(tuple(b for b in force.buildings if b in rules.buildings)),
                "upgrades": counted(tuple(b for b in force.buildings if b not in rules.buildings)),
                "resources": dict.fromkeys(rules.resources, _PLENTY),
            }
            for seat, force in zip(SEATS, self.forces, strict=True)
        }
        position["bank"] = dict.fromkeys(rules.resources, _PLENTY)
        self._state = set_up(rules, (attacker.culture, defender.culture), Chance(0), position)
        self._leave_what_the_start_leaves()
        board = self._state.board
        board.active, board.card, board.invoked = ATTACKER, attacker.god, attacker.god is not None

    def _leave_what_the_start_leaves(self) -> None:
        """A position skips the start of the game, at which a mod's lasting effects may begin."""
        clauses = self._rules.index.clauses
        self._state.steps = [
            step
            for step in triggered_for_all(self._state, "game_start")
            if isinstance(step, Resolve) and type(clauses[step.clause].effect) is Leave
        ]
        play_out(self._state, lambda state, choice, moves: moves[0])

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

    def best(self, effort: int) -> Odds:
        state = imagined(self._rules, self._state.board, _SetOut())
        state.board.battle = self._shown()
        return solve_state(state, effort)

    def random_battles(self, seed: int) -> Iterator[Fought]:
        """Each side sends its units at random, never retreats, and declines all but its tactic."""
        chance = Chance.seeded(seed)
        while True:
            state = self._state.copy()
            state.chance, state.steps = chance, [_SetOut()]
            state.board.battle = self._shown()
            play_out(state, self._move)
            events = unwound(state.log)
            yield Fought(
                any(type(each) is BattleWon and each.attacking for each in events),
                [(SEATS.index(e.seat), e.unit) for e in events if type(e) is UnitKilled],
            )

    def _move(self, state: State, choice: Choice[State], moves: Sequence[Move]) -> Move:
        if moves[0].verb == SEND.verb:
            side = state.battle.sides(choice.seat)[0]
            able = [unit for unit in side.army if unit in sendable(side)]
            return SEND[side.holder if side.holder in able else state.chance.pick(able)]
        tactic = self.forces[SEATS.index(choice.seat)].tactic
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
