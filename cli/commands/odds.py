"""`aom odds`: the chances of a duel or a battle."""

import json
import os
from collections import Counter
from collections.abc import Callable
from typing import Any, cast

import click

from aom.api import load_rules
from aom.content.characters import printable
from aom.content.diagnostics.spelling import quoted
from aom.core.errors import AomError
from aom.games import definition_of
from aom.games.mythology.model.references import AREAS, Area
from aom.games.mythology.model.rules import Rules
from aom.games.mythology.rules.battle.matchup import Force, Matchup, guarded_area
from aom.games.mythology.rules.battle.odds import chance_between
from aom.games.mythology.rules.battle.strength import Strength
from aom.games.mythology.text.naming import source_name, unit_name
from aom.simulation.estimates import wilson
from aom.text.catalogue import Catalogue, catalogue_of

from ..lab.heat_map import heat_map
from ..options import game_option, json_option, mod_option, warn_about
from ..typed_counts import with_count

_MOST_OF_A_KIND = 99


@click.command()
@click.argument("attacker")
@click.argument("defender")
@click.option("--table", is_flag=True, help="Pit every unit of one culture against another's.")
@click.option(
    "--behind", multiple=True, metavar="BUILDING", help="The defender's, such as wall or tower."
)
@click.option("--attacker-has", multiple=True, metavar="BUILDING", help="The attacker's.")
@click.option("--area", type=click.Choice(AREAS), help="[default: the one that --behind guards]")
@click.option("--attacker-tactic", metavar="TACTIC", help="Such as berserk or throw.")
@click.option("--defender-tactic", metavar="TACTIC")
@click.option("--battles", type=click.IntRange(1, 10**7), default=4000, show_default=True)
@click.option("--seed", type=int, default=0, help="For the battles that armies are put through.")
@mod_option
@game_option
@json_option
def odds(
    attacker: str,
    defender: str,
    table: bool,
    behind: tuple[str, ...],
    attacker_has: tuple[str, ...],
    area: str | None,
    attacker_tactic: str | None,
    defender_tactic: str | None,
    battles: int,
    seed: int,
    mods: tuple[str, ...],
    game: str,
    as_json: bool,
) -> None:
    """Work out the exact chance of a duel, or play out a battle between armies.

    \b
    aom odds hoplite jarl --behind wall
    aom odds "hoplite x2,toxotes" jarl,troll
    aom odds --table greek norse
    """
    definition = definition_of(game)
    rules = load_rules([*mods, *definition.free_seating], game)
    if not isinstance(rules, Rules):
        raise AomError(f"{definition.title} has no battles, so `aom odds` does not apply to it")
    warn_about(mods, game)
    catalogue = catalogue_of(rules)
    buildings = [
        tuple(_among(catalogue, "building").find(name).id for name in names)
        for names in (attacker_has, behind)
    ]
    tactics = [
        None if name is None else _among(catalogue, "ability").find(name).id
        for name in (attacker_tactic, defender_tactic)
    ]
    place = cast(Area, area or guarded_area(rules, buildings[1]))

    def matchup(*armies: tuple[str, tuple[str, ...]]) -> Matchup:
        first, second = (Force(*armies[at], buildings[at], tactics[at]) for at in (0, 1))
        return Matchup(rules, first, second, place)

    if table:
        rows, columns = (
            _among(catalogue, "culture").find(name).id for name in (attacker, defender)
        )
        data, text = _table(
            rules, rows, columns, lambda row, column: matchup((rows, (row,)), (columns, (column,)))
        )
    else:
        fight = matchup(*(_army(_among(catalogue, "unit"), text) for text in (attacker, defender)))
        fight.check_tactics()
        if all(len(force.units) == 1 for force in fight.forces):
            data, text = _duel(rules, fight)
        else:
            data, text = _battle(rules, fight, battles, seed)
    colour = False if os.environ.get("NO_COLOR") else None
    click.echo(json.dumps(data, indent=2) if as_json else text, color=colour)


def _among(catalogue: Catalogue, kind: str) -> Catalogue:
    """Whole names only: a bare figure would not show that an abbreviation was misread."""
    entries = (entry for entry in catalogue.entries if entry.kind == kind)
    return Catalogue(entries, abbreviations=False)


def _army(units: Catalogue, text: str) -> tuple[str, tuple[str, ...]]:
    """Its culture and its units. The first unit's culture settles any doubt about the others."""
    names = _names(text)
    (culture,) = units.find(names[0]).factions
    found = [units.find(name, culture) for name in names]
    if any(culture not in unit.factions for unit in found):
        raise AomError(f"an army is of one culture, and {quoted(text)} is not")
    return culture, tuple(unit.id for unit in found)


def _names(text: str) -> list[str]:
    names: list[str] = []
    for entry in filter(None, map(str.strip, text.split(","))):
        name, count = with_count(entry)
        if count > _MOST_OF_A_KIND:
            raise AomError(f"{quoted(entry)} is too many: a count goes up to x{_MOST_OF_A_KIND}")
        names += [name] * count
    if not names:
        raise click.UsageError("an army needs at least one unit")
    return names


Answer = tuple[dict[str, Any], str]
ROLES = ("attacker", "defender")


def _duel(rules: Rules, matchup: Matchup) -> Answer:
    strengths = matchup.duel()
    chance = chance_between(rules, *strengths)
    data: dict[str, Any] = {"attacker_wins": chance, "exact": True}
    lines = []
    for role, force, enemy, strength in zip(
        ROLES, matchup.forces, matchup.forces[::-1], strengths, strict=True
    ):
        parts = _parts(rules, force, enemy, strength)
        data[role] = {"dice": strength.dice, "from": [list(part) for part in parts]}
        told = ", ".join(f"{dice:+} {source}" for source, dice in parts)[1:]
        name = unit_name(rules, force.units[0], force.culture)
        lines.append(f"{name} ({role}): {strength.dice} dice = {told}")
    lead = strengths[0].tie_rank - strengths[1].tie_rank
    ties = f"go to the {ROLES[lead < 0]}" if lead else "are rolled again"
    lines.append(f"A die hits on {rules.rules.hit_on} or more, and equal hits {ties}.")
    lines.append(f"The attacker wins {chance:.2%} of such duels, exactly ({chance:.4f}).")
    return data, "\n".join(map(printable, lines))


def _parts(rules: Rules, force: Force, enemy: Force, strength: Strength) -> list[tuple[str, int]]:
    return [
        (source_name(rules, source, (force if dice > 0 else enemy).culture), dice)
        for source, dice in strength.parts
    ]


def _battle(rules: Rules, matchup: Matchup, battles: int, seed: int) -> Answer:
    record = matchup.play_out(battles, seed)
    chance, (low, high) = record.attacker_won / battles, wilson(record.attacker_won, battles)
    data = {"attacker_wins": chance, "exact": False, "interval": [low, high], "battles": battles}
    lines = [f"The attacker wins {chance:.1%} of {battles} battles (95%: {low:.1%} to {high:.1%})."]
    for role, force, killed in zip(ROLES, matchup.forces, record.killed, strict=True):
        losses = {unit: killed[unit] / battles for unit in Counter(force.units) + killed}
        data[f"{role}_losses"] = losses
        each = (f"{lost:.2f} {unit_name(rules, id, force.culture)}" for id, lost in losses.items())
        total = f"{sum(losses.values()):.2f} of {len(force.units)}"
        lines.append(f"The {role} can expect to lose {total}: {', '.join(each)}.")
    lines.append("Both sides send their units at random and never retreat.")
    return data, "\n".join(map(printable, lines))


def _table(
    rules: Rules, attacking: str, defending: str, matchup: Callable[[str, str], Matchup]
) -> Answer:
    """`matchup` pits a unit of the attacking culture against one of the defending culture."""
    rows, columns = rules.cultures[attacking], rules.cultures[defending]
    chances = {
        row: {
            column: chance_between(rules, *matchup(row, column).duel()) for column in columns.units
        }
        for row in rows.units
    }
    title = f"How often (%) a {rows.name} attacker (row) beats a {columns.name} defender (column)"
    return {"attacker_wins": chances, "exact": True}, f"{printable(title)}\n\n{heat_map(chances)}"
