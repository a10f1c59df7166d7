from contextlib import ExitStack, closing

import pytest

from aom.cli.hosting import start_hosting
from aom.table.network import host as hosts
from tests.cli.web.visiting import Browser
from tests.table.playing import table_for


@pytest.fixture
def kept(monkeypatch):
    """Closes what it is given when the test ends."""
    monkeypatch.setattr(hosts, "LINGER_SECONDS", 0)
    with ExitStack() as stack:
        yield lambda thing: stack.enter_context(closing(thing))


@pytest.fixture
def serve(kept):
    def start(*seats, public_url=None, **options):
        return kept(start_hosting(table_for(*seats, **options), port=0, public_url=public_url))

    return start


@pytest.fixture
def browse(kept):
    return lambda link, **options: kept(Browser(link, **options))
