"""The games as YAML: this file only makes the folder installable."""
