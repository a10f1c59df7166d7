"""How large mods, scenarios and the rules in a save may be.

The limits of each count and number are `Between` and `Size` annotations in a game's model.
"""

MAX_FILE_BYTES = 2_000_000
"""One YAML file, and all the files of one mod together."""
MAX_FILES = 500
"""YAML files in one mod's folder."""
MAX_FOLDER_ENTRIES = 10_000
"""Files and folders of any kind that are looked at in one mod's folder."""
MAX_ZIP_BYTES = 50_000_000
"""A mod's zip, packed or unpacked, with any pictures and scenarios."""
MAX_REQUIRED = 50
"""Mods that are loaded because others require them."""
MAX_DEPTH = 40
"""Lists and mappings inside one another."""
MAX_VALUES = 75_000
"""Keys and values in one mod, one scenario or the merged rules, with each alias, `extends` and
default counted in full."""
MAX_FILE_VALUES = 200_000
"""Keys and values in all the documents of a file of scenarios together."""
MAX_ENTRIES = 1_000
"""One list or mapping of the rules. The model gives some a smaller size."""
MAX_EDITS = 200
"""Edits under `every`, in all mods together."""
MAX_EXTENDS = 30
"""Entries in one chain of `extends`."""
MAX_TEXT = 1_000
"""Characters in any one key or value."""
MAX_NAME = 100
"""Characters in a display name."""
MAX_ID = 64
"""Characters in an id."""
MAX_NUMBER = 999_999
"""A number for which the model gives no limits of its own."""
MAX_PROBLEMS = 100
"""Errors reported in one run; as many warnings are, too."""
