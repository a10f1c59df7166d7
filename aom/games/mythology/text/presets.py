"""Ready-made hands and armies, and the picks that can be made before their turn."""

from collections import Counter
from collections.abc import Iterator
from itertools import islice

from aom.core.bags import Bag
from aom.core.events import Event
from aom.games.mythology.model.notation import CHOOSE, COMMIT
from aom.games.mythology.rules import events as e
from aom.games.mythology.rules.actions.attack import CommitUnits
from aom.games.mythology.rules.battle.duel import SendUnit
from aom.games.mythology.rules.hands import ChooseCards
from aom.games.mythology.rules.sight import View
from aom.games.mythology.text.decisions.asking import Asking
from aom.games.mythology.text.forecast import best_army
from aom.text.decision import Preset

_REMEMBERED = 2000
"""Events. It is several turns, and keeps the cost level in a long game."""


def presets(ask: Asking) -> Iterator[Preset]:
    step, battle = ask.view.choice, ask.board.battle
    if isinstance(step, ChooseCards):
        hands = (each for each in _latest(ask) if isinstance(each, e.CardsChosen))
        if cards := next((each.cards for each in hands if each.seat == ask.seat), None):
            yield Preset("last", CHOOSE.each(cards))
        yield Preset("best", None)
    elif isinstance(step, CommitUnits) and battle:
        picked = ask.view.sight.picked
        if army := _last_army(ask):
            yield Preset("last", COMMIT.each(_beyond(army, picked)))
        army = best_army(ask, battle, step.most, step.enemy_most)
        yield Preset("best", COMMIT.each(_beyond(army, picked)), ready=True)


def early_view(view: View) -> View | None:
    """The defender's next pick, as it will be put whatever unit the attacker now sends."""
    step, battle = view.choice, view.sight.board.battle
    if not (isinstance(step, SendUnit) and battle):
        return None
    if (step.seat, view.seat) != (battle.attacker.seat, battle.defender.seat):
        return None
    game = view.redeal(0)
    game.play(game.legal_moves()[0])
    early = game.view(view.seat)
    # Where the defender has no choice, the duel has gone on with the pick that was made up here.
    return early if early.legal_moves() and early.sight == view.sight else None


def _latest(ask: Asking) -> Iterator[Event]:
    return islice(reversed(ask.view.events()), _REMEMBERED)


def _last_army(ask: Asking) -> Bag:
    for each in _latest(ask):
        if isinstance(each, e.ArmiesShown):
            armies = {each.attacker: each.attacking, each.defender: each.defending}
            if army := armies.get(ask.seat):
                return army
    return ()


def _beyond(army: Bag, picked: Bag) -> Bag:
    """Less what the engine has picked already."""
    return tuple((Counter(army) - Counter(picked)).elements())
