"""The components: tiles, buildings, units, cards and the cultures that own them."""

from collections.abc import Mapping
from typing import Annotated, Literal

from attrs import frozen

from aom.content.schema.fields import Between, Count, Id, Names, Size, key
from aom.core import mechanics
from aom.games.mythology.model import references as ref
from aom.games.mythology.model.battle_effects import AnyBattleModifier, AnyBattleOneOff
from aom.games.mythology.model.modifiers import AnyModifier
from aom.games.mythology.model.one_offs import Amount, AnyOneOff
from aom.games.mythology.model.settings import Settings

Effect = AnyOneOff | AnyBattleOneOff | AnyModifier | AnyBattleModifier
Effects = Annotated[tuple[Effect, ...], Size(0, 20)]
Few = Annotated[int, Between(0, 99)]
Colour = Literal["green", "olive", "teal", "blue", "purple", "red", "brown", "yellow", "grey"]
Bearer = Literal["god", "building", "ability", "tactic"]
"""What an effect can be written in."""
_NAME = "What players see."


@frozen
class Material:
    """A resource or a terrain."""

    name: str = key(_NAME)
    colour: Colour = key("How the full-screen table tints it.", "grey")


@frozen
class Age:
    """Players start in the first age, and advance in the order written."""

    name: str = key(_NAME)
    hand: Annotated[int, Between(1, 30)] = key("The size to which a hand is filled.")


@frozen
class VictoryCard:
    """A card on which players place victory cubes."""

    name: str = key(_NAME)
    won_by: Literal["most_units", "most_buildings", "most_tiles", "battle", "claim"] = key(
        "Who takes its cubes: the sole leader at the end, the winner of each battle, or a player "
        "with a `claim` effect."
    )


@frozen
class Tile:
    """A kind of resource tile."""

    terrain: ref.TerrainId = key("The space that it needs.")
    resource: ref.ResourceId = key("What it yields.")
    amount: Amount = key("How many cubes it yields.")
    count: Few = key("How many the pool starts with.")

    def labels(self, id: str) -> frozenset[str]:
        """The words that select it, given its id."""
        return frozenset((ref.ANY, id, self.terrain, self.resource))


@frozen
class WorkerKind:
    """A kind of worker. A `worker` effect gives a player one."""

    name: str = key(_NAME)
    adds: Amount = key("How much more its tile yields.")
    tiles: ref.Tiles = key("Where it can stand.", (ref.ANY,))


@frozen
class Building:
    """A building, which any culture can build."""

    name: str = key(_NAME)
    cost: ref.Cost = key("Its price.", guessed_as=("price",))
    limit: Few = key("How many one player may own.", 1)
    age: ref.AgeId | None = key("The earliest age in which it can be built.", None)
    effects: Effects = key("What it does.", (), guessed_as=("power",))


@frozen
class Ability:
    """Something special that units can have."""

    name: str = key(_NAME)
    effects: Effects = key("What it does.", guessed_as=("power",))
    tactic: bool = key("If so, it works only in a duel for which its owner says `use`.", False)
    cost: ref.Cost = key("For a tactic: the price of each use.", dict)
    not_against: ref.EnemyUnits | None = key("For a tactic: whom it cannot be used against.", None)
    stacks: bool | None = key(
        "Whether what it does for a whole army counts once for each unit that has it. By default "
        "it counts once in all.",
        None,
        sparse=True,
    )
    after_death: bool | None = key(
        "Whether what it does for a whole army lasts to the battle's end, once its unit is killed. "
        "By default it stops.",
        None,
        sparse=True,
    )


@frozen
class Unit:
    """A kind of unit."""

    name: str = key(_NAME)
    class_: ref.ClassId = key("Its class.")
    tags: tuple[Id, ...] = key("Words that bonuses and effects can single it out by.", ())
    dice: Annotated[int, Between(1, 99, "every roll needs a die")] = key("The dice it rolls.")
    cost: ref.Cost = key("Its price.", guessed_as=("price",))
    hit_on: ref.Face | None = key("Its lowest hit, if not the usual one.", None, sparse=True)
    bonus: Mapping[Id, Few] = key("More dice against a class or a tag. They add up.", dict)
    age: ref.AgeId | None = key("The earliest age in which it can be recruited.", None)
    figures: Few | None = key("The most that one player can have. By default, any number.", None)
    abilities: tuple[ref.AbilityId, ...] = key("Its abilities.", ())

    def labels(self, id: str) -> frozenset[str]:
        """The words that select it, given its id."""
        return frozenset((ref.ANY, id, self.class_, *self.tags))


@frozen
class Card:
    """An action card. One with a `power` is a god."""

    name: str | None = key(f"{_NAME} By default it is made from the action.", None)
    action: ref.Action = key("What playing it does.")
    extra_tiles: Few | None = key("Explore: tiles drawn beyond one for each player.", None)
    collects: Annotated[str, Names(("gathering", "resource", "terrain"))] | None = key(
        "Gather: `all`, the player's `choice`, or one resource or terrain.", None
    )
    fee: Few | None = key("Trade: the fee, in any cubes.", None)
    limit: Amount | None = key("Build, Recruit, Attack: how many buildings or units.", None)
    cost_of_each: Mapping[ref.AgeId, Count] | None = key(
        "New Age: for each age, what reaching it costs in every resource.", None
    )
    cost: ref.Cost = key("A god: the price of invoking its power.", dict)
    power: Effects = key(
        "A god: what invoking it does. It is offered only if its first effect can happen.",
        (),
        guessed_as=("effects", "effect"),
    )
    count: Few = key("A random card: how many the deck holds.", 1)


@frozen
class Culture:
    """A board, a roster of units and a deck."""

    name: str = key(_NAME)
    production_area: Annotated[
        tuple[Annotated[tuple[ref.TerrainId, ...], Size(1, 20)], ...], Size(1, 20)
    ] = key("The spaces for tiles, as rows of terrains.", guessed_as=("board",))
    starting_units: Mapping[ref.UnitId, Few] = key("The units that a player starts with.", dict)
    units: Mapping[Id, Unit] = key("The units that it can recruit.")
    random_cards: Mapping[Id, Card] = key(
        "Its deck, gods included, shared by all who play this culture.",
        dict,
        guessed_as=("gods", "god", "deck", "cards"),
    )


@frozen(slots=False, repr=False)
class Sections(mechanics.Rules):
    """All that the data says. `Rules` adds the index that is worked out from it."""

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
