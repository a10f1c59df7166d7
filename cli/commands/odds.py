"""`aom odds`: the chances of a duel or a battle."""

import json
import os
from collections.abc import Collection
from typing import cast

import click

from aom.api import load_rules
from aom.content.spelling import did_you_mean, normalise_id, quoted
from aom.core.errors import AomError
from aom.games import definition_of
from aom.mythology.battle.matchup import Force, Matchup, find_units, guarded_area
from aom.mythology.model.references import AREAS, Area
from aom.mythology.model.rules import Rules

from ..lab import odds as answers
from ..mod_warnings import warn_about
from ..options import game_option, json_option, mod_option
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
    buildings = [
        tuple(_known("building", each, rules.buildings) for each in names)
        for names in (attacker_has, behind)
    ]
    known_tactics = [id for id, ability in rules.abilities.items() if ability.tactic]
    tactics = [
        None if name is None else _known("tactic", name, known_tactics)
        for name in (attacker_tactic, defender_tactic)
    ]
    place = cast(Area, area or guarded_area(rules, buildings[1]))

    def matchup(*armies: tuple[str, tuple[str, ...]]) -> Matchup:
        first, second = (Force(*armies[at], buildings[at], tactics[at]) for at in (0, 1))
        return Matchup(rules, first, second, place)

    if table:
        rows, columns = (_known("culture", name, rules.cultures) for name in (attacker, defender))
        data, text = answers.table(
            rules, rows, columns, lambda row, column: matchup((rows, (row,)), (columns, (column,)))
        )
    else:
        fight = matchup(find_units(rules, _army(attacker)), find_units(rules, _army(defender)))
        fight.check_tactics()
        if all(len(force.units) == 1 for force in fight.forces):
            data, text = answers.duel(rules, fight)
        else:
            data, text = answers.battle(rules, fight, battles, seed)
    colour = False if os.environ.get("NO_COLOR") else None
    click.echo(json.dumps(data, indent=2) if as_json else text, color=colour)


def _known(what: str, name: str, ids: Collection[str]) -> str:
    if (id := normalise_id(name)) not in ids:
        raise AomError(f"there is no {what} {quoted(name)}{did_you_mean(id, ids)}")
    return id


def _army(text: str) -> list[str]:
    names: list[str] = []
    for entry in filter(None, map(str.strip, text.split(","))):
        name, count = with_count(entry)
        if count > _MOST_OF_A_KIND:
            raise AomError(f"{quoted(entry)} is too many: a count goes up to x{_MOST_OF_A_KIND}")
        names += [name] * count
    if not names:
        raise click.UsageError("an army needs at least one unit")
    return names
