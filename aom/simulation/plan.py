"""What to play. A plan is plain data, so it travels whole to any worker, rules included."""

import json
from collections.abc import Sequence
from functools import lru_cache

from attrs import frozen

from aom.api import Mod, load_rules, new_game
from aom.content.stored_rules import rules_from_tree, rules_to_tree
from aom.core.chance import Chance
from aom.core.errors import SeatingError
from aom.core.mechanics import Rules
from aom.games import definition_of
from aom.table.bots import USUAL_LEVEL, make_bot
from aom.table.players import seat_players


@frozen
class Entrant:
    faction: str
    bot: str

    def __str__(self) -> str:
        return f"{self.faction}:{self.bot}"


@frozen
class Plan:
    game: str
    trees: tuple[str, ...]
    """The rules as JSON: the baseline and, in a comparison, the variant."""
    entrants: tuple[Entrant, ...]
    seed: int
    numbers: range
    """Which games to play. A game depends only on its number and the rest of the plan."""

    def rules(self, variant: int) -> Rules:
        return _rules(self.game, self.trees[variant])

    def seed_of(self, number: int) -> int:
        """Short enough to pass through a spreadsheet, and unrelated to a nearby plan's."""
        return (Chance.seeded(self.seed).bits() >> 32) + number

    def order_of(self, number: int) -> list[int]:
        """The entrant in each seat. They keep their neighbours, and take turns to start."""
        count = len(self.entrants)
        return [(number - 1 + place) % count for place in range(count)]


def make_plan(
    game: str,
    seats: Sequence[str],
    mods: Sequence[Mod],
    against: Mod | None,
    seed: int,
    numbers: range,
) -> Plan:
    """Raises an AomError now for whatever would make every game fail."""
    free_seating = definition_of(game).free_seating
    variants = [mods] if against is None else [mods, [*mods, against]]
    all_rules = [load_rules([*each, *free_seating], game) for each in variants]
    players = seat_players(all_rules[0], seats, default=USUAL_LEVEL)
    for rules in all_rules:
        new_game(rules, [player.faction for player in players], seed)
    for player in players:
        if player.is_person:
            raise SeatingError("every seat in a simulation needs a bot")
        make_bot(player.who, seed)
    trees = tuple(json.dumps(rules_to_tree(rules)) for rules in all_rules)
    entrants = tuple(Entrant(player.faction, player.who) for player in players)
    return Plan(game, trees, entrants, seed, numbers)


@lru_cache(maxsize=4)
def _rules(game: str, tree: str) -> Rules:
    return rules_from_tree(definition_of(game), json.loads(tree))
