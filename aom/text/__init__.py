"""The shapes in which any game puts itself into words."""
