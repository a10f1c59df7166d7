"""What gods, abilities and buildings do."""
