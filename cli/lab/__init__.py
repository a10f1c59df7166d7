"""How `aom simulate` and `aom odds` show their results."""
