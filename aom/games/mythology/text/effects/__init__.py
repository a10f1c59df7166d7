"""All the words of each one-off effect: its card text, its decision and its sentence."""
