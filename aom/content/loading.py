"""A game's rules from its base data and any mods."""

import os
from collections.abc import Mapping, Sequence
from functools import cache
from itertools import chain

from aom.content.definition import GameDefinition
from aom.content.diagnostics.problems import ContentError, Place, Problem, Report
from aom.content.load_order import in_load_order
from aom.content.merging.checking import checked_rules
from aom.content.merging.editing import with_edits
from aom.content.merging.merged_tree import BASE, Branch, Removals
from aom.content.merging.patching import Merger
from aom.content.reading.edits import Edit, read_edits
from aom.content.reading.mod_files import Mod, ReadMod, data_files, read_documents
from aom.content.reading.mod_names import data_folder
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


@cache
def _base(definition: GameDefinition) -> Branch:
    model, report = record_form(definition.model), Report()
    root = Branch(Place(definition.title), BASE, model, {})
    with report.until_limit():
        merger = Merger(model, BASE, Removals(), report)
        files = (f for each in definition.base for f in data_files(data_folder() / each, report))
        root = merger.merge(root, read_documents(list(files), report))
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
    edits: dict[ReadMod, list[Edit]] = {}
    with report.until_limit():
        for number, mod in enumerate(in_load_order(definition, listed, report), BASE + 1):
            root = Merger(model, number, removals, report).merge(root, mod.data)
            # A mod that is given twice must not add or multiply twice.
            edits.pop(mod, None)
            edits[mod] = [e for node in mod.edits for e in read_edits(node, model, number, report)]
        root = with_edits(definition, root, list(chain(*edits.values())), removals, report)
        return checked_rules(definition, root, removals, report)
    return None
