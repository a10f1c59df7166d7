"""The root of the data tree."""

from typing import ClassVar

from attrs import Factory, field, frozen

from aom.games.mythology.model.index import Index
from aom.games.mythology.model.pieces import Sections, Unit


@frozen(repr=False)
class Rules(Sections):
    """Age of Mythology: The Boardgame."""

    game: ClassVar[str] = "mythology"
    index: Index = field(init=False, eq=False, default=Factory(Index, takes_self=True))

    def unit(self, culture: str, id: str) -> Unit:
        """One that a player of this culture owns, which may be a captive from another."""
        return self.index.cultures[culture].ownable[id]
