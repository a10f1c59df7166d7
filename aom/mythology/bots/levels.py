"""The bots that players meet."""

from attrs import frozen

from aom.core.bots import Advice, chance_for
from aom.core.moves import Move
from aom.mythology.actions.attack import PickTarget
from aom.mythology.actions.explore import PickTile
from aom.mythology.actions.recruit import BuyUnits
from aom.mythology.battle.duel import SendUnit
from aom.mythology.bots.almanac import almanac_for
from aom.mythology.bots.choices.battle import Front
from aom.mythology.bots.habits import shrewd_picks
from aom.mythology.bots.outlook import Outlook
from aom.mythology.bots.policy import decide
from aom.mythology.bots.search import search
from aom.mythology.bots.weights import Weights, weights_for
from aom.mythology.cards import PlayCard
from aom.mythology.notation import SEND
from aom.mythology.sight import View
from aom.mythology.turn import PlaceCube


@frozen
class Normal:
    """Prices everything in resource cubes, and plans the rest of its turn."""

    seed: int
    weights: Weights | None = None
    """By default, those tuned for the number of players."""

    def outlook(self, view: View) -> Outlook:
        assert view.seat is not None
        sight = view.sight
        weights = self.weights or weights_for(len(view.factions))
        almanac = almanac_for(view.rules)
        return Outlook(almanac, weights, sight.board, view.seat, sight.hand, sight.picked)

    def choose(self, view: View) -> Move:
        step, moves = view.pending[-1], view.legal_moves()
        return decide(self.outlook(view), step, moves, lambda: chance_for(self.seed, view))

    def advise(self, view: View) -> Advice:
        return Advice(self.choose(view), "It is worth most just now.")


@frozen
class Easy(Normal):
    """Knows what `normal` knows, but often follows a whim, as a beginner does."""

    def choose(self, view: View) -> Move:
        chance = chance_for(self.seed, view)
        if type(view.pending[-1]) in _WHIMS and chance.below(100) < 35:
            moves = [m for m in view.legal_moves() if m.args and m.verb != "burn"]
            return chance.pick(moves)
        return super().choose(view)


_WHIMS = (PlaceCube, PlayCard, PickTile, PickTarget, BuyUnits, SendUnit)


@frozen
class Hard(Normal):
    """Checks `normal`'s moves against others in imagined games, and reads its enemies' picks."""

    def choose(self, view: View) -> Move:
        outlook, chance, step = self.outlook(view), chance_for(self.seed, view), view.pending[-1]
        move = search(
            view, outlook, decide(outlook, step, view.legal_moves(), lambda: chance), chance
        )
        return (
            SEND[chance.pick(shrewd_picks(Front(outlook), view))]
            if move.verb == SEND.verb
            else move
        )


LEVELS = {"easy": Easy, "normal": Normal, "hard": Hard}
