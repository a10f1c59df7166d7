"""What to play. A plan is plain data, so it travels whole to any worker, rules included."""

import json
from collections.abc import Sequence
from functools import lru_cache

from attrs import evolve, frozen

from aom.api import Mod, load_rules, new_game
from aom.content.stored_rules import rules_from_tree, rules_to_tree
from aom.core.chance import Chance
from aom.core.driver import Origin
from aom.core.errors import AomError, SeatingError
from aom.core.game import Game
from aom.core.history import retrace
from aom.core.mechanics import Position, Rules
from aom.core.record import Checkpoint, Entry
from aom.core.summary import PieceId
from aom.games import definition_of
from aom.table.bots import USUAL_LEVEL, make_bot
from aom.table.players import seat_players

Start = tuple[Position | None, tuple[Entry, ...]]
"""A given position, and the moves and chance that followed it."""


@frozen
class Entrant:
    faction: str
    bot: str
    seek: PieceId | None = None
    shun: frozenset[PieceId] = frozenset()
    """With either of these, the game's restricted bot plays in place of `bot`."""

    def __str__(self) -> str:
        return f"{self.faction}:{self.bot}"


@frozen
class Plan:
    game_name: str
    trees: tuple[str, ...]
    """The rules as JSON: the baseline and, in a comparison, the variant."""
    entrants: tuple[Entrant, ...]
    seed: int
    numbers: range
    """Which games to play. A game depends only on its number and the rest of the plan."""
    starts: tuple[Start, ...] = ()
    """For each of the rules, where every game is taken up, if not at its beginning."""
    with_events: bool = False

    def rules(self, variant: int) -> Rules:
        return _rules(self.game_name, self.trees[variant])

    def seed_of(self, number: int) -> int:
        """Short enough to pass through a spreadsheet, and unrelated to a nearby plan's."""
        return (Chance.seeded(self.seed).bits() >> 32) + number

    def order_of(self, number: int) -> list[int]:
        """The entrant in each seat. They keep their neighbours, and take turns to start."""
        count, first = len(self.entrants), 0 if self.starts else number - 1
        return [(first + place) % count for place in range(count)]

    def game(self, variant: int, number: int) -> Game:
        """At its first decision."""
        rules, seed = self.rules(variant), self.seed_of(number)
        factions = tuple(self.entrants[each].faction for each in self.order_of(number))
        if not self.starts:
            return new_game(rules, factions, seed)
        position, record = self.starts[variant]
        start = Checkpoint(position, Chance.seeded(seed).generator)
        origin = Origin(definition_of(self.game_name).mechanics, rules, factions, start)
        *_, game = retrace(origin, start, record, ())
        return game


def rules_to_compare(game: str, mods: Sequence[Mod], against: Mod | None) -> list[Rules]:
    """With `mods` and, for a comparison, with `against` on top. They allow any seating."""
    variants = [mods] if against is None else [mods, [*mods, against]]
    return [load_rules([*each, *definition_of(game).free_seating], game) for each in variants]


def make_plan(all_rules: Sequence[Rules], seats: Sequence[str], seed: int, numbers: range) -> Plan:
    """Raises an AomError now for whatever would make every game fail."""
    players = seat_players(all_rules[0], seats, default=USUAL_LEVEL)
    for rules in all_rules:
        new_game(rules, [player.faction for player in players], seed)
    for player in players:
        if player.is_person:
            raise SeatingError("every seat in a simulation needs a bot")
        make_bot(player.who, seed)
    entrants = tuple(Entrant(player.faction, player.who) for player in players)
    return Plan(all_rules[0].game, tuple(map(tree_of, all_rules)), entrants, seed, numbers)


def plan_from(games: Sequence[Game], seats: Sequence[str], seed: int, numbers: range) -> Plan:
    """A plan to play on from a game under way: one for each set of rules. Nobody changes seats."""
    if any(game.over for game in games):
        raise AomError("the game is over where that scenario ends, so there is nothing to play")
    factions = games[0].origin.factions
    plan = make_plan([game.rules for game in games], seats or factions, seed, numbers)
    if tuple(entrant.faction for entrant in plan.entrants) != factions:
        raise SeatingError(f"that scenario's seats are, in order: {' '.join(factions)}")
    return evolve(plan, starts=tuple((game.origin.given, tuple(game.record())) for game in games))


def tree_of(rules: Rules) -> str:
    return json.dumps(rules_to_tree(rules))


@lru_cache(maxsize=4)
def _rules(game: str, tree: str) -> Rules:
    return rules_from_tree(definition_of(game), json.loads(tree))
