"""Selectors that pick nothing for those who would use them, or more than they seem to."""

from collections import defaultdict
from collections.abc import Collection, Iterator, Mapping, Sequence
from functools import cache
from itertools import chain, islice

from aom.content.definition import Finding, KeyPath
from aom.content.diagnostics.limits import MAX_PROBLEMS
from aom.content.diagnostics.spelling import Vocabulary, closest, did_you_mean, ids_within
from aom.content.schema.forms import IdForm, ListForm, record_form
from aom.games.mythology.checks.sites import Site, units_of
from aom.games.mythology.model.battle_effects import DuelModifier, Grant
from aom.games.mythology.model.counts import parts_of
from aom.games.mythology.model.index import selects
from aom.games.mythology.model.one_offs import Recruit, Sacrifice
from aom.games.mythology.model.pieces import Unit
from aom.games.mythology.model.references import ANY
from aom.games.mythology.model.rules import Rules

_MOST_WARNINGS = 5 * MAX_PROBLEMS
"""More than a report holds, even with repeats. Each costs a guess at what was meant."""


def findings(rules: Rules, sites: Sequence[Site]) -> Iterator[Finding]:
    census = _Census(rules, sites)
    for site in sites:
        yield from _words(census, site.path, site.effect)
        yield from _own_units(census, site)
        yield from _holders(census, site)
    for id, ability in rules.abilities.items():
        yield from _words(census, ("abilities", id), ability)
    for id, worker in rules.workers.items():
        yield from _words(census, ("workers", id), worker)
    bonuses = (each for path, unit in units_of(rules) for each in _bonuses(census, path, unit))
    yield from islice(chain(bonuses, _tags(census, sites)), _MOST_WARNINGS)


class _Census:
    """What there is to select, and who can come to have each ability."""

    def __init__(self, rules: Rules, sites: Sequence[Site]) -> None:
        self.rules = rules
        self.units: dict[str, list[tuple[KeyPath, Unit]]] = defaultdict(list)
        self.labels: set[str] = set()
        """The classes and tags that some unit has."""
        self.rosters: dict[str, set[str]] = {
            id: set().union(*each.unit_labels.values()) for id, each in rules.index.cultures.items()
        }
        """By culture, the words that select one of its units."""
        self.holders: dict[str, list[tuple[KeyPath, Unit]]] = defaultdict(list)
        self.users: dict[str, dict[str, KeyPath]] = defaultdict(dict)
        """By ability, each culture that can have it, with a place that gives it to them."""
        for path, unit in units_of(rules):
            culture, id = str(path[1]), str(path[-1])
            self.units[id].append((path, unit))
            self.labels.update((unit.class_, *unit.tags))
            for at, ability in enumerate(unit.abilities):
                self.holders[ability].append(((*path, "abilities", at), unit))
                self.users[ability].setdefault(culture, (*path, "abilities", at))
        grants = [
            (site.effect.grant, (*site.path, "grant"), self.cultures_with(site))
            for site in sites
            if isinstance(site.effect, Grant)
        ]
        for ability, path, cultures in grants:
            self.users[ability] = dict.fromkeys(cultures, path) | self.users[ability]
        self.traits = rules.index.unit_words & set().union(*self.rosters.values())
        self.known_labels = Vocabulary(self.labels)
        self.known_words = Vocabulary((*self.units, *self.labels))
        self.tiles = {word for id, tile in rules.tiles.items() for word in tile.labels(id)}

    def cultures_with(self, site: Site) -> Mapping[str, KeyPath]:
        if any(each.for_ != "you" for each in (*site.around, site.effect)):
            return {}  # It may be anybody's, and is of use so long as it is to some.
        if site.bearer in ("ability", "tactic"):
            return self.users[site.id]
        if site.bearer in ("building", "upgrade"):
            only = getattr(self.rules, str(site.owner[0]))[site.id].cultures
            return dict.fromkeys(only or self.rules.cultures, site.path)
        return dict.fromkeys([site.culture] if site.culture else self.rules.cultures, site.path)


def _references(record: object) -> Iterator[tuple[str, tuple[str, ...], tuple[str, ...]]]:
    """Each key of a record that names things: the kinds that it may name, and its words."""
    for key, field in record_form(type(record)).fields.items():
        form = field.form.item if isinstance(field.form, ListForm) else field.form
        if isinstance(form, IdForm) and (value := getattr(record, field.attribute)):
            yield key, form.kinds, (value,) if isinstance(value, str) else value


def _words(census: _Census, path: KeyPath, record: object) -> Iterator[Finding]:
    for key, kinds, words in _references(record):
        for at, word in enumerate(words):
            if word == ANY:
                continue
            if "tile" in kinds and word not in census.tiles:
                yield Finding((*path, key, at), f"there is no {word} tile", "warning")
            if "unit" in kinds or "enemy_unit" in kinds:
                yield from _unit_word(census, (*path, key, at), word)


def _unit_word(census: _Census, path: KeyPath, word: str) -> Iterator[Finding]:
    namesakes = census.units.get(word, [])
    if namesakes and word in census.labels:
        message = f"'{word}' is both a unit's id and a class or tag, and selects by both"
        odd = [place for place, unit in namesakes if word != unit.class_ and word not in unit.tags]
        yield Finding(path, message, "warning", tuple(odd), inherited="nothing")
    elif namesakes or word in census.labels or word in census.traits:
        return
    elif word in census.rules.index.unit_words:
        yield Finding(path, f"no unit is {word}, or can become so", "warning", inherited="nothing")
    elif word in census.rules.classes:
        yield Finding(path, f"no unit is of the class {word}", "warning", inherited="nothing")
    else:
        hint = did_you_mean(word, census.known_words)
        yield Finding(path, f"unknown unit, class or tag '{word}'{hint}", inherited="nothing")


def _own_units(census: _Census, site: Site) -> Iterator[Finding]:
    """A player's own units are all of one culture, so these selectors are judged by culture."""
    effect, cultures = site.effect, census.cultures_with(site)
    rosters = census.rules.cultures
    if isinstance(effect, Sacrifice) and effect.becomes:
        for id in (id for id in cultures if effect.becomes not in rosters[id].units):
            message = f"{id} can have this effect, but has no {effect.becomes} for `becomes`"
            yield Finding(cultures[id], message, suspects=((*site.path, "becomes"),))
    for key, kinds, words in () if getattr(effect, "culture", None) else _references(effect):
        if kinds == ("unit",) or "unit" not in kinds or ANY in words:
            continue
        path, named = (*site.path, key), " or ".join(words)
        lacking = [id for id in cultures if census.rosters[id].isdisjoint(words)]
        if site.culture or site.bearer in ("ability", "tactic"):
            for id in lacking:
                message = f"{id} has no {named} unit, so `{effect.verb()}` in {site.id} is no use"
                yield Finding(path, message, suspects=(cultures[id],), inherited="warning")
    if isinstance(effect, Recruit) and effect.of_current_age:
        fitting = [
            unit
            for each in map(census.rules.index.cultures.__getitem__, cultures)
            for id, unit in each.units.items()
            if selects(effect.recruit, each.unit_labels[id])
        ]
        if fitting and not any(unit.age for unit in fitting):
            message = "none of the units that this can recruit has an `age`, so it does nothing"
            yield Finding((*site.path, "of_current_age"), message, inherited="warning")


def _holders(census: _Census, site: Site) -> Iterator[Finding]:
    effect = site.effect
    if (
        site.bearer not in ("ability", "tactic")
        or site.is_left
        or not isinstance(effect, DuelModifier)
    ):
        return
    holders = census.holders[site.id] if effect.reach == "self" else []
    cultures = census.rules.index.cultures
    labels = [cultures[str(at[1])].unit_labels[str(at[3])] for at, _ in holders]
    if labels and not any(selects(effect.units, each) for each in labels):
        yield Finding(
            (*site.path, "units"),
            f"this works only in the duels of a unit that has {site.id}, and none of those is "
            f"{' or '.join(effect.units)}; to help other units, add `reach: army`",
            inherited="warning",
        )


def _bonuses(census: _Census, path: KeyPath, unit: Unit) -> Iterator[Finding]:
    for word in unit.bonus:
        if word in census.labels:
            continue
        if word in census.units:
            message = f"a bonus names a class or a tag, not a unit; give {word} a tag of its own"
        else:
            message = (
                f"no unit has the class or tag '{word}'{did_you_mean(word, census.known_labels)}"
            )
        yield Finding((*path, "bonus", word), message, "warning", inherited="nothing")


def _tags(census: _Census, sites: Sequence[Site]) -> Iterator[Finding]:
    """Tags that nothing names, and that look like a slip for some that do count."""
    rules = census.rules
    records = (*(site.effect for site in sites), *rules.abilities.values())
    named = {word for _, unit in units_of(rules) for word in unit.bonus}
    counts = (part for s in sites for part in parts_of(s.effect.per, *(s.effect.if_ or ())))
    for record in (*records, *counts, *(unit for _, unit in units_of(rules))):
        for _, kinds, words in _references(record):
            if not {"tag", "thing", "piece"}.isdisjoint(kinds):
                named.update(w for w in words if "tag" in kinds or w in census.labels)
    # A word that is only a unit's id is not one that a tag was meant for.
    known = Vocabulary({*named - (census.units.keys() - census.labels) - {ANY}, *rules.classes})
    hint_for = cache(lambda tag: _tag_hint(tag, known))
    for path, unit in units_of(rules):
        for at, tag in enumerate(unit.tags):
            if tag not in named and tag not in known and (hint := hint_for(tag)):
                message = f"no bonus or effect names the tag '{tag}', so it does nothing; {hint}"
                yield Finding((*path, "tags", at), message, "warning", inherited="nothing")


def _tag_hint(tag: str, known: Collection[str]) -> str:
    parts, near = ids_within(tag, known), closest(tag, known)
    if len(parts) > 1:
        return f"for several tags, put commas between them: [{', '.join(parts)}]"
    if near:
        return f"did you mean '{near}'?"
    return f"it is one tag, and does not count as '{parts[0]}'" if parts else ""
