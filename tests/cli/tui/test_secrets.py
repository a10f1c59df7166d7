"""The curtain between people at one terminal."""

import pytest

from tests.cli.tui.piloting import LARGE, SMALL, piloted, seated, table_of

CURTAIN = "Pass the keyboard to"
HANDS = {"p1": {"hand": {"explore": 1, "zeus": 1}}, "p2": {"hand": {"thor": 1, "trade": 1}}}


def hot_seat(position=HANDS):
    return table_of("greek", "norse", position=position, names=["Ada", "Bo"])


@pytest.mark.parametrize("size", [SMALL, LARGE])
@piloted
async def test_the_curtain_falls_for_secrets_and_only_for_them(size):
    async with seated(hot_seat(), size) as hands:
        assert f"{CURTAIN} Ada" in hands.text
        assert "Zeus" not in hands.text
        await hands.press("enter")
        assert "Zeus" in hands.text
        await hands.click("Play Explore")
        assert "Which tile" in hands.text
        await hands.press("enter")
        assert "Bo to decide" in hands.text
        assert not {"Zeus", "Thor"} & set(hands.text.replace("]", " ").replace("[", " ").split())
        await hands.press("enter")
        assert f"{CURTAIN} Bo" in hands.text
        await hands.press("enter")
        assert "Thor" in hands.text
        assert "Zeus" not in hands.text


@piloted
async def test_no_screen_behind_the_curtain_tells_what_was_drawn():
    table = hot_seat({"phase": "draw"})
    async with seated(table, LARGE) as hands:
        await hands.press("enter", "right", "tab", "enter")
        drawn = table.view("p1").sight.hand
        assert "explore" in drawn
        for lifted in (False, True):
            assert (CURTAIN in hands.text) != lifted
            for key in "ldb":
                await hands.press(key)
                assert "Ada chose Explore" not in hands.text
                assert "Explore" not in hands.text or lifted
                await hands.press("escape")
            cards = [spot.about().kind for spot in hands.screen.canvas.spots if spot.about]
            assert lifted or not [
                kind for kind in cards if kind.endswith(("god", " card")) and kind != "victory card"
            ]
            await hands.press("d")
            assert "Ada chose 1 permanent card" in hands.text, hands.text
            await hands.press("escape", "enter")


@piloted
async def test_each_army_is_committed_unseen():
    position = {"p1": {"hand": {"attack": 1}}, "p2": {"hand": {}}}
    seen = set()
    for picks in (["right"], ["down", "right", "right"]):
        async with seated(hot_seat(position)) as hands:
            await hands.press("enter", "enter", "enter", *picks, "tab", "enter")
            assert f"{CURTAIN} Bo" in hands.text
            behind = hands.text
            await hands.press("enter")
            seen.add((behind, hands.text))
    assert len(seen) == 1


@piloted
async def test_a_hand_can_be_looked_at_during_an_open_decision():
    position = {"phase": "victory", "p1": {"hand": {"zeus": 1}}}
    async with seated(hot_seat(position)) as hands:
        assert CURTAIN not in hands.text
        assert "1 card, face down" in hands.text
        await hands.press("v")
        assert CURTAIN in hands.text
        await hands.press("enter")
        assert "Zeus" in hands.text
        await hands.press("enter")
        assert "Zeus" not in hands.text


@piloted
async def test_there_is_no_curtain_with_open_hands_or_against_bots():
    async with seated(hot_seat(), open_hands=True) as hands:
        assert "Zeus" in hands.text
    async with seated(table_of("greek", "norse:random", position=HANDS)) as hands:
        assert "Zeus" in hands.text
        await hands.press("2")
        assert "Thor" not in hands.text


@piloted
async def test_a_fight_left_to_a_bot_draws_no_curtain_on_the_other_side():
    async with seated(hot_seat({"p1": {"hand": {"attack": 1}}, "p2": {"hand": {}}})) as hands:
        await hands.press("enter", "enter", "enter", "f")
        assert f"{CURTAIN} Bo" in hands.text
        await hands.press("enter", "right", "down", "right", "tab", "enter")
        assert "Who fights duel 1?" in hands.text
