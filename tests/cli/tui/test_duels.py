"""The battle screen draws a duel by the rule in force."""

import pytest

import aom
from aom.table.local import Table
from aom.table.players import seat_players
from tests.cli.tui.piloting import LARGE, piloted, seated


def rule(*effects):
    return {"house_rules": {"odd": {"name": "Odd", "effects": list(effects)}}}


@pytest.mark.parametrize(
    ("mod", "words"),
    [
        ("two_dice", "strength 7"),
        ({"rules": {"die": {"sides": 20}, "duel_score": "sum"}}, "7 dice"),
        (rule({"immune": "cavalry"}), "Duel 1"),
        (
            rule({"when": "duel", "side": "attacking", "slay": "any", "target": "opponent"}),
            "Duel 1",
        ),
    ],
    ids=["two_dice", "d20", "no roll", "cut short"],
)
@piloted
async def test_a_battle_is_drawn_to_its_end(mod, words):
    position = {
        "p1": {"hand": ["attack", "gather"], "units": ["hoplite"] * 2},
        "p2": {"hand": ["gather"], "units": ["jarl"] * 3},
    }
    rules = aom.load_rules([mod])
    game = aom.new_game(rules, ["greek", "norse"], 1, position)
    for move in ["play attack", "target p2 city", "commit hoplite", *["commit jarl"] * 3]:
        game.play(move)
    table = Table.start(game, seat_players(rules, ["greek", "norse"]), autosave=False)
    seen = ""
    async with seated(table, LARGE) as hands:
        for _ in range(30):
            if not table.game.state.board.battle:
                break
            await hands.press("enter")
            seen += hands.text
    assert not table.game.state.board.battle
    assert words in seen
