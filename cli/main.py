"""The entry point: finds the command, and turns errors into messages and exit statuses."""

import gc
import io
import os
import sys
from importlib import import_module

import click

from aom.content.characters import printable
from aom.core.errors import AomError
from aom.core.version import __version__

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
    "new-mod": "Write a small mod to start from.",
    "check": "Find the mistakes in mods.",
    "test": "Run scenarios.",
    "schema": "Print a JSON Schema for mod files.",
}
FAILED, INTERRUPTED = 1, 130


class LazyGroup(click.Group):
    def list_commands(self, ctx: click.Context) -> list[str]:
        return list(COMMANDS)

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        if cmd_name not in COMMANDS:
            return None
        name = cmd_name.replace("-", "_")
        command: click.Command = getattr(import_module(f".commands.{name}", __package__), name)
        return command

    def format_commands(self, ctx: click.Context, formatter: click.HelpFormatter) -> None:
        with formatter.section("Commands"):
            formatter.write_dl(list(COMMANDS.items()))

    def invoke(self, ctx: click.Context) -> object:
        try:
            return super().invoke(ctx)
        except AomError as error:
            click.echo(printable(str(error), lines=True), err=True)
            ctx.exit(FAILED)
        except BrokenPipeError:
            raise  # Click ends quietly on this one.
        except OSError as error:
            place = f"{error.filename}: " if error.filename else ""
            click.echo(printable(f"{place}{error.strerror or error}"), err=True)
            ctx.exit(FAILED)
        except KeyboardInterrupt:
            ctx.exit(INTERRUPTED)


@click.group(cls=LazyGroup, context_settings={"help_option_names": ["-h", "--help"]})
@click.version_option(__version__, prog_name="aom")
def aom() -> None:
    """Play, mod and study Age of Mythology: The Boardgame. Begin with `aom play`."""


def main() -> None:
    # Start-up makes many lasting objects and almost no garbage, so looking for it is time lost.
    gc.set_threshold(50_000)
    for stream in (sys.stdin, sys.stdout, sys.stderr):
        # A name that a narrow encoding cannot carry must not end a game.
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="replace" if stream is sys.stdin else "backslashreplace")
    try:
        aom(prog_name="aom")
    finally:
        _flush_quietly()


def _flush_quietly() -> None:
    """Keep a closed pipe or a full disk from ending in Python's own complaint about it."""
    try:
        sys.stdout.flush()
    except OSError:
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
