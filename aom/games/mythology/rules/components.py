"""Every piece that each culture can have, in the form in which the lab compares two rule sets."""

import json
from collections.abc import Iterator, Mapping
from typing import Any

from aom.core.summary import Component
from aom.core.tagged import plain
from aom.games.mythology.model.rules import Rules
from aom.games.mythology.rules.holdings import is_open_to

_ONLY_FOR_SHOW = ("name", "flavour")


def components(rules: Rules) -> Iterator[Component]:
    for culture in rules.cultures:
        kinds: dict[str, Mapping[str, Any]] = {
            "unit": rules.cultures[culture].units,
            "building": {id: b for id, b in rules.buildings.items() if is_open_to(b, culture)},
            "upgrade": {id: u for id, u in rules.upgrades.items() if is_open_to(u, culture)},
            "card": {**rules.permanent_cards, **rules.cultures[culture].random_cards},
        }
        for kind, pieces in kinds.items():
            for id, piece in pieces.items():
                traits = json.dumps(_traits(rules, plain(piece), id, set()), sort_keys=True)
                yield Component(culture, (kind, id), piece.name or id, traits)


def _traits(rules: Rules, data: Any, own_id: str, spelt_out: set[str]) -> Any:
    """An ability or a worker is spelt out where first named: a change to it is the piece's."""
    if isinstance(data, dict):
        kept = (key for key in data if key not in _ONLY_FOR_SHOW)
        return {key: _traits(rules, data[key], own_id, spelt_out) for key in kept}
    if isinstance(data, list):
        return [_traits(rules, each, own_id, spelt_out) for each in data]
    named = rules.abilities.get(data) or rules.workers.get(data)
    if named and data not in spelt_out:
        spelt_out.add(data)
        return _traits(rules, plain(named), own_id, spelt_out)
    return "" if data == own_id else data
