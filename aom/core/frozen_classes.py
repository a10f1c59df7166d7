"""Frozen attrs classes that cost almost nothing until they are used.

attrs takes about a millisecond to make a class. The effects, steps and events are several hundred
classes, of which one game uses few, and its first prompt fewer.
"""

from threading import RLock
from typing import Any, NoReturn, TypeVar

import attrs

C = TypeVar("C", bound=type)

_MADE_LATER = ("__init__", "__attrs_attrs__", "__match_args__")
_making = RLock()


def frozen_when_used(cls: C) -> C:
    """`attrs.frozen`, put off until an instance is made or the fields are asked for.

    The class is finished in place, so it has no slots. It must inherit its comparison and repr.
    """
    for name in _MADE_LATER:
        setattr(cls, name, _Placeholder(cls, name))
    return cls


class _Placeholder:
    def __init__(self, cls: Any, name: str) -> None:
        self._cls, self._name = cls, name

    def __get__(self, instance: object, owner: type) -> Any:
        cls = self._cls
        with _making:
            if vars(cls)[self._name] is self:
                _make(cls)
        made = vars(cls)[self._name]
        return made.__get__(instance, owner) if callable(made) else made


def _make(cls: Any) -> None:
    # `attrs.frozen` would fill `__dict__` directly, which makes a field thrice as slow to read.
    attrs.define(cls, init=True, eq=False, repr=False, slots=False, on_setattr=attrs.setters.frozen)
    cls.__setattr__ = cls.__delattr__ = _refuse
    positional = tuple(each.name for each in attrs.fields(cls) if not each.kw_only)
    setattr(cls, "__match_args__", positional)  # noqa: B010 (mypy forbids assigning it)


def _refuse(*_: object) -> NoReturn:
    raise attrs.exceptions.FrozenInstanceError
