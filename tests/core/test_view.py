import json

import pytest

from aom.core.bots import RandomBot
from aom.core.errors import AomError, IllegalMove
from aom.core.game import view_from_dict
from tests.core.toy import MECHANICS, MIXED, CoinPicked, new_game, played


def test_only_the_seat_to_move_is_shown_moves():
    game = new_game(p1={"gold": 5})
    other = game.view("p2")
    assert (other.to_move, other.legal_moves(), other.forced) == ("p1", (), ())
    assert other.explain("done") == "it is p1's decision"
    assert game.view("p1").explain("done") is None


def test_a_view_does_not_change_as_the_game_goes_on():
    game = new_game(p1=MIXED)
    view = game.view("p1")
    before = view.to_dict()
    played(game, "pick gold", "done")
    assert (view.to_dict(), view.events()) == (before, ())


def test_a_preview_tells_what_a_move_would_do():
    game = new_game(p1=MIXED)
    preview = game.view("p1").preview(["pick iron"])
    assert preview.events == (CoinPicked("p1", "iron"),)
    assert preview.continuing
    assert preview.view.to_dict() == played(game, "pick iron").view("p1").to_dict()


def test_a_preview_stops_before_the_dice():
    view = new_game(p1=MIXED).view("p1")
    preview = view.preview(["pick iron"], whole=True)
    assert (preview.view.to_move, preview.view.sight.turn) == (None, 0)
    with pytest.raises(IllegalMove, match="cannot be known yet"):
        view.preview(["pick iron", "done", "pick gold"])


def test_a_view_that_was_rebuilt_from_json_can_be_played_from():
    game = new_game(p1={"gold": 5})
    data = json.loads(json.dumps(game.view("p1").to_dict()))
    imagined = view_from_dict(MECHANICS, game.rules, data).redeal(7)
    assert imagined.view("p1").to_dict() == data
    assert played(imagined, "done").to_move == "p2"


@pytest.mark.parametrize(
    "damage",
    [
        {"decision": "3"},
        {"decision": True},
        {"to_move": "p9"},
        {"options": [1]},
        {"sight": None},
        {"pending": [{"kind": "nothing"}]},
        {"pending": [{"kind": "pick", "seat": None, "picked": 0}]},
        {"pending": [[]]},
    ],
)
def test_a_damaged_view_is_refused_not_coerced(damage):
    game = new_game()
    with pytest.raises(AomError, match="damaged data"):
        view_from_dict(MECHANICS, game.rules, game.view("p1").to_dict() | damage)


def test_a_random_bot_depends_on_its_seed_and_view_alone():
    view = new_game(p1=MIXED).view("p1")
    choices = [RandomBot(seed).choose(view) for seed in range(20)]
    assert choices == [RandomBot(seed).choose(view) for seed in range(20)]
    assert set(choices) == set(view.legal_moves())
