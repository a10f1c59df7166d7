"""No piece of an effect is forgotten. Decisions and sentences are held by `tests/text`."""

import sys
from collections import Counter

import pytest

from aom.core.moves import Move, MoveTable
from aom.games.mythology.model.modifiers import Modifier
from aom.games.mythology.model.notation import FIXED_WORDS
from aom.games.mythology.model.one_offs import Group, OneOff
from aom.games.mythology.rules.effects.resolving import STEP_MAKERS
from aom.games.mythology.rules.ending import MEASURES
from aom.games.mythology.rules.events import Event
from aom.games.mythology.text.rules_text.clauses import DEEDS
from tests.mythology.mod_maker import EFFECT
from tests.text.games import played

CLASSES = [form.cls for form in EFFECT.records.values()]


@pytest.mark.parametrize("marked", [STEP_MAKERS, DEEDS], ids=["performs", "reads"])
def test_every_one_off_has_a_step_and_card_text(marked):
    assert set(marked) == {each for each in CLASSES if issubclass(each, OneOff)} - {
        *Group.__subclasses__()
    }


def test_every_modifier_says_during_which_actions_it_applies():
    assert all(hasattr(each, "during") for each in CLASSES if issubclass(each, Modifier))


def test_every_verb_is_a_word_of_the_game():
    modules = [each for name, each in sys.modules.items() if name.startswith("aom.games.mythology")]
    values = [value for module in modules for value in vars(module).values()]
    assert {each.verb for each in values if isinstance(each, Move | MoveTable)} <= FIXED_WORDS


def counts_on(board):
    counts = Counter({("cubes", id): cubes for id, cubes in board.victory_cards.items()})
    for seat, player in board.players.items():
        counts["victory", seat] = player.victory
        counts.update({(name, seat): measure(player) for name, measure in MEASURES.items()})
    return counts


def test_the_events_tally_all_that_decides_who_is_winning():
    for _, views, game in played("mythology"):
        counts = counts_on(views[0].sight.board)
        for event in game.events(views[0].seat)[len(views[0].events()) :]:
            if isinstance(event, Event):
                counts.update(event.tally())
        assert counts == counts_on(game.view(None).sight.board)
