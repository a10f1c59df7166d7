"""The scenarios under a path, named but not yet checked, so that some can be picked to run."""

import re
from collections.abc import Iterator, Sequence
from pathlib import Path

from attrs import evolve, frozen

from aom.content.diagnostics.limits import MAX_FILE_VALUES
from aom.content.diagnostics.problems import ContentError, LimitError, Place, Problem, Report, fault
from aom.content.diagnostics.spelling import normalise_id
from aom.content.reading.nodes import Node, Scalar, Table
from aom.content.reading.text_files import read_text
from aom.content.reading.yaml_reader import YamlReader
from aom.content.reading.zips import AnyPath, through_zip
from aom.scenarios.files import files_under, is_mod

_DOCUMENT_START = re.compile(r"^---(?=\s|$)", re.MULTILINE)
MOST_BROKEN = 20
"""Documents of one file that are not YAML, after which the rest is not looked at."""


@frozen
class Case:
    """One document of a file, or whatever kept a document, file or folder from being read."""

    place: Place
    name: str
    content: Node | ContentError
    warnings: Sequence[Problem] = ()
    """About its file, if it is the first there."""


def cases_under(path: Path) -> Iterator[Case]:
    """Always at least one: a path with no scenario in it gives a case that says so."""
    found = False
    try:
        root = through_zip(path)
        for case in _in_folder(root) if root.is_dir() else _in_file(root):
            found = True
            yield case
    except ContentError as error:
        yield _unreadable(error)
    except OSError as error:
        cause = (error.strerror or str(error)).lower()
        yield _unreadable(fault(Place(str(error.filename or path)), f"cannot be read: {cause}"))
    else:
        if not found:
            yield _unreadable(fault(Place(str(path)), "there is no scenario here"))


def _in_folder(folder: AnyPath) -> Iterator[Case]:
    for file in files_under(folder):
        # Opening a named pipe would wait for ever.
        if file.is_file() or not file.exists():
            cases = _in_file(file)
            contents = [case.content for case in cases]
            if not all(not isinstance(each, ContentError) and is_mod(each) for each in contents):
                yield from cases


def _in_file(file: AnyPath) -> list[Case]:
    cases: list[Case] = []
    report = Report()
    try:
        text = read_text(file, report=report)
        starts = [0, *(start.start() for start in _DOCUMENT_START.finditer(text, 1)), len(text)]
        broken = 0
        for each in _documents(text, str(file), starts):
            if isinstance(each, ContentError):
                cases.append(_unreadable(each))
                if (broken := broken + 1) == MOST_BROKEN:
                    break
            else:
                cases.append(Case(each.place, _name(each) or f"scenario {len(cases) + 1}", each))
    except ContentError as error:
        cases.append(_unreadable(error))
    return [*(evolve(first, warnings=report.problems) for first in cases[:1]), *cases[1:]]


def _documents(text: str, file: str, starts: list[int]) -> Iterator[Node | ContentError]:
    """A parser cannot go on after a fault, so faulty text is halved until the fault is alone."""
    part = "\n" * text.count("\n", 0, starts[0]) + text[starts[0] : starts[-1]]
    try:
        yield from list(YamlReader(MAX_FILE_VALUES).documents(part, file))
    except LimitError:
        raise
    except ContentError as error:
        if len(starts) == 2:
            yield error
        else:
            middle = len(starts) // 2
            yield from _documents(text, file, starts[: middle + 1])
            yield from _documents(text, file, starts[middle:])


def _name(document: Node) -> str | None:
    for key, value in document.pairs if isinstance(document, Table) else ():
        if normalise_id(key.text) == "name" and isinstance(value, Scalar):
            return " ".join(value.text.split())
    return None


def _unreadable(error: ContentError) -> Case:
    place = error.problems[0].place
    return Case(place, Path(place.file).name or place.file, error)
