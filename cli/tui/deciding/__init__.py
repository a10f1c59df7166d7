"""Decisions as dialogues. They learn what is allowed by previewing moves, and know no rules."""
