"""A file reads the same however it was saved, and whatever it was pasted through."""

from pathlib import Path

import pytest
import yaml

import aom
from aom.content.loading import check_mods
from aom.content.reading import yaml_reader
from aom.games import definition_of
from tests.running import run_aom

NAMED = "cultures:\n  norse:\n    units:\n      jarl:\n        name: {}\n"
CLEAN = """\
cultures:
  norse:
    units:
      jarl:
        name: "Jarl: it's him"
        tags:
          - cavalry
          - 'archer'
        cost: {food: 2, gold: 2}
---
rules: {storage: 8}  # more
"""


def load(data):
    Path("m.yaml").write_bytes(data)
    return aom.load_rules(["m.yaml"])


@pytest.mark.parametrize(
    ("name", "encoding", "warns"),
    [
        ("Ярл конный", "cp1251", True),
        ("维京骑兵", "gbk", True),
        ("維京騎兵", "gbk", True),
        ("ヤールの騎兵", "cp932", True),
        ("Książę", "cp1250", True),
        ("Jarl montée", "mac_roman", True),
        ("Jarl für Þórr", "cp1252", False),
        *(("Ярл", each, False) for each in ("utf-16", "utf-16-be", "utf-32", "utf-8-sig")),
    ],
)
def test_an_encoding_is_read_and_a_guess_is_told(name, encoding, warns):
    assert load(NAMED.format(name).encode(encoding)).cultures["norse"].units["jarl"].name == name
    problems = check_mods(definition_of("mythology"), ["m.yaml"])
    assert [(each.place.line, name in each.message) for each in problems] == [(5, True)] * warns


@pytest.mark.parametrize(
    ("name", "encoding"),
    [
        ("Yunanlılar", "cp1254"),
        ("Görög hős", "cp1250"),
        ("Střelec těžký", "cp1250"),
        ("Héros", "cp850"),
        ("Héros", "mac_roman"),
    ],
)
def test_a_name_that_only_passes_for_western_is_warned_of(name, encoding):
    load(NAMED.format(name).encode(encoding))
    (problem,) = check_mods(definition_of("mythology"), ["m.yaml"])
    assert "save the file as UTF-8" in problem.message


def test_a_guess_is_told_of_a_scenario_too():
    text = "name: Проба\nseats: [greek, norse]\ngiven: {}\nsteps: [{expect: {turn: 1}}]"
    Path("s.yaml").write_bytes(text.encode("cp1251"))
    result = run_aom("test", "-v", "s.yaml")
    assert ("PASSED Проба" in result.stdout, "cp1251" in result.stderr) == (True, True)


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        (rb"{\rtf1\ansi rules:\par}", "rich text"),
        (b"PK\3\4" + bytes(26) + b"[Content_Types].xml", "word processor"),
        (b"<!DOCTYPE html><html>", "web page"),
    ],
)
def test_what_is_not_plain_text_is_named(data, cause):
    with pytest.raises(aom.AomError, match=cause):
        load(data)


@pytest.mark.parametrize("parser", [yaml_reader._PARSER, yaml_reader._PythonParser])
@pytest.mark.parametrize(
    "pasted",
    [
        CLEAN.replace(' "', " “").replace('"', "”").replace("'archer'", "‘archer’"),
        CLEAN.replace(" ", "\xa0"),
        CLEAN.replace("- ", "– ").replace("---", "—"),
        CLEAN.replace("- ", "•\t"),
        CLEAN.replace("units", "un\xadits\u200b"),
        CLEAN.replace("cultures:", "cultures："),
        CLEAN.replace("name: ", "name:\t").replace("food: ", "food:\t").replace("  #", "\t#"),
        "".join(f"> {line}\n" for line in CLEAN.splitlines()),
        f"```yaml\n{CLEAN}```\n",
        f"Mod:\n```\n{CLEAN}```\n",
        f"```{CLEAN.strip()}```",
        f"Here is my mod:\n\n```yaml\n{CLEAN}```\n\nHave fun, and tell me: is it fair?\n",
    ],
    ids=lambda _: "",
)
def test_pasted_text_reads_as_it_was_typed(pasted, parser, monkeypatch):
    monkeypatch.setattr(yaml_reader, "_PARSER", parser)
    assert load(pasted.encode()) == aom.load_rules(list(yaml.safe_load_all(CLEAN)))


@pytest.mark.parametrize("name", ["The “Old” Jarl", "“Old” Jarl", "Jarl – the elder", "Odin’s"])
def test_typography_within_a_name_stays(name):
    assert load(NAMED.format(name).encode()).cultures["norse"].units["jarl"].name == name
