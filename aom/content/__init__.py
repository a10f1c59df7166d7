"""YAML to checked attrs objects: reading with line numbers, merging mods, and the schema."""
