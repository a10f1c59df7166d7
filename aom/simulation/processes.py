"""Workers on this machine's cores."""

import multiprocessing
import os
import signal
import sys
import threading
from collections.abc import Callable, Iterator
from concurrent.futures import ProcessPoolExecutor
from concurrent.futures.process import BrokenProcessPool
from contextlib import contextmanager

from aom.core.errors import AomError
from aom.simulation.plan import Plan
from aom.simulation.playing import Trial, play_batch

MOST_ON_WINDOWS = 61
"""Windows can wait for no more at once, so its pools refuse more."""


def all_cores() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


class Processes:
    def __init__(self, jobs: int) -> None:
        self._jobs = min(jobs, MOST_ON_WINDOWS) if sys.platform == "win32" else jobs
        self._others = set(multiprocessing.active_children())
        self._pool = ProcessPoolExecutor(self._jobs, initializer=_leave_stopping_to_the_parent)

    def count(self) -> int:
        return self._jobs

    def submit(self, plan: Plan, numbers: range) -> Callable[[], list[Trial]]:
        with _reporting_deaths():
            future = self._pool.submit(play_batch, plan, numbers)
        return _reporting_deaths()(future.result)

    def close(self) -> None:
        # The pool by itself would wait for the batches under way, which can take minutes.
        for worker in set(multiprocessing.active_children()) - self._others:
            worker.terminate()
        self._pool.shutdown()


@contextmanager
def _reporting_deaths() -> Iterator[None]:
    try:
        yield
    except BrokenProcessPool:
        raise AomError("a worker process died: it was killed, or a bot ended it") from None


def _leave_stopping_to_the_parent() -> None:
    """Ctrl-C reaches every process; and no worker should outlive a parent that is killed."""
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    threading.Thread(target=_exit_with_parent, daemon=True).start()


def _exit_with_parent() -> None:
    if parent := multiprocessing.parent_process():
        parent.join()
        os._exit(1)
