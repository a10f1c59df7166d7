"""Running a sitting: on the full screen, in line mode, in a browser, or with no front end."""

import codecs
import shutil
import sys
from collections.abc import Sequence
from functools import cached_property

from attrs import frozen

from aom.content.characters import printable
from aom.table.sitting import Sitting

from .leaving import leaving
from .plain.keyboard import Keyboard
from .plain.screen import Screen
from .progress import Progress
from .streams import LEAST_HEIGHT, LEAST_WIDTH, in_background, is_terminal, obeys_escape_codes


@frozen(slots=False)
class FrontEnd:
    plain: bool = False
    open_hands: bool = False
    web: bool = False

    @cached_property
    def full_screen(self) -> bool:
        """Whether the table is wanted and can be drawn. If one might wonder why not, it is said."""
        if self.plain or self.web or in_background():
            return False
        if not (is_terminal(sys.stdin) and obeys_escape_codes()):
            return False
        width, height = shutil.get_terminal_size()
        if codecs.lookup(sys.stdout.encoding).name != "utf-8":
            lack = f"a UTF-8 terminal, and this one is {sys.stdout.encoding}"
        elif width < LEAST_WIDTH or height < LEAST_HEIGHT:
            lack = f"{LEAST_WIDTH}x{LEAST_HEIGHT}, and this window is {width}x{height}"
        else:
            return True
        Screen().warn(f"This is line mode. The full-screen table needs {lack}.")
        return False

    @cached_property
    def lines(self) -> tuple[Screen, Keyboard]:
        """One pair for the set-up and the game, since the keyboard reads ahead."""
        screen = Screen()
        return screen, Keyboard(screen)

    def run(self, sitting: Sitting, invitations: Sequence[str] = ()) -> None:
        """Play or watch, and then close the sitting. The full screen repeats the `invitations`."""
        with leaving(sitting):
            if self.web:
                from .web.local import run_in_browser

                run_in_browser(sitting, open_hands=self.open_hands)
            elif self.full_screen:
                from .tui import run_table

                run_table(sitting, open_hands=self.open_hands, invitations=invitations)
            else:
                from .plain.session import Session

                Session(sitting, *self.lines, self.open_hands).run()


def run_headless(sitting: Sitting) -> None:
    """Let bots and remote players finish the game, with nothing on stdout."""
    with leaving(sitting, err=True), Progress("Playing") as progress:
        while not sitting.view(None).over:
            sitting.step(timeout=0.25)
            for notice in sitting.notices():
                progress.echo(printable(notice), err=True)
