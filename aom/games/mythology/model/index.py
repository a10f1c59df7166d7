"""Tables worked out once from the rules, so that play only has to look things up."""

from collections import ChainMap, Counter, defaultdict
from collections.abc import Collection, Iterable, Mapping, Sequence
from itertools import groupby, pairwise
from operator import itemgetter
from typing import Any

from aom.core.bags import Bag, bag_of
from aom.core.moves import DONE, Move
from aom.core.sharing import memoized
from aom.games.mythology.model.battle_effects import (
    Borrow,
    Capture,
    Grant,
    KeepHome,
    Mark,
    Overturn,
    Places,
    Summon,
    Targets,
    Transform,
)
from aom.games.mythology.model.clauses import BATTLE as BATTLE
from aom.games.mythology.model.clauses import Clause as Clause
from aom.games.mythology.model.clauses import Clauses as Clauses
from aom.games.mythology.model.clauses import Source as Source
from aom.games.mythology.model.clauses import Topic as Topic
from aom.games.mythology.model.clauses import clauses_of, for_each_party, within
from aom.games.mythology.model.counts import Counting, parts_of
from aom.games.mythology.model.marked_units import (
    MOST_ABILITIES,
    ORIGINS,
    SUMMONED,
    kind_of,
    with_marks,
)
from aom.games.mythology.model.modifiers import (
    AgesEarly,
    Cheaper,
    Dearer,
    Forbid,
    Modifier,
    Multiply,
    PayWith,
    Price,
    Protect,
    Setting,
    Storage,
    Worker,
)
from aom.games.mythology.model.moments import UNIT_TRIGGERS
from aom.games.mythology.model.notation import CHOOSE, FIXED_WORDS, OPTIONS
from aom.games.mythology.model.one_offs import (
    AddSpace,
    Choose,
    ExtraPlays,
    LookAt,
    OneOff,
    RecoverCard,
    Recruit,
    SkipCard,
    StealCard,
    StealUnit,
)
from aom.games.mythology.model.pieces import Card, Culture, Marker, Sections, Unit
from aom.games.mythology.model.price_lists import PriceList
from aom.games.mythology.model.references import ANY, KINDS, NON, SEATS
from aom.games.mythology.model.unit_words import fits, selector_words

Filed = dict[Topic, list[tuple[str, Clause[Any]]]]
"""By topic, each clause with the id of the piece that a player must own to have it."""
NEXT = ".next"
"""Ends the name of a lasting effect that has one more turn's end to survive."""
DEAD = {"game": "game.dead.", "turn": "turn.dead."}
"""By the span in which a unit has died, what its tally begins with."""
SKIP_DUE = "game.skip_due"
PLAY_DUE, PLAY_MADE = "turn.play_due", "turn.play_made"
"""The tallies of the extra plays that come `at_once`."""


class Index:
    def __init__(self, rules: Sections) -> None:
        self.first_age = next(iter(rules.ages))
        self.next_age = dict(pairwise(rules.ages))
        self.age_rank: dict[str | None, int] = {None: 0}
        self.age_rank.update((age, rank) for rank, age in enumerate(rules.ages))

        self.openings: dict[tuple[str, ...], Any] = {}
        """For each seating played so far, the state that the real set-up makes, to be copied."""
        self.terrain_of = {id: tile.terrain for id, tile in rules.tiles.items()}
        self.tiles_move = any(tile.also_fits for tile in rules.tiles.values())
        """Whether any tile can lie on more than one terrain."""
        self.building_prices = PriceList({id: each.cost for id, each in rules.buildings.items()})
        self.harvests = (*rules.resources, *rules.terrains)
        self.pool: Bag = bag_of({id: tile.count for id, tile in rules.tiles.items()})
        self.tile_rank = {id: rank for rank, id in enumerate(rules.tiles)}
        self.tile_labels = {id: tile.labels(id) for id, tile in rules.tiles.items()}

        self.building_clauses = _of_each("building", rules.buildings)
        self.of_buildings = _filed(self.building_clauses.items())
        self.ability_clauses = _of_each("ability", rules.abilities)
        self.others = {
            "house_rule": _of_each("house_rule", rules.house_rules),
            "victory_card": _of_each("victory_card", rules.victory_cards),
            "culture": _of_each("culture", rules.cultures),
            "seat": _of_each("seat", rules.seats),
            "age": _of_each("age", rules.ages),
            "tile": _of_each("tile", rules.tiles),
            "upgrade": _of_each("upgrade", rules.upgrades),
            "marker": _of_each("marker", _lying_on("player", rules)),
            "table_marker": _of_each("table_marker", _lying_on("table", rules)),
        }
        """The clauses of the bearers that are not buildings, units or cards, by kind and id."""
        others = [pair for kind in self.others.values() for pair in kind.items()]
        self.of_others = _filed(others)
        self.unit_marks: list[str] = []
        self._index_cultures(rules, {})
        self._index_strangers(rules)
        self._add_unit_words(rules)
        self._labels = {
            "tiles": {id: labels | {"tiles"} for id, labels in self.tile_labels.items()},
            "upgrades": {
                id: frozenset((ANY, "upgrades", id, *each.tags))
                for id, each in rules.upgrades.items()
            },
        }

        cards = [pair for each in self.cultures.values() for pair in each.cards.items()]
        units = [
            each for culture in self.cultures.values() for each in culture.unit_labels.values()
        ]
        self._words: dict[str, Collection[str]] = {
            **{
                kind: getattr(rules, kind)
                for kind in (
                    "buildings",
                    "resources",
                    "ages",
                    "workers",
                    "markers",
                    "victory_cards",
                )
            },
            **{kind: frozenset().union(*each.values()) for kind, each in self._labels.items()},
            "units": frozenset(rules.classes).union(*units),
            "cards": frozenset().union(*(card.labels(id) for id, card in cards)),
            "gods": {id for id, card in cards if card.power},
            "victory": (),
        }

        self._find_what_is_used(rules)
        self.of_units = frozenset().union(*(each.of_units for each in self.cultures.values()))
        """The topics on which owning a unit can matter."""
        if any(
            type(effect) is StealCard
            or (type(effect) is LookAt and effect.pick == "steal")
            or (type(effect) is RecoverCard and effect.whose != "own")
            for effect in (each.effect for each in self.clauses.values())
        ):
            self._share_cards(rules)
        self.musters_freely = all(
            culture.features.isdisjoint((KeepHome, Places, Targets, Protect))
            for culture in self.cultures.values()
        )
        """Whether any unit may attack any neighbour, which spares asking."""
        choices = [each.effect for each in self.clauses.values() if type(each.effect) is Choose]
        self.options = OPTIONS[: max((len(each.choose) for each in choices), default=0)]
        self.words = frozenset(FIXED_WORDS).union(
            rules.resources,
            rules.terrains,
            rules.ages,
            rules.victory_cards,
            rules.tiles,
            rules.workers,
            rules.buildings,
            rules.upgrades,
            rules.abilities,
            rules.cultures,
            self.marker_names,
            *((*culture.ownable, *culture.cards) for culture in self.cultures.values()),
            self.options,
        )

    def _index_strangers(self, rules: Sections) -> None:
        """Units that no culture lists for itself: other cultures', and those with marks."""
        effects = [clause.effect for clause in self.clauses.values()]
        used, marks = set(map(type, effects)), [each for each in effects if type(each) is Mark]
        self.kept_marks = {each.mark for each in marks if each.keeps}
        self.unit_marks = sorted({each.mark for each in marks} - {*ORIGINS})[:MOST_ABILITIES]
        self.unit_marks += [SUMMONED] * (Summon in used) + [*SEATS] * (Borrow in used)
        hires = any(type(each) is Recruit and each.culture for each in effects)
        if hires or not used.isdisjoint((Capture, Transform, Summon, Borrow, StealUnit)):
            everyones = ChainMap(*(culture.units for culture in self.cultures.values()))
            self._index_cultures(rules, dict(everyones))
        elif self.unit_marks:
            self._index_cultures(rules, {})

    def _add_unit_words(self, rules: Sections) -> None:
        cultures = self.cultures.values()
        units = [each for culture in cultures for each in culture.units.values()]
        cards = [each for culture in cultures for each in culture.cards.values()]
        written = (
            *(clause.effect for clause in self.clauses.values()),
            *(each.not_against for each in rules.abilities.values()),
            *(each.reacts_of for each in cards),
            *rules.victory_cards.values(),
            *(x.needs for kind in (rules.buildings, rules.upgrades) for x in kind.values()),
            *(each.needs for each in units),
            *(each.needs for each in rules.ages.values()),
        )
        words = set(selector_words(written)).difference(
            *(each for culture in cultures for each in culture.unit_labels.values()),
            *(KINDS, rules.buildings, rules.upgrades, rules.markers, rules.resources),
        )
        starts = (NON, *(f"{each}_" for each in rules.classes))
        self.unit_words = {
            x for x in words if x in rules.abilities or x == SUMMONED or x.startswith(starts)
        }
        for culture in cultures if self.unit_words else ():
            for id, unit in culture.ownable.items():
                culture.unit_labels[id] |= {x for x in self.unit_words if fits(x, id, unit)}

    def _index_cultures(self, rules: Sections, captives: dict[str, Unit]) -> None:
        self.cultures = {id: CultureIndex(rules, id, self, captives) for id in rules.cultures}
        sources = [*self.building_clauses.values(), *self.ability_clauses.values()]
        sources += [clauses for kind in self.others.values() for clauses in kind.values()]
        sources += [clauses for culture in self.cultures.values() for clauses in culture.own]
        self.clauses = {each.address: each for clauses in sources for each in within(clauses)}
        self.clauses |= {x.address: x for c in self.clauses.values() for x in for_each_party(c)}

    def labels(self, kind: str, id: str, culture: str) -> frozenset[str]:
        """The words that select a thing among things of any kind. `kind` is one of `KINDS`."""
        if kind == "units":
            return self.cultures[culture].unit_labels[id] | {kind}
        if kind == "cards":
            return self.cultures[culture].cards[id].labels(id)
        if kind in self._labels:
            return self._labels[kind][id]
        # A stolen god answers to the id that it has in its own deck.
        return frozenset((ANY, kind, id.rpartition(".")[2]))

    def picks(self, selector: Sequence[str], kind: str, id: str, culture: str) -> bool:
        """Whether a selector takes in a thing. Here a god counts among `cards` and `gods` alike."""
        if kind == "cards" and "gods" in selector and self.cultures[culture].cards[id].power:
            return True
        return selects(selector, self.labels(kind, id, culture))

    def has_label(self, kind: str, word: str) -> bool:
        """Whether a word selects any thing of a kind."""
        return word in (ANY, kind) or word in self._words[kind]

    def _find_what_is_used(self, rules: Sections) -> None:
        """Play tests these, so that rules pay only for the parts of the language that they use."""
        clauses, cultures = self.clauses.values(), self.cultures.values()
        self.lasting = {each.address: each for each in clauses if each.until}
        """What can be left with a player, by its name in `Player.lasting`."""
        self.lasting |= {
            name + NEXT: each
            for name, each in self.lasting.items()
            if each.until == "end_of_next_turn"
        }
        counts = [part for each in clauses for part in _counts_in(each.effect)]
        for card in rules.victory_cards.values():
            counts += parts_of(card.measure, *(card.goal or ()))
        self.counted: dict[str, dict[str, Counting]] = {}
        """By trigger and then by mark, the counts of how often it has come."""
        for each in counts:
            if each.count == "times" and each.when:
                self.counted.setdefault(each.when, {})[each.mark] = each
        self.marks = [mark for marks in self.counted.values() for mark in marks]
        """All that can be in `Player.tallies`."""
        self.marks += [
            f"{span}.{each.address}.{owner}"
            for each in clauses
            for span in each.effect.limits
            for owner in SEATS
        ]
        self.marks += [
            f"{each.effect.once_each}.{option.address}"
            for each in clauses
            if type(each.effect) is Choose and each.effect.once_each
            for option in each.inner.get("choose", ())
        ]
        if any(type(each.effect) is ExtraPlays and each.effect.at_once for each in clauses):
            self.marks += PLAY_DUE, PLAY_MADE
        self.verbs = frozenset(type(each.effect) for each in clauses)
        """The class of every effect."""
        self.marks += [SKIP_DUE] * (SkipCard in self.verbs)
        self.bans_resources = any(
            word in rules.resources or word == "resources"
            for each in clauses
            if type(each.effect) is Forbid
            for word in each.effect.forbid
        )
        self.recalls_attacks = any(
            "last_attacker" in (getattr(c, "is_", None) or ()) for c in counts
        )
        self.marker_names = [f"{id}.{each}" for id in rules.markers for each in rules.resources]
        self.marker_names += rules.markers
        """All that can be in a bag of markers."""
        stays = {c.effect.until for c in clauses if type(c.effect) is Recruit and c.effect.until}
        stays |= {"end_of_turn"} if "end_of_next_turn" in stays else set()
        units = dict.fromkeys(id for culture in cultures for id in culture.ownable)
        self.recalls_dead = any(each.count == "dead" for each in counts) or any(
            type(each.effect) is Recruit and each.effect.from_the_dead for each in clauses
        )
        self.marks += [start + id for start in DEAD.values() for id in units if self.recalls_dead]
        self.loans = [f"{until}.{id}" for until in sorted(stays) for id in units]
        """All that can be in `Player.borrowed`."""
        grown = {c.effect.add_space for c in clauses if type(c.effect) is AddSpace}
        self.space_changes = [
            new + old for new in sorted(grown) for old in ("", *(f".{id}" for id in rules.terrains))
        ]
        """All that can be in `Player.spaces`."""
        self.goals = [id for id, card in rules.victory_cards.items() if card.won_by == "first"]
        self.watched: frozenset[Topic] = frozenset(self.counted).union(
            (_feature(each) for each in clauses if each.effect.by != "you"),
            *(culture.reactions for culture in cultures),
        )
        """The triggers that matter to more than the effects of the player whose deed it is."""
        self.used = self.watched.union(
            map(_feature, clauses), ["before_card"] * (SkipCard in self.verbs)
        )
        """Every trigger and class of modifier that anything waits for or has."""
        self.scales_effects = any(
            type(each.effect) is Multiply and each.effect.multiply == "effects" for each in clauses
        )
        self.general: frozenset[Topic] = frozenset(self.of_others).union(
            each.topic
            for each in clauses
            if each.until
            or self.scales_effects
            or each.source.kind == "card"
            or (isinstance(each.effect, Modifier) and not each.plain)
        )
        """The topics on which buildings, units and a god are not the whole story."""
        self.shared = frozenset(
            each.topic for each in clauses if each.effect.for_ != "you" or each.effect.by != "you"
        )
        """The topics on which one player's effects can concern another."""
        self.tidies = (
            bool(self.goals or self.lasting or self.marks or self.loans) or Worker in self.general
        )
        """Whether anything can run out or come true, and so needs looking at after each card."""
        pieces: list[Any] = [*rules.buildings.values(), *rules.upgrades.values()]
        pieces += [unit for culture in cultures for unit in culture.units.values()]
        self.plain_market = not (
            rules.upgrades
            or not self.used.isdisjoint((Cheaper, Dearer, Multiply, PayWith, Forbid, Setting))
            or AgesEarly in self.used
            or any(
                type(c.effect) is Price and (c.effect.what or c.effect.alternative) for c in clauses
            )
            or any(each.needs for each in rules.ages.values())
        ) and not any(
            each.needs
            or not each.for_sale
            or each.supply is not None
            or getattr(each, "cultures", None) is not None
            for each in pieces
        )
        """Whether prices are as printed, and only age and limit keep a piece from a player."""
        counted = {each.count for clause in clauses for each in _counts_in(clause.effect)}
        self.counts_margins, self.counts_wins = "margin" in counted, "wins" in counted
        self.counts_faces = "faces" in counted or any(
            type(each.effect) is Overturn and each.effect.overturn.endswith(("own", "theirs"))
            for each in clauses
        )
        """Whether more of a duel's roll matters than its margin."""
        self.unusual_duels = rules.rules.unusual_duels or self.counts_margins or self.counts_faces
        self.mundane = self.watched.union(
            _feature(each) for each in clauses if each.source.kind != "god" or each.until
        )
        """Those of `used` that can matter while no god is invoked."""
        self.steady_battles = self.watched.isdisjoint(UNIT_TRIGGERS) and not any(
            each.effect.when == "lose_unit" or (each.topic == BATTLE and _shifts(each))
            for each in clauses
        )
        """Whether no condition or count in a duel can change with what the battle kills."""
        self.common_rounds = 0 if Setting in self.used else rules.rules.action_rounds
        """The rounds in which everyone plays: none is sure if effects can change settings."""
        self.stores_alike = Multiply not in self.used and all(
            ANY in each.effect.resources for each in clauses if type(each.effect) is Storage
        )
        self.plays_freely = Forbid not in self.used and not any(c.reactions for c in cultures)
        """Whether any card in a hand can be played in turn."""
        if self.general or self.watched:
            for culture in cultures:
                culture.features = self.used

    def _share_cards(self, rules: Sections) -> None:
        """A stolen card of another culture is known in a hand as CULTURE.ID."""
        for id, culture in self.cultures.items():
            culture.features = self.used
            for other, theirs in self.cultures.items():
                for card in rules.cultures[other].random_cards if other != id else ():
                    name = f"{other}.{card}"
                    culture.cards[name] = theirs.cards[card]
                    culture.powers[name] = theirs.powers[card]
                    culture.card_clauses[name] = theirs.card_clauses[card]
                    if moment := theirs.cards[card].moment:
                        culture.reactions.setdefault(moment, []).append(name)


class CultureIndex:
    def __init__(self, rules: Sections, id: str, index: Index, captives: dict[str, Unit]) -> None:
        culture: Culture = rules.cultures[id]
        self.units: dict[str, Unit] = dict(culture.units)
        plain = self.units | {id: u for id, u in captives.items() if id not in self.units}
        self.ownable = with_marks(plain, index.unit_marks, rules.abilities)
        """Its own units; and those of other cultures or with marks, if it can come by any."""
        self.unit_prices = PriceList({id: unit.cost for id, unit in culture.units.items()})
        self.cards: dict[str, Card] = {**rules.permanent_cards, **culture.random_cards}
        self.permanent_cards = {
            name: card
            for name, card in rules.permanent_cards.items()
            if card.cultures is None or id in card.cultures
        }
        self.stock = tuple(self.permanent_cards)
        self.choosable = memoized(self._choosable)
        """By hand, the moves that add a permanent card to it."""
        self.deck: Bag = bag_of({id: card.count for id, card in culture.random_cards.items()})
        self.spaces = dict(Counter(terrain for row in culture.production_area for terrain in row))
        self.unit_labels = {id: unit.labels(id) for id, unit in self.ownable.items()}
        self.powers: dict[str, Clauses] = {}
        self.card_clauses: dict[str, Clauses] = {}
        self.reactions: dict[str, list[str]] = {}
        """By trigger, the cards that can be played at it."""
        for name, card in self.cards.items():
            self.powers[name] = _of_card("god", id, name, card, card.power)
            self.card_clauses[name] = _of_card("card", id, name, card, card.effects)
            if card.moment:
                self.reactions.setdefault(card.moment, []).append(name)
        self.traits = {
            name: clauses_of(Source("trait", name), unit.effects, f"unit.{id}.{name}")
            for name, unit in plain.items()
        }
        self.own = [*self.powers.values(), *self.card_clauses.values(), *self.traits.values()]
        self.traits = {name: self.traits[kind_of(name)] for name in self.ownable}
        self.unit_clauses = {
            id: self.traits[id]
            + tuple(
                clause
                for ability in dict.fromkeys(unit.abilities)
                if not rules.abilities[ability].tactic
                for clause in index.ability_clauses[ability]
            )
            for id, unit in self.ownable.items()
        }
        self.of_units = _filed(self.unit_clauses.items())
        self.in_battle = self.of_units.pop(BATTLE, [])
        """The battle clauses of units: having the unit at home is not enough for these."""
        self.in_battle_by_unit = {
            unit: list(pairs) for unit, pairs in groupby(self.in_battle, key=itemgetter(0))
        }

        abilities = [ability for unit in self.ownable.values() for ability in unit.abilities]
        sources = [*index.building_clauses.values(), *self.own]
        sources += [index.ability_clauses[ability] for ability in abilities]
        clauses = [clause for clauses in sources for clause in clauses]
        for grant in [each.effect for each in clauses if isinstance(each.effect, Grant)]:
            clauses += index.ability_clauses[grant.grant]
        self.features: frozenset[Topic] = frozenset(map(_feature, clauses))
        """Every trigger and class of modifier that a player of this culture could come by."""

    def _choosable(self, hand: Bag) -> tuple[Move, ...]:
        left = tuple([card for card in self.stock if card not in hand])
        return CHOOSE.menu(left, DONE) if left else ()


def selects(selector: Sequence[str], labels: frozenset[str]) -> bool:
    return not labels.isdisjoint(selector)


def selects_id(selector: Sequence[str], id: str) -> bool:
    """For buildings and resources, which have no label but their id."""
    return ANY in selector or id in selector


def _lying_on(place: str, rules: Sections) -> dict[str, Marker]:
    return {id: each for id, each in rules.markers.items() if each.lies_on == place}


def _of_each(kind: str, bearers: Mapping[str, Any]) -> dict[str, Clauses]:
    return {id: clauses_of(Source(kind, id), each.effects) for id, each in bearers.items()}


def _of_card(kind: str, culture: str, id: str, card: Card, effects: Sequence[Any]) -> Clauses:
    if not effects:
        return ()
    return clauses_of(Source(kind, id), effects, f"{kind}.{culture}.{id}", card.moment)


def _filed(pieces: Iterable[tuple[str, Clauses]]) -> Filed:
    filed: Filed = defaultdict(list)
    for piece, clauses in pieces:
        for clause in clauses:
            filed[clause.topic].append((piece, clause))
    return dict(filed)


def _feature(clause: Clause[Any]) -> Topic:
    return clause.effect.when if isinstance(clause.effect, OneOff) else type(clause.effect)


def _counts_in(effect: Any) -> list[Counting]:
    conditions = (*(effect.if_ or ()), *(getattr(effect, "from_", None) or ()))
    return parts_of(effect.per, effect.cost_limit, *conditions, *(effect.rank or ()))


def _shifts(clause: Clause[Any]) -> bool:
    effect = clause.effect
    if isinstance(effect, OneOff):
        return not clause.plain and effect.when in UNIT_TRIGGERS
    return effect.for_ in ("leader", "last") or any(
        each.count
        not in (None, "buildings", "upgrades", "tiles", "age", "turn", "round", "players")
        or getattr(each, "has", None)
        or not {"ahead", "behind", "last", "outnumbered", "out"}.isdisjoint(
            getattr(each, "is_", None) or ()
        )
        for each in _counts_in(effect)
    )
