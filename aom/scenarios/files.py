"""Which files under a path hold scenarios."""

from collections.abc import Iterator
from functools import cache

from aom.content.diagnostics.spelling import normalise_id
from aom.content.reading.about import ABOUT
from aom.content.reading.edits import EVERY
from aom.content.reading.mod_files import SCENARIOS, SUFFIXES, entries_of, looks_like_scenarios
from aom.content.reading.nodes import Node, Table
from aom.content.reading.zips import AnyPath
from aom.content.schema.forms import record_form
from aom.games import GAMES, definition_of


def files_under(folder: AnyPath, visited: set[AnyPath] | None = None) -> Iterator[AnyPath]:
    """YAML files at any depth, by name. Of a mod's folder, only those in its `scenarios/`."""
    visited = set() if visited is None else visited
    entries = _entries(folder, visited)
    own = [entry for entry in entries if entry.name.lower() == SCENARIOS]
    # No mod can hold a scenario anywhere else, so a folder that does is searched whole.
    if own and not any(map(looks_like_scenarios, _files_beside(own[0]))):
        entries = own
    for entry in entries:
        yield from files_under(entry, visited) if entry.is_dir() else (entry,)


def is_mod(document: Node) -> bool:
    """Whether a document is part of a mod, such as one that a scenario beside it uses."""
    if not isinstance(document, Table) or not document.pairs:
        return False
    entries = {normalise_id(key.text): value for key, value in document.pairs}
    has_seating = not isinstance(entries.get("seats", document), Table)
    return entries.keys() <= _mod_keys() and not has_seating and list(entries) != ["name"]


@cache
def _mod_keys() -> frozenset[str]:
    models = (record_form(definition_of(game).model) for game in GAMES)
    return frozenset((EVERY, *ABOUT, *(key for model in models for key in model.fields)))


def _entries(folder: AnyPath, visited: set[AnyPath]) -> list[AnyPath]:
    """Its folders and YAML files, less hidden ones; nothing if a link has led here before."""
    if folder.resolve() in visited:
        return []
    visited.add(folder.resolve())
    return [e for e in entries_of(folder) if e.suffix.lower() in SUFFIXES or e.is_dir()]


def _files_beside(own: AnyPath) -> Iterator[AnyPath]:
    visited, waiting = {own.resolve()}, [own.parent]
    while waiting:
        for entry in _entries(waiting.pop(), visited):
            if entry.is_dir():
                waiting.append(entry)
            else:
                yield entry
