"""Workers on a Dask cluster. They need this package installed, but no mod files."""

import time
from collections.abc import Callable
from functools import partial
from typing import Any

from aom.core.errors import AomError, MissingExtra
from aom.simulation.plan import Plan
from aom.simulation.playing import Trial, play_batch

PATIENCE_SECONDS = 10
"""How long to wait for the scheduler to answer, or for it to have a worker."""


class Cluster:
    def __init__(self, address: str) -> None:
        try:
            import distributed
        except ImportError:
            raise MissingExtra("--cluster", "Dask", "cluster") from None
        self._address = address
        connect: Any = distributed.Client
        try:
            self._client = connect(address, timeout=PATIENCE_SECONDS, set_as_default=False)
        except (OSError, ValueError, RuntimeError) as error:
            raise AomError(f"no Dask scheduler answers at {address}: {error}") from None

    def count(self) -> int:
        """Dask would wait for ever for a worker, so this is also the check that there is one."""
        deadline = time.monotonic() + PATIENCE_SECONDS
        while not (threads := sum(self._asking(self._client.nthreads).values())):
            if time.monotonic() > deadline:
                raise AomError(f"the cluster at {self._address} has no worker, or all have died")
            time.sleep(0.2)
        return int(threads)

    def submit(self, plan: Plan, numbers: range) -> Callable[[], list[Trial]]:
        future = self._asking(partial(self._client.submit, play_batch, plan, numbers, pure=False))
        return partial(self._result, future)

    def close(self) -> None:
        self._client.close()

    def _result(self, future: Any) -> list[Trial]:
        while True:
            try:
                batch: list[Trial] = self._asking(partial(future.result, timeout=1))
                return batch
            except TimeoutError:
                self.count()

    def _asking(self, call: Callable[[], Any]) -> Any:
        try:
            return call()
        except TimeoutError:
            raise
        except Exception as error:
            cause = f"{type(error).__name__}: {error}"
            raise AomError(f"the cluster at {self._address} failed: {cause}") from None
