"""Drawing on a grid of character cells. Nothing here knows a game, and nothing reads markup."""
