"""What can be wrong with well-formed rules as a whole.

A game ends because every play uses up a card and some card can always be played. So the errors
are few: a space that could jam, a deck that the deal would empty, and ids that are unclear.
"""

from collections.abc import Iterable, Iterator
from typing import Any

from aom.content.definition import Finding, KeyPath
from aom.games.dragonheart.model import HOLD, Card, Rules, Space


def names(tree: Any, kind: str, path: KeyPath) -> Iterable[str]:
    spaces = tree.get("spaces")
    ids = list(spaces) if isinstance(spaces, dict) else []
    return [*ids, HOLD] if kind == "pile" else ids


def check(rules: Rules) -> Iterator[Finding]:
    yield from _deck_errors(rules)
    for space_id, space in rules.spaces.items():
        yield from _space_errors(space_id, space)
        for at, message in _space_doubts(rules, space_id, space):
            yield Finding(("spaces", space_id, *at), message, "warning")


def _deck_errors(rules: Rules) -> Iterator[Finding]:
    size, hand_size = len(rules.full_deck), rules.rules.hand_size
    if size <= hand_size:
        yield Finding(
            ("deck",), f"the deck must outlast the first hand of {hand_size}, but has only {size}"
        )
    for space, values in rules.deck.items():
        for card in (Card(space, value) for value in dict.fromkeys(values)):
            other = rules.cards[card.id]
            if other != card:
                yield Finding(
                    ("deck", other.space),
                    f"cards of both {space} and {other.space} would have the id {card.id}; "
                    "rename one of the spaces",
                )


def _space_errors(space_id: str, space: Space) -> Iterator[Finding]:
    path = ("spaces", space_id)
    if space_id == HOLD:
        yield Finding(path, f"'{HOLD}' is where cards wait for a ship; give this space another id")
    if space.limit and space.then == "stay":
        yield Finding(
            (*path, "holds"),
            f"once {space_id} was full, nothing could be played there; "
            "set `then` to scored, hold or sail, or write `holds: any`",
        )
    for at, source in enumerate(space.takes):
        if source == space_id:
            message = "a space cannot take itself; to score its own cards, write `then: scored`"
            yield Finding((*path, "takes", at), message)
        elif source in space.takes[:at]:
            yield Finding((*path, "takes", at), f"{source} is listed twice")


def _space_doubts(rules: Rules, space_id: str, space: Space) -> Iterator[tuple[KeyPath, str]]:
    taken = {source for each in rules.spaces.values() for source in each.takes}
    copies = 2 * len(rules.deck.get(space_id, ()))
    if not copies:
        yield (), f"no card can be played on {space_id}; list their values under `deck`"
    elif space.limit and space.limit > copies:
        yield ("holds",), f"{space_id} never fires: both decks together have {copies} of its cards"
    if space.then == "stay" and space_id not in taken and any(rules.deck.get(space_id, ())):
        yield (), f"the cards on {space_id} are never scored: they stay, and no space takes them"
    if space.then == "hold" and HOLD not in taken:
        yield ("then",), "these cards are never scored: no space takes the hold"
    if HOLD in space.takes and all(each.then != "hold" for each in rules.spaces.values()):
        yield ("takes",), "the hold is always empty: no space has `then: hold`"
    if space.figure and space_id not in taken:
        yield ("figure",), f"this never gives the figure: no space takes {space_id}"
