"""Tables worked out once from the rules, so that play only has to look things up."""

from collections import ChainMap, Counter, defaultdict
from collections.abc import Iterable, Sequence
from itertools import pairwise
from typing import Any, Generic, TypeVar

from attrs import frozen

from aom.core.bags import Bag, bag_of
from aom.games.mythology.model.battle_effects import (
    BattleModifier,
    Capture,
    DuelModifier,
    Grant,
    KeepHome,
    Places,
    Save,
    Targets,
)
from aom.games.mythology.model.notation import CHOOSE, FIXED_WORDS
from aom.games.mythology.model.one_offs import BATTLE_TRIGGERS, DUEL_TRIGGERS, OneOff
from aom.games.mythology.model.pieces import Card, Culture, Effect, Sections, Unit
from aom.games.mythology.model.references import ANY

E = TypeVar("E", covariant=True)

Topic = type | str
"""What an effect is filed under: BATTLE, else a modifier's class or a one-off's trigger."""
BATTLE = "battle"


@frozen
class Source:
    """Where something comes from."""

    kind: str
    """`building`, `ability`, `god` or `victory_card`; for dice also `unit`, `bonus` or `growth`."""
    id: str


@frozen(eq=False)
class Clause(Generic[E]):
    """An effect together with its source."""

    source: Source
    effect: E
    key: str
    """Tells it from the other clauses that one player can have."""
    topic: Topic
    needs_to_fight: bool
    """Whether, in an ability, it holds only in its own unit's duels, not for the whole army."""


Clauses = tuple[Clause[Any], ...]
Filed = dict[Topic, list[tuple[str, Clause[Any]]]]
"""By topic, each clause with the id of the piece that a player must own to have it."""


class Index:
    def __init__(self, rules: Sections) -> None:
        self.first_age = next(iter(rules.ages))
        self.next_age = dict(pairwise(rules.ages))
        self.age_rank: dict[str | None, int] = {None: 0}
        self.age_rank.update((age, rank) for rank, age in enumerate(rules.ages))

        self.choose_moves = {card: CHOOSE[card] for card in rules.permanent_cards}
        self.pool: Bag = bag_of({id: tile.count for id, tile in rules.tiles.items()})
        self.tile_rank = {id: rank for rank, id in enumerate(rules.tiles)}
        self.tile_labels = {id: tile.labels(id) for id, tile in rules.tiles.items()}

        self.building_clauses = {
            id: _clauses("building", id, each.effects) for id, each in rules.buildings.items()
        }
        self.of_buildings = _filed(self.building_clauses.items())
        self.ability_clauses = {
            id: _clauses("ability", id, each.effects) for id, each in rules.abilities.items()
        }
        self.cultures = {
            id: CultureIndex(rules, culture, self, {}) for id, culture in rules.cultures.items()
        }
        if any(Capture in culture.features for culture in self.cultures.values()):
            everyones = dict(ChainMap(*(culture.units for culture in self.cultures.values())))
            self.cultures = {
                id: CultureIndex(rules, culture, self, everyones)
                for id, culture in rules.cultures.items()
            }
        self.musters_freely = all(
            culture.features.isdisjoint((KeepHome, Places, Targets))
            for culture in self.cultures.values()
        )
        """Whether any unit may attack any neighbour, which spares asking."""
        self.words = frozenset(FIXED_WORDS).union(
            rules.resources,
            rules.terrains,
            rules.ages,
            rules.victory_cards,
            rules.tiles,
            rules.workers,
            rules.buildings,
            rules.abilities,
            rules.cultures,
            *((*culture.units, *culture.cards) for culture in self.cultures.values()),
        )


class CultureIndex:
    def __init__(
        self, rules: Sections, culture: Culture, index: Index, captives: dict[str, Unit]
    ) -> None:
        self.units: dict[str, Unit] = dict(culture.units)
        self.ownable = self.units | {id: u for id, u in captives.items() if id not in self.units}
        """Its own units, and those of other cultures if any can be captured."""
        self.prices = {id: unit.cost for id, unit in culture.units.items()}
        self.cards: dict[str, Card] = {**rules.permanent_cards, **culture.random_cards}
        self.deck: Bag = bag_of({id: card.count for id, card in culture.random_cards.items()})
        self.spaces = dict(Counter(terrain for row in culture.production_area for terrain in row))
        self.unit_labels = {id: unit.labels(id) for id, unit in self.ownable.items()}
        self.powers = {id: _clauses("god", id, card.power) for id, card in self.cards.items()}
        self.of_units = _filed(
            (id, index.ability_clauses[ability])
            for id, unit in self.ownable.items()
            for ability in dict.fromkeys(unit.abilities)
            if not rules.abilities[ability].tactic
        )
        self.in_battle = self.of_units.pop(BATTLE, [])
        """The battle clauses of units: having the unit at home is not enough for these."""

        abilities = [ability for unit in self.ownable.values() for ability in unit.abilities]
        sources = [*index.building_clauses.values(), *self.powers.values()]
        sources += [index.ability_clauses[ability] for ability in abilities]
        effects = [clause.effect for clauses in sources for clause in clauses]
        for grant in [effect for effect in effects if isinstance(effect, Grant)]:
            effects += rules.abilities[grant.grant].effects
        self.features: frozenset[Topic] = frozenset(
            effect.when if isinstance(effect, OneOff) else type(effect) for effect in effects
        )
        """Every trigger and class of modifier that a player of this culture could come by."""


def selects(selector: Sequence[str], labels: frozenset[str]) -> bool:
    return not labels.isdisjoint(selector)


def selects_id(selector: Sequence[str], id: str) -> bool:
    """For buildings and resources, which have no label but their id."""
    return ANY in selector or id in selector


def _clauses(kind: str, id: str, effects: Sequence[Effect]) -> Clauses:
    source = Source(kind, id)
    return tuple(
        Clause(source, each, f"{kind}.{id}.{at}", _topic_of(each), _needs_to_fight(each))
        for at, each in enumerate(effects)
    )


def _filed(pieces: Iterable[tuple[str, Clauses]]) -> Filed:
    filed: Filed = defaultdict(list)
    for piece, clauses in pieces:
        for clause in clauses:
            filed[clause.topic].append((piece, clause))
    return dict(filed)


def _topic_of(effect: Effect) -> Topic:
    if isinstance(effect, OneOff):
        return BATTLE if effect.when in BATTLE_TRIGGERS else effect.when
    return BATTLE if isinstance(effect, BattleModifier) else type(effect)


def _needs_to_fight(effect: Effect) -> bool:
    if isinstance(effect, OneOff):
        return effect.when in DUEL_TRIGGERS
    return isinstance(effect, DuelModifier | Save) and effect.reach == "self"
