"""A battle, from the secret commits to the spoils."""
