"""`python -m aom`."""

from importlib import import_module

if __name__ == "__main__":
    # By name, because the folder `cli` only becomes `aom.cli` when it is installed.
    import_module("aom.cli.main").main()
