"""Every piece that each culture can have, in the form in which the lab compares two rule sets."""

import json
from collections import defaultdict
from collections.abc import Iterator, Mapping
from typing import Any

from aom.core.summary import Component, DataPath, PieceId
from aom.core.tagged import plain
from aom.games.mythology.model.rules import Rules
from aom.games.mythology.rules.holdings import is_open_to

_ONLY_FOR_SHOW = ("name", "flavour", "text")


def components(rules: Rules) -> Iterator[Component]:
    for id, culture in rules.cultures.items():
        sections: list[tuple[str, DataPath, Mapping[str, Any]]] = [
            ("unit", ("cultures", id, "units"), culture.units),
            ("building", ("buildings",), rules.buildings),
            ("upgrade", ("upgrades",), rules.upgrades),
            ("card", ("permanent_cards",), rules.permanent_cards),
            ("card", ("cultures", id, "random_cards"), culture.random_cards),
        ]
        readings = {
            (kind, name): _Reading(rules, (*section, name), piece)
            for kind, section, pieces in sections
            for name, piece in pieces.items()
            if kind in ("unit", "card") or is_open_to(piece, id)
        }
        ways = _ways_to(rules, readings)
        for piece, each in readings.items():
            name, needs = each.piece.name or piece[1], _reached(ways, piece)
            yield Component(id, piece, name, each.traits, tuple(each.paths), needs)


class _Reading:
    """A piece with its abilities and workers spelt out, since a change to one is the piece's."""

    def __init__(self, rules: Rules, path: DataPath, piece: Any) -> None:
        self._rules, self.piece, self.paths = rules, piece, [path]
        self.words: set[str] = set()
        self.traits = json.dumps(self._read(plain(piece)), sort_keys=True)

    def _read(self, data: Any) -> Any:
        if isinstance(data, dict):
            return {key: self._read(data[key]) for key in data if key not in _ONLY_FOR_SHOW}
        if isinstance(data, list):
            return [self._read(each) for each in data]
        if not isinstance(data, str):
            return data
        self.words.add(data)
        for section in ("abilities", "workers"):
            named = getattr(self._rules, section).get(data)
            if named and (section, data) not in self.paths:
                self.paths.append((section, data))
                return self._read(plain(named))
        return "" if data == self.paths[0][-1] else data


def _ways_to(rules: Rules, readings: Mapping[PieceId, _Reading]) -> dict[PieceId, set[PieceId]]:
    """For each piece: those that it names or needs and, if it is not for sale, that name it."""
    for_ages = {word for age in rules.ages.values() for word in age.needs}
    called, tagged = defaultdict(set), defaultdict(set)
    for piece, each in readings.items():
        called[piece[1]].add(piece)
        for tag in getattr(each.piece, "tags", ()):
            tagged[tag].add(piece)
    ways: dict[PieceId, set[PieceId]] = {piece: set() for piece in readings}
    for piece, each in readings.items():
        for other in (other for word in each.words for other in called[word]):
            ways[piece].add(other)
            if not _is_sold(readings[other].piece):
                ways[other].add(piece)
        aged = getattr(each.piece, "age", None)
        for word in (*getattr(each.piece, "needs", ()), *(for_ages if aged else ())):
            ways[piece] |= called[word] | tagged[word]
    return ways


def _is_sold(piece: Any) -> bool:
    return getattr(piece, "for_sale", True) and piece.cost is not None


def _reached(ways: Mapping[PieceId, set[PieceId]], start: PieceId) -> frozenset[PieceId]:
    found = [start]
    for piece in found:
        found += ways[piece].difference(found)
    return frozenset(found[1:])
