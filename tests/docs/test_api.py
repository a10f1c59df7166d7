import pytest

import aom
from tests.docs.pages import ROOT, blocks

EXAMPLES = [
    example
    for page in ("docs/api.md", "docs/architecture.md", "README.md")
    for example in blocks(page, "python")
]


@pytest.mark.parametrize("example", EXAMPLES, ids=range(len(EXAMPLES)))
def test_the_examples_run(example):
    exec(example, {})


@pytest.mark.parametrize("name", aom.__all__)
def test_every_public_name_exists_and_is_documented(name):
    assert getattr(aom, name).__name__ == name
    assert f"`{name}" in (ROOT / "docs/api.md").read_text(encoding="utf-8")
