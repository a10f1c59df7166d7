"""The commands that lead to a browser, and `aom cards`."""

import re
import webbrowser
from contextlib import closing
from pathlib import Path
from threading import Thread

import pytest
from click.testing import CliRunner

from aom import load_rules
from aom.cli.main import aom
from aom.table.saves.loading import latest_save, read_save
from tests.cli.web.visiting import NASTY, Browser, choices, elements


def run(*args):
    return CliRunner().invoke(aom, list(map(str, args)))


@pytest.fixture(autouse=True)
def in_a_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


@pytest.mark.parametrize("public", [None, "https://example.org/games/aom/"])
def test_a_host_prints_a_link_beside_each_url(public, monkeypatch):
    monkeypatch.setattr("aom.cli.hosting._serve", lambda *_: 1 / 0)
    flags = ["--public-url", public] * bool(public)
    said = run("host", "greek:remote", "norse:remote", "--port", 0, *flags).stdout
    urls = re.findall(r"(?:ws|http)s?://\S+", said)
    assert len(urls) == 6 and said.count("aom join") == 2
    assert [url.replace("ws", "http", 1) for url in urls[::2]] == urls[1::2]
    assert all(url.startswith(public or "http://127.0.0.1:") for url in urls[1::2])


def test_play_and_resume_open_the_browser_and_save(monkeypatch):
    opened = []

    def visit(link):
        opened.append(link)
        with closing(Browser(link)) as browser:
            browser.until("calling").tap("press", choices(browser.html)[0])
            browser.send("quit")

    monkeypatch.setattr(webbrowser, "open", lambda link: Thread(target=visit, args=[link]).start())
    for moves, command in enumerate((["play", "greek", "norse"], ["resume"]), 1):
        result = run(*command, "--web")
        assert result.exit_code == 0 and opened[-1] in result.stdout
        assert sum(read_save(latest_save()).game.decisions.values()) == moves
    assert opened[0] != opened[1]
    assert "cannot go with" in run("play", "--web", "--plain").stderr


def printed(*args):
    assert run("cards", *args).exit_code == 0
    html = Path("cards.html").read_text(encoding="utf-8").partition("<main>")[2]
    return re.findall(r'class="title">([^<]*)', html), html


def test_cards_are_only_those_that_a_mod_adds_or_changes():
    Path("mod.yaml").write_text(
        "cultures: {greek: {units: {hoplite: {dice: 4}}, random_cards: {build_2: {count: 3}}}}\n"
        f"buildings: {{wall: {{name: '{NASTY}'}}}}\nrules: {{storage: 7}}\n",
        encoding="utf-8",
    )
    titles, html = printed("--mod", "mod.yaml")
    assert {"Hoplite", "Build 2"} < set(titles) and "Toxotes" not in titles
    assert titles.count("Build 2") == 1 and "Hoplite (Greek unit)" in html and "storage" in html
    assert not [each for each in elements(html) if each["tag"] == "img" or "mat" in each.values()]
    assert printed("--mod", "mod.yaml", "--all")[0].count("Build 2") > 3


def test_a_new_culture_comes_with_its_board_units_and_whole_deck():
    titles, html = printed("--mod", "atlantean", "--paper", "letter")
    culture = load_rules(["atlantean"]).cultures["atlantean"]
    deck = sum(card.count for card in culture.random_cards.values())
    assert len(titles) == deck + len(culture.units) and html.count('class="mat ') == 1
    assert "Print on Letter" in html


def test_dragonheart_has_cards_too():
    assert set(printed("--game", "dragonheart", "--mod", "wizards")[0]) >= {"Wizard"}


def test_cards_spares_a_file_that_it_did_not_write():
    Path("cards.html").write_text("mine", encoding="utf-8")
    result = run("cards", "--mod", "short")
    assert result.exit_code == 1 and "--output" in result.stderr
    assert Path("cards.html").read_text(encoding="utf-8") == "mine"
    assert run("cards", "--mod", "short", "-o", "-").stdout.startswith("<!doctype html>")
    assert "missing" in run("cards", "-o", "missing/cards.html").stderr
