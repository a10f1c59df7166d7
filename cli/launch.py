"""Running a sitting: on the full screen, in line mode, or with no front end at all."""

import sys
from collections.abc import Sequence
from functools import cached_property

from attrs import frozen

from aom.table.sitting import Sitting

from .leaving import leaving, print_notices
from .plain.keyboard import Keyboard
from .plain.screen import Screen, is_dumb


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
        with leaving(sitting):
            if self.full_screen:
                from .tui import run_table

                run_table(sitting, open_hands=self.open_hands, invitations=invitations)
            else:
                from .plain.session import Session

                Session(sitting, *self.lines, self.open_hands).run()


def run_headless(sitting: Sitting) -> None:
    """Let bots and remote players finish the game, with nothing on stdout."""
    with leaving(sitting, err=True):
        while not sitting.view(None).over:
            sitting.step(timeout=0.25)
            print_notices(sitting)
