import pytest

from aom.content.diagnostics.problems import ContentError
from aom.content.reading.positions import read_position
from aom.content.schema.shapes import Keys, Number, OneOf, Pieces, Row, Switch
from tests.content.toy import read_documents, written

UNITS = ("jarl", "throwing_axeman")
SHAPE = Keys(
    {
        "turn": Number(1, 99),
        "fog": Switch(),
        "start": OneOf("seat", ("p1", "p2")),
        "p1": Keys({"units": Pieces("unit", UNITS), "queue": Row("unit", UNITS)}),
    }
)


@pytest.mark.parametrize(
    ("units", "read"),
    [
        (["jarl", "Throwing Axeman", "JARL"], {"jarl": 2, "throwing_axeman": 1}),
        ({"jarl": "02", "throwing_axeman": 0}, {"jarl": 2}),
        ("jarl", {"jarl": 1}),
        ([], {}),
    ],
)
def test_pieces(units, read):
    assert read_position(SHAPE, {"p1": {"units": units}}) == {"p1": {"units": read}}


def test_only_what_is_written_is_read():
    (node,) = read_documents(*written("Start: P2\nfog: no\np1: {queue: [throwing axeman, jarl]}"))
    read = {"start": "p2", "fog": False, "p1": {"queue": ["throwing_axeman", "jarl"]}}
    assert read_position(SHAPE, node) == read


def test_every_fault_is_told_at_its_place():
    (node,) = read_documents(*written("turn: 0\nstrat: p1\np1:\n  units: {jarll: 1, jarl: -1}"))
    with pytest.raises(ContentError) as refusal:
        read_position(SHAPE, node)
    assert str(refusal.value).split("\n") == [
        "a.yaml:1:7: error: turn: this must be from 1 to 99, not 0",
        "a.yaml:2:1: error: unknown key 'strat'; did you mean 'start'?",
        "a.yaml:4:11: error: p1.units: unknown unit 'jarll'; did you mean 'jarl'?",
        "a.yaml:4:27: error: p1.units.jarl: this cannot be negative: it must be from 0 to 9999, "
        "not -1",
    ]


@pytest.mark.parametrize("value", [None, [], {"p1": None}, {"p1": {"units": [{"jarl": 1}]}}])
def test_python_data_of_the_wrong_shape_is_refused(value):
    with pytest.raises(ContentError, match="<position>: error"):
        read_position(SHAPE, value)
