"""Games dealt anew from a view, with likely secrets, and played on to the end of the turn."""

from collections import Counter
from functools import partial
from math import exp

from aom.core.bags import joined
from aom.core.chance import Chance
from aom.core.game import Game
from aom.core.moves import Move
from aom.core.seats import Seat
from aom.mythology.actions.attack import CommitUnits, PickTarget
from aom.mythology.bots.choices.battle import Front
from aom.mythology.bots.duels import matchup
from aom.mythology.bots.judgement import win_chances
from aom.mythology.bots.outlook import Outlook
from aom.mythology.bots.policy import decide
from aom.mythology.events import CardBurned, CardPlayed, TurnBegan
from aom.mythology.sight import View
from aom.mythology.state import State


class Worlds:
    def __init__(self, view: View, outlook: Outlook) -> None:
        self.view, self.outlook = view, outlook
        self.decisions = 0
        """How many have been imagined so far. A search's budget counts these."""
        self._likings = _likings(view, outlook)

    def deal(self, chance: Chance) -> Game:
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

    def play_on(self, world: Game, move: Move, luck: int) -> float:
        """The seat's chance of winning after this move, once all have played the turn out."""
        game, outlook = world.copy(), self.outlook
        state, almanac = game.state, outlook.almanac
        assert isinstance(state, State)
        board, chance, attacks = state.board, state.chance, Counter[Seat | None]()
        turn = board.turn
        while True:
            # The same duel gets the same dice in each line of play, so that luck cancels out.
            seat = game.to_move
            assert seat is not None
            attacks[seat] += type(state.steps[-1]) is PickTarget
            moment = (attacks[board.active], board.battle.duels + 1 if board.battle else 0)
            actor = game.seats.index(board.active or seat)
            chance.generator = Chance.seeded(
                luck, actor * 10_000 + moment[0] * 100 + moment[1]
            ).generator
            game.play(move)
            self.decisions += 1
            seat = game.to_move
            if seat is None or board.turn > turn:
                break
            hand, picked = state.hands[seat], state.picks.get(seat, ())
            seen = Outlook(almanac, outlook.weights, board, seat, hand, picked)
            move = decide(seen, state.steps[-1], game.legal_moves(), partial(_apart, chance, seat))
        if game.result:
            return (outlook.seat in game.result.winners) / len(game.result.winners)
        return win_chances(almanac, board)[outlook.seat]


def _apart(chance: Chance, seat: Seat) -> Chance:
    return Chance.seeded(chance.generator, *seat.encode())


def _likings(view: View, outlook: Outlook) -> dict[Seat, dict[str, float]]:
    """For each other seat, how likely each permanent card is to be in the hand."""
    prior = {
        id: exp(-getattr(outlook.weights, f"choose_{card.action}") / 3)
        for id, card in view.rules.permanent_cards.items()
    }
    used, spent = Counter[tuple[Seat, str]](), set()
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
        for seat in outlook.rivals
    }


def _sample(chance: Chance, likings: dict[str, float], count: int) -> tuple[str, ...]:
    """Without replacement: each gets a random rank that its liking tends to raise."""
    ranks = {
        id: ((chance.below(9999) + 1) / 10_000) ** (1 / liking) for id, liking in likings.items()
    }
    return tuple(sorted(ranks, key=ranks.__getitem__, reverse=True)[:count])
