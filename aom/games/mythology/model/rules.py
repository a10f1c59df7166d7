"""The root of the data tree."""

from functools import cached_property
from typing import ClassVar

from attrs import frozen

from aom.games.mythology.model.index import Index
from aom.games.mythology.model.pieces import Sections, Unit


@frozen(slots=False, repr=False)
class Rules(Sections):
    """Age of Mythology: The Boardgame."""

    game: ClassVar[str] = "mythology"

    @cached_property
    def index(self) -> Index:
        return Index(self)

    def unit(self, culture: str, id: str) -> Unit:
        """One that a player of this culture owns, which may be a captive from another."""
        return self.index.cultures[culture].ownable[id]
