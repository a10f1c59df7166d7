"""The game in words: names, rules text, decisions, the story and the board."""

from aom.games.mythology.text.effects import gifts, manoeuvres, raids  # noqa: F401 (@reads)
