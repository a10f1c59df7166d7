"""Chat, names and resigning, at a table and across the network."""

import pytest

import aom
from aom.presenter import intents
from aom.presenter.news import whole_story
from aom.presenter.presenter import Presenter
from aom.table.chat import LONGEST_REMARK, MOST_AT_ONCE
from aom.table.local import Table
from aom.table.saves.replay import Replay
from aom.text.wording import wording_for
from tests.table.network.wire import eventually
from tests.table.playing import FACTIONS, play_on, table_for


def retold(path):
    replay = Replay(path)
    replay.go_to(len(replay))
    view = replay.view(None)
    wording = wording_for(view.rules, view.factions, [each.name for each in replay.players])
    return [line.text for line in whole_story(wording, view, replay.players)]


@pytest.mark.parametrize("game", FACTIONS)
def test_a_resignation_ends_a_game_of_two_for_good(game, tmp_path):
    first, second = FACTIONS[game]
    table = table_for(first, f"{second}:random", game=game, names=["Ann"], save=tmp_path / "g.json")
    play_on(table, 8)
    presenter, record = Presenter(table), table.game.record()
    presenter.act(intents.Resign())
    assert presenter.frame.question and not presenter.frame.view.over
    presenter.act(intents.Confirm())
    assert presenter.frame.digest[-1].text.startswith("Ann resigned.")
    for result in (table.game.result, Table.resume(table.save_path).game.result):
        assert (result.winners, result.ending) == (("p2",), "resigned")
    assert table.game.record() == record and table.why_not_undo("p1")
    assert retold(table.save_path)[-1] == f"Ann resigned. {second.title()} won the game."


def test_with_more_players_a_bot_takes_the_seat(tmp_path):
    table = table_for("greek", "norse", "egyptian:random", save=tmp_path / "g.json")
    play_on(table, 3)
    table.resign("p2")
    table = Table.resume(table.save_path)
    play_on(table, 8)
    story = retold(table.save_path)
    at = story.index("Norse resigned, and a bot took the seat.")
    assert table.local_seats == ("p1",) and any("Norse" in line for line in story[at + 1 :])


def test_a_guest_chooses_a_name_chats_and_resigns(serve, join):
    host = serve("greek", "norse:remote")
    guest, watcher = join(host.url("p2")), join(host.url(None))
    with pytest.raises(aom.AomError, match="somebody else"):
        guest.rename("p2", "greek")
    guest.rename("p2", " Bo ")
    guest.say("p2", "good\nluck \x1b[2J")
    host.say("p1", "[bold]thanks")
    said = [("p2", "good luck ?[2J"), ("p1", "[bold]thanks")]
    for sitting in (host, guest, watcher):
        eventually(lambda at=sitting: [(each.seat, each.text) for each in at.chat] == said)
        assert sitting.players[1].name == "Bo"
    with pytest.raises(aom.AomError, match="spectator"):
        watcher.say("p2", "psst")
    guest.resign("p2")
    assert guest.view(None).result.winners == host.view(None).result.winners == ("p1",)


def test_chat_has_limits_that_cost_nobody_their_seat(serve, join):
    host = serve("greek", "norse:remote")
    guest = join(host.url("p2"))
    for text in ("", "x" * (LONGEST_REMARK + 1)):
        with pytest.raises(aom.AomError, match="message"):
            guest.say("p2", text)
    for _ in range(MOST_AT_ONCE):
        guest.say("p2", "😀" * LONGEST_REMARK)
    with pytest.raises(aom.AomError, match="too many"):
        guest.say("p2", "more")
    assert len(host.chat) == MOST_AT_ONCE and host.players[1].connected
