"""Each kind of dialogue, and every god."""

import re

import pytest

import aom
from aom.games.mythology.rules import events
from aom.games.mythology.text.wording import DECISIONS
from aom.table.local import Table
from aom.table.players import seat_players
from tests.cli.test_curtain import samples
from tests.cli.tui.piloting import LARGE, SMALL, piloted, seated, table_of

RULES = aom.load_rules()
RICH = {"food": 6, "wood": 6, "gold": 6, "favor": 9}
TILES = {"fertile_2_food": 1, "forest_2_wood": 1}


def holding(card, culture="greek", opponent="norse:random", p2=(), seed=1, **p1):
    position = {
        "p1": {"hand": {card: 1, "explore": 1} if card != "explore" else {card: 1}, **p1},
        "p2": {"hand": {}, **dict(p2)},
    }
    return table_of(culture, opponent, position=position, seed=seed)


def own(table):
    return table.game.state.board.players["p1"]


def told(table, kind):
    return [event for event in table.game.events("p1") if isinstance(event, kind)]


async def play(hands, move):
    """Highlight a move of the menu with the arrow keys, and press Enter."""
    rows = [row.move for row in hands.screen.frame.draft.rows]
    await hands.press(*["down"] * rows.index(move), "enter")


async def finish_card(hands, table):
    """Enter, until the first card has been played out."""
    for _ in range(100):
        if table.game.state.board.card is None:
            return
        await hands.press("enter")
    raise AssertionError(hands.text)


def god_table(culture, god):
    opponent, myth = ("norse", "troll") if culture != "norse" else ("greek", "cyclops")
    p2 = {
        "units": {myth: 1, next(iter(RULES.cultures[opponent].units)): 1},
        "buildings": {"house": 1, "wall": 1},
        "tiles": {"fertile_1_gold": 1, "forest_1_food": 1, "fertile_2_food": 1},
    }
    p1 = {"resources": RICH, "tiles": TILES, "buildings": {"house": 1}, "age": "classical"}
    return holding(god, culture, f"{opponent}:random", p2, **p1)


@piloted
async def test_every_god_is_invoked_and_carried_out_by_keys():
    async with seated(holding("trade")) as hands:
        for culture, each in RULES.cultures.items():
            for god in (id for id, card in each.random_cards.items() if card.power):
                table = god_table(culture, god)
                await hands.sit_at(table)
                await play(hands, f"play {god}")
                assert f"Invoke {each.random_cards[god].name}" in hands.text
                await finish_card(hands, table)
                assert [event.card for event in told(table, events.GodInvoked)] == [god]


@piloted
async def test_enter_answers_every_kind_of_decision(without_odds):
    games = {kind: game for kind, (game, _) in samples("mythology").items()}
    assert games.keys() == DECISIONS.keys()
    async with seated(holding("trade"), open_hands=True) as hands:
        for kind, game in games.items():
            table = Table.start(
                game, seat_players(game.rules, game.origin.factions), autosave=False
            )
            await hands.sit_at(table)
            for _ in range(40):
                if table.game.decisions == game.decisions:
                    await hands.press("enter")
            assert table.game.decisions != game.decisions, f"{kind}\n{hands.text}"


@piloted
async def test_a_purchase_shows_its_price_and_result_and_why_others_are_out():
    table = holding("build", resources={"food": 3, "wood": 2, "gold": 0, "favor": 0})
    async with seated(table) as hands:
        await play(hands, "play build")
        assert "Leaves 1 food 0 wood 0 gold 0 favor" in hands.text
        assert "3→1/5" in hands.text
        await hands.hover("Wall")
        assert "Not now: " in hands.text
        assert "Wall costs" in hands.text
        await hands.press("enter")
        assert not own(table).buildings
        await hands.press("enter")
        assert own(table).buildings == ("house",)


@piloted
async def test_a_gather_shows_what_each_player_would_collect():
    table = holding("gather", tiles=TILES, p2={"tiles": {"fertile_2_food": 2}})
    async with seated(table, LARGE) as hands:
        await play(hands, "play gather")
        await hands.hover("Gather food")
        assert "You get 2 food; Norse gets 4 food" in hands.text


@piloted
async def test_counters_change_nothing_until_confirmed_and_are_one_undo():
    table = holding("recruit")
    async with seated(table) as hands:
        await play(hands, "play recruit")
        before = own(table).units
        await hands.press("right", "left", "right", "down", "right")
        assert own(table).units == before
        assert "Picked: Hoplite, Hippokon." in hands.text
        await hands.press("enter")
        assert own(table).units == tuple(sorted((*before, "hoplite", "hippokon")))
        await hands.press("u")
        assert own(table).units == before
        assert "Whom do you recruit?" in hands.text


@piloted
async def test_confirm_keeps_the_cursor_and_shows_the_counted_rows():
    def counted(hands):
        return re.findall(r"\w ✓ (?:Build )?(\w+)", hands.text)

    mod = {"permanent_cards": {f"build_{n}": {"action": "build", "limit": n} for n in range(5, 15)}}
    table = table_of("greek", "norse:random", mods=[mod], position={"phase": "draw"})
    async with seated(table) as hands:
        await hands.press("end", "up", "right", "home", "tab", "tab")
        dialogue = hands.screen.frame.draft
        assert dialogue.row is dialogue.confirmation
        assert counted(hands) == ["14"]
        await hands.press("home", "right", "tab")
        assert counted(hands) == ["Explore", "14"]


@piloted
async def test_counters_count_the_pieces_that_leave_no_choice():
    table = holding("trade", resources={"food": 1, "wood": 3, "gold": 0, "favor": 0})
    async with seated(table) as hands:
        await play(hands, "play trade")
        await hands.press("down", "right")
        assert "Picked: wood, food." in hands.text
        await hands.press("down", "left")
        assert "call the trade off" in hands.text


@piloted
async def test_a_trade_must_balance_and_can_buy_victory():
    resources = {"food": 3, "wood": 0, "gold": 0, "favor": 6}
    table = holding("trade", resources=resources, buildings={"market": 1, "great_temple": 1})
    async with seated(table) as hands:
        await play(hands, "play trade")
        await hands.press("left", "left", "tab")
        assert "take 2 more resources" in hands.text
        await hands.press("up", "right", "up", "right", "right", "tab", "enter")
        assert own(table).resources == {"food": 1, "wood": 0, "gold": 0, "favor": 0}
        assert own(table).victory == 1


@pytest.mark.parametrize(
    ("keys", "tile"),
    [([], "forest_2_wood"), (["home", "left", "down", "right"], "fertile_2_food")],
)
@piloted
async def test_workers_start_at_their_best_and_can_be_moved(keys, tile):
    table = holding("gather", tiles=TILES, buildings={"house": 1})
    async with seated(table) as hands:
        await play(hands, "play gather")
        await play(hands, "gather wood")
        await hands.press(*keys, "enter")
        assert own(table).workers == (("villager", tile),)


@piloted
async def test_a_hint_fills_in_a_whole_choice_without_making_it():
    table = holding("attack")
    async with seated(table) as hands:
        await play(hands, "play attack")
        await hands.press("enter", "h")
        assert "Hint: " in hands.text
        assert hands.screen.frame.draft.picks
        assert not told(table, events.ArmiesShown)
        await hands.press("enter")
        assert told(table, events.ArmiesShown)


@pytest.mark.parametrize("size", [SMALL, LARGE])
@piloted
async def test_a_battle_shows_odds_dice_and_casualties(size):
    armies = {"units": {"hoplite": 3, "toxotes": 1}, "p2": {"units": {"jarl": 3}}}
    async with seated(
        holding("attack", opponent="norse", **armies), size, open_hands=True
    ) as hands:
        await play(hands, "play attack")
        await hands.press("enter", "home")
        assert "v Jarl: duel 78%, your 7 dice (3 own," in hands.text
        assert "duel 78%" in hands.text
        await hands.press("tab", "enter", "g", "enter", "1", "enter")
        assert "Duel 1" in hands.text
        assert "3 own, +3 vs cavalry, +1 vs mortal" in hands.text
        assert ("[6]" if size == SMALL else "┏━━━━━━━┓") in hands.text
        assert "killed" in hands.text


@piloted
async def test_one_key_fights_a_battle_out_and_one_undo_takes_it_back():
    table = holding("attack")
    async with seated(table) as hands:
        await play(hands, "play attack")
        await hands.press("enter", "f")
        assert told(table, events.BattleWon)
        assert "wins" in hands.text
        await hands.press("u")
        assert "Which units fight" in hands.text


@piloted
async def test_the_mouse_alone_plays_a_card_and_turns_counters():
    table = holding("recruit")
    async with seated(table, LARGE) as hands:
        await hands.click("Buy up to 2")
        spots = hands.screen.canvas.spots
        plus = next(s for s in spots if getattr(s.click, "args", ()) == (1, 2)).region
        await hands.pilot.click(offset=plus.offset)
        await hands.click("↵ Confirm")
        assert own(table).units.count("toxotes") == 3
        await hands.click("u undo")
        assert own(table).units.count("toxotes") == 2
        await hands.click("Norse · random bot")
        assert "Huskarl" in hands.text
        await hands.click("Esc back")
        await hands.click("? help")
        await hands.click("the story;")
        assert "The story so far" in hands.text.split("\n")[0]
