"""What is remembered from one run to the next. Losing it costs nothing, so it never fails."""

import json
from contextlib import suppress
from pathlib import Path

from attrs import asdict, define, fields_dict

from aom.table.saves.files import SaveError, replace_file, saves_folder


@define
class Settings:
    """Each is as it was stored, so whoever uses one must check that it still makes sense."""

    theme: str = ""
    pace: str = ""
    name: str = ""
    game: str = ""
    mods: tuple[str, ...] = ()
    seats: tuple[str, ...] = ()
    """Each as `CULTURE:WHO:NAME`."""
    listen: str = ""

    @classmethod
    def load(cls) -> "Settings":
        settings = cls()
        for key, value in _stored().items():
            usual = getattr(settings, key) if key in fields_dict(cls) else None
            if isinstance(value, str) and usual == "":
                setattr(settings, key, value)
            elif isinstance(value, list) and usual == ():
                setattr(settings, key, tuple(map(str, value)))
        return settings

    def remember(self, **changes: str | tuple[str, ...]) -> None:
        """Only these are written, so that two terminals do not undo each other's changes."""
        before = asdict(self)
        for key, value in changes.items():
            setattr(self, key, value)
        if asdict(self) != before:
            with suppress(SaveError):
                replace_file(_path(), [json.dumps({**_stored(), **changes}, indent=2).encode()])


def _path() -> Path:
    return saves_folder() / ".settings"


def _stored() -> dict[str, object]:
    with suppress(OSError, ValueError, RuntimeError):
        if isinstance(stored := json.loads(_path().read_bytes()), dict):
            return stored
    return {}
