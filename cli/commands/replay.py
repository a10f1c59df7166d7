"""`aom replay`: retell a saved game."""

from pathlib import Path

import click

from aom.content.characters import printable
from aom.core.events import told_to
from aom.simulation.event_lines import event_lines
from aom.table.saves.loading import latest_save, read_save
from aom.table.saves.replay import Replay

from ..file_errors import writing
from ..launch import FrontEnd
from ..plain.retelling import retell
from ..play_options import FILE, plain_option
from ..progress import Progress

_STDOUT = "-"
_OPENING = "Opening the save"


@click.command()
@click.argument("file", type=FILE, required=False)
@plain_option
@click.option("--scenario", is_flag=True, help="Print the game as a scenario, for `aom test`.")
@click.option(
    "--events",
    is_flag=False,
    flag_value=_STDOUT,
    metavar="[OUT]",
    help="Print its events as JSON Lines, or write them to OUT.",
)
def replay(file: Path | None, plain: bool, scenario: bool, events: str | None) -> None:
    """Retell a saved game: by default, the one saved last."""
    if events is not None and scenario:
        raise click.UsageError("ask for --events or for --scenario, not both")
    # In `aom replay --events game.json`, the file is the save, which must not be written over.
    if file is None and events and events != _STDOUT and not events.lower().endswith(".jsonl"):
        file, events = Path(events).expanduser(), _STDOUT
    file = file or latest_save()
    if events is not None:
        _export_events(file, events)
    elif scenario:
        from aom.scenarios.writing import scenario_text

        with Progress(_OPENING):
            saved = read_save(file)
            text = scenario_text(saved.game)
        if saved.setback:
            click.echo(printable(saved.setback), err=True)
        click.echo(text, nl=False)
    else:
        with Progress(_OPENING):
            story = Replay(file)
        if FrontEnd(plain).full_screen:
            from ..tui import run_replay

            run_replay(story)
        else:
            retell(story)


def _export_events(file: Path, out: str) -> None:
    """Of a game that may yet go on, only what a spectator saw."""
    with Progress(_OPENING):
        saved, path = read_save(file), Path(out).expanduser()
    events = saved.events if saved.game.over else told_to(None, saved.events)
    bots = [player.bot for player in saved.arrangement.players]
    lines = event_lines(saved.game, events, bots, {"game": 1})
    if out == _STDOUT:
        for line in lines:
            click.echo(line, nl=False)
    elif path.exists() and path.samefile(file):
        raise click.UsageError("--events would write over the save itself")
    else:
        with writing(path), path.open("w", encoding="utf-8", newline="") as sink:
            sink.writelines(lines)
