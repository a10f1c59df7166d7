"""The vocabulary in which a game describes its data and its positions."""
