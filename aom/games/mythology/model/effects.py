"""The keys that every effect has: when it happens, for whom, on what condition and how much."""

from typing import TYPE_CHECKING, Annotated, Any, ClassVar, Literal

from attrs import NOTHING, evolve, fields

from aom.content.schema.fields import Between, Recursive, Size, Verb, key
from aom.content.schema.forms import NumberForm, record_form
from aom.core.frozen_classes import frozen_when_used
from aom.games.mythology.model import references as ref
from aom.games.mythology.model.counts import Conditions, Counting, Measure, Threshold
from aom.games.mythology.model.moments import Trigger, Until

MOST = 99
Amount = Annotated[int, Between(1, MOST)]
Change = Annotated[int, Between(-MOST, MOST)]
Role = Literal["attacking", "defending", "either"]
Doer = Literal["you", "opponent", "anyone"]
Ranking = Annotated[tuple[Measure, ...], Size(1, 5)]
Subject = Literal[
    "you",
    "each_opponent",
    "each_neighbour",
    "everyone",
    "chosen_opponent",
    "enemy",
    "allies",
    "partner",
    "left",
    "right",
    "them",
    "owner",
    "leader",
    "last",
]


class AnyEffect(Recursive):
    """An effect within another. `pieces` says which classes there are."""


if TYPE_CHECKING:
    from attrs import frozen as verb_class

    __all__ = ["verb_class"]
    Effects = tuple[Any, ...]
    Quantity = int
else:
    verb_class = frozen_when_used
    Quantity = Amount | Literal["all"]
    Effects = Annotated[tuple[AnyEffect, ...], Size(0, 20)]


def new_key(about: str, default: object, guessed_as: tuple[str, ...] = ()) -> Any:
    """A key that version 1.0 does not know."""
    return key(about, default, guessed_as=guessed_as, sparse=True)


def quantity(about: str, default: object = NOTHING) -> Any:
    """A key for a `Quantity`, in which `all` is another way to write the highest number."""
    return key(about, default, converter=lambda number: MOST if number == "all" else number)


def at_least(quantity: int) -> int:
    """How many it takes to do a `Quantity` in full. For `all`, any will do."""
    return 1 if quantity >= MOST else quantity


@verb_class
class EffectBase(Verb):
    when: Trigger | None = new_key("The moment at which it begins, to last `until` another.", None)
    of: ref.Things | None = new_key("Only when one of these sets it off.", None)
    by: Doer = new_key("Whose deed sets it off.", "you")
    for_: Subject = new_key("Whose effect it becomes. `if` and `per` are then about them.", "you")
    rank: Ranking | None = new_key(
        "What `leader` and `last` go by, in place of `score`. Later counts break ties.", None
    )
    if_: Conditions | None = new_key("Only if all of these are true.", None)
    per: Measure | None = new_key("The effect is multiplied by this count.", None)
    until: Until | None = new_key("It stays with the player until then, whatever its source.", None)
    may: bool = new_key("Whether the player is asked first.", False)
    pay: ref.Cost = new_key("A price: the owner is asked, and nothing happens unless paid.", dict)
    times_a_battle: Amount | None = new_key("How often it can happen in one battle.", None)
    times_a_turn: Amount | None = new_key("How often it can happen in one turn.", None)
    times_a_game: Amount | None = new_key("How often it can happen in all.", None)
    text: str | None = new_key("What players read, in place of the generated sentence.", None)
    then: Effects = new_key("What follows. This effect then happens in full or not at all.", ())
    else_: Effects = new_key(
        "What happens if the `if` fails or the player declines; with no `if`, also if the "
        "effect cannot be done in full, and then none of it is.",
        (),
    )

    adds_up: ClassVar[bool] = True
    """Whether `per` can multiply it."""

    def __eq__(self, other: object) -> bool:
        return type(other) is type(self) and vars(other) == vars(self)

    def __repr__(self) -> str:
        return f"{type(self).__name__}({vars(self)})"

    @property
    def limits(self) -> dict[str, int]:
        """How often it can happen, by the span of play."""
        spans = {"battle": self.times_a_battle, "turn": self.times_a_turn}
        return {span: most for span, most in {**spans, "game": self.times_a_game}.items() if most}

    @property
    def cost_limit(self) -> Counting | None:
        """The count that a one-off's `max_cost` goes by, if it is more than a number."""
        most: Threshold | None = getattr(self, "max_cost", None)
        return most.beside(most) if most and most.count else None

    @property
    def whole(self) -> bool:
        """Whether it happens in full or not at all."""
        return bool(self.then or (self.else_ and not self.if_))

    @property
    def is_a_deed(self) -> bool:
        """Whether its keys need a moment, at which someone is asked or something follows."""
        return bool(self.may or self.pay or self.then or self.else_ or self.limits) or (
            self.for_ == "chosen_opponent"
        )

    @property
    def inner(self) -> dict[str, Effects]:
        """The effects written within this one, by key."""
        return {"then": self.then, "else": self.else_}

    def multiplied(self, times: int) -> "Any | None":
        """With its number multiplied, within that key's limits. None if it has no number, and so is
        to be repeated instead.
        """
        name = "amount" if hasattr(self, "amount") else self.verb()
        number = getattr(self, name)
        if type(number) is not int:
            return None
        form = record_form(type(self)).fields[name].form
        assert isinstance(form, NumberForm)
        changes: dict[str, Any] = {
            name: max(form.limits.low, min(form.limits.high, number * times))
        }
        return evolve(self, **changes)


GENERAL_KEYS: dict[str, Any] = {
    each.name: {} if each.name == "pay" else each.default for each in fields(EffectBase)
}
"""By attribute, their defaults."""
