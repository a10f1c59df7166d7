"""Plays a scenario on the real engine, with its script as the source of chance."""

from collections.abc import Iterator, Sequence
from itertools import pairwise
from typing import Literal

from attrs import define, evolve, field

from aom.content.diagnostics.problems import ContentError, Place, Problem, fault
from aom.content.diagnostics.spelling import some_of
from aom.content.reading.nodes import place_of
from aom.core.chance import Chance, ScriptedChance
from aom.core.driver import Origin
from aom.core.errors import IllegalMove, PositionError, ScriptError, SeatingError
from aom.core.events import Event, Forced
from aom.core.game import Game
from aom.core.history import set_up
from aom.core.linked_lists import Trail, unwound
from aom.core.record import Checkpoint
from aom.scenarios.cases import Case
from aom.scenarios.comparing import differences
from aom.scenarios.reading import read_scenario
from aom.scenarios.rules_cache import RulesCache
from aom.scenarios.scenario import Expect, Play, Refuse, Scenario, Step


@define
class Outcome:
    case: Case
    verdict: Literal["passed", "failed", "error"] = "passed"
    """An error is a scenario that makes no sense; a failure, one that the game contradicts."""
    problems: Sequence[Problem] = ()
    scenario: Scenario | None = None
    game: Game | None = None
    """As it stood at the end, or when it failed."""
    steps: list[tuple[Step, "Trail[Event]"]] = field(factory=list)
    """Each step that was begun, with the game's log as it was just before."""
    failed_step: bool = False
    """Whether the last of them is to blame."""
    at_decision: bool = True
    """False if the script's chance gave out while the engine was still at work."""

    def story(self) -> Iterator[tuple[Step | None, list[Event]]]:
        """The start (None) and each step, with the events that followed, secrets and all."""
        if self.game:
            marks = [(None, None), *self.steps, (None, self.game.state.log)]
            for (step, earlier), (_, later) in pairwise(marks):
                yield step, unwound(later, earlier)


def run_case(case: Case, rules_cache: RulesCache, seed_to_play_on: int | None = None) -> Outcome:
    """Never raises for anything that the scenario holds.

    One that is only to be played on from need not check anything, nor script all its chance.
    """
    outcome = Outcome(case)
    try:
        if isinstance(case.content, ContentError):
            raise case.content
        scenario = read_scenario(case.content, rules_cache)
        if seed_to_play_on is not None:
            if scenario.seed is None:
                scenario = evolve(scenario, seed=seed_to_play_on)
        elif not any(isinstance(step, Expect | Refuse) for step in scenario.steps):
            raise fault(case.place, "this checks nothing: it needs an `expect` or a `refuse` step")
        outcome.scenario = scenario
        outcome.problems = _Run(scenario, outcome).problems()
        if outcome.problems:
            outcome.verdict = "failed"
    except ContentError as error:
        outcome.verdict = "error"
        outcome.problems = [each for each in error.problems if each.severity == "error"]
    except Exception as error:
        # A fault in the engine is just what scenarios are for, and must not stop the others.
        outcome.verdict, outcome.at_decision = "error", False
        outcome.failed_step = bool(outcome.steps)
        place = outcome.steps[-1][0].place if outcome.steps else case.place
        outcome.problems = [Problem(place, f"aom itself went wrong; please report this: {error!r}")]
    return outcome


class _Run:
    def __init__(self, scenario: Scenario, outcome: Outcome) -> None:
        self._scenario, self._outcome = scenario, outcome
        generator = Chance.seeded(scenario.seed or 0).generator
        improvise = scenario.seed is not None
        self._script = ScriptedChance(generator, scenario.draws, scenario.rolls, improvise)
        self._game = outcome.game = self._set_up()

    def problems(self) -> list[Problem]:
        """What is wrong with the first step that fails, or else with the script as a whole."""
        outcome, game = self._outcome, self._game
        place = self._scenario.node.place
        try:
            game.run()
            for step in self._scenario.steps:
                outcome.steps.append((step, game.state.log))
                outcome.failed_step, place = True, step.place
                if problems := self._take(step):
                    return problems
        except ScriptError as error:
            outcome.at_decision = False
            return [Problem(place, str(error))]
        outcome.failed_step = False
        return self._left_over()

    def _set_up(self) -> Game:
        """Not `history.begin`: a game that fails before its first decision has a story too."""
        scenario = self._scenario
        start = Checkpoint(scenario.given, self._script.generator)
        origin = Origin(scenario.definition.mechanics, scenario.rules, scenario.factions, start)
        try:
            return set_up(origin, start, self._script)
        except SeatingError as error:
            raise fault(self._place("seats"), str(error)) from None
        except PositionError as error:
            raise fault(self._place("given", *error.path), str(error)) from None

    def _take(self, step: Step) -> list[Problem]:
        game = self._game
        if isinstance(step, Expect):
            position = game.position()
            return differences(step, position, self._scenario.definition.unchecked(position))
        try:
            if not game.over and step.seat != game.to_move:
                raise IllegalMove(f"it is {game.to_move}'s decision")
            game.read(step.move)
        except IllegalMove as refusal:
            return [] if isinstance(step, Refuse) else [self._refused(step, refusal)]
        if isinstance(step, Refuse):
            return [Problem(step.place, f"expected '{step.move}' to be refused, but it is legal")]
        game.play(step.move)
        return []

    def _refused(self, step: Play, refusal: IllegalMove) -> Problem:
        # One step too many of a kind is accepted until the last, so look back over the whole run.
        others = [
            log
            for each, log in self._outcome.steps
            if type(each) is Play and each.seat != step.seat
        ]
        recent = unwound(self._game.state.log, others[-1] if others else None)
        message = f"{step.seat} cannot '{step.move}': {refusal}"
        if Forced(step.seat, step.move) in recent:
            message += (
                f". The engine has already made this move for {step.seat}, as the only legal one:"
                " forced moves are not scripted"
            )
        return Problem(step.place, message)

    def _left_over(self) -> list[Problem]:
        script = self._script
        return [
            Problem(
                self._place(key, used),
                f"{key} left over, which the game never asked for: "
                + some_of(map(str, scripted[used:])),
            )
            for key, scripted, used in (
                ("rolls", script.rolls, script.rolls_used),
                ("draws", script.draws, script.draws_used),
            )
            if used < len(scripted)
        ]

    def _place(self, *path: str | int) -> Place:
        return place_of(self._scenario.node, path)
