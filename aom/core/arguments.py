"""Checks on what programs pass to the public interface."""

from types import UnionType

from aom.core.errors import AomError


def require(value: object, kind: type | UnionType, name: str, expected: str) -> None:
    """Refuse an argument here, by name, rather than fail on it somewhere deep inside."""
    if not isinstance(value, kind):
        raise AomError(f"{name} must be {expected}, not {type(value).__name__}")
