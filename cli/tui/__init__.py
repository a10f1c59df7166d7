"""The full-screen table."""

import gc
from collections.abc import Callable, Sequence
from contextlib import ExitStack

from textual.screen import Screen

from aom.presenter.new_game import Plan
from aom.table.saves.replay import Replay
from aom.table.sitting import Sitting

from ..leaving import leaving
from ..stopping import stop_put_off
from .app import Sequel, TableApp
from .starting.start import StartScreen
from .table.replay import ReplayScreen
from .table.screen import TableScreen


def run_table(
    sitting: Sitting, *, open_hands: bool = False, invitations: Sequence[str] = ()
) -> None:
    """The caller closes the sitting. `invitations` tell a host how the others can join."""
    _run(lambda: TableScreen(sitting, invitations=invitations), open_hands)


def run_start_screen(plan: Plan, open_hands: bool = False) -> Sequel | None:
    return _run(lambda: StartScreen(plan), open_hands)


def run_replay(replay: Replay) -> None:
    _run(lambda: ReplayScreen(replay))


def _run(first: Callable[[], Screen[None]], open_hands: bool = False) -> Sequel | None:
    app = TableApp(first, open_hands=open_hands)
    # A collection that went through all the imported modules would show as a stutter.
    gc.freeze()
    # An exception from nowhere would leave the terminal raw, so the app looks out for a stop.
    with stop_put_off(), ExitStack() as stack:
        try:
            app.run()
        finally:
            for table in reversed(app.tables):
                stack.enter_context(leaving(table))
        if app.failure:
            raise app.failure
    if app.return_code:
        raise SystemExit(app.return_code)
    return app.sequel
