import json
from concurrent.futures import ThreadPoolExecutor

import pytest
import trustme

import aom
from aom.core.errors import AomError, IllegalMove
from aom.table.local import Table
from aom.table.network import client as clients
from aom.table.network.addresses import PortInUse
from aom.table.network.host import Host, host
from aom.table.sitting import StaleMove
from tests.table.network.wire import connection_of, eventually
from tests.table.playing import pick, play_on, table_for, truth

DUEL = ("greek:remote", "norse:remote")


def resumed(path):
    table = Table.resume(path)
    return Host(table, table.arrangement.hosting)


@pytest.mark.parametrize(
    ("game", "seats", "brief"),
    [
        ("mythology", ["greek", "norse:remote", "egyptian:random"], "{victory_cubes: 6}"),
        ("dragonheart", ["red", "green:remote"], "{sailings: 1}"),
    ],
)
def test_a_hosted_game_is_the_same_game_as_a_local_one(serve, join, tmp_path, game, seats, brief):
    (mod := tmp_path / "brief.yaml").write_text(f"rules: {brief}")
    mods = [str(mod)]
    local = table_for(*[seat.removesuffix(":remote") for seat in seats], game=game, mods=mods)
    play_on(local)
    served = serve(*seats, game=game, mods=mods)
    player, spectator = join(served.url("p2")), join(served.url(None))
    with ThreadPoolExecutor() as pool:
        list(pool.map(play_on, [served, player, spectator]))
    assert truth(served.game) == truth(local.game)
    for sitting, seat in (player, "p2"), (spectator, None):
        assert sitting.view(seat).to_dict() == local.view(seat).to_dict()
        assert sitting.view(seat).events() == local.view(seat).events()


def test_a_move_is_saved_by_the_time_it_is_accepted_and_counts_once(serve, wire):
    served = serve(*DUEL, position={})
    first, second, spectator = (wire(served.url(seat)) for seat in ("p1", "p2", None))
    assert first.play("play build") == {"kind": "accepted", "decision": 0, "saved": True}
    after = truth(aom.load(served.save_path))
    assert first.play("build house", decision=0)["stale"]
    assert first.play("build house", decision=2)["stale"]
    assert first.ask(kind="undo", decision=0)["stale"]
    assert second.play("play build")["stale"]
    assert "spectator" in spectator.play("build house")["reason"]
    assert first.play("play build")["kind"] == "refused"
    assert truth(served.game) == after
    assert len(after[1]) == 1


def test_undo_takes_events_back_from_everyone(serve, join):
    served = serve(*DUEL, position={})
    player, other = join(served.url("p1")), join(served.url("p2"))
    before = other.view("p2").events()
    assert player.why_not_undo("p1") == "there is nothing to undo"
    player.submit(player.view("p1"), ["play build"])
    eventually(lambda: other.view("p2").events() != before)
    with pytest.raises(IllegalMove):
        player.submit(player.view("p1"), ["play build"])
    with pytest.raises(AomError, match="only while the decision is yours"):
        other.undo("p2")
    player.undo("p1")
    assert "play build" in player.view("p1").legal_moves()
    eventually(lambda: other.view("p2").events() == before)


def test_everyone_sees_who_comes_and_goes(serve, join):
    served = serve(*DUEL, names=["Ann", "Bo"])
    spectator = join(served.url(None))
    join(served.url("p2")).close()
    for sitting in served, spectator:
        seen = []
        eventually(lambda: seen.extend(sitting.notices()) or len(seen) == 2)  # noqa: B023
        assert seen == ["Bo (p2) has joined.", "Bo (p2) has left."]


def test_a_second_connection_replaces_the_first(serve, join):
    served = serve(*DUEL, position={})
    first = join(served.url("p1"))
    second = join(served.url("p1"))
    with pytest.raises(AomError, match="joined from somewhere else"):
        eventually(lambda: first.step(1) and False)
    second.submit(second.view("p1"), ["play build"])
    assert served.players[0].connected


def test_a_bot_stands_in_until_the_player_is_back(serve, join):
    served = serve("greek", "norse:remote")
    served.hand_over("p2", "random")
    play_on(served, 5)
    assert served.game.decisions["p2"] > 0
    assert Table.resume(served.save_path).players[1].stand_in == "random"
    served.hand_over("p2", None)
    assert served.players[1].bot is None
    served.hand_over("p2", "random")
    player = join(served.url("p2"))
    assert player.players[1].bot is served.players[1].bot is None
    for sitting, seat in (served, "p2"), (served, "p1"), (player, "p2"):
        with pytest.raises(AomError):
            sitting.hand_over(seat, "random")


def test_a_move_made_while_the_host_is_away_is_played_when_it_is_back(serve, join, kept):
    served = serve(*DUEL, position={})
    player = join(served.url("p1"))
    with pytest.raises(PortInUse):
        resumed(served.save_path)
    served.close()
    eventually(lambda: "host has stopped" in "".join(player.notices()))
    with ThreadPoolExecutor() as pool:
        moving = pool.submit(player.submit, player.view("p1"), ["play build"])
        again = kept(resumed(served.save_path))
        moving.result()
    assert again.url("p1") == served.url("p1")
    assert again.game.decisions["p1"] == 1


def test_a_move_whose_answer_is_lost_is_not_played_twice(serve, join, monkeypatch):
    served = serve(*DUEL, position={})
    player = join(served.url("p1"))
    connection = connection_of(served, "p1")
    monkeypatch.setattr(connection, "_write", lambda texts: connection.transport.abort())
    player.submit(player.view("p1"), ["play build"])
    assert player.view("p1").decision == served.game.decisions["p1"] == 1


def test_a_client_gives_up_on_a_host_that_stays_away(serve, join, monkeypatch):
    monkeypatch.setattr(clients, "ANSWER_SECONDS", 0.01)
    monkeypatch.setattr(clients, "PATIENCE_SECONDS", 0.3)
    served = serve(*DUEL, position={})
    player = join(served.url("p1"))
    served.close()
    with pytest.raises(StaleMove, match="has not answered"):
        player.submit(player.view("p1"), ["play build"])
    with pytest.raises(AomError, match="join again with the same URL"):
        eventually(lambda: player.step(1) and False)


def test_tls_needs_a_certificate_that_the_client_trusts(tmp_path, kept, join):
    authority = trustme.CA()
    authority.cert_pem.write_to_path(tmp_path / "ca.pem")
    issued = authority.issue_cert("127.0.0.1")
    issued.cert_chain_pems[0].write_to_path(cert := tmp_path / "cert.pem")
    issued.private_key_pem.write_to_path(key := tmp_path / "key.pem")
    with pytest.raises(AomError, match="matching pair"):
        host(table_for(*DUEL), port=0, cert=key, key=cert)
    served = kept(host(table_for(*DUEL, position={}), port=0, cert=cert, key=key))
    url = served.url("p1")
    with pytest.raises(AomError, match="cannot be trusted"):
        join(url)
    with pytest.raises(AomError, match="ws:// or wss://"):
        join(url.replace("wss:", "ws:"))
    player = join(url, authority=tmp_path / "ca.pem")
    player.submit(player.view("p1"), [pick(player.view("p1"))])
    assert served.game.decisions["p1"] == 1


def test_no_token_or_seed_is_ever_sent(serve, wire):
    served = serve(*DUEL, seed=0x1234567)
    sent = "".join(wire(served.url("p1")).texts)
    table = json.loads(served.save_path.read_text())["table"]
    hosting = table["hosting"]
    secrets = [
        *hosting["tokens"].values(),
        hosting["spectator_token"],
        *table["bot_seeds"].values(),
    ]
    assert not [each for each in [*secrets, 0x1234567, "1234567"] if str(each) in sent]
