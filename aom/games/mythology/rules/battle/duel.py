"""A duel: the secret picks, substitutes, tactics and the dice."""

from aom.core.bags import kinds
from aom.core.moves import Move
from aom.core.seats import Seat
from aom.core.sharing import shared
from aom.core.tagged import tagged
from aom.games.mythology.model.battle_effects import Substitute
from aom.games.mythology.model.index import selects
from aom.games.mythology.model.notation import DECLINE, RETREAT, SEND, SUBSTITUTE, USE, object_of
from aom.games.mythology.model.rules import Rules
from aom.games.mythology.rules import events as e
from aom.games.mythology.rules.bank import can_pay, pay
from aom.games.mythology.rules.battle.casualties import settle_duel
from aom.games.mythology.rules.battle.odds import chance_between
from aom.games.mythology.rules.battle.spoils import end_battle
from aom.games.mythology.rules.battle.strength import Fighter, Strength, strengths, tactics
from aom.games.mythology.rules.board import Side
from aom.games.mythology.rules.effects.in_force import in_duel, labels_of, may_have
from aom.games.mythology.rules.refusals import too_dear
from aom.games.mythology.rules.state import Choice, State, Step, Task


@tagged("next_duel")
class NextDuel(Task):
    def run(self, state: State) -> None:
        battle = state.battle
        for side in (battle.attacker, battle.defender):
            side.fighter = side.tactic = None
        if battle.decided:
            end_battle(state)
        else:
            state.then(shared(SendUnit, battle.attacker.seat), self)


@tagged("send_unit")
class SendUnit(Choice):
    seat: Seat

    secret = True
    in_battle = True

    def moves(self, state: State) -> list[Move]:
        battle = state.battle
        moves = [SEND[unit] for unit in kinds(battle.sides(self.seat)[0].army)]
        if battle.duels or state.rules.rules.retreat_before_first_duel:
            moves.append(RETREAT)
        return moves

    def apply(self, state: State, move: Move) -> None:
        battle = state.battle
        if move == RETREAT:
            battle.retreated, state.picks = self.seat, {}
            state.tell(e.Retreated(self.seat, None))
            return
        state.picks[self.seat] = move.args
        attacking = self.seat == battle.attacker.seat
        state.then(shared(SendUnit, battle.defender.seat) if attacking else ShowPicks())

    def why_not(self, state: State, move: Move) -> str | None:
        if move == RETREAT:
            return "nobody may retreat before the first duel"
        unit = object_of(move, SEND)
        return f"your army has no {unit}" if unit else None


@tagged("show_picks")
class ShowPicks(Task):
    def run(self, state: State) -> None:
        state.reveal()
        battle = state.battle
        first, second = battle.attacker.seat, battle.defender.seat
        (attacking,), (defending,) = state.picks.pop(first), state.picks.pop(second)
        battle.attacker.fighter, battle.defender.fighter = attacking, defending
        battle.duels += 1
        state.tell(e.DuelBegan(battle.duels, first, attacking, second, defending))
        state.then(*shared(_duel_steps, first, second))


def _duel_steps(first: Seat, second: Seat) -> tuple[Step, ...]:
    return StepIn(first), StepIn(second), UseTactic(first), UseTactic(second), RollDice()


def _pairing(state: State, seat: Seat) -> tuple[Side, str, str]:
    """A seat's side, its fighter, and that fighter's opponent."""
    side, enemy = state.battle.sides(seat)
    assert side.fighter is not None and enemy.fighter is not None
    return side, side.fighter, enemy.fighter


@tagged("step_in")
class StepIn(Choice):
    seat: Seat

    secret = False
    in_battle = True

    def moves(self, state: State) -> list[Move]:
        rules, board = state.rules, state.board
        if not may_have(rules, board.players[self.seat], Substitute):
            return []
        side, fighter, opponent = _pairing(state, self.seat)
        moves = [
            SUBSTITUTE[unit]
            for clause in in_duel(rules, board, state.battle, side, fighter, opponent)
            if type(clause.effect) is Substitute
            for unit in side.army
            if unit != fighter
            and selects(clause.effect.substitute, labels_of(rules, board, side, unit))
        ]
        return [*dict.fromkeys(moves), DECLINE] if moves else []

    def apply(self, state: State, move: Move) -> None:
        if move != DECLINE:
            side, fighter, _ = _pairing(state, self.seat)
            side.fighter = move.args[0]
            state.tell(e.Substituted(self.seat, side.fighter, fighter))


@tagged("use_tactic")
class UseTactic(Choice):
    seat: Seat

    secret = False
    in_battle = True

    def moves(self, state: State) -> list[Move]:
        player, abilities = state.board.players[self.seat], state.rules.abilities
        moves = [USE[id] for id in self._known(state) if can_pay(player, abilities[id].cost)]
        return [*moves, DECLINE] if moves else []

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
        return tactics(state.rules, state.board, state.battle, *_pairing(state, self.seat))


@tagged("roll_dice")
class RollDice(Task):
    def run(self, state: State) -> None:
        attacker, defender = state.battle.attacker, state.battle.defender
        _, attacking, defending = _pairing(state, attacker.seat)
        first, second = strengths_now(state)
        state.tell(e.DiceCounted(attacker.seat, attacking, first.dice, first.parts))
        state.tell(e.DiceCounted(defender.seat, defending, second.dice, second.parts))
        while True:
            hits = _roll(state, attacker, attacking, first)
            lead = hits - _roll(state, defender, defending, second)
            if margin := lead or first.tie_rank - second.tie_rank:
                break
            state.tell(e.DuelTied())
        conclude(state, first, second, margin, on_tie=not lead)


def strengths_now(state: State) -> tuple[Strength, Strength]:
    """Those of the two fighters that are about to roll."""
    battle = state.battle
    _, attacking, defending = _pairing(state, battle.attacker.seat)
    first = shared(Fighter, attacking, battle.attacker.tactic)
    second = shared(Fighter, defending, battle.defender.tactic)
    return strengths(state.rules, state.board, battle, first, second)


def outcomes(rules: Rules, first: Strength, second: Strength) -> tuple[tuple[int, float], ...]:
    """Each margin that `RollDice` can hand to `conclude`, with its chance, for the solver."""
    chance = chance_between(rules, first, second)
    return (1, chance), (-1, 1 - chance)


def conclude(state: State, first: Strength, second: Strength, margin: int, *, on_tie: bool) -> None:
    """All that follows the dice. A positive margin is the attacker's."""
    battle = state.battle
    winner, won, lost = (
        (battle.attacker, first, second) if margin > 0 else (battle.defender, second, first)
    )
    _, unit, beaten = _pairing(state, winner.seat)
    loser = battle.sides(winner.seat)[1]
    state.tell(shared(e.DuelWon, winner.seat, unit, loser.seat, beaten, on_tie))
    settle_duel(state, loser, beaten, won.clauses, lost.clauses)


def _roll(state: State, side: Side, unit: str, strength: Strength) -> int:
    rolled = state.roll(strength.dice, state.rules.rules.hit_on)
    state.tell(e.DiceRolled(side.seat, unit, rolled.faces, rolled.hits))
    return rolled.hits
