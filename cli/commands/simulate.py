"""`aom simulate`: the balance lab."""

import json
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager
from pathlib import Path
from typing import Any, TextIO

import click
from attrs import evolve
from click.core import ParameterSource

from aom.content.characters import printable
from aom.core.chance import fresh_seed
from aom.core.errors import AomError, MissingExtra, SeatingError
from aom.simulation.dispatch import playing
from aom.simulation.plan import Plan, make_plan, plan_from, rules_to_compare
from aom.simulation.playing import Finished
from aom.simulation.report import Study

from ..file_errors import writing
from ..lab.running import GAMES, cluster_option, command_line, jobs_option, tell_of_crash
from ..lab.spreadsheet import Spreadsheet
from ..lab.text import report_text
from ..options import game_option, json_option, loading, mod_option, seed_option, warn_about
from ..progress import Progress
from ..stopping import stop_put_off

_FILE = click.Path(dir_okay=False, path_type=Path)
Plotter = Callable[[dict[str, Any], str | None, Path], None]


@click.command()
@click.argument("seats", nargs=-1, metavar="SEAT...")
@click.option("--games", type=GAMES, default=200, show_default=True, help="How many to play.")
@seed_option
@click.option("--first", type=GAMES, default=1, help="The number of the game to start at.")
@jobs_option
@cluster_option
@mod_option
@click.option("--against", metavar="MOD", help="Play each seed without and with this mod.")
@click.option(
    "--from",
    "scenario",
    type=click.Path(path_type=Path),
    metavar="SCENARIO",
    help="Play every game on from a scenario's end.",
)
@game_option
@json_option
@click.option("--csv", "csv_path", type=_FILE, help="Write a row for each game.")
@click.option("--events", "events_path", type=_FILE, help="Write every event, as JSON Lines.")
@click.option("--plot", "plot_path", type=_FILE, help="Draw the win rates, as .png or .svg.")
def simulate(
    seats: tuple[str, ...],
    games: int,
    seed: int | None,
    first: int,
    jobs: int,
    cluster: str | None,
    mods: tuple[str, ...],
    against: str | None,
    scenario: Path | None,
    game: str,
    as_json: bool,
    csv_path: Path | None,
    events_path: Path | None,
    plot_path: Path | None,
) -> None:
    """Play many games between bots, taking turns to start, and report on them.

    A SEAT is CULTURE[:WHO], where WHO is a bot (by default, normal) or
    package.module:Class. For example: aom simulate greek norse --against my_mod.yaml
    """
    seed = fresh_seed() >> 32 if seed is None else seed
    numbers = range(first, first + games)
    try:
        if scenario is not None:
            plan = _from_scenario(scenario, seats, mods, against, seed, numbers)
        elif seats:
            with loading():
                plan = make_plan(rules_to_compare(game, mods, against), seats, seed, numbers)
        else:
            raise SeatingError("name the seats, or a scenario to play on --from")
    except SeatingError as error:
        raise click.UsageError(printable(str(error))) from None
    source = click.get_current_context().get_parameter_source("game")
    if source is not ParameterSource.DEFAULT and game != plan.game_name:
        raise click.UsageError(f"that scenario is of {plan.game_name}, not of {game}")
    plan, game = evolve(plan, with_events=events_path is not None), plan.game_name
    warn_about(mods if against is None else (*mods, against), game)
    save_plot = _plotter(plot_path) if plot_path else None
    written = [path.resolve() for path in (csv_path, events_path, plot_path) if path]
    if len(set(written)) < len(written):
        raise click.UsageError("--csv, --events and --plot each need a file of their own")

    study = Study(plan)
    stopped = _play(study, plan, min(jobs, games), cluster, against, csv_path, events_path)
    data, probe = study.to_dict(), command_line(["probe", against], mods, game)
    click.echo(json.dumps(data, indent=2) if as_json else report_text(data, against, probe))
    if save_plot and plot_path and data["games"]:
        with writing(plot_path):
            save_plot(data, against, plot_path)
    again = ["simulate", *plan.entrants, "--seed", seed]
    again += [] if against is None else ["--against", against]
    again += [] if scenario is None else ["--from", scenario]
    for crash in study.first_crashes:
        words = [*again, "--first", crash.number, "--games", 1]
        tell_of_crash(crash.number, crash.error, command_line(words, mods, game))
    if stopped is not None:
        click.echo(f"Stopped after {data['games']} of {games} games.", err=True)
        raise stopped
    if study.crashed:
        raise AomError(f"{study.crashed} of {games} games crashed, and are left out of the report")


def _from_scenario(
    path: Path,
    seats: tuple[str, ...],
    mods: tuple[str, ...],
    against: str | None,
    seed: int,
    numbers: range,
) -> Plan:
    from aom.scenarios.playing_on import play_on

    variants = [mods] if against is None else [mods, (*mods, against)]
    starts = [play_on(path, each, seed) for each in variants]
    if others := starts[0].others:
        note = f"{path} holds {others + 1} scenarios; playing on from the first: {starts[0].name}"
        click.echo(printable(note), err=True)
    return plan_from([start.game for start in starts], seats, seed, numbers)


def _play(
    study: Study,
    plan: Plan,
    jobs: int,
    cluster: str | None,
    against: str | None,
    csv_path: Path | None,
    events_path: Path | None,
) -> BaseException | None:
    """Gives what stopped the run early, if anything, so that the finished games are not lost."""
    with ExitStack() as stack:
        # First, so that a cluster that cannot be reached costs nobody an earlier CSV file.
        play = stack.enter_context(playing(jobs, cluster))
        sheet = csv_path and Spreadsheet(stack.enter_context(_opened(csv_path)), plan, against)
        events = events_path and stack.enter_context(_opened(events_path))
        progress = stack.enter_context(Progress("Playing", len(plan.numbers)))
        try:
            for trial in play([plan]):
                # So that the report and the files agree on the games, whenever Ctrl-C comes.
                with stop_put_off():
                    study.add(trial)
                    if csv_path and sheet and isinstance(trial, Finished):
                        with writing(csv_path):
                            sheet.add(trial)
                    if events and isinstance(trial, Finished):
                        events.writelines(outcome.events for outcome in trial.outcomes)
                progress.advance()
        except (KeyboardInterrupt, AomError) as stop:
            return stop
    return None


@contextmanager
def _opened(path: Path) -> Iterator[TextIO]:
    with writing(path), path.open("w", encoding="utf-8", newline="") as file:
        yield file


def _plotter(path: Path) -> Plotter:
    """Whatever would keep the picture from being drawn is said before any game is played."""
    if path.suffix.lower() not in (".png", ".svg"):
        raise click.BadParameter("the name must end in .png or .svg", param_hint="--plot")
    if not path.parent.is_dir():
        raise AomError(f"{path}: there is no folder {path.parent}")
    try:
        from ..lab.plot import save_plot
    except ImportError:
        raise MissingExtra("--plot", "Matplotlib", "plot") from None
    return save_plot
