"""Reads a scenario's `given` or `expect`, or a save's checkpoint, by the game's shape."""

from typing import Any

from aom.content.definition import KeyPath
from aom.content.diagnostics.problems import Report
from aom.content.diagnostics.spelling import known_as
from aom.content.reading.nodes import Node, Table, node_from_python
from aom.content.reading.values import (
    as_entries,
    as_list,
    as_number,
    as_one_of,
    as_switch,
    unknown_key,
)
from aom.content.schema.shapes import Keys, Number, OneOf, Pieces, Row, Shape, Switch

_COUNT = Number()


def read_position(shape: Keys, value: object) -> dict[str, Any]:
    """Only the keys that are written, as plain data with ids in their standard form.

    `value` is a node or Python data. Raises ContentError, with every fault in it.
    """
    report = Report()
    with report.until_limit():
        position: dict[str, Any] = _read(shape, node_from_python(value, "<position>"), (), report)
    report.raise_errors()
    return position


def _read(shape: Shape, node: Node, path: KeyPath, report: Report) -> Any:
    with report.catching(path):
        match shape:
            case Number():
                return as_number(node, shape.low, shape.high)
            case Switch():
                return as_switch(node)
            case OneOf():
                return as_one_of(node, shape.what, shape.ids)
            case Row():
                one = OneOf(shape.what, shape.ids)
                return [_read(one, item, path, report) for item in as_list(node)]
            case Pieces():
                return _pieces(shape, node, path, report)
            case Keys():
                return _keys(shape, node, path, report)
    return None


def _pieces(shape: Pieces, node: Node, path: KeyPath, report: Report) -> dict[str, int]:
    counts: dict[str, int] = {}
    if isinstance(node, Table):
        for key, value in as_entries(node, report, path).values():
            if name := _read(OneOf(shape.what, shape.ids), key, path, report):
                counts[name] = _read(_COUNT, value, (*path, name), report)
    else:
        for name in _read(Row(shape.what, shape.ids), node, path, report) or ():
            counts[name] = counts.get(name, 0) + 1
    return {name: count for name, count in counts.items() if count}


def _keys(shape: Keys, node: Node, path: KeyPath, report: Report) -> dict[str, Any]:
    read = {}
    for key, value in as_entries(node, report, path).values():
        if name := known_as(key.text, shape.shapes):
            read[name] = _read(shape.shapes[name], value, (*path, name), report)
        else:
            report.absorb(unknown_key(key, shape.shapes), path)
    return read
