"""The page's example client plays a game in tests/table/network/test_processes.py."""

import attrs
import pytest

from aom.table.network.messages import Report, Request
from tests.docs.pages import ROOT


@pytest.mark.parametrize("kind", [*Request.kinds, *Report.kinds])
def test_the_page_names_every_key_of_every_message(kind):
    lines = (ROOT / "docs/network.md").read_text(encoding="utf-8").splitlines()
    (row,) = [line for line in lines if line.startswith(f"| `{kind}` |")]
    for field in attrs.fields({**Request.kinds, **Report.kinds}[kind]):
        assert f"`{field.name}`" in row
