"""The game in words: names, decisions, the story and the board."""
