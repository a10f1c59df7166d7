"""What a host serves to browsers, and what it withstands from them."""

import gzip
import logging
import re

import pytest
from websockets.exceptions import ConnectionClosed, InvalidStatus

from aom.cli.web.local import LocalPages
from aom.cli.web.table import TablePage
from aom.table.network import limits, messages
from aom.table.network.client import Client
from tests.cli.web.visiting import choices, fetch
from tests.table.playing import pick, play_on, table_for

SEATS = "greek:remote", "norse:remote"
ASKED = 'class="game calling"'


def test_the_first_load_is_small_and_all_from_the_host(serve, browse):
    host = serve(*SEATS)
    status, headers, page = fetch(host.link("p1"))
    names = re.findall(rb'(?:href|src)="([^"#]+)"', page)
    files = [fetch(host.link("p1"), f"/{name.decode()}") for name in names]
    assert (status, [each[0] for each in files]) == (200, [200] * 3)
    frame = browse(host.link("p1")).until(ASKED).html.encode()
    everything = b"".join([page, frame, *(each[2] for each in files)])
    assert len(everything) < 200_000
    assert set(re.findall(rb"//[\w.-]+\.\w+/", everything)) == {b"//www.w3.org/"}
    policy = headers["Content-Security-Policy"]
    assert "default-src 'none'" in policy and "unsafe" not in policy
    assert gzip.decompress(fetch(host.link("p1"), **{"Accept-Encoding": "gzip"})[2]) == page


def test_a_preview_of_the_link_takes_no_seat_and_learns_nothing(serve):
    host = serve(*SEATS, names=["Ann", "Bo"])
    pages = {fetch(host.link(seat))[2] for seat in ("p1", "p2", None)}
    assert len(pages) == 1 and b"Ann" not in pages.pop()
    assert not any(player.connected for player in host.players)


@pytest.mark.parametrize("stray", ["/", ".", ").", "?utm_source=chat"])
def test_a_link_works_with_what_a_chat_adds_to_it(serve, stray):
    link = serve(*SEATS).link("p1")
    assert fetch(link, f"/{link.rpartition('/')[2]}{stray}")[0] == 200


def test_a_preview_that_runs_the_script_puts_nobody_out(serve, browse, kept):
    host = serve(*SEATS)
    terminal = kept(Client(host.url("p1")))
    host.hand_over("p2", "easy")
    browse(host.link("p1")).until("open somewhere else")
    door = browse(host.link("p2")).until("A bot is playing")
    view = terminal.view("p1")
    terminal.submit(view, [pick(view)])
    assert host.players[1].stand_in == "easy"
    door.tap("sit")
    assert host.players[1].stand_in is None and host.players[1].connected


@pytest.mark.parametrize(
    "path",
    [
        "/",
        "/" + "0" * 32,
        "/../../pyproject.toml",
        "/%2e%2e/files.py",
        "/static/page.js",
        "/..\\files.py",
        "/page.css",
    ],
)
def test_any_other_path_gets_one_plain_page(serve, path):
    host = serve(*SEATS)
    status, _, page = fetch(host.link("p1"), path)
    assert (status, page) == (403, fetch(host.link("p1")[:-1])[2])
    assert b"Ask whoever sent it" in page and b"Mythology" not in page and len(page) < 1000


def test_tokens_stay_out_of_logs_referrers_and_frames(serve, browse, caplog, capfd):
    caplog.set_level(logging.DEBUG, "websockets.server")
    host = serve(*SEATS)
    _, headers, page = fetch(host.link("p1"))
    browser = browse(host.link("p1")).until(ASKED)
    browser.socket.send("{")
    with pytest.raises(ConnectionClosed):
        browser.until("never")
    seen = "".join([caplog.text, *capfd.readouterr(), browser.html, page.decode()])
    assert not [token for token in host.hosting.tokens.values() if token in seen]
    assert (headers["Referrer-Policy"], headers["Cache-Control"]) == ("no-referrer", "no-store")


def test_another_sites_page_can_do_nothing_to_a_local_game(browse):
    pages = LocalPages()
    pages.first = pages.table_page(table_for("greek", "norse", autosave=False))
    server, link = pages.serve()
    try:
        own = link.rpartition("/")[0]
        for url, origin in ((link, "https://example.org"), (link, "null"), (f"{own}/", own)):
            with pytest.raises(InvalidStatus, match="403"):
                browse(url, origin=origin)
        assert "frame-ancestors 'none'" in fetch(link)[1]["Content-Security-Policy"]
        assert browse(link, origin=own).until(ASKED)
    finally:
        server.stop(messages.HOST_STOPPED, "")


def test_a_tap_that_is_repeated_plays_once(serve, browse):
    host = serve(*SEATS)
    first, second = (browse(host.link("p1")).until(ASKED) for _ in range(2))
    frame, row = first.frame, choices(first.html)[0]
    first.tap("press", row)
    other = browse(host.link("p2"))
    while host.game.to_move == "p2":
        other.until(ASKED).tap("press", choices(other.html)[0])
    first.until(ASKED).tap("press", row, frame=frame)
    second.tap("press", row, frame=frame)
    assert host.game.decisions["p1"] == 1


def test_a_spectator_can_change_nothing(serve, browse):
    host = serve(*SEATS)
    watcher = browse(host.link(None)).until("Waiting for")
    before = watcher.html
    for do in ("press", "undo", "say", "rename", "resign", "yes", "pace", "quit", "stand_in"):
        watcher.tap(do, 0, "slow")
    assert watcher.html == before and not any(host.game.decisions.values()) and not host.chat
    assert "Hoplite" in watcher.tap("look", "greek/unit/hoplite")["sheet"]


def test_a_guest_cannot_use_the_hosts_controls(serve, browse):
    host = serve(*SEATS)
    guest = browse(host.link("p1")).until(ASKED)
    for do in ("quit", "start", "rematch", "replay", "stand_in"):
        guest.tap(do, "p2", "bot")
    assert ASKED in guest.html and host.players[1].stand_in is None


def test_hints_and_chat_are_limited(serve, browse):
    host = serve("red:remote", "green:remote", game="dragonheart")
    guest = browse(host.link(host.game.to_move)).until(ASKED)
    for do, refusal in (("hint", "too many hints"), ("say", "too many messages")):
        for _ in range(15):
            guest.tap(do, text="again")
            if refusal in guest.html:
                break
        assert refusal in guest.html
    assert len(host.chat) < 15


def test_a_flood_of_taps_holds_up_only_its_sender(serve, browse):
    host = serve(*SEATS)
    flooder, player = browse(host.link("p2")).until("Waiting"), browse(host.link("p1")).until(ASKED)
    for _ in range(10 * limits.TAPS[0]):
        flooder.send("look", "story")
    player.tap("press", choices(player.html)[0])
    assert host.game.decisions["p1"] == 1
    answered = 0
    while not flooder.calling:
        answered += "answered" in flooder.read()
    assert answered < 10 * limits.TAPS[0]


@pytest.mark.parametrize(
    "message", ["[]", '{"do": 1}', b"x", '{"do": "%s"}' % ("x" * 9000)], ids=len
)
def test_nonsense_closes_only_its_own_socket(serve, browse, message):
    host = serve(*SEATS)
    good, bad = (browse(host.link("p1")).until(ASKED) for _ in range(2))
    bad.socket.send(message)
    with pytest.raises(ConnectionClosed):
        bad.until("never")
    for at in ("-1", "999", "²", "9" * 5000, ""):
        good.tap("press", at)
    good.tap("press", choices(good.html)[0])
    assert host.game.decisions["p1"] == 1


def test_the_oldest_of_too_many_browsers_at_a_seat_goes(serve, browse):
    host = serve(*SEATS)
    oldest, *_ = (browse(host.link("p1")).until(ASKED) for _ in range(limits.MOST_BROWSERS + 1))
    with pytest.raises(ConnectionClosed, match=str(messages.REPLACED)):
        oldest.until("never")


def test_browsers_count_among_the_spectators(serve, browse, kept, monkeypatch):
    monkeypatch.setattr(limits, "MOST_SPECTATORS", 1)
    host = serve(*SEATS)
    kept(Client(host.url(None)))
    with pytest.raises(ConnectionClosed, match=str(messages.TOO_BUSY)):
        browse(host.link(None)).until("never")


def test_a_guests_ending_has_turning_points_though_the_host_stops(serve, browse, tmp_path):
    (mod := tmp_path / "brief.yaml").write_text("rules: {victory_cubes: 3}", encoding="utf-8")
    host = serve("greek:random", "norse:random", "egyptian", mods=[str(mod)])
    watcher = browse(host.link(None)).until("Waiting for")
    play_on(host)
    host.close()
    assert "Replay from here" not in watcher.until("Turning points").html


def test_a_fault_in_drawing_is_told_and_the_page_recovers(serve, browse, monkeypatch, capsys):
    link = serve(*SEATS).link("p1")
    with monkeypatch.context() as patch:
        patch.setattr(TablePage, "draw", lambda page: {}["a secret"])
        browser = browse(link).until("a fault in aom itself (KeyError)")
    assert "a secret" not in browser.html and "a secret" in capsys.readouterr().err
    browse(link)
    browser.until(ASKED)


def test_a_fault_in_running_a_page_is_told(serve, browse, monkeypatch):
    monkeypatch.setattr(TablePage, "run", lambda page, changed: 1 / 0)
    browse(serve(*SEATS).link("p1")).until("ZeroDivisionError")
