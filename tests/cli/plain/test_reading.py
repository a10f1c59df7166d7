"""Every way of typing a move."""

import pytest

import aom
from aom.cli.plain.reading import Reader
from aom.core.errors import AmbiguousMove, IllegalMove, MalformedMove, MoveError
from aom.games import GAMES
from aom.text.wording import wording_for
from tests.cli.plain.driving import WEALTHY
from tests.text.games import played

NORSE = {**WEALTHY, "hand": {"recruit": 1, "recruit_3": 1, "trade_1": 1, "attack": 1}}


def reader_after(*moves, seats=("greek", "norse"), p1=WEALTHY, game="mythology"):
    played = aom.new_game(aom.load_rules(game=game), seats, seed=1, position={"p1": p1})
    for move in moves:
        played.play(move)
    view = played.view(played.to_move)
    wording = wording_for(view.rules, view.factions, ["Ann", "Ægir"])
    return Reader(wording, view, wording.decision(view), ["board"])


def as_norse(*moves):
    return reader_after(*moves, seats=("norse", "greek"), p1=NORSE)


@pytest.mark.parametrize(
    "text",
    [
        "3",
        "3.",
        "recruit throwing_axeman",
        "  RECRUIT   Throwing_Axeman ",
        "recruit Throwing Axeman",
        "Throwing-Axeman",
        "rec thr",
        "axe",
        "ｒｅｃ\u00a0axe",
    ],
)
def test_a_move_can_be_typed_in_many_ways(text):
    answer = as_norse("play recruit").read(text)
    assert (answer.moves, answer.whole) == (("recruit throwing_axeman",), False)


@pytest.mark.parametrize(
    ("text", "move"),
    [
        ("recruit", "play recruit"),
        ("Recruit 3", "play recruit_3"),
        ("trade", "play trade_1"),
        ("burn att", "burn attack"),
    ],
)
def test_a_cards_name_alone_plays_it(text, move):
    assert as_norse().read(text).moves == (move,)


def test_a_verb_and_a_number_is_not_taken_for_a_card():
    with pytest.raises(MoveError):
        as_norse().read("play 1")


def test_a_player_can_be_named():
    assert reader_after("play attack").read("attack ægir's city").moves == ("target p2 city",)


@pytest.mark.parametrize(
    "text",
    [
        "commit hoplite x2, toxotes",
        "hop*2,tox,",
        "Hoplite, hoplite, commit Toxotes",
        "2 hoplites, 1 toxotes",
        "commit 2x hoplite, toxotes",
        "hoplite 2, toxotes",
    ],
)
def test_a_list_states_a_whole_choice(text):
    answer = reader_after("play attack", "target p2 city").read(text)
    assert answer.moves == ("commit hoplite", "commit hoplite", "commit toxotes")
    assert answer.whole


@pytest.mark.parametrize("text", ["1 1 3", "1,1,3", "1x2 3", "1 x2, 3"])
def test_a_list_can_be_of_numbers(text):
    assert as_norse("play recruit_3").read(text).moves == (
        *["recruit huskarl"] * 2,
        "recruit throwing_axeman",
    )


def test_a_number_that_may_belong_to_a_name_is_no_count():
    assert as_norse("play recruit").read("2 axemen").moves == ("recruit throwing_axeman",) * 2
    assert not as_norse("play trade_1").read("pay 1 gold").whole
    hand = {"hand": {"trade_1": 2, "explore": 1, "attack": 1, "gather": 1}}
    game = aom.new_game(aom.load_rules(), ["greek", "norse"], 1, {"round": 3, "p1": hand})
    game.play("burn attack")
    game.play("burn explore")
    wording, view = wording_for(game.rules, ["greek", "norse"]), game.view("p1")
    assert "discard trade_1" in view.legal_moves()
    with pytest.raises(MoveError):
        Reader(wording, view, wording.decision(view)).read("trade 2")


def test_a_list_may_name_what_its_own_start_makes_possible():
    reader = reader_after("play build", p1={"buildings": {"quarry": 1}, "hand": {"build": 1}})
    assert reader.read("house, wood").moves == ("build house", "waive wood")


@pytest.mark.parametrize(("text", "move"), [("y", "invoke"), ("No", "decline")])
def test_a_question_of_yes_or_no_takes_either(text, move):
    assert reader_after("play hermes").read(text).moves == (move,)


@pytest.mark.parametrize(
    "text", ["play dwarf_3 dwarf_1 dwarf_1", "Dwarf 1+1+3", "play dwarf_1 x2, dwarf_3"]
)
def test_one_move_may_name_several_cards(text):
    hand = {"hand": {"dwarf_1": 2, "dwarf_3": 1}}
    answer = reader_after(seats=("red", "green"), p1=hand, game="dragonheart").read(text)
    assert [sorted(move.split()) for move in answer.moves] == [
        ["dwarf_1", "dwarf_1", "dwarf_3", "play"]
    ]


@pytest.mark.parametrize(
    ("text", "error", "message"),
    [
        ("recruit Cyclops", IllegalMove, "a Cyclops costs 3 favor; you have 1; the nearest"),
        ("cyc", IllegalMove, "a Cyclops costs 3 favor; you have 1"),
        ("hoplite, cyclops", IllegalMove, "a Cyclops costs 3 favor; you have 1"),
        ("recruit Throwing Axeman", IllegalMove, "not a Greek unit"),
        ("hoplite x6", IllegalMove, "one too many"),
        ("0", IllegalMove, "from 1 to 6"),
        ("1 7", IllegalMove, "from 1 to 6"),
        ("h", AmbiguousMove, "'recruit hoplite' (1) or 'recruit hippokon' (2)"),
        ("recruit hopltie", MalformedMove, "did you mean 'recruit hoplite' (1)?"),
        ("hoplite, toxtoes", MalformedMove, "did you mean 'recruit toxotes' (3)?"),
        ("2 hopltie", MalformedMove, "did you mean 'recruit hoplite x2'?"),
        ("baord", MalformedMove, "did you mean 'board'?"),
        ("hoplite x0", MalformedMove, "x1"),
        ("\x1b[2J", MalformedMove, r"'\x1b[2J' is not a choice"),
    ],
)
def test_a_wrong_entry_says_why(text, error, message):
    with pytest.raises(error) as refusal:
        reader_after("play recruit_5").read(text)
    assert message in str(refusal.value)


@pytest.mark.parametrize(
    "text", [",", "x2", "*", "-1", "1.5", "٣", "9" * 5000, "1 x" + "9" * 5000, "1x0", "_", "'s"]
)
def test_nonsense_is_refused_as_a_move(text):
    for reader in (as_norse(), as_norse("play recruit")):
        with pytest.raises(MoveError):
            reader.read(text)


@pytest.mark.parametrize("name", GAMES)
def test_each_entrys_own_label_picks_it(name):
    for wording, views, _ in played(name):
        for view in views[::23]:
            reader = Reader(wording, view, wording.decision(view))
            for entry in reader.decision.options[:4]:
                assert reader.read(entry.label).moves == (entry.move,)
