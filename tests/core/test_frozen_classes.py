import pickle
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor

import attrs
import pytest

from aom.core.events import Forced
from aom.core.frozen_classes import frozen_when_used


@pytest.fixture
def point():
    @frozen_when_used
    class Line:
        x: int

    @frozen_when_used
    class Point(Line):
        y: int = 2

    return Point


def test_the_first_instance_is_whole_and_frozen(point):
    made = point(1)
    assert vars(made) == {"x": 1, "y": 2}
    with pytest.raises(attrs.exceptions.FrozenInstanceError):
        made.x = 3


def test_the_fields_are_known_before_any_instance(point):
    assert [each.name for each in attrs.fields(point)] == ["x", "y"]


def test_patterns_are_known_before_any_instance(point):
    assert point.__match_args__ == ("x", "y")


def test_threads_may_race_to_be_first(point):
    with ThreadPoolExecutor(8) as pool:
        assert [each.x for each in pool.map(point, range(8))] == list(range(8))


def test_a_process_that_has_made_none_can_unpickle_one():
    code = "import pickle, sys; print(pickle.load(sys.stdin.buffer))"
    sent = pickle.dumps(Forced("p1", "done"))
    shown = subprocess.run([sys.executable, "-c", code], input=sent, capture_output=True).stdout
    assert shown.strip() == b"Forced(seat='p1', move='done')"
