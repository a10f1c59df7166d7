from contextlib import ExitStack, closing

import pytest

from aom.table.network import client
from aom.table.network import host as hosts
from tests.table.network.wire import Wire
from tests.table.playing import table_for


@pytest.fixture(autouse=True)
def hurry(monkeypatch):
    monkeypatch.setattr(client, "REDIAL_SECONDS", 0.02)
    monkeypatch.setattr(hosts, "LINGER_SECONDS", 0)


@pytest.fixture
def kept():
    """Closes what it is given when the test ends."""
    with ExitStack() as stack:
        yield lambda thing: stack.enter_context(closing(thing))


@pytest.fixture
def serve(kept):
    return lambda *seats, **options: kept(hosts.host(table_for(*seats, **options), port=0))


@pytest.fixture
def join(kept):
    return lambda url, **options: kept(client.Client(url, **options))


@pytest.fixture
def wire(kept):
    return lambda url, **options: kept(Wire(url, **options))
