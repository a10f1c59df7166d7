"""Reads a scenario, and finds all that is wrong with it before anything is played."""

import re
from collections.abc import Callable, Sequence
from typing import TypeVar

from aom.content.definition import GameDefinition
from aom.content.diagnostics.problems import Report, fault
from aom.content.diagnostics.spelling import quoted
from aom.content.reading.nodes import Listing, Node, Scalar
from aom.content.reading.positions import read_position
from aom.content.reading.values import (
    Entries,
    as_entries,
    as_list,
    as_number,
    as_one_of,
    as_text,
    unknown_key,
)
from aom.core.chance import MOST_SIDES, ScriptedRoll
from aom.core.mechanics import Rules
from aom.core.typed_text import straightened
from aom.games import DEFAULT_GAME, GAMES, definition_of
from aom.scenarios.files import is_mod
from aom.scenarios.rules_cache import RulesCache
from aom.scenarios.scenario import Scenario
from aom.scenarios.steps import StepReader

T = TypeVar("T")

KEYS = ("name", "game", "seats", "mods", "given", "rolls", "draws", "seed", "steps")
# A word processor makes 1/2 one character, which comes apart with a fraction slash.
_ROLL = re.compile(r"([0-9]{1,6}) *[/\u2044] *([0-9]{1,6})")
_SEEDS = 1 << 64


def read_scenario(node: Node, rules_cache: RulesCache) -> Scenario:
    """Raises ContentError."""
    if is_mod(node):
        raise fault(node.place, "this is a mod, not a scenario; `aom check` is for mods")
    report = Report()
    with report.until_limit(), report.catching():
        scenario = _read(node, rules_cache, report)
    report.raise_errors()
    return scenario


def _read(node: Node, rules_cache: RulesCache, report: Report) -> Scenario:
    entries: Entries = as_entries(node, report)
    for name, (key, _) in entries.items():
        if name not in KEYS:
            report.absorb(unknown_key(key, KEYS))

    def optional(key: str, read: Callable[[Node], T]) -> T | None:
        with report.catching():
            return read(entries[key][1]) if key in entries else None
        return None

    def listed(key: str, read: Callable[[Node], T]) -> tuple[T, ...]:
        items = []
        for item in optional(key, as_list) or ():
            with report.catching():
                items.append(read(item))
        return tuple(items)

    # The meaning of all the rest depends on these three, so a fault in one ends the reading.
    game = as_one_of(entries["game"][1], "game", GAMES) if "game" in entries else DEFAULT_GAME
    definition = definition_of(game)
    mods = as_list(entries["mods"][1]) if "mods" in entries else ()
    rules, labels = rules_cache.rules(game, mods)
    if "seats" not in entries:
        example = ", ".join(list(definition.factions(rules))[: definition.players.start])
        raise fault(node.place, f"`seats` is missing; write, say, `seats: [{example}]`")
    factions = _factions(entries["seats"][1], definition, rules)

    steps = StepReader(definition, rules, factions)
    optional("name", _check_name)
    return Scenario(
        node=node,
        definition=definition,
        rules=rules,
        mods=labels,
        factions=factions,
        given=optional(
            "given", lambda given: read_position(definition.shape(rules, factions, "given"), given)
        ),
        rolls=listed("rolls", _roll),
        draws=listed("draws", steps.draw),
        seed=optional("seed", lambda seed: as_number(seed, -_SEEDS, _SEEDS)),
        steps=listed("steps", steps.step),
    )


def _check_name(node: Node) -> None:
    """Only reports show it, and they make any text safe, so it may run over several lines."""
    if not isinstance(node, Scalar) or node.blank:
        as_text(node)


def _factions(node: Node, definition: GameDefinition, rules: Rules) -> tuple[str, ...]:
    seats: Sequence[Node] = as_list(node)
    known = definition.factions(rules)
    factions = tuple(as_one_of(seat, "seat", known) for seat in seats)
    if len(factions) not in (players := definition.players):
        allowed = f"{players[0]} to {players[-1]}" if len(players) > 1 else players[0]
        raise fault(node.place, f"this game is for {allowed} seats, not {len(factions)}")
    return factions


def _roll(node: Node) -> ScriptedRoll:
    if isinstance(node, Listing) and node.items:
        faces = tuple(map(_face, node.items))
        return ScriptedRoll(0, len(faces), faces)
    text = node.text if isinstance(node, Scalar) else ""
    roll = _ROLL.fullmatch(straightened(text).strip())
    if roll is None:
        found = f", not {quoted(text)}" if text else ""
        raise fault(
            node.place,
            f"write a roll as HITS/DICE, such as 1/7{found}; or list its faces: [[3, 5]]",
        )
    hits, dice = int(roll[1]), int(roll[2])
    if hits > dice:
        raise fault(node.place, f"{hits}/{dice} has more hits than dice; a roll is HITS/DICE")
    return ScriptedRoll(hits, dice)


def _face(node: Node) -> int:
    text = node.text.strip() if isinstance(node, Scalar) else ""
    if text not in map(str, range(1, MOST_SIDES + 1)):
        raise fault(node.place, f"a die's face is a number from 1 to {MOST_SIDES}")
    return int(text)
