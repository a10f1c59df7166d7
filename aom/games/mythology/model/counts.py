"""Counting things, and the conditions that compare counts."""

from typing import Annotated, Literal

from attrs import frozen

from aom.content.schema.fields import Between, Names, Size, key
from aom.games.mythology.model import references as ref
from aom.games.mythology.model.moments import Trigger

Countable = Literal[
    "units",
    "dead",
    "buildings",
    "upgrades",
    "markers",
    "tiles",
    "terrains",
    "free_spaces",
    "workers",
    "resources",
    "victory",
    "score",
    "cards",
    "age",
    "army",
    "fallen",
    "fighter",
    "dice",
    "army_dice",
    "wounds",
    "kills",
    "wins",
    "faces",
    "sent_home",
    "duel",
    "margin",
    "times",
    "turn",
    "round",
    "players",
    "bank",
    "victory_bank",
    "placed",
    "die",
    "cubes",
    "cost",
]
OF_THE_TABLE = (
    "turn",
    "round",
    "players",
    "bank",
    "victory_bank",
    "placed",
    "die",
    "cubes",
    "cost",
    "duel",
    "margin",
)
"""The counts that are the same for every player."""
OF_A_BATTLE = (
    *("army", "fallen", "fighter", "dice", "army_dice", "wounds", "kills"),
    *("wins", "faces", "sent_home", "duel", "margin"),
)
Whose = Literal[
    "own",
    "owner",
    "enemy",
    "them",
    "partner",
    "left",
    "right",
    "opponents",
    "neighbours",
    "best_opponent",
    "worst_opponent",
    "everyone",
]
Number = Annotated[int, Between(0, 999)]
_COUNT, _OF, _WHOSE = "What is counted.", "Only those that fit.", "Whose are counted."


@frozen
class Counting:
    count: Countable | None = key(_COUNT, None)
    of: ref.Things | None = key(_OF, None)
    whose: Whose = key(_WHOSE, "own")
    showing: Annotated[tuple[Annotated[int, Between(1, 20)], ...], Size(1, 20)] | None = key(
        "With `count: faces`: only dice that show one of these.", None
    )
    different: bool = key("Whether each kind counts only once.", False)
    when: Trigger | None = key("With `count: times`: the moment whose comings are counted.", None)
    within: Literal["turn", "game"] = key("With `count: times` or `dead`: since when.", "game")
    who: "Conditions | None" = key("With `count: players`: only those of whom this is true.", None)

    @property
    def mark(self) -> str:
        """For `count: times`: the name under which a player's tally is kept."""
        return ".".join((self.within, str(self.when), *(self.of or ())))


@frozen
class Measure(Counting):
    """A number that is read off the board. A word alone is its `count`."""

    shorthand = ("count",)
    count: Countable = key(_COUNT)
    plus: "Measure | None" = key("Another count to add.", None)
    minus: "Measure | None" = key("Another count to take away. The result is at least 0.", None)
    beyond: Number = key("How many do not count, as 1 for `each other unit`.", 0)
    every: Annotated[int, Between(1, 99)] = key("How many make one, rounding down.", 1)
    up_to: Annotated[int, Between(1, 99)] | None = key("The most that it can come to.", None)


@frozen
class Threshold(Counting):
    """What a count is compared with: a number, a word for `whose`, or another count. With no
    `count`, it is the same count for other players.
    """

    shorthand = ("plus", "whose")
    whose: Whose | None = key(_WHOSE, None)  # type: ignore[assignment]
    plus: Number = key("A number to add.", 0)

    @property
    def is_a_number(self) -> bool:
        return self.count is None and self.whose is None and self.of is None

    def beside(self, other: Counting) -> Counting:
        """The count that it stands for, with what it leaves unsaid taken from the other."""
        like = self if self.count else other
        return Counting(
            count=like.count,
            of=self.of or like.of,
            whose=self.whose or "own",
            showing=self.showing or like.showing,
            different=like.different,
            when=like.when,
            within=like.within,
            who=like.who,
        )


COMPARISONS = ("at_least", "at_most", "more_than", "fewer_than", "exactly", "multiple_of")
Standing = Annotated[str, Names(("standing", "age", "culture"))]


@frozen
class Condition(Counting):
    """All that is written in it must be true. A word alone is its `is`."""

    shorthand = ("is",)
    is_: Annotated[tuple[Standing, ...], Size(1, 20)] | None = key(
        "The player is in one of these ages, of one of these cultures, or so placed.", None
    )
    has: ref.Things | None = key(
        "The player owns a unit, building, upgrade, tile or marker that fits.", None
    )
    at_least: Threshold | None = key("For `count`. With no comparison, it is at least 1.", None)
    at_most: Threshold | None = key("For `count`.", None)
    more_than: Threshold | None = key("For `count`.", None)
    fewer_than: Threshold | None = key("For `count`.", None)
    exactly: Threshold | None = key("For `count`.", None)
    multiple_of: Threshold | None = key("For `count`.", None)
    any: "Conditions | None" = key("At least one of these is true.", None)
    not_: "Conditions | None" = key("None of these is true.", None)

    @property
    def comparisons(self) -> list[tuple[str, Threshold]]:
        return [(each, getattr(self, each)) for each in COMPARISONS if getattr(self, each)]


Conditions = Annotated[tuple[Condition, ...], Size(1, 20)]


def parts_of(*roots: Counting | None) -> list[Counting]:
    """These, and all the counts and conditions within them."""
    parts: list[Counting] = []
    for each in filter(None, roots):
        parts += each, *parts_of(*(each.who or ()))
        if isinstance(each, Measure):
            parts += parts_of(each.plus, each.minus)
        elif isinstance(each, Condition):
            thresholds = (t.beside(each) for _, t in each.comparisons if not t.is_a_number)
            parts += parts_of(*thresholds, *(each.any or ()), *(each.not_ or ()))
    return parts
