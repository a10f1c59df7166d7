"""`aom test`: run scenarios."""

import os
from pathlib import Path
from time import perf_counter

import click

from aom.content.characters import printable
from aom.content.reading.mod_names import builtin_paths, find_installed
from aom.core.errors import AomError
from aom.core.typed_text import folded
from aom.games import GAMES, definition_of
from aom.scenarios.cases import cases_under
from aom.scenarios.junit import Result, junit_xml
from aom.scenarios.rules_cache import RulesCache
from aom.scenarios.running import run_case

from ..file_errors import writing
from ..options import mod_option
from ..progress import Progress
from ..scenario_report import report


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
    """Run the scenarios in files, folders and zips. Of a mod, only its scenarios/ is run.

    A PATH may also be the name of a built-in or installed mod.
    Each --mod applies to every scenario, before the scenario's own mods.
    """
    rules_cache, results = RulesCache(mods), []
    with Progress("Reading the scenarios"):
        cases = [
            case
            for path in paths
            for case in cases_under(_found(path))
            # What cannot be read has no name to go by, and may be just what was asked for.
            if isinstance(case.content, AomError) or folded(text or "") in folded(case.name)
        ]
    with Progress("Running", len(cases)) as progress:
        for case in cases:
            began = perf_counter()
            outcome = run_case(case, rules_cache)
            seconds, details = perf_counter() - began, "\n".join(report(outcome, verbose))
            if details:
                progress.echo(details + "\n")
            for warning in outcome.warnings:
                progress.echo(printable(str(warning)), err=True)
            message = outcome.problems[0].message if outcome.problems else ""
            results.append(Result(case.place, case.name, seconds, message, details))
            progress.advance()
    failed = sum(bool(result.message) for result in results)
    if not results:
        click.echo(printable(f"no scenario has a name that contains '{text}'"), err=True)
    click.echo(f"{len(results) - failed} passed, {failed} failed")
    if junit is not None:
        with writing(file := Path(junit)):
            file.parent.mkdir(parents=True, exist_ok=True)
            file.write_bytes(junit_xml(results))
    ctx.exit(1 if failed or not results else 0)


def _found(path: str) -> Path:
    # Unlike pathlib's, this test does not raise on a name that the system cannot have.
    if os.path.exists(path):  # noqa: PTH110
        return Path(path)
    builtins = (builtin_paths(definition_of(game)).get(path) for game in GAMES)
    return next(filter(None, builtins), None) or find_installed(path) or Path(path)
