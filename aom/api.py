"""The functions of the public interface that pick a game from the registry."""

import os
from collections.abc import Mapping, Sequence
from typing import Any

from aom.content.loading import load_game_rules
from aom.content.reading.positions import read_position
from aom.core.chance import Chance, fresh_seed
from aom.core.errors import require
from aom.core.game import Game
from aom.core.history import begin
from aom.core.mechanics import Rules
from aom.games import DEFAULT_GAME, definition_of

Mod = str | os.PathLike[str] | Mapping[str, Any]


def load_rules(mods: Sequence[Mod] = (), game: str = DEFAULT_GAME) -> Rules:
    """A game's rules with these mods: names, files, folders, zips or mappings, in order."""
    require(mods, Sequence | Mapping | os.PathLike, "mods", "a list of mods")
    return load_game_rules(definition_of(game), mods)


def new_game(
    rules: Rules,
    seats: Sequence[str],
    seed: int | None = None,
    position: Mapping[str, Any] | None = None,
) -> Game:
    """A game between these cultures or colours, from its set-up or from a scenario's `given`."""
    require(rules, Rules, "rules", "what load_rules gives")
    require(seats, Sequence, "seats", "a list, in the order of the seats")
    for seat in seats:
        require(seat, str, "each seat", "the id of a culture or colour")
    require(seed, int | None, "seed", "a whole number")
    definition = definition_of(rules.game)
    given = None
    if position is not None:
        given = read_position(definition.shape(rules, seats, "given"), position)
    chance = Chance.seeded(fresh_seed() if seed is None else seed)
    return begin(definition.mechanics, rules, seats, chance, given)
