"""Reads the parts of a scenario that are in a game's own words: its steps and draws."""

from collections.abc import Sequence
from functools import cached_property

from aom.content.definition import GameDefinition
from aom.content.diagnostics.problems import ContentError, Report, fault
from aom.content.diagnostics.spelling import closest, normalise_id, offering, quoted
from aom.content.reading.nodes import Node, Scalar, Table
from aom.content.reading.positions import read_position
from aom.content.reading.values import as_entries, as_id, as_list, as_one_of, as_text, unknown_key
from aom.content.schema.shapes import Keys, OneOf, Pieces, Row
from aom.core.mechanics import Rules
from aom.core.moves import Move
from aom.core.seats import seats_for
from aom.scenarios.scenario import Expect, Play, Refuse, Step

NOBODY = "nobody"
"""Who is to move once the game is over."""
_MOST_WORDS_IN_AN_ID = 8


class StepReader:
    def __init__(self, definition: GameDefinition, rules: Rules, factions: Sequence[str]) -> None:
        self._definition, self._rules, self._factions = definition, rules, factions
        self._seats = seats_for(len(factions))
        self._words = definition.mechanics.words(rules)

    def step(self, node: Node) -> Step:
        key, value = _only_pair(node, "a step", "begin each step with a dash")
        kind = normalise_id(key.text)
        if kind == "expect":
            return self._expect(key, value)
        if kind == "refuse":
            seat, move = _only_pair(value, "a `refuse`", "give each move a `refuse` of its own")
            return Refuse(key.place, as_one_of(seat, "seat", self._seats), self._move(move))
        if kind not in self._seats:
            raise unknown_key(key, (*self._seats, "expect", "refuse"))
        return Play(key.place, kind, self._move(value))

    def draw(self, node: Node) -> str:
        piece = as_id(node)
        if piece not in self._words:
            raise self._unknown(node, f"id {quoted(piece)} among the draws", piece)
        return piece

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

    def _move(self, node: Node) -> Move:
        if not isinstance(node, Scalar) or "," in node.text:
            raise fault(node.place, "expected one move, not a list; each is a step of its own")
        move = Move(as_text(node))
        if move.verb not in self._words or not self._words.issuperset(move.args):
            move = Move(" ".join(self._ids(node, [normalise_id(word) for word in move.split()])))
        spell = self._definition.mechanics.spell
        return spell(self._rules, move) if spell else move

    def _ids(self, node: Node, words: list[str]) -> list[str]:
        """Join the words of ids that were written with spaces, as in `Throwing Axeman`."""
        ids: list[str] = []
        while words:
            longest = min(len(words), _MOST_WORDS_IN_AN_ID) if ids else 1
            for length in range(longest, 0, -1):
                if "_".join(words[:length]) in self._words:
                    break
            else:
                what = f"word {quoted(words[0])} in a move"
                raise self._unknown(node, what, "_".join(words[:longest]), words[0])
            ids.append("_".join(words[:length]))
            words = words[length:]
        return ids

    def _unknown(self, node: Node, what: str, *guesses: str) -> ContentError:
        match = next(filter(None, (closest(guess, sorted(self._words)) for guess in guesses)), None)
        return fault(node.place, f"unknown {what}{offering(match)}")


def _only_pair(node: Node, what: str, advice: str) -> tuple[Scalar, Node]:
    pairs = list(as_entries(node).values())
    if not pairs:
        raise fault(node.place, f"{what} cannot be empty")
    if len(pairs) > 1:
        raise fault(pairs[1][0].place, f"{what} has only one key; {advice}")
    return pairs[0]
