"""Compares an `expect` with the true position."""

from collections import Counter
from collections.abc import Iterable, Iterator, Mapping
from typing import Any

from aom.content.definition import KeyPath
from aom.content.diagnostics.problems import Problem, dotted
from aom.content.reading.nodes import place_of
from aom.content.schema.shapes import Keys, Pieces, Shape
from aom.core.mechanics import Position
from aom.scenarios.scenario import Expect
from aom.scenarios.steps import NOBODY


def differences(expect: Expect, position: Position, unchecked: Iterable[str]) -> list[Problem]:
    skipped = set(unchecked)
    expected = {key: value for key, value in expect.position.items() if key not in skipped}
    found = {**position, "to_move": position["to_move"] or NOBODY}
    return [
        Problem(place_of(expect.node, path), f"{dotted(path)}: {message}")
        for path, message in _compare(expect.shape, expected, found, ())
    ]


def _compare(
    shape: Shape, expected: Any, found: Any, path: KeyPath
) -> Iterator[tuple[KeyPath, str]]:
    if isinstance(shape, Keys):
        for key in shape.shapes if shape.whole else expected:
            inner = expected.get(key, {}), found.get(key, {})
            yield from _compare(shape.shapes[key], *inner, (*path, key))
    elif isinstance(shape, Pieces) or path == ("options",):
        wanted, held = Counter(expected), Counter(found)
        if wanted != held:
            slips = {"missing": wanted - held, "not expected": held - wanted}
            detail = "; ".join(f"{slip}: {_listed(what)}" for slip, what in slips.items() if what)
            yield path, f"expected [{_listed(wanted)}], found [{_listed(held)}] ({detail})"
    elif expected != found:
        yield path, f"expected {expected}, found {found}"


def _listed(counts: Mapping[str, int]) -> str:
    pieces = sorted(counts.items())
    return ", ".join(
        piece + (f" x{count}" if count > 1 else "") for piece, count in pieces if count
    )
