"""A decision as data: what a game puts to a person, for any front end to draw."""

from collections.abc import Sequence
from typing import Literal

from attrs import field, frozen

from aom.core.moves import Move, MoveTable


@frozen
class Amount:
    """So many of one resource."""

    count: int
    name: str
    colour: str


@frozen
class Option:
    move: Move
    verb: str
    """Such as `Recruit`. It is empty where the noun says it all."""
    noun: str = ""
    explanation: str = ""
    """Whole sentences. They include the figures below, for a front end that has only text."""
    effect: str = field(default="", kw_only=True)
    """In place of the explanation, where room is short and `cost` is shown. News comes first."""
    gloss: str = field(default="", kw_only=True)
    """A word or two that its name does not say, such as a god's action, for where there is room."""
    cost: tuple[Amount, ...] = field(default=(), kw_only=True)
    gain: tuple[Amount, ...] | None = field(default=None, kw_only=True)
    """What it brings in at once, where that is the point of it."""
    points: int | None = field(default=None, kw_only=True)
    """The points that lie on it, waiting to be won."""
    note: str = field(default="", kw_only=True)
    """A word or two that must not be missed, such as `no space`."""
    merit: float = field(default=0, kw_only=True)
    """A menu that need not keep to the order puts the highest first."""
    beside: Move | None = field(default=None, kw_only=True)
    """The move whose row it shares: as a second action, or as what that stands in for."""
    warning: str = field(default="", kw_only=True)
    """The question to ask before it is made, if it gives something up."""
    starred: bool = field(default=False, kw_only=True)
    """Whether it has a special power, which `cost` then pays for."""
    reason: str | None = field(default=None, kw_only=True)
    """Why it is not available. None if it is."""

    @property
    def label(self) -> str:
        return f"{self.verb} {self.noun}".strip()


@frozen
class Preset:
    """A ready-made answer to a choice of several pieces."""

    id: Literal["last", "best"]
    moves: tuple[Move, ...] | None
    """None where a bot is to be asked."""
    ready: bool = False
    """Whether the choice starts out so."""

    @property
    def label(self) -> str:
        return "as last time" if self.id == "last" else "the best"


@frozen
class Arrangement:
    """Pieces that may stay where they stand, or be lifted and placed anew."""

    prompt: str
    keep: Move
    lift: Move
    standing: tuple[Move, ...]
    """The placings that would put them back as they are."""
    best: tuple[Move, ...]

    def answer(self, placings: Sequence[Move]) -> tuple[Move, ...]:
        unchanged = sorted(placings) == sorted(self.standing)
        return (self.keep,) if unchanged else (self.lift, *placings)


@frozen
class Stock:
    id: str
    name: str
    held: int
    on_offer: int
    explanation: str


@frozen
class Exchange:
    """Things given and taken one for one, by moves `swap[given, taken]`."""

    prompt: str
    stocks: tuple[Stock, ...]
    swap: MoveTable
    purchase: Move | None = None
    """A move that may be made along with the swaps, up to `most_purchases` times."""
    most_purchases: int = 0


class Evident(str):
    """A fact that only says what lies on the table. Where the table is drawn, it can go unsaid."""


@frozen
class Decision:
    question: str
    facts: tuple[str, ...]
    """What matters for this decision, a line each."""
    options: tuple[Option, ...] = field(converter=tuple[Option, ...])
    """Every legal move once. Scripts answer by number, so the order must never change."""
    unavailable: tuple[Option, ...] = ()
    """Moves that a player would look for, each with its `reason`."""
    progress: str = field(default="", kw_only=True)
    """How much of the choice is left, to follow the question."""
    refusal: Move | None = field(default=None, kw_only=True)
    """The move, if there is one, that answers `no`."""
    one_at_a_time: bool = field(default=False, kw_only=True)
    """Whether a choice of several pieces is better made from a menu than with counters."""
    each_once: bool = field(default=False, kw_only=True)
    """Whether each of several pieces is simply taken or left."""
    about_forces: bool = field(default=False, kw_only=True)
    """Whether everyone's armies should be in sight."""
    foregone: Move | None = field(default=None, kw_only=True)
    """The answer, if it goes without saying. Only a script is asked all the same."""
    form: Arrangement | Exchange | None = field(default=None, kw_only=True)
    """A handier way to build the answer than from the options."""

    @property
    def prompt(self) -> str:
        return f"{self.question} {self.progress}".strip()
