"""The vocabulary in which a game describes its data: reading, checks and the schema all follow it.

A model is frozen attrs classes whose fields are made with `key`. Their types are `str` (free
text), `bool`, `Literal` words, other model classes, `tuple[X, ...]`, `Mapping[ID, X]`, `X | None`
(only as a default), a number or a `Literal` word, a union of `Verb` classes, and these annotations.
A class with a `shorthand` may be written as a number or a word, which is then one of those keys.
"""

from collections.abc import Callable
from functools import cache
from inspect import get_annotations
from typing import Annotated, Any, ClassVar

from attrs import NOTHING, Factory, field, frozen


@frozen
class Between:
    """Annotates a whole number with its limits, and the reason for them where there is one."""

    low: int
    high: int
    why: str = ""
    if_negative: str = ""
    """What to write instead of a negative number."""


@frozen
class Names:
    """Annotates an id. With `kinds`, it refers to a thing of one of those kinds."""

    kinds: tuple[str, ...] = ()


@frozen
class Size:
    """Annotates a tuple or a mapping with how many entries it may have."""

    low: int
    high: int


class Verb:
    """A model class in a union whose members are told apart by the name of their first own field.

    So `{gain: food, amount: 5}` is read as the class whose `verb` is "gain".
    """

    guessed_as: ClassVar[tuple[str, ...]] = ()
    """Other words that people try for this verb."""

    @classmethod
    @cache
    def verb(cls) -> str:
        return next(iter(get_annotations(cls)))

    @classmethod
    def advice(cls, key: str) -> str:
        """What to do instead of writing a key that this class lacks, if that is known."""
        return ""


class Recursive:
    """A subclass stands for its `union` of verbs, in the fields of that union's own members."""

    union: ClassVar[object]


Id = Annotated[str, Names()]
Count = Annotated[int, Between(0, 999)]
Positive = Annotated[int, Between(1, 999)]


def key(
    about: str,
    default: object = NOTHING,
    *,
    guessed_as: tuple[str, ...] = (),
    sparse: bool = False,
    converter: Callable[[Any], Any] | None = None,
) -> Any:
    """A key of the data, described for modders. A default of `dict` means an empty mapping.

    Those who write one of `guessed_as` in its place are pointed to it. A `sparse` key is not stored
    or sent while it has its default: a key added to a released class must be, since earlier
    clients refuse any that they do not know.
    """
    return field(
        default=Factory(dict) if default is dict else default,
        kw_only=True,
        converter=converter,
        metadata={"about": about, "guessed_as": guessed_as, "sparse": sparse},
    )


def tacit_switch(about: str) -> Any:
    """A `sparse` switch that is None until it is written. `no` means the same as that, but tells
    a check that the author has thought about it.
    """
    metadata = {"about": about, "guessed_as": (), "sparse": True}
    return field(default=None, kw_only=True, eq=bool, metadata=metadata)
