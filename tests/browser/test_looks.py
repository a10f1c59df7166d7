"""Every screen passes axe's WCAG AA checks and fits; and what is printed is at true size."""

import io
import re
from functools import cache, partial
from pathlib import Path
from random import Random

import pytest
import zxingcpp
from PIL import Image
from playwright.sync_api import expect

import aom
from aom.cli.links import qr_rows
from aom.cli.web.local import LocalPages
from aom.cli.web.printing import printout
from aom.games import GAMES
from tests.browser.chromium import DESKTOP, PHONE
from tests.cli.test_curtain import hot_seat
from tests.properties.harness import lively_move, subject
from tests.table.playing import play_on, rules_of, table_for

AXE = Path(__file__).parent / "node_modules" / "axe-core" / "axe.min.js"
WCAG_AA = ["wcag2a", "wcag2aa", "wcag21a", "wcag21aa", "wcag22aa"]
RUN_AXE = """runOnly => axe.run({runOnly, resultTypes: ['violations']})
    .then(found => [found.passes.length + found.incomplete.length, found.violations])"""
KINDS = "pick_tile", "choose_cards", "play_card", "buy_units", "pick_target", "duel_won"
PIXELS_PER_MM = 96 / 25.4


@cache
def moment(name, kind):
    """A game that waits for this kind of choice; or for a fighter, after this event."""
    rules, own = rules_of(name), subject(name)
    for seed in range(100):
        rng = Random(seed)
        factions = own.seating(rules, rng)
        game = aom.new_game(rules, factions, seed, own.rich_position(rules, factions, rng))
        while not game.over:
            step = game.state.steps[-1]
            fresh = game.events(None)[-5:] if step.kind == "send_unit" else ()
            if kind in (each.kind for each in (step, *fresh)):
                return game
            game.play(lively_move(game, rng))
    raise LookupError(kind)


def faults(visitor):
    """In both themes. The dark one changes only colours, so only their rules are run again."""
    page, found = visitor.page, []
    if not page.evaluate("Boolean(window.axe?.run)"):
        page.evaluate(AXE.read_text(encoding="utf-8"))
    for scheme, rules in (("light", WCAG_AA), ("dark", ["color-contrast", "link-in-text-block"])):
        page.emulate_media(color_scheme=scheme)
        examined, violations = page.evaluate(RUN_AXE, rules)
        assert examined
        found += [
            (scheme, each["id"], node["target"], node["failureSummary"])
            for each in violations
            for node in each["nodes"][:2]
        ]
    spills = page.evaluate(
        """[...document.querySelectorAll('html, .table, .decision, dialog[open]')]
        .filter(each => each.scrollWidth > each.clientWidth).map(each => each.className)"""
    )
    cut_off = page.evaluate(
        """[...document.querySelectorAll('.tray .card, .tray .crowded-0')]
        .filter(each => each.scrollHeight > each.clientHeight + 1).map(each => each.textContent)"""
    )
    return spills + cut_off + found


@pytest.mark.parametrize("device", [PHONE, DESKTOP], ids=["phone", "desktop"])
def test_every_screen_is_accessible(device, at_home, visit, tmp_path, monkeypatch):
    monkeypatch.setattr("aom.presenter.ending.LEAST_SWING", 0)  # Whatever the bots estimate.
    pages = LocalPages()
    visitor = visit(at_home(pages=pages), device)
    turn_to = partial(visitor.turn_to, pages)
    visitor.settle()
    found = {"start": faults(visitor)}
    visitor.tap("[data-do=learn]")
    visitor.until_asked()
    found["lesson"] = faults(visitor)
    games = {kind: moment("mythology", kind) for kind in KINDS}
    games |= {"dragonheart": moment("dragonheart", "play_cards")}
    for kind, game in games.items():
        turn_to(hot_seat(game.copy()))
        visitor.until_asked()
        while not visitor.has(".hint"):  # Asking for one may bring the curtain down.
            if visitor.has("#curtain") and "curtain" not in found:
                found["curtain"] = faults(visitor)
            visitor.tap("[data-do=lift], [data-do=hint]")
        found[kind] = faults(visitor)
    (mod := tmp_path / "brief.yaml").write_text("rules: {victory_cubes: 3}", encoding="utf-8")
    play_on(ended := table_for("greek", "norse", mods=[str(mod)]))
    turn_to(ended)
    visitor.settle(".turning")
    found["ending"] = faults(visitor)
    visitor.tap(".turning button")
    visitor.settle("#replay")
    found["replay"] = faults(visitor)
    assert not {screen: each for screen, each in found.items() if each}


@pytest.mark.parametrize("device", [PHONE, DESKTOP], ids=["phone", "desktop"])
def test_every_dialog_is_accessible(device, at_home, serve, visit):
    host, found = serve("greek", "norse:remote"), {}
    host.say("p1", "Hello")
    visitor = visit(at_home(host), device)
    for opener in ("look=story", "look=cards", "open=chat", "open=menu", "look=help"):
        visitor.tap(f"[data-{opener}]")
        if opener == "look=cards":
            visitor("[data-search]").fill("thor")
        found[opener] = faults(visitor)
        if opener != "open=menu":
            visitor.tap("dialog[open] .shut")
    visitor.page.goto(host.link(None)[:-1])
    found["wrong link"] = faults(visitor)
    assert not {screen: each for screen, each in found.items() if each}


@pytest.mark.parametrize(("motion", "moves"), [("no-preference", True), ("reduce", False)])
def test_dice_roll_unless_motion_is_reduced(motion, moves, at_home, visit):
    game = moment("mythology", "duel_won").copy()
    visitor = visit(at_home(hot_seat(game)), reduced_motion=motion)
    expect(visitor(".die.rolled").first).to_have_css("animation-name", "roll" if moves else "none")


def test_the_qr_codes_scan(serve, at_home, visit):
    host = serve("greek", "norse:remote")
    desk = visit(at_home(host), DESKTOP)
    desk.tap("[data-open=menu]")
    on_page = Image.open(io.BytesIO(desk(".qr").first.screenshot()))
    rows = qr_rows(host.link("p2"))
    in_terminal = Image.new("L", (len(rows[0]), 2 * len(rows)))
    in_terminal.putdata(
        [255 * (char in lit) for row in rows for lit in ("▀█", "▄█") for char in row]
    )
    for picture in (on_page, in_terminal.resize([6 * n for n in in_terminal.size], Image.NEAREST)):
        assert [code.text for code in zxingcpp.read_barcodes(picture)] == [host.link("p2")]


@pytest.mark.parametrize("paper", ["A4", "Letter"])
@pytest.mark.parametrize("game", GAMES)
def test_printed_cards_are_true_to_size_and_hold_their_text(game, paper, visit, tmp_path):
    file = tmp_path / "cards.html"
    rules = aom.load_rules(["atlantean"] if game == "mythology" else ["wizards"], game)
    file.write_text(printout(rules, aom.load_rules(game=game), paper).html, encoding="utf-8")
    desk = visit(file.as_uri(), DESKTOP)
    desk.page.emulate_media(media="print")
    box = desk(".card").first.bounding_box()
    assert [round(box[side] / PIXELS_PER_MM, 1) for side in ("width", "height")] == [63, 88]
    assert not desk.page.evaluate(
        """[...document.querySelectorAll('.card, .words')]
        .filter(each => each.scrollHeight > each.clientHeight + 1).map(each => each.textContent)"""
    )
    pdf = desk.page.pdf(prefer_css_page_size=True)
    widths = [float(each) for each in re.findall(rb"/MediaBox \[0 0 ([\d.]+)", pdf)]
    assert len(widths) == desk(".leaf").count()
    assert round(widths[0] * 25.4 / 72) == {"A4": 210, "Letter": 216}[paper]
