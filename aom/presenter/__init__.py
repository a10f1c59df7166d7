"""What one screen shows, and what its user can do: for any game and any front end."""
