"""The start screen and all that it leads to."""

import os
from functools import partial

import pytest

import aom
from aom.cli.tui.app import TableApp
from aom.cli.tui.starting.start import StartScreen
from aom.cli.tui.table.replay import ReplayScreen
from aom.games.mythology.rules import events
from aom.games.mythology.rules.effects.raids import ResourceStolen
from aom.presenter.new_game import Plan
from aom.table.saves.replay import Replay
from aom.text.wording import wording_for
from tests.cli.tui.piloting import app_on, piloted, seated, table_of


def start_screen():
    return app_on(lambda: StartScreen(Plan("mythology", seed=1)))


def finished(*seats, **options):
    table = table_of(*seats, **options)
    while not table.game.over:
        table.step()
    return table


@piloted
async def test_enter_twice_begins_a_game():
    async with start_screen() as hands:
        await hands.press("enter", "enter")
        assert [player.who for player in hands.app.tables[0].players] == ["human", "raider"]
        assert "Which tile" in hands.text


@piloted
async def test_seats_names_bots_and_mods_are_set_in_the_form(tmp_path):
    (tmp_path / "my mod.yaml").write_text("rules: {plunder: 2}")
    dragged = f'"{tmp_path}\\my mod.yaml"' if os.name == "nt" else f"{tmp_path}/my\\ mod.yaml "
    async with start_screen() as hands:
        await hands.press("enter", "down", "down", "right", "down", "down", "down")
        await hands.press(*"Qt ix", "backspace", "down", "down", "left", "left", "left")
        await hands.click("Variant short")
        await hands.press(*["pagedown"] * 2, *"nope", "enter")
        assert "Not possible" in hands.text
        hands.screen.perform(partial(hands.screen.do_type, dragged))
        await hands.press("enter", "home")
        assert hands.screen.cursor == 0
        await hands.press("end", "up", "up", "enter")
        (table,) = hands.app.tables
        assert [player.who for player in table.players] == ["human", "easy", "builder"]
        assert table.players[0].name == "Qt i"
        assert (table.rules.rules.victory_cubes, table.rules.rules.plunder) == (18, 2)


@piloted
async def test_a_forbidden_seating_is_refused_with_one_that_works():
    async with start_screen() as hands:
        await hands.press("enter", "down", "down", "down", "right", "pageup", "enter")
        assert "neighbours must have" in hands.text
        assert not hands.app.tables


@piloted
async def test_the_other_game_is_offered():
    async with start_screen() as hands:
        await hands.press("enter", "down", "right", "up", "enter")
        assert "Sailings" in hands.text
        assert "takes one of" in hands.text
        await hands.press("?")
        assert "a hint" in hands.text
        assert "fight" not in hands.text


@piloted
async def test_a_saved_game_is_continued_from_the_list():
    table = table_of("greek", "norse:random", names=["Saver"])
    table.submit(table.view("p1"), ["pass"])
    path = table.save()
    async with start_screen() as hands:
        await hands.press("down", "enter")
        assert "Saver" in hands.text
        await hands.press("enter")
        assert hands.app.tables[0].file.path == path
        assert "Saver to decide" in hands.text


@piloted
async def test_the_cards_can_be_searched():
    async with start_screen() as hands:
        await hands.click("Browse the cards")
        await hands.press(*"thor")
        assert "Norse god" in hands.text
        await hands.press("tab")
        assert "Fire Dragon" in hands.text


@piloted
async def test_the_lesson_goes_through_every_action_and_a_battle_by_enter_alone():
    async with start_screen() as hands:
        await hands.click("Learn to play")
        screen, presses = hands.screen, 0
        assert "Opening draft" in hands.text
        assert "/5!" not in hands.text
        await hands.press("?")
        assert "3 cards" in hands.text
        await hands.press("escape", "escape", "s")
        assert "A lesson is not saved" in hands.text
        while hands.screen is screen and presses < 50:
            assert "note" not in screen.canvas.windows, f"a note is cut short:\n{hands.text}"
            await hands.press("enter")
            presses += 1
        assert isinstance(hands.screen, StartScreen)
        happened = {type(event) for event in screen.frame.view.events()}
        assert happened >= {
            *(events.TileTaken, events.Collected, events.Swapped, events.Built),
            *(events.Recruited, events.Advanced, events.DiceRolled, ResourceStolen),
            events.GodInvoked,
        }


@piloted
async def test_a_replay_steps_both_ways():
    table = finished("greek:random", "norse:random", mods=[{"rules": {"victory_cubes": 4}}])
    replay = Replay(table.save())
    async with app_on(lambda: ReplayScreen(replay)) as hands:
        opening = hands.text
        await hands.press("right", "right")
        assert f"3 of {len(replay)}" in hands.text
        await hands.press("left", "left")
        assert hands.text == opening
        while replay.at < len(replay) - 1:
            await hands.press("down")
        await hands.press("right")
        assert "Turning points" in hands.text
        await hands.press("tab")
        assert "The race" in hands.text
        assert "Left unclaimed: " in hands.text
        await hands.press("escape")
        assert "left unclaimed" in hands.text
        assert "leads" not in hands.text


def test_the_race_runs_from_nothing_to_the_final_scores():
    for game, seats in (("mythology", ["greek", "norse"]), ("dragonheart", ["red", "green"])):
        played, bot = (
            aom.new_game(aom.load_rules(game=game), seats, seed=4),
            aom.make_bot("random", 4),
        )
        while not played.over:
            played.play(bot.choose(played.view(played.to_move)))
        for seat, values in (
            wording_for(played.rules, played.origin.factions)
            .race(played.view(None))
            .standings.items()
        ):
            assert (values[0], values[-1]) == (0, played.result.scores[seat])
            assert min(values) >= 0


@pytest.mark.parametrize("position", [None, {"figure": "p2"}])
def test_the_dragonheart_race_has_the_true_scores_before_each_play(position):
    rules, bot = aom.load_rules(game="dragonheart"), aom.make_bot("random", 4)
    game, true_scores = aom.new_game(rules, ["red", "green"], 4, position), {}
    while not game.over:
        if game.legal_moves()[0].verb == "play":
            plays = sum(event.kind == "cards_played" for event in game.events(None))
            true_scores[plays] = [game.position()[seat]["score"] for seat in game.seats]
        game.play(bot.choose(game.view(game.to_move)))
    standings = (
        wording_for(game.rules, game.origin.factions).race(game.view(None)).standings.values()
    )
    assert {at: [each[at] for each in standings] for at in true_scores} == true_scores


@piloted
async def test_the_theme_and_the_pace_are_remembered():
    async with seated(table_of("greek", "norse:random")) as hands:
        await hands.press("t", "p")
        chosen = hands.app.palette.name, hands.app.pace.speed
    later = TableApp(StartScreen)
    assert (later.palette.name, later.pace.speed) == chosen != ("dark", "normal")


@piloted
async def test_hosting_seats_a_guest_and_joining_says_what_is_wrong_with_a_link():
    async with start_screen() as hands:
        await hands.click("Join a game")
        await hands.press(*"no", "enter", "Z", "enter")
        await hands.until(lambda: "Not possible" in hands.text)
        await hands.press("escape")
        await hands.click("Host a game")
        await hands.press("enter")
        sequel = hands.app.sequel
        assert [player.who for player in sequel.sitting.players] == ["human", "remote"]
        assert sequel.listen == "127.0.0.1"
