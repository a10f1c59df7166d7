"""`aom odds`: the chances of a duel or a battle."""

import json
import os
import re
from typing import cast

import click

from aom.api import load_rules
from aom.content.diagnostics.spelling import normalise_id, quoted, some_of
from aom.core.errors import AomError
from aom.core.typed_text import folded, straightened, unwrapped
from aom.games import definition_of
from aom.games.mythology.model.references import AREAS, Area
from aom.games.mythology.model.rules import Rules
from aom.games.mythology.odds.matchup import Force, Matchup, guarded_area
from aom.text.catalogue import Catalogue, catalogue_of
from aom.text.typed_counts import with_count

from ..lab import odds as answers
from ..options import game_option, json_option, loading, mod_option, warn_about

_MOST_OF_A_KIND = 99


@click.command()
@click.argument("attacker")
@click.argument("defender")
@click.option("--best", is_flag=True, help="Solve the battle for the best play by both sides.")
@click.option("--table", is_flag=True, help="Pit every unit of one culture against another's.")
@click.option(
    "--behind", multiple=True, metavar="BUILDING", help="The defender's, such as wall or tower."
)
@click.option("--attacker-has", multiple=True, metavar="BUILDING", help="The attacker's.")
@click.option("--god", metavar="GOD", help="The attacker has invoked this god.")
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
    best: bool,
    table: bool,
    behind: tuple[str, ...],
    attacker_has: tuple[str, ...],
    god: str | None,
    area: str | None,
    attacker_tactic: str | None,
    defender_tactic: str | None,
    battles: int,
    seed: int,
    mods: tuple[str, ...],
    game: str,
    as_json: bool,
) -> None:
    """Work out the chance of a duel, or of a battle between armies.

    \b
    aom odds hoplite jarl --behind wall
    aom odds "hoplite x2,toxotes" jarl,troll --best
    aom odds --table greek norse
    """
    if best and (attacker_tactic or defender_tactic):
        raise click.UsageError("--best chooses the tactics itself, so name none")
    definition = definition_of(game)
    with loading():
        rules = load_rules([*mods, *definition.free_seating], game)
    if not isinstance(rules, Rules):
        raise AomError(f"{definition.title} has no battles, so `aom odds` does not apply to it")
    warn_about(mods, game)
    catalogue = catalogue_of(rules)
    buildings = [
        tuple(_among(catalogue, "building", "upgrade").find(name).id for name in names)
        for names in (attacker_has, behind)
    ]
    tactics = [
        None if name is None else _among(catalogue, "ability").find(name).id
        for name in (attacker_tactic, defender_tactic)
    ]
    place = cast(Area, area or guarded_area(rules, buildings[1]))

    def matchup(*armies: tuple[str, tuple[str, ...]]) -> Matchup:
        invoked = god and _god(rules, armies[0][0], god)
        first = Force(*armies[0], buildings[0], tactics[0], invoked)
        return Matchup(rules, first, Force(*armies[1], buildings[1], tactics[1]), place)

    if table:
        cultures = [_among(catalogue, "culture").find(name).id for name in (attacker, defender)]
        data, text = answers.table(
            rules,
            cultures,
            lambda row, column: matchup((cultures[0], (row,)), (cultures[1], (column,))),
            best,
        )
    else:
        fight = matchup(*(_army(_among(catalogue, "unit"), text) for text in (attacker, defender)))
        fight.check_tactics()
        if best:
            data, text = answers.best_play(rules, fight)
        elif all(len(force.units) == 1 for force in fight.forces):
            data, text = answers.duel(rules, fight)
        else:
            data, text = answers.random_battles(rules, fight, battles, seed)
    colour = False if os.environ.get("NO_COLOR") else None
    click.echo(json.dumps(data, indent=2) if as_json else text, color=colour)


def _among(catalogue: Catalogue, *kinds: str) -> Catalogue:
    """Whole names only: a bare figure would not show that an abbreviation was misread."""
    entries = (entry for entry in catalogue.entries if entry.kind in kinds)
    return Catalogue(entries, abbreviations=False)


def _god(rules: Rules, culture: str, text: str) -> str:
    cards = rules.index.cultures[culture].cards
    gods = {id: card for id, card in cards.items() if card.power and card.action == "attack"}
    for id, card in gods.items():
        if folded(normalise_id(text)) in map(folded, (id, normalise_id(card.name or id))):
            return id
    known = f"those are {some_of(gods)}" if gods else "it has none"
    name = rules.cultures[culture].name
    raise AomError(f"{quoted(text)} is not a god on a {name} Attack card; {known}")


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
    for entry in filter(None, map(unwrapped, re.split("[,;\n]", straightened(text)))):
        name, count = with_count(entry)
        if count > _MOST_OF_A_KIND:
            raise AomError(f"{quoted(entry)} is too many: a count goes up to x{_MOST_OF_A_KIND}")
        names += [name] * count
    if not names:
        raise click.UsageError("an army needs at least one unit")
    return names
