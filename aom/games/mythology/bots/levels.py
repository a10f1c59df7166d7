"""The bots that players meet: three levels and three styles."""

from functools import partial

from attrs import define, evolve, field

from aom.core.bots import Advice, chance_for
from aom.core.moves import Move
from aom.core.seats import Seat
from aom.games.mythology.bots.mind import Mind, Taste, Weights, weights_for
from aom.games.mythology.bots.outlook import Observer
from aom.games.mythology.bots.policy import Question, decide
from aom.games.mythology.bots.search import Search
from aom.games.mythology.bots.survey import survey_of
from aom.games.mythology.bots.trials import OWN
from aom.games.mythology.model.notation import BURN
from aom.games.mythology.rules.sight import View, redeal
from aom.games.mythology.rules.state import State

TASTES = {
    "hard": Taste(effort=300, risk=0.12),
    "raider": Taste(attacks=10, buildings=-4, scales={"war": 1.2, "plunder": 1.3, "loss": 0.8}),
    "builder": Taste(buildings=24, tiles=7, attacks=-10),
    "mystic": Taste(
        ages=50, heroes=150, gods=2, claims=15, buildings=5, scales={"caution": 0.6, "promise": 1.2}
    ),
}

_WHIMS = {"place_cube", "play_card", "pick_tile", "name_harvest", "buy_units"}
_WHIMS |= {"pick_target", "send_unit"}
_WHIM_PERCENT = 55


@define(eq=False)
class Normal:
    """Measures what things do, works towards a goal, and plays the card that pays best."""

    seed: int
    taste: Taste = Taste()
    weights: Weights | None = None
    """By default, those fitted for the number of players."""
    _observers: dict[tuple[Seat, int, bool], Observer] = field(factory=dict, init=False, repr=False)
    """They only save work: no choice depends on an earlier one."""

    def __reduce__(self) -> tuple[type, tuple[object, ...]]:
        return type(self), (self.seed, self.taste, self.weights)

    def question(self, view: View) -> Question:
        assert view.seat is not None
        # To spend the opening cubes on an age is to meet the first raids with no army.
        opening = bool(self.taste.ages) and view.sight.board.turn <= 1 and not _outmatched(view)
        key = view.seat, len(view.factions), opening
        observer = self._observers.get(key)
        if observer is None or observer.mind.rules is not view.rules:
            weights = self.weights or weights_for(len(view.factions))
            taste = evolve(self.taste, ages=0, heroes=0) if opening else self.taste
            mind = Mind(survey_of(view.rules), weights, taste, self.seed)
            observer = self._observers[key] = Observer(mind, view.seat)

        def deal() -> State:
            state = redeal(view, chance_for(self.seed, view))
            state.steps.pop()
            return state

        sight, luck = view.sight, partial(chance_for, self.seed, view)
        known = sight.board, sight.hand, sight.picked, view.pending[-1], view.legal_moves()
        return Question(observer, *known, luck, deal, view.events)

    def choose(self, view: View) -> Move:
        return decide(self.question(view))

    def advise(self, view: View) -> Advice:
        """Without any whim or search."""
        # Not until now, as it loads the game's text, which a simulation never needs.
        from aom.games.mythology.text.hints import reason_for

        question = self.question(view)
        move = decide(question)
        return Advice(move, reason_for(question, move))


class Easy(Normal):
    """Often follows a whim, as a beginner does, and then makes the best of it."""

    def choose(self, view: View) -> Move:
        chance = chance_for(self.seed, view)
        # Even a beginner does something, rather than pass, burn a card or run away.
        moves = [move for move in view.legal_moves() if move.args and move.verb != BURN.verb]
        if moves and view.decision_kind in _WHIMS and chance.below(100) < _WHIM_PERCENT:
            return chance.pick(moves)
        return super().choose(view)


class Hard(Normal):
    """Imagines the move that it has planned and others, and asks the judge which is best."""

    def choose(self, view: View) -> Move:
        return Search(self.question(view)).move()


def _outmatched(view: View) -> bool:
    """Between two cultures that can raise far better armies, a seat is raided whatever it buys."""
    survey, board, armies = survey_of(view.rules), view.sight.board, []
    for seat in (str(view.seat), *board.neighbours(str(view.seat))):
        culture = board.players[seat].culture
        player = survey.strengths.stage(culture, culture).players[OWN]
        armies.append(survey.means_of(player).recruits(survey.purses.pack(player.resources)))
    return len(armies) > 2 and armies[0] < 0.8 * min(armies[1:])


def make(name: str, seed: int) -> Normal:
    return {"easy": Easy, "hard": Hard}.get(name, Normal)(seed, TASTES.get(name, Taste()))
