"""A game's rules from its base data and any mods."""

import os
from collections.abc import Mapping, Sequence
from functools import cache

from aom.content.definition import GameDefinition
from aom.content.diagnostics.problems import ContentError, Place, Problem, Report
from aom.content.merging.checking import checked_rules
from aom.content.merging.editing import with_edits
from aom.content.merging.merged_tree import BASE, Branch, Removals
from aom.content.merging.patching import Merger
from aom.content.reading.edits import EVERY, Edit, read_edits
from aom.content.reading.mod_files import (
    Mod,
    base_fragments,
    builtin_paths,
    describe,
    mod_fragments,
)
from aom.content.reading.nodes import set_apart
from aom.content.schema.forms import record_form
from aom.core.mechanics import Rules


def load_game_rules(definition: GameDefinition, mods: Sequence[Mod] = ()) -> Rules:
    """Raises ContentError, with every problem that `check_mods` would give."""
    return _rules(definition, mods) if mods else _base_rules(definition)


def check_mods(definition: GameDefinition, mods: Sequence[Mod] = ()) -> list[Problem]:
    """All errors and warnings, file by file."""
    try:
        _base(definition)
    except ContentError as error:
        return list(error.problems)
    report = Report()
    _load(definition, mods, report)
    return report.problems


def builtin_mods(definition: GameDefinition) -> dict[str, str]:
    """The name and one-line description of each."""
    return {name: describe(path) for name, path in builtin_paths(definition).items()}


@cache
def _base(definition: GameDefinition) -> Branch:
    model, report = record_form(definition.model), Report()
    root = Branch(Place(definition.title), BASE, model, {})
    with report.until_limit():
        merger = Merger(model, BASE, Removals(), report)
        root = merger.merge(root, base_fragments(definition, report))
    report.raise_errors()
    return root


@cache
def _base_rules(definition: GameDefinition) -> Rules:
    return _rules(definition, ())


def _rules(definition: GameDefinition, mods: Sequence[Mod]) -> Rules:
    report = Report()
    if (rules := _load(definition, mods, report)) is None:
        raise ContentError(report.problems)
    return rules


def _load(definition: GameDefinition, mods: Sequence[Mod], report: Report) -> Rules | None:
    root = _base(definition)
    # One mod given by itself must not be taken for a list of its letters or keys.
    listed = [mods] if isinstance(mods, str | os.PathLike | Mapping) else mods
    model, removals = record_form(definition.model), Removals()
    edits: list[Edit] = []
    with report.until_limit():
        for number, mod in enumerate(listed, BASE + 1):
            data, own = set_apart(mod_fragments(definition, mod, number, report), (EVERY,))
            root = Merger(model, number, removals, report).merge(root, data)
            edits += (edit for _, node in own for edit in read_edits(node, model, number, report))
        root = with_edits(definition, root, edits, removals, report)
        return checked_rules(definition, root, removals, report)
    return None
