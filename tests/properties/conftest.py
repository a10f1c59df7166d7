import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from aom.games import GAMES
from tests.properties.harness import matches


@pytest.fixture(scope="module", params=GAMES)
def games(request):
    """The strategy for matches of each game in the registry.

    In a quick run the properties share their matches, so that each is set up and played only once.
    """
    if not settings().derandomize:
        return matches(request.param)
    drawn = []

    @given(matches(request.param))
    def keep(match):
        drawn.append(match)

    keep()
    return st.sampled_from(drawn)
