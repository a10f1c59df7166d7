"""`aom simulate`: the balance lab."""

import json
import os
import shlex
import sys
from collections.abc import Callable
from contextlib import ExitStack
from pathlib import Path
from typing import Any

import click

from aom.content.characters import printable
from aom.core.chance import fresh_seed
from aom.core.errors import AomError, SeatingError
from aom.games import DEFAULT_GAME
from aom.simulation.dispatch import trials
from aom.simulation.plan import Plan, make_plan
from aom.simulation.playing import Finished
from aom.simulation.report import Study

from ..file_errors import writing
from ..lab.spreadsheet import Spreadsheet
from ..lab.text import report_text
from ..options import game_option, json_option, mod_option, seed_option, warn_about

_FILE = click.Path(dir_okay=False, path_type=Path)
_GAMES = click.IntRange(1, 10**9)
Plotter = Callable[[dict[str, Any], str | None, Path], None]


@click.command()
@click.argument("seats", nargs=-1, required=True, metavar="SEAT...")
@click.option("--games", type=_GAMES, default=200, show_default=True, help="How many to play.")
@seed_option
@click.option("--first", type=_GAMES, default=1, help="The number of the game to start at.")
@click.option(
    "--jobs", type=click.IntRange(1, 1024), help="Processes to use.  [default: all cores]"
)
@click.option("--cluster", metavar="ADDRESS", help="Play on this Dask scheduler's workers.")
@mod_option
@click.option("--against", metavar="MOD", help="Play each seed without and with this mod.")
@game_option
@json_option
@click.option("--csv", "csv_path", type=_FILE, help="Write a row for each game.")
@click.option("--plot", "plot_path", type=_FILE, help="Draw the win rates, as .png or .svg.")
def simulate(
    seats: tuple[str, ...],
    games: int,
    seed: int | None,
    first: int,
    jobs: int | None,
    cluster: str | None,
    mods: tuple[str, ...],
    against: str | None,
    game: str,
    as_json: bool,
    csv_path: Path | None,
    plot_path: Path | None,
) -> None:
    """Play many games between bots, taking turns to start, and report on them.

    A SEAT is CULTURE[:WHO], where WHO is random, easy, normal (the default), hard or
    package.module:Class. For example: aom simulate greek norse --against my_mod.yaml
    """
    seed = fresh_seed() >> 32 if seed is None else seed
    try:
        plan = make_plan(game, seats, mods, against, seed, range(first, first + games))
    except SeatingError as error:
        raise click.UsageError(printable(str(error))) from None
    warn_about(mods if against is None else (*mods, against), game)
    save_plot = _plotter(plot_path) if plot_path else None

    study = Study(plan)
    stopped = _play(study, plan, jobs or _cores(), cluster, against, csv_path)
    data = study.to_dict()
    click.echo(json.dumps(data, indent=2) if as_json else report_text(data, against, _block()))
    if save_plot and plot_path and data["games"]:
        with writing(plot_path):
            save_plot(data, against, plot_path)
    _report_crashes(study, plan, mods, against)
    if stopped is not None:
        click.echo(f"Stopped after {data['games']} of {games} games.", err=True)
        raise stopped
    if study.crashed:
        raise AomError(f"{study.crashed} of {games} games crashed, and are left out of the report")


def _play(
    study: Study,
    plan: Plan,
    jobs: int,
    cluster: str | None,
    against: str | None,
    csv_path: Path | None,
) -> BaseException | None:
    """Gives what stopped the run early, if anything, so that the finished games are not lost."""
    with ExitStack() as stack:
        # First, so that a cluster that cannot be reached costs nobody an earlier CSV file.
        played = stack.enter_context(trials(plan, jobs, cluster))
        sheet = None
        if csv_path is not None:
            stack.enter_context(writing(csv_path))
            file = stack.enter_context(csv_path.open("w", encoding="utf-8", newline=""))
            sheet = Spreadsheet(file, plan, against)
        progress = click.progressbar(
            played,
            len(plan.numbers),
            show_pos=True,
            file=sys.stderr,
            hidden=not sys.stderr.isatty(),
        )
        try:
            for trial in stack.enter_context(progress):
                study.add(trial)
                if sheet and isinstance(trial, Finished):
                    sheet.add(trial)
        except (KeyboardInterrupt, AomError) as stop:
            return stop
    return None


def _report_crashes(study: Study, plan: Plan, mods: tuple[str, ...], against: str | None) -> None:
    command = ["aom", "simulate", *map(str, plan.entrants), "--seed", str(plan.seed)]
    command += [word for mod in mods for word in ("--mod", mod)]
    command += [] if against is None else ["--against", against]
    command += [] if plan.game == DEFAULT_GAME else ["--game", plan.game]
    for crash in study.first_crashes:
        again = shlex.join([*command, "--first", str(crash.number), "--games", "1"])
        click.echo(printable(f"Game {crash.number} crashed: {crash.error}"), err=True)
        click.echo(printable(f"  To play it again: {again}"), err=True)


def _plotter(path: Path) -> Plotter:
    """Whatever would keep the picture from being drawn is said before any game is played."""
    if path.suffix.lower() not in (".png", ".svg"):
        raise click.BadParameter("the name must end in .png or .svg", param_hint="--plot")
    if not path.parent.is_dir():
        raise AomError(f"{path}: there is no folder {path.parent}")
    try:
        from ..lab.plot import save_plot
    except ImportError:
        raise AomError(
            '--plot needs Matplotlib: run pip install ".[plot]" in the project\'s folder'
        ) from None
    return save_plot


def _cores() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


def _block() -> str:
    return "█" if (sys.stdout.encoding or "").lower().startswith("utf") else "#"
