"""The numbers and switches under `rules:`."""

from typing import Annotated, Literal

from attrs import frozen

from aom.content.schema.fields import Between, Count, key
from aom.games.mythology.model.battle_settings import BattleSettings
from aom.games.mythology.model.references import Area


@frozen
class Settings(BattleSettings):
    """The numbers and switches that house rules change."""

    victory_cubes: Annotated[int, Between(1, 200, "the game lasts until they run out")] = key(
        "Victory cubes in the bank at the start."
    )
    cube_placers: (
        Annotated[int, Between(1, 99, "the game ends only if cubes leave the bank")]
        | Literal["all"]
    ) = key("How many players, in turn order, place a victory cube each turn.")
    draft_picks: Annotated[int, Between(0, 99)] = key("Picks per player in the opening draft.")
    action_rounds: Annotated[int, Between(1, 20)] = key("Cards that each player plays in a turn.")
    extra_rounds: Annotated[int, Between(1, 20)] = key(
        "The most rounds of extra plays in one turn, so that no mod can make a turn endless."
    )
    card_order: Literal["clockwise", "snake"] = key(
        "With `snake`, every second round of cards goes the other way.", "clockwise", sparse=True
    )
    spoilage: bool = key("Whether resources over the storage limit are lost after each turn.")
    storage: Count = key("Cubes of each resource kept at spoilage.")
    hit_on: Annotated[int, Between(2, 6, "or no roll could differ; for other dice, see `die`")] = (
        key("The lowest face of a die that is a hit.")
    )
    plunder: Count = key("Cubes taken from a holding area.")
    retreat_before_first_duel: bool = key("Whether a side may retreat without fighting at all.")
    reinforcements: Annotated[int, Between(1, 200)] = key(
        "The most units that can join one side of a battle, so that no mod can make it endless."
    )
    most_units: Annotated[int, Between(1, 999)] = key(
        "A player with this many units gains no more, so that no mod can breed them endlessly.", 300
    )
    most_effects: Annotated[int, Between(20, 9999)] = key(
        "The most that effects can do between two cards, counting each effect and each piece that "
        "it moves, so that no mod can set off an endless chain.",
        2000,
        sparse=True,
    )
    neighbours_differ: bool = key("Whether adjacent seats must have different cultures.")
    trade_fees: bool = key("Whether Trade cards charge the fee printed on them.")
    new_age_cost: Count | Literal["printed"] = key(
        "What every New Age costs in each resource, or `printed` for the card's own figures."
    )
    starting_resources: Count = key("Cubes of each resource that a player starts with.")
    stock_base: Count = key("Cubes of each resource in the game, before those added per player.")
    stock_per_player: Count = key("Cubes of each resource added to the game for each player.")
    city_spaces: Count = key("How many buildings a city has room for.")

    @property
    def lowest_hit(self) -> int:
        return (self.die.hit_on or self.die.sides) if self.die else self.hit_on

    def placers(self, players: int) -> int:
        """How many players place a victory cube each turn."""
        return players if self.cube_placers == "all" else min(self.cube_placers, players)

    def spoils(self, area: Area | None) -> int:
        """How many cubes, buildings or tiles a winning attacker takes when no effect says more."""
        due = {"city": self.city_spoils, "production": self.production_spoils}
        if area is None:
            return min(due.values())
        return due.get(area, self.plunder)
