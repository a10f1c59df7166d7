"""Best play in a battle, found by running the engine down every branch. It knows no effect."""

from collections.abc import Callable, Hashable, Mapping
from functools import partial
from math import fsum

from attrs import astuple, field, frozen

from aom.core.chance import Chance
from aom.core.moves import Move
from aom.core.seats import Seat
from aom.core.side_work import stop_if_unwanted
from aom.games.mythology.model.notation import SEND
from aom.games.mythology.model.rules import Rules
from aom.games.mythology.odds.every_way import TooLarge, every_way
from aom.games.mythology.odds.matrix_game import Matrix, solve_matrix
from aom.games.mythology.rules.battle import duel
from aom.games.mythology.rules.battle.odds import outcomes
from aom.games.mythology.rules.battle.strength import strengths_now
from aom.games.mythology.rules.board import Board
from aom.games.mythology.rules.state import Choice, State, Step, Task


@frozen
class Picks:
    """One side's next secret pick."""

    mix: Mapping[str, float]
    """How often to send each unit, so that no reply does better than the battle's chance."""
    chances: Mapping[str, float]
    """The side's chance of the battle if it sends that unit, and the enemy keeps to their mix."""


@frozen
class Odds:
    """Of a battle in which both sides choose as well as can be, and nobody retreats."""

    attacker_wins: float
    exact: bool = True
    picks: tuple[Picks, Picks] | None = field(default=None, kw_only=True)
    """The attacker's and the defender's, if the picks come before any dice."""


def odds_of_picks(attackers: list[str], defenders: list[str], payoffs: Matrix, exact: bool) -> Odds:
    value, rows, columns = solve_matrix(payoffs)
    wins = [fsum(map(float.__mul__, row, columns)) for row in payoffs]
    defeats = [1 - fsum(map(float.__mul__, each, rows)) for each in zip(*payoffs, strict=True)]
    first, second = (
        Picks(dict(zip(units, mix, strict=True)), dict(zip(units, chances, strict=True)))
        for units, mix, chances in ((attackers, rows, wins), (defenders, columns, defeats))
    )
    return Odds(value, exact, picks=(first, second))


def imagined(rules: Rules, board: Board, *steps: Step) -> State:
    """A state with nothing but what is public: no card in any hand or deck."""
    hands, decks = dict.fromkeys(board.players, ()), dict.fromkeys(board.discards, ())
    state = State(Chance(0), rules, board.copy(), {**hands}, {**decks}, {})
    state.then(*steps)
    return state


class Search:
    """`shortcut` is asked before each duel, and gives the odds if it knows them, or else None."""

    DEEPEST = 110
    """Forks in one line of play. More would come near Python's limit on recursion."""

    def __init__(
        self,
        effort: int,
        shortcut: Callable[[State], Odds | None],
        ending: Callable[[State, bool], Odds] = lambda _, won: Odds(float(won)),
    ) -> None:
        """`effort` counts branches. `ending` scores a battle that the attacker has won or lost."""
        self.effort, self._shortcut, self._ending = effort, shortcut, ending
        self._known: dict[Hashable, Odds] = {}
        self._depth = 0
        self._attacker: Seat | None = None

    def odds(self, state: State) -> Odds:
        """Uses the state up."""
        self._depth += 1
        odds = self._followed(state)
        self._depth -= 1
        return odds

    def _followed(self, state: State) -> Odds:
        attacker = self._attacker = self._attacker or state.battle.attacker.seat
        while state.steps and (battle := state.board.battle):
            if battle.awarded:
                return self._ending(state, battle.attacker_won)
            step = state.steps.pop()
            if type(step) is duel.NextDuel and duel.is_over(state):
                return self._ending(state, state.battle.attacker_won)
            if type(step) is duel.SendUnit:
                return self._before_duel(state)
            if type(step) is duel.RollDice and not duel.is_cut_short(state.battle):
                return self._rolled(state)
            if isinstance(step, duel.NextDuel | duel.ShowPicks):
                step.run(state)
                continue
            if isinstance(step, Task):
                ways = self._ways(state, step.run)
                if len(ways) > 1:
                    return self._on_average(ways)
                state = ways[0][1]
                continue
            assert isinstance(step, Choice)
            # A player who is not in the battle keeps out of it, by the last move on offer.
            fights = step.seat in (attacker, battle.defender.seat)
            options = [
                self._on_average(self._ways(state, partial(make, step, move)))
                for move in step.moves(state)[0 if fights else -1 :]
            ]
            if options:
                best = (max if step.seat == attacker else min)(options, key=_attacker_wins)
                exact = all(each.exact for each in options)
                return Odds(best.attacker_wins, exact, picks=best.picks)
        # An effect has called the attack off, or ended the game itself.
        return Odds(float(state.result is not None and attacker in state.result.winners))

    def duel(self, state: State, attacking: str, defending: str) -> Odds:
        """From a state whose next step was the attacker's pick, with these two picked."""
        after = self._branch(state)
        duel.SendUnit(state.battle.attacker.seat).apply(after, SEND[attacking])
        second = after.steps.pop()
        assert isinstance(second, Choice)
        second.apply(after, SEND[defending])
        return self.odds(after)

    def _before_duel(self, state: State) -> Odds:
        key = _situation(state)
        if key not in self._known:
            self._known[key] = self._shortcut(state) or self._picked(state)
        return self._known[key]

    def _picked(self, state: State) -> Odds:
        battle = state.battle
        attackers, defenders = (
            [*duel.sendable(side)] for side in (battle.attacker, battle.defender)
        )
        duels = [[self.duel(state, own, theirs) for theirs in defenders] for own in attackers]
        exact = all(each.exact for row in duels for each in row)
        return odds_of_picks(
            attackers, defenders, [[*map(_attacker_wins, r)] for r in duels], exact
        )

    def _rolled(self, state: State) -> Odds:
        odds = self._on_average(after_the_roll(state, self._branch))
        # An effect that counts faces has seen none.
        return Odds(odds.attacker_wins, odds.exact and not state.rules.index.counts_faces)

    def _ways(self, state: State, act: Callable[[State], object]) -> list[tuple[float, State]]:
        return list(every_way(partial(self._branch, state), act))

    def _on_average(self, ways: list[tuple[float, State]]) -> Odds:
        wins, exact = 0.0, True
        for chance, state in ways:
            odds = self.odds(state)
            wins, exact = wins + chance * odds.attacker_wins, exact and odds.exact
        return Odds(wins, exact) if len(ways) > 1 else odds

    def _branch(self, state: State) -> State:
        stop_if_unwanted()
        self.effort -= 1
        if self.effort < 0 or self._depth > self.DEEPEST:
            raise TooLarge
        return state.copy()


def after_the_roll(state: State, copy: Callable[[State], State]) -> list[tuple[float, State]]:
    """Each way in which the dice of a duel can end it, with its chance."""
    ways, (first, second) = [], strengths_now(state)
    for margin, chance in outcomes(state.rules, first, second):
        if chance:
            ways.append((chance, after := copy(state)))
            duel.conclude(after, first, second, margin, on_tie=False)
    return ways


def make(step: Choice, move: Move, state: State) -> None:
    if following := step.apply(state, move):
        state.then(following)


def _attacker_wins(odds: Odds) -> float:
    return odds.attacker_wins


def _situation(state: State) -> Hashable:
    """All that can bear on the rest of a battle, between two duels."""
    battle, players = state.battle, state.board.players
    return (
        battle.duels,
        battle.margin,
        *(
            (astuple(side, recurse=False), *_frozen(astuple(players[side.seat], recurse=False)))
            for side in (battle.attacker, battle.defender)
        ),
    )


def _frozen(values: tuple[object, ...]) -> list[object]:
    return [tuple(each.items()) if isinstance(each, dict) else each for each in values]
