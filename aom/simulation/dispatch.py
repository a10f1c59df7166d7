"""Spreading a plan over workers, and getting its games back in order."""

import time
from collections import deque
from collections.abc import Callable, Iterator, Sequence
from contextlib import closing, contextmanager
from functools import partial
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


Player = Callable[[Sequence[Plan]], Iterator[Trial]]
"""Gives the plans' games in order, so that no report depends on who played them."""


@contextmanager
def playing(jobs: int, cluster: str | None) -> Iterator[Player]:
    if cluster is None and jobs == 1:
        yield lambda plans: (play_trial(plan, at) for plan in plans for at in plan.numbers)
        return
    with closing(Processes(jobs) if cluster is None else Cluster(cluster)) as workers:
        yield partial(_in_batches, workers)


def _in_batches(workers: Workers, plans: Sequence[Plan]) -> Iterator[Trial]:
    """Only a few batches are out at a time, which keeps memory flat."""
    waiting: deque[Callable[[], list[Trial]]] = deque()
    left = deque((plan, plan.numbers) for plan in plans if plan.numbers)
    done, began = 0, time.monotonic()
    while left or waiting:
        count = workers.count()
        while left and len(waiting) < BATCHES_PER_WORKER * count:
            plan, numbers = left.popleft()
            pace = done / count / max(time.monotonic() - began, BATCH_SECONDS)
            fair_share = len(numbers) // (BATCHES_PER_WORKER * count)
            size = max(1, min(int(pace * BATCH_SECONDS), fair_share, LARGEST_BATCH))
            waiting.append(workers.submit(plan, numbers[:size]))
            if numbers[size:]:
                left.appendleft((plan, numbers[size:]))
        batch = waiting.popleft()()
        done += len(batch)
        yield from batch
