"""YAML's syntax errors in plain words, with the fix."""

import re

import yaml

from aom.content.diagnostics.problems import Place, Problem
from aom.content.reading.nodes import TOO_DEEP

_NO_SPACE = re.compile(r"(?:^|[{,])[\s-]*(\w[\w ]*):(?=[^\s:/])")
_ADVICE = {
    "maximum nesting": TOO_DEEP,
    "mapping values are not allowed": (
        "a colon is not expected here; line this key up with its neighbours, "
        "or put text that has a colon in quotes"
    ),
    "could not find expected ':'": "a colon is missing; write `key: value`",
    "expected ',' or '}'": "this { is not closed, or a comma is missing inside it",
    "expected ',' or ']'": "this [ is not closed, or a comma is missing inside it",
    "expected node content": "a value is missing; look for an open bracket or a comma too many",
    "unexpected end of stream": "this quote is never closed",
    "unexpected document indicator": "this quote is never closed",
    "unknown escape": "a backslash in double quotes starts an escape; use single quotes",
    "cannot start any token": "a value cannot start with this character; put it in quotes",
    "expected alphabetic or numeric": "text that starts with * or & must be in quotes",
    "block sequence entries are not": "start the list on a new line, or write it as [a, b]",
}
_OUT_OF_LINE = (
    "this does not fit what comes before it; check that it is indented exactly like its "
    "neighbours, and that text with brackets or quotes of its own is in quotes"
)
# For these the parser gives up well after the slip, which is where the construct began.
_TOLD_AT_START = ("could not find expected", "expected ',' or", "unexpected ")


def explain(error: yaml.MarkedYAMLError, file: str, text: str) -> Problem:
    cause = error.problem or ""
    mark = error.problem_mark
    lines = text.split("\n")
    if mark is None:
        return Problem(Place(file, 1, 1), f"this is not valid YAML: {cause}")
    stopped = lines[min(mark.line, len(lines) - 1)]
    if "\t" in stopped[: len(stopped) - len(stopped.lstrip(" \t-"))]:
        place = Place(file, mark.line + 1, stopped.index("\t") + 1)
        return Problem(
            place, "this line is indented with a tab; YAML needs spaces: use two a level"
        )
    if error.context_mark and any(each in cause for each in _TOLD_AT_START):
        mark = error.context_mark
    row = min(mark.line, len(lines) - 1)
    # A key without its space runs on into the next line, and only there is it found out.
    for suspect in (row, row - 1) if "mapping values" in cause and row else (row,):
        if found := _NO_SPACE.search(lines[suspect][:200].partition("#")[0]):
            place = Place(file, suspect + 1, found.start(1) + 1)
            return Problem(place, f"a space is missing after the colon; write `{found[1]}: ...`")
    advice = next((words for sign, words in _ADVICE.items() if sign in cause), None)
    if advice is None:
        advice = _OUT_OF_LINE if "expected" in cause else f"this is not valid YAML: {cause}"
    return Problem(Place(file, row + 1, mark.column + 1), advice)
