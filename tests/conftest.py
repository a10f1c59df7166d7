import gc
import os

import pytest
from hypothesis import HealthCheck, Phase, settings

QUIET = {"deadline": None, "database": None, "suppress_health_check": list(HealthCheck)}
UNSHRUNK = [Phase.explicit, Phase.generate]
"""Shrinking a whole game takes minutes, so a quick run reports a failure as it found it."""
settings.register_profile("quick", max_examples=12, derandomize=True, phases=UNSHRUNK, **QUIET)
settings.register_profile("long", max_examples=500, derandomize=False, **QUIET)
settings.load_profile(os.environ.get("HYPOTHESIS_PROFILE", "quick"))
RARE_COLLECTIONS = 50_000, 10, 10
"""As in the command itself. With Python's own setting, a fifth of the time goes on collecting."""
gc.set_threshold(*RARE_COLLECTIONS)


def pytest_collection_finish():
    gc.freeze()


def pytest_runtest_teardown():
    # A browser's window makes collections frequent, which would slow every test after it.
    gc.set_threshold(*RARE_COLLECTIONS)


@pytest.fixture(autouse=True)
def private_folders(tmp_path_factory, monkeypatch):
    """No test may touch the saves or mods of whoever runs it."""
    # Few tests use these, and to make a `tmp_path` for each takes longer than most of them do.
    for name in ("AOM_SAVES", "AOM_MODS"):
        monkeypatch.setenv(name, str(tmp_path_factory.getbasetemp() / os.urandom(6).hex()))
