import random
from pathlib import Path

import pytest

from aom.content.diagnostics import spelling
from aom.content.diagnostics.spelling import Vocabulary, closest, did_you_mean, some_of
from tests.running import run_aom

KNOWN = [
    "steal",
    "discover",
    "troll",
    "action",
    "storage",
    "cavalry",
    "defending",
    "phoenix",
    "dice",
    "hero",
    "minotaur",
]


@pytest.mark.parametrize(
    "word", ["heal", "convert", "reroll", "reaction", "sell", "herd_size", "x"]
)
def test_nothing_is_offered_when_nothing_is_near(word):
    assert "did you mean" not in did_you_mean(word, KNOWN)


@pytest.mark.parametrize(
    ("word", "meant"),
    [
        ("stael", "steal"),
        ("storge", "storage"),
        ("calvary", "cavalry"),
        ("defender", "defending"),
        ("fenix", "phoenix"),
        ("dcie", "dice"),
        ("heroes", "hero"),
        ("minotor", "minotaur"),
    ],
)
def test_a_slip_is_found(word, meant):
    assert closest(word, KNOWN) == meant


def test_a_list_is_never_cut_short_by_one_or_two():
    for count in range(40):
        words = [f"w{number}" for number in range(count)]
        assert not some_of(words).endswith((" 1 more", " 2 more"))
    assert some_of(words).endswith("w11 and 27 more")


def test_a_guess_among_thousands_compares_only_a_few(monkeypatch):
    letters = random.Random(1)
    words = ["".join(letters.choices("abcdefghijlmnop", k=9)) for _ in range(3000)]
    known, compared, distance = Vocabulary(words), [], spelling._distance
    monkeypatch.setattr(spelling, "_distance", lambda *a: compared.append(a) or distance(*a))
    assert [closest(word[:4] + word[5:], known) for word in words[:100]] == words[:100]
    assert len(compared) < 2000


@pytest.mark.parametrize(
    ("right", "slip"),
    [
        ("extends:", "extensd:"),
        ("    units:", "    unist:"),
        ("dice: 4", "strength: 4"),
        ("action: recruit", "action: reaction"),
        ("limit: 3", "most: 3"),
        ("      druid:", "      druide:"),
    ],
)
def test_one_slip_is_one_error(right, slip):
    run_aom("new-mod", "m")
    text = Path("m/mod.yaml").read_text(encoding="utf-8")
    assert right in text
    Path("m/mod.yaml").write_text(text.replace(right, slip), encoding="utf-8")
    assert run_aom("check", "m").stdout.count(": error: ") == 1


def test_an_unknown_id_is_one_error_that_gives_all_its_places():
    units = "jarl: {abilities: [lure]},\n troll: {abilities: [lure]}"
    Path("m.yaml").write_text(f"cultures: {{norse: {{units: {{{units}}}}}}}", encoding="utf-8")
    error, summary = run_aom("check", "m.yaml").stdout.splitlines()
    assert ("'lure' (also at m.yaml:2:22)" in error, summary) == (True, "Found 1 error.")
