"""Checks that every id that is referred to exists."""

from collections import ChainMap
from collections.abc import Collection
from copy import deepcopy
from functools import cache
from typing import Any

from aom.content.definition import GameDefinition, KeyPath
from aom.content.diagnostics.problems import Report, dotted
from aom.content.diagnostics.spelling import did_you_mean, quoted, some_of
from aom.content.english import listed
from aom.content.merging.merged_tree import Branch, Removal, Removals, locate
from aom.content.merging.missing_keys import SCOPE, Reference

_Known = dict[str, None]
Broken = list[tuple[Reference, Collection[str]]]
"""References that lead nowhere, each with the ids that it could have named."""


def find_broken(
    definition: GameDefinition, tree: dict[str, Any], references: list[Reference]
) -> Broken:
    by_scope: dict[tuple[str, KeyPath], _Known] = {}

    @cache
    def known(kind: str, part: KeyPath) -> _Known:
        scope = (kind, definition.scope(kind, part))
        if scope not in by_scope:
            by_scope[scope] = dict.fromkeys(definition.names(tree, kind, part))
        return by_scope[scope]

    broken: Broken = []
    for each in references:
        part = each.path[:SCOPE]
        for kind in each.kinds:
            if each.name in known(kind, part):
                break
        else:
            broken.append((each, ChainMap(*(known(kind, part) for kind in each.kinds))))
    return broken


def tell_broken(broken: Broken, root: Branch, removals: Removals, report: Report) -> None:
    stranded: dict[tuple[str, Removal], list[KeyPath]] = {}
    unknown: dict[tuple[str, tuple[str, ...]], Broken] = {}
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
        elif report.unread.may_give(each.name, each.path):
            report.faulty_paths.append(each.path)
        else:
            report.faulty_paths.append(each.path)
            blamed = each if by_a_mod else each._replace(place=place)
            unknown.setdefault((each.name, each.kinds), []).append((blamed, ids))
    # The slip may be where the id was defined, so it is told once however often it is named.
    for (first, ids), *others in unknown.values():
        assert first.place is not None
        places = dict.fromkeys(str(each.place) for each, _ in others if each.place != first.place)
        also = f" (also at {some_of(places, 3)})" if places else ""
        message = f"unknown {_what(first, ids)} {quoted(first.name)}{also}"
        hint = did_you_mean(first.name, ids)
        if first.name.isdigit() and "any" in ids:
            hint = "; this key says which, not how many, so write `any` or a name here"
        elif "." in first.name and (last := first.name.rpartition(".")[2]) in ids:
            hint = f"; here write just {quoted(last)}"
        report.add(first.place, message + hint, first.path)
    # What the base game says cannot be mended there, so the removal is what is pointed at.
    for (name, removal), paths in stranded.items():
        users = some_of(map(dotted, paths), 6)
        message = f"this removes {quoted(name)}, which is still named by {users}; change that too"
        report.add(removal.at, message, removal.path)


def _what(reference: Reference, ids: Collection[str]) -> str:
    # A kind that is its own only id, such as `any`, is a word and not a kind of thing.
    kinds = [kind for kind in reference.kinds if kind not in ids] or reference.kinds
    return listed(kinds, "or").replace("_", " ")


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
