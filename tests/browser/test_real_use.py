"""Reloads, sleep, double taps, restarts, proxies and hostile text, in a real browser."""

import shutil
import socket
import subprocess
import time
from contextlib import suppress
from threading import Event

import pytest
from playwright.sync_api import expect

from aom.cli.hosting import start_hosting
from aom.cli.web.hosted import HostedPages
from aom.cli.web.table import TablePage
from aom.table.local import Table
from aom.table.network.client import Client
from aom.table.network.host import Host
from tests.browser.chromium import DESKTOP, THING
from tests.cli.web.visiting import NASTY, fetch
from tests.docs.pages import blocks
from tests.table.playing import table_for

SEATS = "greek:remote", "norse:remote"
WAKE = "document.dispatchEvent(new Event('visibilitychange'))"


@pytest.fixture
def seated(serve, visit):
    """A host, and a phone that is weighing its first choice."""
    host = serve(*SEATS)
    phone = visit(host.link("p1"))
    phone.until_asked()
    phone.tap(THING)
    return host, phone


def plays_once(host, phone):
    assert phone.until_asked() and phone.prompt.startswith("Which tile")
    assert not any(host.game.decisions.values())
    if not phone("#confirm").count():
        phone.tap(THING)
    phone.tap("#confirm")
    expect(phone("#prompt")).to_contain_text("Waiting for")
    assert host.game.decisions == {"p1": 1, "p2": 0}


def test_a_reload(seated):
    seated[1].page.reload()
    plays_once(*seated)


def test_the_back_button(seated):
    host, phone = seated
    phone.page.goto(host.link("p1")[:-1])
    expect(phone("h1")).to_have_text("This link does not work")
    phone.page.go_back()
    plays_once(host, phone)


def test_a_phone_that_slept_with_a_tap_on_its_way(serve, visit):
    """Its connection goes dead without a word, and the tap is lost."""
    host, asleep = serve(*SEATS), []

    def line(route):
        server, number = route.connect_to_server(), len(asleep)
        route.on_message(lambda message: len(asleep) == number and server.send(message))

    phone = visit("about:blank")
    phone.page.route_web_socket("**/*page", line)
    phone.page.goto(host.link("p1"))
    phone.until_asked()
    phone.tap(THING)
    asleep.append(True)
    phone("#confirm").tap()
    phone.page.evaluate(WAKE)
    plays_once(host, phone)


def test_a_tap_is_kept_while_the_line_is_renewed(seated):
    host, phone = seated
    phone.page.evaluate(f"{WAKE}; document.querySelector('#confirm').click()")
    expect(phone("#prompt")).to_contain_text("Waiting for")
    assert host.game.decisions == {"p1": 1, "p2": 0}


def test_a_slow_answer_is_awaited_on_a_new_line(seated, monkeypatch):
    (_, phone), act, heard, release = seated, TablePage.act, Event(), Event()

    def slowly(page, tap):
        heard.set()
        release.wait(60)
        return act(page, tap)

    monkeypatch.setattr(TablePage, "act", slowly)
    phone("#confirm").tap()
    assert heard.wait(60)
    with phone.page.expect_websocket():
        busy = phone.page.evaluate(f"{WAKE}; document.querySelector('#page').ariaBusy")
    release.set()
    phone.settle()
    assert busy == "true" and phone.prompt.startswith("Waiting for")


@pytest.mark.parametrize("gap_ms", [0, 150])
def test_a_double_tap_does_not_answer_the_next_decision_too(at_home, visit, gap_ms):
    table = table_for("greek", "norse", autosave=False)
    desk = visit("about:blank", DESKTOP)
    desk.page.goto(at_home(table))
    desk.until_asked()
    box = desk(".answer").bounding_box()
    # The events carry their own times, so that a slow machine cannot part the two.
    mouse, now = desk.context.new_cdp_session(desk.page), time.time()
    for at in (now, now + gap_ms / 1000):
        for kind in ("mousePressed", "mouseReleased"):
            place = {"x": box["x"] + 20, "y": box["y"] + 20, "button": "left", "clickCount": 1}
            mouse.send("Input.dispatchMouseEvent", {"type": kind, "timestamp": at, **place})
        if gap_ms:
            expect(desk("#prompt")).to_contain_text("Norse")
    desk.settle()
    assert table.game.decisions == {"p1": 1, "p2": 0}


def test_a_key_that_is_held_down_answers_once(at_home, visit):
    table = table_for("greek", "norse", autosave=False)
    desk = visit(at_home(table), DESKTOP)
    desk.until_asked()
    for _ in range(4):
        desk.page.keyboard.down("1")
        desk.settle()
    assert table.game.decisions == {"p1": 1, "p2": 0}


def test_a_restarted_host(seated, kept):
    host, phone = seated
    host.close()
    expect(phone(".if-lost")).to_be_visible()
    phone(THING).first.tap()
    table = Table.resume(host.save_path)
    again = kept(Host(table, table.arrangement.hosting, HostedPages))
    expect(phone(".if-lost")).to_be_hidden()
    plays_once(again, phone)


def test_a_link_that_has_gone_old_says_so(seated, kept):
    host, phone = seated
    host.close()
    kept(start_hosting(table_for(*SEATS), port=host.hosting.port))
    expect(phone("h1")).to_have_text("This link does not work")


def test_a_name_and_chat_reach_a_terminal_and_come_back_as_text(seated, kept):
    host, phone = seated
    terminal = kept(Client(host.url("p2")))
    phone("#welcome input").fill(NASTY)
    phone.press("Enter")
    terminal.say("p2", NASTY)
    phone.tap("[data-open=chat]")
    phone("#say input").fill("half-typed")
    terminal.say("p2", "again")
    expect(phone(".remarks")).to_contain_text(f"{NASTY}")
    expect(phone(".remarks")).to_contain_text("again")
    phone.press("Enter")
    expect(phone(".remarks")).to_contain_text(f"{NASTY} half-typed")
    assert host.players[0].name == NASTY and not phone("img").count()


def test_the_title_and_a_sound_say_whose_turn_it_is(serve, visit, kept):
    host = serve(*SEATS)
    phone = visit(host.link("p2"))
    expect(phone.page).to_have_title("Waiting for Greek · Age of Mythology")
    phone.tap("[data-open=menu]")
    phone("[data-setting=sound]").select_option("on")
    phone("[data-setting=theme]").select_option("dark")
    phone.page.reload()
    phone.settle()
    phone.page.evaluate("() => { OscillatorNode.prototype.stop = () => { window.rang = true } }")
    terminal = kept(Client(host.url("p1")))
    view = terminal.view("p1")
    terminal.submit(view, view.legal_moves()[:1])
    expect(phone.page).to_have_title("● Your move · Age of Mythology")
    assert phone.page.evaluate("window.rang")
    expect(phone("html")).to_have_attribute("data-theme", "dark")


def test_a_page_of_another_origin_cannot_open_a_local_game(at_home, visit, tmp_path):
    link, stranger = at_home(table_for("greek", "norse", autosave=False)), tmp_path / "other.html"
    stranger.write_text("<p>Another site</p>", encoding="utf-8")
    attempt = """url => new Promise(tell => Object.assign(new WebSocket(url),
        {onopen: () => tell("open"), onclose: () => tell("refused")}))"""
    url = f"{link.replace('http', 'ws')}?page"
    assert visit(stranger.as_uri()).page.evaluate(attempt, url) == "refused"
    assert visit(link).page.evaluate(attempt, url) == "open"


PROXY = """
daemon off; pid {folder}/pid; error_log stderr; events {{}}
http {{
  access_log off;
  client_body_temp_path {folder}; proxy_temp_path {folder}; fastcgi_temp_path {folder};
  uwsgi_temp_path {folder}; scgi_temp_path {folder};
  server {{ listen 127.0.0.1:{port}; {location} }}
}}
"""


@pytest.mark.parametrize("strips_the_path", [True, False])
def test_the_documented_proxy_under_a_sub_path(serve, visit, kept, tmp_path, strips_the_path):
    nginx = shutil.which("nginx") or shutil.which("nginx", path="/usr/sbin")
    assert nginx, "this test needs nginx"
    with socket.create_server(("127.0.0.1", 0)) as spare:
        port = spare.getsockname()[1]
    host = serve(*SEATS, public_url=f"http://127.0.0.1:{port}/aom")
    (location,) = blocks("docs/browser.md", "nginx")
    location = location.replace("4747/", f"{host.hosting.port}{'/' * strips_the_path}")
    settings = tmp_path / "nginx.conf"
    settings.write_text(PROXY.format(folder=tmp_path, port=port, location=location), "utf-8")
    with subprocess.Popen([nginx, "-e", "stderr", "-c", settings]) as proxy:
        try:
            while proxy.poll() is None:
                with suppress(ConnectionError):
                    assert fetch(host.link("p1"))[0] == 200
                    break
            phone = visit(host.link("p1"))
            plays_once(host, phone)
            assert all(f":{port}/aom/" in each.url for each in phone.requests)
            assert kept(Client(host.url("p2"))).view("p2").legal_moves()
        finally:
            proxy.terminate()
