"""One-off effects that give a player something for nothing: cubes, pieces, land, ages, plays."""

from attrs import evolve

from aom.core.bags import Bag, added, joined, kinds, removed, without
from aom.core.moves import Move
from aom.core.seats import Seat
from aom.core.tagged import tagged
from aom.games.mythology.model import one_offs
from aom.games.mythology.model.effects import at_least
from aom.games.mythology.model.index import DEAD, PLAY_DUE, PLAY_MADE, Source, selects, selects_id
from aom.games.mythology.model.moments import Until
from aom.games.mythology.model.notation import GAIN, move_table, object_of
from aom.games.mythology.model.references import ANY
from aom.games.mythology.model.rules import Rules
from aom.games.mythology.rules import bank
from aom.games.mythology.rules.actions.explore import DrawTiles
from aom.games.mythology.rules.actions.gather import KeepOrArrange
from aom.games.mythology.rules.board import Board, Cubes, Player
from aom.games.mythology.rules.effects.armies import Reinforced
from aom.games.mythology.rules.effects.in_force import may_gain
from aom.games.mythology.rules.effects.resolving import performs
from aom.games.mythology.rules.events import Event
from aom.games.mythology.rules.holdings import (
    enter_age,
    free_spaces,
    gain_piece,
    has_room,
    may_have_building,
    may_have_unit,
    may_have_upgrade,
    take_tile,
    unbury,
)
from aom.games.mythology.rules.production import ALL, yield_of
from aom.games.mythology.rules.state import Choice, Repeated, State, Step, Task, carry_on

MOST_SPACES = 16
REPLACE, COLLECT = move_table("replace", "terrains"), move_table("collect", "tiles")


@tagged("gained")
class Gained(Event):
    seat: Seat
    resources: Cubes
    source: Source


@tagged("receive_resource")
class ReceiveResource(Task):
    seat: Seat
    resource: str
    amount: int
    source: Source

    def possible(self, state: State) -> bool:
        player = state.board.players[self.seat]
        allowed = may_gain(state.rules, state.board, player, self.resource)
        return allowed and state.board.bank[self.resource] > 0

    def in_full(self, state: State) -> bool:
        return self.possible(state) and state.board.bank[self.resource] >= at_least(self.amount)

    def run(self, state: State) -> None:
        board = state.board
        if self.amount and self.possible(state):
            amount = bank.withdraw(board, board.players[self.seat], self.resource, self.amount)
            state.tell(Gained(self.seat, {self.resource: amount}, self.source))


@tagged("gain_resources")
class GainResources(Repeated):
    seat: Seat
    resources: tuple[str, ...]
    left: int
    source: Source

    secret = False

    def moves(self, state: State) -> list[Move]:
        rules, board, player = state.rules, state.board, state.board.players[self.seat]
        return [
            GAIN[id]
            for id, stock in board.bank.items()
            if stock > 0 and selects_id(self.resources, id) and may_gain(rules, board, player, id)
        ]

    def apply(self, state: State, move: Move) -> Choice | None:
        ReceiveResource(self.seat, move.args[0], 1, self.source).run(state)
        return self.rest(state)

    def why_not(self, state: State, move: Move) -> str | None:
        resource = object_of(move, GAIN)
        if state.board.bank.get(resource) == 0:
            return f"the bank has no {state.rules.resources[resource].name}"
        return None


@performs(one_offs.Gain)
def _gain(board: Board, seat: Seat, effect: one_offs.Gain, source: Source) -> Step:
    if len(effect.gain) == 1 and effect.gain[0] != ANY:
        return ReceiveResource(seat, effect.gain[0], effect.amount, source)
    return GainResources(seat, effect.gain, effect.amount, source)


@tagged("gain_units")
class GainUnits(Repeated):
    seat: Seat
    units: tuple[str, ...]
    age: str | None
    """If given, only units of just this age."""
    left: int
    source: Source
    until: Until | None = None
    joins: str | None = None
    cultures: tuple[str, ...] | None = None
    dead: str = ""
    """Only those whose tally begins so, if it is one of `DEAD`."""

    secret = False

    def moves(self, state: State) -> list[Move]:
        player = state.board.players[self.seat]
        culture = state.rules.index.cultures[player.culture]
        ids: dict[str, object] = {}
        for name, each in state.rules.cultures.items():
            if selects_id(self.cultures or (player.culture,), name):
                ids.update(each.units)
        return [
            GAIN[id]
            for id in ids
            for unit in [culture.ownable[id]]
            if (selects(self.units, culture.unit_labels[id]) if unit.for_sale else id in self.units)
            and (not self.dead or self.dead + id in player.tallies)
            and self.age in (None, unit.age)
            and (not self.joins or self._can_join(state, id))
            and may_have_unit(state.rules, state.board, player, id)
        ]

    def apply(self, state: State, move: Move) -> Choice | None:
        player = state.board.players[self.seat]
        unit = move.args[0]
        effects = gain_piece(state, player, "units", unit, {}, self.source)
        if self.dead:
            unbury(player, unit)
        if self.until:
            player.borrowed = added(player.borrowed, f"{self.until}.{unit}")
        if self.joins:
            side = state.battle.sides(self.seat)[0]
            side.army = added(side.army, unit)
            side.reinforcements += 1
            state.tell(Reinforced(self.seat, unit))
        return carry_on(state, effects, self.rest(state))

    def _can_join(self, state: State, unit: str) -> bool:
        battle = state.board.battle
        if battle is None or not battle.shown or battle.decided:
            return False
        side = battle.sides(self.seat)[0]
        return (
            side.seat == self.seat
            and side.reinforcements < state.rules.rules.reinforcements
            and (self.joins == "army" or unit in side.army)
        )


@performs(one_offs.Recruit)
def _recruit(board: Board, seat: Seat, effect: one_offs.Recruit, source: Source) -> Step:
    age = board.players[seat].age if effect.of_current_age else None
    terms = effect.until, effect.joins, effect.culture, DEAD.get(effect.from_the_dead or "", "")
    return GainUnits(seat, effect.recruit, age, effect.amount, source, *terms)


@tagged("gain_buildings")
class GainBuildings(Repeated):
    seat: Seat
    buildings: tuple[str, ...]
    left: int
    source: Source

    secret = False

    def moves(self, state: State) -> list[Move]:
        player = state.board.players[self.seat]
        return [
            GAIN[id]
            for id, building in state.rules.buildings.items()
            if (selects_id(self.buildings, id) if building.for_sale else id in self.buildings)
            and may_have_building(state.rules, state.board, player, id)
        ]

    def apply(self, state: State, move: Move) -> Choice | None:
        player = state.board.players[self.seat]
        effects = gain_piece(state, player, "buildings", move.args[0], {}, self.source)
        return carry_on(state, effects, self.rest(state))


@performs(one_offs.Build)
def _build(board: Board, seat: Seat, effect: one_offs.Build, source: Source) -> Step:
    return GainBuildings(seat, effect.build, effect.amount, source)


@tagged("extra_plays_gained")
class ExtraPlaysGained(Event):
    seat: Seat
    amount: int


@tagged("receive_extra_plays")
class ReceiveExtraPlays(Task):
    seat: Seat
    amount: int

    def run(self, state: State) -> None:
        player = state.board.players[self.seat]
        # No more could be used, and a save has room for only so large a number.
        if gained := min(self.amount, state.rules.rules.extra_rounds - player.extra_plays):
            player.extra_plays += gained
            state.tell(ExtraPlaysGained(self.seat, gained))


@tagged("receive_plays_at_once")
class ReceivePlaysAtOnce(Task):
    seat: Seat
    amount: int

    def run(self, state: State) -> None:
        player = state.board.players[self.seat]
        had = player.tallies.count(PLAY_DUE) + player.tallies.count(PLAY_MADE)
        if (gained := min(self.amount, state.rules.rules.extra_rounds - had)) > 0:
            player.tallies = joined(player.tallies, [PLAY_DUE] * gained)
            state.tell(ExtraPlaysGained(self.seat, gained))


@performs(one_offs.ExtraPlays)
def _extra_plays(board: Board, seat: Seat, effect: one_offs.ExtraPlays, source: Source) -> Step:
    return (ReceivePlaysAtOnce if effect.at_once else ReceiveExtraPlays)(seat, effect.extra_plays)


@performs(one_offs.Discover)
def _discover(board: Board, seat: Seat, effect: one_offs.Discover, source: Source) -> Step:
    return DrawTiles(effect.discover, (seat,) * effect.picks)


@tagged("gain_upgrades")
class GainUpgrades(Repeated):
    seat: Seat
    upgrades: tuple[str, ...]
    left: int
    source: Source

    secret = False

    def moves(self, state: State) -> list[Move]:
        rules, player = state.rules, state.board.players[self.seat]
        return [
            GAIN[id]
            for id in rules.upgrades
            if selects(self.upgrades, rules.index.labels("upgrades", id, player.culture))
            and may_have_upgrade(rules, state.board, player, id)
        ]

    def apply(self, state: State, move: Move) -> Choice | None:
        player = state.board.players[self.seat]
        effects = gain_piece(state, player, "upgrades", move.args[0], {}, self.source)
        return carry_on(state, effects, self.rest(state))


@performs(one_offs.GainUpgrade)
def _upgrade(board: Board, seat: Seat, effect: one_offs.GainUpgrade, source: Source) -> Step:
    return GainUpgrades(seat, effect.upgrade, effect.amount, source)


@tagged("gain_tiles")
class GainTiles(Repeated):
    seat: Seat
    tiles: tuple[str, ...]
    left: int
    source: Source

    secret = False

    def moves(self, state: State) -> list[Move]:
        rules, player = state.rules, state.board.players[self.seat]
        return [
            GAIN[id]
            for id in kinds(state.board.pool)
            if selects(self.tiles, rules.index.tile_labels[id]) and has_room(rules, player, id)
        ]

    def copies(self, state: State, move: Move) -> int:
        return state.board.pool.count(move.args[0])

    def apply(self, state: State, move: Move) -> Choice | None:
        state.board.pool = removed(state.board.pool, move.args[0])
        effects = take_tile(state, state.board.players[self.seat], move.args[0])
        return carry_on(state, effects, self.rest(state))


@performs(one_offs.GainTile)
def _gain_tile(board: Board, seat: Seat, effect: one_offs.GainTile, source: Source) -> Step:
    return GainTiles(seat, effect.gain_tile, effect.amount, source)


def yield_of_next(rules: Rules, board: Board, player: Player, tile: str, earlier: Bag) -> Cubes:
    """Of like tiles, those with a worker are collected from first."""
    standing = [each for each in player.workers if each[1] == tile][earlier.count(tile) :]
    return yield_of(rules, board, evolve(player, tiles=(tile,)), ALL, tuple(standing[:1]))


@tagged("tile_harvested")
class TileHarvested(Event):
    seat: Seat
    tile: str


@tagged("collect_from_tiles")
class CollectFromTiles(Repeated):
    seat: Seat
    tiles: tuple[str, ...]
    left: int
    source: Source
    collected: Bag = ()

    secret = False

    def moves(self, state: State) -> list[Move]:
        labels = state.rules.index.tile_labels
        rest = without(state.board.players[self.seat].tiles, self.collected)
        tiles = [id for id in rest if selects(self.tiles, labels[id])]
        # With all of them to be had, their order is not worth asking.
        return [COLLECT[id] for id in kinds(tuple(tiles[: 1 if len(tiles) <= self.left else None]))]

    def in_full(self, state: State) -> bool:
        labels, owned = state.rules.index.tile_labels, state.board.players[self.seat].tiles
        return sum(selects(self.tiles, labels[id]) for id in owned) >= at_least(self.left)

    def apply(self, state: State, move: Move) -> Choice | None:
        tile, player = move.args[0], state.board.players[self.seat]
        cubes = yield_of_next(state.rules, state.board, player, tile, self.collected)
        state.tell(TileHarvested(self.seat, tile))
        for resource, amount in cubes.items():
            ReceiveResource(self.seat, resource, amount, self.source).run(state)
        return self.rest(state, collected=added(self.collected, tile))


@performs(one_offs.Collect)
def _collect(board: Board, seat: Seat, effect: one_offs.Collect, source: Source) -> Step:
    return CollectFromTiles(seat, effect.collect, effect.amount, source)


@tagged("receive_ages")
class ReceiveAges(Task):
    seat: Seat
    left: int

    def possible(self, state: State) -> bool:
        return state.board.players[self.seat].age in state.rules.index.next_age

    def run(self, state: State) -> None:
        if self.possible(state):
            player = state.board.players[self.seat]
            if self.left > 1:
                state.then(ReceiveAges(self.seat, self.left - 1))
            enter_age(state, player, state.rules.index.next_age[player.age], {})


@tagged("age_lost")
class AgeLost(Event):
    seat: Seat
    age: str
    """The one that the player is now in."""


@tagged("forfeit_ages")
class ForfeitAges(Task):
    seat: Seat
    left: int

    def possible(self, state: State) -> bool:
        return state.board.players[self.seat].age != state.rules.index.first_age

    def run(self, state: State) -> None:
        if self.possible(state):
            player = state.board.players[self.seat]
            rank = max(0, state.rules.index.age_rank[player.age] - self.left)
            player.age = [*state.rules.ages][rank]
            state.tell(AgeLost(self.seat, player.age))


@performs(one_offs.Advance)
def _advance(board: Board, seat: Seat, effect: one_offs.Advance, source: Source) -> Step:
    return (ReceiveAges if effect.advance > 0 else ForfeitAges)(seat, abs(effect.advance))


@tagged("start_taken")
class StartTaken(Event):
    seat: Seat


@tagged("take_start")
class TakeStart(Task):
    seat: Seat

    def run(self, state: State) -> None:
        state.board.next_start = self.seat
        state.tell(StartTaken(self.seat))


@performs(one_offs.GoFirst)
def _go_first(board: Board, seat: Seat, effect: one_offs.GoFirst, source: Source) -> Step:
    return TakeStart(seat)


@performs(one_offs.PlaceWorkers)
def _place_workers(board: Board, seat: Seat, effect: one_offs.PlaceWorkers, source: Source) -> Step:
    return KeepOrArrange(seat, ALL)


@tagged("space_gained")
class SpaceGained(Event):
    seat: Seat
    terrain: str
    instead_of: str | None


@tagged("receive_spaces")
class ReceiveSpaces(Task):
    seat: Seat
    terrain: str
    instead_of: str | None
    amount: int

    def possible(self, state: State) -> bool:
        player = state.board.players[self.seat]
        if self.instead_of and not free_spaces(state.rules, player).get(self.instead_of):
            return False
        return len(player.spaces) < MOST_SPACES and self.terrain != self.instead_of

    def run(self, state: State) -> None:
        player = state.board.players[self.seat]
        for _ in range(self.amount):
            if self.possible(state):
                player.spaces = added(player.spaces, self._change(player))
                state.tell(SpaceGained(self.seat, self.terrain, self.instead_of))

    def _change(self, player: Player) -> str:
        """Changing a space that was itself gained or changed amends that, as a bag has no order."""
        for name in player.spaces:
            new, dot, old = name.partition(".")
            if new == self.instead_of:
                player.spaces = removed(player.spaces, name)
                return f"{self.terrain}{dot}{old}"
        return f"{self.terrain}.{self.instead_of}" if self.instead_of else self.terrain


@tagged("replace_spaces")
class ReplaceSpaces(Repeated):
    seat: Seat
    terrain: str
    terrains: tuple[str, ...]
    left: int

    secret = False

    def moves(self, state: State) -> list[Move]:
        return [
            REPLACE[id]
            for id in state.rules.terrains
            if selects_id(self.terrains, id)
            and ReceiveSpaces(self.seat, self.terrain, id, 1).possible(state)
        ]

    def apply(self, state: State, move: Move) -> Choice | None:
        ReceiveSpaces(self.seat, self.terrain, move.args[0], 1).run(state)
        return self.rest(state)


@performs(one_offs.AddSpace)
def _add_space(board: Board, seat: Seat, effect: one_offs.AddSpace, source: Source) -> Step:
    if effect.instead_of:
        return ReplaceSpaces(seat, effect.add_space, effect.instead_of, effect.amount)
    return ReceiveSpaces(seat, effect.add_space, None, effect.amount)
