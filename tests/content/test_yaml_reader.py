"""Files as people really write them."""

import pytest

from aom.content.diagnostics.problems import ContentError
from aom.content.loading import load_game_rules
from aom.content.reading.nodes import place_of
from tests.content.toy import TOY, load, problems, read_documents, written

CLEAN = """\
rules:
  rounds: 10
  fog: true
huts:
  old_mill:
    name: Ægür’s Mill
    cost: {food: 3}
    effects: [{gain: gold}]
"""
ENCODINGS = ["utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "cp1252"]
RESPELLINGS = [
    ("\n", "\r\n"),
    ("\n", "\r"),
    ("\n", " \t\n\t\n"),
    ("rules:", "---\nrules:"),
    ("gold}]\n", "gold}]\n---\n"),
    ("gold}]\n", "gold}]\n...\n\x1a"),
    ("huts:", "---\n\t# the huts\nhuts:"),
    ("  ", "\xa0\xa0"),
    (": ", ":\xa0"),
    ("s Mill", "s\xa0Mill"),
    ("ü", "u\u0308"),
    ("10", "010"),
    ("10", '"10"'),
    ("10", "10.0"),
    ("10", "+10"),
    ("true", "Yes"),
    ("true", "ON"),
    ("old_mill", "Old Mill"),
    ("old_mill", "old-mill"),
    ("rounds", "ROUNDS"),
    ("gold", "Gold"),
    ("[{gain: gold}]", "{gain: gold}"),
    ("{food: 3}", "{<<: [{Food: 9}, {food: 8}], food: 3}"),
    ("{food: 3}", "{<<: [{food: 3}, {food: 8}]}"),
]


@pytest.mark.parametrize("encoding", ENCODINGS)
def test_encodings(encoding):
    assert load(CLEAN.encode(encoding)).huts["old_mill"].name == "Ægür’s Mill"


@pytest.mark.parametrize(("clean", "typed"), RESPELLINGS)
def test_other_spellings_read_the_same(clean, typed):
    assert clean in CLEAN
    assert load(CLEAN.replace(clean, typed)) == load(CLEAN)


@pytest.mark.parametrize("name", ["No", "300", "010", "1.50", "2:1", "2024-01-02", "龍", "'[/b]'"])
def test_a_name_is_kept_as_typed(name):
    assert load(f"huts:\n  mill:\n    name: {name}").huts["mill"].name == name.strip("'")


@pytest.mark.parametrize(("typed", "read"), [("龍", "龍"), ("Ægir", "ægir"), ("देव", "देव")])
def test_ids_can_be_in_any_script(typed, read):
    assert read in load(f"huts: {{{typed}: {{extends: mill}}}}").huts


def test_anchors_and_merge_keys():
    huts = load("huts:\n  a: &hut {name: A, cost: {food: 1}}\n  b: {<<: *hut, name: B}").huts
    assert (huts["b"].name, huts["b"].cost) == ("B", {"food": 1})


@pytest.mark.parametrize("data", [b"PK\x03\x04\x00\x00", b"\xff\xfea", b"a: \x81\x8d"])
def test_what_is_not_text_is_refused(data):
    assert "not a text file" in problems(data)[0]


def test_documents_before_a_fault_are_still_given():
    documents = read_documents(*written("a: 1\n---\n---\nb:\n  C d: [x, y]\n---\n{"))
    assert next(documents).place == ("a.yaml", 1, 1)
    assert place_of(next(documents), ("b", "c_d", 1)) == ("a.yaml", 5, 12)
    with pytest.raises(ContentError):
        next(documents)


def test_a_node_is_a_mod_that_keeps_its_lines():
    (scenario,) = read_documents(*written("name: x\nmod:\n  rules: {hit_on: 9}"))
    with pytest.raises(ContentError, match=r"^a\.yaml:3:19: error"):
        load_game_rules(TOY, [scenario.pairs[1][1]])
