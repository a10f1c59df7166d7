"""The table's short ways: a key for each row, the odds, the news and the ending."""

import re

from aom.games.mythology.rules import events
from aom.table.local import Table
from tests.cli.tui.piloting import piloted, seated, table_of
from tests.cli.tui.test_decisions import holding, own, told


def words(hands):
    return " ".join(re.sub(r"[│┃▼]", " ", hands.text).split())


@piloted
async def test_rows_have_keys_and_burning_is_one_key():
    table = holding("recruit")
    async with seated(table) as hands:
        await hands.press("2", "1", "1", "enter")
        assert own(table).units.count("hoplite") == 4
        await hands.press("u", "u")
        assert "x burn Explore" in hands.text
        await hands.press("x")
        assert [each.card for each in told(table, events.CardBurned)] == ["explore"]


@piloted
async def test_a_battle_keeps_its_odds_and_stakes_in_sight_and_giving_up_asks():
    given = {"victory_cards": {"last_battle": 3}, "p1": {"hand": {"attack": 1}}, "p2": {"hand": {}}}
    table = table_of("greek", "norse", position=given)
    async with seated(table, open_hands=True) as hands:
        await hands.press("1")
        assert "Norse (6): ♟‡ Huskarl ×2" in hands.text
        assert re.search(r"You win the battle: (about )?\d\d% .*◆3", hands.text)
        await hands.press("enter", "enter")
        status, banner, area = (" ".join(row.split()) for row in hands.text.split("\n")[:3])
        assert "Norse 4 food" in status
        assert area.startswith("4 food") and "at stake ◆3" in banner
        await hands.press("0", "enter")
        assert not told(table, events.BattleWon)
        await hands.press("0", "y")
        assert [each.seat for each in told(table, events.BattleWon)] == ["p1"]


@piloted
async def test_three_rivals_turns_are_all_told_in_a_small_window():
    hands_of = {"p2": "recruit", "p3": "new_age", "p4": "build"}
    position = {seat: {"hand": {card: 1}} for seat, card in hands_of.items()}
    position["p1"] = {"hand": {"trade": 1, "explore": 1, "attack": 1}}
    table = table_of("greek", "norse", "egyptian", "norse", position=position)
    game = table.game
    for move in ["burn trade", "play recruit", "recruit jarl", "done", "play new_age", "advance"]:
        game.play(move)
    game.play("play build")
    game.play("build house")
    bots = table_of("greek", "norse:random", "egyptian:random", "norse:random").players
    async with seated(Table.start(game, bots, autosave=False)) as hands:
        for deed in ("recruited Jarl", "✦ The Classical age ✦", "built House", "Play Attack"):
            assert deed in words(hands)


@piloted
async def test_a_resignation_ends_the_game_and_its_replay_tells_of_it(tmp_path):
    table = table_of("greek", "norse:random", names=["Ann"], save=tmp_path / "game.json")
    async with seated(table) as hands:
        await hands.press("1", "!", "n")
        assert not table.game.over
        await hands.press("!", "y")
        assert "Ann resigned. Norse won the game." in hands.text
        await hands.until(lambda: "replay it all" in hands.text)
        await hands.press("r")
        assert "resigned" not in hands.text
        await hands.press("end")
        assert "You resigned." in hands.text


@piloted
async def test_one_key_replays_from_a_turning_point(tmp_path):
    short = [{"rules": {"victory_cubes": 4}}]
    table = table_of("greek:random", "norse:random", mods=short, save=tmp_path / "game.json")
    while not table.game.over:
        table.step()
    async with seated(table) as hands:
        await hands.until(lambda: "Turning points" in hands.text)
        turn = hands.screen.turns[0]
        assert turn.after > turn.before and turn.when in hands.text
        await hands.press("1")
        assert f" {turn.at + 1} of " in hands.text
