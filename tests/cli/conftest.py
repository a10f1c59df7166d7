import pytest

from aom.games.mythology.text.wording import GameWording


@pytest.fixture
def without_odds(monkeypatch):
    """For a test that is about something else: those of a wild mod's battle take seconds."""
    monkeypatch.setattr(GameWording, "forecast", lambda *_: None)
