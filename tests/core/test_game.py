import copy

import pytest

from aom.core.errors import IllegalMove, MalformedMove, SeatingError
from aom.core.events import Forced
from aom.core.record import Played
from aom.core.whole_choices import play_whole
from tests.core.toy import MIXED, CoinPicked, finished, new_game, played


def test_an_only_move_is_made_by_the_engine_and_told_to_its_seat_alone():
    game = new_game(p1={"gold": 5})
    assert game.forced == ("pick gold",)
    assert game.legal_moves() == ("pick gold", "done")
    assert game.events("p1") == (Forced("p1", "pick gold"), CoinPicked("p1", "gold"))
    assert game.events("p2") == game.events(None) == (CoinPicked("p1", None),)
    assert game.record() == []


def test_a_decision_with_no_move_is_skipped():
    assert new_game(p1={}).to_move == "p2"


def test_typed_text_is_recorded_in_its_standard_form():
    game = new_game(p1=MIXED)
    game.play("  Pick   GOLD ")
    assert game.record() == [Played("p1", "pick gold")]


@pytest.mark.parametrize(
    ("move", "error", "reason"),
    [
        ("done", IllegalMove, "pick a coin first"),
        ("pick silver", IllegalMove, "not one of the choices"),
        ("gold pick", IllegalMove, "not one of the choices"),
        ("pick tin", MalformedMove, "'tin' is not a word"),
        (" ", MalformedMove, "is not a move"),
        (["pick", "gold"], MalformedMove, "is not a move"),
    ],
)
def test_a_refusal_says_why_and_changes_nothing(move, error, reason):
    game = new_game(p1=MIXED)
    before = game.view("p1").to_dict()
    with pytest.raises(error, match=reason):
        game.play(move)
    assert game.view("p1").to_dict() == before
    assert reason in game.view("p1").explain(move)


def test_a_finished_game_has_a_result_and_takes_no_move():
    game = finished(new_game())
    assert (game.to_move, game.legal_moves()) == (None, ())
    assert game.position()["winners"] == list(game.result.winners) != []
    with pytest.raises(IllegalMove, match="over"):
        game.play("done")


def test_decisions_are_counted_for_each_seat():
    game = played(new_game(p1=MIXED), "pick gold", "done", "pick iron")
    assert [game.view(seat).decision for seat in ("p1", "p2", None)] == [2, 1, 0]


@pytest.mark.parametrize("duplicate", [lambda game: game.copy(), copy.copy, copy.deepcopy])
def test_a_copy_goes_its_own_way_with_the_same_dice(duplicate):
    game = played(new_game(p1=MIXED), "pick gold")
    before, other = game.view("p1").to_dict(), finished(duplicate(game))
    assert game.view("p1").to_dict() == before
    assert finished(game).record() == other.record()


def test_there_is_no_view_for_a_seat_that_is_not_there():
    with pytest.raises(SeatingError, match="p1, p2"):
        new_game().view("p3")


def test_a_whole_choice_is_closed_with_done():
    game = new_game(p1=MIXED)
    assert play_whole(game, ["pick gold", "pick iron"]) == ("pick gold", "pick iron", "done")
    assert game.to_move == "p2"


def test_a_whole_choice_counts_the_pieces_that_were_forced():
    assert play_whole(new_game(p1={"gold": 5}), ["pick gold"]) == ("done",)
    assert play_whole(new_game(p1={"gold": 5}), ["pick gold"] * 2) == ("pick gold", "done")


def test_a_whole_choice_may_end_in_a_done_that_is_not_needed():
    game = new_game(p1=MIXED)
    assert play_whole(game, ["pick gold"] * 3 + ["done"]) == ("pick gold",) * 3
    assert game.to_move == "p2"


def test_a_whole_choice_never_spills_into_the_next():
    with pytest.raises(IllegalMove, match="one too many"):
        play_whole(new_game(p1=MIXED), ["pick gold"] * 4)
