import pytest

from aom.core.errors import AomError, IllegalMove, ScriptError
from aom.core.history import latest_checkpoint, restore, retrace
from aom.core.linked_lists import unwound
from aom.core.record import Played, Rolled
from tests.core.toy import MIXED, finished, new_game, played


def mid_choice():
    return played(new_game(p1=MIXED), "pick gold", "done", "pick iron")


def test_retracing_passes_through_every_decision_with_its_generator():
    game, passed = new_game(), []
    while True:
        passed.append((game.position(), game.state.chance.generator))
        if game.over:
            break
        game.play(game.legal_moves()[0])
    again = retrace(game.origin, game.origin.start, game.record(), ())
    assert [(each.position(), each.state.chance.generator) for each in again] == passed


def test_the_latest_checkpoint_is_before_the_choice_under_way():
    game = mid_choice()
    checkpoint = latest_checkpoint(game)
    assert checkpoint.position["turn"] == 1
    assert game.record()[checkpoint.entries :] == [Played("p2", "pick iron")]


def test_a_restored_game_goes_on_as_if_it_had_never_stopped():
    game = mid_choice()
    past = game.record(), unwound(game.state.log)
    restored, setback = restore(game.origin, latest_checkpoint(game), *past)
    assert setback is None
    assert restored.decisions == game.decisions
    assert finished(restored).record() == finished(game).record()
    assert restored.events("p1") == game.events("p1")


@pytest.mark.parametrize(
    ("entry", "reason"),
    [
        (Played("p2", "pick silver"), IllegalMove),
        (Played("p1", "pick gold"), IllegalMove),
        (Rolled((6,), 1), ScriptError),
    ],
)
def test_a_record_that_the_rules_forbid_falls_back_to_the_checkpoint(entry, reason):
    game = mid_choice()
    checkpoint = latest_checkpoint(game)
    past = [*game.record(), entry], unwound(game.state.log)
    restored, setback = restore(game.origin, checkpoint, *past)
    assert isinstance(setback, reason)
    assert restored.record() == game.record()[: checkpoint.entries]
    assert restored.position()["p2"] == MIXED


def test_a_game_dealt_from_a_view_has_no_checkpoint():
    with pytest.raises(AomError, match="no past"):
        latest_checkpoint(new_game().view("p1").redeal(1))
