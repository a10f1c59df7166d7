"""How the game is played: its state, its steps and its events."""

# Imported for their `@performs` marks.
from aom.games.mythology.rules.effects import (  # noqa: F401
    armies,
    auctions,
    gifts,
    hand_effects,
    losses,
    markers,
    monsters,
    raids,
    second_chances,
    single_units,
    victory,
)
