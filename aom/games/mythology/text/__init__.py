"""The game in words: names, rules text, decisions, the story and the board."""
