"""Reads the parts of a scenario that are in a game's own words: its steps and draws."""

from collections.abc import Sequence
from functools import cached_property

from aom.content.definition import GameDefinition
from aom.content.diagnostics.problems import ContentError, Report, fault
from aom.content.diagnostics.spelling import closest, known_as, normalise_id, offering, quoted
from aom.content.reading.nodes import Node, Scalar, Table
from aom.content.reading.positions import read_position
from aom.content.reading.values import (
    Entries,
    as_entries,
    as_id,
    as_list,
    as_one_of,
    as_text,
    unknown_key,
)
from aom.content.schema.shapes import Keys, OneOf, Pieces, Row
from aom.core.errors import MalformedMove
from aom.core.mechanics import Rules
from aom.core.moves import DONE, Move
from aom.core.seats import seats_for
from aom.scenarios.scenario import Expect, Play, Refuse, Step
from aom.text.typed_counts import has_count, with_count

NOBODY = "nobody"
"""Who is to move once the game is over."""
BECAUSE = ("because", "reason")
_MOST_WORDS_IN_AN_ID = 8


class StepReader:
    def __init__(self, definition: GameDefinition, rules: Rules, factions: Sequence[str]) -> None:
        self._definition, self._rules, self._factions = definition, rules, factions
        self._seats = seats_for(len(factions))
        self._words = definition.mechanics.words(rules)

    def step(self, node: Node) -> Step:
        entries = as_entries(node)
        reasons = _take_reasons(entries) if "refuse" in entries else []
        key, value = _only_pair(node, entries, "a step", "begin each step with a dash")
        kind = normalise_id(key.text)
        if kind == "expect":
            return self._expect(key, value)
        if kind == "refuse":
            return self._refuse(key, value, reasons)
        if kind not in self._seats:
            raise unknown_key(key, (*self._seats, "expect", "refuse"))
        return Play(key.place, kind, *self._moves(value))

    def _refuse(self, key: Scalar, node: Node, reasons: list[Node]) -> Refuse:
        entries = as_entries(node)
        reasons += _take_reasons(entries)
        if len(reasons) > 1:
            raise fault(reasons[1].place, "a `refuse` has only one reason")
        for name, (stray, value) in list(entries.items())[1:]:
            if isinstance(value, Scalar) and value.blank:
                raise fault(stray.place, "inside { }, put a text that has a comma in quotes")
            if name not in self._seats:
                raise unknown_key(stray, (*self._seats, BECAUSE[0]))
        seat, move = _only_pair(node, entries, "a `refuse`", "give each move a `refuse` of its own")
        because = as_text(reasons[0]) if reasons else ""
        return Refuse(key.place, as_one_of(seat, "seat", self._seats), *self._moves(move), because)

    def draw(self, node: Node) -> str:
        piece = as_id(node)
        if known := known_as(piece, self._words):
            return known
        raise self._unknown(node, f"id {quoted(piece)} among the draws", piece)

    @cached_property
    def _shape(self) -> Keys:
        own = self._definition.shape(self._rules, self._factions, "expect")
        return Keys(
            {
                **own.shapes,
                "to_move": OneOf("seat", (*self._seats, NOBODY)),
                "options": Row("move", ()),
                "winners": Pieces("seat", self._seats),
            }
        )

    def _expect(self, key: Scalar, node: Node) -> Expect:
        report, entries = Report(), as_entries(node)
        options = entries.pop("options", None)
        # A null is how JSON, and so a position copied from it, says that nobody is to move.
        name, to_move = entries.get("to_move", (key, None))
        if isinstance(to_move, Scalar) and to_move.blank and to_move.text:
            entries["to_move"] = name, Scalar(to_move.place, NOBODY)
        position = {}
        with report.catching():
            position = read_position(self._shape, Table(node.place, list(entries.values())))
        if options:
            position["options"] = []
            for option in as_list(options[1]):
                with report.catching():
                    position["options"].append(self._move(option))
        report.raise_errors()
        return Expect(key.place, node, self._shape, position)

    def _moves(self, node: Node) -> tuple[tuple[Move, ...], bool]:
        """A step's moves, and whether they are a whole choice, as `commit hoplite x2, toxotes`."""
        text = _text_of_move(node)
        # An id may itself end in what looks like a count.
        if "," not in text and not (has_count(text) and self._split(text)[1]):
            return (self._move(node),), False
        moves: list[Move] = []
        for item in filter(None, map(str.strip, text.split(","))):
            try:
                item, count = with_count(item)
            except MalformedMove as error:
                raise fault(node.place, str(error)) from None
            move = Move(" ".join(self._ids(node, f"{moves[0].verb} {item}" if moves else item)))
            if moves and (len(move.args) != len(moves[0].args) or DONE in move.args):
                fix = "name its verb once, as in `commit a x2, b`; another is a step of its own"
                raise fault(node.place, f"expected one move; {fix}")
            moves += [move] * count
        if not moves:
            raise fault(node.place, "this names no move")
        # A game spells its moves only if one move can name several pieces.
        if spell := self._definition.mechanics.spell:
            pieces = [piece for move in moves for piece in move.args]
            return (spell(self._rules, Move(" ".join((moves[0].verb, *pieces)))),), False
        return tuple(moves), True

    def _move(self, node: Node) -> Move:
        if "," in (text := _text_of_move(node)):
            raise fault(node.place, "expected one move; write a list in brackets, as [a, b]")
        move = Move(" ".join(self._ids(node, text)))
        spell = self._definition.mechanics.spell
        return spell(self._rules, move) if spell else move

    def _ids(self, node: Node, text: str) -> list[str]:
        ids, rest = self._split(text)
        if rest:
            what = f"word {quoted(rest[0])} in a move"
            raise self._unknown(node, what, "_".join(rest[:_MOST_WORDS_IN_AN_ID]), rest[0])
        return ids

    def _split(self, text: str) -> tuple[list[str], list[str]]:
        """The ids that a text begins with, and its words from the first that is unknown.

        An id may be written with spaces, as in `Throwing Axeman`, and without its accents.
        """
        ids: list[str] = []
        words = [normalise_id(word) for word in text.split()]
        if self._words.issuperset(words):
            return words, []
        while words:
            for length in range(min(len(words), _MOST_WORDS_IN_AN_ID) if ids else 1, 0, -1):
                if known := known_as("_".join(words[:length]), self._words):
                    break
            else:
                break
            ids.append(known)
            words = words[length:]
        return ids, words

    def _unknown(self, node: Node, what: str, *guesses: str) -> ContentError:
        match = next(filter(None, (closest(guess, sorted(self._words)) for guess in guesses)), None)
        return fault(node.place, f"unknown {what}{offering(match)}")


def _text_of_move(node: Node) -> str:
    if not isinstance(node, Scalar):
        raise fault(node.place, "expected one move, not a list; each is a step of its own")
    return as_text(node)


def _take_reasons(entries: Entries) -> list[Node]:
    return [entries.pop(key)[1] for key in BECAUSE if key in entries]


def _only_pair(node: Node, entries: Entries, what: str, advice: str) -> tuple[Scalar, Node]:
    pairs = list(entries.values())
    if not pairs:
        raise fault(node.place, f"{what} cannot be empty")
    if len(pairs) > 1:
        raise fault(pairs[1][0].place, f"{what} has only one key; {advice}")
    return pairs[0]
