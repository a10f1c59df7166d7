"""What the table shows, in any window, theme and mod."""

import re
from functools import partial
from pathlib import Path
from threading import Event

import pytest
from rich.cells import cell_len

from aom.cli.pace import SPEEDS
from aom.cli.tui.drawing.canvas import Canvas
from aom.cli.tui.drawing.lines import Inker, width_of, wrapped
from aom.cli.tui.drawing.palette import DARK, LIGHT
from aom.cli.tui.drawing.pane import Pane
from aom.cli.tui.table.story import Story, draw_story
from aom.core.errors import AomError
from aom.text.wording import Line
from tests.cli.tui.piloting import LARGE, SMALL, piloted, seated, table_of

FOUR = "greek", "norse:random", "egyptian:random", "norse:random"
MIDGAME = {
    "turn": 3,
    "victory_cards": {"largest_army": 5},
    "p1": {
        "hand": {"hera": 1, "gather": 1},
        "tiles": {"fertile_2_food": 1},
        "buildings": {"house": 1},
        "workers": {"villager": {"fertile_2_food": 1}},
    },
    "p3": {"units": {"spearman": 9}},
}
AT_A_GLANCE = (
    "Turn 3 of 10",
    "round 1/3",
    "Bank 14 food",
    "Largest Army",
    "Egyptian leads",
    "Norse 2",
    "army 9",
    "Archaic",
    "mountains",
    "2+1 food",
    "4/5",
    "Hoplite",
    "House",
    "Hera",
    "Which card do you play?",
)


@piloted
async def test_everything_shows_at_a_glance_as_the_window_is_resized():
    async with seated(table_of(*FOUR, position=MIDGAME)) as hands:
        for size in (SMALL, (100, 30), (120, 40), LARGE, (240, 70), (80, 60), (200, 24)):
            await hands.pilot.resize_terminal(*size)
            await hands.until(lambda: hands.screen.canvas.width == size[0])  # noqa: B023
            assert [words for words in AT_A_GLANCE if words not in hands.text] == [], hands.text


@piloted
async def test_a_small_window_says_so_and_takes_no_moves():
    table = table_of(*FOUR, position=MIDGAME)
    async with seated(table, (60, 20)) as hands:
        assert "too small" in hands.text
        await hands.press("enter")
        assert not table.game.record()


@piloted
async def test_names_are_shown_as_typed_and_cannot_act_on_the_terminal():
    mod = {"cultures": {"greek": {"units": {"hoplite": {"name": "[red]龍[/]"}}}}}
    table = table_of(*FOUR, position=MIDGAME, mods=[mod], names=["[/b]Æ\x1b[2J龍"])
    async with seated(table) as hands:
        assert "[/b]Æ?[2J龍" in hands.text
        assert "[red]龍[/]" in hands.text
        assert {cell_len("".join(row[0])) for row in hands.screen.canvas.rows} == {80}


@piloted
async def test_a_large_mod_fits_by_scrolling():
    units = {f"u{n}": {"extends": "hoplite", "name": f"Unit {n:02}"} for n in range(30)}
    area = [["hills"] * 8] * 7 + [["hills"] * 7 + ["swamp"]]
    mod = {"cultures": {"greek": {"units": units, "production_area": area}}}
    position = {"p1": {"hand": {"recruit": 1}, "units": dict.fromkeys(units, 1)}}
    async with seated(table_of("greek", "norse:random", mods=[mod], position=position)) as hands:
        assert "swamp" not in hands.text
        assert "Unit 29" not in hands.text
        canvas = hands.screen.canvas
        hands.screen.perform(partial(hands.screen.canvas.scroll, "land p1", 99, 99))
        assert "swamp" in hands.text
        down = [spot for spot in canvas.spots if "lists p1" in getattr(spot.click, "args", ())]
        for _ in range(3):
            await hands.pilot.click(offset=down[-1].region.offset)
        assert "Unit 29" in hands.text
        await hands.press("enter")
        last = [row.move for row in hands.screen.frame.draft.rows].index("recruit u29")
        await hands.press(*["pagedown"] * (last // 8), *["down"] * (last % 8))
        assert "Confirm" in hands.text
        assert re.search(r"▸. ♟‡ Unit 29", hands.text)


@piloted
async def test_a_small_table_shows_every_victory_cards_leader_and_all_that_a_mod_adds():
    mods = [Path(__file__).parents[2] / "samples" / "mods" / id for id in ("language", "battles")]
    own = {"upgrades": ["masons", "levy"], "markers": ["grudge"], "units": ["hoplite.cursed"]}
    position = {"markers": ["pot.food"], "p1": own, "p2": {"units": {"troll": 9}}}
    async with seated(table_of(*FOUR, mods=mods, position=position)) as hands:
        assert re.search("Largest Army +Norse 1│◆0 Most Buildings +Greek│", hands.text)
        assert re.search("Menagerie +Norse 1", hands.text)
        lists = "Hoplite (Cursed)", "Upgrades: Levy, Masons", "In force: Grudge", "Pot (1 food)"
        assert [each for each in lists if each not in hands.text] == []
        await hands.press("b")
        assert "Pot (1 food)" in hands.text


@piloted
async def test_every_card_of_a_hand_to_pick_is_in_sight_under_much_news():
    position = {"p1": {"hand": ["trade"]}, "round": 3, "start": "p1"}
    table = table_of("greek", "norse:random", "egyptian:random", "norse:random", position=position)
    table.submit(table.view("p1"), ["burn trade"])
    while (table.game.to_move, table.view(None).choice.kind) != ("p1", "choose_cards"):
        if table.game.to_move == "p1":
            table.submit(view := table.view("p1"), view.legal_moves()[:1])
        table.step()
    async with seated(table) as hands:
        assert re.search("1 · Explore +5 · Recruit", hands.text)


@piloted
async def test_a_narrow_row_keeps_its_price():
    position = {"p1": {"hand": ["recruit", "trade"]}}
    async with seated(table_of("egyptian", "norse:random", position=position)) as hands:
        await hands.press("1")
        assert re.search("Chariot.* 1 wood 1 gold ◂", hands.text)


@piloted
async def test_the_news_of_an_unopposed_battle_is_not_cut_off():
    army = {"hoplite": 2, "toxotes": 1, "hippokon": 1}
    position = {"p1": {"hand": ["attack", "trade"], "units": army}, "p2": {"units": {}}}
    async with seated(table_of("greek", "norse:random", position=position)) as hands:
        await hands.press("1", "1", "enter")
        assert "What do you" in hands.text and " …" not in hands.text
        assert "won the battle" in hands.text


@piloted
async def test_any_thing_has_a_card_by_keyboard_and_by_mouse():
    async with seated(table_of(*FOUR, position=MIDGAME), LARGE) as hands:
        await hands.click("Hoplite", button=3)
        assert "Greek unit" in hands.text
        await hands.press("i", "down")
        assert "victory card" in hands.text
        await hands.press("escape")
        assert "victory card ═" not in hands.text
        titles = {spot.about().title for spot in hands.screen.canvas.spots if spot.about}
        assert {"Hera", "House", "fertile 2 food", "swamp", "food", "The Wonder"} <= titles


@piloted
async def test_no_color_leaves_no_colour_and_still_marks_the_choice(monkeypatch):
    monkeypatch.setenv("NO_COLOR", "1")
    async with seated(table_of(*FOUR, position=MIDGAME)) as hands:
        canvas = hands.screen.canvas
        segments = [each for y in range(24) for each in canvas.strip(y, hands.app.palette)]
        assert not any(each.style.color or each.style.bgcolor for each in segments)
        assert "▸1 Play" in hands.text


@pytest.mark.parametrize("palette", [DARK, LIGHT], ids=lambda palette: palette.name)
def test_words_stand_out_from_their_ground(palette):
    """By the contrast ratio of the Web Content Accessibility Guidelines, level AA."""

    def luminance(name):
        shares = [part / 255 for part in palette.ground(name).rgb]
        linear = [s / 12.92 if s <= 0.04045 else ((s + 0.055) / 1.055) ** 2.4 for s in shares]
        return 0.2126 * linear[0] + 0.7152 * linear[1] + 0.0722 * linear[2]

    hues = ["green", "olive", "teal", "blue", "purple", "red", "brown", "yellow", "grey"]
    inks = [*hues, "magenta", "cyan", "text", "muted", "accent"]
    pairs = [(ink, ground) for ink in inks for ground in ("table", "panel", "card")]
    pairs += [("text", f"{hue}.rich") for hue in hues] + [("on_chosen", "chosen")]
    for pair in pairs:
        darker, lighter = sorted(map(luminance, pair))
        assert (lighter + 0.05) / (darker + 0.05) >= 4.5, pair


@pytest.mark.parametrize("width", [4, 7, 20])
def test_wrapping_keeps_every_letter_and_the_width(width):
    line = [("龍龍龍龍龍 a ", "red"), ("Throwing", "text"), (", unbreakablylongword.", "muted")]
    rows = wrapped(line, width, 1)
    assert max(map(width_of, rows)) <= width
    letters = "".join(text for row in rows for text, _ in row).replace(" ", "")
    assert letters == "龍龍龍龍龍aThrowing,unbreakablylongword."


class Ponderer:
    may_answer = Event()

    def choose(self, view):
        if not self.may_answer.wait(30):
            raise TimeoutError
        return view.legal_moves()[0]


@piloted
async def test_keys_are_answered_while_a_bot_thinks():
    table = table_of(f"greek:{__name__}:Ponderer", "norse")
    async with seated(table, settle=False) as hands:
        await hands.until(lambda: "is thinking" in hands.text)
        await hands.press("?")
        assert "The aim" in hands.text
        Ponderer.may_answer.set()
        await hands.press("escape")
        assert "Which tile" in hands.text


@piloted
async def test_bots_keep_to_the_pace_until_it_is_skipped(monkeypatch):
    monkeypatch.setitem(SPEEDS, "slow", 600)
    table = table_of(*FOUR[1:], "greek", mods=[{"rules": {"neighbours_differ": False}}])
    async with seated(table, pace="slow", settle=False) as hands:
        await hands.until(lambda: "Norse 1 took" in hands.text or "Norse 1 pass" in hands.text)
        await hands.pilot.pause(0.05)
        assert table.game.to_move == "p2"
        await hands.press("enter")
        assert table.game.to_move == "p4"


@piloted
async def test_a_failed_save_is_told_before_quitting(tmp_path):
    (tmp_path / "file").touch()
    table = table_of("greek", "norse:random", save=tmp_path / "file" / "game.json")
    async with seated(table, LARGE) as hands:
        await hands.press("q")
        assert "Cannot save" in hands.text
        assert hands.app.is_running


@piloted
async def test_a_sitting_that_cannot_go_on_ends_the_app_with_its_error(monkeypatch):
    table = table_of("greek:random", "norse")

    def lose_host(timeout):
        raise AomError("the host has gone")

    monkeypatch.setattr(table, "step", lose_host)
    async with seated(table, settle=False) as hands:
        await hands.until(lambda: False)
    assert str(hands.app.failure) == "the host has gone"


@piloted
async def test_a_rivals_map_shows_every_column_of_a_wide_board():
    mod = {"cultures": {"norse": {"production_area": [["hills"] * 5 + ["desert"]]}}}
    position = {"p2": {"tiles": ["desert_2_favor"]}}
    table = table_of("greek", "norse:random", mods=[mod], position=position)
    async with seated(table, LARGE) as hands:
        grounds = {ground for _, _, row in hands.screen.canvas.rows[6:13] for ground in row[:40]}
        assert "yellow.rich" in grounds


def test_news_that_does_not_fit_loses_the_ends_of_its_sentences():
    canvas = Canvas(20, 2)
    lines = [Line("Far too long to fit on one row."), Line("Short.")]
    draw_story(Pane.whole(canvas), Story(fresh=lines), Inker({}))
    assert canvas.text() == " • Far too long to…\n • Short."


def test_a_numbered_name_is_not_split_between_rows():
    rows = wrapped(Inker({"Norse 1": "red"})("Then Norse 1 got gold"), 11)
    assert [width_of(row) for row in rows] == [len("Then"), len("Norse 1 got"), len("gold")]


@piloted
async def test_the_key_that_gives_up_a_defence_is_shown_before_lesser_ones():
    position = {"p1": {"hand": ["attack", "trade"]}, "p2": {"hand": ["attack", "trade"]}}
    table = table_of("greek", "norse", position=position)
    table.submit(table.view("p1"), ["play attack"])
    table.submit(table.view("p1"), ["target p2 holding"])
    table.submit(table.view("p1"), ["commit hoplite"], whole=True)
    async with seated(table, LARGE, open_hands=True) as hands:
        assert "0 do not defend  ⌫ none" in hands.text


@piloted
async def test_dragonheart_tells_the_result_of_the_last_turn_in_a_small_window():
    position = {"p1": {"hand": {"dwarf_1": 2, "dwarf_2": 2}}}
    table = table_of("red", "green", game="dragonheart", position=position)
    table.submit(table.view("p1"), ["play dwarf_1 dwarf_1 dwarf_2 dwarf_2"])
    async with seated(table, open_hands=True) as hands:
        told = " ".join(row[21:] for row in hands.text.split("\n")[1:3])
        assert "scored the Dwarf cards" in told


@piloted
async def test_a_captive_and_a_marked_unit_have_a_card_to_inspect():
    mod = str(Path(__file__).parents[2] / "samples" / "mods" / "battles")
    position = {"p1": {"units": {"jarl": 1, "hoplite.cursed": 1}}}
    table = table_of("greek", "egyptian:random", mods=[mod], position=position)
    async with seated(table) as hands:
        titles = {spot.about().title for spot in hands.screen.canvas.spots if spot.about}
    assert {"Jarl", "Hoplite"} <= titles
