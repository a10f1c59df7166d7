"""Plays a scenario on the real engine, with its script as the source of chance."""

from collections.abc import Iterator, Sequence
from itertools import pairwise
from typing import Literal

from attrs import define, evolve, field

from aom.content.diagnostics.problems import ContentError, Place, Problem, fault
from aom.content.diagnostics.spelling import quoted, some_of
from aom.content.english import listed
from aom.content.reading.nodes import place_of
from aom.core.chance import Chance, ScriptedChance
from aom.core.driver import Origin
from aom.core.errors import IllegalMove, PositionError, ScriptError, SeatingError
from aom.core.events import Event, Forced
from aom.core.game import Game
from aom.core.history import set_up
from aom.core.linked_lists import Trail, unwound
from aom.core.moves import DONE, Move
from aom.core.record import Checkpoint
from aom.core.typed_text import folded
from aom.core.whole_choices import play_whole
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
    warnings: list[Problem] = field(factory=list)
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
    outcome = Outcome(case, warnings=list(case.warnings))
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
            if step.whole:
                game.view(step.seat).preview(step.moves, whole=True)
            else:
                game.read(step.moves[0])
        except IllegalMove as refusal:
            if isinstance(step, Refuse):
                return self._judge_refusal(step, str(refusal))
            return [self._refused(step, refusal)]
        if isinstance(step, Refuse):
            return [Problem(step.place, f"expected '{step.text}' to be refused, but it is legal")]
        if step.whole:
            play_whole(game, step.moves, end=not self._carried_on(step))
        else:
            game.play(step.moves[0])
        return []

    def _carried_on(self, step: Play) -> bool:
        """Whether the script's next move belongs to the same choice."""
        steps = self._scenario.steps
        later = (steps[index] for index in range(len(self._outcome.steps), len(steps)))
        following = next((each for each in later if isinstance(each, Play)), None)
        if following is None or following.seat != step.seat:
            return False
        verbs = {DONE, *(move.verb for move in self._game.legal_moves())}
        return following.moves[0].verb in verbs

    def _judge_refusal(self, step: Refuse, reason: str) -> list[Problem]:
        if folded(step.because) not in folded(reason):
            message = f"'{step.text}' is refused, but not because {quoted(step.because)}: {reason}"
            return [Problem(step.place, message)]
        if not step.because and (cause := self._beside_the_point(step, reason)):
            message = (
                f"this `refuse` passes only because {cause}; "
                f'if that is its point, add `because: "{reason}"`'
            )
            self._outcome.warnings.append(Problem(step.place, message, "warning"))
        return []

    def _beside_the_point(self, step: Refuse, reason: str) -> str | None:
        """Why any move of this kind would be refused now, whatever the rule being tested."""
        game, move = self._game, step.moves[0]
        choice = game.view(step.seat).choice
        if choice is None:
            return reason
        if step.seat != game.to_move:
            return f"it is the wrong seat: {reason}"
        verbs = dict.fromkeys(each.verb for each in game.legal_moves())
        # What a choice says even of an empty move is no reason against this one.
        general = (None, choice.why_not(game.state, Move("")))
        if move.verb in verbs or choice.why_not(game.state, move) not in general:
            return None
        offered = listed(map(quoted, verbs))
        return f"it is the wrong kind of decision: {step.seat}'s moves are {offered}"

    def _refused(self, step: Play, refusal: IllegalMove) -> Problem:
        # One step too many of a kind is accepted until the last, so look back over the whole run.
        others = [
            log
            for each, log in self._outcome.steps
            if type(each) is Play and each.seat != step.seat
        ]
        recent = unwound(self._game.state.log, others[-1] if others else None)
        message = f"{step.seat} cannot '{step.text}': {refusal}"
        if Forced(step.seat, step.moves[0]) in recent:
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
