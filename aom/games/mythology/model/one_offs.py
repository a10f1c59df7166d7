"""Effects that happen once, each time that their trigger fires."""

from functools import reduce
from operator import or_
from typing import TYPE_CHECKING, Annotated, ClassVar, Literal

from attrs import frozen

from aom.content.schema.fields import Between, Verb, key
from aom.games.mythology.model import references as ref

Trigger = Literal[
    "now",
    "turn_start",
    "advance",
    "armies_shown",
    "kill",
    "killed",
    "battle_won",
    "battle_lost",
    "attack",
    "attacked",
    "retreat",
    "enemy_retreat",
    "after_battle",
]
DUEL_TRIGGERS = ("kill", "killed")
CLOSING_TRIGGERS = ("retreat", "enemy_retreat", "battle_won", "battle_lost")
BATTLE_TRIGGERS = (
    "attack",
    "attacked",
    "armies_shown",
    *DUEL_TRIGGERS,
    *CLOSING_TRIGGERS,
    "after_battle",
)

Amount = Annotated[int, Between(1, 99)]
Role = Literal["attacking", "defending", "either"]
Others = Literal["opponent", "neighbour", "enemy"]
Owners = Literal["opponent", "neighbour", "enemy", "anyone", "own"]
_WHOSE = "Whose: any `opponent`'s, a `neighbour`'s, or the `enemy`'s in this battle"


@frozen
class OneOff(Verb):
    when: Trigger = key(
        "`now` is when the god is invoked or the building is built. The others are the start of "
        "each turn, reaching a new age, and moments in a battle.",
        "now",
    )
    side: Role = key("With a battle trigger: only when attacking, or defending.", "either")
    against: ref.EnemyUnits = key("With `kill` or `killed`: only against these units.", (ref.ANY,))

    only_when: ClassVar[tuple[str, ...]] = ()
    """The triggers under which it may be written, if not under all."""

    @classmethod
    def advice(cls, key: str) -> str:
        if key == "units":
            return "to tie it to some units, put it in an ability that only they have"
        return ""


@frozen
class Gain(OneOff):
    """Take resources from the bank."""

    gain: ref.Resources = key("Which resource. With several, or `any`, the player picks each cube.")
    amount: Amount = key("How many cubes.", 1)


@frozen
class Steal(OneOff):
    """Take resources from one other player."""

    steal: ref.Resources = key("Which resources the player may pick from.")
    amount: Amount = key("How many cubes.", 1)
    whose: Others = key(f"{_WHOSE}.", "opponent")


@frozen
class Recruit(OneOff):
    """Gain units of the player's own culture for free, whatever the age. They start at home."""

    recruit: ref.Units = key("Which units the player may pick from.")
    amount: Amount = key("How many.", 1)
    of_current_age: bool = key("Only units whose `age` is the player's present one.", False)


@frozen
class Sacrifice(OneOff):
    """Give up units that are at home. It is not a price: a player with too few gives up those that
    they have, and the other effects happen all the same. Only as a god's first effect does it
    need anything, and then one unit is enough.
    """

    sacrifice: ref.Units = key("Which units the player may pick from.")
    amount: Amount = key("How many.", 1)
    may_stop: bool = key("Whether the player may stop after the first.", False)
    becomes: ref.UnitId | None = key("A unit gained for each one given up.", None)


@frozen
class Build(OneOff):
    """Gain buildings for free, whatever the age, within their limits and the city's space."""

    build: ref.Buildings = key("Which buildings the player may pick from.")
    amount: Amount = key("How many.", 1)


@frozen
class Destroy(OneOff):
    amount: Amount = key("How many.", 1)
    whose: Owners = key(f"{_WHOSE}; `anyone`'s; or the player's `own`.", "opponent")


@frozen
class DestroyUnit(Destroy):
    """Destroy units that are at home."""

    destroy_unit: ref.EnemyUnits = key("Which units the player may pick from.")


@frozen
class DestroyBuilding(Destroy):
    """Destroy buildings."""

    destroy_building: ref.Buildings = key("Which buildings the player may pick from.")


@frozen
class DestroyTile(Destroy):
    """Return tiles to the pool."""

    destroy_tile: ref.Tiles = key("Which tiles the player may pick from.")


@frozen
class StealTile(OneOff):
    """Take other players' tiles. One that does not fit goes to the pool."""

    steal_tile: ref.Tiles = key("Which tiles the player may pick from.")
    amount: Amount = key("How many.", 1)
    whose: Others = key(f"{_WHOSE}.", "opponent")


@frozen
class ExchangeTile(OneOff):
    """Exchange a tile for another player's different tile of the same terrain."""

    exchange_tile: ref.Tiles = key("Which of the other player's tiles may be picked.")
    whose: Others = key(f"{_WHOSE}.", "opponent")


@frozen
class Discover(OneOff):
    """Draw tiles that only this player picks from."""

    discover: Amount = key("How many tiles are drawn.")
    picks: Amount = key("How many of them the player may take.", 1)


@frozen
class DrawCards(OneOff):
    """Draw random cards, whatever the hand's size."""

    draw_cards: Amount = key("How many.")


@frozen
class ExtraPlays(OneOff):
    """Play more cards this turn, after the usual rounds."""

    extra_plays: Amount = key("How many.")


@frozen
class Score(OneOff):
    """Take victory cubes from the bank."""

    score: Amount = key("How many.")


@frozen
class Claim(OneOff):
    """Take all the cubes on a victory card."""

    claim: ref.VictoryCardId = key("Which victory card.")


@frozen
class End(OneOff):
    """End the game at once."""

    end: Literal["game"] = key("Always `game`.")


_CLASSES = [each for each in vars().values() if isinstance(each, type) and issubclass(each, OneOff)]
_WRITABLE = tuple(each for each in _CLASSES if not each.__subclasses__())
"""All that a mod can write: every class above that is not the base of another."""

if TYPE_CHECKING:
    AnyOneOff = OneOff
else:
    AnyOneOff = reduce(or_, _WRITABLE)
