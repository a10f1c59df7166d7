"""The screens before a game: the start screen, a new game's form, and the list of saves."""
