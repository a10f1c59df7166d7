"""The `aom` command, and `python -m aom`."""

from importlib import import_module


def main() -> None:
    try:
        # By name, because the folder `cli` is not `aom.cli` to a type checker.
        import_module("aom.cli.main").main()
    except KeyboardInterrupt:  # It came while the command was still loading.
        raise SystemExit(130) from None


if __name__ == "__main__":
    main()
