"""A game's rules from its base data and any mods."""

import os
from collections.abc import Mapping, Sequence

from attrs import frozen

from aom.content.definition import GameDefinition
from aom.content.diagnostics.problems import ContentError, Place, Problem, Report
from aom.content.merging.checking import checked_rules
from aom.content.merging.merged_tree import BASE, Branch, Removals
from aom.content.merging.patching import Merger
from aom.content.reading.mod_files import (
    Mod,
    base_fragments,
    builtin_paths,
    describe,
    mod_fragments,
)
from aom.content.schema.forms import record_form
from aom.core.mechanics import Rules

__all__ = ["ContentError", "Mod", "Problem", "builtin_mods", "check_mods", "load_game_rules"]


@frozen
class _Base:
    definition: GameDefinition
    """Held so that no other definition can come to have its `id`."""
    root: Branch
    rules: list[Rules]
    """Filled when the game is first loaded with no mods."""


_bases: dict[int, _Base] = {}


def load_game_rules(definition: GameDefinition, mods: Sequence[Mod] = ()) -> Rules:
    """Raises ContentError, with every problem that `check_mods` would give."""
    base = _base(definition)
    if base.rules and not mods:
        return base.rules[0]
    report = Report()
    rules = _load(base, mods, report)
    if rules is None:
        raise ContentError(report.problems)
    if not mods:
        base.rules.append(rules)
    return rules


def check_mods(definition: GameDefinition, mods: Sequence[Mod] = ()) -> list[Problem]:
    """All errors and warnings, file by file."""
    try:
        base = _base(definition)
    except ContentError as error:
        return list(error.problems)
    report = Report()
    _load(base, mods, report)
    return report.problems


def builtin_mods(definition: GameDefinition) -> dict[str, str]:
    """The name and one-line description of each."""
    return {name: describe(path) for name, path in builtin_paths(definition).items()}


def _base(definition: GameDefinition) -> _Base:
    if id(definition) not in _bases:
        model, report = record_form(definition.model), Report()
        root = Branch(Place(definition.title), BASE, model, {})
        with report.until_limit():
            root = Merger(model, BASE, Removals(), report).merge(
                root, base_fragments(definition, report)
            )
        report.raise_errors()
        _bases[id(definition)] = _Base(definition, root, [])
    return _bases[id(definition)]


def _load(base: _Base, mods: Sequence[Mod], report: Report) -> Rules | None:
    definition, root = base.definition, base.root
    # One mod given by itself must not be taken for a list of its letters or keys.
    listed = [mods] if isinstance(mods, str | os.PathLike | Mapping) else mods
    removals = Removals()
    with report.until_limit():
        for number, mod in enumerate(listed, BASE + 1):
            merger = Merger(record_form(definition.model), number, removals, report)
            root = merger.merge(root, mod_fragments(definition, mod, number, report))
        return checked_rules(definition, root, removals, report)
    return None
