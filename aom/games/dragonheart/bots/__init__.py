"""Bots that play any mod from its data, knowing only what their seat has seen."""
