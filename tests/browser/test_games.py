"""Whole games and every kind of decision, by taps and by keys."""

import re
import subprocess
import sys
from random import Random

import pytest
from playwright.sync_api import expect

from aom.cli.web.local import LocalPages
from aom.games import GAMES
from aom.presenter.settings import Settings
from tests.browser.chromium import ASKED, DESKTOP
from tests.cli.test_curtain import hot_seat, samples
from tests.table.playing import table_for

SEATS = {"mythology": ["greek", "norse:easy"], "dragonheart": ["red", "green"]}
SOON_OVER = {"mythology": "victory_cubes: 6", "dragonheart": "sailings: 1"}


@pytest.fixture(autouse=True)
def instant_bots(private_folders):
    Settings().remember(pace="instant")


@pytest.fixture
def brief(game, tmp_path):
    """Options for a game that goes from its opening to its ending in a few turns."""
    mod = tmp_path / "brief.yaml"
    mod.write_text(f"rules: {{{SOON_OVER[game]}}}", encoding="utf-8")
    return {"game": game, "mods": [str(mod)]}


@pytest.mark.parametrize("game", GAMES)
def test_a_whole_game_by_taps_on_a_phone(game, brief, at_home, visit):
    table, chance = table_for(*SEATS[game], **brief, autosave=False), Random(1)
    phone = visit(at_home(table))
    while phone.until_asked():
        assert phone.page.evaluate("document.documentElement.scrollWidth") == 360
        phone.answer_by_taps(chance)
    assert table.game.over
    expect(phone("#verdict")).to_contain_text(re.compile("won the game|shared the win"))
    expect(phone("#verdict")).to_be_in_viewport()
    origin = phone.page.url.rpartition("/")[0]
    assert all(each.url.startswith(origin) for each in phone.requests)
    assert not any(each.headers.get("referer") for each in phone.requests)


@pytest.mark.parametrize("game", GAMES)
def test_a_whole_game_by_keys_alone(game, brief, at_home, visit):
    table = table_for(*SEATS[game], **brief, autosave=False)
    desk = visit(at_home(table), DESKTOP)
    for _ in range(2000):
        if not desk.until_asked():
            break
        if desk.has("[data-do=yes]"):
            desk.press("y")
        elif desk.has("[data-do=fight]"):
            desk.press("f")
        elif desk.has("[data-do=hint]"):
            desk.press("h")
            desk.press("x" if desk.has(".second.hinted") else "Enter")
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
    pages = LocalPages(open_hands=True)
    phone = visit(at_home(table_for("greek", "norse", autosave=False), pages))
    phone.settle()
    for kind, (sample, _) in sorted(samples(game).items()):
        table, chance = hot_seat(sample.copy()), Random(kind)
        before = dict(table.game.decisions)
        phone.turn_to(pages, table)
        for _ in range(6):
            if phone.until_asked() and table.game.decisions == before:
                phone.answer_by_taps(chance)
        assert table.game.decisions != before, kind


@pytest.mark.parametrize("game", ["dragonheart"])
def test_a_browser_plays_a_terminal(brief, serve, visit):
    host = serve("red:remote", "green:remote", **brief)
    command = [sys.executable, "-m", "aom", "join", host.url("p2"), "--plain"]
    streams = {"stdin": subprocess.PIPE, "stdout": subprocess.DEVNULL}
    with subprocess.Popen(command, **streams) as terminal:
        try:
            terminal.stdin.write(b"1\n" * 200)
            terminal.stdin.close()
            phone, chance = visit(host.link("p1")), Random(3)
            watcher = visit(host.link(None), DESKTOP)
            watcher.settle()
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
        phone.settle(ASKED)
        if phone.has("#answers [data-do=start]"):
            break
        assert not re.search(r"Enter|[←↑|]", " ".join(phone("#coach").all_inner_texts()))
        titles |= set(phone("#coach h2").all_inner_texts())
        if not phone.has("[data-first]"):
            phone.tap("[data-do=hint]")
        phone.tap("[data-do=yes], [data-first]")
    phone.tap("#answers [data-do=start]")
    assert len(titles) > 6
    phone("[aria-label=Name]").first.fill("Ann")
    phone.tap("[data-do=begin]")
    expect(phone("#players")).to_contain_text("Ann")
