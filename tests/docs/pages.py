"""Gets the examples out of the docs, so that tests can run them."""

import re
from pathlib import Path
from textwrap import dedent

ROOT = Path(__file__).parents[2]


def blocks(page, language):
    """The fenced blocks of one language in a page, named from the repository's root."""
    text = (ROOT / page).read_text(encoding="utf-8")
    fence = rf"^ *```{language}\n(.*?)^ *```$"
    return [dedent(block) for block in re.findall(fence, text, re.DOTALL | re.MULTILINE)]
