"""Whole games and every kind of decision, by taps and by keys."""

import re
import subprocess
import sys
from random import Random

import pytest
from playwright.sync_api import expect

from aom.games import GAMES
from aom.presenter.settings import Settings
from tests.browser.chromium import DESKTOP
from tests.cli.test_curtain import hot_seat, samples
from tests.table.playing import table_for

WHOLE = {"mythology": (["greek", "norse:easy"], ["short"]), "dragonheart": (["red", "green"], [])}


@pytest.fixture(autouse=True)
def instant_bots(private_folders):
    Settings().remember(pace="instant")


def table_of(game):
    seats, mods = WHOLE[game]
    return table_for(*seats, game=game, mods=mods, autosave=False)


@pytest.mark.parametrize("game", GAMES)
def test_a_whole_game_by_taps_on_a_phone(game, at_home, visit):
    table, chance = table_of(game), Random(1)
    phone = visit(at_home(table))
    while phone.until_asked():
        assert phone.page.evaluate("document.documentElement.scrollWidth") == 360
        phone.answer_by_taps(chance)
    assert table.game.over
    expect(phone("#verdict")).to_contain_text("w")
    origin = phone.page.url.rpartition("/")[0]
    assert all(each.url.startswith(origin) for each in phone.requests)
    assert not any(each.headers.get("referer") for each in phone.requests)


@pytest.mark.parametrize("game", GAMES)
def test_a_whole_game_by_keys_alone(game, at_home, visit):
    table = table_of(game)
    desk = visit(at_home(table), DESKTOP)
    for _ in range(2000):
        if not desk.until_asked():
            break
        if desk("[data-do=yes]").count():
            desk.press("y")
        elif desk("[data-do=fight]").count():
            desk.press("f")
        elif desk("[data-do=hint]").count():
            desk.press("h")
            desk.press("x" if desk(".second.hinted").count() else "Enter")
        else:
            desk.press("Enter")
    assert table.game.over


def test_arrows_and_row_keys_choose(at_home, visit):
    table = table_for("greek", "norse", autosave=False)
    desk = visit(at_home(table), DESKTOP)
    desk.until_asked()
    desk.press("ArrowRight", "ArrowRight")
    label = desk("#confirm").inner_text()
    desk.press("Enter")
    expect(desk("#news")).to_contain_text(label.split()[1])
    desk.press("h", "Enter", "h")  # At a hot seat, the curtain falls first.
    assert desk(".thing:has(.hinted) > :focus, .answer.hinted:focus").count() == 1
    desk.press("1")
    assert table.game.decisions == {"p1": 1, "p2": 1}


@pytest.mark.parametrize("game", GAMES)
def test_every_kind_of_decision_by_taps(game, at_home, visit):
    phone, chance = visit(at_home()), Random(2)
    for kind, (sample, _) in samples(game).items():
        table = hot_seat(sample.copy())
        before = dict(table.game.decisions)
        phone.page.goto(at_home(table))
        for _ in range(6):
            if phone.until_asked() and table.game.decisions == before:
                phone.answer_by_taps(chance)
        assert table.game.decisions != before, kind


def test_a_browser_plays_a_terminal(serve, visit):
    host = serve("red:remote", "green:remote", game="dragonheart")
    command = [sys.executable, "-m", "aom", "join", host.url("p2"), "--plain"]
    streams = {"stdin": subprocess.PIPE, "stdout": subprocess.DEVNULL}
    with subprocess.Popen(command, **streams) as terminal:
        try:
            terminal.stdin.write(b"1\n" * 200)
            terminal.stdin.close()
            phone, chance = visit(host.link("p1")), Random(3)
            watcher = visit(host.link(None), DESKTOP)
            while phone.until_asked():
                assert phone.page.title().startswith("● Your move")
                phone.answer_by_taps(chance)
            host.close()
            assert terminal.wait(60) == 0
        finally:
            terminal.kill()
    for each in (phone, watcher):
        expect(each(".if-closed")).to_be_visible()
        expect(each("#ending")).to_be_visible()


def test_the_lesson_from_the_start_page_to_its_end(at_home, visit):
    phone = visit(at_home())
    phone.tap("[data-do=learn]")
    titles = set()
    for _ in range(200):
        phone(".calling, [data-do=go_on], #answers [data-do=start]").first.wait_for()
        if phone("#answers [data-do=start]").count():
            break
        assert not re.search(r"Enter|[←↑|]", " ".join(phone("#coach").all_inner_texts()))
        titles |= set(phone("#coach h2").all_inner_texts())
        if not phone("[data-first]").count():
            phone.tap("[data-do=hint]")
        phone.tap("[data-do=yes], [data-first]")
    phone.tap("#answers [data-do=start]")
    assert len(titles) > 6
    phone("[aria-label=Name]").first.fill("Ann")
    phone.tap("[data-do=begin]")
    expect(phone("#players")).to_contain_text("Ann")
