"""The ways in which one part of the data names another."""

from collections.abc import Mapping
from typing import Annotated, Literal

from aom.content.schema.fields import Count, Names, Size

ANY = "any"
"""In a selector, it matches everything."""

AbilityId = Annotated[str, Names(("ability",))]
AgeId = Annotated[str, Names(("age",))]
ClassId = Annotated[str, Names(("class",))]
ResourceId = Annotated[str, Names(("resource",))]
TerrainId = Annotated[str, Names(("terrain",))]
UnitId = Annotated[str, Names(("unit",))]
VictoryCardId = Annotated[str, Names(("victory_card",))]
WorkerId = Annotated[str, Names(("worker",))]

Cost = Mapping[ResourceId, Count]
Action = Literal["explore", "gather", "trade", "build", "recruit", "new_age", "attack"]
Area = Literal["city", "production", "holding"]
AREAS: tuple[Area, ...] = ("city", "production", "holding")

# Selectors. A piece is selected if any one of the words fits it.
_SOME = Size(1, 100)
Resources = Annotated[tuple[Annotated[str, Names((ANY, "resource"))], ...], _SOME]
Units = Annotated[tuple[Annotated[str, Names((ANY, "unit", "class", "tag"))], ...], _SOME]
Tiles = Annotated[tuple[Annotated[str, Names((ANY, "tile", "terrain", "resource"))], ...], _SOME]
Buildings = Annotated[tuple[Annotated[str, Names((ANY, "building"))], ...], _SOME]
EnemyUnits = Annotated[
    tuple[Annotated[str, Names((ANY, "enemy_unit", "class", "tag"))], ...], _SOME
]
"""Like Units, but a unit's id may be of any culture."""
