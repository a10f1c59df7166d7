"""JSON as saves and messages use it: ASCII going out, and trusted in nothing coming in."""

import json
import re
from collections.abc import Iterable, Iterator, Mapping
from contextlib import contextmanager
from functools import lru_cache
from typing import Any, NoReturn, TypeVar

from aom.core.errors import AomError
from aom.core.events import Event
from aom.core.mechanics import Mechanics
from aom.core.tagged import rebuild_tagged

T = TypeVar("T")
dump = json.JSONEncoder(separators=(",", ":")).encode


def parse_object(text: str, most_digits: int) -> dict[str, Any]:
    # Each list or object takes far more memory than text, and no real data is so dense with them.
    if text.count("[") + text.count("{") > 100_000 + len(text) // 16:
        raise AomError("the JSON holds far too many lists")
    with explaining_json():
        data = decoder_for(text, most_digits).decode(text)
    if not isinstance(data, dict):
        raise AomError("the JSON is not an object")
    return data


def decoder_for(text: str, most_digits: int = 20) -> json.JSONDecoder:
    """`1.0` is read as 1, since some tools write every number so."""

    def whole_number(digits: str) -> int:
        if len(digits) > most_digits:
            raise AomError("a number is too large")
        return int(digits)

    def number(digits: str) -> float:
        value = float(digits)
        return int(value) if value.is_integer() and abs(value) <= 2**53 else value

    # The decoder's own numbers are many times faster.
    careful = re.search(rf"[0-9]{{{most_digits}}}", text)
    return json.JSONDecoder(
        parse_int=whole_number if careful else None,
        parse_float=lru_cache(number),
        parse_constant=_no_constant,
    )


@contextmanager
def explaining_json() -> Iterator[None]:
    try:
        yield
    except json.JSONDecodeError as error:
        raise AomError(f"the JSON breaks off or goes wrong at line {error.lineno}") from None
    except RecursionError:
        raise AomError("the JSON is nested too deeply") from None


def read_events(mechanics: Mechanics, data: Iterable[Any]) -> list[Event]:
    return read_entries({**Event.kinds, **mechanics.event_kinds}, data, "events")


def read_entries(kinds: Mapping[str, type[T]], data: Iterable[Any], name: str) -> list[T]:
    entries: list[T] = []
    try:
        for each in data:
            entries.append(rebuild_tagged(kinds, each))
    except AomError as error:
        raise AomError(f"{error}, in entry {len(entries) + 1} of its {name}") from None
    return entries


def _no_constant(name: str) -> NoReturn:
    raise AomError(f"{name} is not a number")
