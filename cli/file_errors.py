"""A file that a command cannot write, as an error that names it."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from aom.core.errors import AomError


@contextmanager
def writing(path: Path) -> Iterator[None]:
    try:
        yield
    except OSError as error:
        raise AomError(f"cannot write {path}: {error.strerror}") from None
