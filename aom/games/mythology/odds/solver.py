"""A battle's odds: solved where that is quick, and otherwise estimated.

All of it works from the open board, so it tells nobody a secret. A battle may be an imagined one.
`effort` is roughly the time that it may take, in hundredths of a millisecond.
"""

from collections import Counter
from collections.abc import Hashable, Sequence
from functools import partial
from itertools import product
from math import comb, fsum
from typing import Any, cast
from weakref import WeakKeyDictionary

from attrs import evolve

from aom.core.bags import Bag, bag_of, counted, joined, kinds
from aom.core.moves import Move
from aom.games.mythology.model.battle_effects import Lives, RollModifier, Ties
from aom.games.mythology.model.index import Clause, Index
from aom.games.mythology.model.rules import Rules
from aom.games.mythology.odds.attrition import (
    Counts,
    Cutoff,
    Duels,
    Model,
    Solved,
    attrition,
    fit_strengths,
)
from aom.games.mythology.odds.every_way import TooLarge
from aom.games.mythology.odds.search import Odds, Search, imagined, make, odds_of_picks
from aom.games.mythology.odds.steadiness import is_steady, only_bends_dice
from aom.games.mythology.rules.actions.attack import ShowArmies
from aom.games.mythology.rules.bank import can_pay
from aom.games.mythology.rules.battle import duel
from aom.games.mythology.rules.battle.odds import outcomes
from aom.games.mythology.rules.battle.strength import Fighter, Strength, strengths, tactics
from aom.games.mythology.rules.board import Battle, Board, Cubes, Side
from aom.games.mythology.rules.effects.in_force import in_battle
from aom.games.mythology.rules.state import Choice, State, Step

_BRANCH = 6
"""The effort of one branch through the engine. A pair of plain armies takes about 1."""
_DUEL_EFFORT, _LONGEST_DUEL = 400, 12
_SHIFTING_EFFORT = 1500
"""Branches for all of a battle's duels together, under rules that let none be kept."""
_MOST_SETTINGS = 4000
_Known = dict[Hashable, dict[Hashable, float]]
_CHANCES: WeakKeyDictionary[Index, _Known] = WeakKeyDictionary()
"""For each set of rules, by all that holds for both armies, and then by the two fighters."""


class Battlefield:
    """A battle as the chance that each attacker outlasts each defender, asked of the engine.

    That is the whole truth if the battle is `steady`: no duel does more than remove its loser.
    """

    def __init__(
        self,
        rules: Rules,
        board: Board,
        battle: Battle,
        known: _Known | None = None,
        *,
        branches: int = _DUEL_EFFORT,
        spared: float = 1.0,
    ) -> None:
        """Where conditions shift, duels are kept only in `known`, since they hold only roughly.

        A duel that would take more `branches` through the engine goes by dice and lives alone.
        One whose loser lives, as when it is thrown, counts as won by the part that is `spared`.
        """
        self._rules, self._board, self.battle = rules, board, battle
        self._sides = first, second = battle.attacker, battle.defender
        self._shared = [in_battle(rules, board, battle, side) for side in self._sides]
        cultures = [board.players[side.seat].culture for side in self._sides]
        self._branches, self._spared = branches, spared
        if rules.index.steady_battles:
            known = _CHANCES.setdefault(rules.index, {})
        else:
            pairs = len({*first.army}) * len({*second.army})
            self._branches = min(branches, _SHIFTING_EFFORT // max(1, pairs))
            known = {} if known is None else known
        if len(known) > _MOST_SETTINGS:
            known.clear()
        setting = *cultures, battle.area, *map(tuple, self._shared), first.saves, second.saves
        self._chances = known.setdefault((branches, spared, setting), {})
        self._units = [
            {unit: self._about(side, unit) for unit in kinds(side.army)} for side in self._sides
        ]

    @property
    def steady(self) -> bool:
        rules, board, battle = self._rules, self._board, self.battle
        may_draw = rules.rules.unusual_duels
        if not rules.index.steady_battles or rules.rules.winner_stays:
            return False
        if self._cutoff(*(side.army for side in self._sides)):
            return False
        for side, enemy in (self._sides, self._sides[::-1]):
            for unit in kinds(side.army):
                clauses = in_battle(rules, board, battle, side, unit)
                for id in {
                    t
                    for foe in kinds(enemy.army)
                    for t in tactics(rules, board, battle, side, unit, foe)
                }:
                    if any(rules.abilities[id].cost.values()):
                        return False
                    clauses += rules.index.ability_clauses[id]
                if side.growth or side.stunned or not all(map(is_steady, clauses)):
                    return False
                may_draw = may_draw or any(
                    isinstance(each.effect, RollModifier | Ties) for each in clauses
                )
        return not (may_draw and self._may_draw())

    def _may_draw(self) -> bool:
        return any(
            margin == 0
            for pair in product(*self._units)
            for used in product(*([None, *each] for each in self._tactics(*pair)))
            for margin, _ in outcomes(self._rules, *self._strengths(*map(Fighter, pair, used)))
        )

    def _tactics(self, attacking: str, defending: str) -> tuple[list[str], list[str]]:
        known = partial(tactics, self._rules, self._board, self.battle)
        first, second = self._sides
        return known(first, attacking, defending), known(second, defending, attacking)

    def _strengths(self, first: Fighter, second: Fighter) -> tuple[Strength, Strength]:
        return strengths(self._rules, self._board, self.battle, first, second)

    def _cutoff(self, attackers: Bag, defenders: Bag) -> Cutoff | None:
        """None unless the rules may stop these armies before one is gone."""
        settings, (first, second) = self._rules.rules, self._sides
        left = (settings.most_duels or 0) - self.battle.duels
        if not settings.most_duels or left >= len(attackers) + len(defenders) - 1:
            return None
        lead = len(attackers) - len(defenders)
        lead = first.kills - second.kills if settings.stalemate == "more_kills" else lead
        needs = {"attacker": 0, "defender": left + 1}
        return left, needs.get(settings.stalemate, (left - lead) // 2 + 1)

    def model(self, effort: int, armies: tuple[Bag, Bag] | None = None) -> Model:
        """Its `chance` is the attacker's, and it has each side's likely `losses`.

        `armies` may be any parts of the battle's own, but neither may be empty.
        """
        armies = armies or (self._sides[0].army, self._sides[1].army)
        return attrition(*self._numbers(*armies), effort, self._cutoff(*armies))

    def odds(self, effort: int) -> Odds:
        model = self.model(effort)
        return self.odds_by(model, exact=model.exact and self.steady)

    def odds_by(self, model: Model, *, exact: bool) -> Odds:
        first, second = ([*duel.sendable(side)] for side in self._sides)
        payoffs = [
            [chance for other, chance in zip(self._units[1], row, strict=True) if other in second]
            for unit, row in zip(self._units[0], model.payoffs, strict=True)
            if unit in first
        ]
        return odds_of_picks(first, second, payoffs, exact)

    def counts_of(self, part: "Battlefield") -> tuple[Counts, Counts] | None:
        """Another battle's armies by this one's kinds, if it is this one with fewer units."""
        counts = []
        for at, units in enumerate(self._units):
            whole, left = Counter(self._sides[at].army), Counter(part._sides[at].army)
            if not (left <= whole and part._units[at].items() <= units.items()):
                return None
            counts.append(tuple([left[unit] for unit in units]))
        return (counts[0], counts[1]) if part._chances is self._chances else None

    def strongest(self, attacking: int, defending: int) -> tuple[Bag, Bag]:
        """So many of each side's units: those that do best against the other's best."""
        first, second = (side.army for side in self._sides)
        best = first, second
        for _ in range(2):
            best = self._best(first, best[1], attacking, 0), best[1]
            best = best[0], self._best(second, best[0], defending, 1)
        return best

    def _best(self, units: Bag, enemy: Bag, most: int, side: int) -> Bag:
        if most >= len(units) or not enemy:
            return units[:most]
        fitted = fit_strengths(*self._numbers(*(units, enemy)[:: -1 if side else 1]))[side]
        strength = dict(zip(kinds(units), fitted, strict=True))
        return joined((), sorted(units, key=strength.__getitem__, reverse=True)[:most])

    def _numbers(self, attackers: Bag, defenders: Bag) -> tuple[Duels, Counts, Counts]:
        first, second = counted(attackers), counted(defenders)
        duels = tuple([tuple([self.duel(own, theirs) for theirs in second]) for own in first])
        return duels, tuple(first.values()), tuple(second.values())

    def duel(self, attacking: str, defending: str) -> float:
        """The chance that the attacker's unit is the one left, with tactics and rescues."""
        key = self._units[0][attacking], self._units[1][defending]
        if key not in self._chances:
            self._chances[key] = self._outlasts(attacking, defending)
        return self._chances[key]

    def is_long(self, attacking: str, defending: str) -> bool:
        """Whether this duel takes more branches than it may."""
        return self._fought(attacking, defending) is None

    def _outlasts(self, attacking: str, defending: str) -> float:
        """A draw counts as half."""
        first, second = self._strengths(Fighter(attacking), Fighter(defending))
        clauses = first.clauses + second.clauses
        plain = not any(self._tactics(attacking, defending)) and all(map(only_bends_dice, clauses))
        if not plain and (fought := self._fought(attacking, defending)) is not None:
            return fought
        ways = outcomes(self._rules, first, second)
        wins = fsum(chance * (margin > 0 if margin else 0.5) for margin, chance in ways)
        if plain:
            return wins
        own, theirs = map(_lives_left, self._sides, (attacking, defending), (first, second))
        # The attacker must win `theirs` rolls before it loses `own`.
        return wins**theirs * fsum(comb(theirs - 1 + n, n) * (1 - wins) ** n for n in range(own))

    def _about(self, side: Side, unit: str) -> Hashable:
        """All that the unit's duels depend on, beyond the setting."""
        clauses = in_battle(self._rules, self._board, self.battle, side, unit)
        return (
            unit,
            side.growth.count(unit),
            side.wounds.count(unit) // side.army.count(unit),
            *clauses,
            *map(repr, self._prices(side, unit, clauses)),
        )

    def _prices(self, side: Side, unit: str, clauses: list[Clause[Any]]) -> list[Cubes]:
        """Those that may be asked in this unit's duel, and that its owner can pay."""
        rules, player = self._rules, self._board.players[side.seat]
        abilities = [*rules.unit(player.culture, unit).abilities]
        abilities += [id for each in clauses if (id := getattr(each.effect, "grant", None))]
        priced = *(rules.abilities[id] for id in abilities), *(each.effect for each in clauses)
        prices = (getattr(each, "cost", None) for each in priced)
        return [price for price in prices if price and can_pay(player, price)]

    def _fought(self, attacking: str, defending: str) -> float | None:
        """Where the answer is kept for other battles, the state is cut down to the key's facts."""
        state = imagined(self._rules, self._board, duel.NextDuel())
        state.board.battle = battle = evolve(self.battle.copy(), retreated=None, awarded=None)
        battle.shown = True
        battle.duels += (self._rules.rules.most_duels or -1) + 1
        last = battle.duels + _LONGEST_DUEL
        sides = battle.attacker, battle.defender
        for side, unit, shared in zip(sides, (attacking, defending), self._shared, strict=True):
            player = state.board.players[side.seat]
            if not self._rules.index.steady_battles:
                player.units = bag_of(Counter(player.units) | Counter(side.army))
                continue
            prices = self._prices(
                side, unit, in_battle(self._rules, self._board, self.battle, side, unit)
            )
            player.resources = {
                id: max([0, *(p.get(id, 0) for p in prices)]) for id in player.resources
            }
            bearers = self._rules.index.cultures[player.culture].in_battle
            helpers = {id for id, clause in bearers if clause in shared and id in side.army}
            side.wounds = (unit,) * (side.wounds.count(unit) // side.army.count(unit))
            dead = {id for id, clause in bearers if clause in shared and id in side.fallen}
            side.fallen = joined((), dead - helpers)
            player.units = side.army = joined((), {unit, *helpers})
            player.workers, side.fighter, side.tactic, side.reinforcements = (), None, None, 0
        sizes = sides[0].army.count(attacking), sides[1].army.count(defending)
        owned = {seat: len(player.units) for seat, player in state.board.players.items()}

        def until_one_leaves(now: State) -> Odds:
            lost = sizes[0] - now.battle.attacker.army.count(attacking)
            killed = sizes[1] - now.battle.defender.army.count(defending)
            if lost == killed:
                over = lost or now.battle.duels >= last
                return Odds(0.5) if over else search.duel(now, attacking, defending)
            return ending(now, killed > lost)

        def ending(now: State, won: bool) -> Odds:
            loser = sides[won].seat
            part = self._spared if len(now.board.players[loser].units) >= owned[loser] else 1.0
            return Odds(part if won else 1 - part)

        search = Search(self._branches, until_one_leaves, ending)
        try:
            return search.odds(state).attacker_wins
        except TooLarge:
            return None


def _lives_left(side: Side, unit: str, strength: Strength) -> int:
    lives = [each.effect.lives for each in strength.clauses if type(each.effect) is Lives]
    return max(1, max(lives, default=1) - side.wounds.count(unit) // side.army.count(unit))


def solve(
    rules: Rules, board: Board, effort: int, *, from_start: bool = False, least: int = _DUEL_EFFORT
) -> Odds:
    """The board's battle from its next duel; or from the showing of the armies that it has."""
    state = imagined(rules, board, ShowArmies() if from_start else duel.NextDuel())
    if from_start:
        state.picks = {
            side.seat: side.army for side in (state.battle.attacker, state.battle.defender)
        }
    return solve_state(state, effort, least)


def solve_after(
    rules: Rules, board: Board, pending: Sequence[Step], move: Move, effort: int
) -> Odds:
    """After a move that is made in the open, such as a tactic. `pending` is a view's."""
    state = imagined(rules, board, *reversed(pending))
    make(cast(Choice, state.steps.pop()), move, state)
    return solve_state(state, effort)


def solve_state(state: State, effort: int, least: int = _DUEL_EFFORT) -> Odds:
    """From its next step. If the search gives up, the estimate is for the armies that it has.

    That estimate may follow the `least` number of branches, however small the effort.
    """
    tables: list[tuple[Battlefield, Solved]] = []
    known: _Known = {}

    def when_steady(now: State) -> Odds | None:
        field = Battlefield(now.rules, now.board, now.battle)
        if not field.steady:
            return None
        for larger, table in tables:
            if counts := larger.counts_of(field):
                return Odds(table.chance_of(*counts))
        model = field.model(search.effort * _BRANCH)
        if not isinstance(model, Solved):
            raise TooLarge
        search.effort -= model.size // _BRANCH
        tables.append((field, model))
        return field.odds_by(model, exact=True)

    def roughly(now: State) -> Odds:
        if now.battle.decided:
            return Odds(float(now.battle.attacker_won), exact=False)
        branches = min(_DUEL_EFFORT, max(effort, least) // 4)
        field = Battlefield(now.rules, now.board, now.battle, known, branches=branches)
        return field.odds(effort // 4)

    search = Search(
        effort // _BRANCH, when_steady if state.rules.index.steady_battles else lambda _: None
    )
    for attempt in (search, Search(least, roughly)):
        try:
            return attempt.odds(state.copy())
        except TooLarge:
            continue
    return roughly(state)
