"""The table itself, for any game: who may see what, the pace of play, and the screen."""
