import pytest

from aom.cli.web.local import LocalPages
from aom.table.network import messages
from tests.browser.chromium import PHONE, Visitor, chromium
from tests.cli.web.conftest import kept, serve  # noqa: F401 (fixtures)


@pytest.fixture(scope="session")
def browser():
    with chromium() as started:
        yield started


@pytest.fixture
def visit(browser):
    """No page may raise an error, or break its own security policy."""
    visitors = []

    def open_link(link, device=PHONE, **options):
        visitors.append(Visitor(browser, link, device, **{"reduced_motion": "reduce", **options}))
        return visitors[-1]

    yield open_link
    for each in visitors:
        each.close()
    assert not [error for each in visitors for error in each.errors]


@pytest.fixture
def at_home():
    """Gives the link to a local table, or with none, to the start page."""
    servers = []

    def start(table=None, pages=None):
        pages = pages or LocalPages()
        pages.first = pages.table_page(table) if table else None
        server, link = pages.serve()
        servers.append(server)
        return link

    yield start
    for server in servers:
        server.stop(messages.HOST_STOPPED, "")
