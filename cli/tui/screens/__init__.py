"""The screens around the table, and what all screens share."""
