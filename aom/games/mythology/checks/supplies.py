"""Whether there is enough of everything to set a game up and to pay its prices."""

from collections.abc import Iterator, Mapping, Sequence

from aom.content.definition import Finding, KeyPath
from aom.games.mythology.checks.sites import Site, cards_of, units_of
from aom.games.mythology.model.battle_effects import Save
from aom.games.mythology.model.modifiers import BuyVictory, Price
from aom.games.mythology.model.notation import PLAYERS
from aom.games.mythology.model.rules import Rules


def findings(rules: Rules, sites: Sequence[Site]) -> Iterator[Finding]:
    yield from _set_up(rules)
    most = _stock(rules, PLAYERS[-1])
    for path, cost in _prices(rules, sites):
        for key, amount in cost.items():
            if amount > most:
                message = f"nobody can pay {amount}: no game has more than {most} cubes of a kind"
                yield Finding((*path, key), message, "warning", inherited="nothing")


def _stock(rules: Rules, players: int) -> int:
    return rules.rules.stock_base + rules.rules.stock_per_player * players


def _set_up(rules: Rules) -> Iterator[Finding]:
    each = rules.rules.starting_resources
    if short := [players for players in PLAYERS if each * players > _stock(rules, players)]:
        players = short[-1]
        yield Finding(
            ("rules", "starting_resources"),
            f"{players} players start with {each * players} cubes of each resource between them, "
            f"but their game has only {_stock(rules, players)}; raise `stock_base` or "
            "`stock_per_player`, or lower `starting_resources`",
            suspects=(("rules", "stock_base"), ("rules", "stock_per_player")),
        )
    if len(rules.cultures) == 1 and rules.rules.neighbours_differ:
        yield Finding(
            ("cultures",),
            "with one culture no game can start, since neighbours must differ; "
            "add `rules: {neighbours_differ: no}`",
        )
    for culture_id, culture in rules.cultures.items():
        for id, count in culture.starting_units.items():
            figures = culture.units[id].figures
            if figures is not None and count > figures:
                yield Finding(
                    ("cultures", culture_id, "starting_units", id),
                    f"a player starts with {count} {id}, but its `figures` allows only {figures}",
                    suspects=(("cultures", culture_id, "units", id, "figures"),),
                )


def _prices(rules: Rules, sites: Sequence[Site]) -> Iterator[tuple[KeyPath, Mapping[str, int]]]:
    if rules.rules.new_age_cost != "printed":
        yield ("rules",), {"new_age_cost": rules.rules.new_age_cost}
    for id, building in rules.buildings.items():
        yield ("buildings", id, "cost"), building.cost
    for id, upgrade in rules.upgrades.items():
        yield ("upgrades", id, "cost"), upgrade.cost or {}
    for id, ability in rules.abilities.items():
        yield ("abilities", id, "cost"), ability.cost
    for path, unit in units_of(rules):
        yield (*path, "cost"), unit.cost
    for path, card in cards_of(rules):
        yield (*path, "cost"), card.cost
        yield (*path, "cost_of_each"), card.cost_of_each or {}
    for site in sites:
        yield (*site.path, "pay"), site.effect.pay
        match site.effect:
            case Save(cost=cost):
                yield (*site.path, "cost"), cost
            case BuyVictory(buy_victory=cost) | Price(price=cost):
                yield (*site.path, site.effect.verb()), cost
