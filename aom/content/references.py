"""Checks that every id that is referred to exists."""

from copy import deepcopy
from typing import Any

from aom.content.definition import GameDefinition, KeyPath
from aom.content.merged import Branch, Removal, Removals, locate
from aom.content.problems import Report, dotted
from aom.content.settling import SCOPE, Reference
from aom.content.spelling import did_you_mean, quoted, some_of

_Known = dict[str, None]
Broken = list[tuple[Reference, _Known]]
"""References that lead nowhere, each with the ids that it could have named."""


def find_broken(
    definition: GameDefinition, tree: dict[str, Any], references: list[Reference]
) -> Broken:
    known: dict[tuple[tuple[str, ...], KeyPath], _Known] = {}
    broken: Broken = []
    for each in references:
        scope = (each.kinds, each.path[:SCOPE])
        ids = known.get(scope)
        if ids is None:
            names = (n for kind in each.kinds for n in definition.names(tree, kind, each.path))
            ids = known[scope] = dict.fromkeys(names)
        if each.name not in ids:
            broken.append((each, ids))
    return broken


def tell_broken(broken: Broken, root: Branch, removals: Removals, report: Report) -> None:
    stranded: dict[tuple[str, Removal], list[KeyPath]] = {}
    for each, ids in broken:
        if each.place is None:
            continue
        place, by_a_mod = locate(root, each.path)
        removal = removals.find(each.name, each.path)
        if removal and not by_a_mod:
            report.faulty_paths.append(each.path)
            stranded.setdefault((each.name, removal), []).append(each.path)
        elif removal:
            message = f"{quoted(each.name)} is removed at {removal.at}, so it cannot be named here"
            report.add(each.place, message, each.path)
        else:
            message = (
                f"unknown {_what(each, ids)} {quoted(each.name)}{did_you_mean(each.name, ids)}"
            )
            report.add(each.place if by_a_mod else place, message, each.path)
    # What the base game says cannot be mended there, so the removal is what is pointed at.
    for (name, removal), paths in stranded.items():
        users = some_of(map(dotted, paths), 6)
        message = f"this removes {quoted(name)}, which is still named by {users}; change that too"
        report.add(removal.at, message, removal.path)


def _what(reference: Reference, ids: _Known) -> str:
    # A kind that is its own only id, such as `any`, is a word and not a kind of thing.
    kinds = [kind for kind in reference.kinds if kind not in ids] or reference.kinds
    return " or ".join(filter(None, (", ".join(kinds[:-1]), kinds[-1]))).replace("_", " ")


def without_broken(tree: dict[str, Any], broken: Broken) -> dict[str, Any]:
    """A copy in which all references hold, for the checks that rely on that."""
    tree = deepcopy(tree)
    for each, ids in broken:
        try:
            owner: Any = tree
            for part in each.path[:-1]:
                owner = owner[part]
            if each.is_key:
                del owner[each.path[-1]]
            else:
                owner[each.path[-1]] = next(iter(ids), each.name)
        except (LookupError, TypeError):
            continue  # It was inside something else that is already left out.
    return tree
