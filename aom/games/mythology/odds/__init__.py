"""The chances of a whole battle, for players, hints and bots alike. `solver` is where to start."""
