"""Data as it was written: each value keeps its place, and scalars are still only text."""

from collections.abc import Collection, Iterable, Mapping, Sequence

from attrs import define

from aom.content.diagnostics.limits import MAX_DEPTH, MAX_TEXT, MAX_VALUES
from aom.content.diagnostics.problems import Place, dotted, past_limit
from aom.content.diagnostics.spelling import normalise_id

REMOVE = "remove"
TOO_DEEP = f"this is nested too deeply: the limit is {MAX_DEPTH} levels"
TOO_LONG = f"this text is too long: the limit is {MAX_TEXT:,} characters"
TOO_MANY = f"there is too much here: the limit is {MAX_VALUES:,} keys and values"
_BLANKS = frozenset({"", "~", "null", "Null", "NULL"})
_MOST_BITS = 256


@define(eq=False)
class Scalar:
    place: Place
    text: str
    bare: bool = True
    """Not in quotes, so that `null` and `remove` are more than text."""

    @property
    def blank(self) -> bool:
        return self.bare and self.text in _BLANKS


@define(eq=False)
class Listing:
    place: Place
    items: list["Node"]


@define(eq=False)
class Table:
    """A mapping, with merge keys already worked in. A key may still be there twice."""

    place: Place
    pairs: list[tuple[Scalar, "Node"]]


Node = Scalar | Listing | Table


def place_of(node: Node, path: Sequence[str | int]) -> Place:
    """Where the key that `path` leads to was written, or else the nearest key above it."""
    place = node.place
    for part in path:
        if isinstance(node, Table):
            pair = next((p for p in node.pairs if normalise_id(p[0].text) == part), None)
            if pair is None:
                break
            place, node = pair[0].place, pair[1]
        elif isinstance(node, Listing) and isinstance(part, int) and part < len(node.items):
            node = node.items[part]
            place = node.place
        else:
            break
    return place


def set_apart(
    documents: Iterable[Node], keys: Collection[str]
) -> tuple[list[Node], list[tuple[Scalar, Node]]]:
    """The documents without these top-level keys, and the pairs that were taken out."""
    rest: list[Node] = []
    taken: list[tuple[Scalar, Node]] = []
    for each in documents:
        if isinstance(each, Table):
            taken += [pair for pair in each.pairs if normalise_id(pair[0].text) in keys]
            pairs = [pair for pair in each.pairs if normalise_id(pair[0].text) not in keys]
            rest.append(Table(each.place, pairs))
        else:
            rest.append(each)
    return rest, taken


def node_from_python(value: object, label: str, *, literal: bool = False) -> Node:
    """Python or JSON data as nodes, within the limits. A node is returned as it is.

    Messages call it `label`. When it is `literal`, the text "remove" is only text.
    """
    place = Place(label)
    budget = MAX_VALUES

    def convert(value: object, path: tuple[str | int, ...]) -> Node:
        nonlocal budget
        budget -= 1
        if budget < 0:
            raise past_limit(place, TOO_MANY)
        if isinstance(value, str):
            if len(value) > MAX_TEXT:
                raise refusal(path, TOO_LONG)
            return Scalar(place, str(value), bare=value == REMOVE and not literal)
        if isinstance(value, int) and value.bit_length() > _MOST_BITS:
            raise refusal(path, "this number is far too large")
        if value is None or isinstance(value, int | float):
            return Scalar(place, "" if value is None else str(value).lower())
        if isinstance(value, Node):
            return value
        if len(path) >= MAX_DEPTH:
            raise past_limit(place, TOO_DEEP)
        if isinstance(value, list | tuple):
            return Listing(place, [convert(each, (*path, i)) for i, each in enumerate(value)])
        if isinstance(value, Mapping):
            return Table(place, [pair(key, each, path) for key, each in value.items()])
        raise refusal(path, f"a {type(value).__name__} cannot be used; write a list or a mapping")

    def pair(key: object, value: object, path: tuple[str | int, ...]) -> tuple[Scalar, Node]:
        name = convert(key, path)
        if not isinstance(name, Scalar):
            raise refusal(path, "a key must be text")
        return name, convert(value, (*path, name.text))

    def refusal(path: tuple[str | int, ...], message: str) -> Exception:
        return past_limit(place, f"{dotted(path)!a:.200}: {message}" if path else message)

    return convert(value, ())
