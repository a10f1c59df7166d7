"""Age of Mythology: The Boardgame."""
