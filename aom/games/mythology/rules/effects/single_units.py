"""One-off effects that make one unit differ from its kind, or bring one for a single battle."""

from aom.core.bags import Bag, added, kinds, removed, without
from aom.core.moves import Move
from aom.core.seats import Seat
from aom.core.tagged import tagged
from aom.games.mythology.model import battle_effects
from aom.games.mythology.model.battle_effects import Target
from aom.games.mythology.model.index import Source, selects
from aom.games.mythology.model.marked_units import SUMMONED, kind_of, marked, marks_of, origin_of
from aom.games.mythology.model.notation import DECLINE, move_table
from aom.games.mythology.rules.board import Board, Side
from aom.games.mythology.rules.effects.resolving import performs
from aom.games.mythology.rules.events import Event, Tally
from aom.games.mythology.rules.holdings import change_unit, lift_spare_workers, may_have_unit
from aom.games.mythology.rules.state import Choice, Repeated, State, Step, Task

ALTER, SUMMON = move_table("alter", "units"), move_table("summon", "units")
LEND = move_table("lend", "units")


def _side_of(board: Board, seat: Seat) -> Side | None:
    side = board.battle.sides(seat)[0] if board.battle else None
    return side if side and side.seat == seat else None


def _fitting(state: State, seat: Seat, units: Bag, selector: tuple[str, ...]) -> list[str]:
    labels = state.rules.index.cultures[state.board.players[seat].culture].unit_labels
    return [unit for unit in kinds(units) if selects(selector, labels[unit])]


def _ownable(state: State, seat: Seat, unit: str) -> bool:
    return unit in state.rules.index.cultures[state.board.players[seat].culture].ownable


@tagged("unit_changed")
class UnitChanged(Event):
    seat: Seat
    unit: str
    becomes: str
    source: Source
    in_army: bool
    fighting: bool


@tagged("change_units")
class ChangeUnits(Repeated):
    """It gives a unit a `mark`, or else the kind that it `becomes`."""

    seat: Seat
    units: tuple[str, ...]
    left: int
    source: Source
    target: Target
    mark: str | None
    becomes: str | None
    sheds: bool = False
    """Whether the `mark` is taken away instead."""

    secret = False

    def owner(self, board: Board) -> Seat | None:
        if self.target in ("own", "fighter"):
            return self.seat
        battle = _side_of(board, self.seat) and board.battle
        return battle.sides(self.seat)[1].seat if battle else None

    def changed(self, unit: str) -> str:
        marks = {*marks_of(unit), *filter(None, [self.mark])}
        return marked(self.becomes or unit, marks - {self.mark} if self.sheds else marks)

    def _army(self, board: Board, owner: Seat) -> Side | None:
        """None outside a battle, before its armies are shown and once they are at home."""
        side, battle = _side_of(board, owner), board.battle
        return side if side and battle and battle.shown and not side.disbanded else None

    def moves(self, state: State) -> list[Move]:
        if (owner := self.owner(state.board)) is None:
            return []
        side = self._army(state.board, owner)
        units = side.army if side else state.board.players[owner].units
        if self.target in ("fighter", "opponent"):
            units = (side.fighter,) if side and side.fighter in units and side.fighter else ()
            units = () if side and side.fighter_gone else units
        return [
            ALTER[unit]
            for unit in _fitting(state, owner, units, self.units)
            if self.changed(unit) != unit and self._has_room(state, owner, unit)
        ]

    def copies(self, state: State, move: Move) -> int:
        owner = self.owner(state.board) or self.seat
        side = self._army(state.board, owner)
        return (side.army if side else state.board.players[owner].units).count(move.args[0])

    def _has_room(self, state: State, owner: Seat, unit: str) -> bool:
        new = self.changed(unit)
        if kind_of(new) == kind_of(unit):
            return _ownable(state, owner, new)
        board = state.board.copy()
        after = board.players[owner]
        after.units = removed(after.units, unit)
        return may_have_unit(state.rules, board, after, new)

    def apply(self, state: State, move: Move) -> Choice | None:
        owner, unit = self.owner(state.board), move.args[0]
        assert owner is not None
        player, side, new = (
            state.board.players[owner],
            self._army(state.board, owner),
            self.changed(unit),
        )
        fighting = bool(side and side.change(unit, new, self.target in ("fighter", "opponent")))
        change_unit(player, unit, new)
        state.tell(UnitChanged(owner, unit, new, self.source, side is not None, fighting))
        lift_spare_workers(state, player)
        return self.rest(state)


@performs(battle_effects.Mark)
def _mark(board: Board, seat: Seat, effect: battle_effects.Mark, source: Source) -> Step:
    return ChangeUnits(seat, effect.units, effect.amount, source, effect.target, effect.mark, None)


@performs(battle_effects.Unmark)
def _unmark(board: Board, seat: Seat, effect: battle_effects.Unmark, source: Source) -> Step:
    terms = effect.units, effect.amount, source, effect.target, effect.unmark
    return ChangeUnits(seat, *terms, None, sheds=True)


@performs(battle_effects.Transform)
def _transform(board: Board, seat: Seat, effect: battle_effects.Transform, source: Source) -> Step:
    becomes = effect.transform
    return ChangeUnits(seat, effect.units, effect.amount, source, effect.target, None, becomes)


@tagged("unit_summoned")
class UnitSummoned(Event):
    seat: Seat
    unit: str
    source: Source

    def tally(self) -> Tally:
        return {("most_units", self.seat): 1}


@tagged("summon_units")
class SummonUnits(Repeated):
    seat: Seat
    units: tuple[str, ...]
    left: int
    source: Source
    copy_of: Target | None

    secret = False
    in_battle = True

    def moves(self, state: State) -> list[Move]:
        side, enemy = state.battle.sides(self.seat)
        if not _can_be_joined(state, side):
            return []
        culture = state.rules.index.cultures[state.board.players[self.seat].culture]
        named = [kind_of(id) for id in self.units if id in culture.ownable]
        pool = (*culture.units, *named)
        if self.copy_of:
            pool = tuple(map(kind_of, (side if self.copy_of == "own" else enemy).army))
        wanted = tuple(map(kind_of, self.units))
        return [SUMMON[unit] for unit in _fitting(state, self.seat, tuple(sorted(pool)), wanted)]

    def apply(self, state: State, move: Move) -> Choice | None:
        unit = marked(move.args[0], [SUMMONED])
        _join(state, self.seat, unit)
        state.tell(UnitSummoned(self.seat, unit, self.source))
        return self.rest(state)


@performs(battle_effects.Summon)
def _summon(board: Board, seat: Seat, effect: battle_effects.Summon, source: Source) -> Step:
    return SummonUnits(seat, effect.summon, effect.amount, source, effect.copy_of)


def _can_be_joined(state: State, side: Side) -> bool:
    battle = state.battle
    goes_on = battle.sides(side.seat)[1].army and not (battle.retreated or battle.awarded)
    return bool(goes_on) and side.reinforcements < state.rules.rules.reinforcements


def _join(state: State, seat: Seat, unit: str) -> None:
    side, player = state.battle.sides(seat)[0], state.board.players[seat]
    side.army, player.units = added(side.army, unit), added(player.units, unit)
    side.reinforcements += 1


@tagged("unit_lent")
class UnitLent(Event):
    """`unit` is as the borrower, `seat`, has it."""

    seat: Seat
    unit: str
    lender: Seat

    def tally(self) -> Tally:
        return {("most_units", self.seat): 1, ("most_units", self.lender): -1}


@tagged("call_for_help")
class CallForHelp(Task):
    seat: Seat
    units: tuple[str, ...]

    def run(self, state: State) -> None:
        others = [x for x in state.board.playing(self.seat) if not _side_of(state.board, x)]
        state.then(*(LendUnit(seat, self.seat, self.units) for seat in others))


@tagged("lend_unit")
class LendUnit(Choice):
    seat: Seat
    borrower: Seat
    units: tuple[str, ...]

    secret = False

    def _lent(self, unit: str) -> str:
        return marked(unit, [*marks_of(unit), self.seat])

    def moves(self, state: State) -> list[Move]:
        if not _can_be_joined(state, state.battle.sides(self.borrower)[0]):
            return []
        lender = state.board.players[self.seat]
        lasting = without(lender.units, [loan.partition(".")[2] for loan in lender.borrowed])
        own = _fitting(state, self.seat, lasting, self.units)
        moves = [LEND[unit] for unit in own if _ownable(state, self.borrower, self._lent(unit))]
        return [*moves, DECLINE] if moves else []

    def apply(self, state: State, move: Move) -> None:
        if move == DECLINE:
            return
        lender, side = state.board.players[self.seat], state.battle.sides(self.borrower)[0]
        lender.units = removed(lender.units, move.args[0])
        _join(state, self.borrower, self._lent(move.args[0]))
        side.allies = tuple(sorted({*side.allies, self.seat}))
        state.tell(UnitLent(self.borrower, self._lent(move.args[0]), self.seat))
        lift_spare_workers(state, lender)


@performs(battle_effects.Borrow)
def _borrow(board: Board, seat: Seat, effect: battle_effects.Borrow, source: Source) -> Step:
    return CallForHelp(seat, effect.borrow)


@tagged("unit_departed")
class UnitDeparted(Event):
    """After the battle, a unit has gone back to its lender, or with none has vanished."""

    seat: Seat
    unit: str
    lender: Seat | None

    def tally(self) -> Tally:
        return {("most_units", self.seat): -1} | (
            {("most_units", self.lender): 1} if self.lender else {}
        )


def end_passing_marks(state: State, seat: Seat) -> None:
    """At the end of this player's battle."""
    players, kept = state.board.players, state.rules.index.kept_marks
    player = players[seat]
    for unit in [each for each in player.units if marks_of(each)]:
        after = marked(unit, [each for each in marks_of(unit) if each in kept])
        if not (origin := origin_of(unit)):
            change_unit(player, unit, after)
            continue
        player.units = removed(player.units, unit)
        # The lender may have been given the last figure meanwhile.
        home = origin in players and may_have_unit(state.rules, state.board, players[origin], after)
        lender = origin if home else None
        if lender:
            players[lender].units = added(players[lender].units, after)
        state.tell(UnitDeparted(seat, unit, lender))
    lift_spare_workers(state, player)
