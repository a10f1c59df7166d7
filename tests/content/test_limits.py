from functools import reduce
from pathlib import Path

import pytest

from aom.content.diagnostics import limits
from aom.content.diagnostics.problems import ContentError
from aom.content.loading import check_mods, load_game_rules
from aom.content.stored_rules import rules_from_tree, rules_to_tree
from tests.content.toy import TOY, load, problems, read_documents, written


def entries(count, pattern):
    return "{" + ", ".join(pattern.format(i=i, next=i + 1) for i in range(count)) + "}"


def chain(length, step):
    links = [f"h{i + 1}: {{extends: h{i}}}" for i in range(length)][::step]
    return "huts: {h0: {name: H, cost: {}}, " + ", ".join(links) + "}"


def heirs(clans):
    units = entries(300, "u{i}: {{name: U, class: foot, dice: 1}}")
    copies = entries(clans, "c{i}: {{extends: red}}")
    return f"clans: {{red: {{units: {units}}}}}\n---\nclans: {copies}"


FILES = {
    "aliases": "a0: &a0 [x]\n"
    + "".join(f"a{i + 1}: &a{i + 1} [*a{i}, *a{i}, *a{i}]\n" for i in range(30)),
    "deep aliases": "a0: &a0 x\n" + "".join(f"a{i + 1}: &a{i + 1} [*a{i}]\n" for i in range(99)),
    "brackets": "[" * 200_000,
    "dashes": "- " * 200_000,
    "bytes": "#" * (limits.MAX_FILE_BYTES + 1),
    "values": "[" + "a," * limits.MAX_VALUES + "]",
    "digits": "rules: {rounds: " + "9" * 100_000 + "}",
    "entries": "huts: " + entries(limits.MAX_ENTRIES + 1, "h{i}: {{}}"),
    "name": "huts: {mill: {name: " + "n" * (limits.MAX_NAME + 1) + "}}",
    "id": "goods: [food, gold, " + "n" * (limits.MAX_ID + 1) + "]",
    "chain": chain(limits.MAX_EXTENDS + 1, 1),
    "backward chain": chain(900, -1),
    "heirs": heirs(900),
}


@pytest.mark.parametrize("case", FILES)
def test_a_file_past_a_limit_is_refused(case):
    with pytest.raises(ContentError, match="the limit is"):
        load(FILES[case])


@pytest.mark.parametrize("step", [1, -1])
def test_the_longest_chain_loads(step):
    assert f"h{limits.MAX_EXTENDS}" in load(chain(limits.MAX_EXTENDS, step)).huts


def test_rules_too_large_to_read_back_from_a_save_are_refused_at_the_start():
    rules = load(heirs(19))
    assert rules_from_tree(TOY, rules_to_tree(rules)) == rules
    with pytest.raises(ContentError, match="the limit is"):
        load(heirs(20))


def circle():
    data = {}
    data["rules"] = data
    return data


@pytest.mark.parametrize(
    "data",
    [
        circle(),
        {"goods": reduce(lambda inner, _: [inner, inner], range(30), "x")},
        {"rules": {"rounds": 10**5000}},
        {"rules": {"rounds": float("nan")}},
        {"goods": {"a", "b"}},
        {("a", "b"): 1},
    ],
    ids=["circle", "doubling", "huge", "nan", "set", "key"],
)
def test_python_data_has_the_same_limits(data):
    with pytest.raises(ContentError, match="<mod 1>: error"):
        load_game_rules(TOY, [data])
    with pytest.raises(ContentError, match="<rules>: error"):
        rules_from_tree(TOY, data)


def test_a_file_of_documents_may_hold_more_than_any_one_of_them():
    document = "---\n- &a [" + "x," * 499 + "]\n" + "- *a\n" * 99
    assert len(list(read_documents(*written(document * 3)))) == 3
    with pytest.raises(ContentError, match="split this file"):
        list(read_documents(*written(document * 5)))


def test_a_flood_of_errors_is_cut_short():
    found = problems(entries(900, "k{i}: 1"))
    assert len(found) == limits.MAX_PROBLEMS + 1
    assert "too many errors" in found[-1]


def test_a_folder_of_too_many_files_is_refused():
    for number in range(limits.MAX_FILES + 1):
        Path(f"{number}.yaml").touch()
    assert "too many files" in str(*check_mods(TOY, ["."]))
