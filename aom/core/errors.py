"""Everything that the library raises on purpose."""

from types import UnionType


class AomError(Exception):
    """Bad input of any kind. Its text is written for the user."""


class MissingExtra(AomError):
    def __init__(self, feature: str, package: str | None, extra: str) -> None:
        super().__init__(
            f'{feature} needs {package}: run pip install ".[{extra}]" in the project\'s folder. '
            "With uv or pipx, see Extras in docs/installing.md"
        )


class MoveError(AomError):
    """A move was refused, and the game is unchanged."""


class MalformedMove(MoveError):
    """The text uses a word that this game does not have."""


class IllegalMove(MoveError):
    """The words are known, but the rules do not allow the move now."""


class AmbiguousMove(MoveError):
    """An abbreviation fits more than one legal move."""


class SeatingError(AomError):
    """The rules do not allow these seats, or there is no such seat."""


class PositionError(AomError):
    """The components cannot make this position. `path` leads to the key at fault."""

    def __init__(self, message: str, path: tuple[str, ...] = ()) -> None:
        super().__init__(message)
        self.path = path


class ScriptError(AomError):
    """Scripted chance does not match the draws and rolls that the game asks for."""


def require(value: object, kind: type | UnionType, name: str, expected: str) -> None:
    """Refuse an argument here, by name, rather than fail on it somewhere deep inside."""
    if not isinstance(value, kind):
        raise AomError(f"{name} must be {expected}, not {type(value).__name__}")
