import pytest

from aom.core.errors import SeatingError
from aom.table.players import seat_players
from tests.table.playing import rules_of


def seated(*seats, names=(), game="mythology", **options):
    return seat_players(rules_of(game), seats, names, **options)


def test_seats_are_read_in_any_letter_case_and_by_display_name():
    title = rules_of("mythology").cultures["egyptian"].name
    players = seated("GREEK", " Norse : Easy", f"{title}:my.bots:Rush")
    assert [(each.seat, each.faction, each.who) for each in players] == [
        ("p1", "greek", "human"),
        ("p2", "norse", "easy"),
        ("p3", "egyptian", "my.bots:Rush"),
    ]


def test_players_who_share_a_culture_differ_in_name_and_colour():
    players = seated("greek", "norse", "greek", "egyptian")
    assert len({each.name for each in players}) == len({each.colour for each in players}) == 4


def test_a_faction_that_is_a_colour_keeps_it():
    assert [each.colour for each in seated("green", "red", game="dragonheart")] == ["green", "red"]


def test_names_go_to_the_people_unless_there_are_more_names():
    assert seated("greek:easy", "norse", names=["龍"])[1].name == "龍"
    assert [each.name for each in seated("greek:easy", "norse", names=["A", "B"])] == ["A", "B"]


def test_a_remote_seat_starts_absent():
    assert [each.connected for each in seated("greek", "norse:remote", remote=True)] == [
        True,
        False,
    ]


@pytest.mark.parametrize(
    ("seats", "names", "message"),
    [
        (["grek"], [], "did you mean 'greek'"),
        (["greek:nromal"], [], "did you mean 'normal'"),
        (["greek:"], [], "the choices are"),
        (["greek:remote"], [], "aom host"),
        (["greek"], ["A", "B"], "2 names for 1 seat"),
        (["greek"], ["A" * 61], "at most 60"),
    ],
)
def test_a_bad_seat_is_explained(seats, names, message):
    with pytest.raises(SeatingError, match=message):
        seated(*seats, names=names)


@pytest.mark.parametrize(
    ("seats", "names", "called"),
    [
        ("greek norse", ["Ann", "ann\u200b "], ["Greek Ann", "Norse ann\u200b"]),
        ("greek norse:easy", ["Norse"], ["Greek Norse", "Norse"]),
        ("greek norse greek", ["A", "Greek A", "A"], ["Greek A 2", "Greek A", "Greek A 3"]),
        ("greek norse", ["\u200b", "Zoë"], ["Greek", "Zoë"]),
    ],
)
def test_no_two_players_are_called_alike(seats, names, called):
    assert [each.name for each in seated(*seats.split(), names=names)] == called
