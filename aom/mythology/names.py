"""Which ids each kind of reference in the data may name."""

from collections.abc import Iterable
from typing import Any

from aom.content.definition import KeyPath
from aom.mythology.model.references import ANY

_SECTIONS = {
    "ability": "abilities",
    "age": "ages",
    "building": "buildings",
    "class": "classes",
    "resource": "resources",
    "terrain": "terrains",
    "tile": "tiles",
    "victory_card": "victory_cards",
    "worker": "workers",
}
_WORDS = {ANY: (ANY,), "gathering": ("all", "choice")}


def names(tree: Any, kind: str, path: KeyPath) -> Iterable[str]:
    """Within a culture, `unit` means one of its own; elsewhere, one of any culture."""
    if kind in _WORDS:
        return _WORDS[kind]
    if kind in _SECTIONS:
        return _ids(_under(tree, _SECTIONS[kind]))
    cultures = _under(tree, "cultures")
    own = kind == "unit" and path[0] == "cultures"
    rosters = [
        _under(_under(cultures, id), "units") for id in ([path[1]] if own else _ids(cultures))
    ]
    if kind == "tag":
        units = [_under(roster, id) for roster in rosters for id in _ids(roster)]
        return [tag for unit in units for tag in _ids(_under(unit, "tags"))]
    return [id for roster in rosters for id in _ids(roster)]


def _under(tree: Any, key: str | int) -> Any:
    return tree.get(key) if isinstance(tree, dict) else None


def _ids(collection: Any) -> list[str]:
    if not isinstance(collection, dict | list | tuple):
        return []
    return [id for id in collection if isinstance(id, str)]
