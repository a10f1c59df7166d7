"""How the game is played: its state, its steps and its events."""

from aom.games.mythology.rules.effects import gifts, manoeuvres, raids  # noqa: F401 (@performs)
