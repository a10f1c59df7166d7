"""Whole games, from the first decision to the last screen."""

import random

import pytest

from aom.cli.tui.screens.ending import EndScreen
from aom.cli.tui.table.screen import TableScreen
from aom.table.local import Table
from tests.cli.tui.piloting import LARGE, SMALL, piloted, seated, table_of

BRIEF = {"rules": {"victory_cubes": 4, "draft_picks": 2}}


async def play_to_the_end(hands):
    for _ in range(2000):
        if isinstance(hands.screen, EndScreen):
            return
        await hands.press("enter")
    raise AssertionError(f"the game did not end:\n{hands.text}")


@pytest.mark.parametrize("size", [SMALL, LARGE])
@piloted
async def test_enter_alone_plays_a_game_to_its_end(size):
    table = table_of("greek", "norse:random", "egyptian:random", mods=[BRIEF])
    async with seated(table, size) as hands:
        await play_to_the_end(hands)
        assert table.game.over
        assert "Where the victory cubes came from" in hands.text
        await hands.press("tab")
        assert "The race" in hands.text


@piloted
async def test_enter_alone_plays_dragonheart_at_a_hot_seat():
    table = table_of("red", "green", game="dragonheart", mods=[{"rules": {"sailings": 1}}])
    async with seated(table) as hands:
        await play_to_the_end(hands)
        for score in table.game.result.scores.values():
            assert f" {score} " in hands.text


@piloted
async def test_any_keys_at_all_play_a_game_without_a_crash():
    stray = [*"hfvibc?ltpw12[]", "up", "down", "down", "left", "right", "tab", "pagedown"]
    chance = random.Random(5)
    table = table_of("norse", "egyptian", mods=[BRIEF], seed=5)
    async with seated(table, (110, 34)) as hands:
        for _ in range(2000):
            await hands.press(chance.choice(stray))
            if table.game.over:
                break
            if isinstance(hands.screen, TableScreen):
                await hands.press("enter")
            else:
                await hands.press(chance.choice(stray), "escape")
        assert table.game.over


@piloted
async def test_a_rematch_seats_the_same_players_at_a_new_game():
    position = {
        "bank": {"victory": 0},
        "round": 3,
        "p1": {"hand": {"trade": 1}},
        "p2": {"hand": {}},
    }
    table = table_of("greek", "norse:random", position=position, names=["Ada"])
    async with seated(table) as hands:
        await play_to_the_end(hands)
        await hands.click("Rematch")
        (rematch,) = hands.app.tables
        assert rematch.players == table.players
        assert "Opening draft" in hands.text


@piloted
async def test_quitting_saves_and_resuming_shows_the_same_table(tmp_path):
    def all_but_the_story(hands):
        """That begins with a recap, where it had the news since the last choice."""
        board = [row[:106] for row in hands.text.split("\n")]
        return board, hands.text.partition("Greek to decide")[2]

    table = table_of("greek", "norse:random", save=tmp_path / "game.json")
    async with seated(table, LARGE) as hands:
        await hands.press("enter", "enter", "enter")
        left = all_but_the_story(hands)
        await hands.press("q")
        await hands.until(lambda: False)
    async with seated(Table.resume(tmp_path / "game.json"), LARGE) as hands:
        assert all_but_the_story(hands) == left and "Which tile" in left[1]


@piloted
async def test_bots_alone_are_watched_to_the_end_with_their_hands_hidden():
    table = table_of("greek:random", "norse:random", mods=[BRIEF])
    async with seated(table) as hands:
        await hands.until(lambda: isinstance(hands.screen, EndScreen))
        await hands.press("escape", "tab")
        assert "face down" in hands.text or "no cards" in hands.text
        assert hands.screen.frame.view.seat is None
