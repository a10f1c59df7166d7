"""Nodes to checked rules: mods laid over each other, then references and checks."""
