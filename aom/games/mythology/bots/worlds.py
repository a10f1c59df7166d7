"""Games dealt anew from a view, with likely secrets, and played on to the end of the turn."""

from collections import Counter
from functools import partial
from math import exp
from typing import NamedTuple

from aom.core.bags import joined
from aom.core.chance import Chance
from aom.core.game import Game
from aom.core.linked_lists import unwound
from aom.core.moves import Move
from aom.core.seats import Seat
from aom.games.mythology.bots.choices.battle import Front
from aom.games.mythology.bots.duels import matchup
from aom.games.mythology.bots.judgement import win_chances
from aom.games.mythology.bots.outlook import Outlook
from aom.games.mythology.bots.policy import decide
from aom.games.mythology.rules.actions.attack import CommitUnits, PickTarget
from aom.games.mythology.rules.battle.odds import win_chance
from aom.games.mythology.rules.board import Board
from aom.games.mythology.rules.events import CardBurned, CardPlayed, DiceRolled, TurnBegan
from aom.games.mythology.rules.sight import View
from aom.games.mythology.rules.state import State

_SETTING_UP = 3
"""Dealing a game or judging one takes about as long as this many decisions."""


class Trial(NamedTuple):
    chance: float
    """Of winning the game."""
    luck: float


class Worlds:
    def __init__(self, view: View, outlook: Outlook) -> None:
        self.view, self.outlook = view, outlook
        self.decisions = 0
        """How many have been imagined so far. A search's budget counts these."""
        self._likings = _likings(view, outlook)

    def deal(self, chance: Chance) -> Game:
        self.decisions += _SETTING_UP
        game = self.view.redeal(chance.bits())
        state, step = game.state, self.view.pending[-1]
        assert isinstance(state, State)
        for seat, likings in self._likings.items():
            held = state.board.players[seat].permanent_cards
            random = [id for id in state.hands[seat] if id not in state.rules.permanent_cards]
            state.hands[seat] = joined(_sample(chance, likings, held), random)
        if type(step) is CommitUnits and not step.least:
            front = Front(self.outlook)
            own, theirs = self.outlook.player.units, state.board.players[front.enemy.seat].units
            expected = matchup(front.odds, own, step.most, theirs, step.enemy_most).enemy
            state.picks[front.enemy.seat] = expected
        return game

    def play_on(self, world: Game, move: Move, dice: int) -> Trial:
        """How the seat stands after this move, once all have played the turn out."""
        game, outlook = world.copy(), self.outlook
        state, almanac = game.state, outlook.almanac
        assert isinstance(state, State)
        board, chance, attacks = state.board, state.chance, Counter[Seat | None]()
        turn = board.turn
        self.decisions += _SETTING_UP
        while True:
            attacks[board.active] += type(state.steps[-1]) is PickTarget
            chance.generator = _dice_for(board, attacks[board.active], dice)
            game.play(move)
            self.decisions += 1
            seat = game.to_move
            if seat is None or board.turn > turn:
                break
            hand, picked = state.hands[seat], state.picks.get(seat, ())
            seen = Outlook(almanac, outlook.weights, board, seat, hand, picked)
            move = decide(seen, state.steps[-1], game.legal_moves(), partial(_apart, chance, seat))
        if game.result:
            share = (outlook.seat in game.result.winners) / len(game.result.winners)
        else:
            share = win_chances(almanac, board)[outlook.seat]
        return Trial(share, _luck(state, outlook.seat))


def _dice_for(board: Board, attack: int, seed: int) -> int:
    """The same duel gets the same dice in each line of play, so that much of the luck cancels."""
    battle, actor = board.battle, list(board.players).index(board.active or board.start)
    duel = battle.duels + (battle.attacker.fighter is None) if battle else -board.round
    return Chance.seeded(seed, (duel * 100 + attack) * 10 + actor).generator


def _luck(state: State, seat: Seat) -> float:
    """How many more rolls the seat has won than it should have. On average it is exactly 0."""
    rolls = [event for event in unwound(state.log) if type(event) is DiceRolled]
    luck, hit_on = 0.0, state.rules.rules.hit_on
    for pair in zip(rolls[::2], rolls[1::2], strict=True):
        own, other = pair if pair[0].seat == seat else pair[::-1]
        if own.seat == seat:
            dice = len(own.faces), len(other.faces)
            expected = win_chance(*dice, -1, hit_on) + win_chance(*dice, 1, hit_on) - 1
            luck += (own.hits > other.hits) - (own.hits < other.hits) - expected
    return luck


def _apart(chance: Chance, seat: Seat) -> Chance:
    return Chance.seeded(chance.generator, *seat.encode())


def _likings(view: View, outlook: Outlook) -> dict[Seat, dict[str, float]]:
    """For each other seat, how likely each permanent card is to be in the hand."""
    prior = {
        id: exp(-getattr(outlook.weights, f"choose_{card.action}") / 3)
        for id, card in view.rules.permanent_cards.items()
    }
    used, spent = Counter[tuple[Seat, str]](), set[tuple[Seat, str]]()
    for event in view.events():
        if type(event) is TurnBegan:
            spent.clear()
        elif type(event) is CardPlayed or type(event) is CardBurned:
            used[event.seat, event.card] += 1
            spent.add((event.seat, event.card))
    return {
        seat: {
            id: (liking + used[seat, id]) ** 2
            for id, liking in prior.items()
            if (seat, id) not in spent
        }
        for seat in outlook.board.clockwise(outlook.seat)[1:]
    }


def _sample(chance: Chance, likings: dict[str, float], count: int) -> tuple[str, ...]:
    """Without replacement: each gets a random rank that its liking tends to raise."""
    ranks = {
        id: ((chance.below(9999) + 1) / 10_000) ** (1 / liking) for id, liking in likings.items()
    }
    return tuple(sorted(ranks, key=ranks.__getitem__, reverse=True)[:count])
