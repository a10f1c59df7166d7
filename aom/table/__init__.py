"""One sitting of any game: who holds each seat, undo, saves, and serving it over a network."""
