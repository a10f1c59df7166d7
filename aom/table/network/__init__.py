"""Serving a sitting to other terminals, and joining one. `docs/network.md` has the protocol."""
