"""The properties prove little unless generated games get to the rare parts of the rules."""

import pytest

import aom
from aom.core.linked_lists import unwound
from aom.games import GAMES, definition_of
from tests.properties.harness import searching, subject


@pytest.mark.parametrize("name", GAMES)
def test_generated_games_reach_every_kind_of_event(name):
    wanted, seen = set(definition_of(name).mechanics.event_kinds) - {"event"}, set()
    variants = [aom.load_rules(mods, name) for mods in [(), *subject(name).MODS]]
    for game in searching(name, variants, seen):
        if game.over:
            seen |= {event.kind for event in unwound(game.state.log)}
            if wanted <= seen:
                break
    assert not wanted - seen, "make `rich_position` give these a chance"
