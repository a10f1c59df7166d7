"""The bots that players meet."""

from attrs import frozen

from aom.core.bots import Advice, chance_for
from aom.core.moves import Move
from aom.games.mythology.bots.choices.battle import Front
from aom.games.mythology.bots.habits import shrewd_picks
from aom.games.mythology.bots.outlook import Outlook
from aom.games.mythology.bots.policy import decide
from aom.games.mythology.bots.reasons import reason_for
from aom.games.mythology.bots.rule_tables import almanac_for
from aom.games.mythology.bots.search import search
from aom.games.mythology.bots.weights import Weights, weights_for
from aom.games.mythology.model.notation import BURN, SEND
from aom.games.mythology.rules.actions.attack import PickTarget
from aom.games.mythology.rules.actions.explore import PickTile
from aom.games.mythology.rules.actions.gather import NameHarvest
from aom.games.mythology.rules.actions.recruit import BuyUnits
from aom.games.mythology.rules.battle.duel import SendUnit
from aom.games.mythology.rules.cards import PlayCard
from aom.games.mythology.rules.sight import View
from aom.games.mythology.rules.turn import PlaceCube


@frozen
class Normal:
    """Prices everything in resource cubes, and plans the rest of its turn."""

    seed: int
    weights: Weights | None = None
    """By default, those tuned for the number of players."""

    def outlook(self, view: View) -> Outlook:
        assert view.seat is not None
        sight, weights = view.sight, self.weights or weights_for(len(view.factions))
        almanac = almanac_for(view.rules)
        return Outlook(almanac, weights, sight.board, view.seat, sight.hand, sight.picked)

    def choose(self, view: View) -> Move:
        step, moves = view.pending[-1], view.legal_moves()
        return decide(self.outlook(view), step, moves, lambda: chance_for(self.seed, view))

    def advise(self, view: View) -> Advice:
        move = self.choose(view)
        return Advice(move, reason_for(self.outlook(view), view.pending[-1], move))


@frozen
class _Variant:
    """A level that sometimes departs from `normal`'s move."""

    seed: int

    def choose(self, view: View) -> Move:
        raise NotImplementedError

    def excuse(self, move: Move) -> str:
        raise NotImplementedError

    def advise(self, view: View) -> Advice:
        move, usual = self.choose(view), Normal(self.seed).advise(view)
        return usual if move == usual.move else Advice(move, self.excuse(move))


_WHIMS = (PlaceCube, PlayCard, PickTile, NameHarvest, BuyUnits, PickTarget, SendUnit)
_WHIM_PERCENT = 55


@frozen
class Easy(_Variant):
    """Often follows a whim, as a beginner does, and then makes the best of it."""

    def choose(self, view: View) -> Move:
        chance = chance_for(self.seed, view)
        if type(view.pending[-1]) in _WHIMS and chance.below(100) < _WHIM_PERCENT:
            # Even a beginner does something, rather than pass, burn a card or run away.
            return chance.pick([m for m in view.legal_moves() if m.args and m.verb != BURN.verb])
        return Normal(self.seed).choose(view)

    def excuse(self, move: Move) -> str:
        return "It is only a whim."


@frozen
class Hard(_Variant):
    """Tries `normal`'s move against others in imagined games, and reads its enemies' picks."""

    def choose(self, view: View) -> Move:
        normal, chance = Normal(self.seed), chance_for(self.seed, view)
        outlook = normal.outlook(view)
        move = search(view, outlook, normal.choose(view), chance)
        if move.verb == SEND.verb:
            return SEND[chance.pick(shrewd_picks(Front(outlook), view))]
        return move

    def excuse(self, move: Move) -> str:
        if move.verb == SEND.verb:
            return "It does best against what their earlier picks suggest that they will send."
        return "It won most often when the rest of the turn was played out many times."


LEVELS: dict[str, type[Normal | Easy | Hard]] = {"easy": Easy, "normal": Normal, "hard": Hard}
