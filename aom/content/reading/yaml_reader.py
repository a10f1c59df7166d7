"""YAML text to located nodes.

Only PyYAML's parser is used. Its composer recurses without a limit, and its constructor guesses
types (`No` is false, `010` is 8), so neither is safe for files from strangers or from beginners.
"""

import re
from collections.abc import Callable, Iterator
from typing import Any

import yaml
from attrs import define

from aom.content.diagnostics.limits import MAX_DEPTH, MAX_TEXT, MAX_VALUES
from aom.content.diagnostics.problems import ContentError, Place, fault, past_limit
from aom.content.diagnostics.spelling import did_you_mean, normalise_id, quoted
from aom.content.reading.nodes import TOO_DEEP, TOO_LONG, TOO_MANY, Listing, Node, Scalar, Table
from aom.content.reading.pasted_text import as_typed
from aom.content.reading.yaml_errors import explain

# Word processors and note-taking programs end lines with these.
_OTHER_LINE_ENDS = re.compile(r"[\x0b\x85\u2028\u2029](?=[ \xa0]*+(?:[-#]|\w++:|$))", re.MULTILINE)
_LAYOUT = re.compile(r"^([ \t-]*+)([^\t\n]*+\t.*)", re.MULTILINE)
_FORBIDDEN = re.compile("[\x00-\x08\x0b-\x1f\x7f-\x9f\u2028\u2029\ud800-\udfff\ufffe\uffff]")
_TABS_BEFORE_NOTHING = re.compile(r"^[ \t]++(?=#|$)", re.MULTILINE)
# JSON escapes an emoji as two halves, which YAML's parser refuses. `\\` is matched to skip it.
_HALVES = re.compile(r"\\\\|\\u([dD][89abAB][0-9a-fA-F]{2})\\u([dD][c-fC-F][0-9a-fA-F]{2})")
_HARMLESS_TAGS = frozenset(
    f"tag:yaml.org,2002:{name}" for name in ("str", "int", "float", "bool", "seq", "map")
)


class _PythonParser(yaml.BaseLoader):
    """For a PyYAML without libyaml. Like that, it takes a tab for a space except in indentation."""

    def __init__(self, text: str) -> None:
        super().__init__(_LAYOUT.sub(lambda line: line[1] + line[2].replace("\t", " "), text))

    def scan_to_next_token(self) -> None:
        scan: Callable[[], None] = super().scan_to_next_token
        scan()
        while self.flow_level and self.peek() == "\t":
            self.forward()
            scan()


_PARSER = getattr(yaml, "CBaseLoader", _PythonParser)


@define
class _Open:
    """A list or mapping whose end has not come yet."""

    place: Place
    anchor: str | None
    values_before: int
    children: list[Node]
    height: int = 1


class YamlReader:
    """Reads texts that share one limit on their number of values, as the files of a mod do."""

    def __init__(self, most_values: int = MAX_VALUES) -> None:
        self._most_values = most_values
        self._values = 0
        self._ceiling = 0

    def documents(self, text: str, file: str) -> Iterator[Node]:
        """The documents of a text that messages call `file`, without the empty ones.

        Raises ContentError on reaching a fault, after yielding the documents before it.
        """
        text = _tidy(text, file)
        try:
            yield from self._compose(_PARSER(text).get_event, file)
        except yaml.MarkedYAMLError as error:
            raise ContentError([explain(error, file, text)]) from None
        except (yaml.YAMLError, UnicodeError):
            raise fault(Place(file, 1, 1), "this is not valid YAML") from None

    def _compose(self, next_event: Any, file: str) -> Iterator[Node]:
        opened: list[_Open] = []
        anchors: dict[str, tuple[Node, int, int]] = {}
        node: Node
        while (event := next_event()) is not None:
            kind = type(event)
            if kind is yaml.MappingEndEvent or kind is yaml.SequenceEndEvent:
                done = opened.pop()
                place, anchor, height = done.place, done.anchor, done.height
                size = self._values - done.values_before
                node = (
                    _table(done) if kind is yaml.MappingEndEvent else Listing(place, done.children)
                )
            elif isinstance(event, yaml.NodeEvent):
                mark: Any = event.start_mark
                place, anchor = Place(file, mark.line + 1, mark.column + 1), event.anchor
                if isinstance(event, yaml.ScalarEvent):
                    node, size, height = _scalar(event, place), 1, 0
                elif isinstance(event, yaml.CollectionStartEvent):
                    _check_tag(event.tag, place)
                    opened.append(_Open(place, anchor, self._values, []))
                    self._count(1, len(opened), place)
                    continue
                else:
                    (node, size, height), anchor = _aliased(anchors, str(anchor), place), None
                self._count(size, len(opened) + height, place)
            else:
                anchors.clear()
                self._ceiling = min(self._most_values, self._values + MAX_VALUES)
                continue
            if anchor:
                anchors[anchor] = (node, size, height)
            if opened:
                parent = opened[-1]
                parent.children.append(node)
                if height >= parent.height:
                    parent.height = height + 1
            elif not (isinstance(node, Scalar) and node.blank):
                yield node

    def _count(self, values: int, depth: int, place: Place) -> None:
        self._values += values
        if self._values > self._ceiling:
            message = f"{TOO_MANY}, counting each alias in full"
            if self._values > self._most_values > MAX_VALUES:
                message = f"split this file: the limit is {self._most_values:,} keys and values"
            raise past_limit(place, message)
        if depth > MAX_DEPTH:
            raise past_limit(place, TOO_DEEP)


def _tidy(text: str, file: str) -> str:
    text = _OTHER_LINE_ENDS.sub("\n", text)
    if found := _FORBIDDEN.search(text):
        at = found.start()
        place = Place(file, text.count("\n", 0, at) + 1, at - text.rfind("\n", 0, at))
        raise fault(place, f"there is a control character here, {quoted(found[0])}; delete it")
    text = as_typed(text)
    if "\t" in text:
        text = _TABS_BEFORE_NOTHING.sub("", text)
    return _HALVES.sub(_whole_character, text)


def _whole_character(found: re.Match[str]) -> str:
    if not found[1]:
        return found[0]
    character = bytes.fromhex(found[1] + found[2]).decode("utf-16-be")
    return f"\\U{ord(character):08x}"


def _scalar(event: yaml.ScalarEvent, place: Place) -> Scalar:
    if len(event.value) > MAX_TEXT:
        raise past_limit(place, TOO_LONG)
    if event.tag:
        _check_tag(event.tag, place)
    return Scalar(place, event.value, not event.style and not event.tag)


def _check_tag(tag: str | None, place: Place) -> None:
    if tag and tag not in _HARMLESS_TAGS:
        raise fault(
            place,
            f"the YAML tag {quoted(tag)} is not allowed; put text that starts with ! in quotes",
        )


def _aliased(
    anchors: dict[str, tuple[Node, int, int]], name: str, place: Place
) -> tuple[Node, int, int]:
    if name not in anchors:
        message = f"the alias {quoted(name)} has no finished anchor (&) before it in this document"
        raise fault(place, message + did_you_mean(name, anchors))
    return anchors[name]


def _table(done: _Open) -> Table:
    pairs: list[tuple[Scalar, Node]] = []
    merges: list[tuple[int, Node]] = []
    for key, value in zip(done.children[::2], done.children[1::2], strict=True):
        if not isinstance(key, Scalar):
            raise fault(key.place, "a key must be plain text; is there a bracket too many?")
        if key.text == "<<" and key.bare:
            merges.append((len(pairs), value))
        else:
            pairs.append((key, value))
    return Table(done.place, _with_merges(pairs, merges) if merges else pairs)


def _with_merges(
    own: list[tuple[Scalar, Node]], merges: list[tuple[int, Node]]
) -> list[tuple[Scalar, Node]]:
    """Work in each `<<` where it stands. A mapping's own keys win, and then the earlier merge."""
    taken = {normalise_id(key.text) for key, _ in own}
    pairs: list[tuple[Scalar, Node]] = []
    done = 0
    for index, value in merges:
        pairs += own[done:index]
        done = index
        for source in value.items if isinstance(value, Listing) else [value]:
            if not isinstance(source, Table):
                raise fault(source.place, "`<<` needs the alias of a mapping, as in `<<: *name`")
            pairs += [pair for pair in source.pairs if normalise_id(pair[0].text) not in taken]
            taken.update(normalise_id(key.text) for key, _ in source.pairs)
    return pairs + own[done:]
