"""The properties prove little unless generated games get to the rare parts of the rules."""

from itertools import cycle

import pytest

from aom.core.linked_lists import unwound
from aom.games import GAMES, definition_of
from tests.properties.harness import Match, subject


@pytest.mark.parametrize("name", GAMES)
def test_generated_games_reach_every_kind_of_event(name):
    unseen = set(definition_of(name).mechanics.event_kinds) - {"event"}
    for seed, mods in zip(range(1000), cycle([(), *subject(name).MODS])):
        *_, game = Match(name, {}, True, seed, mods).positions()
        unseen -= {event.kind for event in unwound(game.state.log)}
        if not unseen:
            break
    assert not unseen, "make `rich_position` give these a chance"
