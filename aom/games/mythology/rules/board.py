"""Everything that lies open on the table. States and views both hold one."""

from collections.abc import Mapping
from itertools import filterfalse
from typing import Literal

from attrs import define

from aom.core.bags import Bag, added, joined, removed, without
from aom.core.seats import Seat, clockwise
from aom.games.mythology.model.references import Area

Phase = Literal["draft", "victory", "draw", "actions", "discard", "over"]
Cubes = Mapping[str, int]
"""Resource cubes by kind: a price, a payment or a yield."""
Placement = tuple[tuple[str, str], ...]
"""Sorted pairs of a worker and the tile that it stands on."""


@define
class Player:
    seat: Seat
    culture: str
    age: str
    resources: dict[str, int]
    units: Bag
    """Those in a battle too."""
    buildings: Bag = ()
    tiles: Bag = ()
    workers: Placement = ()
    victory: int = 0
    extra_plays: int = 0
    permanent_cards: int = 0
    """How many the others know to be in the hand: those being chosen do not count yet."""
    random_cards: int = 0
    upgrades: Bag = ()
    lasting: Bag = ()
    """The effects that have been left with the player, by their names in `Index.lasting`."""
    tallies: Bag = ()
    """A mark for each use of an effect that has a limit, and each moment that is counted."""
    stolen: Bag = ()
    """The culture of each card in the hand that came from another culture's deck."""
    markers: Bag = ()
    """A marker's id for each token, and `MARKER.RESOURCE` for each cube that is stashed."""
    borrowed: Bag = ()
    """`UNTIL.UNIT` for each of the units that will leave again."""
    attacked_by: Seat | None = None
    """Who attacked the player last, if any effect asks."""
    spaces: Bag = ()
    """A terrain for each space gained, and `NEW.OLD` for each that has been changed."""

    def copy(self) -> "Player":
        return Player(
            self.seat,
            self.culture,
            self.age,
            self.resources.copy(),
            self.units,
            self.buildings,
            self.tiles,
            self.workers,
            self.victory,
            self.extra_plays,
            self.permanent_cards,
            self.random_cards,
            self.upgrades,
            self.lasting,
            self.tallies,
            self.stolen,
            self.markers,
            self.borrowed,
            self.attacked_by,
            self.spaces,
        )


@define
class Side:
    seat: Seat
    army: Bag = ()
    """Empty until the armies are shown."""
    fighter: str | None = None
    """The unit in the duel under way, once the picks are shown."""
    tactic: str | None = None
    growth: Bag = ()
    """A kind of unit once for each die that it has grown by."""
    saves: Bag = ()
    """The key of a clause once for each unit that it has saved."""
    reinforcements: int = 0
    fighter_gone: bool = False
    """Whether the fighter has left the battle, though others of its kind may be in it."""
    fallen: Bag = ()
    """Killed in this battle, and not healed."""
    wounds: Bag = ()
    """A kind of unit once for each life that those in the army have lost."""
    kills: int = 0
    """The enemies that its fighters have killed or captured."""
    holder: str | None = None
    """The unit that has to fight the next duel."""
    sent_home: Bag = ()
    """Those that have left the battle alive."""
    wins: Bag = ()
    """A kind once for each duel won by the one of that kind that is sent, if that is counted."""
    faces: tuple[int, ...] = ()
    """Of the fighter's last roll in this duel, if those are counted."""
    allies: tuple[Seat, ...] = ()
    """The players who have lent it a unit."""
    disbanded: bool = False
    stunned: Bag = ()
    """Those that sit out the next duel."""

    def send_home(self, unit: str, *, fighter: bool) -> None:
        self.remove(unit, fighter=fighter)
        self.sent_home = added(self.sent_home, unit)

    def change(self, unit: str, new: str, fighter: bool) -> bool:
        """One unit becomes another, with all that it has been through. True if it is fighting."""
        alone = self.army.count(unit) == 1
        fights = unit == self.fighter and not self.fighter_gone and (fighter or alone)
        share = self.wounds.count(unit) // self.army.count(unit)
        self.wounds = joined(without(self.wounds, (unit,) * share), (new,) * share)
        self.army = added(removed(self.army, unit), new)
        if self.stunned.count(unit) > self.army.count(unit):
            self.stunned = added(removed(self.stunned, unit), new)
        if fights or alone:
            self.wins, self.growth = (
                joined((), (new if each == unit else each for each in bag))
                for bag in (self.wins, self.growth)
            )
            self.holder = new if self.holder == unit else self.holder
        self.fighter = new if fights else self.fighter
        return fights

    def remove(self, unit: str, *, fighter: bool) -> None:
        """Lives are lost evenly among a kind, and it is one of the most wounded that leaves."""
        if self.wounds:
            share = -(-self.wounds.count(unit) // self.army.count(unit))
            self.wounds = without(self.wounds, (unit,) * share)
        self.army = removed(self.army, unit)
        if unit in self.stunned and (fighter or self.stunned.count(unit) > self.army.count(unit)):
            self.stunned = removed(self.stunned, unit)
        if fighter or (unit == self.fighter and unit not in self.army):
            self.fighter_gone, self.holder = True, None
        if self.wins and (fighter or unit not in self.army):
            self.wins = tuple(each for each in self.wins if each != unit)
        if self.holder and self.holder not in self.army:
            self.holder = None

    @property
    def lives_lost(self) -> int:
        """By the fighter, which is one of the least wounded of its kind."""
        alike = self.army.count(self.fighter or "")
        return self.wounds.count(self.fighter or "") // alike if alike else 0

    def copy(self) -> "Side":
        return Side(
            self.seat,
            self.army,
            self.fighter,
            self.tactic,
            self.growth,
            self.saves,
            self.reinforcements,
            self.fighter_gone,
            self.fallen,
            self.wounds,
            self.kills,
            self.holder,
            self.sent_home,
            self.wins,
            self.faces,
            self.allies,
            self.disbanded,
            self.stunned,
        )


@define
class Battle:
    area: Area
    attacker: Side
    defender: Side
    duels: int = 0
    """How many have begun."""
    retreated: Seat | None = None
    awarded: Seat | None = None
    """The winner, once it is settled whatever becomes of the armies."""
    shown: bool = True
    """False until the armies are."""
    margin: int = 0
    """By how much the latest duel was won, if any effect counts that."""

    def copy(self) -> "Battle":
        return Battle(
            self.area,
            self.attacker.copy(),
            self.defender.copy(),
            self.duels,
            self.retreated,
            self.awarded,
            self.shown,
            self.margin,
        )

    def sides(self, seat: Seat) -> tuple[Side, Side]:
        """The seat's own side, then the enemy's."""
        if seat == self.attacker.seat:
            return self.attacker, self.defender
        return self.defender, self.attacker

    @property
    def duel_in_hand(self) -> int:
        """The number of the duel that is under way or next; once it is all over, of the last."""
        begun = self.attacker.fighter is not None or self.awarded is not None
        return self.duels + (not begun)

    @property
    def decided(self) -> bool:
        return bool(self.retreated or self.awarded) or not (
            self.attacker.army and self.defender.army
        )

    @property
    def attacker_won(self) -> bool:
        """Once it is decided."""
        if self.awarded:
            return self.awarded == self.attacker.seat
        return bool(self.attacker.army) and self.retreated != self.attacker.seat


@define
class Board:
    players: dict[Seat, Player]
    bank: dict[str, int]
    victory_bank: int
    victory_cards: dict[str, int]
    pool: Bag
    discards: dict[str, Bag]
    """For each culture in play."""
    phase: Phase
    turn: int
    round: int
    start: Seat
    active: Seat | None = None
    """Who is playing a card, or is about to."""
    card: str | None = None
    invoked: bool = False
    offer: Bag = ()
    """The tiles drawn for players to pick from."""
    battle: Battle | None = None
    reached: Bag = ()
    """The victory cards whose goal somebody has been first to."""
    next_start: Seat | None = None
    """Who starts the next turn, if an effect has said."""
    closing: bool = False
    """Whether the game has ended, but for the effects that wait for that."""
    victor: Seat | None = None
    """Who has won by an effect, whatever the cubes."""
    markers: Bag = ()
    """Those on the table, as in a player's."""
    work: int = 0
    """How much effects have done since a card was last offered: see `most_effects`."""
    overtime: int = 0
    """How many turns have been added since the victory cubes ran out."""
    partners: tuple[tuple[Seat, Seat], ...] = ()
    """Each pair of seats in one team, both ways round."""
    out: tuple[Seat, ...] = ()
    """Those who have been eliminated."""

    def copy(self) -> "Board":
        return Board(
            {seat: player.copy() for seat, player in self.players.items()},
            self.bank.copy(),
            self.victory_bank,
            self.victory_cards.copy(),
            self.pool,
            self.discards.copy(),
            self.phase,
            self.turn,
            self.round,
            self.start,
            self.active,
            self.card,
            self.invoked,
            self.offer,
            self.battle and self.battle.copy(),
            self.reached,
            self.next_start,
            self.closing,
            self.victor,
            self.markers,
            self.work,
            self.overtime,
            self.partners,
            self.out,
        )

    def clockwise(self, first: Seat) -> tuple[Seat, ...]:
        return clockwise(first, len(self.players))

    def playing(self, first: Seat) -> tuple[Seat, ...]:
        """Clockwise, without those who are out."""
        order = clockwise(first, len(self.players))
        return tuple(filterfalse(self.out.__contains__, order)) if self.out else order

    def team(self, seat: Seat) -> tuple[Seat, ...]:
        if not self.partners:
            return (seat,)
        return tuple(x for x in self.players if x == seat or (seat, x) in self.partners)

    def opponents(self, seat: Seat) -> tuple[Seat, ...]:
        """Never none: once the last is out, and the game is ending, those who were."""
        others = clockwise(seat, len(self.players))[1:]
        if self.partners or self.out:
            others = tuple(x for x in others if (seat, x) not in self.partners)
            return tuple(x for x in others if x not in self.out) or others
        return others

    def neighbours(self, seat: Seat) -> tuple[Seat, ...]:
        """The nearest opponent on each side."""
        others = self.opponents(seat)
        return others if len(others) <= 2 else (others[0], others[-1])
