"""`aom test`: run scenarios."""

from pathlib import Path
from time import perf_counter

import click

from aom.core.errors import AomError
from aom.core.events import Event
from aom.core.game import Game
from aom.scenarios.cases import cases_under
from aom.scenarios.junit import Result, junit_xml
from aom.scenarios.rulebooks import Rulebooks
from aom.scenarios.running import Outcome, run_case

from ..options import mod_option
from ..safe_text import printable
from ..wording import wording_for

LAST_EVENTS = 8


@click.command()
@click.argument("paths", metavar="PATH...", nargs=-1, required=True)
@click.option("-k", "text", metavar="TEXT", help="Run only the scenarios whose name contains TEXT.")
@click.option("-v", "--verbose", is_flag=True, help="Tell each scenario as it is played.")
@click.option("--junit", metavar="FILE", help="Also write a JUnit XML report, for CI.")
@mod_option
@click.pass_context
def test(
    ctx: click.Context,
    paths: tuple[str, ...],
    text: str | None,
    verbose: bool,
    junit: str | None,
    mods: tuple[str, ...],
) -> None:
    """Run the scenarios in files and folders. Of a mod's folder, only its scenarios/ is run.

    Each --mod applies to every scenario, before the scenario's own mods.
    """
    rulebooks, results = Rulebooks(mods), []
    for case in (case for path in paths for case in cases_under(Path(path))):
        # What cannot be read has no name to go by, and may be just what was asked for.
        readable = not isinstance(case.content, AomError)
        if text and readable and text.casefold() not in case.name.casefold():
            continue
        began = perf_counter()
        outcome = run_case(case, rulebooks)
        details = "\n".join(report(outcome, verbose))
        if details:
            click.echo(details + "\n")
        message = outcome.problems[0].message if outcome.problems else ""
        results.append(Result(case.place, case.name, perf_counter() - began, message, details))
    failed = sum(bool(result.message) for result in results)
    if not results:
        click.echo(printable(f"no scenario has a name that contains '{text}'"), err=True)
    click.echo(f"{len(results) - failed} passed, {failed} failed")
    if junit is not None:
        _write(Path(junit), junit_xml(results))
    ctx.exit(1 if failed or not results else 0)


def report(outcome: Outcome, verbose: bool = False) -> list[str]:
    """What there is to say of one scenario: nothing if it passed, unless it is to be told."""
    if not (verbose or outcome.problems):
        return []
    case, game = outcome.case, outcome.game
    where = f"{case.place.file}:{case.place.line}" if case.place.line else case.place.file
    lines = [f"{outcome.verdict.upper()} {case.name} ({where})"]
    last_events: list[str] = []
    for step, events in outcome.story():
        told = _told(game, events) if game else []
        last_events += told
        if verbose:
            lines += [f"  - {step}", *told] if step else told
    if outcome.failed_step:
        lines.append(f"  at step {len(outcome.steps)}, {outcome.steps[-1][0]}")
    for problem in outcome.problems:
        # An error reads just as it does in `aom check`.
        is_error = outcome.verdict == "error"
        lines.append(f"  {problem}" if is_error else f"  {problem.place}: {problem.message}")
    if game and outcome.problems:
        if game.to_move:
            when = "" if outcome.at_decision else " at the last decision"
            lines.append(f"  legal moves for {game.to_move}{when}: {', '.join(game.legal_moves())}")
        elif game.over:
            lines.append("  no legal moves: the game is over")
        if last_events and not verbose:
            lines += ["  last events:", *last_events[-LAST_EVENTS:]]
    return [printable(line) for line in lines]


def _told(game: Game, events: list[Event]) -> list[str]:
    try:
        lines = wording_for(game.rules, game.origin.factions).tell(events)
    except Exception:
        # This is how faults get reported, so it must work even when the engine has gone wrong.
        return [f"      {event}" for event in events]
    return [" " * (8 if line.level == "detail" else 6) + line.text for line in lines]


def _write(file: Path, data: bytes) -> None:
    try:
        file.parent.mkdir(parents=True, exist_ok=True)
        file.write_bytes(data)
    except OSError as error:
        raise AomError(f"cannot write {file}: {error.strerror}") from None
