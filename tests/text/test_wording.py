"""Every event and every decision of both games can be put into words."""

import re

import attrs
import pytest

import aom
from aom.core.events import Forced
from aom.core.steps import Choice
from aom.games import GAMES, definition_of
from aom.games.mythology.model.index import Source
from aom.games.mythology.rules.events import DuelWon
from aom.games.mythology.text.wording import DECISIONS
from aom.text.phrases import Cast, as_sentence
from aom.text.wording import wording_for
from tests.properties.harness import subject
from tests.text.games import played

# A value for each field of an event, by the field's name. Any other field is 1.
SAMPLES = {
    **dict.fromkeys(["seat", "start", "attacker", "last_turn", "figure", "captor", "lender"], "p1"),
    **dict.fromkeys(["victim", "defender", "loser"], "p2"),
    "winners": ("p1",),
    "scores": {"p1": 2, "p2": 1},
}
OWN_SAMPLES = {
    "mythology": {
        **dict.fromkeys(
            ["unit", "attacking", "defending", "instead_of", "beaten", "becomes"], "hoplite"
        ),
        **dict.fromkeys(["resource", "gave", "got", "wanted"], "food"),
        **dict.fromkeys(["paid", "resources", "short"], {"food": 1}),  # noqa: RUF024
        "card": "zeus",
        "cards": None,
        "culture": "greek",
        "reason": "cost",
        "age": "heroic",
        "tile": "hills_2_gold",
        "tiles": (),
        "units": (),
        "worker": "dwarf",
        **dict.fromkeys(["building", "piece"], "wall"),
        "among": "buildings",
        "upgrade": "masons",
        "marker": "pot",
        "cubes": ("food",),
        "price": {},
        "clause": "card.greek.plot.1.choose.5.lasting",
        "area": "city",
        "ability": "throw",
        "faces": (6,),
        "rerolled": (1,),
        "ending": "wonder",
        "source": Source("god", "zeus"),
        "parts": ((Source("unit", "hoplite"), 3), (Source("growth", "hoplite"), 1)),
    },
    "dragonheart": {
        "space": "ship",
        "source": "hold",
        "to": "sail",
        "ending": "deck",
        "cards": ("ship",),
    },
}
ODD_SAMPLES = {
    "bartered": {"given": ("food",), "received": ("gold",)},
    "goal_reached": {"card": "wonder"},
    "monster_fought": {"monster": "troll", "dice": (3, 6), "scores": (1, 0)},
    "roll_overturned": {"way": "win"},
    "action_granted": {"card": "build"},
    "cube_moved": {"card": "wonder", "origin": "last_battle"},
    "space_gained": {"terrain": "fertile", "instead_of": "swamp"},
    "cube_placed": {"card": "wonder"},
    "victory_card_tied": {"card": "wonder"},
    "action_failed": {"reason": "fee"},
    "armies_shown": {"attacking": ("hoplite",), "defending": ()},
    "tiles_exchanged": {"gave": "hills_2_gold", "got": "hills_1_food"},
}


@pytest.mark.parametrize("name", GAMES)
def test_every_decision_offers_each_legal_move_once(name):
    for wording, views, _ in played(name):
        for view in views:
            question = wording.decision(view)
            assert sorted(entry.move for entry in question.options) == sorted(view.legal_moves())
            assert all(entry.label and entry.explanation for entry in question.options)
            assert all(each.reason == view.explain(each.move) for each in question.unavailable)


def test_every_kind_of_choice_has_a_question():
    kinds = definition_of("mythology").mechanics.step_kinds.values()
    choices = {each.kind for each in kinds if issubclass(each, Choice)}
    assert choices - {"raid", "strike_units"} == set(DECISIONS)  # Those are only base classes.


@pytest.mark.parametrize("name", GAMES)
def test_every_kind_of_event_has_a_sentence(name):
    wording, samples = played(name)[0][0], {**SAMPLES, **OWN_SAMPLES[name]}
    wording = attrs.evolve(wording, rules=aom.load_rules(subject(name).MODS[-1], name))
    for kind in definition_of(name).mechanics.event_kinds.values():
        fields = {each.name: samples.get(each.name, 1) for each in attrs.fields(kind)}
        if kind is not Forced:
            (line,) = wording.tell([kind(**{**fields, **ODD_SAMPLES.get(kind.kind, {})})])
            assert line.text[0].isalnum()


@pytest.mark.parametrize("name", GAMES)
def test_a_story_can_be_told_whole_or_from_any_event(name):
    for wording, _, game in played(name):
        for seat in (None, "p2"):
            events = game.events(seat)
            lines = wording.tell(events, seat)
            lines += [line for event in events for line in wording.tell([event], seat)]
            text = "\n".join(line.text for line in lines)
            assert "_" not in text and "None" not in text and ".." not in text
            assert "Bob" not in text
            assert ("bob" in text) == (seat is None)


@pytest.mark.parametrize("name", GAMES)
def test_the_sources_of_a_score_add_up_to_it(name):
    for wording, _, game in played(name):
        scores = wording.scores(game.view(None))
        assert {seat: sum(each.values()) for seat, each in scores.items()} == game.result.scores


@pytest.mark.parametrize("name", GAMES)
def test_the_board_can_be_shown_at_any_point(name):
    for wording, views, game in played(name):
        for view in (*views[::7], game.view(None)):
            sections = [*wording.board(view), *wording.board(view, "p2"), wording.hand(view)]
            assert all(section.lines and all(section.lines) for section in sections)
            assert wording.status(view).endswith(".")


def test_the_attack_menu_gives_the_spoils_that_would_be_due():
    greed = {"name": "Greed", "effects": [{"spoils": 7, "area": "holding"}]}
    norse = {"units": {"jarl": {"abilities": ["greed"]}}}
    rules = aom.load_rules([{"abilities": {"greed": greed}, "cultures": {"norse": norse}}])
    given = {"p1": {"hand": ["attack"], "buildings": ["siege_engine_workshop"]}}
    given["p2"] = {"buildings": ["house"]}
    game = aom.new_game(rules, ["norse", "greek"], 1, given)
    game.play("play attack")
    question = wording_for(rules, ["norse", "greek"]).decision(game.view("p1"))
    assert [each.explanation.partition(";")[0].lower() for each in question.options[:3]] == [
        "win to destroy 2 buildings",
        "win to take 5 resources (7 with the right unit in your army)",
        "it is empty, so a win brings no spoils.",
    ]


def test_the_odds_warn_of_an_enemys_tactic_and_a_tie_says_what_settled_it():
    rules, seats = aom.load_rules(), ["greek", "norse"]
    given = {"p1": {"hand": ["attack"]}, "p2": {"units": {"huskarl": 1, "jarl": 1}}}
    game, wording = aom.new_game(rules, seats, 1, given), wording_for(rules, seats)
    for move in ("play attack", "target p2 holding"):
        game.play(move)
    hoplite = wording.decision(game.view("p1")).options[0]
    assert "Huskarl 60% (63% if it uses Berserk), Jarl 78%." in hoplite.explanation
    (line,) = wording.tell([DuelWon("p1", "hoplite", "p2", "huskarl", True)])
    assert line.text.endswith("on the tie, with no reroll: a unit with Berserk loses ties.")


def test_the_end_accounts_for_every_victory_cube():
    for wording, _, game in played("mythology"):
        left = map(int, re.findall(r"(\d+) (?:on|in) ", wording.epilogue(game.view(None))[0]))
        assert sum(left) + sum(game.result.scores.values()) == game.rules.rules.victory_cubes


def test_a_digest_is_the_same_whatever_was_told_before():
    game, bot = (
        aom.new_game(aom.load_rules(), ["greek", "norse"], seed=1),
        aom.make_bot("random", 1),
    )
    kept = wording_for(game.rules, ["greek", "norse"])
    for at in range(300):
        game.play(bot.choose(game.view(game.to_move)))
        reader = ("p1", "p2", None)[at % 3]
        recent = game.events(reader)[-30:]
        fresh = attrs.evolve(kept)
        assert kept.digest(recent, reader) == fresh.digest(recent, reader)


def digest_of(effects, reader):
    """What a seat reads of a card with these effects, which p1 plays."""
    rules = aom.load_rules([{"permanent_cards": {"plot": {"action": "none", "effects": effects}}}])
    given = {"p1": {"hand": ["plot", "trade"]}, "p2": {"hand": ["build", "trade"]}}
    game = aom.new_game(rules, ["greek", "norse"], seed=1, position=given)
    game.play("play plot")
    lines = wording_for(rules, ["greek", "norse"]).digest(game.events(reader), reader)
    return " ".join(line.text for line in lines)


def test_the_digest_tells_its_reader_of_a_card_that_they_were_made_to_discard():
    assert "You discarded" in digest_of(
        [{"for": "each_opponent", "discard": 1, "at_random": True}], "p2"
    )


def test_the_digest_tells_each_cube_once_and_what_came_between_them():
    cube = {"add_cubes": 1, "card": "wonder"}
    for reader in ("p1", "p2"):
        text = digest_of([cube, {"gain": "gold"}, cube], reader)
        assert text.count("Wonder") == 2 and "1 gold" in text


def test_a_name_that_ends_in_a_digit_does_not_run_into_its_figure():
    assert Cast({"p1": "Ann", "p2": "Norse"}, "p1").beside("p2", 0) == "Norse 0"
    game = aom.new_game(aom.load_rules(), ["greek", "norse"], 1, {"phase": "victory"})
    wording = wording_for(game.rules, ["greek", "norse"], ["Ann", "Player 2"])
    largest_army = wording.decision(game.view("p1")).options[0]
    assert "(you: 6, Player 2: 6; a tie" in largest_army.explanation


def test_a_remark_ends_in_one_stop():
    remarks = ["saved", "saved.", "did you mean 'hand'?"]
    assert [*map(as_sentence, remarks)] == ["Saved.", "Saved.", "Did you mean 'hand'?"]


def test_the_race_says_which_cards_it_cannot_follow():
    card = {"name": "Menagerie", "won_by": "most", "measure": {"count": "units", "of": "myth"}}
    rules = aom.load_rules([{"victory_cards": {"menagerie": card}}])
    game = aom.new_game(rules, ["greek", "norse"], 1, {"turn": 2})
    wording = wording_for(rules, ["greek", "norse"])
    assert wording.race(game.view(None)).measure.endswith("Menagerie at the end only")
    assert wording.when(game.view(None)) == "Turn 2, round 1 of 3"


def test_a_digest_says_nothing_twice_in_a_row():
    deeds = ["razed a House", "razed a House", "won 3 cubes from Glory", "got Priest from Glory"]
    told = Cast({"p1": "Ann"}).run_on(f"Ann {each}." for each in deeds)
    assert told == "Ann razed a House twice, won 3 cubes and got Priest from Glory."
