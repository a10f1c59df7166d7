"""What the table shows of a game with players at other terminals."""

import time
from contextlib import closing

from attrs import evolve
from textual import events

from aom.cli.links import qr_rows
from aom.cli.tui.table.screen import TableScreen
from aom.presenter.joining import join_table
from aom.table.network import host as hosts
from tests.cli.tui.piloting import app_on, piloted, table_of
from tests.table.playing import play_on, table_for

INVITATION = "Bo: aom join ws://127.0.0.1:1/token"


class HostWithAnAbsentGuest:
    """A sitting whose first seat is remote. It opens no socket."""

    local_seats = ("p2",)

    def __init__(self):
        self._table = table_of("greek", "norse", names=["Bo", "Ada"])
        guest, host = self._table.players
        self.players = evolve(guest, who="remote", connected=False), host

    def __getattr__(self, name):
        return getattr(self._table, name)

    def hand_over(self, seat, bot):
        self.players = tuple(evolve(p, stand_in=bot) if p.seat == seat else p for p in self.players)


@piloted
async def test_a_host_sees_the_urls_and_hands_a_seat_to_a_bot_and_back():
    host = HostWithAnAbsentGuest()
    async with app_on(lambda: TableScreen(host, invitations=[INVITATION]), settle=False) as hands:
        await hands.until(lambda: INVITATION in hands.text)
        assert "is not here · waited for" in hands.text
        await hands.press("down", "enter")
        assert host.players[0].stand_in == "normal"
        await hands.press("enter")
        assert host.players[0].stand_in is None
        hands.screen.perform(hands.screen.do_back)
        await hands.until(lambda: "Waiting for Bo, who is not here" in hands.text)


@piloted
async def test_a_message_is_typed_without_its_letters_being_keys():
    host = HostWithAnAbsentGuest()
    async with app_on(lambda: TableScreen(host), settle=False) as hands:
        await hands.until(lambda: "m chat" in hands.text)
        for key in (*"mq!u", "enter"):
            hands.screen.on_key(events.Key(key, key if len(key) == 1 else None))
        await hands.until(lambda: 'Ada says: "q!u"' in hands.text)
        assert hands.app.is_running and not hands.screen.frame.question


@piloted
async def test_news_of_the_connection_replaces_the_news_before():
    host, news = HostWithAnAbsentGuest(), [["Connected again."], ["The host has stopped."]]
    host.step = lambda timeout: bool(news) or time.sleep(0.01)
    host.notices = lambda: news.pop() if news else []
    async with app_on(lambda: TableScreen(host), settle=False) as hands:
        await hands.until(lambda: "Connected again." in hands.text)
        assert "stopped" not in hands.text


@piloted
async def test_a_host_sees_each_link_as_a_qr_code_and_copies_it():
    with closing(hosts.host(table_for("greek", "norse:remote"), port=0)) as hosted:
        async with app_on(lambda: TableScreen(hosted, invitations=["-"]), settle=False) as hands:
            await hands.until(lambda: "Spectators" in hands.text)
            await hands.press("down")
            for seat in ("p2", None):
                await hands.press("down")
                assert all(row.strip() in hands.text for row in qr_rows(hosted.link(seat)))
                await hands.press("c")
                assert hands.app.clipboard == hosted.link(seat)


@piloted
async def test_a_guest_has_turning_points_but_no_replay():
    table = table_for("red", "green:random", game="dragonheart", autosave=False)
    hosted = hosts.host(table, port=0)
    with closing(hosted), closing(guest := join_table(hosted.url(None))[0]):
        play_on(hosted)
        async with app_on(lambda: TableScreen(guest), settle=False) as hands:
            await hands.until(lambda: "Turning points" in hands.text)
            assert "replay" not in hands.text
