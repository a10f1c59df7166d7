"""What the pages show, and what a tap on them does."""

import re
from contextlib import closing
from itertools import pairwise
from random import Random

import pytest
from attrs import evolve

import aom
from aom.cli.web.drawing import FOLDER, sprites
from aom.cli.web.local import LocalPages
from aom.cli.web.table import TablePage
from aom.games import GAMES
from aom.presenter.drafts import draft_for
from aom.presenter.ending import turning_points
from aom.table.local import Table
from aom.table.network.client import Client
from aom.table.network.guests import Guests
from aom.table.network.pipe import Pipe
from aom.table.network.witness import Witness
from aom.table.players import seat_players
from aom.table.saves.replay import Replay
from aom.text.wording import wording_for
from tests.cli.test_curtain import hot_seat, samples
from tests.cli.web.visiting import NASTY, PATIENCE, choices, elements, tap
from tests.presenter.presenting import STUBBORN, answer
from tests.properties.harness import lively_move
from tests.table.playing import FACTIONS, random_game, rules_of, table_for


def page_of(table):
    return LocalPages(open_hands=True).table_page(table)


def as_a_guest_sees(game, seat):
    seats = [f"{faction}:remote" for faction in game.origin.factions]
    table = Table.start(game, seat_players(game.rules, seats, remote=True), autosave=False)
    page = TablePage(Client(Pipe(Guests(table, game.seats), seat)), failed=pytest.fail)
    try:
        return page.draw(), page.sheet("story")
    finally:
        page.close()


@pytest.mark.parametrize("name", GAMES)
def test_every_row_of_every_kind_of_decision_can_be_tapped(name, without_odds):
    for kind, (game, _) in samples(name).items():
        draft = draft_for(wording_for(game.rules, game.origin.factions), game.view(game.to_move))
        if draft.decision.foregone:
            continue
        page = page_of(hot_seat(game))
        tap(page, "clear")
        enabled = [at for at, row in enumerate(draft.all_rows) if row.enabled]
        assert choices(page.draw().html) == enabled or draft.picks, kind
        tap(page, "point", len(draft.rows) - 1)
        assert draft.rows[-1].label.split()[-1] in page.draw().html, kind


@pytest.mark.parametrize("verb", ["slay", "stun"])
def test_an_enemys_unit_on_offer_is_drawn_as_one_of_its_own_culture(verb, without_odds):
    rule = {"name": "Volley", "effects": [{"when": "armies_shown", verb: "any"}]}
    given = {"p1": {"hand": ["attack"]}, "p2": {"units": {"jarl": 2, "huskarl": 2}}}
    rules = aom.load_rules([{"house_rules": {"volley": rule}}])
    game = aom.new_game(rules, ["greek", "norse"], 1, given)
    for move in ("play attack", "target p2 holding", "commit hoplite", "done"):
        game.play(move)
    for move in ("commit jarl", "commit huskarl", "done"):
        game.play(move)
    html = page_of(hot_seat(game)).draw().html
    market = re.search(r'id="market".*?</section>', html, re.DOTALL)[0]
    assert choices(market) == [0, 1] and "faction-norse" in market and "faction-greek" not in market


@pytest.mark.parametrize(("name", "share"), [("mythology", 0.04), ("dragonheart", 0.3)])
def test_nothing_that_is_sent_depends_on_another_seats_secrets(name, share):
    """All through a game, the secrets are dealt anew, and the page must not change by a byte."""
    rng, game = Random(1), aom.new_game(rules_of(name), FACTIONS[name], 1)
    compared = differing = 0
    while not game.over:
        if rng.random() < share:
            seat = rng.choice([*game.seats, None])
            view = game.view(seat)
            one, other = view.redeal(1), view.redeal(2)
            assert as_a_guest_sees(one, seat) == as_a_guest_sees(other, seat)
            compared += 1
            differing += one.position() != other.position()
        game.play(lively_move(game, rng))
    assert compared > 5 and differing > 5


def test_a_finger_weighs_a_choice_before_it_makes_it():
    table = table_for("greek", "norse", autosave=False)
    page = page_of(table)
    tap(page, "touch", 0)
    assert not table.game.decisions["p1"] and "arriving" in page.draw().html
    tap(page, "touch", 0)
    assert table.game.decisions["p1"] == 1
    tap(page, "undo")
    assert not table.game.decisions["p1"]


def test_names_chat_and_mod_text_stay_text(tmp_path):
    mod, name = tmp_path / "mod.yaml", f"{{name: '{NASTY}'}}"
    mod.write_text(
        f"resources: {{food: {name}}}\nterrains: {{hills: {name}}}\nbuildings: {{wall: {name}}}\n"
        f"victory_cards: {{wonder: {name}}}\nages: {{archaic: {name}}}\n"
        f"cultures: {{greek: {{name: '{NASTY}', units: {{hoplite: {name}}}}}}}\n",
        encoding="utf-8",
    )
    page = page_of(table_for("greek", "norse", mods=[str(mod)], names=[NASTY], autosave=False))
    tap(page, "say", text=NASTY)
    shown = [page.draw().html, *map(page.sheet, ("cards", "story", "help", "greek/unit/hoplite"))]
    tap(page, "resign")
    tap(page, "yes")
    shown.append(page.draw().html)
    assert 'id="ending"' in shown[-1] and shown[0].count("&lt;img") > 10
    for html in shown:
        assert not [each for each in elements(html) if each["tag"] == "img" or "onerror" in each]
        assert "style=" not in html


def test_the_story_tells_of_a_resignation():
    page = page_of(table_for("greek", "norse", "egyptian", autosave=False))
    assert "resigned" not in page.sheet("story")
    tap(page, "resign")
    tap(page, "yes")
    assert "Greek resigned, and a bot took the seat." in page.sheet("story")


def test_the_start_page_sets_up_a_game_and_goes_back_to_it():
    pages = LocalPages()
    start = pages.start_page()
    tap(start, "seats", 3)
    tap(start, "name", 0, "Ann")
    tap(start, "holder", 1, "package.module:Class")
    tap(start, "mod", "short")
    tap(start, "mod", __file__)
    table_page = tap(start, "begin")
    (table,) = pages.sittings
    assert [each.is_person or ":" in each.who for each in table.players] == [True, False, False]
    assert table.arrangement.mods == ("short",)
    tap(table_page, "press", 0)
    again = tap(table_page, "start")
    assert "Ann" in again.draw().html
    assert tap(again, "resume", 0).draw().frame == table_page.draw().frame
    assert pages.sittings == [table]


def test_a_finished_game_can_be_replayed_and_played_again(tmp_path):
    game = random_game("dragonheart", 10_000)
    table = Table.start(game, seat_players(game.rules, FACTIONS["dragonheart"]))
    table.save()
    page = page_of(table)
    replay = tap(page, "replay", 4)
    assert "Replay: 5 of" in replay.draw().html
    assert "Replay: 6 of" in tap(replay, "forward").draw().html
    assert tap(replay, "back") is page
    assert "Turn 1" in tap(page, "rematch").draw().html


def test_no_id_is_used_twice():
    """The drawings share the page's ids, and the script and the labels go by them."""
    templates = [path.read_text(encoding="utf-8") for path in FOLDER.glob("*/*.html")]
    drawn = re.findall(r' id="([^"]+)"', sprites())
    assert len(drawn) == len(set(drawn))
    assert not set(drawn) & set(re.findall(r' id="([^"]+)"', "".join(templates)))


def test_the_panel_says_only_what_the_table_does_not_show():
    html = page_of(hot_seat(samples("mythology")["pick_target"][0].copy())).draw().html
    assert "You can bring" in html and "Your units:" not in html


def test_a_guest_finds_the_turning_points_in_what_they_were_told(tmp_path):
    table = table_for("greek:remote", "norse:remote", mods=["short"], save=tmp_path / "game.json")
    guests, rng = Guests(table, table.game.seats), Random(1)
    table.audience = guests
    steady, sleepy, moves = Witness(), Witness(), 0
    with closing(Client(Pipe(guests, None), witness=steady)) as watcher:
        phone = Client(Pipe(guests, None), witness=sleepy)
        while not (game := table.game).over:
            seat, moves = game.to_move, moves + 1
            table.answer(seat, game.decisions[seat], [lively_move(game, rng)], False, False)
            if moves == 80:
                until_told(phone, table)
                phone.close()
            if moves == 120:
                phone = Client(Pipe(guests, None), witness=sleepy)
        with closing(phone):
            until_told(phone, table)
        until_told(watcher, table)
    wording = wording_for(table.rules, table.game.origin.factions)
    from_the_save, seen = (
        [evolve(each, at=0) for each in turning_points(wording, past)]
        for past in (Replay(table.save_path), steady)
    )
    assert seen and seen == from_the_save
    whole, parts = (
        {(len(a.events()), len(b.events())) for run in each.stretches() for a, b in pairwise(run)}
        for each in (steady, sleepy)
    )
    assert parts < whole and {min(whole), max(whole)} < parts


def until_told(client, table):
    while client.view(None).events() != table.view(None).events():
        assert client.step(PATIENCE)


def test_a_board_that_was_drawn_before_looks_as_a_fresh_one_does():
    rng, table = Random(2), hot_seat(random_game("mythology", 60))
    page, boards = page_of(table), re.compile(r'id="mats".*?id="bank"', re.DOTALL)
    for _ in range(25):
        tap(page, "go_on")
        tap(page, "yes")
        tap(page, "touch", rng.choice(choices(page.draw().html) or [0]))
        remembered = boards.findall(page.draw().html)
        page._look.last_drawn.clear()
        assert remembered and remembered == boards.findall(page.draw().html)


@pytest.mark.parametrize("attacker", ["p1", "p2"])
def test_only_a_pause_that_waits_for_the_player_has_its_button_stand_out(attacker):
    position = {seat: {"hand": ["attack", "trade"], "units": []} for seat in ("p1", "p2")}
    position[attacker]["units"] = ["hoplite" if attacker == "p1" else "jarl"]
    table = table_for("greek", STUBBORN, position={"start": attacker, **position}, autosave=False)
    page = page_of(table)
    presenter = page._presenter
    while not (frame := presenter.frame).interlude:
        if frame.draft:
            moves = frame.draft.view.legal_moves()
            answer(presenter, next((each for each in moves if "holding" in each), moves[0]))
        presenter.step()
    (button,) = re.findall(r'<button[^>]*data-do="go_on"', page.draw().html)
    # Whoever has just picked the spoils is not held up to see them.
    assert ("primary" in button) == (attacker == "p2")
