"""The presenter by itself: intents in, frames out."""

import pytest

import aom
from aom.presenter import intents
from tests.presenter.presenting import answer, presenter_of


def test_behind_the_curtain_a_frame_holds_nothing_but_a_spectators_view():
    presenter = presenter_of("greek", "norse")
    frame = presenter.frame
    assert frame.curtain and frame.view.seat is None and frame.draft is None
    with pytest.raises(aom.AomError):
        presenter.act(intents.Answer(["play explore"]))
    presenter.act(intents.Curtain())
    assert "zeus" in presenter.frame.view.sight.hand


def test_a_hint_at_an_open_decision_asks_for_privacy_first():
    presenter = presenter_of("greek", "norse", position={"phase": "victory"})
    presenter.act(intents.Hint())
    assert presenter.frame.curtain and presenter.frame.hint is None
    presenter.act(intents.Curtain(lift=False))
    assert presenter.frame.draft and presenter.frame.view.seat is None


def test_undo_belongs_to_whoever_chose_last():
    presenter = presenter_of("greek", "norse")
    answer(presenter, "burn explore")
    with pytest.raises(aom.AomError, match="undo p1"):
        presenter.act(intents.Undo("p2"))
    presenter.act(intents.Undo())
    assert presenter.frame.focus == "p1" and not presenter.frame.taken_back


def test_news_is_what_has_happened_since_that_person_last_acted():
    presenter = presenter_of("greek", "norse", open_hands=True)
    answer(presenter, "burn explore", "burn trade", "burn zeus")
    burnt = [each.card for each in presenter.frame.news if each.kind == "card_burned"]
    assert (presenter.frame.view.seat, burnt) == ("p2", ["trade", "zeus"])
    presenter.act(intents.MarkRead())
    assert not presenter.frame.news


def test_an_edit_leaves_earlier_frames_as_they_were():
    presenter = presenter_of("greek", "norse:random")
    answer(presenter, "play attack", "target p2 holding")
    before = presenter.frame
    presenter.act(intents.Suggest([]))
    assert before.draft.picks and any(row.picked for row in before.draft.rows)
    assert not any(row.picked for row in presenter.frame.draft.rows)


def test_one_undo_takes_back_a_battle_that_was_fought_out():
    presenter = presenter_of("greek", "norse:random")
    answer(presenter, "play attack", "target p2 holding")
    before = presenter.frame.view.to_dict()
    presenter.act(intents.FightOut())
    while presenter.frame.draft is None:
        presenter.step()
    assert "battle_won" in {event.kind for event in presenter.frame.news}
    presenter.act(intents.Undo())
    assert presenter.frame.view.to_dict() == before
