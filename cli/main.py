"""The entry point: finds the command, and turns errors into messages and exit statuses."""

import gc
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from functools import cache
from importlib import import_module

import click

from aom.content.characters import printable
from aom.core.errors import AomError
from aom.core.version import __version__

from .arguments import command_and_rest, mended, tidy_values
from .stopping import Stopped, exit_on_signals, stop_on_signals
from .streams import finish_streams, prepare_streams

# Listed here so that `aom --help` need not import any of them.
COMMANDS = {
    "play": "Start a game.",
    "resume": "Go on with a saved game.",
    "replay": "Retell a saved game.",
    "host": "Start a game that friends can join.",
    "join": "Take a seat at a friend's game.",
    "show": "Look up a culture, unit, building, card or god.",
    "odds": "Work out the chances of a duel or a battle.",
    "simulate": "Play many games between bots and report on them.",
    "probe": "Find the pieces of a mod that are too strong or too weak.",
    "new-mod": "Write a small mod to start from.",
    "check": "Find the mistakes in mods.",
    "test": "Run scenarios.",
    "pack": "Check a mod, and write it as one zip.",
    "install": "Put a mod where it is found by name.",
    "cards": "Write a page of cards and boards to print.",
    "schema": "Print a JSON Schema for mod files.",
}
FAILED, INTERRUPTED = 1, 130


class LazyGroup(click.Group):
    def list_commands(self, ctx: click.Context) -> list[str]:
        return list(COMMANDS)

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        return _command(cmd_name) if cmd_name in COMMANDS else None

    def resolve_command(
        self, ctx: click.Context, args: list[str]
    ) -> tuple[str | None, click.Command | None, list[str]]:
        name, command, rest = super().resolve_command(ctx, command_and_rest(args))
        return name, command, mended(rest, command, ctx) if command else rest

    def parse_args(self, ctx: click.Context, args: list[str]) -> list[str]:
        with _as_exit_status():
            return super().parse_args(ctx, [*mended(args[:1], self, ctx), *args[1:]])

    def format_commands(self, ctx: click.Context, formatter: click.HelpFormatter) -> None:
        with formatter.section("Commands"):
            formatter.write_dl(list(COMMANDS.items()))

    def invoke(self, ctx: click.Context) -> object:
        with _as_exit_status():
            return super().invoke(ctx)


@cache
def _command(title: str) -> click.Command:
    name = title.replace("-", "_")
    command: click.Command = getattr(import_module(f".commands.{name}", __package__), name)
    tidy_values(command)
    return command


@contextmanager
def _as_exit_status() -> Iterator[None]:
    try:
        yield
    except AomError as error:
        click.echo(printable(str(error), lines=True), err=True)
        sys.exit(FAILED)
    except BrokenPipeError:
        raise  # Click ends quietly on this one.
    except OSError as error:
        place = f"{error.filename}: " if error.filename else ""
        click.echo(printable(f"{place}{error.strerror or error}"), err=True)
        sys.exit(FAILED)
    except KeyboardInterrupt as stop:
        sys.exit(stop.status if isinstance(stop, Stopped) else INTERRUPTED)


@click.group(cls=LazyGroup, context_settings={"help_option_names": ["-h", "--help"]})
@click.version_option(__version__, prog_name="aom")
def aom() -> None:
    """Play, mod and study Age of Mythology: The Boardgame. Begin with `aom play`."""


def main() -> None:
    # Start-up makes many lasting objects and almost no garbage, so looking for it is time lost.
    gc.set_threshold(50_000)
    # While a bot or the odds solver computes, a tap waits this long at each change of thread.
    sys.setswitchinterval(0.001)
    prepare_streams()
    with _as_exit_status():
        try:
            stop_on_signals()
            aom(prog_name="aom")
        finally:
            exit_on_signals()
            finish_streams()
