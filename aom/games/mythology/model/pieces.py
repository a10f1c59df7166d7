"""The components: tiles, buildings, units, cards and the cultures that own them."""

from collections.abc import Mapping
from typing import Annotated, Any, Literal

from attrs import frozen

from aom.content.schema.fields import Between, Count, Id, Names, Size, key, tacit_switch
from aom.core import mechanics
from aom.games.mythology.model import references as ref
from aom.games.mythology.model.battle_effects import AnyBattleModifier, AnyBattleOneOff
from aom.games.mythology.model.counts import Conditions, Measure
from aom.games.mythology.model.effects import Amount, AnyEffect, Doer, new_key
from aom.games.mythology.model.modifiers import AnyModifier
from aom.games.mythology.model.moments import Trigger
from aom.games.mythology.model.one_offs import AnyOneOff
from aom.games.mythology.model.settings import Settings

Effect = AnyOneOff | AnyBattleOneOff | AnyModifier | AnyBattleModifier
AnyEffect.union = Effect
Effects = Annotated[tuple[Effect, ...], Size(0, 20)]
Few = Annotated[int, Between(0, 99)]
Colour = Literal["green", "olive", "teal", "blue", "purple", "red", "brown", "yellow", "grey"]
Bearer = Literal[
    "god",
    "building",
    "ability",
    "tactic",
    "trait",
    "card",
    "upgrade",
    "marker",
    "tile",
    "age",
    "culture",
    "seat",
    "house_rule",
    "victory_card",
]
"""What an effect can be written in. A `trait` is in a unit's own `effects`."""
_NAME = "What players see."


def _flavour() -> Any:
    guesses = ("flavor", "description", "lore")
    return new_key("A line of colour, which changes no rule.", None, guesses)


def _text() -> Any:
    return new_key("What players read, in place of the text generated from its effects.", None)


def _effects(about: str) -> Any:
    return new_key(about, ())


def _needs() -> Any:
    about = "Buildings, upgrades or units that a player must own, one of each, to pay for it."
    return new_key(about, (), ("requires",))


def _cultures() -> Any:
    return new_key("The only cultures that can have it.", None, ("culture",))


def _for_sale() -> Any:
    about = "If not, it cannot be bought, and comes only from an effect that names it."
    return new_key(about, True, ("buyable",))


def _supply() -> Any:
    return new_key("How many all the players together can have. By default, any number.", None)


@frozen
class Material:
    """A resource or a terrain."""

    name: str = key(_NAME)
    colour: Colour = key("How the full-screen table tints it.", "grey")
    flavour: str | None = _flavour()


@frozen
class Age:
    """Players start in the first age, and advance in the order written."""

    name: str = key(_NAME)
    hand: Annotated[int, Between(1, 30)] = key("The size to which a hand is filled.")
    needs: ref.Needs = _needs()
    effects: Effects = _effects("They are a player's while in this age. `now` is on reaching it.")
    flavour: str | None = _flavour()


@frozen
class VictoryCard:
    """A card on which players place victory cubes."""

    name: str = key(_NAME)
    won_by: Literal[
        "most_units", "most_buildings", "most_tiles", "battle", "claim", "most", "fewest", "first"
    ] = key(
        "Who takes its cubes: the sole leader at the end, the winner of each battle, a player "
        "with a `claim` effect, whoever has the `most` or `fewest` of its `measure` at the end, "
        "or the `first` to reach its `goal`, after which it takes no more cubes."
    )
    measure: Measure | None = new_key("For `most` and `fewest`: what is counted.", None, ("of",))
    goal: Conditions | None = new_key("For `first`: what must be true after a card.", None, ("if",))
    tie: Literal["nobody", "split"] = new_key(
        "Who takes the cubes on a tie at the end. A `split` rounds down.", "nobody"
    )
    effects: Effects = _effects("They are every player's. `now` is on being `first`.")
    flavour: str | None = _flavour()


@frozen
class Tile:
    """A kind of resource tile."""

    terrain: ref.TerrainId = key("The space that it needs.")
    resource: ref.ResourceId = key("What it yields.")
    amount: Amount = key("How many cubes it yields.")
    count: Few = key("How many the pool starts with.")
    also_fits: ref.Terrains | None = new_key(
        "Other spaces that it can lie on. It moves to make room, and keeps its own terrain.", None
    )
    effects: Effects = _effects("They are its owner's. `now` is on taking it from the pool.")
    flavour: str | None = _flavour()

    def labels(self, id: str) -> frozenset[str]:
        """The words that select it, given its id."""
        return frozenset((ref.ANY, id, self.terrain, self.resource))


@frozen
class WorkerKind:
    """A kind of worker. A `worker` effect gives a player one."""

    name: str = key(_NAME)
    adds: Amount = key("How much more its tile yields.")
    tiles: ref.Tiles = key("Where it can stand.", (ref.ANY,))
    flavour: str | None = _flavour()


@frozen
class Building:
    """A building."""

    name: str = key(_NAME)
    cost: ref.Cost = key("Its price.", guessed_as=("price",))
    limit: Few = key("How many one player may own.", 1)
    age: ref.AgeId | None = key("The earliest age in which it can be built.", None)
    effects: Effects = key("What it does.", (), guessed_as=("power",))
    cultures: tuple[ref.CultureId, ...] | None = _cultures()
    needs: ref.Needs = _needs()
    for_sale: bool = _for_sale()
    supply: Few | None = _supply()
    text: str | None = _text()
    flavour: str | None = _flavour()


@frozen
class Upgrade:
    """Something lasting, such as a technology, a relic or a token. It takes no space in the city,
    is not counted as a building, and is never spoils.
    """

    name: str = key(_NAME)
    cost: ref.Cost | None = key("Its price. With none, it is not for sale.", None)
    bought_with: Literal["build", "recruit"] = key(
        "The action in which it is bought, as one of the card's picks.", "build"
    )
    limit: Few = key("How many one player may own.", 1)
    age: ref.AgeId | None = key("The earliest age in which it can be bought.", None)
    tags: tuple[Id, ...] = key("Words that effects can single it out by.", ())
    effects: Effects = key("What it does. `now` is on gaining it.", (), guessed_as=("power",))
    cultures: tuple[ref.CultureId, ...] | None = _cultures()
    needs: ref.Needs = _needs()
    for_sale: bool = _for_sale()
    supply: Few | None = _supply()
    text: str | None = _text()
    flavour: str | None = _flavour()


@frozen
class Marker:
    """A token that effects hand out, count and take back, or a pile that they `stash` cubes in."""

    name: str = key(_NAME)
    lies_on: Literal["player", "table"] = key(
        "Each `player` has their own, or all share them.", "player"
    )
    limit: Amount = key("The most tokens that can lie in one place.", 99)
    effects: Effects = key("They hold once for each token; on the table, for every player.", ())
    text: str | None = _text()
    flavour: str | None = _flavour()


@frozen
class Ability:
    """Something special that units can have."""

    name: str = key(_NAME)
    effects: Effects = key("What it does.", guessed_as=("power",))
    tactic: bool = key("If so, it works only in a duel for which its owner says `use`.", False)
    cost: ref.Cost = key("For a tactic: the price of each use.", dict)
    not_against: ref.EnemyUnits | None = key("For a tactic: whom it cannot be used against.", None)
    stacks: bool | None = tacit_switch(
        "Whether what it does for a whole army counts once for each unit that has it. By default "
        "it counts once in all."
    )
    after_death: bool | None = tacit_switch(
        "Whether what it does for a whole army lasts to the battle's end, once its unit is killed. "
        "By default it stops."
    )
    text: str | None = _text()
    flavour: str | None = _flavour()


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
    effects: Effects = _effects("As an ability of its own. `now` is on gaining the unit.")
    needs: ref.Needs = _needs()
    for_sale: bool = _for_sale()
    supply: Few | None = _supply()
    text: str | None = _text()
    flavour: str | None = _flavour()

    def labels(self, id: str) -> frozenset[str]:
        """The words that select it, given its id. One with a mark answers to its kind's too."""
        return frozenset((ref.ANY, id, id.partition(".")[0], self.class_, *self.tags))


@frozen
class Card:
    """An action card. One with a `power` is a god."""

    name: str | None = key(f"{_NAME} By default it is made from the action.", None)
    action: ref.CardAction = key(
        "What playing it does. With `none` it has only its effects or power; a `reaction` is "
        "played out of turn, for its `cost`."
    )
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
        "A god: what invoking it does. It is offered only if its first effect can happen, or "
        "is for a later `when`.",
        (),
        guessed_as=("effect",),
    )
    cultures: tuple[ref.CultureId, ...] | None = new_key(
        "A permanent card: the only cultures that have it.", None
    )
    count: Few = key("A random card: how many the deck holds.", 1)
    effects: Effects = _effects("They happen whenever it is played, for free, before any power.")
    reacts_to: Trigger | None = new_key("A reaction: its moment. By default, `attacked`.", None)
    reacts_by: Doer = new_key("A reaction: whose deed that is, as an effect's `by`.", "you")
    reacts_of: ref.Things | None = new_key("A reaction: only to these, as an effect's `of`.", None)
    text: str | None = _text()
    flavour: str | None = _flavour()

    @property
    def moment(self) -> str | None:
        """When it can be played, if it is a reaction."""
        return (self.reacts_to or "attacked") if self.action == "reaction" else None

    def labels(self, id: str) -> frozenset[str]:
        """The words that select it, given its id."""
        return frozenset((ref.ANY, "cards", id.rpartition(".")[2], self.action))


@frozen
class Start:
    starting_resources: ref.Cost = new_key(
        "The cubes that a player starts with, if not usual.", dict
    )
    starting_buildings: Mapping[ref.BuildingId, Few] = new_key("Those owned at the start.", dict)
    starting_upgrades: Mapping[ref.UpgradeId, Few] = new_key("Those owned at the start.", dict)
    starting_age: ref.AgeId | None = new_key("The age that a player starts in.", None)
    effects: Effects = _effects("They are the player's all game. `now` is at its start.")
    text: str | None = _text()
    flavour: str | None = _flavour()


@frozen
class SeatRules(Start):
    """A handicap or a team for whoever sits there. What it starts with overrides the culture's."""

    team: Id | None = new_key(
        "Seats with the same word here are partners: they are not each other's opponents or "
        "neighbours, add their victory cubes up, and win together. It does nothing in a game "
        "where all would be partners.",
        None,
    )


@frozen
class HouseRule:
    """Effects that every player has."""

    name: str = key(_NAME)
    effects: Effects = key("What it does. `now` is at the start of the game.")
    text: str | None = _text()
    flavour: str | None = _flavour()


@frozen
class Culture(Start):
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


@frozen(repr=False)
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
    upgrades: Mapping[Id, Upgrade] = new_key("The upgrades.", dict, ("technologies", "relics"))
    markers: Mapping[Id, Marker] = new_key("The markers.", dict, ("tokens", "counters"))
    house_rules: Mapping[Id, HouseRule] = new_key("Effects on the rules.", dict, ("effects",))
    seats: Mapping[Annotated[str, Names(("seat",))], SeatRules] = new_key(
        "What is different for one seat.", dict, ("handicaps",)
    )
