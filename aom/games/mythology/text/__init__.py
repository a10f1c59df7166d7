"""The game in words: names, rules text, decisions, the story and the board."""

# Imported for their `@reads` marks.
from aom.games.mythology.text.effects import (  # noqa: F401
    armies,
    auctions,
    gifts,
    hand_effects,
    losses,
    markers,
    monsters,
    raids,
    resolving,
    second_chances,
    single_units,
    victory,
)
