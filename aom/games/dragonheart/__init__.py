"""Dragonheart, a card game for two by Rüdiger Dorn."""
