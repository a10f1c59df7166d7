"""How the game is played: its state, its steps and its events."""

# Imported for their `@performs` marks.
from aom.games.mythology.rules.effects import armies, gifts, raids, single_units  # noqa: F401
