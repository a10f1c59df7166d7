"""Events, steps and sights as JSON, and back."""

from collections.abc import Callable, Mapping
from functools import cache
from typing import Any, ClassVar, TypeVar, dataclass_transform

import attrs
import cattrs

from aom.core.errors import AomError

T = TypeVar("T")
G = TypeVar("G", bound="Tagged")


class Tagged:
    """An attrs class whose JSON says what it is, under `kind`.

    Each game gives its base classes a `kinds` of their own, which their subclasses then join.
    """

    __slots__ = ()
    kind: ClassVar[str]
    kinds: ClassVar[dict[str, Any]]

    def to_dict(self) -> dict[str, Any]:
        return {"kind": self.kind, **plain(self)}

    def __eq__(self, other: object) -> bool:
        return type(other) is type(self) and _fields(other) == _fields(self)

    def __hash__(self) -> int:
        return hash((self.kind, *_fields(self).values()))

    def __repr__(self) -> str:
        fields = ", ".join(f"{name}={value!r}" for name, value in _fields(self).items())
        return f"{type(self).__name__}({fields})"


@dataclass_transform(frozen_default=True)
def tagged(kind: str) -> Callable[[type[G]], type[G]]:
    """`attrs.frozen` for a subclass of Tagged. Saves and clients rely on `kind`: never change it.

    It inherits its comparison and repr: compiling them for every class was a tenth of start-up.
    """

    def declare(cls: type[G]) -> type[G]:
        cls = attrs.frozen(cls, eq=False, repr=False)
        if kind in cls.kinds:
            raise TypeError(f"{cls.__name__} and {cls.kinds[kind].__name__} are both {kind!r}")
        cls.kind, cls.kinds[kind] = kind, cls
        return cls

    return declare


def _fields(instance: Any) -> dict[str, Any]:
    return {each.name: getattr(instance, each.name) for each in attrs.fields(type(instance))}


def plain(value: Any) -> Any:
    """The value in JSON's own types, sharing nothing with it."""
    if isinstance(value, str):
        return str(value)
    if isinstance(value, tuple | list):
        return [plain(each) for each in value]
    if isinstance(value, Mapping):
        return {key: plain(each) for key, each in value.items()}
    if attrs.has(type(value)):
        return {name: plain(each) for name, each in _fields(value).items()}
    return value


def rebuild(cls: type[T], data: object) -> T:
    """The inverse of `plain`, for data that is not trusted."""
    try:
        return _converter().structure(data, cls)
    except (cattrs.BaseValidationError, AttributeError, KeyError, TypeError, ValueError) as error:
        causes = "; ".join(cattrs.transform_error(error, path=cls.__name__.lower())[:3])
        raise AomError(f"damaged data: {causes}") from None


def rebuild_tagged(kinds: Mapping[str, type[T]], data: object) -> T:
    """The inverse of `Tagged.to_dict`."""
    kind = data.get("kind") if isinstance(data, dict) else None
    if not isinstance(kind, str) or kind not in kinds:
        raise AomError(f"damaged data: there is no kind {kind!r:.60}")
    return rebuild(kinds[kind], data)


@cache
def _converter() -> cattrs.Converter:
    converter = cattrs.Converter()
    # By itself cattrs would coerce: None to "None", and "no" to True.
    for scalar in (bool, int, str):
        converter.register_structure_hook(scalar, _exactly)
    return converter


def _exactly(value: object, scalar: type) -> object:
    if type(value) is not scalar:
        raise TypeError(scalar.__name__)
    return value
