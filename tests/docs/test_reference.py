from typing import get_args

from aom.games.mythology.model.moments import Trigger
from tests.docs.reference import EFFECTS, PAGE, filled

TEXT = PAGE.read_text(encoding="utf-8")


def test_the_tables_are_those_of_the_model():
    assert filled(TEXT) == TEXT, "run `python -m tests.docs.reference`"


def test_every_effect_and_moment_is_explained():
    assert [verb for verb in EFFECTS if f"### `{verb}`\n" not in TEXT] == []
    moments = TEXT.partition("| `when` | The moment |")[2].partition("\n\n")[0]
    assert [each for each in get_args(Trigger) if f"`{each}`" not in moments] == []
