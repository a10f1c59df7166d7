"""Scenarios, for any game: a position, a script of moves and chance, and what must hold."""
