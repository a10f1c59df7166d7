"""Age of Mythology's entries."""

from collections.abc import Iterator, Mapping, Sequence
from typing import Any

from attrs import evolve

from aom.content.english import amount, listed
from aom.games.mythology.model.battle_effects import Grant
from aom.games.mythology.model.pieces import Building, Card, Culture, Unit, Upgrade
from aom.games.mythology.model.rules import Rules
from aom.games.mythology.text.naming import card_name, cost_text, tile_name
from aom.games.mythology.text.rules_text import pieces
from aom.games.mythology.text.rules_text.terms import action_terms, terms
from aom.games.mythology.text.rules_text.voice import Voice
from aom.text.catalogue import Entry, columns, setting_entries, term_entries


def entries(rules: Rules) -> Iterator[Entry]:
    for entry in _entries(rules):
        piece: Any = rules
        for key in entry.path:
            piece = piece[key] if isinstance(piece, Mapping) else getattr(piece, str(key))
        flavour = getattr(piece, "flavour", None)
        yield evolve(entry, lines=(*entry.lines, "", f'"{flavour}"')) if flavour else entry


def _entries(rules: Rules) -> Iterator[Entry]:
    for id, culture in rules.cultures.items():
        yield _culture(rules, id, culture)
    for id, culture in rules.cultures.items():
        for unit in culture.units:
            yield _unit(rules, id, unit)
    for id, building in rules.buildings.items():
        text = pieces.building_text(rules, id)
        yield _shared("building", "buildings", id, building.name, *_cost(rules, building), text)
    for id, upgrade in rules.upgrades.items():
        text = pieces.upgrade_text(rules, id)
        yield _shared("upgrade", "upgrades", id, upgrade.name, *_cost(rules, upgrade), text)
    for id, marker in rules.markers.items():
        yield _shared("marker", "markers", id, marker.name, pieces.marker_text(rules, id))
    for id, rule in rules.house_rules.items():
        text = pieces.own_text(Voice(rules, "house_rule"), rule)
        yield _shared("house rule", "house_rules", id, rule.name, text)
    for id, seat in rules.seats.items():
        text = pieces.start_text(rules, seat, "seat") or "It is as usual."
        yield _shared("seat", "seats", id, f"Seat {id}", text)
    cards = list(_cards(rules))
    yield from sorted(cards, key=lambda card: card.kind != "god")
    for id, ability in rules.abilities.items():
        text = pieces.ability_text(rules, id)
        entry = _shared("ability", "abilities", id, ability.name, text)
        yield evolve(entry, lines=(text, *_holders(rules, id)))
    for id, card in rules.victory_cards.items():
        text = pieces.victory_card_text(rules, id)
        yield _shared("victory card", "victory_cards", id, card.name, text)
    for id, age in rules.ages.items():
        yield _shared("age", "ages", id, age.name, pieces.age_text(rules, id))
    for id, worker in rules.workers.items():
        yield _shared("worker", "workers", id, worker.name, pieces.worker_text(rules, id))
    for id, tile in rules.tiles.items():
        own = [pieces.effects_text(Voice(rules, "tile"), tile.effects)] if tile.effects else []
        if tile.also_fits:
            names = [rules.terrains[x].name if x in rules.terrains else x for x in tile.also_fits]
            own.append(f"It also fits {' or '.join(names)} spaces.")
        yield _shared(
            "tile", "tiles", id, tile_name(rules, id), f"The game has {tile.count}.", *own
        )
    for id, resource in rules.resources.items():
        tiles = [each for each, tile in rules.tiles.items() if tile.resource == id]
        yield _shared("resource", "resources", id, resource.name, _tiles(rules, tiles))
    for id, terrain in rules.terrains.items():
        tiles = [each for each, tile in rules.tiles.items() if tile.terrain == id]
        yield _shared("terrain", "terrains", id, terrain.name, _tiles(rules, tiles))
    yield from term_entries(terms(rules))
    yield from setting_entries(rules.rules)


def _shared(kind: str, section: str, id: str, name: str, *lines: str) -> Entry:
    """Something at the top of the data tree, which belongs to no culture."""
    return Entry(
        kind=kind,
        section=section.replace("_", " ").capitalize(),
        id=id,
        name=name,
        summary=" ".join(lines),
        lines=lines,
        path=(section, id),
    )


def _cost(rules: Rules, piece: Unit | Building | Upgrade) -> list[str]:
    if piece.cost is None or not piece.for_sale:
        return []
    card = f", with a {piece.bought_with.title()} card" if isinstance(piece, Upgrade) else ""
    return [f"Cost: {cost_text(rules, piece.cost)}{card}."]


def _tiles(rules: Rules, tiles: list[str]) -> str:
    each = (f"{tile_name(rules, id)} (x{rules.tiles[id].count})" for id in tiles)
    return f"Tiles: {', '.join(each) or 'none'}."


def _culture(rules: Rules, id: str, culture: Culture) -> Entry:
    cards = culture.random_cards
    gods = [each for each, card in cards.items() if card.power]
    plain = [f"{card_name(rules, id, c)} (x{cards[c].count})" for c in cards if c not in gods]
    army = [f"{n} {culture.units[unit].name}" for unit, n in culture.starting_units.items() if n]
    deck = amount(len(rules.index.cultures[id].deck), "card")
    abilities = dict.fromkeys(each for unit in culture.units.values() for each in unit.abilities)
    parts: dict[str, Sequence[Sequence[str]]] = {
        "Production area": [
            [rules.terrains[terrain].name for terrain in row] for row in culture.production_area
        ],
        "Units": [
            (unit.name, cost_text(rules, unit.cost), pieces.unit_text(rules, id, each))
            for each, unit in culture.units.items()
        ],
        "Abilities": [
            (rules.abilities[each].name, pieces.ability_text(rules, each, id)) for each in abilities
        ],
        "Gods": [(card_name(rules, id, god), pieces.card_text(rules, id, god)) for god in gods],
        "Other cards": [[", ".join(plain)]] if plain else [],
    }
    summary = f"{amount(len(culture.units), 'unit')}; {deck}, with {amount(len(gods), 'god')}."
    lines = [summary, f"Starts with {listed(army, none='no units')}."]
    lines += filter(None, [pieces.start_text(rules, culture, "culture", id)])
    for heading, rows in parts.items():
        lines += ["", heading, *columns(rows)] if rows else []
    return evolve(_shared("culture", "cultures", id, culture.name, summary), lines=lines)


def _unit(rules: Rules, culture: str, id: str) -> Entry:
    unit, text = rules.cultures[culture].units[id], pieces.unit_text(rules, culture, id)
    cost = _cost(rules, unit)
    return Entry(
        kind="unit",
        section="Units",
        id=id,
        name=unit.name,
        summary=" ".join((*cost, text)),
        lines=(*cost, text, *(_ability(rules, each, culture) for each in unit.abilities)),
        path=("cultures", culture, "units", id),
        factions=(culture,),
        owner=rules.cultures[culture].name,
    )


def _ability(rules: Rules, id: str, culture: str | None) -> str:
    return f"{rules.abilities[id].name}: {pieces.ability_text(rules, id, culture)}"


def _holders(rules: Rules, ability: str) -> list[str]:
    units = (unit for culture in rules.cultures.values() for unit in culture.units.values())
    names = dict.fromkeys(unit.name for unit in units if ability in unit.abilities)
    return [f"Units that have it: {listed(names)}."] if names else []


def _cards(rules: Rules) -> Iterator[Entry]:
    for id, card in rules.permanent_cards.items():
        yield _card(rules, id, card, {})
    # A card that is the same in several decks is one entry.
    alike: dict[tuple[str, str], tuple[Card, dict[str, int]]] = {}
    for culture_id, culture in rules.cultures.items():
        for id, card in culture.random_cards.items():
            _, copies = alike.setdefault((id, repr(evolve(card, count=1))), (card, {}))
            copies[culture_id] = card.count
    for (id, _), (card, copies) in alike.items():
        yield _card(rules, id, card, copies)


def _card(rules: Rules, id: str, card: Card, copies: dict[str, int]) -> Entry:
    culture = next(iter(copies), None)
    text = pieces.card_text(rules, culture, id)
    decks = ", ".join(f"{rules.cultures[each].name} {count}" for each, count in copies.items())
    granted = [each.grant for each in card.power if isinstance(each, Grant)]
    return Entry(
        kind="god" if card.power else "card",
        section="Gods" if card.power else "Cards",
        id=id,
        name=card_name(rules, culture, id),
        summary=text,
        lines=(
            text,
            *(() if copies else [t for a, t in action_terms(rules).items() if a == card.action]),
            *(_ability(rules, each, culture) for each in granted),
            f"Copies in the deck: {decks}."
            if decks
            else f"A permanent card: each {'such ' * bool(card.cultures)}player has one.",
        ),
        path=("cultures", culture, "random_cards", id) if culture else ("permanent_cards", id),
        factions=tuple(copies),
        owner=rules.cultures[culture].name if culture and len(copies) == 1 else "",
    )
