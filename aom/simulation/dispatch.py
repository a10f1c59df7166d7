"""Spreading a plan over workers, and getting its games back in order."""

import time
from collections import deque
from collections.abc import Callable, Iterator
from contextlib import closing, contextmanager
from typing import Protocol

from aom.simulation.cluster import Cluster
from aom.simulation.plan import Plan
from aom.simulation.playing import Trial, play_trial
from aom.simulation.processes import Processes

BATCH_SECONDS = 0.25
LARGEST_BATCH = 200
BATCHES_PER_WORKER = 4


class Workers(Protocol):
    def count(self) -> int: ...

    def submit(self, plan: Plan, numbers: range) -> Callable[[], list[Trial]]:
        """Start a batch. The result waits for it, and raises an AomError if a worker is lost."""

    def close(self) -> None:
        """Stop at once, dropping unfinished work."""


@contextmanager
def trials(plan: Plan, jobs: int, cluster: str | None) -> Iterator[Iterator[Trial]]:
    """The plan's games in the order of their numbers, so no report depends on who played them."""
    if cluster is None and jobs == 1:
        yield (play_trial(plan, number) for number in plan.numbers)
        return
    workers = Processes(min(jobs, len(plan.numbers))) if cluster is None else Cluster(cluster)
    with closing(workers):
        yield _in_batches(plan, workers)


def _in_batches(plan: Plan, workers: Workers) -> Iterator[Trial]:
    """Only a few batches are out at a time, which keeps memory flat."""
    waiting: deque[Callable[[], list[Trial]]] = deque()
    left, done, began = plan.numbers, 0, time.monotonic()
    while left or waiting:
        count = workers.count()
        while left and len(waiting) < BATCHES_PER_WORKER * count:
            pace = done / count / max(time.monotonic() - began, BATCH_SECONDS)
            fair_share = len(left) // (BATCHES_PER_WORKER * count)
            size = max(1, min(int(pace * BATCH_SECONDS), fair_share, LARGEST_BATCH))
            waiting.append(workers.submit(plan, left[:size]))
            left = left[size:]
        batch = waiting.popleft()()
        done += len(batch)
        yield from batch
