"""Events, steps and sights as JSON, and back."""

from collections.abc import Callable, Mapping
from functools import cache
from typing import TYPE_CHECKING, Any, ClassVar, TypeVar, dataclass_transform

import attrs

from aom.core.errors import AomError
from aom.core.frozen_classes import frozen_when_used

if TYPE_CHECKING:
    import cattrs

T = TypeVar("T")
G = TypeVar("G", bound="Tagged")


class Tagged:
    """An attrs class whose JSON says what it is, under `kind`.

    Each game gives its base classes a `kinds` of their own, which their subclasses then join.
    """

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
    """Makes a subclass of Tagged frozen. Saves and clients rely on `kind`: never change it."""

    def declare(cls: type[G]) -> type[G]:
        if kind in cls.kinds:
            raise TypeError(f"{cls.__name__} and {cls.kinds[kind].__name__} are both {kind!r}")
        cls.kind, cls.kinds[kind] = kind, cls
        return frozen_when_used(cls)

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
    import cattrs  # Slow to import, and a new game at one screen never needs it.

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
def _converter() -> "cattrs.Converter":
    import cattrs

    converter = cattrs.Converter()
    # By itself cattrs would coerce: None to "None", and "no" to True.
    for scalar in (bool, int, str):
        converter.register_structure_hook(scalar, _exactly)
    return converter


def _exactly(value: object, scalar: type) -> object:
    if type(value) is not scalar:
        raise TypeError(scalar.__name__)
    return value
