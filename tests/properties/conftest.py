import pytest

from aom.games import GAMES
from tests.properties.harness import matches


@pytest.fixture(scope="module", params=GAMES)
def games(request):
    """The strategy for matches of each game in the registry."""
    return matches(request.param)
