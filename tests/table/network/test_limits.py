import socket
from contextlib import suppress

import pytest
from websockets.exceptions import ConnectionClosed, InvalidStatus

from aom.core.errors import AomError
from aom.table.network import limits
from tests.table.network.wire import connection_of, eventually


@pytest.fixture
def served(serve, wire):
    """A game whose first player must be able to move, whatever else the test has done."""
    hosted = serve("red:remote", "green:remote", game="dragonheart", position={"p1": HAND})
    player = wire(hosted.url("p1"))
    yield hosted
    assert player.play("play ship")["kind"] == "accepted"


HAND = {"hand": ["ship", "dwarf_1"]}


def raw(served):
    return socket.create_connection(("127.0.0.1", served.hosting.port), timeout=20)


def test_every_wrong_token_gets_the_same_bare_refusal(served, wire, join):
    url = served.url("p2")
    answers = set()
    for wrong in url[:-1], url + "0", url.rpartition("/")[0], url[:-1] + "%C3%A9":
        with pytest.raises(InvalidStatus) as refusal:
            wire(wrong)
        answers.add((refusal.value.response.status_code, bytes(refusal.value.response.body)))
    assert answers == {(403, b"Forbidden.\n")}
    with pytest.raises(AomError, match="does not know that token") as error:
        join(url[:-1])
    assert url[-20:-1] not in str(error.value)


@pytest.mark.parametrize(
    ("message", "code"),
    [
        ("not json", 1008),
        (b"{}", 1008),
        ("[" * 5000, 1008),
        ('{"kind": "dance\\ud800\\u9f8d"}', 1008),
        ('{"kind": "play", "decision": "0", "moves": []}', 1008),
        ('{"kind": "play", "decision": 0, "moves": [{}]}', 1008),
        ('{"kind": "hello", "protocol": 1}', 1008),
        (" " * 9000, 1009),
    ],
    ids=lambda value: str(value)[:20],
)
def test_a_malformed_message_ends_its_connection(served, wire, message, code):
    rude = wire(served.url("p2"))
    rude.socket.send(message)
    assert rude.farewell().code == code


def test_another_version_is_told_who_must_upgrade(served, wire):
    newer = wire(served.url("p2"), hello=False)
    newer.send(kind="hello", protocol=2)
    farewell = newer.farewell()
    assert farewell.code == 4001
    assert "the host must upgrade" in farewell.reason


@pytest.mark.parametrize("flood", ["requests", "pings"])
def test_a_flood_ends_its_connection(served, wire, flood):
    rude = wire(served.url(None), max_queue=None)
    with suppress(ConnectionClosed):
        for number in range(10_000):
            if flood == "pings":
                rude.socket.ping(f"{number:120}")
            else:
                rude.send(kind="undo", decision=0)
    rude.farewell()
    assert len(rude.texts) < 100


def test_silence_ends_a_connection(serve, wire, monkeypatch):
    monkeypatch.setattr(limits, "GREETING_SECONDS", 0.3)
    served = serve("red:remote", "green:remote", game="dragonheart")
    with raw(served) as silent:
        assert "no hello" in wire(served.url("p2"), hello=False).farewell().reason
        assert silent.recv(1) == b""


def test_idle_connections_cannot_keep_a_player_out(served, wire, kept, monkeypatch):
    monkeypatch.setattr(limits, "MOST_STRANGERS", 3)
    idle = [kept(raw(served)) for _ in range(6)]
    assert wire(served.url("p2")).update["view"]["seat"] == "p2"
    with suppress(ConnectionResetError):
        idle[0].settimeout(2)
        assert idle[0].recv(1) == b""


def test_there_is_room_for_only_so_many_spectators(served, join, monkeypatch):
    monkeypatch.setattr(limits, "MOST_SPECTATORS", 1)
    join(served.url(None))
    with pytest.raises(AomError, match="no room"):
        join(served.url(None))


def test_a_client_that_stops_reading_is_dropped(served, wire):
    wire(served.url("p2"), max_queue=1, close_timeout=0)
    connection_of(served, "p2").deliver(["x" * 2**20] * 40)
    eventually(lambda: not served.players[1].connected)
