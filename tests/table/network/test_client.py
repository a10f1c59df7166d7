"""The client against a host that lies."""

import json
from pathlib import Path
from threading import Thread

import pytest
from websockets.sync.server import serve as serve_websockets

from aom.core.errors import AomError
from aom.presenter.joining import rehearse
from aom.table.network.connecting import Link
from tests.table.network.wire import eventually

SAMPLES = Path(__file__).parents[2] / "samples" / "protocol"


def recorded(name):
    """What a real host sent to the first seat."""
    return [json.loads(line) for line in (SAMPLES / name).read_text().splitlines()]


def cut_to(old, new):
    """Without the keys that have been added since."""
    if isinstance(old, dict) and isinstance(new, dict):
        return {key: cut_to(old[key], value) for key, value in new.items() if key in old}
    return new


@pytest.fixture
def opening():
    return recorded("v1-dragonheart.jsonl")[:3]


@pytest.fixture
def false_host():
    script = []

    def recite(connection):
        for message in script:
            connection.send(message if isinstance(message, str) else json.dumps(message))
        list(connection)

    with serve_websockets(recite, "127.0.0.1", 0) as server:
        Thread(target=server.serve_forever, daemon=True).start()
        port = server.socket.getsockname()[1]
        yield lambda messages: script.extend(messages) or f"ws://127.0.0.1:{port}/token"


@pytest.mark.parametrize("sample", sorted(path.name for path in SAMPLES.iterdir()))
def test_a_host_of_every_released_version_is_understood(sample, false_host, join):
    messages = recorded(sample)
    player = join(false_host(messages), rehearse=rehearse)
    sent = messages[-1]["view"]
    eventually(lambda: player.step(1) and cut_to(sent, player.view("p1").to_dict()) == sent)


@pytest.mark.parametrize(
    ("path", "value"),
    [
        ((0, "game"), "os.path"),
        ((0, "rules"), {"spaces": 3}),
        ((0, "seat"), "p3"),
        ((1, "players", 0, "colour"), "[blink]"),
        ((1, "players", 0, "faction"), "purple"),
        ((1, "players"), []),
        ((2, "keep"), 5),
        ((2, "events", 0, "kind"), "nothing"),
        ((2, "events", 0, "count"), 10**12),
        ((2, "events", 0, "seat"), "p9"),
        ((2, "events", 0, "cards"), ["ace"]),
        ((2, "view", "options"), []),
        ((2, "view", "options"), ["play ace"]),
        ((2, "view", "to_move"), None),
        ((2, "view", "pending"), []),
        ((2, "view", "sight", "players"), {}),
        ((2,), "]"),
    ],
)
def test_nonsense_is_refused_in_plain_words(opening, false_host, join, path, value):
    holder = opening
    for key in path[:-1]:
        holder = holder[key]
    assert holder[path[-1]] != value
    holder[path[-1]] = value
    with pytest.raises(AomError, match="the host sent something that makes no sense"):
        join(false_host(opening), rehearse=rehearse)


def test_later_nonsense_ends_the_sitting_and_unknown_kinds_do_not(opening, false_host, join):
    rehearsed = []

    def only_once(view, events):
        rehearsed.append(view)
        return {1: "fine"}[len(rehearsed)]

    player = join(false_host([*opening, {"kind": "chat"}, opening[2]]), rehearse=only_once)
    with pytest.raises(AomError, match=r"makes no sense \(KeyError"):
        eventually(lambda: player.step(1) and False)
    assert player.view(None) is rehearsed[0]


def test_a_newer_host_means_that_the_client_must_upgrade(false_host, join):
    with pytest.raises(AomError, match="the joining player must upgrade"):
        join(false_host([{"kind": "welcome", "protocol": 2}]))


@pytest.mark.parametrize(
    "url", ["", "greek", "http://a/b", "ws://a:1", "ws://a:port/b", "ws://[/b"]
)
def test_what_is_not_a_url_is_refused_before_anything_is_dialled(url):
    with pytest.raises(AomError, match="not a game's URL"):
        Link(url)


@pytest.mark.parametrize(
    "pasted",
    [
        "“{}”.",
        "`{}`",
        "**{}**!",
        "({}/)",
        "<{}|join>",
        "[{0}]({0})",
        "{}?from=chat",
        "\u200e{}\u200b\xa0",
        "Norse (p2): aom join {} and be quick",
    ],
)
def test_a_url_is_found_in_what_a_chat_made_of_it(serve, join, pasted):
    url = serve("greek:remote", "norse").url("p1")
    broken = f"W{url[1:-9]}\n{url[-9:]}"
    assert [join(pasted.format(each)).local_seats for each in (url, broken)] == [("p1",)] * 2
