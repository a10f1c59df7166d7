"""The machinery that knows no game: moves, steps, chance, events, the driver and views."""
