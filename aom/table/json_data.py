"""JSON as saves and messages use it: ASCII going out, and trusted in nothing coming in."""

import json
from typing import Any, NoReturn

from aom.core.errors import AomError
from aom.core.events import Event
from aom.core.mechanics import Mechanics
from aom.core.tagged import rebuild_tagged

dump = json.JSONEncoder(separators=(",", ":")).encode


def parse_object(text: str, most_digits: int = 20) -> dict[str, Any]:
    def whole_number(digits: str) -> int:
        if len(digits) > most_digits:
            raise AomError("a number is too large")
        return int(digits)

    try:
        data = json.loads(text, parse_int=whole_number, parse_constant=_no_constant)
    except json.JSONDecodeError as error:
        raise AomError(f"the JSON breaks off or goes wrong at line {error.lineno}") from None
    except RecursionError:
        raise AomError("the JSON is nested too deeply") from None
    if not isinstance(data, dict):
        raise AomError("the JSON is not an object")
    return data


def read_events(mechanics: Mechanics, data: tuple[Any, ...]) -> list[Event]:
    kinds = {**Event.kinds, **mechanics.event_kinds}
    return [rebuild_tagged(kinds, each) for each in data]


def _no_constant(name: str) -> NoReturn:
    raise AomError(f"{name} is not a number")
