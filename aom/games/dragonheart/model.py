"""The model of Dragonheart's data, and the cards that follow from it."""

from collections.abc import Iterable, Mapping
from functools import cached_property
from typing import Annotated, ClassVar, Literal

from attrs import frozen

from aom.content.schema.fields import Between, Count, Id, Names, Positive, Size, key
from aom.core import mechanics
from aom.core.bags import Bag

HOLD = "hold"
"""Where cards wait for a ship. It can be taken like a space, so no space may have this id."""

Fate = Literal["stay", "scored", "hold", "sail"]

_FEW_PLAYS = "every set of cards of one kind in a hand is a move of its own"


@frozen
class Settings:
    hand_size: Annotated[int, Between(1, 8, _FEW_PLAYS)] = key(
        "How many cards a player draws up to after every turn."
    )
    figure_cards: Annotated[int, Between(0, 2, _FEW_PLAYS)] = key(
        "How many more cards the holder of the figure draws up to."
    )
    figure_points: Count = key("What the figure adds to its holder's score.")
    sailings: Positive = key("How many sailings trigger the end.")
    figure_from_empty_stack: bool = key(
        "Whether taking the figure's space gives the figure even when no card lies there."
    )
    turn_after_last_card: bool = key(
        "Whether a player whose deck runs out has one more turn before the end is triggered."
    )


@frozen
class Colour:
    name: str = key("What players see.")


@frozen
class Space:
    name: str = key("What players see, for the space and for its cards.")
    holds: Annotated[int, Between(1, 99)] | Literal["any"] = key(
        "How many cards fit. The space fires when it is full; with `any`, on every play.", "any"
    )
    takes: Annotated[tuple[Annotated[str, Names(("pile",))], ...], Size(0, 30)] = key(
        "The spaces, or `hold`, whose cards the player scores when this one fires. "
        "With more than one, the player chooses.",
        (),
    )
    then: Fate = key(
        "What becomes of its own cards when it fires: they `stay`, are `scored` by the player, "
        "go to the `hold`, or `sail` out of the game, which counts as a sailing.",
        "stay",
    )
    figure: bool = key("Whether the player who takes this space's cards gets the figure.", False)

    @property
    def limit(self) -> int | None:
        return None if self.holds == "any" else self.holds

    def fires_with(self, cards: int) -> bool:
        """Whether it fires after a play that leaves this many cards on it."""
        return self.limit in (None, cards)


@frozen
class Card:
    space: str
    value: int

    @property
    def id(self) -> str:
        return f"{self.space}_{self.value}" if self.value else self.space


Values = Annotated[tuple[Annotated[int, Between(0, 99)], ...], Size(0, 100)]


@frozen(slots=False, repr=False)
class Rules(mechanics.Rules):
    """Dragonheart."""

    game: ClassVar[str] = "dragonheart"

    rules: Settings = key("The settings.")
    colours: Annotated[Mapping[Id, Colour], Size(2, 30)] = key("The colours that a seat can take.")
    spaces: Annotated[Mapping[Id, Space], Size(1, 30)] = key(
        "The board: one space for each kind of card."
    )
    deck: Mapping[Annotated[str, Names(("space",))], Values] = key(
        "One player's deck: for each space, the value of every card that is played there."
    )

    @cached_property
    def cards(self) -> dict[str, Card]:
        """Each different card, by its id."""
        return {card.id: card for card in self._every_card()}

    @cached_property
    def _values(self) -> dict[str, int]:
        return {id: card.value for id, card in self.cards.items()}

    @cached_property
    def full_deck(self) -> Bag:
        return tuple(sorted(card.id for card in self._every_card()))

    def _every_card(self) -> list[Card]:
        return [Card(space, value) for space in self.deck for value in sorted(self.deck[space])]

    def worth(self, cards: Iterable[str]) -> int:
        return sum(map(self._values.__getitem__, cards))

    def worth_by_space(self, cards: Iterable[str]) -> dict[str, int]:
        return {space: self.worth(own) for space, own in self.by_space(cards).items()}

    def score(self, scored: Iterable[str], has_figure: bool) -> int:
        return self.worth(scored) + (self.rules.figure_points if has_figure else 0)

    def rising(self, cards: Iterable[str]) -> tuple[str, ...]:
        """Cards in the order in which they are laid."""
        return tuple(sorted(cards, key=self._values.__getitem__))

    def by_space(self, cards: Iterable[str]) -> dict[str, list[str]]:
        sorted_out: dict[str, list[str]] = {}
        for card in cards:
            sorted_out.setdefault(self.cards[card].space, []).append(card)
        return sorted_out
