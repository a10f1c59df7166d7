"""The root of the data tree."""

from collections.abc import Mapping
from functools import cached_property
from typing import Annotated, ClassVar

from attrs import frozen

from aom.content.schema.fields import Id, Size, key
from aom.core import mechanics
from aom.games.mythology.model.index import Index
from aom.games.mythology.model.pieces import (
    Ability,
    Age,
    Building,
    Card,
    Culture,
    Material,
    Tile,
    VictoryCard,
    WorkerKind,
)
from aom.games.mythology.model.settings import Settings


@frozen(slots=False, repr=False)
class Rules(mechanics.Rules):
    """Age of Mythology: The Boardgame."""

    game: ClassVar[str] = "mythology"

    rules: Settings = key("Settings.", guessed_as=("settings",))
    resources: Annotated[Mapping[Id, Material], Size(1, 12)] = key("The kinds of resource cube.")
    terrains: Mapping[Id, Material] = key("The kinds of space in a production area.")
    ages: Annotated[Mapping[Id, Age], Size(1, 20)] = key("The ages, in order.")
    classes: tuple[Id, ...] = key("The classes of unit.")
    victory_cards: Annotated[Mapping[Id, VictoryCard], Size(1, 12)] = key("The victory cards.")
    tiles: Mapping[Id, Tile] = key("The resource tiles.")
    workers: Mapping[Id, WorkerKind] = key("The kinds of worker.")
    buildings: Mapping[Id, Building] = key("The buildings.")
    abilities: Mapping[Id, Ability] = key("The abilities that units can have.")
    permanent_cards: Mapping[Id, Card] = key("The cards of which every player has one each.")
    cultures: Annotated[Mapping[Id, Culture], Size(1, 100)] = key("The cultures.")

    @cached_property
    def index(self) -> Index:
        return Index(self)
