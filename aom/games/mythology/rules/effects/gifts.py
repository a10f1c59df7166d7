"""One-off effects that concern only the player and the bank."""

from aom.core.bags import added, kinds
from aom.core.moves import DONE, Move
from aom.core.seats import Seat
from aom.core.tagged import tagged
from aom.games.mythology.model import one_offs
from aom.games.mythology.model.index import Source, selects, selects_id
from aom.games.mythology.model.notation import GAIN, SACRIFICE, object_of
from aom.games.mythology.model.references import ANY
from aom.games.mythology.rules import bank, ending
from aom.games.mythology.rules.actions.explore import DrawTiles
from aom.games.mythology.rules.board import Board, Cubes, Player
from aom.games.mythology.rules.effects.triggers import performs, steps_for
from aom.games.mythology.rules.events import Built, Event, Recruited, Tally
from aom.games.mythology.rules.hands import DrawCards
from aom.games.mythology.rules.holdings import at_home, lose_unit, may_have_building, may_have_unit
from aom.games.mythology.rules.state import Choice, Repeated, State, Step, Task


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
        return state.board.bank[self.resource] > 0

    def run(self, state: State) -> None:
        board = state.board
        amount = bank.withdraw(board, board.players[self.seat], self.resource, self.amount)
        if amount:
            state.tell(Gained(self.seat, {self.resource: amount}, self.source))


@tagged("gain_resources")
class GainResources(Repeated):
    seat: Seat
    resources: tuple[str, ...]
    left: int
    source: Source

    secret = False

    def moves(self, state: State) -> list[Move]:
        return [
            GAIN[resource]
            for resource, stock in state.board.bank.items()
            if stock and selects_id(self.resources, resource)
        ]

    def apply(self, state: State, move: Move) -> Choice | None:
        ReceiveResource(self.seat, move.args[0], 1, self.source).run(state)
        if self.left == 1:
            return None
        return GainResources(self.seat, self.resources, self.left - 1, self.source)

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

    secret = False

    def moves(self, state: State) -> list[Move]:
        player = state.board.players[self.seat]
        culture = state.rules.index.cultures[player.culture]
        return [
            GAIN[id]
            for id, unit in culture.units.items()
            if selects(self.units, culture.unit_labels[id])
            and self.age in (None, unit.age)
            and may_have_unit(state.rules, player, id)
        ]

    def apply(self, state: State, move: Move) -> Choice | None:
        gain_unit(state, state.board.players[self.seat], move.args[0], {}, self.source)
        if self.left == 1:
            return None
        return GainUnits(self.seat, self.units, self.age, self.left - 1, self.source)


@performs(one_offs.Recruit)
def _recruit(board: Board, seat: Seat, effect: one_offs.Recruit, source: Source) -> Step:
    age = board.players[seat].age if effect.of_current_age else None
    return GainUnits(seat, effect.recruit, age, effect.amount, source)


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
            GAIN[building]
            for building in state.rules.buildings
            if selects_id(self.buildings, building)
            and may_have_building(state.rules, player, building)
        ]

    def apply(self, state: State, move: Move) -> Choice | None:
        rest = GainBuildings(self.seat, self.buildings, self.left - 1, self.source)
        player = state.board.players[self.seat]
        return gain_building(
            state, player, move.args[0], {}, self.source, rest if rest.left else None
        )


@performs(one_offs.Build)
def _build(board: Board, seat: Seat, effect: one_offs.Build, source: Source) -> Step:
    return GainBuildings(seat, effect.build, effect.amount, source)


@tagged("sacrificed")
class Sacrificed(Event):
    seat: Seat
    unit: str

    def tally(self) -> Tally:
        return {("most_units", self.seat): -1}


@tagged("sacrifice_units")
class SacrificeUnits(Repeated):
    seat: Seat
    units: tuple[str, ...]
    left: int
    may_stop: bool
    becomes: str | None
    source: Source
    begun: bool = False

    secret = False

    def moves(self, state: State) -> list[Move]:
        player = state.board.players[self.seat]
        labels = state.rules.index.cultures[player.culture].unit_labels
        moves = [
            SACRIFICE[unit]
            for unit in kinds(at_home(state.board, player))
            if selects(self.units, labels[unit])
        ]
        return [*moves, DONE] if moves and self.may_stop and self.begun else moves

    def apply(self, state: State, move: Move) -> Choice | None:
        if move == DONE:
            return None
        player = state.board.players[self.seat]
        state.tell(Sacrificed(self.seat, move.args[0]))
        lose_unit(state, player, move.args[0])
        if self.becomes is not None and may_have_unit(state.rules, player, self.becomes):
            gain_unit(state, player, self.becomes, {}, self.source)
        if self.left == 1:
            return None
        return SacrificeUnits(
            self.seat, self.units, self.left - 1, self.may_stop, self.becomes, self.source, True
        )


@performs(one_offs.Sacrifice)
def _sacrifice(board: Board, seat: Seat, effect: one_offs.Sacrifice, source: Source) -> Step:
    return SacrificeUnits(
        seat, effect.sacrifice, effect.amount, effect.may_stop, effect.becomes, source
    )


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


@performs(one_offs.ExtraPlays)
def _extra_plays(board: Board, seat: Seat, effect: one_offs.ExtraPlays, source: Source) -> Step:
    return ReceiveExtraPlays(seat, effect.extra_plays)


@tagged("receive_victory")
class ReceiveVictory(Task):
    seat: Seat
    amount: int
    source: Source

    def possible(self, state: State) -> bool:
        return state.board.victory_bank > 0

    def run(self, state: State) -> None:
        bank.withdraw_victory(state, state.board.players[self.seat], self.amount, self.source, {})


@performs(one_offs.Score)
def _score(board: Board, seat: Seat, effect: one_offs.Score, source: Source) -> Step:
    return ReceiveVictory(seat, effect.score, source)


@tagged("claim_victory_card")
class ClaimVictoryCard(Task):
    seat: Seat
    card: str

    def run(self, state: State) -> None:
        bank.claim(state, state.board.players[self.seat], self.card)


@performs(one_offs.Claim)
def _claim(board: Board, seat: Seat, effect: one_offs.Claim, source: Source) -> Step:
    return ClaimVictoryCard(seat, effect.claim)


@tagged("end_game")
class EndGame(Task):
    source: Source

    def run(self, state: State) -> None:
        ending.end_game(state, self.source.id)


@performs(one_offs.End)
def _end(board: Board, seat: Seat, effect: one_offs.End, source: Source) -> Step:
    return EndGame(source)


@performs(one_offs.Discover)
def _discover(board: Board, seat: Seat, effect: one_offs.Discover, source: Source) -> Step:
    return DrawTiles(effect.discover, (seat,) * effect.picks)


@performs(one_offs.DrawCards)
def _draw_cards(board: Board, seat: Seat, effect: one_offs.DrawCards, source: Source) -> Step:
    return DrawCards(seat, effect.draw_cards)


def gain_unit(state: State, player: Player, unit: str, paid: Cubes, source: Source | None) -> None:
    player.units = added(player.units, unit)
    state.tell(Recruited(player.seat, unit, paid, source))


def gain_building(
    state: State,
    player: Player,
    building: str,
    paid: Cubes,
    source: Source | None,
    rest: Choice | None,
) -> Choice | None:
    """Gives back the `rest` of the choice, unless the building's own effects must come first."""
    player.buildings = added(player.buildings, building)
    state.tell(Built(player.seat, building, paid, source))
    clauses = state.rules.index.building_clauses[building]
    effects = steps_for(state, player.seat, clauses, "now")
    if not effects:
        return rest
    state.then(*effects, *([rest] if rest else []))
    return None
