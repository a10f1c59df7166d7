"""What the commands that play share: their options, the choice of front end, and leave-taking."""

import os
import shlex
import sys
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from functools import cached_property, wraps
from pathlib import Path
from typing import Any

import click
from attrs import fields_dict, frozen
from click.core import ParameterSource

from aom.core.errors import AomError
from aom.table.bots import is_class_path
from aom.table.sitting import Sitting

from .new_game import NewGame
from .options import game_option, json_option, mod_option, seed_option
from .plain.keyboard import Keyboard
from .plain.screen import Screen, is_dumb
from .safe_text import printable

Command = Callable[..., None]
FILE = click.Path(path_type=Path, readable=False)

plain_option = click.option("--plain", is_flag=True, help="Use line mode, even in a terminal.")


@frozen(slots=False)
class FrontEnd:
    plain: bool = False
    open_hands: bool = False

    @property
    def full_screen(self) -> bool:
        streams = sys.stdin, sys.stdout
        return not self.plain and not is_dumb() and all(s and s.isatty() for s in streams)

    @cached_property
    def lines(self) -> tuple[Screen, Keyboard]:
        """One pair for the set-up and the game, since the keyboard reads ahead."""
        screen = Screen()
        return screen, Keyboard(screen)

    def run(self, sitting: Sitting, invitations: Sequence[str] = ()) -> None:
        """Play or watch, and then close the sitting. The full screen repeats the `invitations`."""
        with closing(sitting):
            if self.full_screen:
                from .tui import run_table

                run_table(sitting, open_hands=self.open_hands, invitations=invitations)
            else:
                from .plain.session import Session

                Session(sitting, *self.lines, self.open_hands).run()


def run_headless(sitting: Sitting) -> None:
    """Let bots and remote players finish the game, with nothing on stdout."""
    with closing(sitting, err=True):
        while not sitting.view(None).over:
            sitting.step(timeout=0.25)
            _print_notices(sitting)


@contextmanager
def closing(sitting: Sitting, *, err: bool = False) -> Iterator[None]:
    """However play stops: save, close, and say how to go on."""
    try:
        yield
    finally:
        failure = None
        if not sitting.save_path and any(player.is_person for player in sitting.players):
            try:
                sitting.save()
            except AomError as error:
                failure = f"The game is not saved: {error}"
        sitting.close()
        _print_notices(sitting)
        if failure:
            Screen().warn(failure)
        if sitting.save_path:
            click.echo(_way_back(sitting, sitting.save_path), err=err)


def _print_notices(sitting: Sitting) -> None:
    for notice in sitting.notices():
        Screen().warn(notice)


def _way_back(sitting: Sitting, save: Path) -> str:
    path = str(save.absolute())
    file = printable(f'"{path}"' if os.name == "nt" else shlex.quote(path))
    if sitting.view(None).over:
        return f"\nTo see the game again:\n  aom replay {file}"
    classes = dict.fromkeys(player.who for player in sitting.players if is_class_path(player.who))
    return f"To go on with the game:\n  aom resume {file}" + "".join(
        f" --trust {c}" for c in classes
    )


def front_end_options(command: Command) -> Command:
    """Gives a command `front`."""

    @plain_option
    @click.option("--open-hands", is_flag=True, help="Hide nothing between people at one terminal.")
    @wraps(command)
    def with_front(*args: Any, plain: bool, open_hands: bool, **options: Any) -> None:
        command(*args, front=FrontEnd(plain, open_hands), **options)

    return with_front


def play_options(command: Command) -> Command:
    """Gives a command `new_game`, `front` and `as_json`."""

    @click.argument("seats", metavar="[SEAT]...", nargs=-1)
    @game_option
    @mod_option
    @seed_option
    @click.option(
        "--name",
        "names",
        multiple=True,
        metavar="NAME",
        help="A player's name. Repeat it, in order.",
    )
    @click.option("--save", type=FILE, metavar="FILE", help="Save here, not in the usual folder.")
    @click.option(
        "--from", "scenario", type=FILE, metavar="SCENARIO", help="Play on from a scenario's end."
    )
    @json_option
    @front_end_options
    @wraps(command)
    def with_new_game(*args: Any, **options: Any) -> None:
        if click.get_current_context().get_parameter_source("game") is ParameterSource.DEFAULT:
            options["game"] = None
        wish = NewGame(**{key: options.pop(key) for key in fields_dict(NewGame)})
        command(*args, new_game=wish, **options)

    return with_new_game
