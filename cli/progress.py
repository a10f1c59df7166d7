"""A line on the terminal that says how long work is going. Quick work, and a pipe, get none."""

import shutil
import sys
import time
from contextlib import suppress
from threading import Event, Lock, Thread
from typing import Self

import click

QUIET_SECONDS = 0.5
REDRAW_SECONDS = 0.2
_BAR = 20


class Progress:
    """Use it in a `with`. Given a `total` it draws a bar, so call `advance`; else it keeps time."""

    def __init__(self, label: str, total: int = 0) -> None:
        self._label, self._total, self._done = label, total, 0
        self._stopped = Event()
        self._drawing, self._drawn = Lock(), 0
        self._drawer = Thread(target=self._draw, daemon=True)

    def advance(self) -> None:
        self._done += 1

    def extend(self, more: int) -> None:
        self._total += more

    def echo(self, text: str, err: bool = False) -> None:
        """Print while the work goes on, clear of the progress line."""
        with self._drawing:
            self._wipe()
            click.echo(text, err=err)

    def __enter__(self) -> Self:
        if sys.stderr is not None and sys.stderr.isatty():
            self._drawer.start()
        return self

    def __exit__(self, *error: object) -> None:
        self._stopped.set()
        if self._drawer.is_alive():
            self._drawer.join()

    def _draw(self) -> None:
        began, wait = time.monotonic(), QUIET_SECONDS
        with suppress(OSError):
            while not self._stopped.wait(wait):
                room, wait = shutil.get_terminal_size().columns - 1, REDRAW_SECONDS
                with self._drawing:
                    line = self._line(time.monotonic() - began, room).ljust(self._drawn)[:room]
                    self._drawn = max(1, len(line))
                    print(f"\r{line}", end="", file=sys.stderr, flush=True)
            self._wipe()

    def _wipe(self) -> None:
        if self._drawn:
            print(f"\r{' ' * self._drawn}\r", end="", file=sys.stderr, flush=True)
            self._drawn = 0

    def _line(self, seconds: float, room: int) -> str:
        done, total = self._done, self._total
        if not total:
            return f"{self._label}: {seconds:.0f} s"
        figures = f"{done}/{total}"
        if done:
            minutes, rest = divmod(round(seconds * (total - done) / done), 60)
            figures += f", {minutes}:{rest:02} left"
        bar = f"[{'#' * (_BAR * done // total):-<{_BAR}}]"
        whole = f"{self._label} {bar} {figures}"
        return whole if len(whole) <= room else f"{self._label} {figures}"
