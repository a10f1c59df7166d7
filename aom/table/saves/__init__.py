"""Saved games: their format, their files, and going through one again."""
