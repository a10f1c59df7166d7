"""How the game is played: its state, its steps and its events."""
