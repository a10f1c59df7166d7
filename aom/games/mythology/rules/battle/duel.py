"""A duel: the secret picks, substitutes, tactics and the dice."""

from collections.abc import Iterable

from aom.core.bags import Bag, added, kinds, without
from aom.core.moves import Move, MoveTable
from aom.core.seats import Seat
from aom.core.sharing import shared
from aom.core.tagged import tagged
from aom.games.mythology.model.battle_effects import Challenge, Retreat, Scout, Substitute
from aom.games.mythology.model.index import Topic, selects
from aom.games.mythology.model.marked_units import kind_of
from aom.games.mythology.model.notation import (
    DECLINE,
    RETREAT,
    SEND,
    SUBSTITUTE,
    USE,
    move_table,
    object_of,
)
from aom.games.mythology.rules import events as e
from aom.games.mythology.rules.bank import can_pay, pay
from aom.games.mythology.rules.battle.casualties import settle_duel, withdraw
from aom.games.mythology.rules.battle.dice import Roll, throw
from aom.games.mythology.rules.battle.events import (
    CalledOut,
    CouldNotHurt,
    DiceScored,
    DuelCutShort,
    DuelDrawn,
    DuelsRanOut,
    StruckFirst,
)
from aom.games.mythology.rules.battle.odds import rerolls_ties
from aom.games.mythology.rules.battle.spoils import end_battle
from aom.games.mythology.rules.battle.strength import (
    Strength,
    Style,
    strengths_now,
    tactics,
)
from aom.games.mythology.rules.board import Battle, Side
from aom.games.mythology.rules.effects.in_force import in_battle, in_duel, labels_of, may_have
from aom.games.mythology.rules.effects.triggers import steps_for
from aom.games.mythology.rules.refusals import too_dear
from aom.games.mythology.rules.state import Choice, State, Step, Task, stacked
from aom.games.mythology.rules.upkeep import expire

CHALLENGE = move_table("challenge", "units")


@tagged("next_duel")
class NextDuel(Task):
    def run(self, state: State) -> None:
        battle = state.battle
        for side in (battle.attacker, battle.defender):
            side.fighter = side.tactic = None
            side.fighter_gone, side.faces = False, ()
        if state.rules.index.lasting:
            expire(state, "duel")
        if is_over(state):
            end_battle(state)
        elif Scout in state.rules.index.used and (seat := _scouted(state)):
            state.then(SendInTheOpen(seat), self)
        else:
            state.steps += self, shared(SendUnit, battle.attacker.seat)


def _scouted(state: State) -> Seat | None:
    """The seat that has to show its fighter first, if just one does."""
    battle = state.battle
    seats = [
        enemy.seat
        for side, enemy in (battle.sides(x.seat) for x in (battle.attacker, battle.defender))
        if any(
            type(each.effect) is Scout and each.effect.scout == "fighter"
            for each in in_battle(state.rules, state.board, battle, side)
        )
    ]
    return seats[0] if len(seats) == 1 else None


def is_over(state: State) -> bool:
    """Asked between duels. It awards a battle that has had its last."""
    battle, settings = state.battle, state.rules.rules
    if battle.duels == settings.most_duels and not battle.decided:
        attacker, defender = battle.attacker, battle.defender
        attacker_won = {
            "attacker": True,
            "defender": False,
            "more_units": len(attacker.army) > len(defender.army),
            "more_kills": attacker.kills > defender.kills,
        }[settings.stalemate]
        battle.awarded = (attacker if attacker_won else defender).seat
        state.tell(DuelsRanOut())
    return battle.decided


def sendable(side: Side) -> Iterable[str]:
    return kinds(_ready(side))


def _ready(side: Side) -> Bag:
    if side.stunned and (awake := without(side.army, side.stunned)):
        return (side.holder,) if side.holder and side.holder in awake else awake
    return (side.holder,) if side.holder else side.army


def _retreat_ban(state: State, battle: Battle, seat: Seat) -> str | None:
    rules, board = state.rules, state.board
    early = rules.rules.retreat_before_first_duel
    if Retreat not in rules.index.used:
        return None if battle.duels or early else "nobody may retreat before the first duel"
    for side, ban in zip(battle.sides(seat), ("never", "enemy_never"), strict=True):
        if may_have(rules, board.players[side.seat], Retreat):
            clauses = in_battle(rules, board, battle, side)
            ways = [each.effect.retreat for each in clauses if type(each.effect) is Retreat]
            if ban in ways:
                return "you may not retreat from this battle"
            early = early or (side.seat == seat and "early" in ways)
    if battle.duels or early:
        return None
    exceptions = any(may_have(rules, player, Retreat) for player in board.players.values())
    return f"{'you may not' if exceptions else 'nobody may'} retreat before the first duel"


@tagged("send_unit")
class SendUnit(Choice):
    seat: Seat

    secret = True
    in_battle = True

    def moves(self, state: State) -> tuple[Move, ...]:
        battle = state.battle
        units, banned = _ready(battle.sides(self.seat)[0]), _retreat_ban(state, battle, self.seat)
        return SEND.menu(units) if banned else SEND.menu(units, RETREAT)

    def apply(self, state: State, move: Move) -> None:
        battle = state.battle
        if move == RETREAT:
            battle.retreated, state.picks = self.seat, {}
            state.tell(shared(e.Retreated, self.seat, None))
            return
        state.picks[self.seat] = move.args
        attacking = self.seat == battle.attacker.seat
        state.steps.append(
            shared(SendUnit, battle.defender.seat) if attacking else shared(ShowPicks)
        )

    def why_not(self, state: State, move: Move) -> str | None:
        if move == RETREAT:
            return _retreat_ban(state, state.battle, self.seat)
        unit = object_of(move, SEND)
        if unit in state.battle.sides(self.seat)[0].stunned:
            return f"{unit} is stunned, and sits out this duel"
        if unit in state.battle.sides(self.seat)[0].army:
            return "the winner of a duel must fight the next"
        return f"your army has no {unit}" if unit else None


@tagged("send_in_the_open")
class SendInTheOpen(Choice):
    """In place of the secret picks, against a `scout`."""

    seat: Seat
    unit: str | None = None
    """The enemy's fighter, once it is shown."""

    secret = False
    in_battle = True

    def moves(self, state: State) -> tuple[Move, ...]:
        return SendUnit(self.seat).moves(state)

    def apply(self, state: State, move: Move) -> None:
        enemy = state.battle.sides(self.seat)[1].seat
        if move == RETREAT:
            SendUnit(self.seat).apply(state, move)
        elif self.unit is None:
            state.then(SendInTheOpen(enemy, move.args[0]))
        else:
            state.picks = {self.seat: move.args, enemy: (self.unit,)}
            state.then(shared(ShowPicks))

    def why_not(self, state: State, move: Move) -> str | None:
        return SendUnit(self.seat).why_not(state, move)


@tagged("show_picks")
class ShowPicks(Task):
    def run(self, state: State) -> None:
        state.reveal()
        battle = state.battle
        first, second = battle.attacker.seat, battle.defender.seat
        (attacking,), (defending,) = state.picks.pop(first), state.picks.pop(second)
        battle.attacker.fighter, battle.defender.fighter = attacking, defending
        battle.duels += 1
        battle.attacker.stunned = battle.defender.stunned = ()
        if state.logged:
            state.tell(shared(e.DuelBegan, battle.duels, first, attacking, second, defending))
        cultures, players = state.rules.index.cultures, state.board.players
        ours, theirs = cultures[players[first].culture], cultures[players[second].culture]
        state.steps += shared(_duel_steps, first, second, ours.features, theirs.features)


def _duel_steps(first: Seat, second: Seat, *features: frozenset[Topic]) -> tuple[Step, ...]:
    """Steps that neither culture can ever use are left out."""
    used = features[0] | features[1]
    return stacked(
        *(StepIn(first), StepIn(second)) * (Substitute in used),
        *(CallOut(first), CallOut(second)) * (Challenge in used),
        *(UseTactic(first), UseTactic(second)),
        *(FaceOff(),) * ("duel" in used),
        RollDice(),
    )


def _pairing(state: State, seat: Seat) -> tuple[Side, str, str]:
    """A seat's side, its fighter, and that fighter's opponent."""
    side, enemy = state.battle.sides(seat)
    assert side.fighter is not None and enemy.fighter is not None
    return side, side.fighter, enemy.fighter


def _other_fighters(
    state: State, seat: Seat, kind: type[Substitute | Challenge], side: Side, verb: MoveTable
) -> list[Move]:
    """The moves that put another unit of a side into the duel, by the seat's effects of a kind."""
    if len(side.army) == 1 and side.fighter in side.army:
        return []
    rules, board, moves = state.rules, state.board, []
    for clause in in_duel(rules, board, state.battle, *_pairing(state, seat)):
        for unit in side.army if type(clause.effect) is kind else ():
            fits = selects(getattr(clause.effect, kind.verb()), labels_of(rules, board, side, unit))
            if fits and unit != side.fighter:
                moves.append(verb[unit])
    return [*dict.fromkeys(moves), DECLINE] if moves else []


@tagged("step_in")
class StepIn(Choice):
    seat: Seat

    secret = False
    in_battle = True

    def moves(self, state: State) -> list[Move]:
        if not may_have(state.rules, state.board.players[self.seat], Substitute):
            return []
        side = state.battle.sides(self.seat)[0]
        return _other_fighters(state, self.seat, Substitute, side, SUBSTITUTE)

    def apply(self, state: State, move: Move) -> None:
        if move != DECLINE:
            side, fighter, _ = _pairing(state, self.seat)
            side.fighter = move.args[0]
            state.tell(e.Substituted(self.seat, side.fighter, fighter))


@tagged("call_out")
class CallOut(Choice):
    seat: Seat

    secret = False
    in_battle = True

    def moves(self, state: State) -> list[Move]:
        enemy = state.battle.sides(self.seat)[1]
        return _other_fighters(state, self.seat, Challenge, enemy, CHALLENGE)

    def apply(self, state: State, move: Move) -> None:
        if move != DECLINE:
            enemy, picked, _ = _pairing(state, state.battle.sides(self.seat)[1].seat)
            enemy.fighter = move.args[0]
            state.tell(CalledOut(enemy.seat, enemy.fighter, picked))


@tagged("use_tactic")
class UseTactic(Choice):
    seat: Seat

    secret = False
    in_battle = True

    def moves(self, state: State) -> list[Move]:
        moves = []
        for id in self._known(state):
            if can_pay(state.board.players[self.seat], state.rules.abilities[id].cost):
                moves.append(USE[id])
        return [*moves, DECLINE] if moves else moves

    def apply(self, state: State, move: Move) -> None:
        if move != DECLINE:
            side, fighter, _ = _pairing(state, self.seat)
            side.tactic = move.args[0]
            cost = state.rules.abilities[side.tactic].cost
            pay(state.board, state.board.players[self.seat], cost)
            state.tell(e.TacticUsed(self.seat, fighter, side.tactic, cost))

    def why_not(self, state: State, move: Move) -> str | None:
        id = object_of(move, USE)
        if id not in self._known(state):
            return f"your unit cannot use {id} in this duel" if id else None
        ability = state.rules.abilities[id]
        return too_dear(state.rules, state.board.players[self.seat], ability.name, ability.cost)

    def _known(self, state: State) -> list[str]:
        side, fighter, opponent = _pairing(state, self.seat)
        return tactics(state.rules, state.board, state.battle, side, fighter, opponent)


@tagged("face_off")
class FaceOff(Task):
    def run(self, state: State) -> None:
        sides = state.battle.attacker, state.battle.defender
        steps = []
        for side, strength in zip(sides, strengths_now(state), strict=True):
            steps += steps_for(state, side.seat, strength.clauses, "duel")
        state.then(*steps)


def is_cut_short(battle: Battle) -> bool:
    """Whether an effect has left no duel to roll for."""
    return bool(battle.attacker.fighter_gone or battle.defender.fighter_gone or battle.retreated)


@tagged("roll_dice")
class RollDice(Task):
    def run(self, state: State) -> None:
        battle = state.battle
        if is_cut_short(battle):
            state.tell(DuelCutShort())
            return
        attacker, defender = battle.attacker, battle.defender
        attacking, defending = attacker.fighter, defender.fighter
        assert attacking and defending
        first, second = strengths_now(state)
        if state.logged:
            state.tell(e.DiceCounted(attacker.seat, attacking, first.dice, first.parts))
            state.tell(e.DiceCounted(defender.seat, defending, second.dice, second.parts))
        if first.style and second.style:
            roll_in_style(state, first, second, {})
            return
        while True:
            hits = _roll(state, attacker, attacking, first)
            lead = hits - _roll(state, defender, defending, second)
            if margin := lead or first.tie_rank - second.tie_rank:
                break
            state.tell(shared(e.DuelTied))
        conclude(state, first, second, margin, on_tie=not lead)


def roll_in_style(state: State, first: Strength, second: Strength, kept: dict[Seat, int]) -> None:
    """A seat that has `kept` its score does not roll."""
    assert first.style and second.style
    lead = first.tie_rank - second.tie_rank
    margin, on_tie, scores = _styled(state, first.style, second.style, lead, kept)
    conclude(state, first, second, margin, on_tie=on_tie, scores=scores)


def _styled(
    state: State, first: Style, second: Style, tie_lead: int, kept: dict[Seat, int]
) -> tuple[int, bool, tuple[int, ...]]:
    """The attacker's margin, whether it came of a tie, and the two scores if it came of any.

    `odds.outcomes` has the margins' chances.
    """
    battle, deadly = state.battle, state.rules.rules.kill_margin
    fighters = [
        (side.seat, _pairing(state, side.seat)[1], style)
        for side, style in ((battle.attacker, first), (battle.defender, second))
    ]
    if first.harmless or second.harmless:
        for seat, unit, style in fighters:
            if style.harmless:
                state.tell(CouldNotHurt(seat, unit))
        return (second.harmless - first.harmless) * deadly, False, ()
    for (seat, unit, style), margin in zip(fighters, (deadly, -deadly), strict=True):
        for roll, needs in () if kept else style.strikes:
            faces, _, hits = throw(state, roll)
            state.tell(StruckFirst(seat, unit, faces, hits, roll.hit_on, needs))
            if hits >= needs:
                return margin, False, ()
    while True:
        own, theirs = (
            kept.pop(seat) if seat in kept else _score(state, seat, unit, style.roll)
            for seat, unit, style in fighters
        )
        if own != theirs:
            return own - theirs, False, (own, theirs)
        if tie_lead or not rerolls_ties(first, second):
            return (tie_lead > 0) - (tie_lead < 0), True, (own, theirs)
        state.tell(shared(e.DuelTied))


def _score(state: State, seat: Seat, unit: str, roll: Roll) -> int:
    faces, again, score = throw(state, roll)
    if state.rules.index.counts_faces:
        state.battle.sides(seat)[0].faces = faces
    state.tell(DiceScored(seat, unit, faces, score, roll.hit_on, roll.plus, roll.blocked, again))
    return score


@tagged("settle_roll")
class SettleRoll(Task):
    """Waits on the stack while the loser of the roll may `overturn` it."""

    margin: int
    on_tie: bool
    scores: tuple[int, ...] | None
    """None once it is final."""

    def run(self, state: State) -> None:
        if is_cut_short(state.battle):
            state.tell(DuelCutShort())
        else:
            conclude(state, *strengths_now(state), self.margin, on_tie=self.on_tie, scores=None)


def conclude(
    state: State,
    first: Strength,
    second: Strength,
    margin: int,
    *,
    on_tie: bool,
    scores: tuple[int, ...] | None = (),
) -> None:
    """All that follows the dice. A positive margin is the attacker's, and 0 is a draw."""
    battle, settings = state.battle, state.rules.rules
    if state.rules.index.counts_margins:
        battle.margin = abs(margin)
    if not margin:
        _draw(state, first, second)
        return
    winner, won, lost = (
        (battle.attacker, first, second) if margin > 0 else (battle.defender, second, first)
    )
    loser = battle.defender if margin > 0 else battle.attacker
    unit, beaten = winner.fighter, loser.fighter
    assert unit and beaten
    if "outrolled" in state.rules.index.used and scores is not None:
        chances = steps_for(state, loser.seat, lost.clauses, "outrolled", (kind_of(beaten),))
        if chances:
            state.then(*chances, SettleRoll(margin, on_tie, scores))
            return
    if state.logged:
        state.tell(shared(e.DuelWon, winner.seat, unit, loser.seat, beaten, on_tie))
    if state.rules.index.counts_wins:
        winner.wins = added(winner.wins, unit)
    if "duel_won" in state.rules.index.used or "duel_lost" in state.rules.index.used:
        state.then(
            *steps_for(state, winner.seat, won.clauses, "duel_won", (kind_of(beaten),)),
            *steps_for(state, loser.seat, lost.clauses, "duel_lost", (kind_of(beaten),)),
        )
    if settings.winner_stays:
        winner.holder, loser.holder = unit, None
    if abs(margin) < settings.kill_margin:
        withdraw(state, loser, beaten)
    else:
        settle_duel(state, loser, beaten, won.clauses, lost.clauses)


def _draw(state: State, first: Strength, second: Strength) -> None:
    assert first.style is not None
    battle, deadly = state.battle, first.style.tie == "both_die" and not first.style.harmless
    state.tell(DuelDrawn(deadly))
    for side, own, theirs in ((battle.attacker, first, second), (battle.defender, second, first)):
        unit, side.holder = _pairing(state, side.seat)[1], None
        if deadly:
            settle_duel(state, side, unit, theirs.clauses, own.clauses)
        else:
            withdraw(state, side, unit)


def _roll(state: State, side: Side, unit: str, strength: Strength) -> int:
    faces, hits = state.roll(strength.dice, state.rules.rules.hit_on)
    if state.logged:
        state.tell(e.DiceRolled(side.seat, unit, faces, hits))
    return hits
